import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type AuditLog, openAuditLog } from '../audit/log';
import { canonicalJson, sha256 } from '../system/digest';
import { InputError } from '../system/errors';
import { writeWhole } from '../system/files';
import {
  CASE_FILES,
  CASE_FOLDERS,
  CASE_FORMAT,
  type CaseMeta,
  inputPath,
  outputPath,
  type PinnedInput,
} from './layout';
import { lockCase } from './lock';
import { settleNextRun } from './next-run';
import { type CaseReader, folderReader, readMeta } from './reader';

/** A case folder that this process has locked and may write. */
export interface CaseFolder extends CaseReader {
  readonly meta: CaseMeta;
  readonly log: AuditLog;
  /** An empty folder for working files, removed on closing. */
  readonly scratch: string;
  write(path: string, content: string | Uint8Array): void;
  /** Stores a JSON value under its digest, and returns the digest. */
  putOutput(value: unknown): string;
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
  let isClosed = false;
  const close = (): void => {
    isClosed = true;
    rmSync(scratch, { recursive: true, force: true });
    unlock();
  };

  /** A call that outlives its case must not write, since another opening may hold the chain by then. */
  function requireOpen(): void {
    if (isClosed) throw new InputError(`The case ${location} has been closed.`);
  }

  function write(name: string, content: string | Uint8Array): void {
    requireOpen();
    mkdirSync(dirname(join(location, name)), { recursive: true });
    writeWhole(join(location, name), content);
  }

  /** A file named by its digest is never written again, so an altered one stays for `verify` to find. */
  function writeOnce(name: string, content: string | Uint8Array): void {
    if (!existsSync(join(location, name))) write(name, content);
  }

  try {
    rmSync(scratch, { recursive: true, force: true });
    mkdirSync(scratch);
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
          return log.append(entry);
        },
      },
      write,
      close,
      putOutput(value) {
        const content = canonicalJson(value);
        const digest = sha256(content);
        writeOnce(outputPath(digest), content);
        return digest;
      },
      putInput(name, content) {
        // Encoded once: a rule pack runs to megabytes, and this is the main thread.
        const bytes = Buffer.from(content);
        const input = { name, sha256: sha256(bytes) };
        writeOnce(inputPath(input), bytes);
        return input;
      },
    };
  } catch (error) {
    close();
    throw error;
  }
}

export function metaText(meta: Omit<CaseMeta, 'format'>): string {
  return `${JSON.stringify({ format: CASE_FORMAT, ...meta }, null, 2)}\n`;
}

/** Makes a case in a new or empty folder. */
export function createCaseFolder(path: string, meta: Omit<CaseMeta, 'format'>): CaseFolder {
  if (existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0)) {
    throw new InputError(`${path} is not an empty folder. Name a new folder for the case.`);
  }
  mkdirSync(path, { recursive: true });
  const content = metaText(meta);
  writeWhole(join(path, CASE_FILES.meta), content);
  const folder = openCaseFolder(path);
  folder.log.append({
    kind: 'examiner',
    type: 'case_created',
    caller: meta.examiner,
    body: { name: meta.name, sha256: sha256(content) },
  });
  return folder;
}
