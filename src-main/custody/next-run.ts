import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Entry, readChain, RUN_FINISHED } from './chain';
import { sha256 } from '../system/digest';
import { makeFolder, syncFolder } from '../system/sync';
import { sortedUnique } from '../system/order';
import { CASE_FILES, CASE_FOLDERS } from './layout';
import { type CaseReader, folderReader } from './case-reader';

/** If the log says that the waiting run finished: the files still to be moved into place, and those it does away with. */
function owedMoves(location: string, log: readonly Entry[]): { moved: string[]; stale: string[] } {
  const next = folderReader(join(location, CASE_FOLDERS.next));
  const last = log.filter(({ kind }) => kind === 'investigation').at(-1);
  const report = next.read(CASE_FILES.report);
  if (!report || last?.type !== RUN_FINISHED || last.body.report !== sha256(report)) return { moved: [], stale: [] };
  const { meta, manifest, progress } = CASE_FILES;
  return {
    // The report goes last: while it waits, a move that a crash cut short is taken up again.
    moved: [meta, manifest, progress, ...next.list(CASE_FOLDERS.panel), CASE_FILES.report].filter((path) =>
      existsSync(join(next.location, path)),
    ),
    stale: folderReader(location)
      .list(CASE_FOLDERS.panel)
      .filter((path) => path.endsWith('.jsonl') && !Object.hasOwn(Object(last.body.files) as object, path)),
  };
}

/** Moves the waiting files into place if the log says that their run finished, and discards them otherwise. */
export function settleNextRun(location: string, log: readonly Entry[]): void {
  const place = join(location, CASE_FOLDERS.next);
  if (!existsSync(place)) return;
  const { moved, stale } = owedMoves(location, log);
  for (const path of stale) rmSync(join(location, path));
  if (stale.length > 0) syncFolder(join(location, CASE_FOLDERS.panel));
  for (const path of moved) {
    makeFolder(dirname(join(location, path)));
    renameSync(join(place, path), join(location, path));
    syncFolder(dirname(join(location, path)));
  }
  rmSync(place, { recursive: true, force: true });
}

/** A case folder as `settleNextRun` would leave it, for those who may not write. */
export function settledReader(location: string): CaseReader {
  const [own, next] = [folderReader(location), folderReader(join(location, CASE_FOLDERS.next))];
  if (!existsSync(next.location)) return own;
  const { moved, stale } = owedMoves(location, readChain(own.read(CASE_FILES.audit)?.toString() ?? '').entries);
  return {
    location,
    read: (path) => (moved.includes(path) ? next : own).read(path),
    list: (inner) =>
      sortedUnique([...own.list(inner), ...moved.filter((path) => dirname(path) === inner)]).filter(
        (path) => !stale.includes(path),
      ),
  };
}
