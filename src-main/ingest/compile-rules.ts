import { readFile } from 'node:fs/promises';
import type { RuleFile } from '../sigma/files';
import { precompiledPath } from './compiled-rules';
import { inGroupsOf, type Pool } from './pool';
import { BUILT_IN_PREFIX } from './rule-packs';

/** Enough tasks to keep the workers level while they also hash. */
const FILES_PER_TASK = 400;

async function compileAll(pool: Pool, files: readonly RuleFile[]): Promise<Uint8Array[]> {
  const firstAdded = files.findIndex(({ path }) => !path.startsWith(BUILT_IN_PREFIX));
  const builtIn = firstAdded < 0 ? files : files.slice(0, firstAdded);
  const ready = await readFile(precompiledPath(builtIn)).catch(() => undefined);
  const rest = inGroupsOf(FILES_PER_TASK, ready ? files.slice(builtIn.length) : files);
  return [...(ready ? [ready] : []), ...(await pool.each(rest, (some) => pool.run('compileRuleFiles', some)))];
}

let last: { files: readonly RuleFile[]; parts: Promise<Uint8Array[]>; unfinishedIn?: Pool } | undefined;

/**
 * Has the workers compile rule files, and gives the serialised parts in order. Replay and repeated runs meet the same
 * rules again, and compiling thousands of them is much of a small run, so the last set is kept.
 */
export function compileRules(pool: Pool, files: readonly RuleFile[]): Promise<Uint8Array[]> {
  const isSame = ({ path, text }: RuleFile, at: number): boolean =>
    last?.files[at]?.path === path && last.files[at].text === text;
  if (last?.files.length === files.length && (last.unfinishedIn ?? pool) === pool && files.every(isSame))
    return last.parts;

  const parts = compileAll(pool, files);
  const compiling: typeof last = { files, parts, unfinishedIn: pool };
  // A failure surfaces where `parts` is awaited.
  parts.then(
    () => delete compiling.unfinishedIn,
    () => undefined,
  );
  last = compiling;
  return parts;
}
