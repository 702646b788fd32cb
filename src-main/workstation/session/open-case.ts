import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, readChain } from '../../audit/chain';
import { type AuditLog, openAuditLog } from '../../audit/log';
import { type CaseFolder, openCaseFolder } from '../../case/folder';
import { CASE_FILES, CASE_FOLDERS } from '../../case/layout';
import { lockCase } from '../../case/lock';
import { type CaseReader, folderReader, readMeta } from '../../case/reader';
import { buildReport, type Report } from '../../report/report';
import { readRun, type RunRecord } from '../../report/run-record';
import type { Store } from '../../store/store';
import { messageOf } from '../../system/errors';
import { openCachedStore } from '../case-store';
import { Obstacle } from './failure';

/** A case that the workstation holds: its lock, its last run, and its store if it has one. */
export interface OpenCase {
  readonly path: string;
  readonly kind: 'folder' | 'bundle';
  /** For a reviewer, `location` and `scratch` are in a folder of their own, and every write is refused. */
  readonly folder: CaseFolder;
  /** Where this person's doings are logged: the case's chain, or the reviewer's own. */
  readonly log: AuditLog;
  readonly isReviewer: boolean;
  readonly run: RunRecord;
  /** Rebuilt from the chain and the stored outputs, so an edited `report.json` is never shown. */
  readonly report: Report;
  /** Where each batch of evidence is now. */
  evidence: string[];
  store: Store | undefined;
  close(): void;
}

export interface Opening {
  path: string;
  readOnly: boolean;
  /** Holds one folder for each case that was opened read-only. */
  reviewsFolder: string;
  evidence: string[] | undefined;
}

function soundChain(reader: CaseReader): Entry[] {
  const { entries, fault } = readChain(reader.read(CASE_FILES.audit)?.toString() ?? '');
  if (!fault) return entries;
  throw new Obstacle(
    'damaged',
    `The audit log of ${reader.location} is broken at line ${fault.line}: ${fault.reason}.`,
  );
}

function reviewersFolder(reader: CaseReader, entries: Entry[], reviewsFolder: string): CaseFolder {
  // The first entry's hash names a case whatever its copy is called.
  const location = join(reviewsFolder, entries[0]!.hash.slice(0, 16));
  const scratch = join(location, CASE_FOLDERS.scratch);
  mkdirSync(scratch, { recursive: true });
  const unlock = lockCase(location);
  const refuse = (): never => {
    throw new Obstacle('refused', `${reader.location} is open read-only.`);
  };
  return {
    read: (path) => reader.read(path),
    location,
    scratch,
    meta: readMeta(reader),
    log: { entries, append: refuse },
    write: refuse,
    putOutput: refuse,
    putInput: refuse,
    close() {
      rmSync(scratch, { recursive: true, force: true });
      unlock();
    },
  };
}

function reportOf(run: RunRecord): Report {
  try {
    return buildReport(run);
  } catch (error) {
    throw new Obstacle('damaged', messageOf(error));
  }
}

export async function openCase({ path, readOnly, reviewsFolder, evidence }: Opening): Promise<OpenCase> {
  const kind = 'folder';
  const reader = folderReader(path);
  const meta = readMeta(reader);
  const entries = soundChain(reader);
  const run = readRun(reader, entries);
  const report = reportOf(run);
  const isReviewer = readOnly;
  const folder = isReviewer ? reviewersFolder(reader, entries, reviewsFolder) : openCaseFolder(path);
  try {
    const open: OpenCase = {
      path,
      kind,
      folder,
      log: isReviewer ? openAuditLog(join(folder.location, CASE_FILES.audit)) : folder.log,
      isReviewer,
      run,
      report,
      evidence: meta.evidence.map(({ location }, at) => evidence?.[at] ?? location),
      store: await openCachedStore(folder),
      close() {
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
