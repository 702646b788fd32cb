/** What the evidence provably covers. Silence means something only there. */
import { allOf, isOneOf, type Sql, sql } from '../store/sql';
import type { StoreReader } from '../store/store';
import { IS_PROCESS_EVENT, isEvent, KERNEL } from './events';

/** For `someHostHas`. Shimcache and Amcache show presence only. */
export const MAY_SHOW_RUN = sql`(artifact IN ('prefetch', 'bam', 'userassist') OR ${IS_PROCESS_EVENT})`;

/** Whether the case has a record of one of these kinds. */
export async function caseHas(store: StoreReader, artifacts: readonly string[]): Promise<boolean> {
  const held = await store.remember('artifacts', () =>
    store.rows<{ artifact: string }>(sql`SELECT DISTINCT artifact FROM presence`),
  );
  return held.some(({ artifact }) => artifacts.includes(artifact));
}

/** Whether one host has all of these. Each is a condition on `presence`, so this costs no scan of the records. */
export async function someHostHas(store: StoreReader, ...kinds: Sql[]): Promise<boolean> {
  const query = sql`
    SELECT host FROM presence GROUP BY host HAVING ${allOf(...kinds.map((kind) => sql`bool_or(${kind})`))} LIMIT 1`;
  const rows = await store.remember(query.key, () => store.rows(query));
  return rows.length > 0;
}

/**
 * One row for each host and channel in each log file, copies and all. `skipped` counts the record numbers that it lacks. It is
 * `renumbered` if it was exported or forwarded, which gives each event a frame number that is not its own.
 */
export function logSpans(channels?: readonly string[]): Sql {
  const wanted = allOf(sql`record_number IS NOT NULL AND NOT recovered`, channels && isOneOf(sql`channel`, channels));
  return sql`(
    -- Distinct numbers are counted as the bits of one word for every 64.
    WITH words AS (
      SELECT source, host, channel, record_number >> 6 AS word, min(ticks) AS earliest, max(ticks) AS latest,
        min(record_number) AS lowest, max(record_number) AS highest,
        bit_count(bit_or(1::UBIGINT << (record_number & 63))) AS numbers,
        arg_min(row_id, place) AS lowest_row, arg_max(row_id, place) AS highest_row
      FROM (SELECT *, (record_number & 63)::BIGINT << 56 | source_offset AS place FROM records_with_copies WHERE ${wanted})
      GROUP BY source, host, channel, word),
    spans AS MATERIALIZED (
      SELECT source, host, channel, min(earliest) AS first_ticks, max(latest) AS last_ticks,
        arg_min(lowest_row, word) AS first_row, arg_max(highest_row, word) AS last_row,
        max(highest)::HUGEINT - min(lowest) + 1 - sum(numbers) AS skipped
      FROM words GROUP BY source, host, channel)
    SELECT source, host, channel, first_ticks, last_ticks, first_ref, last_ref, skipped,
      source IN (SELECT source FROM warnings) AS damaged,
      source NOT IN (SELECT source FROM sources WHERE parser = 'evtx') OR source IN (
        SELECT source FROM parsed WHERE rowid IN (SELECT last_row FROM spans WHERE skipped > 0)
        GROUP BY source HAVING count(fields->>'FrameNumber') > 0
      ) AS renumbered
    FROM spans JOIN (SELECT rowid AS first_row, ref AS first_ref FROM parsed) USING (first_row)
      JOIN (SELECT rowid AS last_row, ref AS last_ref FROM parsed) USING (last_row))`;
}

/** Logs from which neither a filter nor damage has taken events. */
export function wholeLogs(...channels: string[]): Sql {
  return sql`(SELECT * FROM ${logSpans(channels)} WHERE skipped = 0 OR NOT (renumbered OR damaged))`;
}

/** The first hour of a Windows installation or upgrade. Its System log starts with a boot, and a cleared one does not. */
export const SET_UP = sql`(
  SELECT host, max(ticks) + seconds(3600) AS set_up_until FROM records
  WHERE record_number = 1 AND ${isEvent(KERNEL, 12)} GROUP BY host)`;

/**
 * The newest key of each host's hive that holds an artifact. One read with warnings, or by another tool, may lack keys,
 * so it is left out.
 */
export function hivesWith(artifact: string): Sql {
  return sql`(
    SELECT host, max(ticks) AS hive_ticks, last(ref ORDER BY ticks, ref) AS hive_ref FROM records
    WHERE artifact = 'registry' AND ticks IS NOT NULL AND source IN (SELECT source FROM presence WHERE artifact = ${artifact})
      AND source NOT IN (SELECT source FROM warnings) AND source IN (SELECT source FROM sources WHERE second_hand IS NULL)
    GROUP BY host)`;
}
