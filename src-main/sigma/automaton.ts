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
for (const [from, to] of ['\u0130i', '\u017fs', '\u212ak']) {
  SYMBOL_OF[from!.charCodeAt(0)] = SYMBOL_OF[to!.charCodeAt(0)]!;
}

/** Finds all of many literals in one pass over a text (Aho-Corasick), ignoring letter case. */
export class Automaton {
  /** By state and symbol, the next state's row. It is stored inverted if a literal ends there. */
  private readonly next: Int32Array;
  /** By state, the values of the literals that end exactly there. */
  private readonly values: (number[] | undefined)[];
  /** By state, the longest proper suffix at which a literal ends. */
  private readonly shorter: Int32Array;
  /** By state, the last search that reported it, so that repetitive text costs no more than any other. */
  private readonly reported: Float64Array;
  private searches = 0;
  private foundAny = false;
  /** When every literal stands at one end, only that end of a text is read. */
  private readonly head: number;
  private readonly tail: number;

  constructor(entries: [Literal, value: number][]) {
    const longest = entries.reduce((most, [{ text }]) => Math.max(most, text.length), 0);
    this.head = entries.every(([{ atStart }]) => atStart) ? longest : Infinity;
    this.tail = this.head === Infinity && entries.every(([{ atEnd }]) => atEnd) ? longest : Infinity;

    const capacity = entries.reduce((sum, [{ text }]) => sum + text.length + 2, 1);
    const next = new Int32Array(capacity * SYMBOLS);
    const values = new Array<number[] | undefined>(capacity);
    const firstChild = new Int32Array(capacity);
    const sibling = new Int32Array(capacity);
    const symbolInto = new Uint8Array(capacity);
    let states = 1;
    const grow = (state: number, symbol: number): number => {
      const cell = state * SYMBOLS + symbol;
      if (next[cell] === 0) {
        symbolInto[states] = symbol;
        sibling[states] = firstChild[state]!;
        next[cell] = firstChild[state] = states++;
      }
      return next[cell]!;
    };
    for (const [{ text, atStart, atEnd }, value] of entries) {
      let state = atStart ? grow(0, START) : 0;
      for (let at = 0; at < text.length; at++) state = grow(state, SYMBOL_OF[text.charCodeAt(at)]!);
      (values[atEnd ? grow(state, END) : state] ??= []).push(value);
    }

    // Breadth first, each row starts as a copy of its longest proper suffix's finished row.
    const suffix = new Int32Array(states);
    const shorter = new Int32Array(states);
    const queue = [0];
    next.fill(0, 0, SYMBOLS);
    for (const state of queue) {
      const row = state * SYMBOLS;
      next.copyWithin(row, suffix[state]! * SYMBOLS, (suffix[state]! + 1) * SYMBOLS);
      for (let child = firstChild[state]!; child !== 0; child = sibling[child]!) {
        const cell = row + symbolInto[child]!;
        const fallback = (next[cell]! < 0 ? ~next[cell]! : next[cell]!) >> SYMBOL_BITS;
        suffix[child] = fallback;
        shorter[child] = values[fallback] ? fallback : shorter[fallback]!;
        next[cell] = values[child] || shorter[child] ? ~(child * SYMBOLS) : child * SYMBOLS;
        queue.push(child);
      }
    }
    this.next = next;
    this.values = values;
    this.shorter = shorter;
    this.reported = new Float64Array(states);
  }

  /** Calls `found` once with the values of each literal in the text, and says whether there was any. */
  search(text: string, found: (values: number[]) => void): boolean {
    const { next } = this;
    this.foundAny = false;
    const from = text.length > this.tail ? text.length - this.tail : 0;
    const to = text.length > this.head ? this.head : text.length;
    this.searches++;
    let row = from === 0 ? next[START]! : 0;
    for (let at = from; at < to; at++) {
      row = next[row + SYMBOL_OF[text.charCodeAt(at)]!]!;
      if (row < 0) this.report((row = ~row), found);
    }
    if (to === text.length && next[row + END]! < 0) this.report(~next[row + END]!, found);
    return this.foundAny;
  }

  private report(row: number, found: (values: number[]) => void): void {
    const { reported, searches } = this;
    this.foundAny = true;
    for (let state = row >> SYMBOL_BITS; state !== 0 && reported[state] !== searches; state = this.shorter[state]!) {
      reported[state] = searches;
      const values = this.values[state];
      if (values) found(values);
    }
  }
}
