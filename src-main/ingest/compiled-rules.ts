/** Rule files in the form that workers pass around. */
import { writeFile } from 'node:fs/promises';
import { serialize } from 'node:v8';
import type { RuleFile } from '../sigma/files';
import { readRules } from '../sigma/rule-set';
import { sha256 } from '../system/digest';
import { installed } from '../system/install';
import { readRulePacks } from './rule-packs';

/** Serialised, so that the main thread only passes it on. */
export function compileRuleFiles(files: RuleFile[]): Uint8Array {
  return serialize(files.flatMap(readRules));
}

/** Named by their content, so that rules which were edited, or pinned by another release, are never taken for them. */
export const precompiledPath = (files: readonly RuleFile[]): string =>
  installed('out', 'main', `rules-${sha256(JSON.stringify(files.map(({ path, text }) => [path, text])))}.v8`);

/** The build calls this. */
export async function precompileBuiltInRules(): Promise<void> {
  const files = await readRulePacks([]);
  await writeFile(precompiledPath(files), compileRuleFiles(files));
}
