import { periodOf } from '../../agent/periods';
import { techniqueOf } from '../../system/attack';
import { offsetSeconds } from '../../system/offset';
import { isoFromTicks, TICKS_PER_SECOND, ticksFromIso } from '../../system/ticks';
import { groupBy, sortedBy } from '../../system/order';
import { counted, figure, listed } from '../../system/words';
import { batchFacts, mismatchWarning } from '../acquisition';
import type { Signer } from '../../custody/countersignatures';
import type { CitedRecord } from '../cited';
import { isInJump } from '../hosts';
import type { CaseView } from '../page/view';
import { QUOTED_RECORDS, type ReportFinding } from '../report';
import { decisionOn, type Review } from '../review';
import { distinct } from '../view/alike';
import type { Shape } from '../view/drawing';
import { contradictionLines } from '../view/folded-case';
import { gapsForClient } from '../view/to-collect';
import { entitiesByType, spanText, toTheSecond } from '../wording';
import { type Block, facts, items, type Line, line, section, type Style } from './blocks';
import { REDACTED, type Redactor } from './redaction/redactor';
import * as story from './story';

export interface ClientDocument {
  title: string;
  author: string;
  blocks: Block[];
}

/** The signed bundle that the document is an extract of. */
export interface FullBundle {
  name: string;
  sha256: string;
  /** The hash of its last audit entry, which countersigning leaves as it is. */
  head: string;
  signers: Pick<Signer, 'role' | 'fingerprint' | 'name'>[];
}

export type AnyFinding = ReportFinding | Review['own_findings'][number];

const ofRule = (text?: string): Line | undefined => (text ? { style: 'Cell', text, isRules: true } : undefined);

const period = (first_seen: string | null, last_seen: string | null): string => spanText({ first_seen, last_seen });

const hostsOf = (finding: AnyFinding): string => ('host' in finding ? finding.host : finding.hosts.join(', '));

function judgementOf({ review }: CaseView, finding: AnyFinding): string {
  const decision = decisionOn(review, finding.id);
  const isPartly = review.findings.some(({ finding_id, caveat }) => finding_id === finding.id && caveat);
  const examiners = decision === 'undecided' ? '' : ` The examiner ${decision} ${isPartly ? 'a part of it' : 'it'}.`;
  if (!('panel' in finding)) return `Made by the examiner ${finding.examiner}.${examiners}`;
  if (!finding.panel) return `Written by a language model.${examiners}`;
  if (finding.exception) return `An exception explains it: ${finding.exception.reason}${examiners}`;
  const words = { MALICIOUS: 'judged it malicious', BENIGN: 'explained it away', UNCERTAIN: 'could not decide' };
  return `The software ${words[finding.panel.convergence.label]}.${examiners}`;
}

function conclusionOf({ review: { conclusion } }: CaseView): Block[] {
  if (!conclusion) return [];
  const { text, examiner, time, run, is_outdated } = conclusion;
  return [
    // One paragraph, so that a marked text is found even where it runs over a blank line.
    line('Body', text),
    line('Aside', `${examiner}, ${toTheSecond(time)}`),
    ...(is_outdated ? [line('Warning', `This was written on run ${run}. What follows is from a later run.`)] : []),
  ];
}

/** A rule's title quotes nothing. One that an examiner or a model wrote may. */
const quotedByTitle = (finding: AnyFinding): string[] =>
  'panel' in finding && finding.panel ? [] : finding.record_refs;

function sourceOf({ datetime, as_recorded, source_path, recovered }: CitedRecord): string {
  const recorded = as_recorded?.[0] ? ` corrected, ${toTheSecond(as_recorded[0])} as recorded` : '';
  return `${toTheSecond(datetime)}${recorded} · ${source_path}${recovered ? ' · recovered from slack' : ''}`;
}

/** A finding's period by its host's own clock, where that was corrected. */
function recordedPeriod({ report }: CaseView, finding: AnyFinding): string | undefined {
  const offset = report.hosts.find(({ name }) => name === hostsOf(finding))?.clock.offset;
  if (!offset || finding.first_seen === null) return undefined;
  const recorded = (time: string | null): string | null =>
    time && isoFromTicks(ticksFromIso(time)! - BigInt(offsetSeconds(offset)!) * TICKS_PER_SECOND);
  return `${period(recorded(finding.first_seen), recorded(finding.last_seen))}, before the correction of ${offset}`;
}

/** A finding, with the other chosen findings of its line. */
interface Told {
  finding: AnyFinding;
  others: AnyFinding[];
  /** Those of the others that say something else. */
  differing: AnyFinding[];
}

const MOST_DIFFERING = 10;

function toldOf({ reviewed }: CaseView, chosen: readonly AnyFinding[]): Told[] {
  const places = new Map(
    reviewed.folded.findings.flatMap((one) => one.finding_ids.map((id, at) => [id, { of: one, at }] as const)),
  );
  const told = [...groupBy(chosen, ({ id }) => places.get(id)?.of ?? id).values()].flatMap((all): Told[] => {
    const [finding, ...others] = sortedBy(all, ({ id }) => places.get(id)?.at ?? 0);
    // Only the first of a line speaks for the rest.
    if (places.get(finding!.id)?.at !== 0) return all.map((one) => ({ finding: one, others: [], differing: [] }));
    const differing = others.filter(({ id }) => places.get(id)!.at <= places.get(id)!.of.differing);
    return [{ finding: finding!, others, differing }];
  });
  return sortedBy(told, ({ finding }) => finding.first_seen ?? 'undated');
}

function othersOf({ finding, others, differing }: Told): (readonly [string, string | Line])[] {
  if (others.length === 0) return [];
  const [hosts, span] = [distinct([finding, ...others].map(hostsOf)), periodOf([finding, ...others])];
  const when = period(span?.from ?? null, span?.to ?? null);
  const rest = differing.length - MOST_DIFFERING;
  return [
    [
      'In all',
      `${counted(others.length + 1, 'such finding')} on ${counted(hosts.length, 'machine')}, ${when}. The bundle has each.`,
    ],
    ['Machines', listed(hosts)],
    ...differing
      .slice(0, MOST_DIFFERING)
      .map((one, at) => [at === 0 ? 'Those that differ' : '', line('Cell', one.summary, one.record_refs)] as const),
    ...(rest > 0 ? [['', `${figure(rest)} more differ. These are the rarest.`] as const] : []),
  ];
}

function findingOf(view: CaseView, told: Told, number: number): Block[] {
  const { finding } = told;
  const machine = 'panel' in finding ? finding : undefined;
  const quoting = (style: Style, text: string): Line => line(style, text, finding.record_refs);
  const named = entitiesByType(machine?.entities ?? []).map(
    ([type, values]) => [type, quoting('Cell', values.join('\n'))] as const,
  );
  const corroboration = (machine?.corroboration ?? []).map(
    ({ statement, record_refs }, at) =>
      [at === 0 ? 'Corroboration' : '', line('Cell', statement, record_refs)] as const,
  );
  const records = finding.record_refs.slice(0, QUOTED_RECORDS).flatMap((ref) => view.records.get(ref) ?? []);
  const total = machine?.count ?? finding.record_refs.length;
  return [
    line('Heading2', `${number}. ${finding.title}`, quotedByTitle(finding)),
    quoting('Body', finding.summary),
    facts([
      ['Severity', `${finding.severity}. ${judgementOf(view, finding)}`],
      ['Where and when', `${hostsOf(finding)}, ${period(finding.first_seen, finding.last_seen)}`],
      ...othersOf(told),
      ['As recorded', recordedPeriod(view, finding)],
      ['Clock', isInJump(view.report, hostsOf(finding), finding.first_seen) && 'The clock passed this time twice.'],
      ['Why it matters', ofRule(machine?.rules[0]?.description?.trim())],
      ['Could be innocent', ofRule(machine?.rules[0]?.false_positives.join('; '))],
      ...named,
      ...corroboration,
      ['ATT&CK', finding.techniques.map((id) => `${id} ${techniqueOf(id)?.name ?? ''}`).join('\n')],
      ['In the bundle', finding.id],
    ]),
    ...records.flatMap((record, at) => [
      line('Source', `Record ${at + 1} of ${figure(total)} · ${sourceOf(record)}`),
      line('Record', record.message, [record.record_ref]),
    ]),
  ];
}

function provenanceOf({ numbers, report }: CaseView, chosen: number, bundle: FullBundle | undefined): Block[] {
  if (!bundle) return [];
  return [
    line(
      'Body',
      `This is an editable extract, and is not signed. It gives ${figure(chosen)} of the case’s ${counted(numbers.size, 'finding')}. ` +
        `Of commands, scripts and URLs it shows what is known to be harmless or the examiner chose to show. The rest, and text that the examiner marked, reads ${REDACTED}. ` +
        'The signed bundle below is the full record, and prevails where the two differ.',
    ),
    facts([
      ['Made with', `Probative ${report.product}${report.options.live ? ', with a language model' : ''}`],
      ['Bundle', bundle.name],
      ['Its SHA-256', line('Digest', bundle.sha256)],
      ['Its last audit entry', line('Digest', bundle.head)],
      ...bundle.signers.flatMap(({ role, name, fingerprint }) => [
        [role === 'examiner' ? 'Signed by' : 'Countersigned by', name] as const,
        ['With the key', line('Digest', fingerprint)] as const,
      ]),
    ]),
  ];
}

/** What the client reads, before redaction. The examiners' working notes stay out of it. A preview needs no bundle. */
export function clientDocument(view: CaseView, chosen: readonly AnyFinding[], bundle?: FullBundle): ClientDocument {
  const { report, custody, review } = view;
  const findings = toldOf(view, chosen);
  const titles = new Map(
    findings.flatMap(({ finding, others }, at) => {
      const title = line('Cell', `${at + 1}. ${finding.title}`, quotedByTitle(finding));
      return [finding, ...others].map(({ id }) => [id, title] as const);
    }),
  );
  const exceptions = report.exceptions.map(
    ({ scope, reason, author, finding_ids, warning }) =>
      `${reason} (${author}; ${scope}). ${warning ?? `It explains ${counted(finding_ids.length, 'finding')}.`}`,
  );
  const open = contradictionLines(report.contradictions.filter(({ status }) => status === 'UNRESOLVED')).map((all) => {
    const [{ summary, sides }, hosts] = [all[0], distinct(all.map(({ host }) => host))];
    const quoted = sides.flatMap(({ record_refs }) => record_refs.slice(0, QUOTED_RECORDS));
    const also = `${counted(all.length, 'such conflict')} on ${listed(hosts)}. The bundle has each.`;
    return line('Item', all.length > 1 ? `${summary} There are ${also}` : summary, quoted);
  });
  const warning = mismatchWarning(report);
  const batches = batchFacts(report, review).flatMap((one) => [
    line('Heading2', `Batch ${one.batch}`),
    facts(one.facts),
  ]);
  const title = `${custody.case.name}: forensic report`;
  const blocks = [
    line('Title', title),
    line('Aside', `Examiner: ${custody.case.examiner} · All times are UTC`),
    ...(warning ? [line('Warning', warning.headline), ...items(warning.details)] : []),
    ...section('The examiner’s conclusion', conclusionOf(view)),
    ...(view.text === null
      ? section('Summary', story.firstPageOf(view))
      : section('Result', story.textCaseOf(view, view.text))),
    ...story.storyOf(view),
    ...section('The full lists', story.fullListsOf(view)),
    ...section('Machines', story.hostsOf(view)),
    ...section('Findings outside any incident', story.apartOf(view, titles)),
    ...section('What to collect next', items(view.reviewed.to_collect)),
    ...story.machinesViewOf(view),
    ...section(
      'Findings',
      findings.flatMap((finding, at) => findingOf(view, finding, at + 1)),
    ),
    ...section('Activity that an examiner took as known', items(exceptions)),
    ...section('Records that conflict', open),
    ...section('What could not be seen, and what was assumed', items(gapsForClient(report))),
    ...section('The evidence', batches),
    ...section('About this document', provenanceOf(view, chosen.length, bundle)),
  ];
  return { title, author: custody.case.examiner, blocks };
}

/** The document with every text in it redacted, its properties included. */
export function redactedDocument(
  { title, author, blocks }: ClientDocument,
  { redact, redactMarked }: Redactor,
): ClientDocument {
  const inDrawing = (shape: Shape): Shape =>
    shape.kind === 'text' ? { ...shape, text: redactMarked(shape.text) } : shape;
  const redacted = ({ style, text, quoted, isRules, drawing, startsPage, more = [] }: Line): Line => ({
    style,
    text: [isRules ? redactMarked(text) : redact(text, quoted), ...more.map((next) => redacted(next).text)].join('\n'),
    startsPage,
    drawing: drawing && { ...drawing, shapes: drawing.shapes.map(inDrawing) },
  });
  return {
    title: redact(title),
    author: redact(author),
    blocks: blocks.map((block) =>
      'rows' in block ? { ...block, rows: block.rows.map((row) => row.map(redacted)) } : redacted(block),
    ),
  };
}
