/** U+0001, which JSON never holds raw, so the wide `fields` column needs no second escaping. */
export const QUOTE = '\x01';

const TAB = 0x09;
const SPACE = 0x20;
const SPACES = 0x20202020;
const ZERO = 0x30;
const DOUBLE_QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LAST_ASCII = 0x7f;

/** DuckDB refuses half of a surrogate pair, so one becomes U+FFFD. */
export function jsonText(text: string): string {
  return JSON.stringify(Buffer.from(text).toString());
}

/** Text that is written in row after row, as UTF-8 that can be copied four bytes at a time. */
export interface Packed {
  readonly words: readonly number[];
  readonly size: number;
}

export function packed(text: string): Packed {
  const bytes = Buffer.from(`${text}\0\0\0`);
  const words = Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readInt32LE(4 * at));
  return { words, size: bytes.length - 3 };
}

/** From this length, Node's encoder and a pass over its bytes are quicker than reading a text's characters. */
const LONG_TEXT = 24;

/** Whether any of a word's four bytes is less than `limit`, which is at most 128. */
const holdsLess = (word: number, limit: number): boolean => ((word - limit * 0x01010101) & ~word & 0x80808080) !== 0;
const holds = (word: number, byte: number): boolean => holdsLess(word ^ (byte * 0x01010101), 1);

/** Spells rows of a batch file straight into bytes. The caller leaves enough room. */
export class RowBuffer {
  readonly bytes: Buffer;
  private readonly view: DataView;
  used = 0;
  /** Changes whenever what was written is lost. */
  filling = 0;

  constructor(capacity: number) {
    this.bytes = Buffer.allocUnsafeSlow(capacity);
    this.view = new DataView(this.bytes.buffer);
  }

  empty(): void {
    this.used = 0;
    this.filling++;
  }

  /** Writes again what stands between two places, but with another first byte. */
  repeat(from: number, to: number, first: number): void {
    this.bytes.copyWithin(this.used, from, to);
    this.bytes[this.used] = first;
    this.used += to - from;
  }

  put({ words, size }: Packed): void {
    const { view, used } = this;
    for (let at = 0; at < words.length; at++) view.setInt32(used + 4 * at, words[at]!, true);
    this.used = used + size;
  }

  /** Our own text, one byte to a character. */
  raw(text: string): void {
    const { bytes } = this;
    let { used } = this;
    for (let at = 0; at < text.length; at++) bytes[used++] = text.charCodeAt(at);
    this.used = used;
  }

  /** A whole number from 0 to 2^53, and the tab after it. */
  number(value: number): void {
    const { bytes } = this;
    let end = this.used + 1;
    for (let limit = 10; limit <= value; limit *= 10) end++;
    for (let at = end - 1, rest = value; at >= this.used; at--) {
      const tens = Math.floor(rest / 10);
      bytes[at] = ZERO + (rest - tens * 10);
      rest = tens;
    }
    bytes[end] = TAB;
    this.used = end + 1;
  }

  /** A cell and the tab after it. An absent or empty one loads as NULL. */
  cell(text: string | undefined = ''): void {
    const { bytes } = this;
    let end = text.length < LONG_TEXT ? this.shortCell(text) : this.longCell(text);
    if (end < 0) end = this.used + bytes.write(QUOTE + text.replaceAll(QUOTE, QUOTE + QUOTE) + QUOTE, this.used);
    bytes[end] = TAB;
    this.used = end + 1;
  }

  jsonString(text: string): void {
    const { bytes } = this;
    const end = text.length < LONG_TEXT ? this.shortString(text) : this.longString(text);
    if (end < 0) this.used += bytes.write(jsonText(text), this.used);
    else {
      bytes[this.used] = bytes[end] = DOUBLE_QUOTE;
      this.used = end + 1;
    }
  }

  // Each of these gives where its text ends, or -1 if it is not plain enough.

  private shortCell(text: string): number {
    const { bytes, used } = this;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < SPACE || code > LAST_ASCII) return -1;
      bytes[used + at] = code;
    }
    return used + text.length;
  }

  private longCell(text: string): number {
    const { bytes, view, used } = this;
    const end = used + bytes.write(text, used);
    view.setInt32(end, SPACES);
    for (let at = used; at < end; at += 4) if (holdsLess(view.getInt32(at, true), SPACE)) return -1;
    return end;
  }

  private shortString(text: string): number {
    const { bytes } = this;
    let end = this.used + 1;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < SPACE || code > LAST_ASCII) return -1;
      if (code === BACKSLASH || code === DOUBLE_QUOTE) bytes[end++] = BACKSLASH;
      bytes[end++] = code;
    }
    return end;
  }

  private longString(text: string): number {
    const { bytes, view } = this;
    let end = this.used + 1;
    // The text is laid down as far ahead as its escapes could reach.
    const start = end + text.length + 4;
    const stop = start + bytes.write(text, start);
    view.setInt32(stop, SPACES);
    let at = start;
    for (; at < stop; at += 4) {
      const word = view.getInt32(at, true);
      if (holdsLess(word, SPACE)) return -1;
      if (holds(word, BACKSLASH) || holds(word, DOUBLE_QUOTE)) {
        for (let place = 0; place < 32; place += 8) {
          const code = (word >> place) & 0xff;
          if (code === BACKSLASH || code === DOUBLE_QUOTE) bytes[end++] = BACKSLASH;
          bytes[end++] = code;
        }
      } else {
        view.setInt32(end, word, true);
        end += 4;
      }
    }
    return end - (at - stop);
  }
}
