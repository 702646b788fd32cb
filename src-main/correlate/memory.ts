import { sql } from '../store/sql';

/** Windows processes as Volatility lists them. Its times are cut to the second, and its names to 14 characters. */
export const MEMORY_PROCESSES = sql`(
  SELECT host, source, ref, (fields->>'Plugin') AS plugin, try_cast(fields->>'Pid' AS UINTEGER) AS pid,
    coalesce(fields->>'Process', 'An unnamed process') AS name, ticks_of(fields->>'Started') AS started,
    (fields->>'Exited') IS NULL AND try_cast(fields->>'Threads' AS BIGINT) > 0 AS is_alive
  FROM records WHERE artifact = 'memory_process')`;

/** One of them, and the period of the records that it contradicts. */
export interface DisputedProcess {
  host: string;
  ref: string;
  name: string;
  pid: number;
  datetime: string;
  from: string;
  to: string;
}
