/** Fills the tables that everything above ingest reads. */

/** What the other witnesses of an act add to the leading one. */
const FILLED = [
  'actor',
  'logon_id',
  'name',
  'other_name',
  'path',
  'command',
  'by_image',
  'remote_address',
  'remote_name',
  'other_path',
  'bytes_out',
  'bytes_in',
];

const SECONDED = `
  CREATE TEMP TABLE seconded AS
  SELECT leader AS row, list(ref ORDER BY rank) AS refs,
    ${FILLED.map((column) => `arg_min(${column}, rank) AS second_${column}`).join(', ')}
  FROM merged JOIN placed USING (row) GROUP BY leader`;

/** What an act takes from its process or its session, where its own record does not say. */
const OWNERS = `
  CREATE TEMP TABLE owners AS
  WITH logons AS (SELECT row, id FROM placed WHERE action = 'logon')
  SELECT placed.row, placed.id, actor, actor_sid, logon_id, path,
    CASE WHEN in_session.act IS NOT NULL THEN coalesce(logons.id, concat_ws(' ', found.boot, logon_id)) END AS session
  FROM placed LEFT JOIN in_session ON act = placed.row LEFT JOIN logons ON logons.row = found.logon
  WHERE action = 'start' AND placed.row IN (SELECT process FROM done_by)`;

/** From the records of every host. A name with its domain is preferred. */
export const NAMES_OF_SIDS = `
  SELECT sid, arg_min(name, (NOT contains(name, '\\'))::INTEGER || name) AS name FROM accounts GROUP BY sid`;

const ACTS = `
  INSERT INTO acts
  WITH logons AS (SELECT row, id FROM placed WHERE action = 'logon'),
  ends AS (
    SELECT process AS row, min(ticks) AS until FROM done_by WHERE is_end GROUP BY ALL
    UNION ALL SELECT found.logon, min(ticks) FROM in_session WHERE is_logoff AND found.logon IS NOT NULL GROUP BY ALL),
  names AS (${NAMES_OF_SIDS}),
  sids AS (
    SELECT host, name, min(sid) AS sid
    FROM (SELECT host, sid, unnest([lower(name), account_key(name)]) AS name FROM accounts)
    GROUP BY host, name HAVING count(DISTINCT sid) = 1),
  whole AS (
    SELECT placed.* REPLACE (${FILLED.map((column) => `coalesce(placed.${column}, second_${column}) AS ${column}`).join(', ')}),
      refs, until, owners.id AS process, owners.path AS process_path,
      action <> 'start' AND kind <> 'logon' AND placed.logon_id IS NULL AS inherits,
      CASE WHEN in_session.act IS NOT NULL THEN coalesce(logons.id, concat_ws(' ', found.boot, coalesce(placed.logon_id, second_logon_id)))
        WHEN placed.logon_id IS NULL AND (kind <> 'logon' OR action = 'credentials') THEN owners.session END AS session,
      owners.actor AS process_actor, owners.logon_id AS process_logon_id
    FROM placed ANTI JOIN merged USING (row) LEFT JOIN seconded USING (row) LEFT JOIN ends USING (row)
      LEFT JOIN done_by ON done_by.act = placed.row LEFT JOIN owners ON owners.row = done_by.process
      LEFT JOIN in_session ON in_session.act = placed.row LEFT JOIN logons ON logons.row = found.logon
    WHERE action NOT IN ('end', 'logoff'))
  SELECT id, whole.host, kind, action, ticks, until, coalesce(bound, 'at') AS bound, coalesce(outcome, 'done') AS outcome,
    status, coalesce(actor, names.name, if(inherits, process_actor, NULL)) AS actor,
    coalesce(actor_sid, sids.sid) AS actor_sid, coalesce(logon_id, if(inherits, process_logon_id, NULL)) AS logon_id,
    session, process, by_pid, by_guid, coalesce(by_image, process_path) AS by_image, by_command, pid, guid, path,
    file_key(path) AS file_key, other_path, command, hashes, whole.name, other_name,
    coalesce(target, targets.name) AS target, target_sid, group_sid, type, code, remote_address, remote_port, remote_name, local_address, local_port, bytes_out,
    bytes_in, ref, refs AS other_refs, artifact, recovered
  FROM whole LEFT JOIN names ON names.sid = actor_sid LEFT JOIN names AS targets ON targets.sid = target_sid
    LEFT JOIN sids ON sids.host = whole.host AND sids.name = lower(actor)`;

const LOGOFFS = `
  INSERT INTO logoffs
  SELECT host, placed.ticks, actor,
    CASE WHEN act IS NOT NULL THEN coalesce(logons.id, concat_ws(' ', found.boot, logon_id)) END AS session, ref, artifact
  FROM placed LEFT JOIN in_session ON act = placed.row
    LEFT JOIN (SELECT row, id FROM placed WHERE action = 'logon') AS logons ON logons.row = found.logon
  WHERE action = 'logoff'`;

/** A command is logged, and then what it changed. The change names its subject, and so does the command. */
const EFFECTS = String.raw`
  INSERT INTO effects
  WITH changes AS (
    SELECT id, host, ticks, session, process, unnest([ticks // seconds(30), ticks // seconds(30) - 1]) AS slot,
      lower(last_part(if(action LIKE 'account_%' OR action LIKE 'member_%' OR action = 'password_set', target, name))) AS subject
    FROM unsettled_acts WHERE kind IN ('install', 'change') AND bound = 'at' AND action NOT IN ('boot', 'update', 'clock_set', 'other')),
  commands AS (
    SELECT id, host, ticks, session, command, ticks // seconds(30) AS slot FROM unsettled_acts
    WHERE action IN ('start', 'command') AND (host, ticks // seconds(30)) IN (SELECT (host, slot) FROM changes))
  SELECT changes.id AS effect, first(commands.id ORDER BY commands.ticks DESC, commands.id) AS command
  FROM changes JOIN commands USING (host, slot)
  WHERE changes.ticks - commands.ticks BETWEEN -seconds(1) AND seconds(30) AND length(subject) > 1
    AND coalesce(changes.session = commands.session, true) AND has_text(command, subject)
    AND regexp_matches(lower(command), '[\s"''=:,\\]' || regexp_escape(subject) || '([\s"'',]|$)')
  GROUP BY changes.id ORDER BY effect`;

/** Only for acts that have several. The act's own record is among them. */
const WITNESSES = `
  INSERT INTO witnesses
  SELECT DISTINCT coalesce(effects.command, id) AS act, unnest(list_prepend(ref, other_refs)) AS ref
  FROM unsettled_acts LEFT JOIN effects ON effect = id
  WHERE other_refs IS NOT NULL OR effect IS NOT NULL OR id IN (SELECT command FROM effects)`;

/** Prefetch and its kin keep several runs in one record, so they corroborate a logged start without becoming its witness. */
const RUNS_OF_STARTS = `
  INSERT INTO effects
  WITH runs AS (SELECT id, host, file_key, ticks FROM unsettled_acts WHERE action = 'run' AND file_key IS NOT NULL),
  starts AS (
    SELECT host, file_key, ticks, min(id) AS id FROM unsettled_acts
    WHERE action = 'start' AND file_key IN (SELECT file_key FROM runs) GROUP BY ALL)
  SELECT runs.id, starts.id FROM runs ASOF JOIN starts
    ON starts.host = runs.host AND starts.file_key = runs.file_key AND runs.ticks + seconds(1) >= starts.ticks
  WHERE runs.ticks - starts.ticks <= seconds(15) ORDER BY runs.id`;

const TEMPORARY = [
  'located',
  'claims',
  'sensed',
  'merged',
  'keyed',
  'booted',
  'done_by',
  'in_session',
  'seconded',
  'owners',
];

const TIDY = `DROP VIEW placed; ${TEMPORARY.map((table) => `DROP TABLE ${table};`).join(' ')}`;

export const FILL_TABLES = [SECONDED, OWNERS, ACTS, LOGOFFS, EFFECTS, WITNESSES, RUNS_OF_STARTS, TIDY];
