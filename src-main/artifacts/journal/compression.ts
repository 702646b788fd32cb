import { decompress as unzstd } from 'fzstd';
import { XzReadableStream } from 'xz-decompress';

/** Longer values are core dumps, not messages. */
const MAX_BYTES = 2 ** 20;
const FLAG = { xz: 1, lz4: 2, zstd: 4 };
/** journald puts the unpacked size before an LZ4 block. */
const LZ4_SIZE_BYTES = 8;
const ZSTD = { descriptor: 4, singleSegment: 0x20, dictionaryBytes: [0, 1, 2, 4], twoByteBase: 256 };

function allowedSize(size: number): number {
  if (size > MAX_BYTES) throw new RangeError(`it unpacks to more than ${MAX_BYTES} bytes`);
  return size;
}

/** Read here because the library would allocate whatever the frame declares. journald always states it. */
function zstdSize(frame: Buffer): number {
  const descriptor = frame.readUInt8(ZSTD.descriptor);
  const at = ZSTD.descriptor + (descriptor & ZSTD.singleSegment ? 1 : 2) + ZSTD.dictionaryBytes[descriptor & 3]!;
  const width = 1 << (descriptor >> 6);
  if (width === 8) return Number(frame.readBigUInt64LE(at));
  return frame.readUIntLE(at, width) + (width === 2 ? ZSTD.twoByteBase : 0);
}

async function unxz(packed: Buffer): Promise<Buffer> {
  const reader = new XzReadableStream(new Blob([new Uint8Array(packed)]).stream()).getReader();
  const pieces: Buffer[] = [];
  for (let size = 0; size <= MAX_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return Buffer.concat(pieces);
    size += value.length;
    pieces.push(Buffer.from(value));
  }
  await reader.cancel();
  throw new RangeError(`it unpacks to more than ${MAX_BYTES} bytes`);
}

async function unlz4(packed: Buffer): Promise<Buffer> {
  const { decompressLz4Raw } = await import('hyparquet-compressors');
  const size = allowedSize(Number(packed.readBigUInt64LE(0)));
  const unpackedInto = (room: number): Uint8Array | undefined => {
    try {
      return decompressLz4Raw(packed.subarray(LZ4_SIZE_BYTES), room);
    } catch {
      return undefined;
    }
  };
  // The library fails when it runs out of room, but pads a short result with zeros. So one byte less must be too little.
  const bytes = unpackedInto(size);
  if (!bytes || unpackedInto(size - 1)) throw new RangeError('it does not unpack to its stated size');
  return Buffer.from(bytes);
}

/** A data object's payload, by the object's flags. Throws if it is damaged or too long. */
export async function unpack(flags: number, packed: Buffer): Promise<Buffer> {
  if (flags === FLAG.xz) return unxz(packed);
  if (flags === FLAG.zstd) {
    const bytes = Buffer.alloc(allowedSize(zstdSize(packed)));
    unzstd(packed, bytes);
    return bytes;
  }
  if (flags !== FLAG.lz4) throw new RangeError(`its compression, ${flags}, is unknown`);
  return unlz4(packed);
}
