/** What the evidence provably covers. Silence means something only there. */
import { allOf, isOneOf, type Sql, sql } from '../store/sql';
import type { StoreReader } from '../store/store';
import { isEvent } from './events';

export const KERNEL = 'Microsoft-Windows-Kernel-General';

/** Whether one host has all of these. Each is a condition on `presence`, so this costs no scan of the records. */
export async function someHostHas(store: StoreReader, ...kinds: Sql[]): Promise<boolean> {
  const rows = await store.rows(sql`
    SELECT host FROM presence GROUP BY host HAVING ${allOf(...kinds.map((kind) => sql`bool_or(${kind})`))} LIMIT 1`);
  return rows.length > 0;
}

/**
 * One row for each host and channel in each log file. `skipped` counts the record numbers that it lacks. It is
 * `renumbered` if it was exported or forwarded, which gives each event a frame number that is not its own.
 */
export function logSpans(channels?: readonly string[]): Sql {
  const wanted = allOf(sql`record_number IS NOT NULL AND NOT recovered`, channels && isOneOf(sql`channel`, channels));
  return sql`(
    WITH spans AS MATERIALIZED (
      SELECT source, host, channel, min(ticks) AS first_ticks, max(ticks) AS last_ticks,
        arg_min(ref, (record_number, source_offset)) AS first_ref, arg_max(ref, (record_number, source_offset)) AS last_ref,
        max(record_number)::HUGEINT - min(record_number) + 1 - count(DISTINCT record_number) AS skipped
      FROM records WHERE ${wanted} GROUP BY source, host, channel)
    SELECT *, source IN (SELECT source FROM warnings) AS damaged,
      source NOT IN (SELECT source FROM sources WHERE parser = 'evtx') OR source IN (
        SELECT source FROM records WHERE ref IN (SELECT last_ref FROM spans WHERE skipped > 0)
        GROUP BY source HAVING count(fields->>'FrameNumber') > 0
      ) AS renumbered
    FROM spans)`;
}

/** Logs from which neither a filter nor damage has taken events. */
export function wholeLogs(...channels: string[]): Sql {
  return sql`(SELECT * FROM ${logSpans(channels)} WHERE skipped = 0 OR NOT (renumbered OR damaged))`;
}

/** The first hour of a Windows installation or upgrade. Its System log starts with a boot, and a cleared one does not. */
export const SET_UP = sql`(
  SELECT host, max(ticks) + seconds(3600) AS set_up_until FROM records
  WHERE record_number = 1 AND ${isEvent(KERNEL, 12)} GROUP BY host)`;

/** The newest key of each host's hive that holds an artifact. One read with warnings, or by another tool, may lack keys, so it is left out. */
export function hivesWith(artifact: string): Sql {
  return sql`(
    SELECT host, max(ticks) AS hive_ticks, last(ref ORDER BY ticks, ref) AS hive_ref FROM records
    WHERE artifact = 'registry' AND ticks IS NOT NULL AND source IN (SELECT source FROM presence WHERE artifact = ${artifact})
      AND source NOT IN (SELECT source FROM warnings) AND source IN (SELECT source FROM sources WHERE second_hand IS NULL)
    GROUP BY host)`;
}

/** Rows that were joined outside the store, back in a query. Each has the given text columns. */
export function tableOf<Column extends string>(
  rows: readonly Record<Column, string | null>[],
  ...columns: Column[]
): Sql {
  const shape = JSON.stringify([Object.fromEntries(columns.map((column) => [column, 'VARCHAR']))]);
  return sql`(SELECT item.* FROM (SELECT unnest(from_json(${JSON.stringify(rows, columns)}, ${shape})) AS item))`;
}
