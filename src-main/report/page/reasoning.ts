import type { Contradiction } from '../../agent/results';
import { TACTICS, techniqueOf } from '../../system/attack';
import { counted, listed } from '../../system/words';
import { techniquesSeen } from '../techniques';
import { distinct } from '../view/alike';
import { type ContradictionLine, contradictionLines } from '../view/folded-case';
import { statements } from './findings';
import { aside, bullets, capped, code, type Content, facts, folding, html, link, severity, table, when } from './html';
import { answerOf, MODEL_WRITTEN } from './model';
import { quotedRecords } from './records';
import type { CaseView } from './view';

const VERSIONS_AT_EACH_END = 15;
const MAX_CONTRADICTIONS = 100;

/** An early version names every host with a finding, before the panel has cleared any. */
const SUPERSEDED = aside('Superseded. Its wording is in report.json.');

export function hypothesesOf({ report }: CaseView): Content {
  const rivals = report.hypotheses.at(-1)?.rivals.map(({ title, confidence }) => `${title} (${confidence.toFixed(2)})`);
  if (!rivals) return null;
  const { hypotheses } = report;
  const between = Math.max(0, hypotheses.length - 2 * VERSIONS_AT_EACH_END);
  const told = hypotheses.filter((_, at) => at < VERSIONS_AT_EACH_END || at >= VERSIONS_AT_EACH_END + between);
  const rows = told.map(({ version, title, statement, confidence, reason, changes, contradiction_ids, written_by }) => [
    html`<span class="whole">v${version}</span>`,
    html`<b>${title}</b>
      ${written_by !== undefined && MODEL_WRITTEN}<br />${version === hypotheses.at(-1)!.version || written_by !== undefined ? statement : SUPERSEDED}`,
    confidence.toFixed(2),
    [reason, aside(changes.join(' ')), contradiction_ids.map((id) => [link(id), ' '])],
  ]);
  return [
    aside(
      'The working explanation, as it was revised. Its confidence is its share among the rival explanations, not a probability.',
    ),
    table(['Version', 'Hypothesis', 'Confidence', 'Why it changed'], rows),
    between > 0 && aside(`The ${counted(between, 'version')} between these are in report.json.`),
    rivals.length > 0 && aside(`Rivals at the end: ${rivals.join('; ')}.`),
  ];
}

function othersOf(first: Contradiction, others: readonly Contradiction[]): Content {
  const hosts = distinct([first, ...others].map(({ host }) => host));
  const rows = (some: Contradiction[]): Content =>
    table(
      ['Host', 'Time (UTC)', 'Contradiction'],
      some.map(({ id, host, datetime, summary }) => [
        html`<b id="${id}">${host}</b>`,
        when(datetime),
        [summary, aside(code(id))],
      ]),
    );
  return html`<div class="alike">
    <p>
      <b>${counted(others.length + 1, 'such contradiction')} on ${counted(hosts.length, 'host')}:</b> ${listed(hosts)}.
    </p>
    ${folding('The others', capped(others, MAX_CONTRADICTIONS, rows, 'report.json'))}
  </div>`;
}

function contradictionOf(view: CaseView, [contradiction, ...others]: ContradictionLine): Content {
  const { id, title, status, host, datetime, summary, sides, explanation } = contradiction;
  const isOpen = status === 'UNRESOLVED';
  const shown = sides.map(
    ({ claim, record_refs }, at) =>
      html`<div>
        <h5>${at === 0 ? 'On one side' : 'On the other'}</h5>
        <p>${claim}</p>
        ${quotedRecords(view, record_refs, record_refs.length, false)}
      </div>`,
  );
  return html`<article id="${id}">
    <header>
      <h4>${title}</h4>
      ${aside([html`<span class="badge ${isOpen ? 'uncertain' : 'benign'}">${status}</span> ${host} · `, when(datetime), ' · ', code(id)])}
    </header>
    <p>${summary}</p>
    ${others.length > 0 && othersOf(contradiction, others)}
    <div class="columns sides">${shown}</div>
    ${facts([
      ['Explained by', explanation?.statement],
      ['A model’s answer', answerOf(contradiction)],
      ['Context', statements(contradiction.context)],
      ['Could be innocent', isOpen && bullets(contradiction.innocent_explanations)],
      ['Would settle it', isOpen && contradiction.would_settle],
      ['Audit entries', code(contradiction.audit_ids.join(' '))],
    ])}
  </article>`;
}

export function contradictionsOf(view: CaseView): Content {
  const { contradictions } = view.report;
  if (contradictions.length === 0) return html`<p>The checks that could run found no records in conflict.</p>`;
  const shown = (some: ContradictionLine[]): Content => some.map((line) => contradictionOf(view, line));
  return capped(contradictionLines(contradictions), MAX_CONTRADICTIONS, shown, 'report.json');
}

export function attackMapOf({ report, review, reviewed, text, numbers }: CaseView): Content {
  const seen = techniquesSeen(reviewed, { report, review }).map((use) => ({ ...use, technique: techniqueOf(use.id) }));
  if (seen.length === 0) return null;
  const columns = TACTICS.map(({ id, name }) => ({
    name,
    uses: seen.filter(({ technique }) => technique?.tactics.includes(id)),
  }));
  const spokenFor = new Set(reviewed.folded.findings.flatMap(({ finding_ids }) => finding_ids.slice(1)));
  const cell = (use: (typeof seen)[number]): Content =>
    html`<p>
      ${use.technique?.name}<br /><span class="aside">${use.id}</span> ${text === null && severity(use.severity)}
      ${use.findings.map(({ id }) => id && !spokenFor.has(id) && [link(id, `[${numbers.get(id)}]`), ' '])}
    </p>`;
  const used = columns.filter(({ uses }) => uses.length > 0);
  return [
    aside(
      'Techniques that were not explained away, rejected or cut, with the numbers of any findings. MITRE ATT&CK® lists a technique under each tactic that it can serve.',
    ),
    html`<div class="tactics">
      ${used.map(({ name, uses }) => html`<div class="tactic"><b>${name}</b>${uses.map(cell)}</div>`)}
    </div>`,
  ];
}
