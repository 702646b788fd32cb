import type { RuleFile } from '../sigma/files';
import type { Pool } from './pool';

/** Enough tasks to keep the workers level while they also hash. */
const FILES_PER_TASK = 400;

let last: { files: readonly RuleFile[]; parts: Promise<Uint8Array[]>; unfinishedIn?: Pool } | undefined;

/**
 * Has the workers read rule files, and gives the serialised parts in order. Replay and repeated runs meet the same
 * rules again, and reading thousands of them is much of a small run, so the last set is kept.
 */
export function compileRules(pool: Pool, files: readonly RuleFile[]): Promise<Uint8Array[]> {
  const isSame = ({ path, text }: RuleFile, at: number): boolean =>
    last?.files[at]?.path === path && last.files[at].text === text;
  if (last?.files.length === files.length && (last.unfinishedIn ?? pool) === pool && files.every(isSame))
    return last.parts;

  const parts: Uint8Array[] = [];
  const tasks = Array.from({ length: Math.ceil(files.length / FILES_PER_TASK) }, (_, task) => task);
  const reading = pool.each(tasks, async (task) => {
    parts[task] = await pool.run('readRuleFiles', files.slice(task * FILES_PER_TASK, (task + 1) * FILES_PER_TASK));
  });
  const compiling: typeof last = { files, parts: reading.then(() => parts), unfinishedIn: pool };
  // A failure surfaces where `parts` is awaited.
  compiling.parts.then(
    () => delete compiling.unfinishedIn,
    () => undefined,
  );
  last = compiling;
  return compiling.parts;
}
