import { type Level, reaches } from '../../system/levels';
import { groupBy } from '../../system/order';
import { factField, type Fact, type FindingMaterial, type MaterialRecord } from '../material';
import type { Observation } from '../notebook';
import { mentions } from '../phrases';
import { signs, type Condition, type Explanation, type Trait } from './knowledge';

const MAX_QUOTE = 300;
const MAX_SUBJECTS = 3;

type FactOf<K> = Fact & { kind: K } & Observation;
export type Explained = Observation & { explanation: Explanation };

/** What the material says, with no judgement. Each analyst reads it for itself, and weighs it in its own way. */
export interface Reading {
  material: FindingMaterial;
  /** The leading rule, and the fields that say what the first record is about. */
  subject: Observation[];
  facts: <K extends Fact['kind']>(kind: K) => FactOf<K>[];
  /** The false positives that the leading rule's author really names. */
  falsePositives: Observation[];
  /** One for each innocent explanation that fits a record. */
  explained: Explained[];
  /** The records that no explanation fits. */
  unexplained: MaterialRecord[];
  /** One for each sign of an intruder's hand in the records. */
  traits: (Observation & { trait: Trait })[];
  /** Telling, unexplained acts close in time. One is `tied` if it shares a session or a process with this finding. */
  company: (FactOf<'nearby_finding'> & { tied: boolean })[];
}

const lengthOf = (text: string): number => [...text].length;

function quoting(
  type: string,
  value: string,
  record: MaterialRecord,
  field: string,
  from = 0,
  to = Infinity,
): Observation {
  const text = record.fields[field]!;
  const points = [...text.slice(from, to)].slice(0, MAX_QUOTE);
  const start = lengthOf(text.slice(0, from));
  const span = { start, end: start + points.length };
  return { type, value, quote: points.join(''), record_ref: record.record_ref, field, span };
}

/** Where a record meets a condition, as an observation of this type and value. */
export function meeting(
  record: MaterialRecord,
  { fields, match }: Condition,
  type: string,
  value: string,
): Observation | undefined {
  for (const field of fields) {
    const found = match.exec(record.fields[field] ?? '');
    match.lastIndex = 0;
    if (found?.[0]) return quoting(type, value, record, field, found.index, found.index + found[0].length);
  }
  return undefined;
}

export function isState(record: MaterialRecord): boolean {
  return signs().state_artifacts.includes(record.artifact);
}

export function isAttempt(record: MaterialRecord): boolean {
  const { artifacts, marks } = signs().attempts;
  return artifacts.includes(record.artifact) && marks.some((mark) => meeting(record, mark, 'attempt', 'attempt'));
}

function isInPeriod({ datetime }: MaterialRecord, during: Explanation['during'], periods: FactOf<'period'>[]): boolean {
  if (during === undefined) return true;
  const openEnded = during === 'until_setup';
  const candidates = periods.filter((period) => period.during === (openEnded ? 'setup' : during));
  return datetime !== null && candidates.some(({ from, to }) => (openEnded || datetime >= from) && datetime <= to);
}

function explain(record: MaterialRecord, severity: Level, periods: FactOf<'period'>[]): Explained | undefined {
  for (const explanation of signs().explanations) {
    const { id, reach, artifact = record.artifact, during, all, unless } = explanation;
    if (!reaches(reach, severity) || artifact !== record.artifact) continue;
    const meets = (condition: Condition): Observation | undefined => meeting(record, condition, 'explanation', id);
    if (isInPeriod(record, during, periods) && all.every(meets) && !unless.some(meets)) {
      return { ...meets(all[0]!)!, explanation };
    }
  }
  return undefined;
}

/** Lesser findings with no mark of their own must not vouch for each other: an administrator's morning has several. */
function isTelling(record: MaterialRecord, severity: Level): boolean {
  return reaches(severity, 'high') || signs().traits.some((trait) => meeting(record, trait, 'trait', trait.id));
}

function tiesOf({ fields }: MaterialRecord): string[] {
  const { tie_fields, shared_by_all } = signs();
  return tie_fields
    .flatMap((field) => fields[field]?.toLowerCase() ?? [])
    .filter((tie) => !mentions(tie, shared_by_all) && tie !== '');
}

function subjectsOf(record: MaterialRecord): Observation[] {
  const fields = signs().subject_fields.filter((field) => /[^\s-]/.test(record.fields[field] ?? ''));
  return fields.slice(0, MAX_SUBJECTS).map((field) => {
    const observation = quoting(field.toLowerCase().replace(/\W/g, '_'), '', record, field);
    return { ...observation, value: observation.quote.toLowerCase() };
  });
}

export function read(material: FindingMaterial): Reading {
  const observed = material.facts.map((fact, index) => ({
    ...fact,
    type: fact.kind,
    quote: fact.text,
    record_ref: null,
    field: factField(fact, index),
    span: { start: 0, end: lengthOf(fact.text) },
  }));
  const facts = <K extends Fact['kind']>(kind: K): FactOf<K>[] =>
    observed.filter((fact) => fact.kind === kind) as FactOf<K>[];
  const periods = facts('period');
  const { records, severity } = material;
  const explanations = records.map((record) => explain(record, severity, periods));
  const unexplained = records.filter((_, index) => !explanations[index]);
  const byExplanation = groupBy(
    explanations.flatMap((one) => one ?? []),
    ({ value }) => value,
  );

  const traits = signs().traits.flatMap((trait) => {
    // An explanation is expected to bring its lesser traits with it, such as an installer's temporary folder.
    const suspects = trait.overrides ? records : unexplained;
    const record = suspects.find((candidate) => meeting(candidate, trait, 'trait', trait.id));
    return record ? [{ ...meeting(record, trait, 'trait', trait.id)!, trait }] : [];
  });
  const ties = new Set(records.flatMap(tiesOf));
  return {
    material,
    subject: [
      ...facts('rule').slice(0, 1),
      ...(unexplained[0] ? [unexplained[0]] : records.slice(0, 1)).flatMap(subjectsOf),
    ],
    facts,
    falsePositives: facts('false_positive').filter(({ text }) => !mentions(text, signs().empty_false_positives)),
    explained: [...byExplanation.values()].map(([first]) => first),
    unexplained,
    traits,
    company: facts('nearby_finding')
      .filter(
        ({ sample, severity }) =>
          !isState(sample) && !isAttempt(sample) && isTelling(sample, severity) && !explain(sample, severity, periods),
      )
      .map((fact) => ({ ...fact, tied: tiesOf(fact.sample).some((tie) => ties.has(tie)) })),
  };
}
