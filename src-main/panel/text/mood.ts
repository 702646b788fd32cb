import { mentions } from '../phrases';
import { grammar } from './knowledge';

/** How the writer stands to what a phrase says. `pretended` is a disguise, or a belief since given up. */
export type Mood = 'asserted' | 'hearsay' | 'hedged' | 'pretended' | 'hypothetical' | 'negated';

/** How far from a phrase a word may stand and still govern it, in characters. */
const REACH = 160;
const NEGATION_REACH_WORDS = 7;

/** A copy with the same indexes in which a line is a sentence: wrapped lines are joined and sentences are split. */
export function inSentences(text: string): string {
  return text
    .replace(/[’‘]/g, "'")
    .replace(/\u00a0/g, ' ')
    .replace(/(?<=[a-z,] [a-z]{1,20},?)\r?\n(?=[a-z]{1,20}[ ,.](?![-/]))/g, (wrap) => ' '.repeat(wrap.length))
    .replace(/\r?\n(?<=.{60} [a-z]{1,20},?\r?\n)(?![-*\s]|\w{1,20}[:=]|[\w ]{0,12}\d[-:/.]\d)/g, (wrap) =>
      ' '.repeat(wrap.length),
    )
    .replace(/(?<=[.!?]["')]?)(?<!\b(?:e\.g|i\.e|vs|approx|no|mr|ms|dr)\.| \.)[ \t]/gi, '\n')
    .replaceAll('\r', '\n');
}

/** For each index of a text from `inSentences`, the number of its sentence. */
export function sentenceNumbers(sentences: string): Uint32Array {
  let number = 0;
  return new Uint32Array(sentences.length).map((_, index) => (sentences[index] === '\n' ? number++ : number));
}

function afterLast(text: string, phrases: RegExp): string | undefined {
  const last = [...text.matchAll(phrases)].at(-1);
  return last && text.slice(last.index + last[0].length);
}

function beforeFirst(text: string, phrases: RegExp): string {
  const index = text.search(phrases);
  return index < 0 ? text : text.slice(0, index);
}

function isNegatedBy(before: string, after: string): boolean {
  const { negations, false_negations, negation_ends } = grammar();
  const between = afterLast(before.replace(false_negations, ' '), negations);
  if (between === undefined || mentions(between, negation_ends)) return false;
  // A negation carries over commas only along a list: "no malware, persistence or beaconing".
  const items = between.split(',');
  const isList = /\bn?or\b/i.test(between + after) && items.slice(1).every((item) => wordsIn(item) <= 4);
  return items.length > 1 ? isList : wordsIn(between.split(/\bn?or\b/i).at(-1)!) <= NEGATION_REACH_WORDS;
}

function wordsIn(text: string): number {
  return text.split(/\s+/).filter(Boolean).length;
}

/** The mood of the phrase at `from`–`to` of a text from `inSentences`. `gaps` are the words that the phrase skipped. */
export function moodAt(sentences: string, from: number, to: number, gaps: string, isBehaviour: boolean): Mood {
  const rules = grammar();
  const sentenceBefore = sentences
    .slice(Math.max(0, from - REACH), from)
    .split('\n')
    .at(-1)!;
  const sentenceAfter = sentences.slice(to, to + REACH).split('\n')[0]!;
  const before = afterLast(sentenceBefore, rules.clause_breaks) ?? sentenceBefore;
  const after = beforeFirst(sentenceAfter, rules.clause_breaks);
  const lead = `${before} ${gaps}`;

  if (isNegatedBy(before, after) || isNegatedBy(gaps, '') || mentions(after, rules.negations_after)) return 'negated';
  const isQuestion = sentenceAfter.trimEnd().endsWith('?');
  if (isQuestion || mentions(lead, rules.hypotheticals) || (isBehaviour && mentions(after, rules.topics))) {
    return 'hypothetical';
  }
  const isAlleged = mentions(lead, rules.allegations) || mentions(after, rules.allegations_after);
  if (mentions(lead, rules.retractions) || (!isBehaviour && mentions(lead, rules.pretences))) return 'pretended';
  if (mentions(lead, rules.hedges) || (isBehaviour && isAlleged)) return 'hedged';
  return mentions(lead, rules.hearsay) ? 'hearsay' : 'asserted';
}

/** Log lines and commands have few function words of any language, and count as English. */
export function isEnglish(text: string): boolean {
  const { english_words, foreign_words } = grammar();
  const words = text.toLowerCase().match(/(?<![^\s("'])\p{L}{1,30}(?=[\s,;:!?)'"]|\.(?:\s|$)|$)/gu) ?? [];
  const english = words.filter((word) => english_words.has(word)).length;
  const foreign = words.filter((word) => foreign_words.has(word)).length;
  const accented = words.filter((word) => /[^a-z]/.test(word)).length;
  // Scripts written without spaces have no words to count, so their letters are counted.
  const otherScript = text.match(/(?!\p{Script=Latin})\p{L}/gu)?.length ?? 0;
  const signs = foreign + accented / 2 + otherScript / 8;
  return signs < 2 || signs <= english;
}
