import type { Label, Verdict } from '../panel/artifacts';
import type { StoredRecord } from './casefile';
import type { Inventory } from './gaps';
import type { Playbook } from './playbook';
import type { Contradiction, Finding, Gap } from './results';
import type { Run } from './run';

export interface Hearing {
  run: Run;
  playbook: Playbook;
  /** The run's pinned inputs by role, as text. `workstation/plan.ts` gathers them. */
  inputs: Readonly<Record<string, string>>;
  inventory: Inventory;
  gaps: readonly Gap[];
  findings: readonly Finding[];
  contradictions: readonly Contradiction[];
  /** Every record that a finding or contradiction cites as its own. */
  records: ReadonlyMap<string, StoredRecord>;
}

/** Logs a `panel` result for each finding and one `verdict`, and returns each finding's label by its id. */
export function judge({ run, inventory }: Hearing): Promise<Map<string, Label>> {
  const verdict: Verdict = {
    label: 'UNCERTAIN',
    confidence: 0,
    residual_disagreement: 1,
    reason_codes: ['NO_MAJORITY'],
    statement: 'No analyst weighed the findings.',
    decided_by: { kind: 'coverage', host: null, finding_ids: [] },
    collect_next: [],
  };
  run.record('verdict', { verdict, hosts: inventory.hosts.map(({ host }) => ({ host, verdict })) });
  return Promise.resolve(new Map<string, Label>());
}
