import { isOneOf, sql, textTableOf } from '../../store/sql';
import { spokenTime } from '../../system/ticks';
import { SET_UP, someHostHas, wholeLogs } from '../coverage';
import { isInstalled, isUnusualProgram } from '../files';
import { EVERYTHING } from '../selection';
import { finderAmong, servicesOf } from '../services';
import type { ContradictionCheck } from './check';

interface Row {
  host: string;
  record_ref: string;
  name: string;
  path: string;
  datetime: string;
  from: string;
  to: string;
  log_refs: string[];
}

export const serviceWithoutInstall: ContradictionCheck = {
  kind: 'service_without_install',
  title: 'A service is in the registry, but its installation was not logged',
  innocent_explanations: [
    'The service is older than the log, and an update or a change of settings rewrote its key.',
    'An installer wrote the key itself instead of calling the service manager.',
  ],
  would_settle: "When the service's binary arrived, and what ran when the key was written.",
  values: ['name', 'path'],
  async find(store) {
    if (!(await someHostHas(store, sql`artifact = 'service'`, sql`channel = 'System'`))) return [];
    const services = await servicesOf(store, EVERYTHING);
    const installsOf = finderAmong(services.filter(({ source }) => source !== 'registry'));
    const unlogged = services.filter((service) => service.is_current && installsOf(service).length === 0);
    // A key's time is its last change, so any sign that the service or its binary is older clears it.
    const rows = await store.rows<Row>(sql`
      WITH keys AS (
        SELECT *, ticks_of(datetime) AS written, file_key(path) AS program
        FROM ${textTableOf(unlogged, 'host', 'record_ref', 'name', 'display_name', 'path', 'datetime')}),
      mentions AS (
        SELECT host, lower(unnest([fields->>'param1', fields->>'param4'])) AS called, ticks, event_id
        FROM records WHERE provider = 'Service Control Manager'),
      binaries AS (
        SELECT host, file_key, min(ticks) AS known FROM acts
        WHERE ${isOneOf(sql`artifact`, ['mft', 'prefetch', 'amcache'])} AND file_key IN (SELECT program FROM keys)
        GROUP BY host, file_key)
      SELECT host, record_ref, name, path, datetime, iso(first_ticks) AS "from", iso(last_ticks) AS "to",
        [first_ref, last_ref] AS log_refs
      FROM keys JOIN ${wholeLogs('System')} USING (host) LEFT JOIN ${SET_UP} USING (host)
      WHERE ${isUnusualProgram(sql`program`)} AND written BETWEEN first_ticks AND last_ticks
        AND written > coalesce(set_up_until, 0)
        AND NOT EXISTS (
          FROM mentions WHERE mentions.host = keys.host AND called IN (lower(name), lower(display_name))
            AND ticks < written + if(event_id = 7040, seconds(5), -seconds(3600)))
        AND (${isInstalled(sql`program`)} OR NOT EXISTS (
          FROM binaries WHERE binaries.host = keys.host AND file_key = program AND known < first_ticks))
      QUALIFY row_number() OVER (PARTITION BY host, record_ref ORDER BY first_ticks, first_ref) = 1`);
    return rows.map(({ host, record_ref, name, path, datetime, from, to, log_refs }) => ({
      host,
      subject: name,
      datetime,
      summary:
        `The key of the service ${name}, which runs ${path}, was written at ${spokenTime(datetime)}. ` +
        'The System log covers that time, but has no installation of it.',
      sides: [
        { claim: `The SYSTEM hive has the service ${name}.`, record_refs: [record_ref] },
        {
          claim: `The System log runs from ${spokenTime(from)} to ${spokenTime(to)} with no event 7045 for it.`,
          record_refs: log_refs,
        },
      ],
      values: { name, path },
    }));
  },
};
