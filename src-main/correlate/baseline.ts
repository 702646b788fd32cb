/** How usual an act is, by the case's own history and its other hosts. */
import { isOneOf, type Sql, sql } from '../store/sql';
import { sortedUnique } from '../system/order';
import { type LoadedAct, rowsOfActs, withRemoteHost } from './act';

/** Equal for two acts that are the same work done again. Numbers and GUIDs differ from run to run, so they are left out. */
export const SIGNATURE = sql`concat_ws(' ', action, file_name(by_image), if(kind = 'logon', concat(type, remote_address), NULL),
  regexp_replace(lower(concat_ws(' ', file_key, name, target, left(command, 2000), if(kind = 'connection', remote_address, NULL))),
    '[0-9a-f]{8}-[0-9a-f-]{27}|\\d+', '#', 'g'))`;

/** Equal wherever the signature is, and much cheaper: the name in a file's `key`, without what a number or GUID is made of. */
const STEM = sql`translate(last_part(key), '0123456789abcdef-#', '')`;

const DAY = sql`ticks // seconds(86400)`;
/** A weekly job that was there before the logs begin shows within this many days. */
const FIRST_DAYS = 8;

/** One row for each of the acts. tools/acts/baseline.ts describes its columns. */
export function baselineOf(acts: readonly LoadedAct[]): Sql {
  const isOfTheirActions = isOneOf(sql`action`, sortedUnique(acts.map(({ action }) => action)));
  return sql`
    WITH asked AS MATERIALIZED (
      SELECT id, host, action, ticks, session, account_key(actor) AS who, coalesce(file_key, '') AS key, ${STEM} AS stem, ${SIGNATURE} || stem AS signature
      FROM ${rowsOfActs(acts)}),
    candidates AS NOT MATERIALIZED (
      SELECT *, coalesce(file_key, '') AS key FROM acts WHERE ${isOfTheirActions} AND bound <> 'by' AND action <> 'other'),
    stems AS (
      SELECT action, key, ${STEM} AS stem FROM (SELECT DISTINCT action, key FROM candidates)),
    alike AS MATERIALIZED (
      SELECT signature, host, who, count(*) AS times, count(DISTINCT ${DAY}) AS days, min(ticks) AS first_ticks,
        first(ref ORDER BY ticks, ref) AS first_ref
      FROM (
        SELECT host, ticks, ref, account_key(actor) AS who, ${SIGNATURE} || stem AS signature
        FROM candidates JOIN (FROM stems SEMI JOIN asked USING (action, stem)) USING (action, key))
      WHERE signature IN (SELECT signature FROM asked) GROUP BY signature, host, who),
    spread AS (SELECT signature, list(DISTINCT host) AS shown_on FROM alike GROUP BY signature),
    logged AS (
      SELECT host, action, min(ticks) AS first_ticks FROM acts WHERE bound = 'at' AND ${isOfTheirActions} GROUP BY host, action),
    visits AS MATERIALIZED ${withRemoteHost(sql`(
      SELECT id, host, ticks, ref, account_key(actor) AS who, remote_address, NULL::VARCHAR AS remote_name FROM acts
      WHERE action = 'logon' AND outcome = 'done' AND type IN ('remote_desktop', 'remote_shell') AND remote_address IS NOT NULL)`)},
    sessions AS (
      SELECT id, ticks, account_key(actor) AS who, remote_address, CASE WHEN type = 'console' THEN host END AS desk FROM acts
      WHERE action = 'logon' AND id IN (SELECT session FROM asked)),
    habits AS (
      SELECT session, count(*) AS sessions, count(DISTINCT ticks // seconds(86400)) FILTER (ticks < opened - seconds(43200)) AS days,
        first(ref ORDER BY ticks, ref) AS first_ref
      FROM (
        SELECT own.id AS session, own.ticks AS opened, earlier.ticks, ref
        FROM sessions AS own JOIN visits AS earlier USING (who, remote_address)
        UNION ALL
        -- Whoever opens other machines from a desk day after day does their own work at that desk too.
        SELECT own.id, own.ticks, earlier.ticks, ref
        FROM sessions AS own JOIN visits AS earlier ON earlier.who = own.who AND earlier.remote_host = own.desk)
      WHERE ticks < opened GROUP BY session)
    SELECT id AS act, asked.host, coalesce(own.times, 1) AS times, coalesce(own.days, 0) AS days, iso(own.first_ticks) AS first_seen,
      coalesce(own.first_ticks <= logged.first_ticks + seconds(${FIRST_DAYS * 86400}), false) AS since_logs_began,
      coalesce(len(shown_on) - list_contains(shown_on, asked.host)::INTEGER, 0) AS other_hosts,
      (SELECT count(*) FROM hosts) AS hosts, coalesce(habits.sessions, 0) AS earlier_sessions, coalesce(habits.days, 0) AS earlier_session_days,
      [ref FOR ref IN [own.first_ref, habits.first_ref] IF ref IS NOT NULL] AS record_refs
    FROM asked
      LEFT JOIN alike AS own ON own.signature = asked.signature AND own.host = asked.host AND own.who IS NOT DISTINCT FROM asked.who
      LEFT JOIN logged ON logged.host = asked.host AND logged.action = asked.action
      LEFT JOIN spread ON spread.signature = asked.signature LEFT JOIN habits USING (session)`;
}
