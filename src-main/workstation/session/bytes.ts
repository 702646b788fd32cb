import { existsSync } from 'node:fs';
import { mountEvidence } from '../../evidence/mount';
import { openSealed } from '../../evidence/sealed';
import { startPool } from '../../ingest/pool';
import type { SealedEvidence } from '../../ingest/survey';
import { sha256 } from '../../system/digest';
import { InputError } from '../../system/errors';
import type { Bytes, CallArguments, FullRecord } from '../contract';
import { recordOf } from './browse';
import { Obstacle } from './failure';
import type { OpenCase } from './open-case';

/** Hashed in a worker, since a file of gigabytes would hold up every other call. */
async function sealSource(root: string, record: FullRecord): Promise<SealedEvidence> {
  const file = (await mountEvidence(root)).files.find(({ path }) => path === record.source_path);
  if (!file) throw new Obstacle('no-evidence', `${record.source_path} is no longer in the evidence at ${root}.`);
  const pool = startPool(1);
  const survey = (await pool.run('survey', [file]).finally(() => pool.close()))[0]!;
  if ('failure' in survey) throw new InputError(`The bytes of ${file.path} cannot be shown: ${survey.failure}.`);
  if (survey.seal.sha256 !== record.source_sha256) {
    throw new InputError(
      `${file.path} has changed since the investigation: its SHA-256 was ${record.source_sha256} and is ${survey.seal.sha256}.`,
    );
  }
  return survey;
}

const sealedByCase = new WeakMap<OpenCase, Map<string, SealedEvidence>>();

/** A file is hashed once. Each later read is checked against that hashing, so the bytes shown are the bytes cited. */
export async function readBytes(open: OpenCase, caller: string, request: CallArguments<'readBytes'>): Promise<Bytes> {
  const record = await recordOf(open, caller, request.record_ref);
  const root = open.evidence[record.batch - 1]!;
  if (!existsSync(root)) throw new Obstacle('no-evidence', `The bytes are in the evidence, which is not at ${root}.`);
  const sealed = sealedByCase.get(open) ?? new Map<string, SealedEvidence>();
  const key = `${root}\0${record.source_path}`;
  const evidence = sealed.get(key) ?? (await sealSource(root, record));
  // Put back only after a good read, so that a file that was replaced is hashed again.
  sealed.delete(key);
  const source = openSealed(evidence.file, evidence.seal);
  let bytes: Buffer;
  try {
    bytes = source.read(request.offset, request.length);
  } finally {
    source.close();
  }
  sealedByCase.set(open, sealed.set(key, evidence));
  const body = { ...request, source_path: record.source_path, sha256: sha256(bytes) };
  const { id } = open.log.append({ kind: 'browsing', type: 'bytes_read', caller, body });
  return { offset: request.offset, hex: bytes.toString('hex'), file_size: source.size, audit_id: id };
}
