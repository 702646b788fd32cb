import { literalPattern } from '../system/pattern';

/**
 * A Sigma string, as the pieces between its `*` wildcards: `a*b` is `['a', 'b']` and `*a*` is `['', 'a', '']`.
 * Inside a piece, two Unicode noncharacters stand for `?` and for any dash.
 */
export type Pattern = string[];

export const ANY_CHARACTER = '\ufdd0';
export const ANY_DASH = '\ufdd1';
export const DASHES = '-/\u2013\u2014\u2015';

/** From this many texts, one pass for all is quicker than a pass for each. Past that size, it is slow to compile. */
const SOUGHT_TOGETHER = { texts: 6, characters: 4000 };

const PLACEHOLDER = /[\ufdd0\ufdd1]/;

/** A backslash escapes a wildcard or a backslash, and is itself before anything else. */
export function parsePattern(text: string): Pattern {
  if (!/[*?]|\\\\/.test(text)) return [text];
  const pieces = [''];
  for (const [token] of text.matchAll(/\\[\\*?]|[^\\*?]+|./gs)) {
    if (token === '*') pieces.push('');
    else if (token === '?') pieces[pieces.length - 1] += ANY_CHARACTER;
    else pieces[pieces.length - 1] += token.length === 2 && token[0] === '\\' ? token[1]! : token;
  }
  return pieces;
}

export function isLiteral(piece: string): boolean {
  return !PLACEHOLDER.test(piece);
}

function pieceAt(text: string, piece: string, at: number): boolean {
  if (at < 0 || at + piece.length > text.length) return false;
  for (let index = 0; index < piece.length; index++) {
    const wanted = piece[index];
    const found = text[at + index]!;
    if (wanted !== found && wanted !== ANY_CHARACTER && !(wanted === ANY_DASH && DASHES.includes(found))) return false;
  }
  return true;
}

/** Gives a search for the first place, at or after `from`, where the piece stands. */
function finder(piece: string): (text: string, from: number) => number {
  if (isLiteral(piece)) return (text, from) => text.indexOf(piece, from);
  const anchor = piece.split(PLACEHOLDER).reduce((longest, run) => (run.length > longest.length ? run : longest));
  const lead = piece.indexOf(anchor);
  return (text, from) => {
    for (let at = from; at + piece.length <= text.length; at++) {
      at = text.indexOf(anchor, at + lead) - lead;
      if (at < from) break;
      if (pieceAt(text, piece, at)) return at;
    }
    return -1;
  };
}

/** The leftmost place for each piece is never worse than a later one, so nothing is tried twice. */
function wildcardMatcher(pattern: Pattern): (text: string) => boolean {
  const first = pattern[0]!;
  if (pattern.length === 1) return (text) => text.length === first.length && pieceAt(text, first, 0);
  const last = pattern.at(-1)!;
  const middle = pattern.slice(1, -1).map((piece) => ({ length: piece.length, find: finder(piece) }));
  return (text) => {
    const end = text.length - last.length;
    if (!pieceAt(text, first, 0) || !pieceAt(text, last, end)) return false;
    let from = first.length;
    for (const { length, find } of middle) {
      const at = find(text, from);
      if (at < 0) return false;
      from = at + length;
    }
    return from <= end;
  };
}

/** Whether text matches any of the patterns. The four common shapes go to the engine's own string search. */
export function patternsMatcher(patterns: Pattern[]): (text: string) => boolean {
  const whole = new Set<string>();
  const prefixes: string[] = [];
  const suffixes: string[] = [];
  const infixes: string[] = [];
  const others: ((text: string) => boolean)[] = [];
  for (const pattern of patterns) {
    const [first = '', second = '', third = ''] = pattern;
    const pieces = pattern.every(isLiteral) ? pattern.length : 0;
    if (pieces === 1) whole.add(first);
    else if (pieces === 2 && second === '') prefixes.push(first);
    else if (pieces === 2 && first === '') suffixes.push(second);
    else if (pieces === 3 && first === '' && third === '') infixes.push(second);
    else others.push(wildcardMatcher(pattern));
  }
  if (infixes.length >= SOUGHT_TOGETHER.texts && infixes.join('|').length <= SOUGHT_TOGETHER.characters) {
    const any = new RegExp(infixes.splice(0).map(literalPattern).join('|'));
    others.unshift((text) => any.test(text));
  }
  return (text) => {
    if (whole.size > 0 && whole.has(text)) return true;
    for (const suffix of suffixes) if (text.endsWith(suffix)) return true;
    for (const prefix of prefixes) if (text.startsWith(prefix)) return true;
    for (const infix of infixes) if (text.includes(infix)) return true;
    for (const matches of others) if (matches(text)) return true;
    return false;
  };
}
