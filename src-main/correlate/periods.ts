/** Periods in which a machine was being built or maintained, each proven by what an intruder could not have supplied. */
import { keptTable } from '../store/kept-table';
import { sql } from '../store/sql';
import { hours, isPerson, minutes } from './links/link';

export const PERIOD_KINDS = ['setup', 'promotion', 'rename', 'update', 'collection'] as const;

const CHANGES = sql`(SELECT * FROM acts WHERE kind = 'change' AND bound = 'at' AND outcome = 'done')`;

/** Nobody can create a group with one of Windows' own SIDs. Only its set-up, or a domain's creation, does. */
const BUILT_IN_GROUPS = sql`
  SELECT host, ticks, ref FROM changes WHERE action = 'group_created' AND starts_with(group_sid, 'S-1-5-32-')
    AND NOT coalesce(${isPerson(sql`actor`)}, false)`;

/** Anyone can give an account the name that the welcome screens use. It counts only beside set-up, before any person logs on. */
const WELCOME_ACCOUNT = sql`
  SELECT host, ticks, ref FROM changes AS made
  WHERE action = 'account_created' AND account_key(target) = 'defaultuser0' AND actor_sid = 'S-1-5-18'
    AND EXISTS (SELECT 1 FROM built_in WHERE built_in.host = made.host AND abs(built_in.ticks - made.ticks) <= ${hours(24)})
    AND NOT EXISTS (
      SELECT 1 FROM acts AS logon WHERE logon.host = made.host AND logon.action = 'logon' AND logon.outcome = 'done'
        AND logon.ticks < made.ticks AND logon.type IN ('console', 'network', 'remote_desktop') AND ${isPerson(sql`logon.actor`)})`;

const DOMAIN_ADMINS = sql`
  SELECT host, ticks, ref FROM changes WHERE action = 'group_created' AND regexp_full_match(group_sid, 'S-1-5-21-[\\d-]+-512')`;

/** The machine's own account, renamed by someone who is logged on to the machine itself. */
const RENAMES = sql`
  SELECT renamed.host, renamed.ticks, renamed.ref FROM changes AS renamed
    JOIN acts AS logon ON logon.id = renamed.session AND logon.type IN ('console', 'remote_desktop')
    JOIN machine_names AS own ON own.machine = renamed.host
      AND own.name || '$' IN (upper(renamed.name), upper(account_key(renamed.target)))
  WHERE renamed.action = 'account_renamed' AND suffix(renamed.name, '$') AND suffix(renamed.target, '$')`;

const COLLECTORS = String.raw`^(winpmem|pmem|dumpit|magnet ?ram ?capture|magnetresponse|mrcv\d|ramcapture|ftk ?imager|ad_driver|g?kape|velociraptor|cylr|collector_velociraptor|avml|uac$)`;

/** Anyone can give a program such a name, but only the responder knows that the evidence is about to be taken. */
const COLLECTING = sql`
  SELECT host, ticks, ref FROM acts
    JOIN (SELECT host, max(ticks) AS last_ticks FROM acts WHERE bound = 'at' GROUP BY host) USING (host)
  WHERE action IN ('start', 'run', 'command', 'install') AND ticks >= last_ticks - ${hours(24)}
    AND regexp_matches(lower(last_part(file_key)), ${COLLECTORS})`;

/** Marks that lie close together make one period. */
const PERIODS = sql`
  WITH changes AS MATERIALIZED ${CHANGES}, built_in AS MATERIALIZED (${BUILT_IN_GROUPS}),
  marks AS (
    SELECT *, 'setup' AS during, ${minutes(20)} AS before, ${minutes(20)} AS after FROM (FROM built_in UNION ALL ${WELCOME_ACCOUNT})
    UNION ALL SELECT *, 'promotion', ${minutes(15)}, ${minutes(15)} FROM (${DOMAIN_ADMINS})
    UNION ALL SELECT *, 'rename', ${minutes(2)}, ${minutes(2)} FROM (${RENAMES})
    UNION ALL SELECT host, ticks, ref, 'update', ${hours(1)}, ${hours(1)} FROM changes WHERE action = 'update'
    UNION ALL SELECT *, 'collection', ${hours(1)}, ${hours(1)} FROM (${COLLECTING})),
  marked AS (SELECT *, ticks - lag(ticks) OVER (PARTITION BY host, during ORDER BY ticks, ref) > before + after AS starts FROM marks),
  numbered AS (SELECT *, count(*) FILTER (starts) OVER (PARTITION BY host, during ORDER BY ticks, ref) AS nth FROM marked)
  SELECT host, during, iso(min(ticks - before)) AS "from", iso(max(ticks + after)) AS "to", first(ref ORDER BY ticks, ref) AS record_ref
  FROM numbered WHERE host IN (SELECT host FROM hosts) GROUP BY host, during, nth`;

export const periods = keptTable('periods', PERIODS, {
  host: 'VARCHAR',
  during: 'VARCHAR',
  from: 'VARCHAR',
  to: 'VARCHAR',
  record_ref: 'VARCHAR',
});
