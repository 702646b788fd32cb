import { z } from 'zod';

const GAP = '(.{0,80}?)';
const WORD_EDGE = '(?:(?<![a-z0-9])|(?![a-z0-9]))';
const MAX_GAPS = 2;

/** An escape, a character class, or one character. */
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?(?:<?[=!]|:)| ~ | \?|\{\d*,?\d*\}|./gsu;

/** Why a phrase might take more than constant time at one position, if it might. */
function faultOf(tokens: string[]): string | undefined {
  if (tokens.length === 0) return 'has an empty alternative';
  if (tokens.filter((token) => token === ' ~ ').length > MAX_GAPS) return `has more than ${MAX_GAPS} gaps`;
  for (const [index, token] of tokens.entries()) {
    if (token === '+' || /^\{\d*,\}$/.test(token)) return 'has a repeat with no upper bound';
    if (token.startsWith('{') && tokens[index - 1] === ')') return 'repeats a group';
    if (/^\\[1-9k]$/.test(token)) return 'has a back-reference';
  }
  return undefined;
}

const SUGAR: Record<string, string> = {
  ' ~ ': `${WORD_EDGE}${GAP}${WORD_EDGE}`,
  ' ': '[ \\t]{1,4}',
  ' ?': '[ \\t]{0,4}',
  '*': '[a-z]{0,12}',
  '(': '(?:',
};

/** The parts of a phrase between the `|` that stand outside any group. */
function alternatives(phrase: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const token of phrase.match(TOKEN)!) {
    depth += token.startsWith('(') ? 1 : token === ')' ? -1 : 0;
    if (token === '|' && depth === 0) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts;
}

/** `A & B` is `A ~ B` in either order. */
function orderings(alternative: string): string[] {
  const [first, second] = alternative.split(' & ');
  return second === undefined ? [alternative] : [`${first} ~ ${second}`, `${second} ~ ${first}`];
}

/**
 * A list of phrases as one expression, matched on whole words in any case. A phrase is a regular expression in which
 * `*` is the rest of a word and ` ~ ` a gap within a sentence. Every repeat is bounded, so a search takes linear
 * time. The gaps are the only groups that capture.
 */
export const phrasesSchema = z
  .array(z.string().min(1))
  .min(1)
  .transform((phrases, context) => {
    const sources = phrases
      .flatMap(alternatives)
      .flatMap(orderings)
      .map((phrase) => {
        const tokens = phrase.match(TOKEN) ?? [];
        const fault = faultOf(tokens);
        if (fault) context.addIssue(`"${phrase}" ${fault}`);
        return tokens.map((token) => SUGAR[token] ?? token).join('');
      });
    try {
      return new RegExp(`${WORD_EDGE}(?:${sources.join('|')})${WORD_EDGE}`, 'gi');
    } catch {
      context.addIssue(`a phrase near "${phrases[0]}" is not a valid expression`);
      return z.NEVER;
    }
  });

/** Writes out each `{name}` in a phrase as the alternatives of that term. */
export function withTerms(phrase: string, terms: Map<string, string>, context: z.RefinementCtx): string {
  return phrase.replace(/\{([a-z]+)\}/g, (reference, name: string) => {
    if (!terms.has(name)) context.addIssue(`${reference} is not a term`);
    return `(${terms.get(name)})`;
  });
}

/** Named vocabularies. Each may use those before it, so none can contain itself. */
export const termsSchema = z.record(z.string(), z.array(z.string().min(1)).min(1)).transform((lists, context) => {
  const terms = new Map<string, string>();
  for (const [name, list] of Object.entries(lists)) terms.set(name, withTerms(list.join('|'), terms, context));
  return terms;
});

/** Unlike `RegExp.test`, this keeps no state in a global expression. */
export function mentions(text: string, phrases: RegExp): boolean {
  return text.search(phrases) >= 0;
}
