import { sql } from '../store/sql';
import { isEvent, SECURITY, SYSMON } from './events';

export const IS_PROCESS_START = sql`(${isEvent(SYSMON, 1)} OR ${isEvent(SECURITY, 4688)})`;

/** The boot trace and the `Op-` files record an operation, not the start of a program. */
export const IS_PREFETCH_RUN = sql`(artifact = 'prefetch'
  AND NOT regexp_matches(file_name(source_path), '^(ntosboot|op)-'))`;

/** Which rows of `timeline` are moments at which a program ran. Shimcache and Amcache show presence only. */
export const SHOWS_RUN = sql`(${IS_PROCESS_START} OR ${IS_PREFETCH_RUN}
  OR artifact IN ('bam', 'userassist') AND ticks = ticks_of(CASE WHEN artifact IN ('bam', 'userassist') THEN fields->>'LastRun' END))`;

/** One row for each witness of each run. */
export const RUNS = sql`(
  SELECT ref, host, ticks, artifact, event_id, path, file_key, fields FROM timeline
  WHERE (event_id IN (1, 4688) OR artifact IN ('prefetch', 'bam', 'userassist'))
    AND ${SHOWS_RUN} AND file_key IS NOT NULL)`;
