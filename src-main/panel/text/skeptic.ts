import { combined, listed, type Notebook } from '../notebook';
import { GRADE_WEIGHTS, type Behaviour, type Doubt, type Explanation } from './knowledge';
import { allays, denials, inMood, namesOf, reaches, weightOf, type Mention, type Reading } from './reading';

/** What either side must establish. */
const PROOF = 0.6;
const GRAVE_EXCUSE = 0.75;
/** What an attack must weigh to stand although part of it was checked and found innocent, or the account is shaky. */
const OVERWHELMING = 0.97;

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

/** A grave act is excused only by an explanation that reaches it, well supported and in part checked by somebody. */
function isExcused(behaviour: Mention<Behaviour>, explanations: Mention<Explanation>[]): boolean {
  if (!explanations.some((explanation) => reaches(explanation, behaviour))) return false;
  if (weightOf(behaviour) < GRADE_WEIGHTS.strong) return true;
  const support = combined(explanations.map(({ cue }) => cue.weight));
  return support >= GRAVE_EXCUSE && explanations.some(({ cue }) => cue.verified);
}

/** Accepts only what is stated as fact, holds guilt and innocence to one standard, and names what is unproven. */
export function argueSkeptic(reading: Reading, { claim }: Notebook): void {
  const refuted = denials(reading);
  const acts = established(reading);
  const stated = inMood(reading.explanations, 'asserted');
  const shaky = undermining(reading, 'account');
  const impeached = refuted.length + shaky.length + undermining(reading, 'innocence').length > 0;
  const unexcused = acts.filter((act) => impeached || !isExcused(act, stated));
  const suspicions = inMood(reading.behaviours, 'hedged', 'pretended');

  const guilt = combined([...unexcused.map(weightOf), ...refuted.map(({ cue }) => cue.weight / 2)]);
  const contested = shaky.length > 0 || (refuted.length === 0 && stated.some(({ cue }) => cue.verified));
  // Everyday signs do not add up to proof, however many there are.
  const grave = unexcused.filter((act) => act.cue.grade !== 'weak');
  const guilty = guilt >= (contested ? OVERWHELMING : PROOF) && combined(grave.map(weightOf)) + refuted.length >= PROOF;

  const absent = inMood(reading.behaviours, 'negated');
  const innocence = combined([...stated.map(({ cue }) => cue.weight), ...absent.slice(0, 3).map(() => 0.3)]);
  const loose = [...grave, ...suspicions.filter((suspicion) => !allays(stated, suspicion))];
  const innocent = innocence >= PROOF && !impeached && loose.length === 0;

  if (guilty && grave.length > 0) {
    for (const act of grave) {
      const basis = act.raw ? 'The quoted command or log line plainly shows' : 'The text states as fact';
      claim('malicious', weightOf(act) * (act.raw ? 1 : 0.9), `${basis} ${act.cue.name}.`, [act]);
    }
    claim('malicious', 0.5, `The text denies ${listed(namesOf(refuted))}.`, refuted);
    const told = grave.some((act) => act.raw) ? [] : grave;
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
