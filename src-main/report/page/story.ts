/** The reviewed story: the first page, each incident's drawing and steps, and what the review changed. */
import { reaches } from '../../system/levels';
import { counted, listed, someOf } from '../../system/words';
import { isInJump } from '../hosts';
import { captionOf, drawingOf } from '../view/drawing';
import { firstPage, longLists, type Point } from '../view/first-page';
import { stepNumbers } from '../view/leading';
import type { StepLine, ToldIncident, ToldStep } from '../view/types';
import { decodedText, differingText, hostsInBrief, LABEL_WORDS, LEFT_OUT_WORDS, whoseWord, whyText } from '../wording';
import { drawn } from './drawing';
import { decisionBadge } from './examiner';
import {
  aside,
  bullets,
  capped,
  code,
  type Content,
  facts,
  folding,
  headed,
  html,
  lines,
  link,
  period,
  severity,
  table,
  when,
} from './html';
import type { CaseView } from './view';

const MAX_INDICATORS = 200;
const MAX_APART = 500;
/** Of an incident's lines; and again of the steps that are folded into them. */
const MAX_STEPS = 1000;
const ALL_STEPS = 'the export of steps';

const pointsOf = (points: readonly Point[]): Content =>
  points.length === 1 ? points[0]!.text : bullets(points.map(({ text }) => text));

export function firstPageOf(view: CaseView): Content {
  const { label, statement } = view.reviewed;
  return html`<div class="verdict ${label.toLowerCase()}">
      <p class="word">${LABEL_WORDS[label]}</p>
      <p class="statement">${statement}</p>
      ${aside(whoseWord(view.reviewed, view.review))}
    </div>
    ${facts(
      firstPage(view.reviewed, view).map(({ heading, points }) => [heading, pointsOf(points)]),
      'topics',
    )}`;
}

function stepCell(view: CaseView, step: ToldStep, numbers: ReadonlyMap<string, number>): Content {
  const findings = step.finding_ids.map((id) => [
    ' ',
    link(id, `Finding ${view.numbers.get(id)}`),
    decisionBadge(view, id),
    '.',
  ]);
  return [
    step.summary,
    step.decoded && html`<p>${decodedText(step)}</p>`,
    aside([whyText(step, numbers), findings]),
    isInJump(view.report, step.host, step.datetime) && aside(html`<b>The clock passed this time twice.</b>`),
  ];
}

function stepRow(view: CaseView, step: ToldStep, numbers: ReadonlyMap<string, number>, more?: Content): Content[] {
  return [
    html`<b class="whole" id="step-${numbers.get(step.id)}">${numbers.get(step.id)}</b>`,
    lines([when(step.datetime), step.until && ['to ', when(step.until)], html`<b>${step.host}</b>`]),
    [stepCell(view, step, numbers), more],
  ];
}

function incidentOf(view: CaseView, incident: ToldIncident, numbers: ReadonlyMap<string, number>): Content {
  const steps = new Map(incident.steps.map((step) => [step.id, step]));
  const tableOf = (rows: Content[][]): Content =>
    table(['Step', 'When (UTC) and where', 'What the records show, and why it belongs'], rows);
  const folds = incident.folded.steps.filter(({ also }) => also !== null).length;
  const row = ({ step_ids, also }: StepLine): Content[] => {
    const [first, ...others] = step_ids.map((id) => steps.get(id)!);
    const unfolded = (some: ToldStep[]): Content => tableOf(some.map((step) => stepRow(view, step, numbers)));
    const more = also && [
      html`<p class="alike"><b>${also}</b> The last was at ${when(others.at(-1)!.datetime)}.</p>`,
      folding('The others', capped(others, Math.ceil(MAX_STEPS / folds), unfolded, ALL_STEPS)),
    ];
    return stepRow(view, first!, numbers, more);
  };
  return [
    view.reviewed.incidents.length > 1 && html`<h3>${incident.statement}</h3>`,
    html`<figure>
      ${drawn(drawingOf(incident, numbers))}
      <figcaption class="aside">${captionOf(incident)}</figcaption>
    </figure>`,
    incident.folded.groups.map(
      ({ name, hosts }) =>
        html`<p><b>${name}, ${counted(hosts.length, 'host')} treated alike:</b> ${listed(hosts)}.</p>`,
    ),
    capped(incident.folded.steps, MAX_STEPS, (some) => tableOf(some.map(row)), ALL_STEPS),
  ];
}

export function storyOf(view: CaseView): Content {
  const numbers = stepNumbers(view.reviewed);
  return view.reviewed.incidents.map((incident) => incidentOf(view, incident, numbers));
}

export function fullListsOf({ reviewed }: CaseView): Content {
  return longLists(reviewed).map(({ heading, points }) => headed(heading, pointsOf(points)));
}

export function apartOf(view: CaseView): Content {
  const rows = view.reviewed.folded.apart
    .filter((line) => reaches(line.severity, 'medium'))
    .map(({ first_seen, hosts, title, finding_ids: ids, severity: level, differing }) => [
      when(first_seen),
      hostsInBrief(hosts),
      [
        link(ids[0]!, `${title} [${view.numbers.get(ids[0]!)}]`),
        ids.length > 1 && `, ${counted(ids.length, 'time')}${differingText({ differing })}`,
      ],
      severity(level),
    ]);
  const shown = (some: Content[][]): Content => table(['First seen (UTC)', 'Host', 'Finding', 'Severity'], some);
  return capped(rows, MAX_APART, shown, 'the findings below');
}

export function indicatorsOf({ reviewed }: CaseView): Content {
  const rows = reviewed.indicators.map(({ type, value, caution, hosts, first_seen, last_seen }) => [
    html`<span class="whole">${type.replace('_', ' ')}</span>`,
    [code(value), caution && aside(`Caution: ${caution}.`)],
    lines([period(first_seen, last_seen), someOf(hosts)]),
  ]);
  return capped(
    rows,
    MAX_INDICATORS,
    (some) => table(['Kind', 'Value', 'Seen (UTC)'], some),
    'the export of indicators',
  );
}

export const toCollectOf = ({ reviewed }: CaseView): Content => bullets(reviewed.to_collect);

/** The seeds that examiners gave, and the steps that their review leaves out. */
export function steeringOf({ reviewed, records }: CaseView): Content {
  const cuts = new Map(reviewed.cuts.map((cut) => [cut.id, cut]));
  const seeds = reviewed.seeds.map(({ id, record_ref, author, reason }) => [
    [records.get(record_ref)?.message, aside([code(record_ref), ' · ', code(id)])],
    [html`<span class="note">${reason}</span>`, aside(author)],
  ]);
  const gone = reviewed.left_out.map(({ datetime, host, summary, because, cut_id }) => {
    const cut = cuts.get(cut_id ?? '');
    return [
      lines([when(datetime), html`<b>${host}</b>`]),
      summary,
      [
        LEFT_OUT_WORDS[because],
        cut && [html` <span class="note">${cut.note}</span>`, aside([cut.examiner, ', ', when(cut.time)])],
      ],
    ];
  });
  return [
    headed('Records that an examiner named as the intruder’s', table(['Record', 'Reason'], seeds)),
    headed('Steps that the review leaves out', table(['When (UTC) and where', 'Step', 'Why'], gone)),
  ];
}
