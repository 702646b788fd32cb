import { type RuleFile, readRuleFiles } from '../sigma/files';
import { installed } from '../system/install';

export const BUILT_IN_PREFIX = 'built-in/';

async function readPack(prefix: string, path: string): Promise<RuleFile[]> {
  return (await readRuleFiles(path)).map((file) => ({ path: prefix + file.path, text: file.text }));
}

/** Earlier rules, followed by more packs. A file that is already among them, letter for letter, is left out. */
export async function withRulePacks(earlier: readonly RuleFile[], added: readonly string[]): Promise<RuleFile[]> {
  let files = [...earlier];
  for (const path of added) {
    const known = new Set(files.map(({ text }) => text));
    const number = Number(/^pack-(\d+)\//.exec(files.at(-1)?.path ?? '')?.[1] ?? 0) + 1;
    files = files.concat((await readPack(`pack-${number}/`, path)).filter(({ text }) => !known.has(text)));
  }
  return files;
}

/** The built-in rules and then each added pack. A pack is named by its number, so its location leaves no trace. */
export async function readRulePacks(added: readonly string[]): Promise<RuleFile[]> {
  const packs = [
    { prefix: BUILT_IN_PREFIX, path: installed('resources', 'rules') },
    ...added.map((path, at) => ({ prefix: `pack-${at + 1}/`, path })),
  ];
  return (await Promise.all(packs.map(({ prefix, path }) => readPack(prefix, path)))).flat();
}
