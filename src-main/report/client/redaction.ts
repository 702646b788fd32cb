import { sortedBy } from '../../system/order';
import { literalPattern } from '../../system/pattern';
import { passwordSpans, type Span } from './passwords';

export const REDACTED = '[redacted]';

/** A shorter password is taken out of its commands only: elsewhere the same letters are part of other words. */
const MIN_SOUGHT_CHARACTERS = 5;
const MIN_CUT_CHARACTERS = 3;
const MAX_ENCODINGS = 3;
const ENCODED = /[A-Za-z0-9+/]{16,}={0,2}/g;

export interface Redactor {
  redact: (text: string) => string;
  /** How many places have been redacted so far. */
  count: () => number;
  /** The marked texts that have been met nowhere so far. */
  unmet: () => string[];
}

/** Finds a text in any letter case and spacing, as it stands in an address, and cut short before an ellipsis. */
function finderOf(secret: string): (text: string) => Span[] {
  const plain = secret.trim().replace(/\s+/g, ' ');
  const inAddress = encodeURIComponent(Buffer.from(plain).toString());
  const whole = new RegExp(`${literalPattern(plain).replaceAll(' ', '\\s+')}|${literalPattern(inAddress)}`, 'giu');
  function cutAt(text: string, end: number): Span[] {
    for (let length = Math.min(end, plain.length - 1); length >= MIN_CUT_CHARACTERS; length--) {
      if (plain.toLowerCase().startsWith(text.slice(end - length, end).toLowerCase())) return [[end - length, end]];
    }
    return [];
  }
  return (text) => [
    ...[...text.matchAll(whole)].map(({ index, 0: found }): Span => [index, index + found.length]),
    ...[...text.matchAll(/…|\.{3}/g)].flatMap(({ index }) => cutAt(text, index)),
  ];
}

/** What a run of Base64 or hexadecimal digits may stand for. Linux audit records part arguments with zeros. */
function decodings(run: string): string[] {
  const bytes = Buffer.from(run, /^[0-9a-f]+$/i.test(run) ? 'hex' : 'base64');
  return [bytes.toString().replaceAll('\0', ' '), bytes.toString('utf16le')];
}

/** The text, and all that is encoded in it. */
function layersOf(text: string, depth = 0): string[] {
  const runs = depth < MAX_ENCODINGS ? (text.match(ENCODED) ?? []) : [];
  return [text, ...runs.flatMap(decodings).flatMap((decoded) => layersOf(decoded, depth + 1))];
}

/** A password as it may stand outside its command, with and without the quotes and punctuation around it. */
function passwordsIn(source: string): string[] {
  return layersOf(source).flatMap((text) =>
    passwordSpans(text).flatMap((span) => {
      const argument = text.slice(...span);
      return /^\\?(["'])(.+?)\\?\1/.exec(argument)?.[2] ?? argument.replace(/^["']|["';),]{1,8}$/g, '');
    }),
  );
}

/**
 * Takes out `marked` texts and passwords. A password that a command in `sources` gives away is taken out wherever else
 * it stands, and so is an encoded run that holds any of these.
 */
export function redactorFor(sources: Iterable<string>, marked: readonly string[]): Redactor {
  const passwords = new Set([...new Set(sources)].flatMap(passwordsIn));
  const sought = [...passwords].filter((password) => password.trim().length >= MIN_SOUGHT_CHARACTERS);
  const finders = [...new Set([...marked, ...sought])].map((secret) => ({ secret, find: finderOf(secret) }));
  const met = new Set<string>();
  let count = 0;

  function plainSpans(text: string): Span[] {
    const known = finders.flatMap(({ secret, find }) => {
      const spans = find(text);
      if (spans.length > 0) met.add(secret);
      return spans;
    });
    return [...passwordSpans(text), ...known];
  }

  function encodedSpans(text: string): Span[] {
    return [...text.matchAll(ENCODED)].flatMap(({ index, 0: run }): Span[] => {
      const end = index + run.length;
      const isCut = text.startsWith('…', end) || text.startsWith('...', end);
      const layers = layersOf(run).slice(1);
      const holdsOne = layers.some((layer) => plainSpans(isCut ? `${layer}…` : layer).length > 0);
      return holdsOne ? [[index, end]] : [];
    });
  }

  function redact(text: string): string {
    let [result, done] = ['', 0];
    for (const [start, end] of sortedBy([...plainSpans(text), ...encodedSpans(text)], ([from]) => from)) {
      if (start > done || done === 0) {
        result += text.slice(done, start) + REDACTED;
        count++;
      }
      done = Math.max(done, end);
    }
    return result + text.slice(done);
  }
  return { redact, count: () => count, unmet: () => marked.filter((text) => !met.has(text)) };
}
