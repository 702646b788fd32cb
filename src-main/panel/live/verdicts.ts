import { levelRank, reaches } from '../../system/levels';
import { sortedBy } from '../../system/order';
import { counted } from '../../system/words';
import type { Label, PanelResult, Verdict } from '../artifacts';
import { rounded } from '../converge';
import type { PanelSettings } from '../settings';
import type { JudgedFinding } from '../verdicts';

/** A finding in live mode. `offline` is absent if the model wrote it, and `live` if its analysts did not hear it. */
export interface Opinions extends Pick<JudgedFinding, 'id' | 'severity'> {
  offline: Label | undefined;
  live: PanelResult | undefined;
}

/**
 * A model reads what the attacker wrote, and an exact quote does not prove the claim made of it. So it has one power
 * over a host's verdict: to put a clearance in doubt. It can neither clear a host nor condemn one.
 */
export function doubtHost(verdict: Verdict, findings: Opinions[], { host: rules }: PanelSettings): Verdict {
  const labelOf = ({ live }: Opinions): Label | undefined => live?.convergence.label;
  const doubts = sortedBy(
    findings.filter(
      (finding) =>
        reaches(finding.severity, rules.significant_severity) &&
        (finding.offline === undefined ? labelOf(finding) !== 'BENIGN' : labelOf(finding) === 'MALICIOUS'),
    ),
    ({ severity }) => -levelRank(severity),
    ({ id }) => id,
  );
  const [first] = doubts;
  if (!first || verdict.label === 'MALICIOUS') return verdict;
  const count = counted(doubts.length, 'finding');
  // By id, so that no word of the model's enters a verdict.
  const doubt = `A language model suspects ${count} (${first.id}${doubts.length > 1 ? ' first' : ''}), which an examiner should review.`;
  if (verdict.label === 'UNCERTAIN') {
    return {
      ...verdict,
      reason_codes: [...verdict.reason_codes, 'MODEL_DOUBT'],
      statement: `${verdict.statement} ${doubt}`,
    };
  }
  const residual = first.live?.convergence.residual_disagreement ?? 0;
  return {
    ...verdict,
    label: 'UNCERTAIN',
    confidence: rounded(1 - residual),
    residual_disagreement: residual,
    reason_codes: ['MODEL_DOUBT'],
    statement: `${doubt} Without the model: ${verdict.statement}`,
    decided_by: { kind: 'finding', host: verdict.decided_by.host, finding_ids: doubts.map(({ id }) => id) },
  };
}

/** On a text the model's analysts decide, unless the offline ones reach the opposite. Any difference is stated. */
export function checkText(live: Verdict, offline: Label): Verdict {
  const isOpposed = live.label !== offline && live.label !== 'UNCERTAIN' && offline !== 'UNCERTAIN';
  if (isOpposed) {
    return {
      ...live,
      label: 'UNCERTAIN',
      confidence: rounded(1 - live.residual_disagreement),
      reason_codes: ['PANELS_OPPOSED'],
      statement: `The text is in dispute: a language model's analysts judged it ${live.label}, and the offline analysts ${offline}.`,
    };
  }
  const other = live.label === offline ? 'the offline analysts agree' : `the offline analysts judged it ${offline}`;
  return { ...live, statement: `${live.statement} A language model's analysts sat on the panel; ${other}.` };
}
