/** An incident in few lines: what was done alike to many hosts is told once. */
import { secondsBetween } from '../../agent/periods';
import { groupBy } from '../../system/order';
import { counted, someOf } from '../../system/words';
import {
  distinct,
  folded,
  MANY_HOSTS,
  placeOf,
  saidOfAll,
  withoutAddresses,
  withoutHost,
  type WordingOf,
} from './alike';
import type {
  DrawnStep,
  FoldedIncident,
  HostGroup,
  ItemLine,
  StepLine,
  ToldIncident,
  ToldItem,
  ToldStep,
} from './types';

/** The same deed after a longer pause is a later part of the story, and gets a line of its own. */
const LONGEST_PAUSE_SECONDS = 6 * 3600;

type Unfolded = Omit<ToldIncident, 'folded'>;

interface Alike {
  steps: [ToldStep, ...ToldStep[]];
  /** The hosts that its summaries name. */
  named: string[];
}

function stepsAlike(steps: readonly ToldStep[], wordingOf: WordingOf): Alike[] {
  const waves = new Map<string, { number: number; last: string | null }>();
  const keyed = steps.map((step) => {
    const { kind, action, outcome, severity, basis, got_in, link, summary, decoded = '', datetime } = step;
    const { shape, named } = wordingOf(`${summary}\n${decoded}`);
    const isAimed = (kind === 'process' || action === 'credentials') && named.some((host) => host !== step.host);
    const deed = JSON.stringify([
      ...[kind, action, outcome, severity, basis === 'examiner', got_in, link?.strength, step.from_host],
      isAimed ? withoutAddresses(shape) : shape,
    ]);
    const { number, last } = waves.get(deed) ?? { number: 0, last: datetime };
    const isLater = last !== datetime && secondsBetween(last, datetime) > LONGEST_PAUSE_SECONDS;
    const wave = number + Number(isLater);
    waves.set(deed, { number: wave, last: datetime });
    return { step, key: `${wave} ${deed}`, named };
  });
  const groups = folded(
    keyed,
    ({ key }) => key,
    ({ step, named }) => placeOf(step.host, named),
  );
  return groups.map((group) => ({
    steps: group.map(({ step }) => step) as Alike['steps'],
    named: distinct(group.flatMap(({ named }) => named)),
  }));
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Hosts are alike if the same lines tell all their steps. */
function groupsOf({ hosts }: Unfolded, lines: readonly Alike[]): HostGroup[] {
  const told = groupBy(
    lines.flatMap(({ steps }, line) => steps.map(({ host }) => ({ host, line }))),
    ({ host }) => host,
  );
  const alike = groupBy(
    hosts.map(({ name }) => name),
    (name) => distinct(told.get(name)!.map(({ line }) => line)).join(),
  );
  return [...alike.values()]
    .filter(({ length }) => length >= MANY_HOSTS)
    .map((names, at) => {
      const name = `Group ${LETTERS[at] ?? at + 1}`;
      return { name, lane: `${name}: ${counted(names.length, 'host')}`, hosts: names };
    });
}

/** Some hosts in words. A group that is among them whole stands for its hosts. */
function inGroups(hosts: readonly string[], groups: readonly HostGroup[]): string {
  const left = new Set(hosts);
  const whole = groups.filter((group) => group.hosts.every((host) => left.has(host)));
  for (const host of whole.flatMap((group) => group.hosts)) left.delete(host);
  return `${counted(hosts.length, 'host')}: ${someOf([...whole.map(({ name }) => name), ...left])}`;
}

function stepLine({ steps, named }: Alike, groups: readonly HostGroup[]): StepLine {
  const hosts = distinct(steps.map(({ host }) => host));
  const targets = named.filter((host) => !hosts.includes(host));
  const where =
    hosts.length < MANY_HOSTS && targets.length > 0
      ? `on ${someOf(hosts)}, naming ${inGroups(targets, groups)}`
      : `on ${inGroups(hosts, groups)}`;
  return {
    step_ids: steps.map(({ id }) => id),
    hosts,
    also: steps.length > 1 ? `${counted(steps.length, 'such step')} ${where}.` : null,
  };
}

function drawnSteps({ steps }: Unfolded, lines: readonly Alike[], groups: readonly HostGroup[]): DrawnStep[] {
  const lanes = new Map(groups.flatMap(({ lane, hosts }) => hosts.map((host) => [host, lane] as const)));
  const laneOf = (host: string): string => lanes.get(host) ?? host;
  const marks = lines.flatMap((line) => [...groupBy(line.steps, ({ host }) => laneOf(host)).values()]);
  const markOf = new Map(marks.flatMap((mark) => mark.map(({ id }) => [id, mark] as const)));
  return steps
    .filter((step) => markOf.get(step.id)![0] === step)
    .map((step) => ({
      ...step,
      host: laneOf(step.host),
      from_host: step.from_host && laneOf(step.from_host),
      link: step.link && { ...step.link, from: markOf.get(step.link.from)?.[0].id ?? step.link.from },
      stands_for: markOf.get(step.id)!.map(({ id }) => id),
    }));
}

function itemLines(items: readonly ToldItem[]): ItemLine[] {
  const groups = folded(
    items,
    ({ type, text, host }) => `${type} ${withoutHost(text, host)}`,
    ({ host }) => host,
  );
  return groups.map((group) => {
    const hosts = distinct(group.map(({ host }) => host));
    return { text: saidOfAll(group[0].text, hosts), hosts, step_ids: distinct(group.flatMap((one) => one.step_ids)) };
  });
}

function credentialLines({ credentials, steps }: Unfolded): FoldedIncident['credentials'] {
  const hostOf = new Map(steps.map(({ id, host }) => [id, host]));
  const placed = credentials.map((one) => ({ ...one, host: hostOf.get(one.step_id)! }));
  const groups = folded(
    placed,
    ({ kind, who, why, host }) => (kind === 'used' ? who : withoutHost(`${who}\n${why}`, host)),
    ({ host }) => host,
  );
  return groups.map((group) => {
    const [{ who, why }, hosts] = [group[0], distinct(group.map(({ host }) => host))];
    return {
      who: saidOfAll(who, hosts).replace(/(?<=logged on to )(?=\d+ hosts$)/, 'any of '),
      why: saidOfAll(why, hosts),
      hosts,
      step_ids: group.map((one) => one.step_id),
    };
  });
}

function movementLines({ movements, steps }: Unfolded): FoldedIncident['movements'] {
  const strengths = new Map(steps.map(({ id, link }) => [id, link?.strength]));
  const groups = folded(
    movements,
    ({ from_host, account, step_id }) => JSON.stringify([from_host, account, strengths.get(step_id)]),
    ({ to_host }) => to_host,
  );
  return groups.map((group) => {
    const { from_host, account, datetime, step_id } = group[0];
    return { from_host, to_hosts: group.map(({ to_host }) => to_host), account, datetime, step_id };
  });
}

export function foldedIncident(incident: Unfolded, wordingOf: WordingOf): FoldedIncident {
  const lines = stepsAlike(incident.steps, wordingOf);
  const groups = groupsOf(incident, lines);
  return {
    steps: lines.map((line) => stepLine(line, groups)),
    groups,
    drawn: lines.length < incident.steps.length ? drawnSteps(incident, lines, groups) : null,
    movements: movementLines(incident),
    persistence: itemLines(incident.persistence),
    data: itemLines(incident.data),
    credentials: credentialLines(incident),
  };
}
