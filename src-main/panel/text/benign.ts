import { listed } from '../../system/words';
import { combined, type Notebook } from '../notebook';
import { accountFor, denials, inMood, namesOf, supportOf, weightOf, type Reading } from './reading';

/** An explanation that is only somebody's word, or only a guess, is still worth this share to the defence. */
const UNCONFIRMED_SHARE = 0.6;
/** What is left unexplained must weigh this much before the defence concedes. */
const CONCESSION = 0.6;

/** The defence: takes up every explanation on offer, tries it on each behaviour, and concedes what none can reach. */
export function argueBenign(reading: Reading, { claim }: Notebook): void {
  const refuted = denials(reading);
  const offered = inMood(reading.explanations, 'asserted', 'hearsay', 'hedged');
  // Once the text denies that the activity was sanctioned, only an explanation that somebody checked survives.
  const standing = refuted.length > 0 ? inMood(offered, 'asserted').filter(({ cue }) => cue.verified) : offered;
  const alleged = inMood(reading.behaviours, 'asserted', 'hearsay');
  const unexplained = alleged.filter((behaviour) => !accountFor(standing, behaviour));
  const against = combined([...unexplained.map(weightOf), ...refuted.map(({ cue }) => cue.weight / 2)]);

  if (against >= CONCESSION && unexplained.length > 0) {
    const reason = standing.length > 0 ? `${listed(namesOf(standing))} would not account for` : 'nothing accounts for';
    claim('malicious', against, `I looked for an innocent reading, but ${reason} ${listed(namesOf(unexplained))}.`, [
      ...unexplained,
      ...standing,
    ]);
    claim('malicious', 0.5, `The text itself rules out ${listed(namesOf(refuted))}.`, refuted);
    return;
  }

  const wording = standing.filter(({ cue }) => cue.each_word);
  claim('benign', supportOf(wording), `The text reads like ordinary work, with ${listed(namesOf(wording))}.`, wording);
  for (const explanation of standing.filter(({ cue }) => !cue.each_word)) {
    const covered = alleged.filter((behaviour) => accountFor([explanation], behaviour));
    const confirmed = explanation.mood === 'asserted';
    const effect = covered.length > 0 ? `, which would account for ${listed(namesOf(covered))}` : '';
    claim(
      'benign',
      explanation.cue.weight * (confirmed ? 1 : UNCONFIRMED_SHARE),
      `The text ${confirmed ? 'records' : 'suggests'} ${explanation.cue.name}${effect}.`,
      [explanation, ...covered],
    );
  }
  const absent = inMood(reading.behaviours, 'negated');
  claim('benign', 0.5, `The text rules out ${listed(namesOf(absent))}.`, absent);
  claim(
    'neutral',
    against,
    `I have no explanation for ${listed(namesOf(unexplained))}, which proves little.`,
    unexplained,
  );
}
