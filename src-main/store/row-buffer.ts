/** U+0001, which JSON never holds raw, so the wide `fields` column needs no second escaping. */
export const QUOTE = '\x01';

const SPACE = 0x20;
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

/**
 * Spells rows of a batch file straight into bytes. Evidence is nearly all plain ASCII, and copying it character by
 * character is several times quicker than joining strings and encoding the result. The caller leaves enough room.
 */
export class RowBuffer {
  readonly bytes: Buffer;
  private readonly view: DataView;
  used = 0;

  constructor(capacity: number) {
    this.bytes = Buffer.allocUnsafeSlow(capacity);
    this.view = new DataView(this.bytes.buffer);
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

  /** A cell and the tab after it. An absent or empty one loads as NULL. */
  cell(text: string | undefined = ''): void {
    const { bytes } = this;
    let { used } = this;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < SPACE || code > LAST_ASCII) {
        used = this.used + bytes.write(QUOTE + text.replaceAll(QUOTE, QUOTE + QUOTE) + QUOTE, this.used);
        break;
      }
      bytes[used++] = code;
    }
    this.used = used;
    this.raw('\t');
  }

  jsonString(text: string): void {
    const { bytes } = this;
    let { used } = this;
    bytes[used++] = DOUBLE_QUOTE;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < SPACE || code > LAST_ASCII) {
        this.used += bytes.write(jsonText(text), this.used);
        return;
      }
      if (code === BACKSLASH || code === DOUBLE_QUOTE) bytes[used++] = BACKSLASH;
      bytes[used++] = code;
    }
    bytes[used++] = DOUBLE_QUOTE;
    this.used = used;
  }
}
