/** Record numbers that no copy of a Windows log holds. */
import { ARTIFACT_KINDS } from '../../artifacts/catalogue';
import { isOneOf, sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { sortedUnique } from '../../system/order';

/** All the holes of one log that lie inside one file, or all that lie between files. */
export interface Hole {
  host: string;
  channel: string;
  /** The file that holds the records on both sides. Between two files, a part of the log was not collected. */
  path: string | null;
  missing: string;
  from: string;
  to: string;
}

const CHANNELS = sortedUnique(Object.values(ARTIFACT_KINDS).flatMap(({ channels }) => channels ?? []));

export function holesIn(store: StoreReader): Promise<Hole[]> {
  return store.remember('holes', () =>
    store.rows<Hole>(sql`
    WITH numbered AS NOT MATERIALIZED (
      SELECT host, channel, record_number, ticks, source_path FROM records
      WHERE ${isOneOf(sql`channel`, CHANNELS)} AND record_number IS NOT NULL AND ticks IS NOT NULL AND NOT recovered),
    -- Only a log that lacks a number is sorted. Distinct numbers are counted as the bits of one word for every 64.
    holed AS (
      SELECT host, channel FROM (
        SELECT host, channel, min(record_number) AS lowest, max(record_number) AS highest,
          bit_count(bit_or(1::UBIGINT << (record_number & 63))) AS numbers
        FROM numbered GROUP BY host, channel, record_number >> 6)
      GROUP BY host, channel HAVING sum(numbers) <= max(highest) - min(lowest)),
    steps AS (
      SELECT *, lead({number: record_number, ticks: ticks, path: source_path}) OVER (
        PARTITION BY host, channel ORDER BY record_number, ticks, source_path) AS next
      FROM numbered SEMI JOIN holed USING (host, channel))
    SELECT host, channel, if(source_path = next.path, source_path, NULL) AS path,
      sum(next.number - record_number - 1)::VARCHAR AS missing, iso(min(ticks)) AS "from", iso(max(next.ticks)) AS "to"
    FROM steps
    -- Higher numbers in an older file are those of the log before it was cleared.
    WHERE next.number - record_number > 1 AND (source_path = next.path OR next.ticks >= ticks)
    GROUP BY ALL ORDER BY ALL`),
  );
}
