/** The file's framing: its header, its chunks, and the records in each. */
import { crc32 } from '../../system/crc32';
import { hasSignature } from '../shared/binary';
import type { Sink } from '../parser';
import { CHUNK_SIZE, type Chunk } from './chunk';

export const FILE = {
  signature: 'ElfFile\0',
  lastChunk: 16,
  nextNumber: 24,
  headerSize: 32,
  minorVersion: 36,
  majorVersion: 38,
  blockSize: 40,
  chunkCount: 42,
  flags: 120,
  checksum: 124,
  size: 4096,
} as const;

export const CHUNK = {
  signature: 'ElfChnk\0',
  firstIndex: 8,
  lastIndex: 16,
  firstNumber: 24,
  lastNumber: 32,
  headerSize: 40,
  lastRecord: 44,
  freeSpace: 48,
  recordsChecksum: 52,
  flags: 120,
  checksum: 124,
  names: 128,
  templates: 384,
  records: 512,
} as const;

/** A record ends with a copy of its size. */
export const RECORD = { signature: 0x2a2a, size: 4, number: 8, written: 16, xml: 24, trailer: 4 } as const;

const RECORD_SIGNATURE = Buffer.from('**\0\0', 'latin1');
const CARVED = 'Whole records in the rest of the chunk are marked as recovered.';
const UNUSED = Buffer.alloc(CHUNK_SIZE);

export function fileChecksum(header: Buffer): number {
  return crc32(header.subarray(0, FILE.flags));
}

export function chunkChecksum(bytes: Buffer): number {
  return crc32(bytes.subarray(CHUNK.names, CHUNK.records), crc32(bytes.subarray(0, CHUNK.flags)));
}

export function recordsChecksum(bytes: Buffer, freeSpace: number): number {
  return crc32(bytes.subarray(CHUNK.records, freeSpace));
}

/** The size of the whole record at an offset, or 0 if there is none. */
export function frameSize(chunk: Chunk, at: number): number {
  const room = chunk.bytes.length - at;
  if (room < RECORD.xml || chunk.u32(at) !== RECORD.signature) return 0;
  const size = chunk.u32(at + RECORD.size);
  return size > RECORD.xml + RECORD.trailer && size <= room && chunk.u32(at + size - RECORD.trailer) === size
    ? size
    : 0;
}

/** The offset of the first whole record from an offset on, or the chunk's end. */
export function nextFrame(chunk: Chunk, from: number): number {
  for (let at = from; (at = chunk.bytes.indexOf(RECORD_SIGNATURE, at)) >= 0; at++) if (frameSize(chunk, at)) return at;
  return chunk.bytes.length;
}

export function follows(chunk: Chunk, at: number, previous: number): boolean {
  return chunk.u64(at + RECORD.number) === chunk.u64(previous + RECORD.number) + 1n;
}

/** Where the chunk's header says that its records end, if the header can be believed. */
function statedEnd(chunk: Chunk, sink: Sink): number | undefined {
  const { bytes, offset } = chunk;
  const end = chunk.u32(CHUNK.freeSpace);
  // Windows can be told to write no checksums, and then leaves both zero.
  const unchecked = chunk.u32(CHUNK.checksum) === 0 && chunk.u32(CHUNK.recordsChecksum) === 0;
  if (end < CHUNK.records || end > CHUNK_SIZE || (!unchecked && chunk.u32(CHUNK.checksum) !== chunkChecksum(bytes))) {
    sink.warn(offset, 'The chunk header fails its checksum; any whole records in the chunk were read.');
    return undefined;
  }
  if (!unchecked && end <= bytes.length && chunk.u32(CHUNK.recordsChecksum) !== recordsChecksum(bytes, end)) {
    sink.warn(offset, 'The records of this chunk fail their checksum: they may be damaged or altered.');
  }
  return end;
}

export const isUnused = ({ bytes }: Chunk): boolean => bytes.equals(UNUSED.subarray(0, bytes.length));

/**
 * Visits the offset and size of each live record: the unbroken series that starts the chunk. Gives the offset from
 * which the chunk can only be carved, which is the start of its slack or of its damage.
 */
export function walkRecords(chunk: Chunk, sink: Sink, visit: (at: number, size: number) => void): number {
  const { bytes, offset } = chunk;
  if (isUnused(chunk)) return bytes.length;
  const isCut = bytes.length < CHUNK_SIZE;
  if (isCut) sink.warn(offset + bytes.length, 'The file ends inside a chunk; whole records before the cut were read.');
  if (bytes.length < CHUNK.records) return bytes.length;
  if (!hasSignature(bytes, 0, CHUNK.signature)) {
    sink.warn(offset, `The chunk has no valid signature. ${CARVED}`);
    return 0;
  }
  const end = statedEnd(chunk, sink);
  let at: number = CHUNK.records;
  for (let previous: number | undefined, size: number; (size = frameSize(chunk, at)) > 0; previous = at, at += size) {
    // A log in use can hold records that its chunk header does not count yet. Slack holds older ones.
    const counted = end === undefined ? previous === undefined : at < end;
    if (!counted && (previous === undefined || !follows(chunk, at, previous))) break;
    visit(at, size);
  }
  if (end !== undefined && at < end && (!isCut || nextFrame(chunk, at) < bytes.length)) {
    sink.warn(offset + at, `A record is damaged, ${end - at} bytes before the end of its chunk's records. ${CARVED}`);
  }
  return at;
}
