import type { StoreReader } from '../store/store';
import { sortedBy } from '../system/order';
import { listPeriods } from './acts/baseline';
import { listClockJumps } from './case/list-clock-jumps';
import { searchTimeline } from './case/search-timeline';
import { hostsNamed } from './common';
import { listScheduledTasks } from './configuration/list-scheduled-tasks';
import { listServices } from './configuration/list-services';
import { correlateEvents } from './correlation/correlate-events';
import { findContradictions } from './correlation/find-contradictions';
import { assessCoverage, soundnessOf } from './coverage/assess-coverage';
import { holesIn } from './coverage/holes';
import { loggedPeriods } from './coverage/periods';
import { traceSessions } from './event-logs/trace-sessions';
import { comparesHosts, comparingLeads, HUNT_TOOLS } from './hunts/hunts';
import { type Lead, LEAD_ORDER } from './hunts/leads';
import type { Page, RowOf, Tool, ToolResult } from './tool';

type Row = Record<string, unknown>;

const column = (name: string) => (row: Row) => (row[name] ?? '') as string;

/**
 * The costly tools whose rows about one host depend on that host alone, each with the order of its rows. One that is
 * given no order is reused only where the changed hosts add no row to it.
 */
const PER_HOST = new Map<Tool<unknown>, ((row: Row) => string | number)[] | undefined>([
  [findContradictions, [column('datetime'), column('id')]],
  [listPeriods, [column('host'), column('from'), column('during')]],
  [searchTimeline, undefined],
  [listServices, undefined],
  [listScheduledTasks, undefined],
  [listClockJumps, undefined],
  [correlateEvents, undefined],
  [traceSessions, undefined],
]);

/** What a case's next run has to go on. */
export interface Reuse {
  /** What the last run logged for this very call. */
  earlier: (tool: string, args: unknown) => Pick<ToolResult, 'rows' | 'total'> | undefined;
  /** The hosts that are new, gone or other than they were, and whether all of them are new. */
  changed: ReadonlySet<string>;
  areNew: boolean;
  /** The store of those hosts alone. */
  part: StoreReader;
}

interface Call {
  tool: Tool;
  /** Its arguments as they were logged, and as its tool takes them. */
  given: unknown;
  args: Row;
  limit: number;
}

/** A hunt's rows. Those that compare hosts can change on every host when one is added, so the whole store is asked for them. */
export async function reusedLeads(
  { earlier, changed, part }: Reuse,
  { tool, given, args }: Omit<Call, 'limit'>,
  store: StoreReader,
): Promise<Lead[] | undefined> {
  const before = earlier(tool.name, given);
  if (!before || before.rows.length < before.total) return undefined;
  const kept = (before.rows as Lead[]).filter(({ host }) => !changed.has(host));
  const fresh = changed.size > 0 ? ((await tool.answer(args, part)) as Lead[]) : [];
  const own = [...kept, ...fresh].filter((lead) => !comparesHosts(lead));
  return sortedBy([...own, ...(await comparingLeads(tool.name, args, store))], ...LEAD_ORDER);
}

/** The rows of `assess_coverage`. The periods are what is costly, so only those are kept. */
async function reusedSoundness(
  { earlier, changed, part }: Reuse,
  { tool, given }: Call,
  store: StoreReader,
): Promise<unknown[] | undefined> {
  const before = earlier(tool.name, given);
  if (!before || before.rows.length < before.total) return undefined;
  const kept = (before.rows as RowOf<typeof assessCoverage>[]).filter(({ host }) => !changed.has(host));
  const fresh = await loggedPeriods(part, await holesIn(part));
  return soundnessOf(store, new Map([...kept.map(({ host, periods }) => [host, periods] as const), ...fresh]));
}

/** The tools of which only some rows or columns depend on one host alone. */
const IN_PART = new Map<string, (reuse: Reuse, call: Call, store: StoreReader) => Promise<unknown[] | undefined>>([
  ...HUNT_TOOLS.map(({ name }) => [name, reusedLeads] as const),
  [assessCoverage.name, reusedSoundness],
]);

/**
 * A call's first page, as the whole store would give it, from the last run's rows and those of the changed hosts.
 * Undefined where that cannot be known. A replay never reuses anything, so it checks this.
 */
export async function reusedPage(
  reuse: Reuse,
  call: Call,
  store: StoreReader,
  ask: (store: StoreReader) => Promise<Page<unknown>>,
): Promise<Page<unknown> | undefined> {
  if (IN_PART.has(call.tool.name)) {
    const all = await IN_PART.get(call.tool.name)!(reuse, call, store);
    return all && { rows: all.slice(0, call.limit), start: 0, total: all.length };
  }
  const { earlier, changed, areNew, part } = reuse;
  // Whether `a:b` in a search is a field or plain text depends on the records of every host.
  const isPerHost = PER_HOST.has(call.tool) && !(call.given as { query?: string }).query;
  const before = isPerHost ? earlier(call.tool.name, call.given) : undefined;
  if (!before) return undefined;
  const isWhole = before.rows.length === before.total;
  if (!isWhole && !areNew) return undefined;
  const kept = before.rows.filter(({ host }) => !changed.has(host as string));
  // A question about one host that has not changed is not put to those that have.
  const { host } = call.args as { host?: string };
  const mayBear = changed.size > 0 && (host === undefined || (await hostsNamed(part, host)).length > 0);
  const fresh = mayBear ? await ask(part) : { rows: [], total: 0 };
  if (fresh.total === 0) return { rows: kept, start: 0, total: isWhole ? kept.length : before.total };
  const order = PER_HOST.get(call.tool);
  const rows = [...kept, ...(fresh.rows as Row[])];
  if (!order || !isWhole || kept.length + fresh.total > call.limit) return undefined;
  return { rows: sortedBy(rows, ...order), start: 0, total: rows.length };
}
