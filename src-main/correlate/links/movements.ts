/** Links from one machine to the next. */
import { type Sql, sql } from '../../store/sql';
import { type Act, opensSession, REMOTE_LOGONS, withRemoteHost } from '../act';
import { isInstrument, namesOf } from '../programs';
import {
  firstOfEach,
  hours,
  type HostSurvey,
  IS_REMOTE_LOGON,
  IS_SUSPICIOUS,
  isAmong,
  isPerson,
  isSameAccount,
  type LinkKind,
  minutes,
  NO_PROOF,
  ownHost,
  SUSPICIOUS_ACTS,
} from './link';
import { connectedPeriods } from './sessions';

/** Every person's logon from another machine, with its `remote_host`. */
const ARRIVALS = withRemoteHost(sql`(
  SELECT id, host, ticks, type, session, actor, actor_sid, remote_address, remote_port, remote_name FROM acts
  WHERE ${IS_REMOTE_LOGON} AND ${isPerson(sql`actor`)})`);

const isArrival = (act: Act): boolean => opensSession(act) && REMOTE_LOGONS.includes(act.type ?? '');

const otherEnd = ({ remote_host }: Act): string[] => [remote_host!];
const onward = ({ host }: Act, { reached }: HostSurvey): string[] => [host, ...reached];

/**
 * A connection made the logon that has its source port. Without ports, it made a logon of its kind that came from its
 * host within a minute. Credentials made the logon of their account.
 */
function madeLogons(departures: Sql, arrivals: Sql): Sql {
  return sql`
    SELECT departure.id AS departure, arrival.id AS arrival, arrival.address_ref AS proof
    FROM ${withRemoteHost(departures)} AS departure JOIN ${arrivals} AS arrival
      ON arrival.host = departure.remote_host AND coalesce(arrival.remote_host = departure.host, departure.action = 'credentials')
      AND arrival.ticks BETWEEN departure.ticks - seconds(30) AND departure.ticks + ${minutes(2)}
    WHERE CASE WHEN departure.action = 'credentials' THEN account_key(departure.target) = account_key(arrival.actor)
      WHEN departure.local_port IS NOT NULL AND arrival.remote_port IS NOT NULL THEN departure.local_port = arrival.remote_port
      ELSE arrival.type = CASE departure.remote_port WHEN 3389 THEN 'remote_desktop' WHEN 22 THEN 'remote_shell' END END`;
}

const MADE = { reason: 'that step’s connection made this logon', causeReason: 'its connection made that logon' };

/** An account that logged on like this so many times before has made a habit of it. */
const HABIT = 3;

function hops(isUsual: boolean): Omit<LinkKind, 'name' | 'reason' | 'causeReason'> {
  return {
    direction: 'forward',
    reads: otherEnd,
    applies: (act) => (act.action === 'connect' || act.action === 'credentials') && act.remote_host !== null,
    pairs: (asked) => sql`
      WITH arrivals AS MATERIALIZED ${ARRIVALS}
      SELECT departure AS asked, arrival AS found, proof
      FROM (${madeLogons(asked, sql`arrivals`)}) JOIN arrivals AS found ON found.id = arrival
      WHERE ${isUsual} = (${HABIT} <= (
        SELECT count(*) FROM arrivals AS earlier WHERE earlier.host = found.host AND earlier.remote_host = found.remote_host
          AND earlier.actor = found.actor AND earlier.type = found.type AND earlier.ticks < found.ticks - ${hours(1)}))`,
  };
}

const hop: LinkKind = { ...hops(false), ...MADE, name: 'hop' };
const usualHop: LinkKind = {
  ...hops(true),
  name: 'usual_hop',
  reason: `${MADE.reason}, of a kind that the account often makes`,
  causeReason: `${MADE.causeReason}, of a kind that the account often makes`,
};

const client: LinkKind = {
  name: 'client',
  reads: otherEnd,
  direction: 'back',
  ...MADE,
  applies: (act) => isArrival(act) && act.remote_host !== null,
  pairs: (asked) => {
    const departures = sql`(
      FROM acts WHERE action IN ('connect', 'credentials') AND host IN (SELECT remote_host FROM ${withRemoteHost(asked)}))`;
    return sql`SELECT arrival AS asked, departure AS found, proof FROM (${madeLogons(departures, withRemoteHost(asked))})`;
  },
  // The system makes connections to shares for everyone.
  holds: (found) =>
    found.by_image === null ? found.account !== null : found.action === 'credentials' || isInstrument(found.by_image),
};

/** Whether the column `command` holds this, and not as part of a longer name or number. */
function hasWord(word: Sql): Sql {
  return sql`regexp_matches(command, '(^|[^a-z0-9_.-])' || regexp_escape(${word}) || if(ends_with(${word}, '@'), '', '($|[^a-z0-9_-])'))`;
}

/** Without network auditing, a command is the only record of a hop on the host that it leaves. */
const namedHop: LinkKind = {
  name: 'named_hop',
  reads: onward,
  direction: 'forward',
  reason: 'it came from that host just after the command, which names this machine or account',
  causeReason: 'it names the machine or account of that logon, which followed at once from this host',
  confirmBy: "The source host's record of the outbound connection: Sysmon 3, 5156 or 4648",
  applies: (act, { reached }) =>
    reached.length > 0 &&
    (act.action === 'start' || act.action === 'command') &&
    act.command !== null &&
    isInstrument(act.path),
  pairs: (asked) => sql`
    WITH arrivals AS MATERIALIZED ${ARRIVALS},
    near AS (
      SELECT asked.id AS asked, found.id AS found, found.host, found.type, address_ref AS proof, lower(asked.command) AS command,
        account_key(found.actor) AS who, ${isSameAccount(sql`asked`, sql`found`)} AS is_own
      FROM ${asked} AS asked JOIN arrivals AS found ON found.remote_host = asked.host
        AND found.ticks BETWEEN asked.ticks - seconds(2) AND asked.ticks + ${minutes(1)})
    SELECT asked, found, proof FROM near
    WHERE type = 'remote_shell' AND ${hasWord(sql`who || '@'`)} OR (is_own OR ${hasWord(sql`who`)}) AND (${hasWord(sql`lower(host)`)}
      OR EXISTS (SELECT 1 FROM addresses WHERE addresses.host = near.host AND ${hasWord(sql`address`)}))`,
};

const sourceSession: LinkKind = {
  name: 'source_session',
  reads: otherEnd,
  direction: 'back',
  reason: "it came from a host on which that was the account's only open session",
  causeReason: "it opened the account's only session on the host from which that logon came",
  confirmBy: "That host's record of the outbound connection: Sysmon 3, 4648 or the Remote Desktop client's log",
  applies: (act) => isArrival(act) && act.remote_host !== null,
  pairs: (asked) => sql`
    WITH arrivals AS MATERIALIZED ${withRemoteHost(asked)}
    SELECT asked.id AS asked, min(period.id) AS found, min(address_ref) AS proof
    FROM arrivals AS asked JOIN ${connectedPeriods(sql`(SELECT remote_host FROM arrivals)`)} AS period
      ON period.host = asked.remote_host AND asked.ticks BETWEEN opened AND closed
    WHERE period.type <> 'network' AND ${isSameAccount(sql`asked`, sql`period`)}
    GROUP BY asked.id HAVING count(*) = 1 AND min(period.type) <> 'console'`,
};

const WHO_SAT_THERE =
  "The source host's record of the outbound connection, and where the account's owner was at that time";

/** Whether the account of `found` had come from the host of `asked` before. */
const CAME_BEFORE = sql`EXISTS (
  SELECT 1 FROM arrivals AS earlier WHERE earlier.remote_host = asked.host AND earlier.ticks < asked.ticks
    AND account_key(earlier.actor) = account_key(found.actor))`;

/** Sessions in which a command was given, something was installed or an account was changed. */
function busySessions(isWork: Sql): Sql {
  return sql`(SELECT session FROM acts WHERE session IS NOT NULL AND host IN (SELECT host FROM arrivals) AND ${isWork})`;
}
const IS_COMMAND = sql`(action = 'start' AND ${isAmong(sql`file_name(path)`, namesOf('shell', 'utility'))})`;
const IS_CHANGE = sql`(action = 'install' AND type <> 'autostart' OR action IN ('account_created', 'member_added', 'log_cleared'))`;

/** A network logon in which nothing was logged is told once for each host. */
const sameAccount: LinkKind = {
  name: 'onward_logon',
  reads: onward,
  direction: 'forward',
  reason: 'it came from the host that the intruder held, with the account that the intruder had there',
  causeReason: 'that logon came from this host, with the same account',
  confirmBy: WHO_SAT_THERE,
  applies: (act, { reached }) => reached.length > 0 && isArrival(act),
  pairs: (asked) => sql`
    WITH arrivals AS MATERIALIZED ${ARRIVALS}
    SELECT asked.id AS asked, found.id AS found, found.address_ref AS proof
    FROM ${asked} AS asked JOIN arrivals AS found
      ON found.remote_host = asked.host AND found.ticks BETWEEN asked.ticks AND coalesce(asked.until, asked.ticks + ${hours(12)})
    WHERE ${isSameAccount(sql`asked`, sql`found`)} AND NOT EXISTS (
      SELECT 1 FROM arrivals AS earlier WHERE earlier.remote_host = asked.host AND earlier.host = found.host
        AND earlier.ticks < asked.ticks AND earlier.type = found.type AND account_key(earlier.actor) = account_key(found.actor))
    QUALIFY found.type <> 'network' OR found.session IN ${busySessions(sql`(action = 'start' OR ${IS_CHANGE})`)}
      OR row_number() OVER (PARTITION BY asked.id, found.host ORDER BY found.ticks, found.id) = 1`,
};

const holdsHost = (act: Act, { reached }: HostSurvey): boolean =>
  reached.length > 0 && act.outcome === 'done' && (act.action === 'start' || act.action === 'run' || isArrival(act));

const WITHIN_DAYS = sql`found.remote_host = asked.host AND found.ticks BETWEEN asked.ticks AND asked.ticks + ${hours(72)}`;

/** An administrator may also walk up to a desk, so the session must do something, unless credentials were stolen there. */
const stranger: LinkKind = {
  name: 'stranger_logon',
  reads: onward,
  direction: 'forward',
  reason: 'it came from the host that the intruder held, with an account that had never come from there',
  causeReason: 'that logon came from this host, with an account that had never come from here',
  confirmBy: WHO_SAT_THERE,
  applies: holdsHost,
  pairs: (asked) => sql`
    WITH arrivals AS MATERIALIZED ${ARRIVALS},
    thefts AS (
      SELECT host, min(ticks) AS ticks FROM detections JOIN rules USING (rule_id)
      WHERE ${IS_SUSPICIOUS} AND level <> 'medium' AND list_contains(tactics, 'credential-access') GROUP BY host),
    desks AS (SELECT host, ticks, account_key(actor) AS who FROM acts WHERE action = 'logon' AND type IN ('console', 'unlock') AND outcome = 'done')
    SELECT asked.id AS asked, found.id AS found, found.address_ref AS proof
    FROM ${firstOfEach(asked, sql`host`)} AS asked JOIN arrivals AS found ON ${WITHIN_DAYS} LEFT JOIN thefts ON thefts.host = asked.host
    WHERE NOT ${CAME_BEFORE} AND NOT EXISTS (
        SELECT 1 FROM desks WHERE who = account_key(found.actor) AND desks.ticks < found.ticks - ${minutes(5)}
          AND desks.host IN (asked.host, found.host))
      AND (found.session IN ${busySessions(IS_CHANGE)} OR thefts.ticks < found.ticks AND found.session IN ${busySessions(sql`(${IS_COMMAND} OR kind = 'file' AND path IS NOT NULL AND contains(other_path, '$\\'))`)})`,
};

const suspectSession: LinkKind = {
  name: 'suspect_session',
  reads: onward,
  direction: 'forward',
  reason: 'it came from the host that the intruder held, and a rule matched in its session',
  causeReason: 'that logon came from this host, and a rule matched in its session',
  confirmBy: WHO_SAT_THERE,
  applies: holdsHost,
  pairs: (asked) => sql`
    WITH arrivals AS MATERIALIZED ${ARRIVALS}
    SELECT asked.id AS asked, found.id AS found, found.address_ref AS proof
    FROM ${firstOfEach(asked, sql`host`)} AS asked JOIN arrivals AS found ON ${WITHIN_DAYS}
    WHERE found.session IN ${busySessions(sql`id IN ${SUSPICIOUS_ACTS}`)}`,
};

/** With network level authentication, the password is checked in a network logon just before the desktop opens. */
function desktopAfter(check: Sql, desktop: Sql): Sql {
  return sql`${check}.host = ${desktop}.host AND ${desktop}.ticks BETWEEN ${check}.ticks AND ${check}.ticks + ${minutes(2)}
    AND ${isSameAccount(check, desktop)} AND coalesce(${check}.remote_address = ${desktop}.remote_address, true)
    AND ${check}.outcome = 'done' AND (${check}.action = 'logon' AND ${check}.type = 'network' OR ${check}.action = 'validation' AND ${check}.type = 'remote_desktop')
    AND ${desktop}.action IN ('logon', 'reconnect') AND ${desktop}.outcome = 'done' AND ${desktop}.type = 'remote_desktop'`;
}

const CHECKED = {
  reason: "the account's password was accepted a moment before its desktop opened",
  causeReason: "the account's desktop opened a moment after its password was accepted",
  confirmBy: "The Remote Desktop logs' record of the connection (1149, or RdpCoreTS 131), which gives its address",
};

const desktopOpened: LinkKind = {
  ...CHECKED,
  name: 'desktop_opened',
  reads: ownHost,
  direction: 'forward',
  applies: (act, here) => here.has_remote_desktops && act.kind === 'logon' && act.outcome === 'done',
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${asked} AS asked JOIN acts AS found ON ${desktopAfter(sql`asked`, sql`found`)}`,
};

const passwordAccepted: LinkKind = {
  ...CHECKED,
  name: 'password_accepted',
  reads: ownHost,
  direction: 'back',
  applies: (act) => opensSession(act) && act.type === 'remote_desktop',
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${asked} AS asked JOIN acts AS found ON ${desktopAfter(sql`found`, sql`asked`)}`,
  // One that gives the same address adds nothing.
  holds: (found) => found.remote_name !== null && found.remote_host === null,
};

export const MOVEMENT_LINKS = [
  client,
  sourceSession,
  passwordAccepted,
  hop,
  usualHop,
  namedHop,
  sameAccount,
  stranger,
  suspectSession,
  desktopOpened,
];
