import { sortedBy } from '../../system/order';
import { figure } from '../../system/words';
import { decisionOn, type Note, type Signed } from '../review';
import {
  aside,
  capped,
  code,
  type Content,
  facts,
  headed,
  html,
  lines,
  link,
  period,
  severity,
  table,
  when,
} from './html';
import { quotedRecords } from './records';
import type { CaseView } from './view';

const MAX_MARKED_RECORDS = 500;
const MAX_LINKS = 50;

const signature = ({ examiner, time }: Signed): Content => html`<span class="aside">${examiner}, ${when(time)}</span>`;
const noted = (note: Note): Content => html`<span class="note">${note.note}</span> ${signature(note)}`;

export function conclusionOf({ review: { conclusion } }: CaseView): Content {
  if (!conclusion) return null;
  return html`<div class="examiner conclusion">
    <p class="note">${conclusion.text}</p>
    ${signature(conclusion)}
    ${conclusion.is_outdated && html`<p><b>This was written on run ${conclusion.run}. What follows is from a later run.</b></p>`}
  </div>`;
}

export function decisionBadge({ review }: CaseView, id: string): Content {
  const decision = decisionOn(review, id);
  return decision !== 'undecided' && html` <span class="badge decision">examiner ${decision}</span>`;
}

/** Every decision and note on a finding, earlier ones too. */
export function examinersView({ review }: CaseView, id: string): Content {
  const reviewed = review.findings.find(({ finding_id }) => finding_id === id);
  if (!reviewed) return null;
  const acts = [
    ...reviewed.decisions.map((act) => ({
      time: act.time,
      line: html`<b>Examiner ${act.decision === 'undecided' ? 'withdrew the decision' : act.decision}.</b>
        ${noted({ ...act, note: act.note ?? '' })}`,
    })),
    ...reviewed.notes.map((note) => ({ time: note.time, line: html`<b>Examiner's note.</b> ${noted(note)}` })),
  ];
  return html`<div class="examiner">
    ${lines([...sortedBy(acts, ({ time }) => time).map(({ line }) => line), reviewed.caveat && html`<b>After a later run.</b> ${reviewed.caveat}`])}
  </div>`;
}

export function examinersWork(view: CaseView): Content {
  const { own_findings, records } = view.review;
  const findings = own_findings.map(
    (finding) =>
      html`<article id="${finding.id}">
        <header>
          <h4>${view.numbers.get(finding.id)}. ${finding.title}</h4>
          ${aside([severity(finding.severity), decisionBadge(view, finding.id), ` ${finding.hosts.join(', ')} · `, period(finding.first_seen, finding.last_seen), ' · ', code(finding.id)])}
        </header>
        <p class="note">${finding.summary}</p>
        ${examinersView(view, finding.id)}
        ${facts([
          ['Made by', signature(finding)],
          ['ATT&CK', finding.techniques.join(', ')],
          ['Audit entries', code([...finding.audit_ids, finding.audit_id].join(' '))],
        ])}
        ${quotedRecords(view, finding.record_refs, finding.record_refs.length, true)}
      </article>`,
  );
  const rows = sortedBy(records, ({ datetime }) => datetime ?? 'undated').map((record) => [
    when(record.datetime),
    [record.message, aside([`${record.host} · `, code(record.record_ref)])],
    lines([record.tags.length > 0 && html`<b>${record.tags.join(', ')}</b>`, ...record.notes.map(noted)]),
  ]);
  const marked = (some: Content[][]): Content => table(['Time (UTC)', 'Record', 'Tags and notes'], some);
  return [
    headed('Findings made by an examiner', findings),
    headed('Marked records', capped(rows, MAX_MARKED_RECORDS, marked, 'review.json')),
  ];
}

export function exceptionsOf({ report, numbers }: CaseView): Content {
  return table(
    ['Exception', 'Author and reason', 'Explains'],
    report.exceptions.map(({ id, kind, scope, author, reason, finding_ids, matches, warning }) => [
      [html`<b>${kind === 'collection' ? 'The responder’s collection' : 'Known good'}:</b> ${scope}`, aside(code(id))],
      [html`<span class="note">${reason}</span>`, aside(author)],
      lines([
        finding_ids.slice(0, MAX_LINKS).map((finding) => [link(finding, `[${numbers.get(finding)}]`), ' ']),
        finding_ids.length > MAX_LINKS && aside(`${figure(finding_ids.length - MAX_LINKS)} more are in report.json.`),
        matches > 0 && aside(`Matches: ${figure(matches)}`),
        warning && html`<b>${warning}</b>`,
      ]),
    ]),
  );
}

/** A later run may no longer raise a finding. What examiners said of it is kept. */
export function reviewsLeftBehind(view: CaseView): Content {
  const gone = view.review.findings.filter(({ finding_id }) => !view.numbers.has(finding_id));
  return headed(
    'Notes on findings that are no longer raised',
    gone.map(({ finding_id, was }) => [
      html`<p><b>${was?.title}</b> ${was?.host} ${code(finding_id)}</p>`,
      examinersView(view, finding_id),
    ]),
  );
}
