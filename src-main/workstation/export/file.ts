import { createHash } from 'node:crypto';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import type { CaseFolder } from '../../custody/case-folder';
import { type CaseReader, readMeta } from '../../custody/case-reader';
import { EXPORT_FINISHED, EXPORT_STARTED } from '../../report/custody';
import { logAndPublish } from '../publish';
import { sha256 } from '../../system/digest';
import { causeOf, InputError } from '../../system/errors';
import { partialPath, removeAbandoned, writeWhole } from '../../system/files';
import { syncFolder } from '../../system/sync';
import type { CaseTarget } from '../case-access';
import { refuseInsideEvidence, refuseExisting } from '../refusals';

export interface ExportRequest extends CaseTarget {
  out: string;
  /** For a reviewer, how many entries are the case's. Decisions after them do not change what is exported. */
  sealedEntries?: number;
}

export interface Written {
  bytes: number;
  sha256: string;
}

export interface Exported extends Written {
  file: string;
}

export function refusePlace(source: CaseReader, { out, evidence = [] }: Pick<ExportRequest, 'out' | 'evidence'>): void {
  refuseInsideEvidence(out, 'The export', [...readMeta(source).evidence.map(({ location }) => location), ...evidence]);
  refuseExisting(out);
}

function unwritable(out: string, error: unknown): InputError {
  return new InputError(`${out} cannot be written (${causeOf(error)}). Choose another place.`);
}

/** Writes what is made of a bundle, whose log is sealed. */
export function writeUnlogged(out: string, bytes: Uint8Array): Exported {
  const file = resolve(out);
  refuseExisting(file);
  try {
    removeAbandoned(dirname(file), basename(file));
    writeWhole(file, bytes);
  } catch (error) {
    throw unwritable(out, error);
  }
  return { file, bytes: bytes.length, sha256: sha256(bytes) };
}

type Announcement = { what: string } & Record<string, unknown>;

/** Logs an export, has a file or folder made and filled beside its place, moves it there whole, and logs its digest. */
export async function placeExport<T extends Written>(
  folder: CaseFolder,
  request: ExportRequest,
  announcement: Announcement,
  make: (partial: string) => Promise<unknown>,
  fill: (partial: string) => Promise<T>,
): Promise<T & Exported> {
  const file = resolve(request.out);
  const partial = partialPath(file);
  await make(partial).catch((error: unknown) => {
    throw unwritable(request.out, error);
  });
  try {
    removeAbandoned(dirname(file), basename(file));
    const started = logAndPublish(folder, EXPORT_STARTED, { ...announcement, file }, request.examiner);
    const written = await fill(partial);
    refuseExisting(file);
    await rename(partial, file);
    syncFolder(dirname(file));
    const { bytes, sha256 } = written;
    logAndPublish(folder, EXPORT_FINISHED, { started: started.id, bytes, sha256 }, request.examiner);
    return { file, ...written };
  } finally {
    await rm(partial, { force: true, recursive: true });
  }
}

/** An export of one file. `content` is asked for after the first entry. */
export function writeExport(
  folder: CaseFolder,
  request: ExportRequest,
  announcement: Announcement,
  content: () => AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  signal?: AbortSignal,
): Promise<Exported> {
  const make = (partial: string): Promise<void> => writeFile(partial, '', { flag: 'wx' });
  return placeExport(folder, request, announcement, make, async (partial) => {
    const handle = await open(partial, 'a');
    try {
      const hash = createHash('sha256');
      for await (const chunk of content()) {
        signal?.throwIfAborted();
        const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
        hash.update(bytes);
        await handle.appendFile(bytes);
      }
      await handle.sync();
      return { bytes: (await handle.stat()).size, sha256: hash.digest('hex') };
    } finally {
      await handle.close();
    }
  });
}
