import { z } from 'zod';
import { allOf, isOneOf, type Sql, sql, tableOf } from '../store/sql';
import type { StoreReader } from '../store/store';
import { type Level, levelRank } from '../system/levels';
import { sortedUnique } from '../system/order';
import { lastTickOfIso, ticksFromIso } from '../system/ticks';
import { withIsoOffset } from '../system/typed-time';

/** An argument that is matched against evidence. */
export const text = z.string().min(1).max(32_768);

export const time = z
  .string()
  .overwrite(withIsoOffset)
  .refine((value) => ticksFromIso(value) !== undefined, 'expected an ISO 8601 time, such as 2024-03-01T09:30:00Z');

/** A column that SQL may leave NULL. */
export const maybeText = z.string().nullable();

/** The arguments that narrow a question to a machine and a period. */
export const scope = {
  host: text.optional().describe('Only this machine, by its name or an earlier one'),
  from: time.optional().describe('At or after this time (ISO 8601; UTC unless it has an offset)'),
  to: time.optional().describe('Up to the end of this day, minute or second'),
};
export type Scope = z.output<z.ZodObject<typeof scope>>;

export function onHost(host: string | undefined, column: Sql = sql`host`): Sql {
  return allOf(
    host &&
      sql`${column} IN (
        SELECT hosts.host FROM hosts WHERE upper(hosts.host) = upper(${host}) OR list_contains(aliases, upper(${host}))
        UNION ALL SELECT sensors.host FROM sensors WHERE upper(sensors.host) = upper(${host}))`,
  );
}

/** For each host's own name, the hosts that `onHost` takes it for. */
const NAMESAKES = sql`
  SELECT asked.host, list(DISTINCT named.host) AS hosts FROM hosts AS asked
    JOIN (SELECT host, unnest(list_append(aliases, upper(host))) AS name FROM hosts) AS named ON name = upper(asked.host)
  GROUP BY asked.host`;

/** The loop names hosts exactly, and hundreds of them, so those names take no query of their own. */
export async function hostsNamed(store: StoreReader, host: string | undefined): Promise<string[]> {
  const known = await store.remember('hosts', async () => {
    const rows = await store.rows<{ host: string; hosts: string[] }>(NAMESAKES);
    return new Map(rows.map((row) => [row.host, row.hosts]));
  });
  if (!host) return [...known.keys()];
  return (
    known.get(host) ??
    (await store.rows<{ host: string }>(sql`SELECT host FROM hosts WHERE ${onHost(host)}`)).map((row) => row.host)
  );
}

/** Beyond this many files, naming them costs more than it spares. */
const MOST_NAMED_FILES = 1000;

/**
 * True of every record of a host. A record's host comes from a join, which DuckDB makes only after it has read the record.
 * Its file is a column of its own, so in a fleet this spares reading the other hosts' records.
 */
export async function inFilesOf(store: StoreReader, host: string): Promise<Sql | undefined> {
  const files = await store.remember('files of hosts', async () => {
    const rows = await store.rows<{ host: string; sources: string[] }>(
      sql`SELECT host, list(DISTINCT source) AS sources FROM source_hosts GROUP BY host`,
    );
    return new Map(rows.map((row) => [row.host, row.sources]));
  });
  if (files.size < 2 || !files.has(host)) return undefined;
  const sources = sortedUnique([host, ...(await hostsNamed(store, host))].flatMap((name) => files.get(name) ?? []));
  return sources.length <= MOST_NAMED_FILES ? isOneOf(sql`source`, sources) : undefined;
}

export function inPeriod({ from, to }: Omit<Scope, 'host'>, ticks: Sql = sql`ticks`): Sql {
  return allOf(from && sql`${ticks} >= ${ticksFromIso(from)}`, to && sql`${ticks} <= ${lastTickOfIso(to)}`);
}

/** For a row of `records` that has several times: one of them must lie in the period. */
export function anyTimeInPeriod(period: Omit<Scope, 'host'>): Sql {
  if (!period.from && !period.to) return sql`true`;
  return sql`len([moment FOR moment IN list_prepend(ticks, more_ticks) IF ${inPeriod(period, sql`moment`)}]) > 0`;
}

/** The condition for `scope`, over the columns `host` and `ticks`. */
export function inScope(args: Scope): Sql {
  return allOf(onHost(args.host), inPeriod(args));
}

/** Matches a column of file keys against a full path in any spelling, or against a bare file name. */
export function isFile(path: string, column: Sql = sql`file_key`): Sql {
  return /[\\/]/.test(path) ? sql`${column} = file_key(${path})` : sql`file_name(${column}) = file_name(${path})`;
}

/** `isFile`, for rows that are joined outside the store, which alone knows a file's spellings. */
export async function pathsOfFile(
  store: StoreReader,
  rows: readonly { path: string | null }[],
  wanted: string,
): Promise<Set<string | null>> {
  const listed = sortedUnique(rows.flatMap(({ path }) => path ?? [])).map((path, place) => ({ path, place }));
  const found = await store.rows<{ place: number }>(sql`
    SELECT place FROM ${tableOf(listed, { path: 'VARCHAR', place: 'INTEGER' })}
    WHERE ${isFile(wanted, sql`file_key(path)`)}`);
  return new Set(found.map(({ place }) => listed[place]!.path));
}

/** The records that a rule of this level or above matched. */
export function isDetected(least: Level): Sql {
  return sql`ref IN (SELECT ref FROM detections JOIN rules USING (rule_id) WHERE level_rank >= ${levelRank(least)})`;
}

/** Matches the profile that a row of `records` belongs to against an account's name. */
export function isUser(account: string): Sql {
  return sql`lower(fields->>'User') = account_key(${account})`;
}

/** What every row that stands for one record carries. `CITATION` selects it from `records`. */
export const citation = {
  record_ref: z.string(),
  host: z.string(),
  datetime: maybeText,
};
export { CITATION } from '../correlate/selection';

export const recordRef = z.string().max(64);
export const recordRefs = z.array(recordRef).max(10_000);

export const secondHand = maybeText.describe('The tool whose output this is, where the original was not read');
