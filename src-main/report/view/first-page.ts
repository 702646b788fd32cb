/** The first page of every report, in words that a client can act on. HTML, PDF and Word all print these lines. */
import { orderedTactics } from '../../system/attack';
import { groupBy, sortedBy } from '../../system/order';
import { counted, figure, listed, someOf } from '../../system/words';
import { spanText } from '../wording';
import type { Sources } from './account';
import { distinct } from './alike';
import { leadingIncidents, leadingSteps, stepNumbers } from './leading';
import type { ReviewedCase, ToldIncident } from './types';

/** The first page gives this many of a list, and the detail gives all. */
const MOST_LISTED = 5;
const MOST_MACHINES = 11;
/** A search of a share opens thousands of files, which nobody reads on paper. */
const MOST_IN_FULL = 500;

export interface Point {
  text: string;
  /** The records that it may quote, for redaction. */
  quoted: readonly string[];
  /** If there are several, its text only counts them. */
  hosts?: readonly string[];
}

export interface Topic {
  heading: string;
  points: Point[];
}

/** What a finding's first tactic means, to a reader who knows no ATT&CK. */
const STAGES: Record<string, string> = {
  reconnaissance: 'probing from outside',
  'initial-access': 'getting in',
  execution: 'running programs or scripts',
  persistence: 'setting up a way to return',
  'privilege-escalation': 'gaining higher rights',
  'defense-evasion': 'hiding activity or weakening defences',
  'credential-access': 'going after passwords',
  discovery: 'looking around',
  'lateral-movement': 'moving to other machines',
  collection: 'gathering data',
  'command-and-control': 'contacting outside servers',
  exfiltration: 'sending data out',
  impact: 'damaging data or systems',
};

/** No rule need have matched the step that took the data. */
const STAGE_OF_DATA: Record<string, string> = {
  packed: 'collection',
  exported: 'collection',
  sent: 'exfiltration',
  traffic: 'exfiltration',
};

const plain = (text: string): Point => ({ text, quoted: [] });

interface Telling {
  incidents: ToldIncident[];
  /** A sentence that rests on some steps, with their numbers. */
  point: (text: string, ...stepIds: string[]) => Point;
}

function tellingOf(reviewed: ReviewedCase): Telling {
  const numbers = stepNumbers(reviewed);
  const steps = new Map(reviewed.incidents.flatMap((one) => one.steps).map((step) => [step.id, step]));
  const leads = leadingSteps(reviewed);
  return {
    incidents: leadingIncidents(reviewed),
    point(text, ...stepIds) {
      const ids = [...new Set(stepIds)];
      // The story tells a line of steps under the number of its first.
      const told = distinct(ids.map((id) => `${numbers.get(leads.get(id)!)}`));
      const where = `${told.length > 1 ? 'steps' : 'step'} ${someOf(told)}`;
      return {
        text: `${text.replace(/\.$/, '')} (${where}).`,
        quoted: ids.flatMap((id) => steps.get(id)!.record_refs),
      };
    },
  };
}

const CLOUD_ROLES = ['tenant', 'cloud account'];

/** The role of each subject that is no machine, by its name. */
function cloudRoles({ report }: Sources): Map<string, string> {
  const roles = report.hosts.map(({ name, profile }) => [name, profile?.role ?? ''] as const);
  return new Map(roles.filter(([, role]) => CLOUD_ROLES.includes(role)));
}

function whatHappened({ incidents }: Telling, { incidents: all }: ReviewedCase, sources: Sources): Point[] {
  const roles = cloudRoles(sources);
  const tactics = new Map(sources.report.findings.map(({ id, tactics: [first] }) => [id, first]));
  const stagesOf = ({ steps, data }: ToldIncident): string[] =>
    orderedTactics([
      ...data.flatMap(({ type }) => STAGE_OF_DATA[type] ?? []),
      ...steps.flatMap(({ finding_ids, from_host }) => [
        ...finding_ids.flatMap((id) => tactics.get(id) ?? []),
        ...(from_host === null ? [] : ['lateral-movement']),
      ]),
    ]).flatMap((tactic) => STAGES[tactic] ?? []);
  const others = all.length - incidents.length;
  return [
    ...incidents.map((incident) => {
      const { steps, hosts, ...span } = incident;
      const stages = stagesOf(incident);
      const when = span.first_seen === null ? 'At a time that is not known' : spanText(span);
      const what = stages.length > 0 ? ` They include ${listed(stages)}.` : '';
      const sorts = [...groupBy(hosts, ({ name }) => roles.get(name) ?? 'machine')];
      const where = listed(sorts.map(([sort, { length }]) => counted(length, sort)));
      return plain(`${when}: ${counted(steps.length, 'step')} on ${where}.${what}`);
    }),
    ...(others > 0
      ? [plain(`The detail also tells ${counted(others, 'other incident')} that could not be decided.`)]
      : []),
  ];
}

function machineLists({ incidents }: Telling, { rebuild }: ReviewedCase): [lead: string, names: string[]][] {
  const hosts = incidents.flatMap(({ label, hosts: all }) =>
    all.map((host) => ({ ...host, got_in: host.got_in && label === 'MALICIOUS' })),
  );
  const times = new Map(rebuild.map(({ name, entered }) => [name, entered]));
  const inOrder = sortedBy(
    hosts.filter(({ got_in }) => got_in),
    ({ name, first_seen }) => times.get(name) ?? first_seen ?? 'undated',
  );
  const entered = new Set(inOrder.map(({ name }) => name));
  const sources = incidents.flatMap(({ movements }) => movements.map(({ from_host }) => from_host));
  const others = distinct([...hosts.map(({ name }) => name), ...sources]).filter((name) => !entered.has(name));
  const lists: [string, string[]][] = [
    ['Compromised, in the order reached', [...entered]],
    ['Involved, but not shown to be compromised', others],
  ];
  return lists.filter(([, names]) => names.length > 0);
}

/** A client isolates machines from this list, so it gives every name or says where they all are. */
function machines(telling: Telling, reviewed: ReviewedCase): Point[] {
  return machineLists(telling, reviewed).map(([lead, names]) =>
    plain(`${lead}: ${names.length > MOST_MACHINES ? `${someOf(names, 1)}: see “The full lists”` : listed(names)}.`),
  );
}

function itemPoints({ incidents, point }: Telling, list: 'data' | 'persistence'): Point[] {
  const items = incidents.flatMap((incident) => incident.folded[list]);
  const rest = items.length - MOST_IN_FULL;
  return [
    ...items.slice(0, MOST_IN_FULL).map(({ text, step_ids, hosts }) => ({ ...point(text, ...step_ids), hosts })),
    ...(rest > 0 ? [plain(`${figure(rest)} more are in the examiner’s case.`)] : []),
  ];
}

function toReset({ incidents, point }: Telling): Point[] {
  const credentials = groupBy(
    incidents.flatMap((one) => one.folded.credentials),
    ({ who }) => who,
  );
  return [...credentials].map(([who, all]) => {
    const why = [...new Set(all.map((one) => one.why))].join(' ');
    const hosts = distinct(all.flatMap((one) => (one.hosts.length > 1 ? one.hosts : [])));
    return { ...point(`${who}. ${why}`, ...all.flatMap(({ step_ids }) => step_ids)), hosts };
  });
}

/** The lists that a client works through, whole. */
function actionLists(reviewed: ReviewedCase): Topic[] {
  const telling = tellingOf(reviewed);
  const ifSo = telling.incidents[0]?.label === 'MALICIOUS' ? '' : ', if confirmed';
  return [
    { heading: 'Data', points: itemPoints(telling, 'data') },
    { heading: `What to remove${ifSo}`, points: itemPoints(telling, 'persistence') },
    { heading: `Passwords to reset${ifSo}`, points: toReset(telling) },
  ];
}

const isOfMany = ({ hosts = [] }: Point): boolean => hosts.length > 1;

/** Those of the lists that the first page has to cut, or whose hosts it only counts. */
export function longLists(reviewed: ReviewedCase): Topic[] {
  const lists = machineLists(tellingOf(reviewed), reviewed).filter(([, names]) => names.length > MOST_MACHINES);
  const withHosts = (point: Point): Point =>
    isOfMany(point) ? { ...point, text: `${point.text} The hosts: ${listed([...point.hosts!])}.` } : point;
  return [
    ...lists.map(([heading, names]) => ({ heading, points: [plain(`${listed(names)}.`)] })),
    ...actionLists(reviewed)
      .filter(({ points }) => points.length > MOST_LISTED || points.some(isOfMany))
      .map(({ heading, points }) => ({ heading, points: points.map(withHosts) })),
  ];
}

function brief({ heading, points }: Topic, ifEmpty: string): Topic {
  const more =
    points.length > MOST_LISTED ? [plain(`${figure(points.length - MOST_LISTED)} more: see “The full lists”.`)] : [];
  return { heading, points: points.length > 0 ? [...points.slice(0, MOST_LISTED), ...more] : [plain(ifEmpty)] };
}

export function firstPage(reviewed: ReviewedCase, sources: Sources): Topic[] {
  const telling = tellingOf(reviewed);
  const { incidents, point } = telling;
  const unknown = { heading: 'What is not known', points: reviewed.unknowns.map(plain) };
  if (incidents.length === 0) return [unknown].filter(({ points }) => points.length > 0);
  const [data, remove, reset] = actionLists(reviewed) as [Topic, Topic, Topic];
  const accounts = [...new Set(incidents.flatMap((one) => one.accounts))];
  const ways = incidents.map(({ way_in: { statement, step_id } }) =>
    step_id === null ? plain(statement) : point(statement, step_id),
  );
  const isBreakIn = incidents.every(({ label, way_in }) => label === 'MALICIOUS' && way_in.kind !== 'console');
  const notListed = !sources.report.incidents && 'An earlier release made this analysis, and drew up no such list.';
  return [
    { heading: 'What happened', points: whatHappened(telling, reviewed, sources) },
    { heading: isBreakIn ? 'How they got in' : 'How it began', points: ways },
    { heading: cloudRoles(sources).size > 0 ? 'Machines and cloud' : 'Machines', points: machines(telling, reviewed) },
    {
      heading: 'Accounts used',
      points: [plain(accounts.length > 0 ? someOf(accounts, 10) : 'The records name none.')],
    },
    brief(data, notListed || 'The records show none being opened, packed or sent. That does not prove that none was.'),
    brief(
      remove,
      notListed || 'The records show nothing that was set up to return. That does not prove that there is nothing.',
    ),
    brief(reset, 'The records show no account with a password being used.'),
    unknown,
  ].filter(({ points }) => points.length > 0);
}
