import { REASONS } from '../../panel/artifacts';
import { counted } from '../../system/words';
import { reviewState } from '../wording';
import { decisionBadge } from './examiner';
import { bullets, type Content, facts, html, link } from './html';
import { MODEL_WRITTEN, modelUse } from './model';
import type { CaseView } from './view';

const MAX_DECIDING = 8;

function findingLink({ numbers }: CaseView, id: string, title: string): Content {
  return link(id, `${title} [${numbers.get(id)}]`);
}

function tally({ report }: CaseView): string {
  const count = (wanted: string): number =>
    report.findings.filter(({ panel }) => panel?.convergence.label === wanted).length;
  const [malicious, explained] = [count('MALICIOUS'), count('BENIGN')];
  const undecided = report.findings.length - malicious - explained;
  return `${malicious} judged malicious, ${undecided} undecided, ${explained} explained away.`;
}

export function verdictOf(view: CaseView): Content {
  const { verdict, findings, contradictions, hypotheses, outcome } = view.report;
  const { gaps } = view.reviewed.folded;
  const ids = verdict.decided_by.finding_ids;
  const deciding = ids.slice(0, MAX_DECIDING).flatMap((id) => findings.find((finding) => finding.id === id) ?? []);
  const open = contradictions.filter(({ status }) => status === 'UNRESOLVED').length;
  const isEvidence = view.text === null;
  return html`<div class="verdict ${verdict.label.toLowerCase()}">
    <p class="word">${verdict.label}</p>
    <p class="statement">${verdict.statement}</p>
    ${facts([
      ['Reasons', verdict.reason_codes.map((reason) => REASONS[reason]).join(' ')],
      [
        'Confidence',
        verdict.label !== 'UNCERTAIN' &&
          verdict.decided_by.kind !== 'examiner' &&
          `${verdict.confidence.toFixed(2)} of 1. This measures agreement among three automated analysts; it is not a probability.`,
      ],
      ['Hypothesis', verdict.label === 'MALICIOUS' && hypotheses.at(-1)?.statement],
      [
        verdict.label === 'UNCERTAIN' ? 'Left unexplained' : 'Decided by',
        bullets([
          ...deciding.map(({ id, title, model_written }) => [
            findingLink(view, id, title),
            model_written && [' ', MODEL_WRITTEN],
            decisionBadge(view, id),
          ]),
          ...(ids.length > deciding.length ? [`and ${ids.length - deciding.length} more`] : []),
        ]),
      ],
      ['Findings', findings.length > 0 && tally(view)],
      ['Contradictions', open > 0 && link('contradictions', `${open} unresolved.`)],
      ['Limits', gaps.length > 0 && link('coverage', `${counted(gaps.length, 'gap')} in what could be seen.`)],
      ['Cut short', outcome.stopped === 'iteration_cap' && `${counted(outcome.pivots_not_run, 'pivot')} not followed.`],
      ['Live mode', modelUse(view.report)],
      ['Review', isEvidence && reviewState(view.report, view.review)],
    ])}
  </div>`;
}
