/** A batch's columns while it is filled, row by row. A row that sets no value holds null. */
import { ByteBuffer } from './byte-buffer';

/** So that a place in a dictionary takes two bytes. */
export const MOST_ROWS = 0xffff;

const LENGTH_BYTES = 4;
const WORD = 2 ** 32;

abstract class Values {
  /** A bit for each row that has a value. */
  readonly present = new Uint8Array(Math.ceil(MOST_ROWS / 8));
  /** As Parquet's plain encoding spells them. */
  readonly plain = new ByteBuffer();
  /** How many rows have a value. */
  count = 0;

  empty(): void {
    if (this.count > 0) this.present.fill(0);
    this.plain.empty();
    this.count = 0;
  }

  protected mark(row: number): void {
    this.present[row >> 3]! |= 1 << (row & 7);
    this.count++;
  }
}

export class IntegerColumn extends Values {
  constructor(readonly isUnsigned = false) {
    super();
  }

  /** A whole number that 64 bits hold. */
  set(row: number, value: number | bigint | undefined): void {
    if (value === undefined) return;
    const { plain } = this;
    plain.reserve(8);
    if (typeof value === 'bigint') plain.view.setBigInt64(plain.used, value, true);
    else {
      plain.view.setInt32(plain.used, value, true);
      plain.view.setInt32(plain.used + 4, Math.floor(value / WORD), true);
    }
    plain.used += 8;
    this.mark(row);
  }
}

/** `plain` is a dictionary, to which a text is added unless the last row with a value had the same. */
export class TextColumn extends Values {
  /** For each row with a value, its place in the dictionary. */
  readonly places = new Uint16Array(MOST_ROWS + 1);
  entries = 0;
  private last: string | undefined = undefined;
  private entryStart = 0;

  override empty(): void {
    super.empty();
    this.entries = 0;
    this.last = undefined;
  }

  /** An empty text is null too. */
  set(row: number, text: string | undefined): void {
    if (text === undefined || text.length === 0) return;
    if (text === this.last) return this.repeat(row);
    // A character takes at most three bytes.
    this.begin(3 * text.length).text(text);
    this.end(row);
    this.last = text;
  }

  /** For a text that the caller spells itself, and then ends. */
  begin(mostBytes: number): ByteBuffer {
    const { plain } = this;
    plain.reserve(LENGTH_BYTES + mostBytes);
    this.entryStart = plain.used += LENGTH_BYTES;
    return plain;
  }

  end(row: number): void {
    this.plain.view.setInt32(this.entryStart - LENGTH_BYTES, this.plain.used - this.entryStart, true);
    this.entries++;
    this.repeat(row);
  }

  private repeat(row: number): void {
    this.places[this.count] = this.entries - 1;
    this.mark(row);
  }
}

export type Columns = Readonly<Record<string, IntegerColumn | TextColumn>>;
