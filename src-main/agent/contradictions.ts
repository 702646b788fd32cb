import { CONTRADICTION_KINDS, findContradictions } from '../tools/correlation/find-contradictions';
import { addLead } from './absorb';
import type { Casefile } from './casefile';
import { type Move, movesFromContradiction, valuesOfContradiction } from './pivots';
import type { Playbook } from './playbook';
import { raisedLead } from './raise';
import type { Contradiction } from './results';
import type { Run } from './run';
import { valuesOf } from './template';

export interface Correlation {
  raised: Contradiction[];
  moves: Move[];
}

/**
 * Looks for the contradictions that are due after a step, or for all that are left if `step` is undefined. The store
 * does not change, so each kind is checked once: after the step that the playbook names for it, else after the first.
 * No playbook can leave a kind out.
 */
export function correlator(run: Run, file: Casefile, playbook: Playbook): (step?: string) => Promise<Correlation> {
  const unchecked = new Set<string>(CONTRADICTION_KINDS);
  const patternOf = (kind: string): Playbook['contradictions'][number] | undefined =>
    playbook.contradictions.find((pattern) => pattern.kind === kind);

  return async (step) => {
    const kinds = [...unchecked].filter((kind) => step === undefined || (patternOf(kind)?.after ?? step) === step);
    for (const kind of kinds) unchecked.delete(kind);
    const correlation: Correlation = { raised: [], moves: [] };
    for (const row of kinds.length > 0 ? await run.all(findContradictions, { kinds }) : []) {
      const { audit_id, ...found } = row;
      const contradiction = { ...found, audit_ids: [audit_id], explanation: null, context: [] };
      file.contradictions.set(row.id, contradiction);
      const raise = patternOf(row.kind)?.raise;
      const values = valuesOf(valuesOfContradiction(contradiction));
      const key = addLead(
        file,
        playbook,
        raise && raisedLead(raise, { origin: row.kind, host: row.host, rows: [row], values }),
      );
      if (key !== undefined) file.restated.set(row.id, key);
      correlation.raised.push(contradiction);
      correlation.moves.push(...movesFromContradiction(playbook, contradiction, key));
    }
    return correlation;
  };
}

/** A contradiction as it is logged: citing every call that its records and pivots came from. */
export function withProof(contradiction: Contradiction, file: Casefile): Contradiction {
  const { audit_ids, record_refs, context, explanation } = contradiction;
  const cited = [
    ...record_refs.flatMap((ref) => file.records.get(ref) ?? []),
    ...context,
    ...(explanation ? [explanation] : []),
  ];
  return { ...contradiction, audit_ids: [...new Set([...audit_ids, ...cited.map((one) => one.audit_id)])] };
}
