/** The reviewed story as the client reads it. Each line that may quote a command names its records, for redaction. */
import { periodOf } from '../../agent/periods';
import { groupBy } from '../../system/order';
import { counted, listed } from '../../system/words';
import { isInJump } from '../hosts';
import type { CaseView } from '../page/view';
import { distinct } from '../view/alike';
import { captionOf, drawingOf } from '../view/drawing';
import { firstPage, longLists } from '../view/first-page';
import { stepNumbers } from '../view/leading';
import type { StepLine, ToldStep } from '../view/types';
import {
  decodedText,
  firstHostText,
  hostsInBrief,
  LABEL_WORDS,
  MACHINES_VIEW,
  spanText,
  TEXT_LABEL_WORDS,
  toTheSecond,
  whoseWord,
  whyText,
} from '../wording';
import { type Block, facts, type Line, line, section, table } from './blocks';

export function firstPageOf(view: CaseView): Block[] {
  const { reviewed, review } = view;
  const topics = firstPage(reviewed, view).map(({ heading, points }) => {
    const [first, ...more] = points.map(({ text, quoted }) =>
      line(points.length > 1 ? 'Points' : 'Cell', text.replace(/\s*\n\s*/g, ' '), quoted),
    );
    return [heading, { ...first!, more }] as const;
  });
  return [
    line('Verdict', LABEL_WORDS[reviewed.label]),
    line('Body', reviewed.statement),
    ...(topics.length > 0 ? [facts(topics)] : []),
    line('Aside', whoseWord(reviewed, review)),
  ];
}

export function storyOf({ reviewed, report }: CaseView): Block[] {
  const numbers = stepNumbers(reviewed);
  const why = (step: ToldStep): Line => {
    const twice = isInJump(report, step.host, step.datetime) ? ' The clock passed this time twice.' : '';
    return line('Reason', whyText(step, numbers) + twice);
  };
  const steps = new Map(reviewed.incidents.flatMap((incident) => incident.steps).map((step) => [step.id, step]));
  const row = ({ step_ids, also }: StepLine): (string | Line)[] => {
    const [step, last] = [steps.get(step_ids[0]!)!, steps.get(step_ids.at(-1)!)!];
    const decoded = decodedText(step);
    const more = [
      ...(decoded ? [line('Cell', decoded, step.record_refs)] : []),
      ...(also ? [line('Cell', `${also} The last was at ${toTheSecond(last.datetime)}.`)] : []),
    ];
    return [
      `${numbers.get(step.id)}`,
      `${spanText({ first_seen: step.datetime, last_seen: step.until }).replace(' to ', '\nto ')}\n${step.host}`,
      { ...line('Cell', step.summary, step.record_refs), more },
      why(step),
    ];
  };
  const told = reviewed.incidents.flatMap((incident): Block[] => [
    ...(reviewed.incidents.length > 1 ? [line('Heading2', incident.statement)] : []),
    { ...line('Aside', captionOf(incident)), drawing: drawingOf(incident, numbers) },
    ...incident.folded.groups.map(({ name, hosts }) =>
      line('Body', `${name}, ${counted(hosts.length, 'host')} treated alike: ${listed(hosts)}.`),
    ),
    ...table(
      { Step: 6, 'When and where': 23, 'What the records show': 47, 'Why it belongs': 24 },
      incident.folded.steps.map(row),
    ),
  ]);
  return told.length > 0 ? [{ ...line('Heading1', 'What happened, step by step'), startsPage: true }, ...told] : [];
}

export function fullListsOf({ reviewed }: CaseView): Block[] {
  return longLists(reviewed).flatMap(({ heading, points }) => [
    line('Heading2', heading),
    ...points.map(({ text, quoted }) => line('Item', text, quoted)),
  ]);
}

export function hostsOf({ reviewed, report }: CaseView): Block[] {
  const known = new Map(report.hosts.map((host) => [host.name, host]));
  const toldOf = new Map(reviewed.hosts.map((told) => [told.name, told]));
  const alone = reviewed.folded.hosts.filter(({ length }) => length === 1);
  const rows = alone.flat().map((name) => {
    const [{ clock }, host] = [known.get(name)!, toldOf.get(name)!];
    return [
      host.other_names.length > 0 ? `${name}\nalso ${host.other_names.join(', ')}` : name,
      LABEL_WORDS[host.label],
      host.first_seen ? spanText(host) : 'None dated',
      clock.offset ? `${host.statement} Its times are corrected by ${clock.offset} throughout.` : host.statement,
    ];
  });
  const together = reviewed.folded.hosts.flatMap((names) => {
    const { label, statement } = toldOf.get(names[0]!)!;
    if (names.length === 1) return [];
    return [
      line('Heading2', `${LABEL_WORDS[label]}: ${counted(names.length, 'machine')}`),
      line(
        'Body',
        `The same is said of each, with its own times and numbers, which the examiner’s export of hosts has. For example: ${statement}`,
      ),
      line('Aside', `${listed(names)}.`),
    ];
  });
  const first = firstHostText(reviewed);
  return [
    ...(first ? [line('Body', first)] : []),
    ...table({ Machine: 21, Result: 16, 'Attacker activity': 22, Why: 41 }, rows),
    ...together,
  ];
}

/** Of the findings outside any incident, those that the examiner chose. Findings that are told as one share their title. */
export function apartOf({ reviewed }: CaseView, titles: ReadonlyMap<string, Line>): Block[] {
  const chosen = reviewed.apart.filter(({ id }) => titles.has(id));
  const rows = [...groupBy(chosen, ({ id }) => titles.get(id)!)].map(([title, all]) => [
    toTheSecond(periodOf(all)?.from ?? null),
    hostsInBrief(distinct(all.flatMap(({ hosts }) => hosts))),
    title,
    all[0].severity,
  ]);
  return rows.length > 0
    ? [
        line('Body', 'No link joins these to an incident. They may be ordinary work.'),
        ...table({ 'First seen': 22, Machine: 20, Finding: 46, Severity: 12 }, rows),
      ]
    : [];
}

export function machinesViewOf({ reviewed: { machine, left_out } }: CaseView): Block[] {
  if (!machine) return [];
  const gone =
    left_out.length > 0 ? ` The examiner’s review leaves out ${counted(left_out.length, 'step')} of it.` : '';
  return section(MACHINES_VIEW, [line('Body', `${LABEL_WORDS[machine.label]}. ${machine.statement}${gone}`)]);
}

const LEANINGS = { malicious: 'Points to an attack', benign: 'Explains it', neutral: 'Leaves a doubt' };

/** A case about an incident text: the verdict, the text, and each claim with the words that it rests on. */
export function textCaseOf({ reviewed, report }: CaseView, text: string): Block[] {
  const claims = (report.panel?.artifacts ?? []).flatMap(({ claims: own, evidence }) =>
    own.map(({ direction, statement, cites }) => {
      const quotes = evidence.filter(({ id, field }) => cites.includes(id) && field === 'text');
      const [first = line('Cell', ''), ...more] = [...new Set(quotes.map(({ quote }) => quote))].map((quote) =>
        line('Cell', `“${quote}”`),
      );
      return [LEANINGS[direction], statement, { ...first, more }];
    }),
  );
  return [
    line('Verdict', TEXT_LABEL_WORDS[reviewed.label]),
    line('Body', reviewed.statement),
    ...section('The text', [line('Body', text.replaceAll('\r\n', '\n'))]),
    ...section('What the analysts made of it', table({ Direction: 18, Claim: 44, 'From the words': 38 }, claims)),
  ];
}
