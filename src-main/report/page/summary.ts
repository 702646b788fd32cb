import { REASONS } from '../../panel/artifacts';
import { sortedBy } from '../../system/order';
import { counted } from '../../system/words';
import { isInJump } from '../hosts';
import { isInStory, standingOwnFindings } from '../standing';
import { reviewState } from '../wording';
import { decisionBadge } from './examiner';
import { panelBadge } from './findings';
import { aside, bullets, type Content, facts, html, link, severity, table, when } from './html';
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
  const { verdict, findings, contradictions, hypotheses, outcome, coverage } = view.report;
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
        [
          'Limits',
          coverage.gaps.length > 0 &&
            link('coverage', `${counted(coverage.gaps.length, 'gap')} in what could be seen.`),
        ],
        [
          'Cut short',
          outcome.stopped === 'iteration_cap' && `${counted(outcome.pivots_not_run, 'pivot')} not followed.`,
        ],
        ['Live mode', modelUse(view.report)],
        ['Review', isEvidence && reviewState(view.report, view.review)],
      ])}
    </div>
    ${verdict.collect_next.length > 0 && [html`<h3>What to collect next</h3>`, bullets(verdict.collect_next)]}`;
}

/** Findings in time order. One that an examiner rejected stays in it, marked, so that the two views stand together. */
export function storyOf(view: CaseView): Content {
  const { report, review } = view;
  const told = report.findings.filter((finding) => isInStory(finding, review));
  const steps = [
    ...told.map((finding) => ({ ...finding, badge: panelBadge(finding) })),
    ...standingOwnFindings(review).map((finding) => ({
      ...finding,
      badge: html`<span class="badge decision">by examiner</span>`,
    })),
  ];
  if (steps.length === 0) return html`<p>No finding of medium severity or above stands.</p>`;
  // With one host, the first column already says where and when.
  const untimed = (summary: string): string =>
    report.hosts.length > 1 ? summary : summary.replace(/ Recorded on \S{1,255} at [\d-]{10} [\d:]{8} UTC\./, '');
  const findingRows = steps.map((step) => ({
    time: step.first_seen,
    cells: [
      [
        when(step.first_seen),
        'host' in step &&
          isInJump(report, step.host, step.first_seen) &&
          aside(html`<b>The clock passed this time twice.</b>`),
      ],
      html`<b>${findingLink(view, step.id, step.title)}</b
        >${decisionBadge(view, step.id)}<br />${untimed(step.summary)}`,
      severity(step.severity),
      step.badge,
    ],
  }));
  const movementRows = report.movements
    .filter(({ followed_by }) => followed_by !== null)
    .map(({ first_seen, from_host, to_host, statement }) => ({
      time: first_seen,
      cells: [when(first_seen), html`<b>From ${from_host} to ${to_host}</b><br />${statement}`, null, null],
    }));
  const rows = sortedBy<{ time: string | null; cells: Content[] }>(
    [...movementRows, ...findingRows],
    ({ time }) => time ?? 'undated',
  ).map(({ cells }) => cells);
  return [
    aside(
      'Findings of medium severity or above that were not explained away, by the clock of the host that recorded them.',
    ),
    table(['First seen (UTC)', 'What the records show', 'Severity', 'Judged'], rows),
  ];
}
