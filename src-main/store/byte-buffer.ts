const SPACE = 0x20;
const SPACES = 0x20202020;
const DOUBLE_QUOTE = 0x22;
const BACKSLASH = 0x5c;
const LAST_ASCII = 0x7f;
/** Some writes go a word or two past their end. */
const SPARE_BYTES = 16;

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

/** Spells values straight into bytes. The caller first reserves enough room. */
export class ByteBuffer {
  bytes = Buffer.allocUnsafeSlow(0);
  view = new DataView(this.bytes.buffer);
  used = 0;
  /** Changes whenever what was written is lost. */
  filling = 0;

  reserve(size: number): void {
    if (this.used + size + SPARE_BYTES > this.bytes.length) this.grow(this.used + size + SPARE_BYTES);
  }

  private grow(needed: number): void {
    const grown = Buffer.allocUnsafeSlow(Math.max(0x4000, 2 * needed));
    this.bytes.copy(grown, 0, 0, this.used);
    this.bytes = grown;
    this.view = new DataView(grown.buffer);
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

  /** As UTF-8. */
  text(text: string): void {
    const { bytes, used } = this;
    const { length } = text;
    let at = 0;
    for (let code: number; length < LONG_TEXT && at < length && (code = text.charCodeAt(at)) <= LAST_ASCII; at++) {
      bytes[used + at] = code;
    }
    this.used = used + (at === length ? length : bytes.write(text, used));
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
