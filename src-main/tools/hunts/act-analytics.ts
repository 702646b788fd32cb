/** Analytics over acts, for what no single event shows. Each serves every artifact that witnesses its acts. */
import { IS_START, isPublicAddress, RUNS } from '../../correlate/acts';
import { CHURN_PLACE, namesOf, RUNNABLE, SOFTWARE_PLACE, SYSTEM_PLACE } from '../../correlate/programs';
import { isOneOf, type Sql, sql } from '../../store/sql';
import { type Analytic, groupsOf, PERIOD } from './analytic';

const programs = (names: string): string[] => names.split(' ').map((name) => `${name}.exe`);
const isNamed = (path: Sql, names: string[]): Sql => isOneOf(sql`file_name(${path})`, names);
const isInstalled = (key: Sql): Sql => sql`regexp_matches(${key}, ${`${SYSTEM_PLACE}|${SOFTWARE_PLACE}`})`;

/** The hosts of WMI, of WinRM, and of the DCOM objects that run commands. */
const REMOTE_HOSTS = programs('wmiprvse wsmprovhost winrshost mmc dllhost excel');
/** The same work from one source on this many days is how the host is managed. */
const HABIT_DAYS = 3;
const NETWORK_LOGONS = sql`
  FROM logons WHERE action = 'logon' AND outcome = 'done' AND type = 'network' AND remote_address IS NOT NULL`;

/** A service runs in a session of its own, so it is tied to the logon that installed it. */
const REMOTELY_STARTED = sql`
  WITH arrivals AS MATERIALIZED (SELECT id AS session, actor AS account, remote_address AS source, ref AS logon_ref, ticks AS logon_ticks, artifact AS logon_artifact ${NETWORK_LOGONS}),
  started AS (
    SELECT ref, host, ticks, artifact, session, image, file_key, file_name(parent_image) AS through FROM processes
    WHERE ${IS_START} AND session IN (SELECT session FROM arrivals) AND ${isNamed(sql`parent_image`, REMOTE_HOSTS)}
      AND NOT ${isNamed(sql`image`, namesOf('helper'))}
    UNION ALL
    SELECT run.ref, host, run.ticks, run.artifact, service.session, image, run.file_key, 'the service ' || left(name, 80)
    FROM (FROM installs WHERE mechanism = 'service' AND outcome = 'done' AND session IN (SELECT session FROM arrivals)) AS service
      JOIN (FROM ${RUNS} WHERE action = 'run' OR file_name(parent_image) = 'services.exe') AS run USING (host)
    WHERE run.ticks - service.ticks BETWEEN -seconds(1) AND seconds(60)
      AND (run.file_key = service.file_key OR file_name(image) = 'cmd.exe' AND regexp_matches(service.command, '(?i)^"?(%comspec%|cmd)'))),
  joined AS MATERIALIZED (
    SELECT *, account_key(account) || ' ' || source AS subject,
      count(DISTINCT ticks // seconds(86400)) OVER (PARTITION BY host, account_key(account), source) < ${HABIT_DAYS}
        AND NOT suffix(account, '$') AND (${isNamed(sql`image`, namesOf('shell'))} OR NOT ${isInstalled(sql`file_key`)}) AS is_unusual
    FROM started JOIN arrivals USING (session))
  FROM joined
  UNION ALL BY NAME
  SELECT DISTINCT logon_ref AS ref, host, logon_ticks AS ticks, logon_artifact AS artifact, subject FROM joined
  WHERE ticks - logon_ticks < seconds(3600)`;

/** On Windows the kernel, process 4, writes what comes over SMB. */
const REMOTE_WRITES = sql`
  FROM files WHERE action IN ('create', 'write') AND outcome = 'done' AND bound = 'at' AND file_key IS NOT NULL
    AND (remote_address IS NOT NULL OR by_pid = 4 OR ${isNamed(sql`by_image`, ['smbd', 'sftp-server', 'sftp-server.exe'])})`;

/** A script is not the process's image, so it is sought in the command line. */
const WRITTEN_THEN_RUN = sql`
  WITH writes AS MATERIALIZED (SELECT ref, host, ticks, artifact, file_key, remote_address ${REMOTE_WRITES}),
  runs AS (
    SELECT ref, host, ticks, artifact, file_key FROM ${RUNS} WHERE file_key IN (SELECT file_key FROM writes)
    UNION ALL
    SELECT ref, host, ticks, artifact, file_key(unnest(regexp_extract_all(command, ${String.raw`"([^"]+)"|\S+`}))) FROM processes
    WHERE ${IS_START} AND host IN (SELECT host FROM writes WHERE regexp_matches(file_key, ${RUNNABLE}))
      AND ${isNamed(sql`image`, [...namesOf('shell'), ...programs('regsvr32 msiexec')])}),
  pairs AS MATERIALIZED (
    SELECT runs.*, writes.ref AS write_ref, writes.ticks AS write_ticks, writes.artifact AS write_artifact, remote_address
    FROM (FROM runs WHERE file_key IN (SELECT file_key FROM writes)) AS runs
      ASOF JOIN writes ON runs.host = writes.host AND runs.file_key = writes.file_key AND runs.ticks >= writes.ticks
    WHERE runs.ticks - writes.ticks <= seconds(86400) AND (runs.file_key LIKE '/%' OR regexp_matches(runs.file_key, ${RUNNABLE}))
    QUALIFY runs.ticks = min(runs.ticks) OVER (PARTITION BY write_ref))
  SELECT ref, host, ticks, artifact, file_key AS subject, remote_address FROM pairs
  UNION ALL SELECT write_ref, host, write_ticks, write_artifact, file_key, remote_address FROM pairs`;

/** Their work needs no network, or needs it only now and then. Clients that hold a session are left out. */
const QUIET_PROGRAMS = [...namesOf('shell', 'utility'), ...programs('dllhost gpupdate calc mspaint')].filter(
  (name) => !/^(mstsc|ssh|nslookup|ping)\b/.test(name),
);
const BEACON = { connections: 10, quietSeconds: 3600, shortestSeconds: 5, jitter: 0.25 };
const CONNECTS = sql`FROM connections WHERE action = 'connect' AND bound = 'at' AND by_image IS NOT NULL AND remote_address IS NOT NULL`;

/** Connections within a second of each other are one call. */
const CALLS = sql`
  WITH calls AS (
    SELECT ref, host, ticks, artifact, file_key(by_image) AS program, remote_address, remote_port,
      program || ' ' || remote_address AS subject
    ${CONNECTS} AND ${isNamed(sql`by_image`, QUIET_PROGRAMS)} AND regexp_matches(program, ${SYSTEM_PLACE})),
  logged AS (SELECT host, min(ticks) AS logged_since ${CONNECTS} GROUP BY host)
  SELECT *, min(ticks) OVER (PARTITION BY host, program) AS first_call,
    nullif(greatest((ticks - lag(ticks) OVER (PARTITION BY host, subject ORDER BY ticks, ref)) // seconds(1), 0), 0) AS pause
  FROM calls JOIN logged USING (host)`;

/** So many hosts must log the same kind of act before one of them can stand out. */
const FLEET_HOSTS = 4;
const HAS_FLEET = sql`SELECT count(*) >= ${FLEET_HOSTS} FROM hosts`;

/** The rows whose `subject` no other host's `known` has, on a host with enough peers in `known`. */
function onOneHost(rows: Sql, known: Sql): Sql {
  return sql`
    WITH known AS MATERIALIZED (SELECT DISTINCT host, subject, subject LIKE '/%' AS is_unix FROM (${known}) WHERE subject IS NOT NULL),
    fleets AS (SELECT is_unix, count(DISTINCT host) AS peers FROM known GROUP BY is_unix HAVING peers >= ${FLEET_HOSTS})
    FROM (${rows}) JOIN (SELECT subject, is_unix FROM known GROUP BY ALL HAVING count(*) = 1) USING (subject) JOIN fleets USING (is_unix)
    QUALIFY row_number() OVER (PARTITION BY host, subject ORDER BY ticks, ref) = 1`;
}

/** A profile's folder differs from host to host, so a Windows program is known by its name. */
const PROGRAM = sql`if(file_key LIKE '/%', file_key, last_part(file_key))`;

export const ACT_ANALYTICS: Analytic[] = [
  {
    id: 'remote-execution',
    title: 'Program started for a network logon',
    level: 'medium',
    routineLevel: 'low',
    description:
      'A logon from another machine started a program through WMI, DCOM, WinRM or a new service. It is low unless a ' +
      "person's account started a shell or a program that is not installed, from a source that does not do so regularly.",
    tactics: ['lateral-movement', 'execution'],
    techniques: ['T1021'],
    falsePositives: ['Remote administration', 'Software deployment and inventory tools'],
    isPossible: sql`SELECT count(*) > 0 ${NETWORK_LOGONS}`,
    matches: groupsOf({
      rows: REMOTELY_STARTED,
      pauseSeconds: 3600,
      having: sql`count(image) > 0`,
      isRoutine: sql`NOT bool_or(is_unusual)`,
      told: sql`min(account) || ' logged on from ' || min(source) || ' and started '
        || array_to_string(list_sort(list_distinct(list(left(file_name(image), 80))))[:5], ', ') || ' through ' || min(through) || ', ' || ${PERIOD} || '.'`,
    }),
  },
  {
    id: 'written-remotely-then-run',
    title: 'File written over the network and then run',
    level: 'medium',
    routineLevel: 'low',
    description:
      'A program or script was written through a share or SFTP, and ran within a day. It is low in the folders of installed software.',
    tactics: ['lateral-movement'],
    techniques: ['T1570', 'T1021.002'],
    falsePositives: ['Software deployment', 'Remote administration tools that copy their own service'],
    isPossible: sql`SELECT count(*) > 0 ${REMOTE_WRITES}`,
    matches: groupsOf({
      rows: WRITTEN_THEN_RUN,
      pauseSeconds: 86_400,
      having: sql`true`,
      isRoutine: sql`regexp_matches(subject, ${SOFTWARE_PLACE})`,
      told: sql`left(subject, 240) || ' was written over the network' || coalesce(' from ' || min(remote_address), '') || ' and then run, ' || ${PERIOD} || '.'`,
    }),
  },
  {
    id: 'new-beacon',
    title: 'System program began to connect at regular intervals',
    level: 'medium',
    routineLevel: 'low',
    description:
      'A shell or utility made no connection in at least the first hour of the log, and then called one address at a ' +
      'steady pace. It is low for a private address.',
    tactics: ['command-and-control'],
    techniques: ['T1071'],
    falsePositives: ['A monitoring or synchronising script that was newly set up'],
    isPossible: sql`SELECT count(*) >= ${BEACON.connections} ${CONNECTS}`,
    matches: groupsOf({
      rows: CALLS,
      having: sql`count(pause) + 1 >= ${BEACON.connections} AND median(pause) >= ${BEACON.shortestSeconds}
        AND mad(pause) <= ${BEACON.jitter} * median(pause)
        AND min(first_call) - min(logged_since) >= seconds(${BEACON.quietSeconds})
        AND min(ticks) - min(first_call) <= seconds(${BEACON.quietSeconds})`,
      isRoutine: sql`NOT ${isPublicAddress(sql`min(remote_address)`)}`,
      told: sql`last_part(min(program)) || ' connected to ' || min(remote_address) || ' ' || count(*) || ' times, about every '
        || round(median(pause))::BIGINT || ' seconds, ' || ${PERIOD} || '. It made no connection in the '
        || (min(first_call) - min(logged_since)) // seconds(3600) || ' h of the log before its first.'`,
    }),
  },
  {
    id: 'program-on-one-host',
    title: 'Program that only one host has',
    level: 'low',
    description:
      'It ran from outside the folders of the system and of installed software, and no other host shows its name.',
    tactics: ['execution'],
    techniques: ['T1204.002'],
    falsePositives: ['Installers and portable programs that one user needs'],
    isPossible: HAS_FLEET,
    comparesHosts: true,
    matches: groupsOf({
      rows: onOneHost(
        sql`SELECT ref, host, ticks, artifact, file_key, ${PROGRAM} AS subject FROM ${RUNS}
          WHERE NOT ${isInstalled(sql`file_key`)} AND NOT regexp_matches(file_key, ${CHURN_PLACE})`,
        sql`SELECT host, ${PROGRAM} AS subject FROM (SELECT DISTINCT host, file_key FROM acts WHERE action IN ('start', 'run', 'present'))`,
      ),
      having: sql`true`,
      told: sql`left(min(file_key), 240) || ' ran here, and none of the ' || min(peers) - 1 || ' other hosts that record programs shows it.'`,
    }),
  },
  {
    id: 'service-on-one-host',
    title: 'Service that only one host has',
    level: 'low',
    description:
      'Its program is outside the folders of the system and of installed software, and no other host has a service that runs it.',
    tactics: ['persistence'],
    techniques: ['T1543.003'],
    falsePositives: ["Software for one server's role"],
    isPossible: HAS_FLEET,
    comparesHosts: true,
    matches: groupsOf({
      rows: onOneHost(
        sql`SELECT ref, host, ticks, artifact, name, file_key, ${PROGRAM} AS subject FROM installs
          WHERE mechanism = 'service' AND action <> 'remove' AND outcome = 'done' AND NOT ${isInstalled(sql`file_key`)}`,
        sql`SELECT host, ${PROGRAM} AS subject FROM installs WHERE mechanism = 'service'`,
      ),
      having: sql`true`,
      told: sql`'The service ' || coalesce(left(min(name), 80) || ' ', '') || 'runs ' || left(min(file_key), 240) || ', as none does on the '
        || min(peers) - 1 || ' other hosts that record services.'`,
    }),
  },
];
