/** Links within a tenant or cloud account, and between one and a host. */
import { addressScope } from '../../acts/addresses';
import { type Sql, sql } from '../../store/sql';
import type { Act } from '../act';
import { CLOUD_ACTS, CREDENTIAL, IS_CLOUD, isCloud, withHabit } from '../cloud';
import { firstOfEach, GATEWAY_ACCOUNTS, hours, isPerson, type LinkKind, NO_PROOF, SUSPICIOUS_ACTS } from './link';

/** Names that unrelated accounts share. */
const COMMON_NAMES = '^(administrator|admin|root|user|test|guest)$';

/** A call that only lists or describes is told if a rule matched it. So is one that went wrong and changed nothing. */
export const isNotableInCloud = ({ action, outcome }: Act): boolean =>
  action === 'logon' || (action !== 'query' && outcome !== 'failed');

/** The same in SQL, so that thousands of such calls do not use up a link's limit. */
const TOLD = sql`(
  FROM ${CLOUD_ACTS} WHERE action = 'logon' OR action <> 'query' AND outcome <> 'failed' OR id IN ${SUSPICIOUS_ACTS})`;

const bothWays = (reason: string): Pick<LinkKind, 'reason' | 'causeReason'> => ({ reason, causeReason: reason });

const isPlaced = (act: Act): boolean => isCloud(act) && act.remote_address !== null;
const gotIn = (act: Act): boolean => act.action !== 'logon' || act.outcome === 'done';

/** The owner works from a usual address too, so one hostile act there does not make the rest the intruder's. */
const fromNewAddress = (acts: Sql): Sql => sql`(FROM ${withHabit(acts)} WHERE NOT is_usual)`;

const SIGN_INS = sql`(FROM ${CLOUD_ACTS} WHERE action = 'logon' AND outcome = 'done')`;

const cloudSignIn: LinkKind = {
  name: 'cloud_sign_in',
  direction: 'back',
  reason: 'it was done with the token which that sign-in gave, from the same address',
  causeReason: 'it gave the token with which that step was done, from the same address',
  applies: (act) => isPlaced(act) && act.action !== 'logon' && !act.logon_id?.startsWith(`${act.account} `),
  pairs: (asked) => sql`
    SELECT asked.id AS asked, first(found.id ORDER BY found.ticks, found.id) AS found, ${NO_PROOF}
    FROM ${fromNewAddress(firstOfEach(asked, sql`host, logon_id`))} AS asked JOIN ${SIGN_INS} AS found USING (host, logon_id)
    WHERE found.ticks <= asked.ticks + seconds(5) GROUP BY asked.id`,
};

const sameToken: LinkKind = {
  name: 'same_token',
  direction: 'forward',
  ...bothWays('both were done with one token or key, from one address'),
  applies: (act) => isPlaced(act) && act.logon_id !== null && !act.logon_id.startsWith(`${act.account} `),
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${fromNewAddress(firstOfEach(asked, sql`host, logon_id`))} AS asked JOIN ${TOLD} AS found USING (host, logon_id)
    WHERE found.id <> asked.id`,
};

const ISSUED = {
  reason: 'it was done with the keys which that call gave out',
  causeReason: 'it gave out the keys with which that step was done',
};

/** Keys that are used from somewhere else may have been stolen from whoever asked for them. */
const keyOrigin: LinkKind = {
  name: 'key_origin',
  direction: 'back',
  ...ISSUED,
  applies: (act) => isPlaced(act) && act.artifact.startsWith('cloudtrail'),
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM (SELECT *, ${CREDENTIAL} AS key FROM ${fromNewAddress(firstOfEach(asked, sql`host, logon_id`))}) AS asked
      JOIN ${CLOUD_ACTS} AS found ON found.other_name = asked.key AND found.remote_address = asked.remote_address
    WHERE found.action IN ('credentials', 'install')`,
};

const issuedKey: LinkKind = {
  name: 'issued_key',
  direction: 'forward',
  ...ISSUED,
  applies: (act) =>
    isCloud(act) && act.outcome === 'done' && (act.action === 'credentials' || act.type === 'access_key'),
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${asked} AS asked JOIN (SELECT id, ${CREDENTIAL} AS key FROM ${TOLD}) AS found ON found.key = asked.other_name`,
};

const sameClient: LinkKind = {
  name: 'same_client',
  direction: 'forward',
  ...bothWays('one account did both from one address, which is not one that it has long used'),
  confirmBy: "Whether the account's owner has used that address",
  applies: (act) => isPlaced(act) && gotIn(act),
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${fromNewAddress(firstOfEach(asked, sql`host, actor, remote_address`))} AS asked
      JOIN ${TOLD} AS found USING (host, actor, remote_address)
    WHERE found.id <> asked.id AND (found.logon_id IS DISTINCT FROM asked.logon_id OR starts_with(found.logon_id, found.actor || ' '))`,
};

/** A private address means something only within one account. A role that was assumed from an address is no further user of it. */
const cloudSource: LinkKind = {
  name: 'cloud_source',
  direction: 'forward',
  ...bothWays('both involve the address from which the intruder used the cloud account'),
  confirmBy: 'Whether others share the address, as behind a proxy or a VPN service',
  applies: (act) => isPlaced(act) && gotIn(act),
  pairs: (asked) => sql`
    WITH sources AS MATERIALIZED (FROM ${fromNewAddress(firstOfEach(asked, sql`host, remote_address`))}),
    gateways AS (
      SELECT remote_address FROM acts SEMI JOIN sources USING (remote_address)
      WHERE outcome = 'done' AND (${IS_CLOUD} OR action = 'logon')
        AND coalesce(${CREDENTIAL} NOT IN (SELECT other_name FROM ${CLOUD_ACTS} WHERE action = 'credentials' AND other_name IS NOT NULL), true)
      GROUP BY remote_address HAVING count(DISTINCT account_key(actor)) >= ${GATEWAY_ACCOUNTS})
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM (FROM sources ANTI JOIN gateways USING (remote_address)) AS asked JOIN (
      FROM ${TOLD} UNION ALL FROM acts WHERE NOT ${IS_CLOUD} AND action IN ('logon', 'reconnect', 'request', 'connect')
    ) AS found USING (remote_address)
    WHERE found.host <> asked.host OR found.actor IS DISTINCT FROM asked.actor`,
  holds: (found, asked) => found.host === asked.host || addressScope(asked.remote_address!) === 'public',
};

const isSignIn = (act: Act): boolean => isPlaced(act) && act.action === 'logon' && act.outcome === 'done';

/** A spray only finds the password. It is used later, from somewhere else. */
const sprayedBefore: LinkKind = {
  name: 'sprayed_before',
  direction: 'back',
  reason: "the account's password had been accepted in that step, from an address that tried many accounts",
  causeReason:
    'the password was accepted from an address that tried many accounts, and that step used the account later',
  confirmBy: "Whether the account's owner has used that address, and whether the password was changed between the two",
  applies: isSignIn,
  pairs: (asked) => sql`
    WITH sprays AS (
      SELECT host, remote_address FROM ${CLOUD_ACTS} WHERE action = 'logon' GROUP BY ALL
      HAVING count(DISTINCT actor) FILTER (outcome = 'failed') >= ${GATEWAY_ACCOUNTS} + count(DISTINCT actor) FILTER (outcome = 'done'))
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${fromNewAddress(firstOfEach(asked, sql`host, actor`))} AS asked
      JOIN ${fromNewAddress(sql`(FROM ${SIGN_INS} SEMI JOIN sprays USING (host, remote_address))`)} AS found USING (host, actor)
    WHERE found.ticks < asked.ticks AND found.remote_address <> asked.remote_address`,
};

/** A sign-in's `other_name` is its user agent. One that anybody had used before the intruder tells nobody apart. */
const sameSoftware: LinkKind = {
  name: 'same_software',
  direction: 'forward',
  ...bothWays(
    'one account signed in for both from new addresses, with a browser or program that nobody else in the tenant uses',
  ),
  confirmBy: "Whether the account's owner has such a device",
  applies: isSignIn,
  pairs: (asked) => sql`
    WITH held AS MATERIALIZED (FROM ${fromNewAddress(firstOfEach(asked, sql`host, actor, other_name`))}),
    uses AS MATERIALIZED (FROM ${withHabit(sql`(FROM ${SIGN_INS} SEMI JOIN held USING (host, other_name))`)})
    SELECT held.id AS asked, found.id AS found, ${NO_PROOF} FROM held JOIN uses AS found USING (host, other_name)
    QUALIFY found.remote_address <> held.remote_address AND bool_and(
      found.actor = held.actor AND NOT found.is_usual AND (found.ticks >= held.ticks OR found.remote_address = held.remote_address)
    ) OVER (PARTITION BY held.id) AND EXISTS (
      SELECT 1 FROM ${SIGN_INS} AS own WHERE own.host = held.host AND own.actor = held.actor AND own.ticks < held.ticks - ${hours(48)})`,
};

/** Entra's changes to the directory name no address or token, and nor does what a server of the provider relays. */
function nearUnplaced(placed: Sql, unplaced: Sql): Sql {
  return sql`(
    WITH open_acts AS MATERIALIZED (FROM ${unplaced} WHERE remote_address IS NULL AND action <> 'logon'),
    presences AS (
      SELECT host, actor, remote_address, ticks // seconds(600) AS slot, min(ticks) AS first_ticks, max(ticks) AS last_ticks
      FROM ${CLOUD_ACTS} SEMI JOIN open_acts USING (host, actor) WHERE outcome = 'done' AND remote_address IS NOT NULL GROUP BY ALL),
    sole AS (
      SELECT id, host, actor, ticks, min(presences.remote_address) AS remote_address
      FROM (SELECT *, unnest(range(ticks // seconds(600) - 6, ticks // seconds(600) + 2)) AS slot FROM open_acts)
        JOIN presences USING (host, actor, slot)
      WHERE first_ticks <= ticks + seconds(600) AND last_ticks >= ticks - ${hours(1)}
      GROUP BY ALL HAVING count(DISTINCT presences.remote_address) = 1)
    SELECT sole.id AS unplaced, first(placed.id ORDER BY placed.ticks, placed.id) AS placed
    FROM sole JOIN ${placed} AS placed USING (host, actor, remote_address) GROUP BY sole.id)`;
}

const SOLE_CLIENT = {
  reason: 'it names no address, and in that hour the account was at work from that step’s address alone',
  causeReason: 'that step names no address, and in that hour the account was at work from this one alone',
  confirmBy: "Entra's own audit log, which has the address of a change",
};

const soleClient: LinkKind = {
  ...SOLE_CLIENT,
  name: 'sole_client',
  direction: 'back',
  applies: (act) => isCloud(act) && act.remote_address === null,
  pairs: (asked) => sql`
    SELECT unplaced AS asked, placed AS found, ${NO_PROOF}
    FROM ${nearUnplaced(fromNewAddress(sql`(FROM ${SIGN_INS} SEMI JOIN ${asked} USING (host, actor))`), asked)}`,
};

const duringClient: LinkKind = {
  ...SOLE_CLIENT,
  name: 'during_client',
  direction: 'forward',
  applies: (act) => isPlaced(act) && gotIn(act),
  pairs: (asked) => sql`
    SELECT placed AS asked, unplaced AS found, ${NO_PROOF} FROM ${nearUnplaced(
      fromNewAddress(firstOfEach(asked, sql`host, actor, remote_address`)),
      sql`(FROM ${TOLD} SEMI JOIN ${asked} USING (host, actor))`,
    )}`,
};

/** An application that was in use before is the intruder's only from a new address, and not at all if it serves many users. */
const grantedApp: LinkKind = {
  name: 'granted_app',
  direction: 'forward',
  reason: 'it was done by the application to which that step gave access or a credential',
  causeReason: 'it gave access or a credential to the application that did that step',
  confirmBy: 'Who owns the application, and the key that its sign-ins name',
  applies: (act) => isCloud(act) && act.outcome === 'done' && (act.type === 'consent' || act.type === 'app_credential'),
  pairs: (asked) => sql`
    WITH uses AS MATERIALIZED (
      SELECT asked.id AS asked, found.id AS found, found.actor, found.remote_address, found.ticks < asked.ticks AS is_earlier
      FROM ${asked} AS asked JOIN ${CLOUD_ACTS} AS found ON found.host = asked.host AND found.by_guid = asked.guid
      WHERE found.outcome = 'done')
    SELECT asked, found, ${NO_PROOF} FROM uses
    WHERE asked IN (SELECT asked FROM uses GROUP BY asked HAVING count(DISTINCT actor) FILTER (is_earlier) < ${GATEWAY_ACCOUNTS})
    QUALIFY NOT bool_or(is_earlier) OVER (PARTITION BY asked, remote_address)`,
};

/** An account alone is no link, so both ends must be suspicious in their own right. */
const sameAccount: LinkKind = {
  name: 'same_account',
  direction: 'forward',
  ...bothWays('accounts of one name did something suspicious on a host and in the cloud, within three days'),
  confirmBy: 'Whether the two are one account, as the directory shows',
  applies: (act, here) => here.has_cloud_beside && act.account !== null && act.outcome === 'done',
  pairs: (asked) => sql`
    WITH suspects AS MATERIALIZED (
      SELECT id, ticks, account_key(actor) AS who, ${IS_CLOUD} AS in_cloud FROM acts
      WHERE id IN ${SUSPICIOUS_ACTS} AND outcome = 'done'
        AND ${isPerson(sql`actor`)} AND NOT regexp_matches(who, ${COMMON_NAMES}))
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM (FROM suspects SEMI JOIN ${asked} USING (id)) AS asked JOIN suspects AS found USING (who)
    WHERE asked.in_cloud <> found.in_cloud AND abs(asked.ticks - found.ticks) <= ${hours(72)}`,
};

export const CLOUD_LINKS = [
  cloudSignIn,
  keyOrigin,
  soleClient,
  sameToken,
  issuedKey,
  sameClient,
  duringClient,
  cloudSource,
  sprayedBefore,
  sameSoftware,
  grantedApp,
  sameAccount,
];
