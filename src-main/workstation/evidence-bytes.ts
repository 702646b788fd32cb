import type { ManifestLine } from '../case/layout';
import { type CaseReader, readManifest, readMeta } from '../case/reader';
import type { Entry } from '../audit/chain';
import { type EvidenceFile, type Mount, mountEvidence } from '../evidence/mount';
import { openSealed, type Seal, sealFile } from '../evidence/sealed';
import { startPool } from '../ingest/pool';
import { bytesPlace, type CitedRecord } from '../report/cited';
import { readRun } from '../report/run-record';
import { InputError } from '../system/errors';

export const MAX_RANGE_BYTES = 2 ** 20;

/** Hashing a larger file on the caller's thread would freeze the window. */
const HASHED_IN_PLACE = 32 * 2 ** 20;

export interface ByteRange {
  batch: number;
  path: string;
  offset: number;
  length: number;
}

/** A range, with the size and SHA-256 that the manifest gives its file. */
export type SourceRange = ByteRange & Pick<ManifestLine, 'size' | 'sha256'>;

export interface EvidenceBytes {
  /** Where a record's bytes lie. It needs only the case, not the evidence. */
  locate(
    record: Pick<CitedRecord, 'batch' | 'source_path' | 'source_offset' | 'source_length' | 'fields'>,
  ): SourceRange;
  /** The bytes, cut at the file's end. Refused unless the file is there and its hash is the manifest's. */
  read(range: ByteRange): Promise<Buffer>;
}

async function sealInWorker(file: EvidenceFile): Promise<Seal> {
  const pool = startPool(1);
  const survey = (await pool.run('survey', [file]).finally(() => pool.close()))[0]!;
  if ('failure' in survey) throw new InputError(`The bytes of ${file.path} cannot be shown: ${survey.failure}.`);
  return survey.seal;
}

/** Keep it for as long as the case is open: a file is hashed once, and each later read is checked against that pass. */
export function evidenceBytes(reader: CaseReader, log: readonly Entry[], moved: readonly string[] = []): EvidenceBytes {
  const { manifest } = readRun(reader, log).start.inputs;
  const lines = manifest ? readManifest(reader, manifest) : [];
  const mounts = new Map<number, Mount>();
  const seals = new Map<ManifestLine, Seal>();

  function lineOf(batch: number, path: string): ManifestLine {
    const inBatch = lines.filter((line) => line.batch === batch);
    // A companion is matched to its file whatever its letter case.
    const line =
      inBatch.find((other) => other.path === path) ??
      inBatch.find((other) => other.path.toLowerCase() === path.toLowerCase());
    if (!line) throw new InputError(`The case's manifest has no file ${path}.`);
    return line;
  }

  return {
    locate(record) {
      const { path, ...range } = bytesPlace(record);
      return { ...lineOf(record.batch, path), ...range };
    },
    async read({ batch, path, offset, length }) {
      if (![offset, length].every((value) => Number.isSafeInteger(value) && value >= 0) || length > MAX_RANGE_BYTES) {
        throw new InputError(`A range needs an offset of 0 or more, and a length of 0 to ${MAX_RANGE_BYTES} bytes.`);
      }
      const line = lineOf(batch, path);
      const location = moved[batch - 1] ?? readMeta(reader).evidence[batch - 1]?.location ?? '';
      if (!mounts.has(batch)) mounts.set(batch, await mountEvidence(location));
      const file = mounts.get(batch)!.files.find((candidate) => candidate.path === line.path);
      if (!file) throw new InputError(`The evidence file ${line.path} is no longer in ${location}.`);
      if (!seals.has(line)) seals.set(line, line.size > HASHED_IN_PLACE ? await sealInWorker(file) : sealFile(file));
      const seal = seals.get(line)!;
      if (seal.sha256 !== line.sha256) {
        throw new InputError(`The evidence file ${line.path} has changed: its SHA-256 is not the manifest's.`);
      }
      const sealed = openSealed(file, seal);
      try {
        return sealed.read(offset, length);
      } finally {
        sealed.close();
      }
    },
  };
}
