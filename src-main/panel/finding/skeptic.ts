import { listed } from '../../system/words';
import { combined, type Notebook, type Observation } from '../notebook';
import { skepticKnowledge } from './knowledge';
import { isAttempt, isState, type Reading } from './reading';

type DoubtName = keyof ReturnType<typeof skepticKnowledge>['doubts'];

const MAX_WITNESSES = 3;
/** These weaken a claim that an attack took place. The others only limit what else can be known. */
const AGAINST_GUILT: DoubtName[] = ['state_only', 'attempt_only', 'chance_match', 'dual_use', 'recovered'];
/** With one of these open, the records seen may not be the whole truth, so nothing is explained away. */
const AGAINST_INNOCENCE: DoubtName[] = ['unseen_records', 'contradiction'];

/** What speaks for an attack apart from the rule. Mere closeness in time counts once, however much is close. */
function witnessesIn({ traits, company }: Reading): Observation[] {
  const tied = company.filter((act) => act.tied);
  const coincident = company.filter((act) => !act.tied).slice(0, 1);
  return [...traits, ...tied, ...coincident].slice(0, MAX_WITNESSES);
}

function doubtsIn(reading: Reading, witnesses: Observation[]): [DoubtName, Observation[]][] {
  const { material, subject, facts, falsePositives, traits, company } = reading;
  const where = (holds: boolean, observations = subject): Observation[] => (holds ? observations : []);
  const rules = facts('rule');
  const alone = traits.length + company.length === 0 && material.severity !== 'critical';
  const searched = facts('prevalence').filter(({ host_records }) => host_records >= skepticKnowledge().many_records);
  const ran = facts('corroboration').some(({ value }) => skepticKnowledge().execution_artifacts.includes(value));
  const found: Record<DoubtName, Observation[]> = {
    single_source: where(facts('corroboration').length === 0),
    state_only: where(material.records.every(isState) && !ran),
    attempt_only: where(material.records.every(isAttempt)),
    chance_match: where(alone && !rules.some(({ built_in }) => built_in), searched),
    dual_use: where(witnesses.length === 0, falsePositives),
    recovered: where(material.records.every(({ recovered }) => recovered)),
    parser_warning: facts('parser_warning'),
    log_cleared: facts('log_cleared'),
    missing_artifact: facts('missing_artifact'),
    contradiction: facts('contradiction'),
    unseen_records: facts('unseen_records'),
  };
  return (Object.entries(found) as [DoubtName, Observation[]][]).filter(([, observations]) => observations.length > 0);
}

/** Asks what the records prove. It leaves alone what a sound record plainly shows, and says what would settle the rest. */
export function argueSkeptic(reading: Reading, { claim }: Notebook): void {
  const { material, subject, explained, unexplained, traits } = reading;
  const { plainly_shown, independent_support, proof, doubts } = skepticKnowledge();
  const witnesses = witnessesIn(reading);
  const open = doubtsIn(reading, witnesses);
  const among = (names: DoubtName[]): typeof open => open.filter(([name]) => names.includes(name));

  const shown = combined([plainly_shown[material.severity], ...witnesses.map(() => independent_support)]);
  const proven = shown * (1 - combined(among(AGAINST_GUILT).map(([name]) => doubts[name].weight)));
  if (unexplained.length === 0 && traits.length === 0 && among(AGAINST_INNOCENCE).length === 0) {
    const sources = listed(explained.map(({ explanation }) => explanation.name));
    const weight = Math.min(...explained.map(({ explanation }) => explanation.weight));
    claim('benign', weight, `I saw every record, and the records themselves show ${sources}.`, [
      ...subject,
      ...explained,
    ]);
    return;
  }
  if (unexplained.length > 0 && proven >= proof) {
    const basis = witnesses.length > 0 ? 'and more than the rule speaks for an attack' : 'and I do not dispute it';
    claim('malicious', proven, `The record shows the act itself, ${basis}.`, [...subject, ...witnesses]);
  } else {
    claim('neutral', 0.5, 'The records prove that the rule matched, but neither an attack nor its absence.', subject, {
      settled_by: "The system owner's account of this activity, and the change records for that time",
    });
  }
  for (const [name, observations] of open) {
    const { weight, statement, settled_by } = doubts[name];
    claim('neutral', weight, statement, observations.slice(0, 1), { settled_by });
  }
}
