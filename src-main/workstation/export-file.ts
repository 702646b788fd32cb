import { createHash } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { CaseFolder } from '../case/folder';
import { type CaseReader, readMeta } from '../case/reader';
import { EXPORT_FINISHED, EXPORT_STARTED } from '../report/custody';
import { logAndPublish } from '../report/publish';
import { sha256 } from '../system/digest';
import { codeOf, InputError } from '../system/errors';
import { writeWhole } from '../system/files';
import type { CaseTarget } from './case-access';
import { refuseInsideEvidence } from './investigate';
import { refuseExisting } from './keys';

export interface ExportRequest extends CaseTarget {
  out: string;
}

export interface Exported {
  file: string;
  bytes: number;
  sha256: string;
}

export function refusePlace(source: CaseReader, { out, evidence = [] }: Pick<ExportRequest, 'out' | 'evidence'>): void {
  refuseInsideEvidence(out, 'The export', [...readMeta(source).evidence.map(({ location }) => location), ...evidence]);
  refuseExisting(out);
}

function unwritable(out: string, error: unknown): InputError {
  return new InputError(`${out} cannot be written (${codeOf(error)}). Choose another place.`);
}

/** Writes what is made of a bundle, whose log is sealed. */
export function writeUnlogged(out: string, bytes: Uint8Array): Exported {
  const file = resolve(out);
  refuseExisting(file);
  try {
    writeWhole(file, bytes);
  } catch (error) {
    throw unwritable(out, error);
  }
  return { file, bytes: bytes.length, sha256: sha256(bytes) };
}

/** Logs an export, writes it whole or not at all, and logs its digest. `content` is asked for after the first entry. */
export async function writeExport(
  folder: CaseFolder,
  request: ExportRequest,
  announcement: { what: string } & Record<string, unknown>,
  content: () => AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  signal?: AbortSignal,
): Promise<Exported> {
  const file = resolve(request.out);
  const partial = `${file}.${process.pid}.partial`;
  const handle = await open(partial, 'wx').catch((error: unknown) => {
    throw unwritable(request.out, error);
  });
  try {
    const started = logAndPublish(folder, EXPORT_STARTED, { ...announcement, file }, request.examiner);
    const hash = createHash('sha256');
    for await (const chunk of content()) {
      signal?.throwIfAborted();
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
      hash.update(bytes);
      await handle.appendFile(bytes);
    }
    await handle.sync();
    const written = { bytes: (await handle.stat()).size, sha256: hash.digest('hex') };
    await handle.close();
    refuseExisting(file);
    await rename(partial, file);
    logAndPublish(folder, EXPORT_FINISHED, { started: started.id, ...written }, request.examiner);
    return { file, ...written };
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}
