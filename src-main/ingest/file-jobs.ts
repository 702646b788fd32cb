/** What is to be parsed, file by file, and how that is shared out among the workers. */
import type { ByteRange } from '../artifacts/parser';
import { canonicalJson, sha256 } from '../system/digest';
import { sortedBy } from '../system/order';
import type { ParseJob } from './parse-job';
import type { PlannedSource } from './planned-source';

const FILES_PER_TASK = 128;
const TASK_BYTES = 4 * 1024 * 1024;

export type FileJob = Omit<ParseJob, 'range'> & { slices: ByteRange[] };

export const bytesOf = ({ range }: ParseJob): number => range.end - range.start;

export function fileJobs(
  sources: readonly PlannedSource[],
  zones?: Map<string, string>,
  years?: Map<string, number>,
): FileJob[] {
  return sources.map(({ source, parser, work }) => ({
    source,
    parser: parser!,
    evidence: work!.evidence,
    companions: work!.companions,
    slices: work!.slices,
    zone: zones?.get(source) ?? 'UTC',
    codePage: work!.codePage,
    firstYear: years?.get(source),
    mapping: work!.mapping,
  }));
}

/** Under one build and one set of rules, equal for two jobs that give the same rows but for their `source`. */
export function readingOf({ evidence, companions, parser, zone, codePage, firstYear, mapping }: FileJob): string {
  const beside = companions.map(([suffix, { seal }]) => [suffix, seal.sha256]);
  const file = { path: evidence.file.path, sha256: evidence.seal.sha256, beside };
  return sha256(canonicalJson({ file, parser, zone, codePage, firstYear, mapping }));
}

/** Largest first, so that no worker is left alone with a long job at the end. Small jobs travel together. */
export function tasksFor(files: readonly FileJob[]): ParseJob[][] {
  const jobs = files.flatMap(({ slices, ...job }) => slices.map((range) => ({ ...job, range })));
  const tasks: ParseJob[][] = [];
  let room = 0;
  for (const job of sortedBy(jobs, (any) => -bytesOf(any))) {
    const size = Math.max(bytesOf(job), TASK_BYTES / FILES_PER_TASK);
    if (size > room) {
      tasks.push([]);
      room = TASK_BYTES;
    }
    tasks.at(-1)!.push(job);
    room -= size;
  }
  return tasks;
}
