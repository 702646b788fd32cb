import { listed } from '../../system/words';
import { combined, type Notebook } from '../notebook';
import { GRADE_WEIGHTS, type Behaviour, type Doubt, type Explanation } from './knowledge';
import {
  accountFor,
  allays,
  denials,
  inMood,
  named,
  namesOf,
  supportOf,
  weightOf,
  type Mention,
  type Reading,
} from './reading';

/** What an attack must weigh, by what stands against it. */
const PROOF_OF_GUILT = { unopposed: 0.6, explained: 0.78, wellExplained: 0.92, overruled: 0.98 };
/** What innocence must weigh, by what there is to explain. */
const PROOF_OF_INNOCENCE = { nothing: 0.5, something: 0.55, graveAct: 0.75, graveActUnchecked: 0.85 };
/** Explanations of this weight are a case to answer. */
const CASE_TO_ANSWER = 0.35;
/** Ordinary work may look like an attack in a way or two. More needs checking and, if grave, a test of security. */
const MAX_ACTS_OF_WORK = 2;

const SETTLE = {
  behaviour: 'The original log records or alert, with command lines, accounts and times',
  innocence: 'A change record, or confirmation by the system owner through a separate channel',
  conflict: 'The written scope and times of the sanctioned work, to compare with each action seen',
};

const undermining = (reading: Reading, target: Doubt['undermines']): Mention<Doubt>[] =>
  reading.doubts.filter(({ cue }) => cue.undermines === target);

/** The behaviours that the text states as fact, less attempts that it says came to nothing. */
function established(reading: Reading): Mention<Behaviour>[] {
  const failed = undermining(reading, 'success').length > 0;
  return inMood(reading.behaviours, 'asserted', 'hearsay').filter(({ cue }) => !(failed && cue.attempt));
}

const isGrave = (act: Mention<Behaviour>): boolean => weightOf(act) >= GRADE_WEIGHTS.strong;
const anyChecked = (explanations: Mention<Explanation>[]): boolean => explanations.some(({ cue }) => cue.verified);

const goesOnAfter = ({ lastProse }: Reading, mentions: Mention<unknown>[]): boolean =>
  mentions.every(({ sentence }) => sentence < lastProse);

/** The acts that the explanations leave standing. A grave one needs them well supported, the more so if unchecked. */
function unexcusedAmong(acts: Mention<Behaviour>[], stated: Mention<Explanation>[]): Mention<Behaviour>[] {
  const needed = anyChecked(stated) ? PROOF_OF_INNOCENCE.graveAct : PROOF_OF_INNOCENCE.graveActUnchecked;
  const isTest = stated.some(({ cue }) => cue.reach === 'conclusive');
  const reasons = anyChecked(stated) ? stated : named(stated);
  const excusesGrave = supportOf(reasons) >= needed && (isTest || acts.filter(isGrave).length <= MAX_ACTS_OF_WORK);
  const telling = acts.filter((act) => act.cue.grade !== 'weak');
  if (telling.length > MAX_ACTS_OF_WORK && !isTest && !anyChecked(stated)) return acts;
  return acts.filter((act) => !accountFor(stated, act) || (isGrave(act) && !excusesGrave));
}

function proofOfGuilt(reading: Reading, stated: Mention<Explanation>[], telling: Mention<Behaviour>[]): number {
  const causes = stated.filter(({ cue }) => cue.covers !== 'attempts');
  const reachesAtLeast = (weight: number): boolean => causes.some(({ cue }) => GRADE_WEIGHTS[cue.reach] >= weight);
  // Prose about a scenario or a general threat proves nothing, however much of it there is.
  if (undermining(reading, 'account').length > 0)
    return telling.some(({ raw }) => raw) ? PROOF_OF_GUILT.overruled : Infinity;
  if (denials(reading).length > 0) return PROOF_OF_GUILT.unopposed;
  if (telling.length <= MAX_ACTS_OF_WORK && telling.every(({ cue }) => cue.administrative)) return Infinity;
  // A text that ends by explaining is probably a closed alert, even where the explanation falls short.
  const closing = supportOf(named(causes).filter(({ sentence }) => telling.every((act) => act.sentence <= sentence)));
  if (reachesAtLeast(GRADE_WEIGHTS.hostile) || closing >= PROOF_OF_INNOCENCE.something) return PROOF_OF_GUILT.overruled;
  const goesOn = goesOnAfter(reading, reading.behaviours);
  if (closing >= CASE_TO_ANSWER) return goesOn ? PROOF_OF_GUILT.overruled : PROOF_OF_GUILT.wellExplained;
  const isWellExplained = reachesAtLeast(GRADE_WEIGHTS.strong) || supportOf(stated) >= PROOF_OF_INNOCENCE.graveAct;
  if (isWellExplained && undermining(reading, 'innocence').length === 0) return PROOF_OF_GUILT.wellExplained;
  // One phrase of prose is easily misread, so the least thing that points the other way counts against it.
  const isLonePhrase = telling.length === 1 && !telling[0]!.raw;
  if (isLonePhrase && closing > 0) return PROOF_OF_GUILT.wellExplained;
  // Prose that follows a lone sign and alarms no further may explain it in words that the analysts do not know.
  const isJudged = inMood(telling, 'asserted').some(({ cue }) => cue.conclusion);
  if (telling.length === 1 && goesOn && !isJudged) {
    return isLonePhrase ? PROOF_OF_GUILT.wellExplained : PROOF_OF_GUILT.explained;
  }
  const isOpposed = named(stated).length + inMood(reading.behaviours, 'negated').length > 0;
  const hasCaseToAnswer = supportOf(stated) >= CASE_TO_ANSWER || (isLonePhrase && isOpposed);
  return hasCaseToAnswer ? PROOF_OF_GUILT.explained : PROOF_OF_GUILT.unopposed;
}

/** Accepts only what is stated as fact, holds guilt and innocence to one standard, and names what is unproven. */
export function argueSkeptic(reading: Reading, { claim, note }: Notebook): void {
  const refuted = denials(reading);
  const acts = established(reading);
  const stated = inMood(reading.explanations, 'asserted');
  const shaky = undermining(reading, 'account');
  const impeached = refuted.length + shaky.length + undermining(reading, 'innocence').length > 0;
  const unexcused = impeached ? acts : unexcusedAmong(acts, stated);
  const suspicions = inMood(reading.behaviours, 'hedged', 'pretended');

  // Everyday signs never add up to proof. They count for less, beside something that is not everyday.
  const telling = unexcused.filter((act) => act.cue.grade !== 'weak');
  const guilt = combined([
    ...unexcused.map((act) => weightOf(act) * (telling.includes(act) ? 1 : 0.75)),
    ...refuted.map(({ cue }) => cue.weight * 0.7),
  ]);
  const guilty = telling.length > 0 && guilt >= proofOfGuilt(reading, stated, telling);

  const absent = inMood(reading.behaviours, 'negated');
  const innocence = combined([supportOf(stated), ...absent.slice(0, 3).map((act) => weightOf(act) / 2)]);
  const loose = [...telling, ...suspicions.filter((suspicion) => !allays(stated, suspicion))];
  // Unless somebody checked, each alarming sign takes its weight from the case for innocence.
  const alarm = anyChecked(stated) ? 0 : combined(acts.map((act) => weightOf(act) / 4));
  const needed = acts.length > 0 ? PROOF_OF_INNOCENCE.something : PROOF_OF_INNOCENCE.nothing;
  // Reassuring words and things ruled out only add to an explanation, and what follows the last one may be news.
  const lastWord = Math.max(...named(stated).map(({ sentence }) => sentence));
  const news = acts.filter(({ cue, sentence }) => cue.grade === 'weak' && sentence > lastWord);
  const isExplained = named(stated).length > 0 && loose.length === 0 && news.length < MAX_ACTS_OF_WORK;
  // Prose that follows an unchecked explanation and reassures no further may undo it.
  const isLeftOpen = !anyChecked(stated) && goesOnAfter(reading, [...stated, ...absent]);
  const innocent = isExplained && !isLeftOpen && !impeached && innocence * (1 - alarm) >= needed;

  if (guilty) {
    unexcused.forEach(note);
    for (const act of telling) {
      const basis = act.raw ? 'The quoted command or log line plainly shows' : 'The text states as fact';
      claim('malicious', weightOf(act) * (act.raw ? 1 : 0.9), `${basis} ${act.cue.name}.`, [act]);
    }
    claim('malicious', 0.5, `The text denies ${listed(namesOf(refuted))}.`, refuted);
    const told = telling.some((act) => act.raw) ? [] : telling;
    claim('neutral', 0.2, 'This is an account of events; no record is quoted.', told, { settled_by: SETTLE.behaviour });
  } else if (innocent) {
    const grounds = [...namesOf(stated), ...namesOf(absent).map((name) => `the absence of ${name}`)];
    claim('benign', innocence, `I accept ${listed(grounds)}: nothing stated is left over.`, [
      ...stated,
      ...absent,
      ...acts,
    ]);
    return;
  } else if (stated.length > 0 && unexcused.length > 0) {
    const statement = `It is not shown that ${listed(namesOf(stated))} covers ${listed(namesOf(unexcused))}.`;
    claim('neutral', 0.6, statement, [...stated, ...unexcused], { settled_by: SETTLE.conflict });
  } else {
    const statement = `An attack is not proven by ${listed(namesOf(unexcused))} alone.`;
    claim('neutral', 0.6, statement, unexcused, { settled_by: SETTLE.behaviour });
    const thin = [...stated, ...absent];
    claim('neutral', 0.5, 'What speaks for innocence is too little to rely on.', thin, {
      settled_by: SETTLE.innocence,
    });
  }

  // Beside proven facts, doubts about the rest are noted and carry little.
  const share = guilty ? 0.25 : 1;
  const guesses = [...suspicions, ...inMood(reading.behaviours, 'hypothetical')];
  claim('neutral', 0.5 * share, `The writer only suspects or supposes ${listed(namesOf(guesses))}.`, guesses, {
    settled_by: SETTLE.behaviour,
  });
  const unverified = inMood(reading.explanations, 'hearsay', 'hedged', 'pretended');
  claim('neutral', 0.6 * share, `Nobody is said to have verified ${listed(namesOf(unverified))}.`, unverified, {
    settled_by: SETTLE.innocence,
  });
  for (const doubt of reading.doubts) {
    const { weight, name, settled_by } = doubt.cue;
    claim('neutral', weight * share, `The text leaves room for doubt: ${name}.`, [doubt], { settled_by });
  }
}
