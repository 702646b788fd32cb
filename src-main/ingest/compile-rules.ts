import type { RuleFile } from '../sigma/files';
import { inGroupsOf, type Pool } from './pool';

/** Enough tasks to keep the workers level while they also hash. */
const FILES_PER_TASK = 400;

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

  const parts = pool.each(inGroupsOf(FILES_PER_TASK, files), (some) => pool.run('compileRuleFiles', some));
  const compiling: typeof last = { files, parts, unfinishedIn: pool };
  // A failure surfaces where `parts` is awaited.
  parts.then(
    () => delete compiling.unfinishedIn,
    () => undefined,
  );
  last = compiling;
  return parts;
}
