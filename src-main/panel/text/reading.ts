import { findIndicators } from '../../system/indicators';
import { groupBy, sortedBy } from '../../system/order';
import { spansIn } from '../../system/spans';
import { combined, type Observation } from '../notebook';
import { behaviours, doubts, explanations, GRADE_WEIGHTS, grammar } from './knowledge';
import type { Behaviour, Doubt, Explanation } from './knowledge';
import { inSentences, moodAt, sentenceNumbers, type Mood } from './mood';

/** The place where a text speaks most firmly of one thing that the analysts know. */
export interface Mention<Cue> extends Observation {
  cue: Cue;
  mood: Mood;
  /** Shown by a command line or log line, as against told in prose. */
  raw: boolean;
  /** The number of its sentence. A behaviour is taken where it is first told, and an explanation where it is last. */
  sentence: number;
}

export interface Reading {
  behaviours: Mention<Behaviour>[];
  explanations: Mention<Explanation>[];
  doubts: Mention<Doubt>[];
  indicators: (Observation & { defanged: boolean })[];
  /** The number of the last sentence that is prose. */
  lastProse: number;
}

const FIRMEST_FIRST: Mood[] = ['asserted', 'hearsay', 'hedged', 'pretended', 'negated', 'hypothetical'];
const STEM_LENGTH = 5;
const MAX_WORDS = 6;
/** What lesser explanations must weigh together to account for a behaviour that none of them reaches alone. */
const JOINT_REACH: Partial<Record<Behaviour['grade'], number>> = { suspicious: 0.6, strong: 0.85 };
const WEIGHTY = 0.6;
const MAX_INDICATORS = 200;
/** Five plain words in a row. */
const PROSE = /(?: [a-z']{1,20},?){5}/i;

export const weightOf = ({ cue }: Mention<Behaviour>): number => GRADE_WEIGHTS[cue.grade];
export const namesOf = (mentions: Mention<{ name: string }>[]): string[] => mentions.map(({ cue }) => cue.name);

export function inMood<M extends { mood: Mood }>(mentions: M[], ...moods: Mood[]): M[] {
  return mentions.filter(({ mood }) => moods.includes(mood));
}

export function supportOf(explanations: Mention<Explanation>[]): number {
  return combined(explanations.map(({ cue }) => cue.weight));
}

/** The explanations that name a cause, as against reassuring words. */
export const named = (explanations: Mention<Explanation>[]): Mention<Explanation>[] =>
  explanations.filter(({ cue }) => !cue.each_word);

/** The explanations that speak of a behaviour. What is told after the last of them is covered only by a sanction. */
function bearingOn(explanations: Mention<Explanation>[], behaviour: Mention<Behaviour>): Mention<Explanation>[] {
  const fitting = explanations.filter(({ cue }) => cue.covers !== 'attempts' || behaviour.cue.attempt);
  const isAnswered = named(fitting).some(({ cue, sentence }) => cue.covers === 'all' || sentence >= behaviour.sentence);
  return isAnswered || behaviour.cue.grade === 'weak' ? fitting : [];
}

export function accountFor(offered: Mention<Explanation>[], behaviour: Mention<Behaviour>): boolean {
  const explanations = bearingOn(offered, behaviour);
  if (explanations.some(({ cue }) => GRADE_WEIGHTS[cue.reach] >= weightOf(behaviour))) return true;
  return supportOf(explanations) >= (JOINT_REACH[behaviour.cue.grade] ?? Infinity);
}

/** A mere suspicion is laid to rest by less than a fact needs: explanations of any reach, if they are weighty. */
export function allays(explanations: Mention<Explanation>[], suspicion: Mention<Behaviour>): boolean {
  return supportOf(bearingOn(explanations, suspicion)) >= WEIGHTY || accountFor(explanations, suspicion);
}

function distinctWords<Cue>(found: Mention<Cue>[]): Mention<Cue>[] {
  const stems = groupBy(inMood(found, 'asserted'), ({ value }) => value);
  return [...stems.values()].map(([first]) => first).slice(0, MAX_WORDS);
}

/** What the words say, with no judgement. Each analyst reads the text for itself, and weighs it in its own way. */
export function read(text: string): Reading {
  const sentences = inSentences(text);
  const spanOf = spansIn(text);
  const sentenceAt = sentenceNumbers(sentences);
  const lastReversal = [...sentences.matchAll(grammar().reversals)].at(-1)?.index ?? -1;

  function occurrences<Cue extends Behaviour | Explanation | Doubt>(type: string, cue: Cue): Mention<Cue>[] {
    const found = [cue.raw, cue.prose].flatMap((phrases) =>
      [...(phrases ? sentences.matchAll(phrases) : [])].map((match) => {
        const raw = phrases === cue.raw;
        const [from, to] = [match.index, match.index + match[0].length];
        const stated = moodAt(sentences, from, to, raw ? '' : match.slice(1).join(' '), type === 'behaviour');
        const mood = type === 'explanation' && stated === 'asserted' && from < lastReversal ? 'pretended' : stated;
        const word = match[0].toLowerCase();
        const id = cue.each_word ? `word ${word.slice(0, STEM_LENGTH)}` : cue.id;
        const value = mood === 'negated' ? `no ${id}` : id;
        const place = { quote: text.slice(from, to), record_ref: null, field: 'text', span: spanOf(from, to) };
        return {
          type,
          value,
          ...place,
          cue: cue.each_word ? { ...cue, name: `${cue.name} "${word}"` } : cue,
          mood,
          raw,
          sentence: sentenceAt[from]!,
        };
      }),
    );
    return sortedBy(found, ({ mood }) => FIRMEST_FIRST.indexOf(mood));
  }

  const seen: Mention<Behaviour>[] = [];
  for (const behaviour of behaviours()) {
    const causes = inMood(seen, 'asserted', 'hearsay').filter(({ cue }) => behaviour.after?.includes(cue.id));
    const earliest = behaviour.after ? Math.min(...causes.map(({ span }) => span.start)) : -1;
    const found = occurrences('behaviour', behaviour).filter(({ span }) => span.start > earliest);
    if (behaviour.each_word) seen.push(...distinctWords(found));
    else if (found.length >= behaviour.at_least) seen.push(found[0]!);
  }

  // An explanation that is both given and denied is kept both ways.
  const offered = explanations().flatMap((explanation) => {
    const found = occurrences('explanation', explanation);
    if (explanation.each_word) return distinctWords(found);
    const firmest = found.find(({ mood }) => mood !== 'negated');
    const given = firmest && sortedBy(inMood(found, firmest.mood), ({ span }) => span.start).at(-1);
    return [given, inMood(found, 'negated')[0]].flatMap((one) => one ?? []);
  });
  const reassurances = named(inMood(offered, 'asserted')).filter(({ cue }) => cue.reach !== 'weak');
  const lastReassurance = reassurances.length > 0 ? Math.max(...reassurances.map(({ span }) => span.end)) : Infinity;

  const indicators = new Map(
    findIndicators(text)
      .reverse()
      .map((found) => [`${found.type}=${found.value}`, found]),
  );
  return {
    behaviours: sortedBy(seen, ({ span }) => span.start),
    explanations: offered,
    doubts: doubts().flatMap((doubt) => {
      const found = occurrences('doubt', doubt).filter(({ mood }) => mood !== 'negated');
      return found.find(({ span }) => !doubt.last_word || span.start > lastReassurance) ?? [];
    }),
    indicators: sortedBy(indicators.values(), ({ span }) => span.start)
      .slice(0, MAX_INDICATORS)
      .map((indicator) => ({ ...indicator, record_ref: null, field: 'text' })),
    lastProse: sentences
      .split('\n')
      .map((sentence) => PROSE.test(sentence))
      .lastIndexOf(true),
  };
}

/** The safeguards that the text says were absent: "there is no change ticket", "this was not the red team". */
export function denials(reading: Reading): Mention<Explanation>[] {
  return inMood(reading.explanations, 'negated').filter(({ cue }) => cue.telling_if_denied);
}
