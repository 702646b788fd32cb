import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ManifestLine } from '../case/layout';
import { InputError } from '../system/errors';
import type { Container } from './containers/container';
import { askIfPossible, forgetRefusals } from './containers/passwords';
import { containerKindOf } from './containers/recognise';
import { laterSegments } from './containers/segments';
import { allowanceFor, unpack } from './containers/unpack';
import { disk } from './disk';
import type { EvidenceFile, Mount } from './mount';
import { openSealed, type Seal, type SealedFile } from './sealed';

type Part = Container['parts'][number];

/** One batch: where it is mounted now, and its manifest by path. */
export interface RecordedBatch {
  mount: Mount;
  lines: ReadonlyMap<string, ManifestLine>;
  /** Hashes a file of about this size, perhaps in a worker. */
  seal(file: EvidenceFile, size: number): Promise<Seal>;
}

async function unpackedCopy(
  batch: RecordedBatch,
  line: ManifestLine,
  scratch: string,
): Promise<EvidenceFile | undefined> {
  const outer = await checkedPart(batch, line.container!, scratch);
  const source = openSealed(outer.file, outer.seal);
  const kind = containerKindOf(source);
  source.close();
  if (kind === undefined) return undefined;
  const container: Container = { kind, parts: [outer] };
  for (const path of kind === 'e01' || kind === 'raw'
    ? laterSegments(outer.file.path, (name) => batch.lines.has(name))
    : []) {
    container.parts.push(await checkedPart(batch, path, scratch));
  }
  const { files, failure, locked } = await unpack(container, scratch, allowanceFor(container), line.path);
  askIfPossible(locked);
  if (locked) forgetRefusals();
  if (!files[0] && failure !== undefined)
    throw new InputError(`The evidence ${outer.file.path} cannot be read: ${failure}.`);
  return files[0];
}

async function checkedPart(batch: RecordedBatch, path: string, scratch: string): Promise<Part> {
  const line = batch.lines.get(path);
  const isNested = line?.container !== undefined && path.startsWith(`${line.container}/`);
  const file = isNested
    ? await unpackedCopy(batch, line, scratch)
    : batch.mount.files.find((other) => other.path === path);
  if (!file) throw new InputError(`The evidence file ${path} is no longer in ${batch.mount.root}.`);
  const seal = await batch.seal(file, line?.size ?? 0);
  if (seal.sha256 !== line?.sha256) {
    throw new InputError(`The evidence file ${path} has changed: its SHA-256 is not the manifest's.`);
  }
  return { file, seal };
}

/** Opens a file of the manifest, unpacking it again if it lies in an archive or image, unless its hash has changed. */
export async function openRecordedFile(batch: RecordedBatch, path: string): Promise<SealedFile> {
  const scratch = disk.mkdtempSync(join(tmpdir(), 'probative-bytes-'));
  try {
    const { file, seal } = await checkedPart(batch, path, scratch);
    return openSealed(file, seal);
  } finally {
    // An open copy stays readable, and its room is freed when it is closed.
    disk.rmSync(scratch, { recursive: true, force: true });
  }
}
