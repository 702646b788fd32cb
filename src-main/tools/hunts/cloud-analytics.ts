/** What no single record of a tenant or cloud account shows: volume, and a credential's change of place. */
import { CLOUD_RECORDS } from '../../artifacts/catalogue';
import { CLOUD_ACTS, CREDENTIAL, NAMES_CREDENTIAL, networkOf, withHabit } from '../../correlate/cloud';
import { isOneOf, type Sql, sql } from '../../store/sql';
import { type Analytic, groupsOf, PERIOD } from './analytic';

const DONE = sql`(FROM ${CLOUD_ACTS} WHERE outcome = 'done')`;
const WHO = sql`left(min(actor), 120)`;
const FROM_WHERE = sql`coalesce(' from ' || min(remote_address), '')`;
const BY_CLIENT = sql`concat_ws(' ', actor, remote_address)`;
const any = (condition: Sql): Sql => sql`EXISTS (FROM ${CLOUD_ACTS} WHERE ${condition})`;

interface Volume extends Pick<Analytic, 'id' | 'title' | 'description' | 'tactics' | 'techniques' | 'falsePositives'> {
  which: Sql;
  /** An aggregate over one client's acts in one hour of the clock, and the least that is remarkable. */
  amount: Sql;
  least: number;
  /** The words before and after the amount. */
  verb: string;
  things: string;
}

/** Much of one thing within an hour. From an address that the account often uses, it is only context. */
function volume({ which, amount, least, verb, things, ...rule }: Volume): Analytic {
  const hourly = sql`(
    SELECT ref, host, ticks, artifact, actor, remote_address, code, other_path, name, type, ${BY_CLIENT} AS subject,
      ticks // seconds(3600) AS hour
    FROM ${CLOUD_ACTS} WHERE ${which})`;
  const busy = sql`(
    FROM ${hourly} SEMI JOIN (SELECT host, subject, hour FROM ${hourly} GROUP BY ALL HAVING ${amount} >= ${least})
    USING (host, subject, hour))`;
  return {
    ...rule,
    level: 'medium',
    routineLevel: 'low',
    reads: CLOUD_RECORDS,
    isPossible: any(which),
    matches: groupsOf({
      rows: sql`FROM ${withHabit(busy)}`,
      pauseSeconds: 3600,
      having: sql`true`,
      isRoutine: sql`bool_and(is_usual)`,
      told: sql`${WHO} || ${` ${verb} `} || ${amount} || ${` ${things}`} || ${FROM_WHERE} || ', ' || ${PERIOD} || '.'`,
    }),
  };
}

const onData = (action: string, ...types: string[]): Sql =>
  sql`action = ${action} AND outcome = 'done' AND ${isOneOf(sql`type`, types)}`;
const ITEMS = sql`sum(coalesce(code, 1))`;
const PATHS = sql`count(DISTINCT other_path)`;

const VOLUMES: Volume[] = [
  {
    id: 'cloud-mail-read',
    title: 'Many messages read',
    description: 'One account read 500 or more messages from one address within an hour.',
    tactics: ['collection'],
    techniques: ['T1114.002'],
    falsePositives: ['A new phone or mail program', 'A backup product'],
    which: onData('open', 'mail'),
    amount: ITEMS,
    least: 500,
    verb: 'read',
    things: 'messages',
  },
  {
    id: 'cloud-mailboxes-read',
    title: 'Many mailboxes read by one account',
    description: 'One account or application read ten or more mailboxes within an hour.',
    tactics: ['collection'],
    techniques: ['T1114.002'],
    falsePositives: ['A backup or archiving product'],
    which: onData('open', 'mail', 'mail_folder'),
    amount: sql`count(DISTINCT split_part(other_path, '\\', 1))`,
    least: 10,
    verb: 'read',
    things: 'mailboxes',
  },
  {
    id: 'cloud-files-read',
    title: 'Many cloud files downloaded',
    description: 'One account downloaded 200 or more files or objects from one address within an hour.',
    tactics: ['collection'],
    techniques: ['T1530', 'T1213.002'],
    falsePositives: ['A library being synchronised to a new computer', 'A backup or data pipeline'],
    which: sql`${onData('open', 'document', 'object')} AND (contains(name, 'Download') OR type = 'object')`,
    amount: PATHS,
    least: 200,
    verb: 'downloaded',
    things: 'files',
  },
  {
    id: 'cloud-mail-deleted',
    title: 'Many messages purged',
    description: 'One account removed 100 or more messages beyond recovery by their owner within an hour.',
    tactics: ['defense-evasion'],
    techniques: ['T1070.008'],
    falsePositives: ['A user who empties a full mailbox'],
    which: sql`${onData('delete', 'mail')} AND name = 'HardDelete'`,
    amount: ITEMS,
    least: 100,
    verb: 'purged',
    things: 'messages',
  },
  {
    id: 'cloud-files-deleted',
    title: 'Many cloud files deleted',
    description: 'One account deleted 200 or more files or objects from one address within an hour.',
    tactics: ['impact'],
    techniques: ['T1485'],
    falsePositives: ['A large folder being moved or tidied'],
    which: onData('delete', 'document', 'object'),
    amount: PATHS,
    least: 200,
    verb: 'deleted',
    things: 'files',
  },
  {
    id: 'cloud-secrets-read',
    title: 'Many secrets read',
    description: 'One identity read ten or more secrets or encrypted parameters within an hour.',
    tactics: ['credential-access'],
    techniques: ['T1555.006'],
    falsePositives: ['A deployment, or a program that loads its settings'],
    which: onData('open', 'secret'),
    amount: PATHS,
    least: 10,
    verb: 'read',
    things: 'secrets',
  },
  {
    id: 'cloud-calls-denied',
    title: 'Many kinds of cloud call denied',
    description:
      'One identity was refused 15 or more different operations within an hour, as when a stolen key is tried out.',
    tactics: ['discovery'],
    techniques: ['T1580', 'T1526'],
    falsePositives: ['A user with few rights who browses the console', 'An inventory tool'],
    which: sql`outcome = 'denied' AND kind <> 'logon'`,
    amount: sql`count(DISTINCT name)`,
    least: 15,
    verb: 'was refused',
    things: 'different operations',
  },
];

/** Each use of a `credential`, with the address and client of its first. */
function usesOf(credential: Sql, which: Sql): Sql {
  return sql`
    uses AS MATERIALIZED (
      SELECT ref, host, ticks, artifact, actor, remote_address, ${credential} AS subject, ${CREDENTIAL} AS key,
        if(action = 'logon', other_name, NULL) AS client
      FROM ${CLOUD_ACTS} WHERE ${NAMES_CREDENTIAL} AND remote_address IS NOT NULL AND ${which}),
    origins AS MATERIALIZED (
      SELECT host, subject, arg_min(remote_address, (ticks, ref)) AS origin, arg_min(client, (ticks, ref)) AS first_client
      FROM uses GROUP BY ALL HAVING min(remote_address) <> max(remote_address))`;
}

/** EC2 names the session of an instance's role after the instance. */
const IS_INSTANCE = sql`regexp_matches(actor, '/i-[0-9a-f]{8,17}$')`;
/** A browser's version changes within a session. */
const withoutVersions = (client: Sql): Sql => sql`regexp_replace(${client}, '[0-9._]+', '', 'g')`;

const sessionMoved: Analytic = {
  id: 'cloud-session-moved',
  title: 'A session moved to a new network',
  level: 'medium',
  routineLevel: 'low',
  description:
    'A session was used from a network that is new for its account, as a stolen cookie or token is. It is only context unless the client changed too.',
  tactics: ['defense-evasion', 'credential-access'],
  techniques: ['T1550.004', 'T1539'],
  falsePositives: ['A phone or laptop that changed networks', 'A VPN being switched on'],
  reads: CLOUD_RECORDS,
  isPossible: any(sql`NOT starts_with(artifact, 'cloudtrail')`),
  matches: groupsOf({
    rows: sql`
      WITH ${usesOf(CREDENTIAL, sql`outcome = 'done' AND NOT starts_with(artifact, 'cloudtrail')`)},
      firsts AS (
        SELECT host, actor, ${networkOf(sql`remote_address`)} AS network, min(ticks) AS first_ticks
        FROM (SELECT host, actor, remote_address, min(ticks) AS ticks FROM ${DONE} GROUP BY ALL) GROUP BY ALL)
      SELECT moved.* REPLACE (subject || network AS subject) FROM (
        SELECT *, ${networkOf(sql`remote_address`)} AS network FROM uses JOIN origins USING (host, subject)
        WHERE remote_address <> origin) AS moved JOIN firsts USING (host, actor, network)
      WHERE network <> ${networkOf(sql`origin`)} AND contains(origin, ':') = contains(remote_address, ':')
        AND ticks - first_ticks < seconds(86400)`,
    having: sql`true`,
    isRoutine: sql`NOT bool_or(${withoutVersions(sql`client`)} <> ${withoutVersions(sql`first_client`)})`,
    told: sql`'A session of ' || ${WHO} || ' that began at ' || min(origin) || ' was used' || ${FROM_WHERE} || ', ' || ${PERIOD} || '.'`,
  }),
};

/**
 * An instance holds several keys at once, and has new ones at a new address after a restart. So the second place must have
 * used one of the same keys, or have been at work while the first still was. A call through a VPC endpoint shows the
 * instance's private address, and is no second place.
 */
const instanceKeyElsewhere: Analytic = {
  id: 'cloud-instance-key-elsewhere',
  title: "An instance's keys were used from elsewhere",
  level: 'high',
  routineLevel: 'medium',
  description:
    "The keys of an EC2 instance's role were used from a second network. They can be read from the instance's metadata service.",
  tactics: ['credential-access', 'initial-access'],
  techniques: ['T1552.005', 'T1078.004'],
  falsePositives: ['An instance whose traffic leaves by several gateways, or whose address changed'],
  reads: CLOUD_RECORDS,
  isPossible: any(IS_INSTANCE),
  matches: groupsOf({
    rows: sql`
      WITH ${usesOf(sql`actor`, sql`${IS_INSTANCE} AND remote_name IS NULL`)},
      at_home AS (
        SELECT host, subject, max(ticks) AS last_at_home, list(DISTINCT key) AS keys_at_home
        FROM uses JOIN origins USING (host, subject) WHERE remote_address = origin GROUP BY ALL)
      SELECT *, remote_address IN (SELECT remote_address FROM ${CLOUD_ACTS} WHERE NOT ${IS_INSTANCE} AND remote_address IS NOT NULL)
          AND remote_address NOT IN (SELECT arg_min(remote_address, (ticks, ref)) FROM uses GROUP BY host, subject) AS is_foreign
      FROM uses JOIN origins USING (host, subject) JOIN at_home USING (host, subject)
      WHERE ${networkOf(sql`remote_address`)} <> ${networkOf(sql`origin`)} AND (ticks < last_at_home OR key IN keys_at_home)`,
    having: sql`true`,
    isRoutine: sql`NOT bool_or(is_foreign)`,
    told: sql`'Keys of ' || ${WHO} || ', first used from ' || min(origin) || ', were used' || ${FROM_WHERE} || ', ' || ${PERIOD} || '.'`,
  }),
};

const HOPS = sql`(SELECT *, ${CREDENTIAL} AS key FROM ${DONE} WHERE action = 'credentials' AND other_name IS NOT NULL)`;

const roleChain: Analytic = {
  id: 'cloud-role-chain',
  title: 'A chain of three assumed roles',
  level: 'medium',
  routineLevel: 'low',
  description:
    'Keys from one role were used to assume a second, and those a third. Chains hide who is acting, and renew access.',
  tactics: ['privilege-escalation'],
  techniques: ['T1548.005', 'T1550.001'],
  falsePositives: ['Deployment across the accounts of an organisation'],
  reads: CLOUD_RECORDS,
  isPossible: any(sql`action = 'credentials'`),
  matches: groupsOf({
    rows: sql`
      WITH hops AS MATERIALIZED (FROM ${withHabit(HOPS)})
      SELECT unnest([a.ref, b.ref, c.ref]) AS ref, unnest([a.ticks, b.ticks, c.ticks]) AS ticks,
        unnest([a.host, b.host, c.host]) AS host, a.artifact, a.actor, a.remote_address, a.is_usual,
        concat_ws(', then ', a.target, b.target, c.target) AS roles, concat_ws(' ', a.actor, roles) AS subject
      FROM hops AS a JOIN hops AS b ON b.key = a.other_name JOIN hops AS c ON c.key = b.other_name`,
    pauseSeconds: 3600,
    having: sql`true`,
    isRoutine: sql`bool_and(is_usual)`,
    told: sql`${WHO} || ' assumed ' || left(min(roles), 300) || ${FROM_WHERE} || ', ' || ${PERIOD} || '.'`,
  }),
};

const SPRAYED_ACCOUNTS = 5;

/** An office's address has its mistyped passwords too, but most of its people get in. */
const slowSpray: Analytic = {
  id: 'cloud-spray',
  title: 'Passwords sprayed from an address that nobody works from',
  level: 'medium',
  description: `One address gave wrong passwords for ${SPRAYED_ACCOUNTS} or more accounts, however slowly, and few accounts ever got in from it.`,
  tactics: ['credential-access'],
  techniques: ['T1110.003'],
  falsePositives: ['A mail relay that keeps old passwords'],
  reads: CLOUD_RECORDS,
  isPossible: any(sql`action = 'logon' AND outcome = 'failed'`),
  matches: groupsOf({
    rows: sql`
      SELECT ref, host, ticks, artifact, actor, remote_address AS subject, coalesce(users, 0) AS users
      FROM ${CLOUD_ACTS} LEFT JOIN (
        SELECT host, remote_address, count(DISTINCT actor) AS users FROM ${DONE} GROUP BY ALL) USING (host, remote_address)
      WHERE action = 'logon' AND outcome = 'failed' AND remote_address IS NOT NULL`,
    pauseSeconds: 86_400,
    having: sql`count(DISTINCT actor) >= greatest(${SPRAYED_ACCOUNTS}, 4 * max(users))`,
    told: sql`subject || ' failed to sign in as ' || count(DISTINCT actor) || ' accounts, ' || ${PERIOD} || '.'`,
  }),
};

/** A log that begins with the change cannot show that its address is new. */
const HISTORY_DAYS = 3;

const changeFromNewNetwork: Analytic = {
  id: 'cloud-change-from-new-network',
  title: 'Lasting access set up from a network that is new to the tenant',
  level: 'medium',
  description:
    'An account with a history elsewhere set up a rule, key, consent or second factor within a day of the first use of its network by anyone.',
  tactics: ['initial-access', 'persistence'],
  techniques: ['T1078.004'],
  falsePositives: ['A user who is travelling, or has a new provider'],
  reads: CLOUD_RECORDS,
  isPossible: any(sql`kind = 'install'`),
  matches: groupsOf({
    rows: sql`
      WITH seen AS MATERIALIZED (
        SELECT host, actor, remote_address, min(ticks) AS ticks FROM ${DONE} WHERE remote_address IS NOT NULL GROUP BY ALL),
      networks AS (SELECT host, ${networkOf(sql`remote_address`)} AS network, min(ticks) AS arrived FROM seen GROUP BY ALL),
      histories AS (SELECT host, actor, min(ticks) AS began FROM seen GROUP BY ALL),
      clients AS (
        SELECT host, actor, remote_address, min(ticks) AS changed
        FROM (SELECT *, ${networkOf(sql`remote_address`)} AS network FROM ${DONE} WHERE kind = 'install' AND type <> 'sharing')
          JOIN networks USING (host, network) JOIN histories USING (host, actor)
        WHERE ticks - arrived < seconds(86400) AND arrived - began > seconds(${HISTORY_DAYS * 86_400}) GROUP BY ALL)
      SELECT ref, host, ticks, artifact, actor, remote_address, ${BY_CLIENT} AS subject
      FROM ${DONE} JOIN clients USING (host, actor, remote_address) WHERE ticks <= changed
      QUALIFY ticks = changed AND kind = 'install' OR row_number() OVER (PARTITION BY host, subject ORDER BY ticks, id) = 1`,
    having: sql`true`,
    told: sql`${WHO} || ' came' || ${FROM_WHERE} || ', a network that nobody had used, and set up lasting access, ' || ${PERIOD} || '.'`,
  }),
};

export const CLOUD_ANALYTICS: Analytic[] = [
  ...VOLUMES.map(volume),
  sessionMoved,
  instanceKeyElsewhere,
  roleChain,
  slowSpray,
  changeFromNewNetwork,
];
