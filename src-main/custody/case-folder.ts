import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CASE_CREATED, RUN_FINISHED } from './chain';
import { type AuditLog, openAuditLog } from './audit-log';
import { allFinished } from '../system/concurrency';
import { canonicalBytes, indentedJson, sha256 } from '../system/digest';
import { InputError } from '../system/errors';
import { partialsIn, placeWhole, placeWholeAsync, removeAbandoned, writeWhole } from '../system/files';
import { makeFolder, syncFolder } from '../system/sync';
import {
  CASE_FILES,
  CASE_FOLDERS,
  CASE_FORMAT,
  type CaseMeta,
  inputPath,
  outputPath,
  type PinnedInput,
} from './layout';
import { LOCK_FILE, lockCase } from './lock';
import { settleNextRun } from './next-run';
import { type CaseReader, folderReader, readMeta } from './case-reader';

/** A case folder that this process has locked and may write. */
export interface CaseFolder extends CaseReader {
  readonly meta: CaseMeta;
  readonly log: AuditLog;
  /** An empty folder for working files, removed on closing. */
  readonly scratch: string;
  write(path: string, content: string | Uint8Array): void;
  /** Stores a JSON value under its digest, and returns the digest. */
  putOutput(value: unknown): string;
  /** The same for several, which are written side by side. */
  putOutputs(values: readonly unknown[]): Promise<string[]>;
  putInput(name: string, content: string): PinnedInput;
  close(): void;
}

export function isCase(location: string): boolean {
  return existsSync(join(location, CASE_FILES.meta));
}

export function openCaseFolder(path: string): CaseFolder {
  const location = resolve(path);
  const reader = folderReader(location);
  // What is no case is refused before a lock is put in it.
  readMeta(reader);
  const unlock = lockCase(location);
  const scratch = join(location, CASE_FOLDERS.scratch);
  const unsynced = new Set<string>();
  let isClosed = false;
  const close = (): void => {
    isClosed = true;
    try {
      syncStored();
      rmSync(scratch, { recursive: true, force: true });
    } finally {
      unlock();
    }
  };

  /** A call that outlives its case must not write, since another opening may hold the chain by then. */
  function requireOpen(): void {
    if (isClosed) throw new InputError(`The case ${location} has been closed.`);
  }

  function write(name: string, content: string | Uint8Array, put = writeWhole): void {
    requireOpen();
    makeFolder(dirname(join(location, name)));
    put(join(location, name), content);
  }

  /** A file named by its digest is never written again, so an altered one stays for `verify` to find. */
  function writeOnce(name: string, content: string | Uint8Array): void {
    if (!existsSync(join(location, name))) write(name, content, placeWhole);
    // Also if it was there: a killed process may have left it.
    unsynced.add(dirname(join(location, name)));
  }

  /** A run stores thousands of outputs and acknowledges none until it ends, so their folder is synced only then. */
  function syncStored(): void {
    unsynced.forEach((folder) => syncFolder(folder));
    unsynced.clear();
  }

  try {
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(scratch);
    const { outputs, inputs, panel } = CASE_FOLDERS;
    for (const inner of ['', outputs, inputs, panel]) removeAbandoned(join(location, inner));
    const log = openAuditLog(join(location, CASE_FILES.audit));
    settleNextRun(location, log.entries);
    return {
      ...reader,
      meta: readMeta(reader),
      scratch,
      log: {
        entries: log.entries,
        append(entry) {
          requireOpen();
          if (entry.kind !== 'investigation' || entry.type === RUN_FINISHED) syncStored();
          return log.append(entry);
        },
        appendAll(entries) {
          requireOpen();
          log.appendAll(entries);
        },
      },
      write: (name, content) => write(name, content),
      close,
      putOutput(value) {
        const content = canonicalBytes(value);
        const digest = sha256(content);
        writeOnce(outputPath(digest), content);
        return digest;
      },
      async putOutputs(values) {
        requireOpen();
        makeFolder(join(location, outputs));
        unsynced.add(join(location, outputs));
        const contents = values.map(canonicalBytes);
        const digests = contents.map(sha256);
        const files = new Map(digests.map((digest, at) => [join(location, outputPath(digest)), contents[at]!]));
        await allFinished([...files].flatMap(([file, text]) => (existsSync(file) ? [] : placeWholeAsync(file, text))));
        return digests;
      },
      putInput(name, content) {
        // Encoded once: a rule pack runs to megabytes, and this is the main thread.
        const bytes = Buffer.from(content);
        const input = { name, sha256: sha256(bytes) };
        writeOnce(inputPath(input), bytes);
        syncStored();
        return input;
      },
    };
  } catch (error) {
    close();
    throw error;
  }
}

export function metaText(meta: Omit<CaseMeta, 'format'>): string {
  return indentedJson({ format: CASE_FORMAT, ...meta });
}

/** Whether a log is no more than its `case_created` entry, whole or cut short. */
const isFirstLine = (log: string): boolean => '{"body":{"name":'.startsWith(log.slice(0, 16)) && !/\n./.test(log);

/** A making that was cut short leaves its lock, partial files, and a log of one line at most. */
function refuseUsedFolder(path: string): void {
  const partials = partialsIn(path).filter(({ whole }) => whole === CASE_FILES.meta);
  const leftovers = [LOCK_FILE, ...partials.map(({ name }) => name)];
  const isLeftover = (name: string): boolean =>
    name === CASE_FILES.audit ? isFirstLine(readFileSync(join(path, name), 'utf8')) : leftovers.includes(name);
  if (!readdirSync(path).every(isLeftover)) throw notEmpty(path);
}

const notEmpty = (path: string): InputError =>
  new InputError(`${path} is not an empty folder. Name a new folder for the case.`);

/** Makes a case in a new or empty folder. It is a case once it has `case.json`, so that is written last. */
export function createCaseFolder(path: string, meta: Omit<CaseMeta, 'format'>): CaseFolder {
  if (existsSync(path) && !statSync(path).isDirectory()) throw notEmpty(path);
  makeFolder(path);
  refuseUsedFolder(path);
  const unlock = lockCase(path);
  try {
    // Another process may have made it meanwhile.
    refuseUsedFolder(path);
    const content = metaText(meta);
    rmSync(join(path, CASE_FILES.audit), { force: true });
    openAuditLog(join(path, CASE_FILES.audit)).append({
      kind: 'examiner',
      type: CASE_CREATED,
      caller: meta.examiner,
      body: { name: meta.name, sha256: sha256(content) },
    });
    // The log's name must be on disk before `case.json`'s is.
    syncFolder(path);
    writeWhole(join(path, CASE_FILES.meta), content);
  } finally {
    unlock();
  }
  return openCaseFolder(path);
}
