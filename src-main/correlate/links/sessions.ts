/** Links between a logon and what was done in its session. */
import { addressScope } from '../../acts/addresses';
import { isMachineAccount } from '../../acts/spelling';
import { isOneOf, type Sql, sql } from '../../store/sql';
import { sortedUnique } from '../../system/order';
import { type Act, INTERACTIVE_LOGONS, opensSession, REMOTE_LOGONS } from '../act';
import {
  CHURN_PLACE,
  isInstrument,
  isInSystem,
  isSoftware,
  namesOf,
  PACKED,
  roleOf,
  RUNNABLE,
  SOFTWARE_PLACE,
} from '../programs';
import {
  SUSPICIOUS_ACTS,
  hours,
  isAmong,
  isPerson,
  isSameAccount,
  type LinkKind,
  minutes,
  NO_PROOF,
  ownHost,
} from './link';
import { isNotable, isNotableInSession } from './routine';

/** A source that an account has used on this many earlier days is its own. */
const USUAL_DAYS = 3;

/**
 * Each period in which someone was connected: `id`, `host`, `session`, `actor`, `type`, `opened` and `closed`. Where no end
 * was logged, a network session is taken to last five minutes and any other half a day, or until the next boot.
 */
export function connectedPeriods(hosts: Sql): Sql {
  return sql`(
    WITH marks AS (
      SELECT id, host, session, actor, actor_sid, type, action, ticks, until, remote_address, remote_name FROM acts
      WHERE action IN ('logon', 'reconnect', 'disconnect') AND outcome = 'done' AND host IN ${hosts}
        AND ${isAmong(sql`type`, [...INTERACTIVE_LOGONS, 'network'])} AND ${isPerson(sql`actor`)}),
    spans AS (
      SELECT *, lead(ticks) OVER (PARTITION BY host, coalesce(session, id) ORDER BY ticks, id) AS next,
        max(until) OVER (PARTITION BY host, coalesce(session, id)) AS ended FROM marks)
    SELECT spans.* EXCLUDE (next, ended, until), spans.ticks AS opened,
      least(coalesce(next, ended, spans.ticks + if(type = 'network', ${minutes(5)}, ${hours(12)})), boots.ticks) AS closed
    FROM spans ASOF LEFT JOIN (SELECT host, ticks FROM acts WHERE action = 'boot') AS boots
      ON boots.host = spans.host AND spans.ticks + ${minutes(2)} < boots.ticks
    WHERE action <> 'disconnect')`;
}

const hostsOf = (asked: Sql): Sql => sql`(SELECT host FROM ${asked})`;

/** For a link that also asks what is usual on other hosts, and so cannot leave those out with `reads`. */
const onTheirHosts = (acts: readonly Act[]): Sql =>
  sql`(FROM acts WHERE ${isOneOf(sql`host`, sortedUnique(acts.map(({ host }) => host)))})`;

/** The logon, or the reconnection that was in force at the time. */
const opening = (asked: Sql, local: Sql): Sql => sql`
  SELECT asked.id AS asked, first(found.id ORDER BY found.ticks DESC, found.id) AS found, ${NO_PROOF}
  FROM ${asked} AS asked JOIN ${local} AS found ON found.session = asked.session AND found.host = asked.host
  WHERE found.action IN ('logon', 'reconnect') AND found.outcome = 'done' AND found.type <> 'unlock'
    AND found.ticks <= asked.ticks + seconds(5) AND found.id <> asked.id
  GROUP BY asked.id`;

const isInSession = (act: Act): boolean => act.session !== null && !opensSession(act);
const isRemote = (logon: Act): boolean => REMOTE_LOGONS.includes(logon.type ?? '');
const isLured = (act: Act): boolean =>
  roleOf(act.by_image) === 'application' || (act.kind === 'process' && roleOf(act.path) === 'application');

const EARLIER_LOGONS = sql`
  FROM acts AS earlier WHERE earlier.action = 'logon' AND earlier.outcome = 'done' AND earlier.actor = found.actor
    AND earlier.ticks < found.ticks`;

/**
 * A remote desktop is its user's if it was open for a while before the act, and either is the machine at which the
 * account also sits, or is one that it often opens from there and was using for ordinary work. `local` has the
 * acts of its host.
 */
const isUsersDesktop = (
  local: Sql,
): Sql => sql`(found.type = 'remote_desktop' AND asked.ticks > found.ticks + ${minutes(10)} AND (
  EXISTS (
    SELECT 1 FROM ${local} AS earlier LEFT JOIN ${local} AS opened ON opened.id = earlier.session
    WHERE earlier.action IN ('logon', 'start') AND earlier.host = found.host AND earlier.actor = found.actor
      AND earlier.ticks BETWEEN found.ticks - ${hours(12)} AND found.ticks - ${minutes(1)} AND earlier.session IS NOT NULL
      AND coalesce(opened.type, 'console') = 'console')
  OR ${USUAL_DAYS} <= (SELECT count(*) ${EARLIER_LOGONS} AND earlier.type = 'remote_desktop' AND earlier.remote_address = found.remote_address)
    AND EXISTS (
      SELECT 1 FROM ${local} AS used WHERE used.session = found.session AND used.host = found.host AND used.action = 'start'
        AND used.ticks BETWEEN found.ticks + ${minutes(2)} AND asked.ticks
        AND ${isAmong(sql`file_name(used.path)`, namesOf('application'))})))`;

const remoteSession: LinkKind = {
  name: 'remote_session',
  direction: 'back',
  reason: 'it was done in the session which that logon opened',
  causeReason: 'it opened the session in which that step was done',
  applies: (act, here) => here.has_remote_logons && isInSession(act) && !isLured(act),
  pairs(asked, acts) {
    const local = onTheirHosts(acts);
    return sql`
      SELECT pair.* FROM (${opening(asked, local)}) AS pair JOIN ${local} AS found ON found.id = pair.found
        JOIN ${asked} AS asked ON asked.id = pair.asked
      WHERE NOT ${isUsersDesktop(local)}`;
  },
  holds: isRemote,
};

/** Such a session is the intruder's even where a download or a document lies between the logon and the act. */
const outsideSession: LinkKind = {
  name: 'outside_session',
  direction: 'back',
  reason: 'it was done in the session which that logon opened, from a public address that is new here',
  causeReason: 'it opened the session in which that step was done, from a public address that is new here',
  applies: (act, here) => here.has_public_logons && isInSession(act),
  pairs: (asked, acts) => sql`
    SELECT pair.* FROM (${opening(asked, onTheirHosts(acts))}) AS pair JOIN acts AS found ON found.id = pair.found
    WHERE ${USUAL_DAYS} > (
      SELECT count(DISTINCT earlier.ticks // seconds(86400)) FROM acts AS earlier
      WHERE earlier.action = 'logon' AND earlier.outcome = 'done' AND earlier.remote_address = found.remote_address
        AND earlier.ticks < found.ticks - ${hours(12)})`,
  holds: (logon) => isRemote(logon) && addressScope(logon.remote_address ?? undefined) === 'public',
};

const inSession: LinkKind = {
  name: 'in_session',
  reads: ownHost,
  direction: 'forward',
  reason: 'it was done in the session which that logon opened',
  causeReason: 'it opened the session in which that step was done',
  applies: (act) =>
    opensSession(act) && act.session !== null && !['service', 'unlock', 'cloud'].includes(act.type ?? ''),
  // Whoever connects to the session next takes it over.
  pairs: (asked) => sql`
    WITH held AS (
      SELECT id, host, session, ticks, (
        SELECT min(next.ticks) FROM acts AS next
        WHERE next.action = 'reconnect' AND next.session = asked.session AND next.host = asked.host AND next.ticks > asked.ticks
          AND next.remote_address IS DISTINCT FROM asked.remote_address) AS lost
      FROM ${asked} AS asked)
    SELECT held.id AS asked, found.id AS found, ${NO_PROOF}
    FROM held JOIN acts AS found ON found.session = held.session AND found.host = held.host
    WHERE found.id <> held.id AND found.ticks >= held.ticks - seconds(5) AND coalesce(found.ticks < lost, true)`,
  keeps: isNotableInSession,
};

/**
 * Acts that name no session, each with the one session that could have caused it. An act of an account needs no other
 * session of that account to be open. Any other needs every other session to be idle for half an hour around it. Sessions
 * that one client opens within a minute are one visit.
 */
function soleSessions(hosts: Sql, isWanted: (act: Sql, period: Sql) => Sql): Sql {
  return sql`
    WITH periods AS MATERIALIZED ${connectedPeriods(hosts)},
    pairs AS MATERIALIZED (
      SELECT act.id AS act, period.id AS logon, act.host, act.ticks, period.session, period.actor, period.actor_sid,
        period.type, period.remote_address, period.opened AS since, coalesce(${isPerson(sql`act.actor`)}, false) AS is_personal
      FROM acts AS act JOIN periods AS period ON act.host = period.host AND act.ticks BETWEEN opened AND closed
      WHERE ${isWanted(sql`act`, sql`period`)} AND act.session IS NULL AND act.bound <> 'by' AND act.kind <> 'logon'
        AND act.action <> 'start' AND (act.process IS NULL AND act.by_image IS NULL OR act.type = 'service') AND act.type IS DISTINCT FROM 'cron'
        AND ${isAmong(sql`period.type`, REMOTE_LOGONS)} AND (period.type <> 'network' OR act.action = 'install')
        AND (NOT is_personal OR ${isSameAccount(sql`act`, sql`period`)})),
    rivalled AS (
      SELECT act, logon FROM pairs JOIN periods AS rival ON rival.host = pairs.host AND pairs.ticks BETWEEN opened AND closed
      WHERE rival.id <> logon AND (rival.type <> 'network' OR pairs.type = 'network' AND opened > pairs.ticks - seconds(10))
        AND NOT (${isSameAccount(sql`pairs`, sql`rival`)} AND rival.remote_address IS NOT DISTINCT FROM pairs.remote_address
          AND abs(rival.opened - pairs.since) <= ${minutes(1)})
        AND if(is_personal, ${isSameAccount(sql`pairs`, sql`rival`)}, opened > pairs.ticks - ${minutes(30)} OR EXISTS (
          SELECT 1 FROM acts AS busy WHERE busy.session = rival.session AND busy.host = rival.host AND busy.action = 'start'
            AND busy.ticks BETWEEN pairs.ticks - ${minutes(30)} AND pairs.ticks + ${minutes(30)})))
    SELECT act, first(logon ORDER BY type = 'network', logon) AS logon FROM pairs ANTI JOIN rivalled USING (act, logon) GROUP BY act`;
}

const SOLE = {
  reason: 'it names no session, and that one alone could have caused it',
  causeReason: 'it opened the only session that could have caused that step',
  confirmBy: "Process auditing for that time, or the file's own owner and origin",
};

const soleSession: LinkKind = {
  ...SOLE,
  name: 'sole_session',
  reads: ownHost,
  direction: 'back',
  applies: (act, here) =>
    here.has_remote_logons &&
    act.session === null &&
    act.process === null &&
    act.kind !== 'logon' &&
    act.action !== 'request' &&
    act.outcome === 'done',
  pairs: (asked) => sql`
    SELECT act AS asked, logon AS found, ${NO_PROOF}
    FROM (${soleSessions(hostsOf(asked), (act) => sql`${act}.id IN (SELECT id FROM ${asked})`)})`,
};

/** Without an account to go by, a file or a program counts only if it is new to the host, or is a tool of administration. */
const duringSession: LinkKind = {
  ...SOLE,
  name: 'during_session',
  reads: ownHost,
  direction: 'forward',
  applies: (act) => opensSession(act) && isRemote(act) && !isMachineAccount(act.account ?? ''),
  pairs: (asked) => sql`
    SELECT logon AS asked, act AS found, ${NO_PROOF}
    FROM (${soleSessions(
      hostsOf(asked),
      (
        act,
        period,
      ) => sql`${period}.id IN (SELECT id FROM ${asked}) AND (${act}.actor IS NOT NULL OR ${act}.kind <> 'connection')
        AND (${act}.kind <> 'file' OR ${act}.actor IS NOT NULL OR ${act}.action <> 'delete' AND regexp_matches(${act}.file_key, ${`${RUNNABLE}|${PACKED}`}))
        AND NOT coalesce(${act}.kind <> 'install' AND regexp_matches(${act}.file_key, ${`${CHURN_PLACE}|${SOFTWARE_PLACE}`}), false)`,
    )}) AS sole JOIN acts AS found ON found.id = act
    WHERE found.id NOT IN (SELECT effect FROM effects)
      AND (found.kind NOT IN ('file', 'process') OR found.actor IS NOT NULL OR found.id IN ${SUSPICIOUS_ACTS}
        OR ${isAmong(sql`file_name(found.path)`, namesOf('shell', 'utility'))} AND found.action = 'run'
        OR NOT EXISTS (
          SELECT 1 FROM acts AS earlier WHERE earlier.host = found.host AND earlier.file_key = found.file_key
            AND earlier.ticks < found.ticks - ${hours(24)}))`,
  keeps(act) {
    const role = roleOf(act.path);
    if (act.action === 'run')
      return (
        role === 'shell' ||
        (role === 'utility' && !/rundll32/i.test(act.path!)) ||
        (role === null && !isInSystem(act.path))
      );
    // Updaters install their own services, whoever is logged on.
    if (act.kind === 'install' && isSoftware(act.path) && !act.account?.match(/^(?!NT AUTHORITY)./)) return false;
    // Windows writes to its own folders as it updates. A program there is told once it is installed or detected.
    return isNotable(act) && !(act.kind === 'file' && act.account === null && isInSystem(act.path));
  },
};

/** A service or a scanner logs what a command made it do, and names no session. */
const soleActor: LinkKind = {
  name: 'sole_actor',
  reads: ownHost,
  direction: 'forward',
  reason: 'it names no session, and followed that command at once while no other session was at work',
  causeReason: 'that step followed it at once, while no other session was at work',
  confirmBy: 'A record that names the process behind it, such as Sysmon or an EDR keeps',
  applies: (act, here) =>
    here.has_suspicion_without_session && act.action === 'start' && act.session !== null && isInstrument(act.path),
  pairs: (asked) => sql`
    WITH pairs AS MATERIALIZED (
      SELECT asked.id AS asked, found.id AS found, asked.host, asked.session, asked.ticks
      FROM ${asked} AS asked JOIN acts AS found
        ON found.host = asked.host AND found.ticks BETWEEN asked.ticks - seconds(1) AND asked.ticks + seconds(30)
      WHERE found.id IN ${SUSPICIOUS_ACTS} AND found.session IS NULL AND found.process IS NULL AND found.by_image IS NULL AND found.bound <> 'by'
        AND found.kind IN ('file', 'install', 'change', 'process') AND found.action <> 'start'
        AND found.id NOT IN (SELECT effect FROM effects)
      QUALIFY row_number() OVER (PARTITION BY found.id ORDER BY asked.ticks DESC, asked.id) = 1)
    SELECT asked, found, ${NO_PROOF} FROM pairs WHERE NOT EXISTS (
      SELECT 1 FROM acts AS other WHERE other.action = 'start' AND other.host = pairs.host AND other.session <> pairs.session
        AND abs(other.ticks - pairs.ticks) <= ${minutes(5)} AND ${isAmong(sql`file_name(other.path)`, namesOf('shell', 'utility'))})`,
};

export const SESSION_LINKS = [soleActor, remoteSession, outsideSession, soleSession, inSession, duringSession];
