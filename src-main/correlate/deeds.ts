/** What an act did, as the rest of a sentence whose subject is its account or program. It names the thing. */
import { accountKey, fileName, lastPart } from '../acts/spelling';
import type { Act } from './act';
import { isCloud } from './cloud';
import { cloudDeedOf } from './cloud-deeds';
import { after, brief } from './phrases';
import { roleOf } from './programs';

/** A verb's past tense, and its plain form for an attempt. */
type Verb = readonly [did: string, tried: string];

// prettier-ignore
const VERBS: Readonly<Record<string, Verb>> = {
  logon: ['logged on', 'log on'], reconnect: ['reconnected to a session', 'reconnect'], disconnect: ['disconnected', 'disconnect'],
  ticket: ['got a Kerberos ticket', 'get a Kerberos ticket'], service_ticket: ['got a Kerberos ticket', 'get a Kerberos ticket'],
  validation: ['authenticated', 'authenticate'], credentials: ['used the credentials of', 'use the credentials of'],
  start: ['ran', 'run'], run: ['ran', 'run'], command: ['ran', 'run'], script: ['ran the script', 'run the script'],
  access: ['opened the process', 'open the process'], inject: ['started a thread in', 'start a thread in'], load: ['loaded', 'load'],
  create: ['created', 'create'], write: ['wrote to', 'write to'], delete: ['deleted', 'delete'], open: ['opened', 'open'],
  rename: ['renamed a file to', 'rename a file to'], download: ['downloaded', 'download'],
  connect: ['connected to', 'connect to'], accept: ['was reached from', 'be reached from'], lookup: ['looked up', 'look up'],
  request: ['requested', 'request'], visit: ['visited', 'visit'],
  install: ['installed', 'install'], update: ['changed', 'change'], remove: ['removed', 'remove'],
  account_created: ['created the account', 'create the account'], account_changed: ['changed the account', 'change the account'],
  account_renamed: ['renamed an account to', 'rename an account to'], account_enabled: ['enabled the account', 'enable the account'],
  account_disabled: ['disabled the account', 'disable the account'], account_deleted: ['deleted the account', 'delete the account'],
  password_set: ['set the password of', 'set the password of'], group_created: ['created the group', 'create the group'],
  member_added: ['added', 'add'], member_removed: ['removed', 'remove'],
  directory_changed: ['changed the directory object', 'change the directory object'],
  policy_changed: ['changed the audit policy', 'change the audit policy'], setting_changed: ['set', 'set'],
  log_cleared: ['cleared the log', 'clear the log'], clock_set: ['set the clock', 'set the clock'],
};

const HOW_LOGGED_ON: Readonly<Record<string, string>> = {
  console: 'at the console',
  unlock: 'by unlocking',
  network: 'over the network',
  remote_desktop: 'by Remote Desktop',
  remote_shell: 'by a remote shell',
  batch: 'as a batch job',
  service: 'as a service',
  new_credentials: 'with other credentials for the network',
};

// prettier-ignore
const MECHANISMS: Readonly<Record<string, string>> = {
  service: 'service', driver: 'driver', task: 'scheduled task', autostart: 'autostart', wmi: 'WMI consumer', cron: 'cron job',
  bits: 'BITS job', launchd: 'launch job', ssh_key: 'SSH key', web_script: 'server script',
};

/** The other machine by all that is known of it: `WS2 (10.0.0.7)`. */
function otherEnd({ remote_host, remote_name, remote_address }: Act): string | undefined {
  const name = remote_host ?? (remote_name === remote_address ? null : remote_name);
  return name && remote_address ? `${brief(name)} (${remote_address})` : brief(name ?? remote_address) || undefined;
}

function programRun({ command, path, by_image, action, target, type }: Act): string {
  const stem = fileName(path ?? '').replace(/\.\w+$/, '');
  const isNamed = command?.toLowerCase().includes(stem);
  const line = command === null ? brief(path) : isNamed ? brief(command) : `${brief(path)} as ${brief(command)}`;
  const role = roleOf(by_image);
  const isAbused =
    action === 'start' &&
    (role === 'application' || role === 'server' || /wmiprvse|wsmprov|services/i.test(by_image ?? ''));
  const elevated = type === 'sudo' ? ` as ${brief(target ?? 'root')}, with sudo` : '';
  return `${line || 'a program'}${elevated}${isAbused ? `, started by ${lastPart(by_image!)}` : ''}`;
}

function objectOf(act: Act): string {
  const { kind, action, name, target, path, other_path, command, type } = act;
  const end = otherEnd(act);
  switch (kind) {
    case 'logon':
      if (action === 'credentials') return `${brief(target)}${after('for', end)}`;
      return `${HOW_LOGGED_ON[type ?? ''] ?? ''}${action === 'service_ticket' ? after('for', name) : ''}${after('from', end)}`;
    case 'process':
      return action === 'script'
        ? brief(command)
        : ['start', 'run', 'command'].includes(action)
          ? programRun(act)
          : brief(path);
    case 'file':
      return `${brief(path ?? other_path)}${action === 'download' ? after('from', other_path) : after('over a share, from', end)}`;
    case 'connection': {
      if (action === 'request')
        return `${brief(other_path)}${after('from', end)}${act.code ? `, answered ${act.code}` : ''}`;
      if (action === 'lookup' || action === 'visit') return brief(name ?? other_path);
      return `${end ?? 'another machine'}${action === 'connect' && act.remote_port ? `, port ${act.remote_port}` : ''}`;
    }
    case 'install':
      return `the ${MECHANISMS[type ?? ''] ?? 'entry'} ${brief(name)}${command ? `, which runs ${brief(command)}` : ''}`;
    case 'change':
      if (action.startsWith('member_')) {
        return `${brief(target ?? act.target_sid)} ${action === 'member_added' ? 'to' : 'from'} the group ${brief(name)}`;
      }
      if (action === 'setting_changed') return `${brief(name)}${after('to', command)}`;
      return action === 'clock_set' ? (type ?? '') : brief(target ?? name);
  }
}

const isFailedLogon = ({ kind, action, outcome, account }: Act): boolean =>
  kind === 'logon' && action !== 'credentials' && outcome !== 'done' && account !== null;

const isAnonymousRun = ({ action, account, command }: Act): boolean =>
  action === 'run' && account === null && command === null;

/** Undefined for an act of no known meaning, which only its record can describe. */
export function deedOf(act: Act): string | undefined {
  if (isCloud(act) && act.action !== 'other') return cloudDeedOf(act);
  if (act.action === 'present' && act.type === 'threat')
    return `detected ${brief(act.name)}${act.path ? ` in ${brief(act.path)}` : ''}`;
  if (isAnonymousRun(act)) return 'ran';
  if (act.action === 'present') return `held ${act.kind === 'file' ? `the file ${brief(act.path)}` : objectOf(act)}`;
  const verb = VERBS[act.action];
  if (!verb) return undefined;
  if (act.action === 'credentials' && accountKey(act.target ?? '') === accountKey(act.account ?? '')) {
    return `gave its own password for ${otherEnd(act) ?? 'this machine'}`;
  }
  const object = `${isFailedLogon(act) ? `as ${brief(act.account)} ` : ''}${objectOf(act).trim()}`;
  if (act.outcome === 'failed') return `failed to ${verb[1]} ${object}`.trim();
  if (act.outcome === 'denied') return `tried to ${verb[1]} ${object}`.trim() + ', and was denied';
  return `${act.outcome === 'unknown' && act.action !== 'credentials' ? `tried to ${verb[1]}` : verb[0]} ${object}`.trim();
}

/** Who or what a sentence about the act begins with. */
export function doerOf(act: Act): string {
  const { account, by_image, host, kind, action } = act;
  if (isAnonymousRun(act)) return brief(act.path) || 'A program';
  if (act.type === 'threat') return 'The antivirus';
  if (action === 'present' || action === 'accept') return host;
  if (action === 'request') return 'A client';
  // The account's owner may have had no part in it.
  if (isFailedLogon(act)) return 'Someone';
  const program = by_image !== null && kind !== 'logon' && action !== 'start' ? brief(lastPart(by_image)) : undefined;
  if (account !== null)
    return program && roleOf(by_image) !== 'shared' ? `${program}, as ${brief(account)},` : brief(account);
  return program ?? (kind === 'connection' || action === 'other' ? host : 'An unrecorded account');
}
