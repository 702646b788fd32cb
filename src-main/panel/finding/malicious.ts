import { orderedTactics, tacticName } from '../../system/attack';
import { listed } from '../../system/words';
import { combined, type Notebook, type Point } from '../notebook';
import { maliciousKnowledge } from './knowledge';
import type { Reading } from './reading';

const MAX_STAGES = 3;

/** The findings nearby that each bring a stage of an attack which this one does not. */
function chainOf({ material, company }: Reading): Point {
  const reached = new Set(material.tactics.slice(0, 1));
  const links = company
    .filter(({ tactics: [stage] }) => stage && !reached.has(stage) && reached.add(stage))
    .slice(0, MAX_STAGES);
  const stages = orderedTactics(links.flatMap(({ tactics }) => tactics.slice(0, 1))).map(tacticName);
  return {
    weight: combined(links.map(() => maliciousKnowledge().weights.chain_stage)),
    statement: `Other findings close in time carry the attack through ${listed(stages)}.`,
    observations: links,
  };
}

function pointsIn(reading: Reading): Point[] {
  const { facts, traits } = reading;
  const { weights, rare_share_of_days } = maliciousKnowledge();
  return [
    ...traits.map((one) => ({
      weight: one.trait.weight,
      statement: `The record shows ${one.trait.name}.`,
      observations: [one],
    })),
    {
      weight: weights.rarity,
      statement: 'It is rare on this host: it does not belong to the daily routine.',
      observations: facts('prevalence').filter(
        ({ span_days, host_days }) => span_days > 0 && span_days <= host_days * rare_share_of_days,
      ),
    },
    {
      weight: weights.second_rule,
      statement: 'Another rule flags the same records.',
      observations: facts('rule').slice(1, 2),
    },
    {
      weight: weights.corroboration,
      statement: 'An independent artifact records the same file.',
      observations: facts('corroboration').slice(0, 1),
    },
    chainOf(reading),
  ].filter(({ observations }) => observations.length > 0);
}

/** The prosecution: starts from the rule's severity, adds what aggravates, and drops the charge only for provenance. */
export function argueMalicious(reading: Reading, { claim }: Notebook): void {
  const { material, subject, explained, unexplained, traits } = reading;
  const { severity, charge_at } = maliciousKnowledge();

  if (unexplained.length === 0 && traits.length === 0) {
    const sources = listed(explained.map(({ explanation }) => explanation.name));
    const weight = Math.min(...explained.map(({ explanation }) => explanation.weight));
    claim('benign', weight, `I find no mark of an intruder in the records, and each fits ${sources}.`, [
      ...subject,
      ...explained,
    ]);
    return;
  }

  const base = severity[material.severity];
  const points = pointsIn(reading);
  const charged = combined([base, ...points.map(({ weight }) => weight)]) >= charge_at;
  const direction = charged ? 'malicious' : 'neutral';
  const statement = `The records match a rule of ${material.severity} severity${charged ? '' : ', with too little beside it to call it an attack'}.`;
  claim(direction, charged ? base : 0.5, statement, subject, { techniques: material.techniques });
  for (const point of points) claim(direction, point.weight, point.statement, point.observations);
}
