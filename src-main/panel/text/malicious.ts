import { orderedTactics, tacticName, techniqueOf } from '../../system/attack';
import { listed } from '../../system/words';
import { combined, type Notebook } from '../notebook';
import { GRADE_WEIGHTS } from './knowledge';
import { accountFor, allays, denials, inMood, namesOf, weightOf, type Reading } from './reading';

/** A suspicion that the writer only voices still counts for this share. */
const HEDGED_SHARE = 0.5;
const CHAIN_STAGES = 3;

/** The prosecution: charges each behaviour, links them into a chain, and drops only what a stated fact answers. */
export function argueMalicious(reading: Reading, { claim }: Notebook): void {
  const refuted = denials(reading);
  const stated = refuted.length > 0 ? [] : inMood(reading.explanations, 'asserted');
  const seen = inMood(reading.behaviours, 'asserted', 'hearsay', 'hedged', 'pretended');
  const firm = inMood(seen, 'asserted', 'hearsay');
  const charges = seen.filter((behaviour) =>
    firm.includes(behaviour) ? !accountFor(stated, behaviour) : !allays(stated, behaviour),
  );
  const force = (charge: (typeof charges)[number]): number =>
    weightOf(charge) * (firm.includes(charge) ? 1 : HEDGED_SHARE);

  if (combined(charges.map(force)) < GRADE_WEIGHTS.suspicious && refuted.length === 0) {
    const absent = inMood(reading.behaviours, 'negated');
    const grounds = [...namesOf(stated), ...namesOf(absent).map((name) => `the absence of ${name}`)];
    const finding = seen.length > 0 ? `I considered ${listed(namesOf(seen))}, but cannot make` : 'I cannot make';
    if (grounds.length > 0) {
      const weight = combined([...stated.map(({ cue }) => cue.weight), ...absent.map(() => 0.3)]);
      claim('benign', weight, `${finding} a case against ${listed(grounds)}.`, [...seen, ...stated, ...absent]);
    } else claim('neutral', 0.3, `${finding} a case from so little.`, seen);
    return;
  }

  const wording = charges.filter(({ cue }) => cue.each_word);
  claim(
    'malicious',
    combined(wording.map(force)),
    `The text reads like an attack, with ${listed(namesOf(wording))}.`,
    wording,
  );
  for (const charge of charges.filter(({ cue }) => !cue.each_word)) {
    const verb = !firm.includes(charge) ? 'raises the possibility of' : charge.raw ? 'shows' : 'reports';
    const { name, techniques } = charge.cue;
    claim('malicious', force(charge), `The text ${verb} ${name}.`, [charge], { techniques });
  }
  const links = charges.filter((charge) => firm.includes(charge) && charge.cue.techniques.length > 0);
  const stages = orderedTactics(links.map(({ cue }) => techniqueOf(cue.techniques[0]!)!.tactics[0]!));
  if (stages.length >= CHAIN_STAGES) {
    claim(
      'malicious',
      0.85,
      `These steps advance through ${listed(stages.map(tacticName))}, as an intrusion does.`,
      links,
    );
  }
  claim('malicious', 0.6, `The innocent reading is closed: the text rules out ${listed(namesOf(refuted))}.`, refuted);
  const defanged = reading.indicators.filter((indicator) => indicator.defanged);
  claim('malicious', 0.3, 'The writer defanged these indicators, and so treats them as hostile.', defanged);
}
