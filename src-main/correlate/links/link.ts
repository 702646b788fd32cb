/** A link is a stated reason why one act led to another. docs/detections.md lists the kinds. */
import { isOneOf, textsOf, type Sql, sql } from '../../store/sql';
import { levelRank } from '../../system/levels';
import { type Act, actIdsOf, type LoadedAct, REMOTE_LOGONS } from '../act';

export const STRENGTHS = ['proven', 'inferred'] as const;

/** What one host's acts include. */
export interface HostSurvey {
  acts: number;
  has_requests: boolean;
  has_installs: boolean;
  has_failed_logons: boolean;
  has_remote_logons: boolean;
  has_remote_desktops: boolean;
  has_public_logons: boolean;
  has_suspicion_without_session: boolean;
  /** Whether the case has a tenant or cloud account. */
  has_cloud_beside: boolean;
  /** The hosts to which anyone logged on from this one. */
  reached: string[];
}

/** The ids of two linked acts, and any further record that the link rests on. */
export interface Pair {
  asked: string;
  found: string;
  proof: string | null;
}

export interface LinkKind {
  name: string;
  /** `back` finds the cause of the act that was asked about, and `forward` its effects. */
  direction: 'back' | 'forward';
  /** Why the effect belongs, as a reader is told: "it" is the effect, and "that" the cause. */
  reason: string;
  /** The same from the other end: "it" is the cause. */
  causeReason: string;
  /** Only an inferred link has this: what would confirm or break it. */
  confirmBy?: string;
  /** The acts that it can start from. `here` is of the act's host. */
  applies(act: LoadedAct, here: HostSurvey): boolean;
  /** The hosts whose acts its query reads, for one act. Without this it reads those of all. */
  reads?: (act: Act, here: HostSurvey) => readonly string[];
  /** A query for the pairs, in which `asked` is a table of acts; or the pairs, where the acts themselves name them. */
  pairs(asked: Sql, acts: readonly Act[]): Sql | Pair[];
  /** Leaves out what a reader would not want to know. A suspicious act is kept whatever this says. */
  keeps?(found: Act): boolean;
  /** Leaves out what the link does not hold for. */
  holds?(found: Act, asked: Act): boolean;
}

export const ownHost = ({ host }: Act): string[] => [host];

export const IS_REMOTE_LOGON = sql`(action IN ('logon', 'reconnect') AND outcome = 'done' AND ${isOneOf(sql`type`, REMOTE_LOGONS)})`;

export const NO_PROOF = sql`NULL::VARCHAR AS proof`;

export const minutes = (count: number): Sql => sql`seconds(${count * 60})`;
export const hours = (count: number): Sql => minutes(count * 60);

/** An address from which this many accounts work is a gateway that everyone uses. */
export const GATEWAY_ACCOUNTS = 4;

/** The earliest of some acts for each value of `by`. The later ones would lead to the same acts again. */
export const firstOfEach = (acts: Sql, by: Sql): Sql =>
  sql`(FROM ${acts} QUALIFY row_number() OVER (PARTITION BY ${by} ORDER BY ticks, id) = 1)`;

export const isAmong = (column: Sql, values: readonly string[]): Sql => sql`${column} IN ${textsOf(values)}`;

/** An added pack's rules fire on much ordinary work, so only its critical ones steer what is followed. */
export const IS_SUSPICIOUS = sql`(level = 'critical' OR built_in AND level_rank >= ${levelRank('medium')})`;

/** The ids of the acts that such a rule matched. */
export const SUSPICIOUS_ACTS = sql`(
  SELECT id FROM ${actIdsOf(sql`(SELECT DISTINCT ref FROM detections JOIN rules USING (rule_id) WHERE ${IS_SUSPICIOUS})`)})`;

/** An account of a person, and not of a machine or of the system. */
export function isPerson(actor: Sql): Sql {
  return sql`NOT regexp_matches(lower(${actor}), '\\$(@|$)|(^|\\\\)(anonymous logon|system|local service|network service)$')`;
}

/** Whether two rows of `acts` name one account: by SID where both have one, and else by name. */
export function isSameAccount(one: Sql, other: Sql): Sql {
  return sql`coalesce(${one}.actor_sid = ${other}.actor_sid, account_key(${one}.actor) = account_key(${other}.actor))`;
}
