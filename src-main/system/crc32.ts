import zlib from 'node:zlib';
import CRC32 from 'crc-32';

/** Node's own is several times as fast. The Node inside an older Electron has none. */
export const crc32: (bytes: Uint8Array, before?: number) => number =
  (zlib as Partial<typeof zlib>).crc32 ?? ((bytes, before) => CRC32.buf(bytes, before) >>> 0);
