import { sql } from '../store/sql';
import { isEvent, SECURITY, SYSMON } from './events';

export const IS_PROCESS_START = sql`(${isEvent(SYSMON, 1)} OR ${isEvent(SECURITY, 4688)})`;

/** The boot trace and the `Op-` files record an operation, not the start of a program. */
export const IS_PREFETCH_RUN = sql`(artifact = 'prefetch'
  AND NOT regexp_matches(file_name(source_path), '^(ntosboot|op)-'))`;

/** Shimcache and Amcache show presence only. This reads no field, so it also works on `presence`. */
export const MAY_SHOW_RUN = sql`(artifact IN ('prefetch', 'bam', 'userassist') OR ${IS_PROCESS_START})`;

/** Which rows of `timeline` are moments at which a program ran. */
export const SHOWS_RUN = sql`CASE WHEN artifact IN ('bam', 'userassist') THEN ticks = ticks_of(fields->>'LastRun')
  ELSE ${IS_PROCESS_START} OR ${IS_PREFETCH_RUN} END`;

/** One row for each witness of each run. */
export const RUNS = sql`(
  SELECT ref, host, ticks, artifact, event_id, path, file_key, fields FROM timeline
  WHERE ${MAY_SHOW_RUN} AND ${SHOWS_RUN} AND file_key IS NOT NULL)`;
