/** The reviewed case as lines for a terminal. */
import type { Report } from '../../report/report';
import {
  decodedText,
  differingText,
  firstHostText,
  hostsInBrief,
  LEFT_OUT_WORDS,
  MACHINES_VIEW,
  spanText,
  toTheSecond,
  whereTo,
} from '../../report/wording';
import { contradictionLines } from '../../report/view/folded-case';
import type {
  Account,
  FindingLine,
  FoldedIncident,
  ItemLine,
  ReviewedCase,
  ToldFinding,
  ToldHost,
  ToldIncident,
  ToldItem,
  ToldStep,
} from '../../report/view/types';
import { reaches } from '../../system/levels';
import { groupBy } from '../../system/order';
import { counted, figure, shortened, someOf } from '../../system/words';

/** What fits a screenful. `probative incidents` has no such limits. */
const BRIEF = { lines: 25, characters: 240, hosts: 10, names: 5 };

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : []);
const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function capped(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `and ${figure(lines.length - most)} more`] : lines;
}

const stepHead = ({ id, datetime, host, finding_ids }: ToldStep): string =>
  `${toTheSecond(datetime).padEnd(19)}  ${host}  ${[...new Set([id, ...finding_ids])].map((one) => `[${one}]`).join(' ')}`;

/** The first step, then the gravest, in time order. */
function weightiest(steps: readonly ToldStep[]): ToldStep[] {
  const rank = ({ basis, severity, from_host }: ToldStep, at: number): number =>
    at === 0 || basis === 'examiner' || from_host !== null
      ? 0
      : reaches(severity ?? 'low', 'high')
        ? 1
        : severity
          ? 2
          : 3;
  const ranked = steps.map((step, at) => ({ step, rank: rank(step, at) })).sort((a, b) => a.rank - b.rank);
  const chosen = new Set(ranked.slice(0, BRIEF.lines).map(({ step }) => step));
  return steps.filter((step) => chosen.has(step));
}

/** `brief` fits a screenful, `whole` tells alike things once, and `all` folds nothing. */
type Depth = 'brief' | 'whole' | 'all';

function unfolded({ steps, movements, persistence, data, credentials }: ToldIncident): FoldedIncident {
  const items = (all: ToldItem[]): ItemLine[] => all.map((item) => ({ ...item, hosts: [item.host] }));
  return {
    steps: steps.map(({ id, host }) => ({ step_ids: [id], hosts: [host], also: null })),
    groups: [],
    drawn: null,
    movements: movements.map((hop) => ({ ...hop, to_hosts: [hop.to_host] })),
    persistence: items(persistence),
    data: items(data),
    credentials: credentials.map((one) => ({ ...one, hosts: [], step_ids: [one.step_id] })),
  };
}

function incidentLines(incident: ToldIncident, depth: Depth): string[] {
  const { id, label, statement, way_in, accounts, steps } = incident;
  const { groups, movements, persistence, data, credentials, ...folded } =
    depth === 'all' ? unfolded(incident) : incident.folded;
  const isBrief = depth === 'brief';
  const brief = (text: string): string => (isBrief ? shortened(text, BRIEF.characters) : text);
  const list = (title: string, lines: string[]): string[] =>
    section(title, indented(capped(lines.map(brief), isBrief ? BRIEF.lines : Infinity)));
  const lineOf = new Map(folded.steps.map((line) => [line.step_ids[0]!, line]));
  const leads = steps.filter((step) => lineOf.has(step.id));
  const told = isBrief ? weightiest(leads) : leads;
  const count = told.reduce((sum, step) => sum + lineOf.get(step.id)!.step_ids.length, 0);
  const stepLines = (step: ToldStep): string[] => [
    stepHead(step),
    ...[brief(step.summary), brief(decodedText(step) ?? ''), lineOf.get(step.id)!.also, !isBrief && step.why].flatMap(
      (text) => (text ? `    ${text}` : []),
    ),
  ];
  const withHosts = (text: string, hosts: string[]): string =>
    hosts.length > 1 && !isBrief ? `${text} [${hosts.join(', ')}]` : text;
  return [
    '',
    `Incident ${id}, ${label}: ${statement}`,
    `  Way in: ${way_in.statement}`,
    ...(accounts.length > 0
      ? [`  Accounts: ${isBrief ? capped(accounts, BRIEF.lines).join(', ') : accounts.join(', ')}`]
      : []),
    ...groups.map(({ name, hosts }) => `  ${name}, treated alike: ${someOf(hosts, isBrief ? BRIEF.names : Infinity)}`),
    ...section(
      `Story (UTC): ${count < steps.length ? `${count} of ` : ''}${counted(steps.length, 'step')}`,
      told.flatMap(stepLines),
    ),
    ...list(
      'From host to host',
      movements.map((hop) => `${toTheSecond(hop.datetime)}  ${hop.from_host} → ${whereTo(hop)}  ${hop.account ?? ''}`),
    ),
    ...list(
      'Data',
      data.map(({ text, hosts }) => withHosts(text, hosts)),
    ),
    ...list(
      'To remove',
      persistence.map(({ text, hosts }) => withHosts(text, hosts)),
    ),
    ...list(
      'To reset',
      credentials.map(({ who, why, hosts }) => withHosts(`${who}: ${why}`, hosts)),
    ),
  ];
}

const alone = ({ id, ...finding }: ToldFinding): FindingLine => ({ ...finding, finding_ids: [id], differing: 0 });

function findingLine(line: FindingLine): string {
  const { first_seen, severity, hosts, title } = line;
  const [id, ...others] = line.finding_ids;
  const more = others.length > 0 ? ` and ${figure(others.length)} more${differingText(line)}` : '';
  return `${toTheSecond(first_seen).padEnd(19)}  ${severity.padEnd(8)}  ${hostsInBrief(hosts)}  ${title}  [${id}]${more}`;
}

function hostLines({ hosts, folded }: Account, depth: Depth): string[] {
  const own = (host: ToldHost): string =>
    `${host.label.padEnd(9)}  ${host.name}${host.first_seen ? `  ${spanText(host)}` : ''}`;
  const byName = new Map(hosts.map((host) => [host.name, host]));
  const inOrder = folded.hosts.flat().map((name) => byName.get(name)!);
  const lines = [...groupBy(inOrder, ({ label }) => label)].flatMap(([label, all]) => {
    const names = someOf(
      all.map(({ name }) => name),
      depth === 'brief' ? BRIEF.names : Infinity,
    );
    const isListed = depth === 'all' || all.length <= BRIEF.hosts || (depth === 'whole' && label === 'MALICIOUS');
    return isListed ? all.map(own) : `${label.padEnd(9)}  ${counted(all.length, 'host')}: ${names}`;
  });
  return section('Hosts', hosts.length > 1 ? indented(lines) : []);
}

export function machineLines({ machine }: ReviewedCase): string[] {
  return machine ? section(MACHINES_VIEW, indented([`${machine.label}: ${machine.statement}`])) : [];
}

/** Every step of every incident, and what stands outside them. */
export function accountLines(account: Account, isUnfolded: boolean): string[] {
  const depth = isUnfolded ? 'all' : 'whole';
  const apart = isUnfolded ? account.apart.map(alone) : account.folded.apart;
  const isFolded =
    apart.length < account.apart.length || (!isUnfolded && account.incidents.some(({ folded }) => folded.drawn));
  return [
    `${account.label}: ${account.statement}`,
    ...hostLines(account, depth),
    ...account.incidents.flatMap((incident) => incidentLines(incident, depth)),
    ...section('Findings outside any incident', indented(apart.map(findingLine))),
    ...(isFolded ? ['', 'What is the same on many hosts is told once. --all gives each by itself.'] : []),
  ];
}

/** What the examiners have said of the story, with the ids that take it back. */
export function steeringLines({ left_out, cuts, seeds }: ReviewedCase): string[] {
  const by = (who: string, why: string | null): string => `by ${who}${why === null ? '' : `: ${why}`}`;
  return [
    ...section(
      'Seeds',
      indented(seeds.map((seed) => `${seed.id}  ${seed.record_ref}, ${by(seed.author, seed.reason)}`)),
    ),
    ...section('Cuts', indented(cuts.map((cut) => `${cut.id}  ${cut.step_id}, ${by(cut.examiner, cut.note)}`))),
    ...section(
      'Left out by the review',
      left_out.flatMap((step) => [`${stepHead(step)}  ${LEFT_OUT_WORDS[step.because]}`, `    ${step.summary}`]),
    ),
  ];
}

/** The case in a screenful: verdict, hypothesis, the weightiest steps in time order, and the gaps. */
export function storyLines(
  reviewed: ReviewedCase,
  { verdict, hypotheses, contradictions, findings }: Report,
): string[] {
  const { label, statement, incidents, folded, machine } = reviewed;
  const hypothesis = hypotheses.at(-1);
  const list = (title: string, lines: string[]): string[] => section(title, indented(capped(lines, BRIEF.lines)));
  const byModel = new Set(findings.filter(({ model_written }) => model_written).map(({ id }) => id));
  const significant = folded.apart.filter(({ severity }) => reaches(severity, 'medium'));
  const isAgreed = label !== 'UNCERTAIN' && machine === null && verdict.decided_by.kind !== 'examiner';
  return [
    `${label}${isAgreed ? ` (agreement ${verdict.confidence})` : ''}: ${statement}`,
    ...machineLines(reviewed),
    ...hostLines(reviewed, 'brief'),
    ...indented([firstHostText(reviewed) ?? []].flat()),
    ...list(
      `Hypothesis, version ${hypothesis?.version}`,
      hypothesis ? [`${hypothesis.title}. ${hypothesis.statement}`] : [],
    ),
    ...incidents.flatMap((incident) => incidentLines(incident, 'brief')),
    ...list('Findings outside any incident', significant.map(findingLine)),
    ...list(
      'Written by a language model, for an examiner to confirm',
      findings
        .filter(({ id }) => byModel.has(id))
        .map((one) => findingLine(alone({ ...one, hosts: [one.host], title: `(model-written) ${one.title}` }))),
    ),
    ...(findings.length > 0
      ? [
          '',
          '"probative incidents" tells every step, "probative findings" lists every finding, and "probative trace" follows one to its bytes.',
        ]
      : []),
    ...list(
      'Unresolved contradictions',
      contradictionLines(contradictions.filter(({ status }) => status === 'UNRESOLVED')).map(
        ([{ summary }, ...others]) =>
          summary + (others.length > 0 ? ` And ${figure(others.length)} more like it.` : ''),
      ),
    ),
    ...list(
      'Not seen',
      folded.gaps.map(({ message }) => message),
    ),
  ];
}
