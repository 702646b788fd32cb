/** Whether a host's evidence could clear it, and for which period. docs/verdicts.md states the rules. */
import { ARTIFACT_KINDS, type ArtifactKindName } from '../artifacts/catalogue';
import type { HostCoverage } from '../panel/clearance';
import { groupBy, sortedBy, sortedUnique } from '../system/order';
import { spokenTime } from '../system/ticks';
import { counted } from '../system/words';
import type { Fault } from '../tools/coverage/assess-coverage';
import type { LoggedPeriod } from '../tools/coverage/periods';
import { coverageFor, type Inventory, inventoryOf, platformOfHost } from './inventory';
import type { Playbook } from './playbook';

const HOUR_MS = 3_600_000;

type Limits = Playbook['coverage']['period'];

const kindOf = ({ artifact }: LoggedPeriod): (typeof ARTIFACT_KINDS)[ArtifactKindName] =>
  ARTIFACT_KINDS[artifact as ArtifactKindName];
const labelOf = (kind: ArtifactKindName): string => ARTIFACT_KINDS[kind].label;
const isLog = (period: LoggedPeriod): boolean => kindOf(period).covers?.as === 'log';
const endsEarly = (period: LoggedPeriod): boolean => period.active_hours_after > kindOf(period).covers!.quietHours;

/**
 * The files that keep a host from being cleared: those that may hold a core source, and those of any other expected log
 * that were not read in full. An empty log of that second sort is ordinary.
 */
export function blockingFaults(host: string, whole: Inventory, playbook: Playbook): Fault[] {
  const inventory = inventoryOf(host, whole);
  const { expected, minimum } = coverageFor(platformOfHost(host, inventory.coverage), playbook);
  const core: string[] = minimum.flat();
  const logs: string[] = expected.filter((kind) => ARTIFACT_KINDS[kind].files);
  const faults = inventory.soundness[0]?.faults ?? [];
  const oncePerFile = (some: Fault[]): Fault[] =>
    [...groupBy(some, ({ path }) => path).values()].map((same) => same.at(-1)!);
  // Nothing says which platform a host is, if none of it was read.
  if (!inventory.hosts.some(({ records }) => records > 0)) return oncePerFile(faults);
  return oncePerFile(
    faults.filter(
      ({ artifacts, state }) =>
        artifacts?.some((kind) => core.includes(kind) || (logs.includes(kind) && state !== 'empty')) ?? true,
    ),
  );
}

/** Why a source that the host has cannot stand for its line, if it cannot. */
function weaknessOf(kind: ArtifactKindName, period: LoggedPeriod | undefined, limits: Limits): string | undefined {
  const { label, covers, channels } = ARTIFACT_KINDS[kind];
  if (!covers) return undefined;
  if (!period) return `${label}: no dated${channels ? ' and numbered' : ''} records${covers.except ?? ''}`;
  if (endsEarly(period)) {
    const after = counted(period.active_hours_after, 'later hour');
    return `${label}: nothing after ${spokenTime(period.to)}, though the host was active in ${after}`;
  }
  if (period.records >= limits.min_records) return undefined;
  return `${label}: ${counted(period.records, 'record')} since ${spokenTime(period.from)}, where ${limits.min_records} are needed`;
}

/** Where the logs overlap. */
function commonPeriod(logs: LoggedPeriod[]): HostCoverage['period'] {
  // Of logs that start together, the playbook's first is named.
  const youngest = sortedBy([...logs].reverse(), ({ from }) => from).at(-1);
  const [oldest] = sortedBy(logs, ({ to }) => to);
  if (!youngest || !oldest || oldest.to < youngest.from) return null;
  return {
    from: youngest.from,
    to: oldest.to,
    active_hours: youngest.active_hours_since - oldest.active_hours_after,
    start_reason: `the ${kindOf(youngest).covers!.noun ?? kindOf(youngest).label} ${youngest.start_reason}`,
  };
}

function periodWeakness(period: HostCoverage['period'], limits: Limits): string | undefined {
  if (!period) return 'Its core logs cover no period together';
  const hours = (Date.parse(period.to) - Date.parse(period.from)) / HOUR_MS;
  const span = `${spokenTime(period.from)} to ${spokenTime(period.to)}`;
  if (hours < limits.min_hours) {
    return `Its core logs cover only ${span} together, where ${counted(limits.min_hours, 'hour')} are needed: ${period.start_reason}`;
  }
  const needed = Math.max(limits.min_active_hours, Math.ceil(hours * limits.min_active_share));
  if (period.active_hours >= needed) return undefined;
  return `From ${span} it shows activity in only ${counted(period.active_hours, 'hour')}, where ${needed} are needed`;
}

/** One artifact that a host has, of those that can meet a line of the playbook's minimum. */
interface Candidate {
  period: LoggedPeriod | undefined;
  weakness: string | undefined;
}

/** The log that reaches back furthest, of those that can meet a line. */
function longestLog(line: Candidate[]): LoggedPeriod[] {
  const logs = line.flatMap(({ period, weakness }) => (period && !weakness && isLog(period) ? period : []));
  return sortedBy(logs, ({ from }) => from).slice(0, 1);
}

/** The period that every line covers, and what keeps it from clearing the host. */
function periodOver(lines: Candidate[][], limits: Limits): Pick<HostCoverage, 'period' | 'weaknesses'> {
  const isSound = ({ weakness }: Candidate): boolean => weakness === undefined;
  const isSnapshot = (source: Candidate): boolean => isSound(source) && !(source.period && isLog(source.period));
  // A log that stopped while the host went on is not made good by another source of its line.
  const hasStopped = ({ period }: Candidate): boolean => period !== undefined && isLog(period) && endsEarly(period);
  const weak = lines.flatMap((line) => (line.some(isSound) ? line.filter(hasStopped) : line));
  if (weak.length > 0) return { period: null, weaknesses: sortedUnique(weak.map(({ weakness }) => weakness!)) };

  // A snapshot, such as Prefetch, sets no bounds, unless all that it holds is older than the logs.
  const logged = lines.filter((line) => !line.some(isSnapshot));
  const start = commonPeriod(logged.flatMap(longestLog))?.from ?? '';
  const unmet = lines.filter(
    (line) => !line.some((source) => isSnapshot(source) && (source.period?.to ?? start) >= start),
  );
  const stale = unmet.filter((line) => longestLog(line).length === 0).flatMap((line) => line.filter(isSnapshot));
  const period = commonPeriod(unmet.flatMap(longestLog));
  const weaknesses = stale.map((source) => `${kindOf(source.period!).label}: nothing as recent as the logs`);
  const weakness = periodWeakness(period, limits);
  return { period, weaknesses: weakness ? [...weaknesses, weakness] : weaknesses };
}

export function coverageOf(host: string, whole: Inventory, playbook: Playbook): HostCoverage {
  const inventory = inventoryOf(host, whole);
  const present = inventory.coverage.filter(({ kind }) => kind === 'present');
  const has = (kind: ArtifactKindName): boolean => present.some(({ subject }) => subject === kind);
  const { expected, minimum, period: limits } = coverageFor(platformOfHost(host, present), playbook);
  const periods = inventory.soundness[0]?.periods ?? [];
  const lines = minimum.map((kinds) =>
    kinds.filter(has).map((kind): Candidate => {
      const period = periods.find(({ artifact }) => artifact === kind);
      return { period, weakness: weaknessOf(kind, period, limits) };
    }),
  );
  const shortfalls = minimum.filter((kinds) => !kinds.some(has)).map((kinds) => kinds.map(labelOf).join(' or '));
  const [span] = inventory.hosts;
  const covered = shortfalls.length > 0 ? { period: null, weaknesses: [] } : periodOver(lines, limits);
  const accounts = span?.profile?.account_count ?? 0;
  const narrow =
    accounts < (limits.min_accounts ?? 0)
      ? [
          `Its logs show ${counted(accounts, 'account')} at work, where ${limits.min_accounts} are needed: they may be filtered by user`,
        ]
      : [];
  return {
    sources: inventory.sources.filter(({ records }) => records > 0).length,
    first_seen: span?.first_event ?? null,
    present: expected.filter(has).map(labelOf),
    missing: expected.filter((kind) => !has(kind)).map(labelOf),
    shortfalls,
    faults: blockingFaults(host, whole, playbook).map(({ path, problem }) => ({ path, problem })),
    period: covered.period,
    weaknesses: [...covered.weaknesses, ...narrow],
  };
}
