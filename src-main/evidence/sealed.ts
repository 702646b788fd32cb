import { createCipheriv, createHash, randomBytes } from 'node:crypto';
import { disk } from './disk';
import { logicalPath } from './logical-path';
import { type EvidenceFile, identityOf, locationOf } from './mount';

const BLOCK = 256 * 1024;
const TAG = 16;
const CACHED_BLOCKS = 32;
const LONG_READ = 4 * BLOCK;

/**
 * A file's hash, with a tag for each block as it was while being hashed. Later reads are checked against the tags,
 * so the bytes parsed are the bytes hashed. A tag is a GMAC under a random key that is never stored: no one can forge
 * it, and it costs a fraction of a second SHA-256.
 */
export interface Seal {
  size: number;
  sha256: string;
  /** The inode's change time in nanoseconds, before hashing. */
  changed: bigint;
  key: Uint8Array;
  tags: Uint8Array;
}

export interface SealedFile {
  readonly path: string;
  readonly size: number;
  /** A long read goes into `room`, if that holds the blocks which it touches. */
  read(offset: number, length: number, room?: Buffer): Buffer;
  /** Throws if any read met changed bytes, even one whose error a parser swallowed. */
  close(): void;
}

export class EvidenceChanged extends Error {
  override name = 'EvidenceChanged';
  constructor(path: string) {
    super(`The evidence file ${path} changed while it was being read. Mount the evidence read-only and run again.`);
  }
}

export function openEvidence(file: EvidenceFile): number {
  const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = disk.constants;
  const handle = disk.openSync(locationOf(file), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  if (identityOf(disk.fstatSync(handle)) === file.identity) return handle;
  disk.closeSync(handle);
  throw new EvidenceChanged(file.path);
}

function readBlock(handle: number, index: number, into: Buffer): Buffer {
  let filled = 0;
  for (let got = -1; got !== 0 && filled < into.length; filled += got) {
    got = disk.readSync(handle, into, filled, into.length - filled, index * BLOCK + filled);
  }
  return into.subarray(0, filled);
}

function tagOf(key: Uint8Array, index: number, block: Buffer): Buffer {
  const nonce = Buffer.alloc(12);
  nonce.writeUInt32LE(index);
  const mac = createCipheriv('aes-128-gcm', key, nonce).setAAD(block);
  mac.final();
  return mac.getAuthTag();
}

export function sealFile(file: EvidenceFile): Seal {
  const handle = openEvidence(file);
  try {
    const stats = disk.fstatSync(handle, { bigint: true });
    const size = Number(stats.size);
    const key = new Uint8Array(randomBytes(16));
    const tags = new Uint8Array(Math.ceil(size / BLOCK) * TAG);
    const hash = createHash('sha256');
    const buffer = Buffer.allocUnsafeSlow(Math.min(size, BLOCK));
    for (let index = 0; index * BLOCK < size; index++) {
      const block = readBlock(handle, index, buffer);
      if (block.length !== Math.min(BLOCK, size - index * BLOCK)) throw new EvidenceChanged(file.path);
      hash.update(block);
      tags.set(tagOf(key, index, block), index * TAG);
    }
    return { size, sha256: hash.digest('hex'), changed: stats.ctimeNs, key, tags };
  } finally {
    disk.closeSync(handle);
  }
}

export function openSealed(file: EvidenceFile, { size, key, tags }: Seal): SealedFile {
  if (!disk.existsSync(locationOf(file))) throw new EvidenceChanged(file.path);
  const handle = openEvidence(file);
  const cache = new Map<number, Buffer>();
  let changed = false;

  /** Reads whole blocks, in one piece, and checks each. */
  function readBlocks(first: number, end: number, room?: Buffer): Buffer {
    const length = Math.min(end * BLOCK, size) - first * BLOCK;
    const bytes = room && room.length >= length ? room.subarray(0, length) : Buffer.allocUnsafeSlow(length);
    for (let index = first; index < end; index++) {
      const block = readBlock(handle, index, bytes.subarray((index - first) * BLOCK, (index + 1 - first) * BLOCK));
      changed ||= !tagOf(key, index, block).equals(tags.subarray(index * TAG, (index + 1) * TAG));
      if (changed) throw new EvidenceChanged(file.path);
    }
    return bytes;
  }

  function blockAt(index: number): Buffer {
    const cached = cache.get(index);
    if (cached) return cached;
    const block = readBlocks(index, index + 1);
    if (cache.size === CACHED_BLOCKS) cache.delete(cache.keys().next().value!);
    cache.set(index, block);
    return block;
  }

  return {
    path: logicalPath(file.path),
    size,
    read(offset, length, room) {
      if (offset < 0) throw new RangeError(`offset ${offset} lies before the file`);
      const wanted = Math.max(0, Math.min(length, size - offset));
      // A long read is not copied through the cache.
      if (wanted >= LONG_READ) {
        const blocks = readBlocks(Math.floor(offset / BLOCK), Math.ceil((offset + wanted) / BLOCK), room);
        return blocks.subarray(offset % BLOCK, (offset % BLOCK) + wanted);
      }
      const bytes = Buffer.allocUnsafeSlow(wanted);
      for (let done = 0; done < bytes.length;) {
        const position = offset + done;
        done += blockAt(Math.floor(position / BLOCK)).copy(bytes, done, position % BLOCK);
      }
      return bytes;
    },
    close() {
      disk.closeSync(handle);
      if (changed) throw new EvidenceChanged(file.path);
    },
  };
}

/** Opens a file for the time that `read` takes. */
export function withSealed<T>(file: EvidenceFile, seal: Seal, read: (source: SealedFile) => T): T {
  const source = openSealed(file, seal);
  try {
    return read(source);
  } finally {
    source.close();
  }
}
