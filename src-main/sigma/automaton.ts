import { literalPattern } from '../system/pattern';

/** Text that must occur in a field, and whether it must stand at the field's start or end. */
export interface Literal {
  text: string;
  atStart: boolean;
  atEnd: boolean;
}

const SYMBOL_BITS = 6;
const SYMBOLS = 1 << SYMBOL_BITS;
const START = 1;
const END = 2;
const NOT_ASCII = 3;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz0123456789 \\/.-_:=,;"\'()[]{}$%&|*+';

/**
 * The symbol of each UTF-16 unit. Both letter cases share one, so text is searched as it is; so do the rest of ASCII,
 * and all beyond it, which can only add candidates. İ, ſ and the Kelvin sign fold to ASCII letters.
 */
const SYMBOL_OF = new Uint8Array(0x10000).fill(NOT_ASCII, 0x80);
[...ALPHABET].forEach((character, at) => {
  SYMBOL_OF[character.charCodeAt(0)] = SYMBOL_OF[character.toUpperCase().charCodeAt(0)] = NOT_ASCII + 1 + at;
});
const FOLDED = new Map(Object.entries({ '\u0130': 'i', '\u017f': 's', '\u212a': 'k' }));
for (const [from, to] of FOLDED) SYMBOL_OF[from.charCodeAt(0)] = SYMBOL_OF[to.charCodeAt(0)]!;

/** What the automaton knows when the text so far ends in the first `depth` symbols of some literals. */
interface State {
  depth: number;
  /** The literals that go on from here, by their place among the entries. */
  longer: number[];
  /** The row of the longest proper suffix that also begins a literal. */
  suffix: number;
  /** The values of the literals that end exactly here. */
  values: number[];
  /** The longest proper suffix at which a literal ends. */
  shorter: State | undefined;
  /** The last search that reported it, so that repetitive text costs no more than any other. */
  reported: number;
}

const UNKNOWN = 0;
const ROOT = SYMBOLS;
const FIRST_ROWS = 16;

const SHORT_TEXT = 24;
const scratch = Buffer.allocUnsafeSlow(0x8000);

/** Bytes are read several times as fast as the characters of a text that was cut from another, as most values are. */
function asciiCodes(text: string, from: number, to: number): Buffer | undefined {
  if (to - from < SHORT_TEXT || 3 * (to - from) > scratch.length) return undefined;
  return scratch.write(text.slice(from, to)) === to - from ? scratch : undefined;
}

/** Up to this many literals, the engine's own search skips through a text faster than the table reads it. */
const FEW_LITERALS = 32;

/** Matches each text in which one of a few ASCII literals may stand. */
function sieveOf(literals: readonly Literal[]): RegExp | undefined {
  if (literals.length > FEW_LITERALS || literals.some(({ text }) => /[^ -~]/.test(text))) return undefined;
  return new RegExp([...literals.map(({ text }) => literalPattern(text)), ...FOLDED.keys()].join('|'), 'i');
}

function symbolAt({ text, atStart }: Literal, depth: number): number {
  const at = atStart ? depth - 1 : depth;
  return at < 0 ? START : at < text.length ? SYMBOL_OF[text.charCodeAt(at)]! : END;
}

const lengthOf = ({ text, atStart, atEnd }: Literal): number => text.length + Number(atStart) + Number(atEnd);

/**
 * Finds all of many literals in one pass over a text (Aho-Corasick), ignoring letter case. A state is made when a text
 * first reaches it. Logs reach few, so the table is quick to start and small enough to stay in the processor's cache.
 */
export class Automaton {
  /** By row and symbol, the next state's row. It is negated if a literal ends there. */
  private next = new Int32Array(FIRST_ROWS * SYMBOLS);
  /** By row, counting from `ROOT`. */
  private readonly states: State[];
  private searches = 0;
  /** When every literal stands at one end, only that end of a text is read. */
  private readonly head: number;
  private readonly tail: number;
  private readonly sieve: RegExp | undefined;
  readonly shortest: number;

  constructor(private readonly entries: [Literal, value: number][]) {
    const longest = entries.reduce((most, [{ text }]) => Math.max(most, text.length), 0);
    this.shortest = entries.reduce((least, [{ text }]) => Math.min(least, text.length), longest);
    this.head = entries.every(([{ atStart }]) => atStart) ? longest : Infinity;
    this.tail = this.head === Infinity && entries.every(([{ atEnd }]) => atEnd) ? longest : Infinity;
    if (Math.min(this.head, this.tail) === Infinity) this.sieve = sieveOf(entries.map(([literal]) => literal));
    this.states = [
      { depth: 0, longer: [...entries.keys()], suffix: ROOT, values: [], shorter: undefined, reported: 0 },
    ];
  }

  /** Adds to `found` the values of the literals in the text. */
  search(text: string, found: number[][]): void {
    if (this.sieve?.test(text) === false) return;
    const from = text.length > this.tail ? text.length - this.tail : 0;
    const to = text.length > this.head ? this.head : text.length;
    this.searches++;
    let row = from === 0 ? this.step(ROOT, START, found) : ROOT;
    let { next } = this;
    const codes = asciiCodes(text, from, to);
    for (let at = from; at < to; at++) {
      const symbol = SYMBOL_OF[codes ? codes[at - from]! : text.charCodeAt(at)]!;
      const plain = next[row + symbol]!;
      if (plain > 0) row = plain;
      else {
        row = this.step(row, symbol, found);
        next = this.next;
      }
    }
    if (to === text.length) this.step(row, END, found);
  }

  private step(row: number, symbol: number, found: number[][]): number {
    const next = this.next[row + symbol] || this.workOut(row, symbol);
    if (next > 0) return next;
    const { searches } = this;
    for (
      let state: State | undefined = this.stateAt(-next);
      state && state.reported !== searches;
      state = state.shorter
    ) {
      state.reported = searches;
      if (state.values.length > 0) found.push(state.values);
    }
    return -next;
  }

  private stateAt(row: number): State {
    return this.states[(row >> SYMBOL_BITS) - 1]!;
  }

  private workOut(row: number, symbol: number): number {
    if (this.next[row + symbol] !== UNKNOWN) return this.next[row + symbol]!;
    const { entries } = this;
    const { depth, longer, suffix } = this.stateAt(row);
    let next = row === ROOT ? ROOT : this.workOut(suffix, symbol);
    const own = longer.filter((entry) => symbolAt(entries[entry]![0], depth) === symbol);
    if (own.length > 0) {
      const ends = (entry: number): boolean => lengthOf(entries[entry]![0]) === depth + 1;
      const fallback = this.stateAt(Math.abs(next));
      const state: State = {
        depth: depth + 1,
        longer: own.filter((entry) => !ends(entry)),
        suffix: Math.abs(next),
        values: own.filter(ends).map((entry) => entries[entry]![1]),
        shorter: fallback.values.length > 0 ? fallback : fallback.shorter,
        reported: 0,
      };
      const added = this.states.push(state) * SYMBOLS;
      if (added === this.next.length) {
        const grown = new Int32Array(2 * added);
        grown.set(this.next);
        this.next = grown;
      }
      next = state.values.length > 0 || state.shorter ? -added : added;
    }
    return (this.next[row + symbol] = next);
  }
}
