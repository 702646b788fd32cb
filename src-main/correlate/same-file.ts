import { isOneOf, type Sql, sql } from '../store/sql';

/** Artifacts whose timestamps are the moments at which a program ran. */
const SHOWS_RUN = sql`(artifact IN ('prefetch', 'bam', 'userassist')
  OR event_id = 1 AND channel = 'Microsoft-Windows-Sysmon/Operational' OR event_id = 4688 AND channel = 'Security')`;

/** These show that a file was there, or was set up to run. The generic registry view repeats the derived ones. */
const SHOWS_PRESENCE = sql`artifact NOT IN ('evtx', 'registry')`;

/** A stock program is on every machine, so its mere presence backs nothing. */
const IS_STOCK = sql`regexp_matches(file_key, '^\\\\(windows\\\\(system32|syswow64|winsxs|microsoft\\.net|[^\\\\]*$)|program files)')`;

/**
 * For each seed record, the records of other artifacts on the same host that are about the same file: the nearest one
 * of each artifact. A stock program counts only if the other artifact shows it at about the same time.
 */
export function sameFileRecords(seeds: readonly string[], windowSeconds: number): Sql {
  return sql`
    WITH seeds AS (
      SELECT ref AS seed, host, artifact AS seed_artifact, ticks AS seed_ticks, file_key, ${IS_STOCK} AS stock
      FROM records WHERE ${isOneOf(sql`ref`, seeds)} AND file_key IS NOT NULL
    ), candidates AS (
      SELECT ref, host, artifact, ticks, meaning, message, path, file_key,
        coalesce(${SHOWS_RUN}, false) AS shows_run, ${SHOWS_PRESENCE} AS shows_presence
      FROM timeline WHERE file_key IN (SELECT file_key FROM seeds)
    ), pairs AS (
      SELECT *, abs(ticks - seed_ticks) AS apart, coalesce(apart <= seconds(${windowSeconds}), false) AS near
      FROM seeds JOIN candidates USING (host, file_key) WHERE artifact <> seed_artifact
    )
    SELECT seed, ref, host, artifact, ticks, meaning, message, path, apart / 1e7 AS seconds_apart,
      CASE WHEN near AND shows_run THEN 'ran_then' WHEN near THEN 'seen_then' ELSE 'same_file' END AS relation
    FROM pairs
    WHERE CASE WHEN stock THEN near AND shows_run ELSE near OR shows_run OR shows_presence END
    QUALIFY row_number() OVER (PARTITION BY seed, artifact ORDER BY apart NULLS LAST, ref, meaning) = 1`;
}
