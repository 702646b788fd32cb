/** Links through an address, a name or an account that the intruder has used. */
import { addressScope } from '../../acts/addresses';
import { sql } from '../../store/sql';
import { type Act, opensSession } from '../act';
import { isPublicAddress } from '../acts';
import { isCloud } from '../cloud';
import { isInstrument, roleOf } from '../programs';
import {
  firstOfEach,
  GATEWAY_ACCOUNTS,
  hours,
  isAmong,
  isPerson,
  isSameAccount,
  type LinkKind,
  NO_PROOF,
  ownHost,
  SUSPICIOUS_ACTS,
} from './link';

/** Fewer failures from inside the network are mistyping. */
const GUESSES = 5;

const isPublic = ({ remote_address }: Act): boolean => addressScope(remote_address ?? undefined) === 'public';

const guessing: LinkKind = {
  name: 'guessing',
  reads: ownHost,
  direction: 'back',
  reason: 'it followed those failures, from the same source',
  causeReason: 'that logon followed, from the same source',
  applies: (act, here) =>
    here.has_failed_logons &&
    act.kind === 'logon' &&
    act.outcome === 'done' &&
    (act.remote_address ?? act.remote_name) !== null,
  pairs: (asked, acts) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF} FROM ${asked} AS asked JOIN acts AS found
      ON found.host = asked.host AND found.ticks BETWEEN asked.ticks - ${hours(24)} AND asked.ticks
    WHERE found.kind = 'logon' AND found.outcome = 'failed'
      AND coalesce(found.remote_address = asked.remote_address, found.remote_name = asked.remote_name)
    QUALIFY count(*) OVER (PARTITION BY asked.id) >= ${GUESSES}
      OR ${isAmong(
        sql`asked.id`,
        acts.filter(isPublic).map(({ id }) => id),
      )}`,
};

const sameSource: LinkKind = {
  name: 'same_source',
  direction: 'forward',
  reason: 'it involves the address that the intruder came from',
  causeReason: 'that step involves the same address',
  confirmBy: 'Whether others share the address, as behind a proxy or a VPN service',
  applies: (act) =>
    isPublic(act) &&
    act.type !== 'cloud' &&
    (opensSession(act) || (act.action === 'request' && act.outcome === 'done')),
  pairs: (asked) => sql`
    WITH sources AS (SELECT remote_address, first(id ORDER BY ticks, id) AS id FROM ${asked} GROUP BY remote_address),
    seen AS (
      SELECT sources.id AS asked, found.id AS found, remote_address, action,
        CASE WHEN action = 'logon' AND outcome = 'done' THEN account_key(actor) END AS who
      FROM sources JOIN acts AS found USING (remote_address) WHERE action NOT IN ('accept', 'disconnect', 'service_ticket'))
    SELECT asked, found, ${NO_PROOF} FROM seen
    WHERE asked <> found AND remote_address IN (SELECT remote_address FROM seen GROUP BY ALL HAVING count(DISTINCT who) < ${GATEWAY_ACCOUNTS})`,
  holds: (found) => found.kind !== 'logon' || found.action === 'logon' || found.action === 'reconnect',
};

/**
 * Many sites share the address of a content network, so a name is followed where there is one. What the case had contacted
 * before the intruder did, or most of its hosts contact, is no indicator.
 */
const sameDestination: LinkKind = {
  name: 'same_destination',
  direction: 'forward',
  reason: "it contacts an address or name that the intruder's program used first",
  causeReason: 'that step contacts the same address or name, which nothing had used before',
  confirmBy: 'The program that made the connection, or a capture of its traffic',
  applies: (act) =>
    isInstrument(act.by_image) &&
    (act.action === 'lookup' || (isPublic(act) && ['connect', 'download', 'visit'].includes(act.action))),
  pairs: (asked) => sql`
    WITH marks AS (
      SELECT lower(if(action = 'lookup', name, coalesce(remote_name, remote_address))) AS mark,
        first(id ORDER BY ticks, id) AS id, min(ticks) AS ticks FROM ${asked} GROUP BY mark),
    contacts AS (
      SELECT id, host, ticks, action, unnest(list_distinct([remote_address, lower(if(action = 'lookup', name, remote_name))])) AS mark
      FROM acts WHERE action IN ('connect', 'lookup', 'download', 'visit', 'logon')),
    seen AS (SELECT marks.id AS asked, marks.ticks AS first_used, contacts.* FROM marks JOIN contacts USING (mark))
    SELECT asked, id AS found, ${NO_PROOF} FROM seen
    WHERE asked <> id AND action <> 'lookup' AND mark IN (
      SELECT mark FROM seen GROUP BY mark
      HAVING count(*) FILTER (ticks < first_used - ${hours(1)} AND id NOT IN ${SUSPICIOUS_ACTS}) = 0
        AND count(DISTINCT host) <= greatest(2, (SELECT count(*) FROM hosts) / 2))`,
  // A person may well visit the site that the intruder took a tool from.
  holds: (found) =>
    roleOf(found.by_image) !== 'application' && (found.action !== 'visit' || found.remote_address !== null),
};

const madeAccount: LinkKind = {
  name: 'made_account',
  direction: 'forward',
  reason: 'it uses an account that the intruder made',
  causeReason: 'it made the account which that step uses',
  confirmBy: "Whether anyone else was given the account's password",
  applies: (act) => act.action === 'account_created' && act.outcome === 'done' && act.target !== null,
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF} FROM ${asked} AS asked JOIN acts AS found ON found.ticks >= asked.ticks
      AND account_key(if(found.kind = 'logon', found.actor, found.target)) = account_key(asked.target)
    WHERE found.action IN ('logon', 'member_added') AND ${isPerson(sql`asked.target`)}
      AND coalesce(if(found.kind = 'logon', found.actor_sid, found.target_sid) = asked.target_sid, true)`,
};

const IS_LOGON = sql`found.action IN ('logon', 'reconnect') AND found.outcome = 'done'`;
const SUSPICIOUS_SESSIONS = sql`(SELECT session FROM acts WHERE id IN ${SUSPICIOUS_ACTS} AND kind <> 'logon')`;

/**
 * Whoever guesses or buys a password often comes back by another route. An owner who also works from outside may have a
 * new address any day. So unless two days of logs show no such work, the session must do something.
 */
const returned: LinkKind = {
  name: 'returned',
  direction: 'forward',
  reason: 'the account that the intruder had used from outside came back, from an address that it had never used',
  causeReason: 'the same account came back in that step, from an address that it had never used',
  confirmBy: "The owner's word on where they were, and who holds the address",
  applies: (act) => isPublic(act) && opensSession(act) && act.account !== null && !isCloud(act),
  pairs: (asked) => sql`
    WITH held AS (
      SELECT *, EXISTS (
        SELECT 1 FROM acts AS found WHERE ${IS_LOGON} AND found.host = asked.host AND found.ticks < asked.ticks - ${hours(48)}) AS has_history
      FROM ${firstOfEach(asked, sql`account_key(actor)`)} AS asked),
    habits AS (
      SELECT held.id, list(DISTINCT found.remote_address) AS addresses
      FROM held JOIN acts AS found ON account_key(found.actor) = account_key(held.actor) AND found.ticks < held.ticks
      WHERE ${IS_LOGON} AND ${isPublicAddress(sql`found.remote_address`)} AND found.remote_address <> held.remote_address GROUP BY held.id)
    SELECT held.id AS asked, found.id AS found, ${NO_PROOF}
    FROM held JOIN acts AS found ON account_key(found.actor) = account_key(held.actor) LEFT JOIN habits ON habits.id = held.id
    WHERE ${IS_LOGON} AND found.ticks > held.ticks AND found.remote_address <> held.remote_address
      AND (found.host = held.host OR NOT starts_with(upper(found.actor), upper(found.host) || chr(92)))
      AND ${isSameAccount(sql`held`, sql`found`)} AND (addresses IS NULL AND has_history OR NOT coalesce(list_contains(addresses, found.remote_address), false)
        AND found.session IN (FROM ${SUSPICIOUS_SESSIONS} UNION ALL SELECT session FROM acts WHERE action = 'install' AND type = 'service'))`,
  holds: (found) => isPublic(found) && !isCloud(found),
};

/** The machine that an attack came from may have no logs that show it. What else came from there shows it instead. */
const sameMachine: LinkKind = {
  name: 'same_machine',
  direction: 'forward',
  reason: 'it came from the same machine as the intruder, and a rule matched it or its session',
  causeReason: 'that step came from the same machine, and a rule matched it or its session',
  confirmBy: "That machine's own records of who was working on it",
  applies: (act) =>
    act.kind === 'logon' && act.outcome === 'done' && addressScope(act.remote_address ?? undefined) === 'private',
  // Of other accounts, only one that is new to the machine counts: the others may be its own users at their work.
  pairs: (asked) => sql`
    WITH sources AS ${firstOfEach(asked, sql`remote_address, account_key(actor)`)},
    seen AS MATERIALIZED (
      SELECT id, action, ticks, session, remote_address, account_key(actor) AS who,
        min(ticks) OVER (PARTITION BY remote_address, account_key(actor)) AS first_ticks
      FROM acts WHERE kind = 'logon' AND outcome = 'done' AND ${isPerson(sql`actor`)}
        AND remote_address IN (SELECT remote_address FROM sources))
    SELECT sources.id AS asked, seen.id AS found, ${NO_PROOF} FROM sources JOIN seen USING (remote_address)
    WHERE seen.id <> sources.id AND abs(seen.ticks - sources.ticks) <= ${hours(24)}
      AND (who = account_key(sources.actor) OR first_ticks > sources.ticks)
      AND if(seen.action = 'logon', seen.session IN ${SUSPICIOUS_SESSIONS}, seen.id IN ${SUSPICIOUS_ACTS})
      AND remote_address IN (SELECT remote_address FROM seen GROUP BY ALL HAVING count(DISTINCT who) < ${GATEWAY_ACCOUNTS})`,
};

const requestedScript: LinkKind = {
  name: 'requested_script',
  reads: ownHost,
  direction: 'forward',
  reason: "the intruder's request names this script",
  causeReason: 'it asked for the script of that step',
  confirmBy: "The server's mapping of that address to a folder",
  applies: (act) => act.action === 'request' && act.outcome === 'done',
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF} FROM ${asked} AS asked JOIN acts AS found
      ON found.host = asked.host AND file_name(found.name) = file_name(split_part(asked.other_path, '?', 1))
    WHERE found.kind = 'install' AND found.type = 'web_script' AND found.id IN ${SUSPICIOUS_ACTS}`,
};

export const INDICATOR_LINKS = [
  guessing,
  sameSource,
  returned,
  sameMachine,
  sameDestination,
  madeAccount,
  requestedScript,
];
