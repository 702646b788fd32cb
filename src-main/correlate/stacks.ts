/** Stacking: the same thing counted across hosts, so that what few of them have stands out. */
import { isOneOf, type Sql, sql } from '../store/sql';

export const STACKS = ['programs', 'services', 'tasks', 'autostarts', 'accounts', 'logons'] as const;
export type Stack = (typeof STACKS)[number];

/**
 * What differs between two hosts that have the same thing, as a pattern over lower-case text and what stands for it.
 * They apply in this order. The profiles that every machine has are kept, since intruders favour them.
 */
const VARYING: [pattern: string, mark: string][] = [
  [String.raw`\\users\\(public|default|all users)\\`, String.raw`\\users/\1\\`],
  [String.raw`\\(users|documents and settings)\\[^\\]+\\|%userprofile%\\`, String.raw`\\users\\{user}\\`],
  [String.raw`\\users/`, String.raw`\\users\\`],
  [String.raw`%localappdata%`, String.raw`\\users\\{user}\\appdata\\local`],
  [String.raw`%appdata%`, String.raw`\\users\\{user}\\appdata\\roaming`],
  [String.raw`(^|[ =])/(home|[uU]sers)/[^/ ]+/`, String.raw`\1/\2/{user}/`],
  [String.raw`s-1-(5-21|12-1)(-\d+){3,4}`, '{sid}'],
  [String.raw`\{?[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\}?`, '{guid}'],
  [String.raw`\\[^\\ ]+\.tmp\\`, String.raw`\\{random}.tmp\\`],
  // An address is no version: it follows a space, a slash or the two backslashes of a share.
  [String.raw`([^\\]\\|[a-z][_-]?)\d+(\.\d+){1,4}(-\d+)?`, String.raw`\1{version}`],
  [String.raw`(^|[^a-z0-9])[0-9a-f]{8,}($|[^a-z0-9])`, String.raw`\1{random}\2`],
];

/** Windows starts a copy of some services for each logon, and ends its name with the session's id. */
const PER_USER_SUFFIX = String.raw`_[0-9a-f]{4,8}$`;

function withoutVarying(text: Sql): Sql {
  return VARYING.reduce((inner, [pattern, mark]) => sql`regexp_replace(${inner}, ${pattern}, ${mark}, 'g')`, text);
}

/** A command without its quotes, its drive letters, or the variables that stand for its program's folder. */
const PLAIN_COMMAND = sql`regexp_replace(
  expand_path(regexp_replace(trim(replace(lower(raw_command), '"', '')), '(^| )(\\\\\\?\\?\\\\)?[a-z]:\\\\', '\\1\\\\', 'g')),
  '\\s+', ' ', 'g')`;

interface Source {
  where: Sql;
  /** The columns of `acts` that name the thing, and that say what it runs. */
  spelled: [name: Sql, command: Sql];
  /** The name that is counted, from `raw_name`. */
  name: Sql;
}

const installs = (mechanisms: string[], name: Sql): Source => ({
  where: sql`kind = 'install' AND action <> 'remove' AND ${isOneOf(sql`type`, mechanisms)}`,
  spelled: [sql`name`, sql`coalesce(nullif(command, ''), path)`],
  name: withoutVarying(name),
});

/** Only the accounts of the case's own machines count as one. An intruder too can end a name with a dollar sign. */
const accounts = (where: Sql, account: Sql): Source => ({
  where,
  spelled: [account, sql`NULL::VARCHAR`],
  name: sql`CASE
    WHEN suffix(account_key(raw_name), '$') AND upper(account_key(raw_name)[:-2]) IN (SELECT name FROM machine_names)
    THEN '{computer}$' ELSE regexp_replace(account_key(raw_name), '^(dwm|umfd)-\\d+$', '\\1-{session}') END`,
});

const SOURCES: Record<Stack, Source> = {
  programs: {
    where: sql`(kind = 'process' AND action IN ('start', 'run')) OR (kind = 'file' AND artifact IN ('amcache', 'shimcache'))`,
    spelled: [sql`path`, sql`NULL::VARCHAR`],
    name: withoutVarying(sql`file_key(raw_name)`),
  },
  services: installs(['service', 'driver'], sql`regexp_replace(lower(raw_name), ${PER_USER_SUFFIX}, '_{session}')`),
  tasks: installs(['task', 'cron'], sql`ltrim(lower(raw_name), '\\')`),
  // Sysmon names a Run value with its whole key, and a hive without.
  autostarts: installs(['autostart', 'wmi', 'launchd'], sql`lower(last_part(raw_name))`),
  accounts: accounts(sql`action = 'account_created'`, sql`coalesce(target, target_sid)`),
  logons: accounts(sql`action = 'logon'`, sql`coalesce(actor, actor_sid)`),
};

/**
 * One row for each host and spelling of a thing, with the `id`, `name` and `command` that it is counted under. Acts are
 * read once, and the patterns run once for each distinct spelling.
 */
export function sightingsOf(stack: Stack, period: Sql): Sql {
  const { where, spelled, name } = SOURCES[stack];
  return sql`
    WITH seen AS MATERIALIZED (
      SELECT host, coalesce(${spelled[0]}, '') AS raw_name, coalesce(${spelled[1]}, '') AS raw_command, count(*) AS acts,
        min(ticks) AS first_ticks, max(ticks) AS last_ticks, arg_min(ref, (ticks, ref)) AS ref
      FROM acts WHERE (${where}) AND outcome NOT IN ('failed', 'denied') AND ${period} GROUP BY ALL),
    counted_as AS (
      SELECT raw_name, raw_command, coalesce(${name}, '') AS name, ${withoutVarying(PLAIN_COMMAND)} AS command
      FROM (SELECT DISTINCT raw_name, raw_command FROM seen WHERE raw_name || raw_command <> ''))
    SELECT left(sha256(name || chr(0) || command), 16) AS id, * FROM seen JOIN counted_as USING (raw_name, raw_command)`;
}
