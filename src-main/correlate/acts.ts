/** Reading acts in SQL. store/act-tables.ts defines their tables. */
import { joined, Sql, sql } from '../store/sql';

/** Of a row of `acts` or one of its views: the records that witness it, the leading one first. */
export const WITNESS_REFS = sql`list_prepend(ref, other_refs)`;

/** Every process whose creation was logged. */
export const IS_START = sql`(action = 'start' AND outcome = 'done' AND ticks IS NOT NULL)`;

/** Each known moment at which a program ran. A process that Prefetch dates too has a row for that as well. */
export const RUNS = sql`(
  FROM processes WHERE (${IS_START} OR action = 'run' AND ticks IS NOT NULL) AND file_key <> last_part(file_key))`;

/** A logon of a person at the keyboard. An unlock can come over Remote Desktop too. */
export const AT_CONSOLE = sql`(type IN ('console', 'unlock') AND remote_address IS NULL AND remote_name IS NULL)`;

/** An account's name as it is spelled, without the domain before it. */
export function withoutDomain(account: Sql): Sql {
  return sql`regexp_replace(${account}, '^.*\\\\', '')`;
}

/** The acts that some records witness. `seeds` has their refs as `seed`, and so has each row of the result. */
export function actsOf(seeds: Sql): Sql {
  return sql`(
    SELECT seed, acts.* FROM acts JOIN (
      FROM (SELECT rowid AS row_id, unnest(${WITNESS_REFS}) AS seed FROM acts) SEMI JOIN ${seeds} USING (seed)
    ) ON acts.rowid = row_id)`;
}

/**
 * Some acts, with columns for details that only their records hold. Each comes from the first witness that has it.
 * `among` is a condition that those records meet, which spares reading the others.
 */
export function withDetails(acts: Sql, among: Sql, details: Record<string, Sql>): Sql {
  const columns = Object.entries(details).map(([name, value]) => sql`arg_min(${value}, place) AS ${new Sql(name, [])}`);
  return sql`(
    WITH chosen AS MATERIALIZED (${acts})
    FROM chosen LEFT JOIN (
      SELECT id, ${joined(columns)}
      FROM (SELECT id, unnest(${WITNESS_REFS}) AS ref, generate_subscripts(${WITNESS_REFS}, 1) AS place FROM chosen)
        JOIN records USING (ref)
      WHERE ${among} GROUP BY id) USING (id))`;
}

/** For the address of a machine, as acts spell it. A name is not public. */
export function isPublicAddress(address: Sql): Sql {
  const isPrivate = String.raw`^(10\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.|f[cd]..:|fe[89ab].:)`;
  return sql`(regexp_matches(${address}, '^[0-9.]+$|^[0-9a-f]+:') AND NOT regexp_matches(${address}, ${isPrivate}))`;
}
