/** The latest period for which each of a host's logs is provably unbroken. */
import { z } from 'zod';
import { ARTIFACT_KIND_NAMES, ARTIFACT_KINDS, type ArtifactKindName } from '../../artifacts/catalogue';
import { IS_CLEARING, stated } from '../../correlate/events';
import { allOf, anyOf, joined, sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { groupBy, sortedBy } from '../../system/order';
import { spokenTime } from '../../system/ticks';
import { holdingsOf } from '../absence';
import type { Hole } from './holes';

const HOUR_MS = 3_600_000;
/**
 * The longest silence that is taken for a host that was switched off. Record numbers show that nothing was lost in it;
 * without them, it cannot be told from a rotated file that was not collected.
 */
const LONGEST_SILENCE_HOURS = { numbered: 30 * 24, unnumbered: 3 * 24 };

export const periodSchema = z.object({
  artifact: z.string(),
  from: z.string(),
  to: z.string(),
  records: z.int(),
  start_reason: z.string().describe('Why the period starts no earlier'),
  active_hours_since: z.int().describe('The hours of the clock, from its start on, in which the host was active'),
  active_hours_after: z.int().describe('Those of them that came after its end'),
});
export type LoggedPeriod = z.output<typeof periodSchema>;

/** The records of one kind in one hour of the clock. A null `artifact` stands for any sign of activity. */
interface Hour {
  host: string;
  artifact: ArtifactKindName | null;
  hour: number;
  first: string;
  last: string;
  records: number;
}

/** A log holds nothing reliable from before `at`. */
interface Restart {
  host: string;
  channel: string;
  at: string;
  reason: string;
}

const DATED_KINDS = ARTIFACT_KIND_NAMES.filter((name) => ARTIFACT_KINDS[name].covers);

async function hoursOf(store: StoreReader): Promise<Hour[]> {
  const held = new Set((await holdingsOf(store)).flatMap(({ artifact, records }) => (records > 0 ? artifact : [])));
  const dated = DATED_KINDS.filter((name) => held.has(name)).map((name) => {
    const { where, covers, channels } = ARTIFACT_KINDS[name];
    const counts = allOf(where, channels && sql`record_number IS NOT NULL`, covers?.only);
    return sql`SELECT host, ticks, recovered, ${name} AS kind FROM records WHERE ${counts}`;
  });
  const signs = Object.values(ARTIFACT_KINDS).filter(
    (kind) => kind.showsActivity === true || kind.covers?.as === 'log',
  );
  const active = sql`SELECT host, ticks, recovered, NULL::VARCHAR AS kind FROM records WHERE ${anyOf(...signs.map(({ where }) => where))}`;
  return store.rows<Hour>(sql`
    SELECT host, kind AS artifact, (ticks // seconds(3600))::INTEGER AS hour, iso(min(ticks)) AS first,
      iso(max(ticks)) AS last, count(*) AS records
    FROM (${joined([...dated, active], ' UNION ALL ')}) WHERE ticks IS NOT NULL AND NOT recovered
    GROUP BY host, kind, hour ORDER BY host, kind, hour`);
}

function clearingsOf(store: StoreReader): Promise<Restart[]> {
  return store.rows<Restart>(sql`
    SELECT host, if(event_id = 1102, 'Security', coalesce(${stated('Channel', 'System_Channel')}, channel)) AS channel,
      iso(max(ticks)) AS "at", 'was cleared at that start' AS reason
    FROM records WHERE ${IS_CLEARING} AND ticks IS NOT NULL GROUP BY ALL ORDER BY ALL`);
}

/** `own` are the hours of one kind, and `activeUpTo` counts the host's active hours up to and with a given one. */
function latestPeriod(
  own: Hour[],
  restarts: Restart[],
  activeUpTo: (hour: number) => number,
): LoggedPeriod | undefined {
  const artifact = own[0]!.artifact!;
  const { covers, channels } = ARTIFACT_KINDS[artifact];
  const longest = LONGEST_SILENCE_HOURS[channels ? 'numbered' : 'unnumbered'];
  const silences = own.slice(1).flatMap((later, at) => {
    const earlier = own[at]!;
    const wasActive = activeUpTo(later.hour - 1) - activeUpTo(earlier.hour) > covers!.quietHours;
    if (!wasActive && Date.parse(later.first) - Date.parse(earlier.last) <= longest * HOUR_MS) return [];
    const reason = `is silent from ${spokenTime(earlier.last)} until that start${wasActive ? ', though the host was active' : ''}`;
    return { at: later.first, reason };
  });
  const breaks =
    covers!.as === 'log' ? [...silences, ...restarts.filter(({ channel }) => channels?.includes(channel))] : [];
  const start = sortedBy([{ at: own[0]!.first, reason: 'holds nothing older' }, ...breaks], ({ at }) => at).at(-1)!;
  const within = own.filter(({ last }) => last >= start.at);
  if (!within[0]) return undefined;
  const total = activeUpTo(Infinity);
  return {
    artifact,
    from: start.at,
    to: within.at(-1)!.last,
    records: within.reduce((sum, { records }) => sum + records, 0),
    start_reason: start.reason,
    active_hours_since: total - activeUpTo(within[0].hour - 1),
    active_hours_after: total - activeUpTo(within.at(-1)!.hour),
  };
}

/** How many of some ascending hours are at most `hour`. */
function countUpTo(hours: Hour[], hour: number): number {
  let [low, high] = [0, hours.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (hours[middle]!.hour <= hour) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** By host. */
export async function loggedPeriods(store: StoreReader, holes: readonly Hole[]): Promise<Map<string, LoggedPeriod[]>> {
  const lost = holes.map(({ host, channel, to }) => ({
    host,
    channel,
    at: to,
    reason: 'lacks records just before that start',
  }));
  const restarts = groupBy([...lost, ...(await clearingsOf(store))], ({ host }) => host);
  return new Map(
    [...groupBy(await hoursOf(store), ({ host }) => host)].map(([host, hours]) => {
      const byKind = groupBy(hours, ({ artifact }) => artifact);
      const active = byKind.get(null) ?? [];
      const periods = DATED_KINDS.flatMap((name) => {
        const own = byKind.get(name);
        return (own && latestPeriod(own, restarts.get(host) ?? [], (hour) => countUpTo(active, hour))) ?? [];
      });
      return [host, periods];
    }),
  );
}
