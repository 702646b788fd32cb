import type { Submission } from './analyst';
import type { Claim, Direction, EvidenceItem } from './artifacts';
import { rounded } from './converge';

/** Something seen in the material, before an analyst takes it as its own evidence. */
export type Observation = Omit<EvidenceItem, 'id'>;

/** A point that an analyst can make, before it knows which way the point will count. */
export interface Point {
  weight: number;
  statement: string;
  observations: Observation[];
}

export interface Notebook {
  /** Takes an observation as evidence, once for each `type=value`, and gives its id. */
  note: (observation: Observation) => string;
  /** Makes a claim, unless nothing supports it. */
  claim: (
    direction: Direction,
    confidence: number,
    statement: string,
    support: Observation[],
    extra?: Partial<Pick<Claim, 'techniques' | 'settled_by'>>,
  ) => void;
  submission: Submission;
}

/** Where one offline analyst writes its case. */
export function openNotebook(role: string): Notebook {
  const submission: Submission = { evidence: [], claims: [] };
  const ids = new Map<string, string>();
  const note: Notebook['note'] = ({ type, value, quote, record_ref, field, span }) => {
    const key = `${type}=${value}`;
    if (!ids.has(key)) {
      ids.set(key, `${role}-${ids.size + 1}`);
      submission.evidence.push({ id: ids.get(key)!, type, value, quote, record_ref, field, span });
    }
    return ids.get(key)!;
  };
  const claim: Notebook['claim'] = (direction, confidence, statement, support, extra) => {
    if (support.length === 0) return;
    const cites = [...new Set(support.map(note))];
    submission.claims.push({ direction, confidence: rounded(confidence), statement, cites, techniques: [], ...extra });
  };
  return { note, claim, submission };
}

/** The weight of several independent signs together: each closes its share of the remaining doubt. */
export function combined(weights: number[]): number {
  return rounded(1 - weights.reduce((doubt, weight) => doubt * (1 - weight), 1));
}
