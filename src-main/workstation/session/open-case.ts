import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, headOf, isRunEnd, readChain } from '../../custody/chain';
import { type CaseFolder, openCaseFolder } from '../../custody/case-folder';
import { CASE_FILES } from '../../custody/layout';
import { type CaseReader, readMeta } from '../../custody/case-reader';
import { checkCountersignatures, type Signer } from '../../custody/countersignatures';
import { isEvidenceAt } from '../../evidence/mount';
import { checkLog } from '../verify/check-case';
import { type CitedRecord, citedRecords } from '../../report/cited';
import { faultText } from '../../custody/faults';
import { resumeCase } from '../publish';
import { readReport, type Report } from '../../report/report';
import { finishedRuns } from '../../report/run-record';
import type { Store } from '../../store/store';
import { accessTo } from '../../system/confinement';
import { inTurn } from '../../system/concurrency';
import { contentId } from '../../system/digest';
import { InputError } from '../../system/errors';
import { writeWhole } from '../../system/files';
import { makeFolder } from '../../system/sync';
import { readerAt } from '../case-access';
import { openCachedStore } from '../run/case-store';
import { type EvidenceBytes, evidenceBytes } from '../review/evidence-bytes';
import { bundleFaults, isBundle } from '../verify/bundle';
import { Obstacle } from './failure';

/** A case that the workstation holds: its lock, its last run's report, and its store if it has one. */
export interface OpenCase {
  /** The same whenever this case is opened from this place in this way. A copy or a read-only opening has another. */
  readonly id: string;
  /** The last finished run. */
  readonly run: number;
  readonly path: string;
  readonly kind: 'folder' | 'bundle';
  /** Where this person's doings go: the case itself, or a reviewer's own folder that reads through to it. */
  readonly folder: CaseFolder;
  /** For a reviewer, how many entries are the case's. Those after them are the reviewer's own. */
  readonly reviewedEntries: number | null;
  /** Who has countersigned the bundle, with their notes. */
  readonly countersigners: readonly Signer[];
  readonly report: Report;
  readonly cited: ReadonlyMap<string, CitedRecord>;
  /** Where each batch of evidence is now. */
  readonly evidence: string[];
  bytes: EvidenceBytes;
  store: Store | undefined;
  /** Stops the programs that calls are running, when the case closes. */
  readonly closing: AbortSignal;
  close(): void;
}

export interface Opening {
  path: string;
  readOnly: boolean;
  /** Holds one folder for each case that was opened read-only. */
  reviewsFolder: string;
  evidence: string[] | undefined;
}

/** A reviewer's log starts as a copy of the case's, so their entries are chained to the very head they reviewed. */
function reviewersFolder(reader: CaseReader, log: Entry[], reviewsFolder: string): CaseFolder {
  const location = join(reviewsFolder, headOf(log).hash.slice(0, 16));
  makeFolder(location);
  for (const name of [CASE_FILES.audit, CASE_FILES.meta]) {
    if (!existsSync(join(location, name))) writeWhole(join(location, name), reader.read(name)!);
  }
  const own = openCaseFolder(location);
  return { ...own, read: (path) => own.read(path) ?? reader.read(path) };
}

/** Nothing is shown from a case whose chain, seal or pinned files are at fault. */
function soundLog(reader: CaseReader): Entry[] {
  // A bundle's case.json is judged with its seal first, since a damaged zip may have none to read.
  const sealFaults = bundleFaults(reader).faults;
  if (sealFaults.length === 0) readMeta(reader);
  const { entries, faults } = checkLog(reader);
  const [first] = [...sealFaults, ...faults];
  if (first) throw new Obstacle('damaged', `${reader.location} is damaged (${faultText(first)}).`);
  return entries;
}

export async function openCase({ path, readOnly, reviewsFolder, evidence: moved }: Opening): Promise<OpenCase> {
  const reader = await readerAt(path);
  const log = soundLog(reader);
  if (finishedRuns(log).length === 0) {
    throw new Obstacle('refused', `The run in ${path} was cancelled or cut short. Investigate its evidence again.`);
  }
  const isReviewer = readOnly || isBundle(reader) || accessTo(path) === 'read';
  const folder = isReviewer ? reviewersFolder(reader, log, reviewsFolder) : resumeCase(path);
  try {
    const evidence = folder.meta.evidence.map(({ location }, at) =>
      moved?.[at] !== undefined && isEvidenceAt(moved[at]) ? moved[at] : location,
    );
    const closer = new AbortController();
    const open: OpenCase = {
      id: contentId('C', [path, log[0]!.hash, isReviewer]),
      run: log.filter(isRunEnd).at(-1)!.run,
      path,
      kind: isBundle(reader) ? 'bundle' : 'folder',
      folder,
      reviewedEntries: isReviewer ? log.length : null,
      countersigners: isBundle(reader) ? checkCountersignatures(reader, reader.names).signers : [],
      report: await inTurn(() => readReport(folder, log)),
      cited: await inTurn(() => citedRecords(folder, folder.log.entries)),
      evidence,
      bytes: await inTurn(() => evidenceBytes(folder, log, evidence)),
      store: await openCachedStore(folder),
      closing: closer.signal,
      close() {
        closer.abort(new InputError(`The case ${path} has been closed.`));
        open.store?.close();
        open.store = undefined;
        folder.close();
      },
    };
    return open;
  } catch (error) {
    folder.close();
    throw error;
  }
}

/** The number of the examiners' last entry in the log, which changes whenever their review does. */
export function reviewRevision({ folder }: OpenCase): number {
  return folder.log.entries.filter(({ kind }) => kind === 'examiner').at(-1)?.seq ?? 0;
}

/**
 * Where a case lies, for work that reads it from there afresh. One that is open read-only is not locked, so it may have
 * been replaced meanwhile. Damage is left for that work to find and name.
 */
export async function pathIfSame({ path, kind, folder, reviewedEntries }: OpenCase): Promise<string> {
  if (reviewedEntries === null) return path;
  const { entries, fault } = readChain((await readerAt(path)).read(CASE_FILES.audit)?.toString() ?? '');
  // Whoever holds a folder may go on adding to its log. A bundle's is final.
  const found = kind === 'bundle' ? entries.at(-1) : entries[reviewedEntries - 1];
  if (fault || entries.length === 0 || found?.hash === folder.log.entries[reviewedEntries - 1]!.hash) return path;
  throw new InputError(`Nothing was done, because ${path} no longer holds the case that was opened. Open it again.`);
}

export function requireEvidence({ evidence }: OpenCase): string[] {
  const away = evidence.find((location) => !isEvidenceAt(location));
  if (away !== undefined) throw new Obstacle('no-evidence', `This needs the evidence, which is not at ${away}.`);
  return evidence;
}

export function requireStore({ store }: OpenCase): Store {
  if (store) return store;
  throw new Obstacle('no-store', 'This needs the store of all records, which is rebuilt from the evidence.');
}
