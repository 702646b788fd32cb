import type { DecodeAnsi } from '../shared/code-page';

export const CHUNK_SIZE = 0x10000;

const WIDE = new Uint16Array(CHUNK_SIZE / 2);
const WIDE_BYTES = new Uint8Array(WIDE.buffer);
const NARROW = Buffer.alloc(WIDE.length);

let chunksMade = 0;

/** The bytes of one chunk. Every offset inside a record counts from the start of its chunk. */
export class Chunk {
  readonly view: DataView;
  /** Tells it from every other, without keeping its bytes in memory. */
  readonly serial = chunksMade++;
  /** The low byte of every UTF-16 unit, for units at even and at odd offsets. */
  private readonly narrowed: (string | undefined)[] = [undefined, undefined];

  /** `offset` is the chunk's place in its file. A truncated chunk has fewer than `CHUNK_SIZE` bytes. */
  constructor(
    readonly bytes: Buffer,
    readonly offset: number,
    readonly ansi: DecodeAnsi,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  u8(at: number): number {
    return this.view.getUint8(at);
  }

  u16(at: number): number {
    return this.view.getUint16(at, true);
  }

  u32(at: number): number {
    return this.view.getUint32(at, true);
  }

  u64(at: number): bigint {
    return this.view.getBigUint64(at, true);
  }

  /** Whether the same bytes stand at two places. */
  repeats(one: number, other: number, size: number): boolean {
    const { view } = this;
    let at = 0;
    for (; at + 4 <= size; at += 4) if (view.getInt32(one + at, true) !== view.getInt32(other + at, true)) return false;
    for (; at < size; at++) if (view.getUint8(one + at) !== view.getUint8(other + at)) return false;
    return true;
  }

  /** UTF-16 text. Nearly all is Latin-1, and slicing that from one string per chunk avoids a native call per value. */
  text(at: number, units: number): string {
    const { view } = this;
    const end = at + units * 2;
    let bits = units & 1 ? view.getUint16(end - 2, true) : 0;
    for (let pair = at; pair + 4 <= end; pair += 4) bits |= view.getInt32(pair, true);
    if (bits & 0xff00ff00) return this.bytes.toString('utf16le', at, end);
    const narrow = this.narrowed[at & 1] ?? this.narrow(at & 1);
    return narrow.slice(at >> 1, (at >> 1) + units);
  }

  private narrow(parity: number): string {
    // A typed array of bytes keeps the low byte of each unit that it is given.
    const units = (this.bytes.length - parity) >> 1;
    WIDE_BYTES.set(this.bytes.subarray(parity));
    NARROW.set(WIDE.subarray(0, units));
    const text = NARROW.toString('latin1', 0, units);
    this.narrowed[parity] = text;
    return text;
  }
}
