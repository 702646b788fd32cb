import type { CitedStatement } from '../../agent/results';
import type { ReportFinding } from '../report';
import { isExplained, isSignificant } from '../standing';
import { entitiesByType } from '../wording';
import { findingRows, othersOf } from './alike-findings';
import { decisionBadge, examinersView } from './examiner';
import { aside, bullets, code, type Content, facts, headed, html, label, lines, period, severity } from './html';
import { MODEL_WRITTEN, quotesOf, secondOpinion } from './model';
import { ABOUT_THE_PANEL, panelOf } from './panel';
import { quotedRecords } from './records';
import type { CaseView } from './view';

const MAX_IN_FULL = 150;
const MAX_IN_BRIEF = 300;

export const statements = (cited: readonly CitedStatement[]): Content =>
  cited.length === 1 ? cited[0]!.statement : bullets(cited.map(({ statement }) => statement));

export function panelBadge({ panel, model_written }: ReportFinding): Content {
  return model_written ? MODEL_WRITTEN : panel && label(panel.convergence.label);
}

function particulars(finding: ReportFinding): Content {
  const [rule] = finding.rules;
  const written = finding.model_written;
  const named = entitiesByType(finding.entities).map(([type, values]) => [type, lines(values.map(code))] as const);
  const rules = finding.rules.map(
    ({ title, level, author }) => `${title} (${level}), by ${author ?? 'an unnamed author'}`,
  );
  return facts([
    [
      'Written by',
      written &&
        `The language model ${written.model}. Its quotes are in the records; its reading of them is unchecked.`,
    ],
    ['It quoted', written && quotesOf(written.quotes)],
    ['Why it matters', rule?.description],
    ...named,
    [
      'Corroboration',
      statements(finding.corroboration) ||
        `None from another kind of artifact. It rests on ${finding.artifacts.join(', ')}.`,
    ],
    ['Context', statements(finding.context)],
    ['ATT&CK', lines(finding.attack.map(({ id, name }) => `${id} ${name ?? ''}`))],
    [rules.length > 1 ? 'Rules' : 'Rule', !written && lines(rules)],
    ['Could be innocent', rule?.false_positives.join('; ')],
    ['Audit entries', code([...finding.audit_ids, finding.audit_id].join(' '))],
  ]);
}

function findingOf(view: CaseView, finding: ReportFinding, others: Content): Content {
  const { id, title, summary, host, first_seen, last_seen, panel } = finding;
  const isDetailed = view.leading.has(id);
  return html`<article id="${id}">
    <header>
      <h4>${view.numbers.get(id)}. ${title}</h4>
      ${aside([severity(finding.severity), ' ', panelBadge(finding), decisionBadge(view, id), ` ${host} · `, period(first_seen, last_seen), ' · ', code(id)])}
    </header>
    <p>${summary}</p>
    ${examinersView(view, id)} ${others} ${particulars(finding)}
    ${quotedRecords(view, finding.record_refs, finding.count, isDetailed)}
    ${panel && [html`<h5>The automated analysts</h5>`, panelOf(panel)]} ${secondOpinion(finding.second_panel)}
  </article>`;
}

export function findingsOf(view: CaseView): Content {
  const { findings } = view.report;
  if (findings.length === 0) return html`<p>No rule or check raised a finding.</p>`;
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const lineOf = new Map(view.reviewed.folded.findings.map((line) => [line.finding_ids[0]!, line]));
  const leads = [...lineOf.keys()].map((id) => byId.get(id)!);
  const inFull = new Set(leads.slice(0, MAX_IN_FULL));
  const open = leads.filter((finding) => !isExplained(finding));
  const allOf = ({ id }: ReportFinding): ReportFinding[] => lineOf.get(id)!.finding_ids.map((one) => byId.get(one)!);
  function shown(some: ReportFinding[]): Content {
    const inBrief = some.filter((lead) => !inFull.has(lead)).flatMap(allOf);
    return [
      some
        .filter((lead) => inFull.has(lead))
        .map((lead) => findingOf(view, lead, othersOf(view, lineOf.get(lead.id)!, allOf(lead).slice(1)))),
      inBrief.length > 0 && [
        aside(`The page gives its first ${MAX_IN_FULL} findings in full. These are in full in report.json.`),
        findingRows(view, inBrief, { most: MAX_IN_BRIEF, withSummaries: true }),
      ],
    ];
  }
  const excepted = (kind: string): Content =>
    shown(leads.filter((finding) => isExplained(finding) && finding.exception?.kind === kind));
  return [
    aside([
      'Severity is the rule’s; the label beside it is the panel’s. Records are quoted without their bookkeeping fields. ',
      code('probative trace'),
      ' leads from a finding’s id to its whole records and their bytes.',
    ]),
    aside(ABOUT_THE_PANEL),
    headed('Medium severity and above', shown(open.filter(isSignificant))),
    headed('Lesser findings', shown(open.filter((finding) => !isSignificant(finding)))),
    headed('Explained away by the panel', shown(leads.filter((finding) => isExplained(finding) && !finding.exception))),
    headed('Known good, by an examiner’s exception', excepted('known_good')),
    headed('The responder’s own collection', excepted('collection')),
  ];
}
