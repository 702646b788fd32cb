/** Reading event records in SQL. */
import { isOneOf, joined, literal, Sql, sql } from '../store/sql';

export const SYSMON = 'Microsoft-Windows-Sysmon';
export const SECURITY = 'Microsoft-Windows-Security-Auditing';
export const KERNEL = 'Microsoft-Windows-Kernel-General';

export function isEvent(provider: string, ...ids: number[]): Sql {
  return sql`(${isOneOf(sql`event_id`, ids)} AND provider = ${provider})`;
}

/** For questions about the logs themselves, such as whether they cover a period. What happened is read from acts. */
export const IS_PROCESS_EVENT = sql`(${isOneOf(sql`event_id`, [1, 4688])} AND (${isEvent(SYSMON, 1)} OR ${isEvent(SECURITY, 4688)}))`;
export const IS_CLEARING = isEvent('Microsoft-Windows-Eventlog', 104, 1102);

/** The first of some fields that says something. */
export function stated(...names: [string, ...string[]]): Sql {
  return sql`coalesce(${joined(names.map((name) => new Sql(`stated(fields, ${literal(name)})`, [])))})`;
}
