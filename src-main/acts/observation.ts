/** What one record says of one act. Ingest merges the observations of an act into a row of `acts`. */
import type { ParsedRecord } from '../store/record';
import { isRealTime, type Ticks, ticksFromIso } from '../system/ticks';

/** The kinds of act, and the actions of each. docs/architecture.md explains acts. */
export const ACTIONS = {
  logon: ['logon', 'logoff', 'reconnect', 'disconnect', 'credentials', 'ticket', 'service_ticket', 'validation'],
  process: ['start', 'end', 'run', 'command', 'script', 'access', 'inject', 'load'],
  file: ['create', 'write', 'delete', 'rename', 'open', 'download', 'present'],
  connection: ['connect', 'accept', 'lookup', 'request', 'visit', 'lease'],
  install: ['install', 'update', 'remove', 'present'],
  // prettier-ignore
  change: [
    'account_created', 'account_changed', 'account_renamed', 'account_enabled', 'account_disabled', 'account_deleted',
    'password_set', 'group_created', 'member_added', 'member_removed', 'directory_changed', 'policy_changed',
    'setting_changed', 'log_cleared', 'clock_set', 'boot', 'shutdown', 'update', 'operation', 'query', 'other',
  ],
} as const;
export type ActKind = keyof typeof ACTIONS;
export type Action = (typeof ACTIONS)[ActKind][number];
export const ACT_KINDS = Object.keys(ACTIONS) as [ActKind, ...ActKind[]];

/** `failed` is a wrong password or an error; `denied` is a refusal by policy or permission. */
export const OUTCOMES = ['done', 'failed', 'denied', 'unknown'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The actions that put a file, or new content, at a path. */
export const WRITES = ['create', 'write', 'rename', 'download'];

/**
 * What an act's time means: it happened `at` that time; `among` the few times that the artifact keeps, so it may also
 * have happened earlier; or `by` that time, at the latest.
 */
export const BOUNDS = ['at', 'among', 'by'] as const;
export type Bound = (typeof BOUNDS)[number];

/** How a session was opened. `remote_desktop` and `remote_shell` put a person on the machine from elsewhere. */
// prettier-ignore
export const LOGON_TYPES = [
  'console', 'unlock', 'network', 'remote_desktop', 'remote_shell', 'batch', 'service', 'new_credentials', 'system',
  'cloud',
] as const;
export type LogonType = (typeof LOGON_TYPES)[number];

export type Mechanism =
  'service' | 'driver' | 'task' | 'autostart' | 'wmi' | 'bits' | 'cron' | 'launchd' | 'ssh_key' | 'web_script';

interface Details {
  /** The record's own time, unless given. `null` is for an act that the record cannot date. */
  ticks?: Ticks | null;
  /** `at`, unless given. */
  bound?: Bound;
  /** `done`, unless given. */
  outcome?: Outcome;
  /** Why it failed, in the log's own code or words. */
  status?: string;

  /** The account that acted or logged on, with its domain if the record gives one. */
  actor?: string;
  actor_sid?: string;
  /** The system's number for the session. It holds within one boot. */
  logon_id?: string;
  /** The process that acted. For a process start, this is the parent. */
  by_pid?: number;
  by_guid?: string;
  by_image?: string;
  by_command?: string;

  /** The process that started, ended or was opened. */
  pid?: number;
  guid?: string;
  /** The program, the file, or what an install runs. */
  path?: string;
  /** A file's earlier name or its path on a share; the address of a download or request. */
  other_path?: string;
  command?: string;
  /** Lower-case hex digests, separated by spaces. */
  hashes?: string;
  /** A program's original name; the name of an install, group, setting or log; a name that was looked up. */
  name?: string;
  /** A service's display name; or its key's name, where `name` is the display name. */
  other_name?: string;
  /** The account that was changed or borrowed; a lookup's answers. */
  target?: string;
  target_sid?: string;
  group_sid?: string;
  /** A logon's type, an install's mechanism, a connection's protocol or a process's integrity level. */
  type?: string;
  /** The number that Windows gives a logon's type, or a web server its answer. */
  code?: number;

  remote_address?: string;
  remote_port?: number;
  remote_name?: string;
  /** For a logon, the loopback address that it came from, as through a tunnel. */
  local_address?: string;
  local_port?: number;
  bytes_out?: number;
  bytes_in?: number;

  /** Observations of one kind and action with this identity, close in time and of different `rank`, are one act. */
  identity?: string;
  /** Each source of such observations has its own. The lowest is the fullest account, and leads. */
  rank?: number;
  /** How many seconds apart they may be, where that is more than is usual for the kind. Each must give the same. */
  tolerance?: number;
}

export type Observation = { [K in ActKind]: { kind: K; action: (typeof ACTIONS)[K][number] } }[ActKind] & Details;

/** A record's field by name. An empty value, and the dash that stands for one, are absent. */
export type FieldReader = (name: string) => string | undefined;

/**
 * An artifact's mapping to acts. `detected` says that a rule matched the record: what is too frequent to keep as an
 * act, such as a library being loaded, is kept then, so that the detection can be followed.
 */
export type ActMapping = (
  field: FieldReader,
  record: ParsedRecord,
  detected: boolean,
) => Observation | Observation[] | undefined;

/** When an observation says that the act happened. */
export function timeOf({ ticks }: Observation, { times }: ParsedRecord): Ticks | undefined {
  if (ticks === null) return undefined;
  return ticks !== undefined && isRealTime(ticks) ? ticks : times.find((time) => isRealTime(time.ticks))?.ticks;
}

/** The time that a field states, or null: such an act must not take another of the record's times. */
export function statedTime(text: string | undefined): Ticks | null {
  const ticks = ticksFromIso(text ?? '');
  return ticks !== undefined && isRealTime(ticks) ? ticks : null;
}

const places = new WeakMap<readonly string[], Map<string, number>>();

export function fieldReader({ fields: { names, values } }: ParsedRecord): FieldReader {
  let known = places.get(names);
  if (!known) places.set(names, (known = new Map(names.map((name, at) => [name, at]))));
  return (name) => {
    const at = known.get(name);
    const value = at === undefined ? undefined : values[at];
    return value === '' || value === '-' ? undefined : value;
  };
}
