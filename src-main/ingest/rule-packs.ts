import { type RuleFile, readRuleFiles } from '../sigma/files';
import { installed } from '../system/install';

export const BUILT_IN_PREFIX = 'built-in/';

/** The built-in rules and then each added pack. A pack is named by its number, so its location leaves no trace. */
export async function readRulePacks(added: readonly string[]): Promise<RuleFile[]> {
  const packs = [
    { prefix: BUILT_IN_PREFIX, path: installed('resources', 'rules') },
    ...added.map((path, at) => ({ prefix: `pack-${at + 1}/`, path })),
  ];
  const files = await Promise.all(
    packs.map(async ({ prefix, path }) =>
      (await readRuleFiles(path)).map((file) => ({ path: prefix + file.path, text: file.text })),
    ),
  );
  return files.flat();
}
