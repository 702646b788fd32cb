/** What an act in a tenant or cloud account did, as the rest of a sentence whose subject is its account. */
import { CLOUD_MECHANISMS, type CloudMechanism } from '../acts/cloud';
import { counted } from '../system/words';
import type { Act } from './act';
import { after, brief } from './phrases';

/** A verb's past tense, its plain form for an attempt, and what follows it. */
type Deed = [did: string, tried: string, object: string];

/** The thing that was left behind, with what it does. */
function leftBehind({ type, name, target, command }: Act): string {
  const named = type?.endsWith('_rule') ? `"${brief(name)}"` : brief(name);
  return `${CLOUD_MECHANISMS[type as CloudMechanism]} ${named}${after('of', target)}${command ? ` (${brief(command)})` : ''}`;
}

function onData({ action, type, name, code, other_path, command }: Act): Deed {
  const place = brief(other_path);
  if (type === 'mail_folder') return ['synchronised', 'synchronise', `the whole mail folder ${place}`];
  if (type === 'mail' && action === 'create')
    return ['sent', 'send', `mail as ${place}${command ? `, with the subject “${brief(command)}”,` : ''}`];
  const kind = type === 'secret' ? 'the secret ' : '';
  const object = type === 'mail' ? `${code ? counted(code, 'message') : 'mail'} in ${place}` : `${kind}${place}`;
  if (action === 'delete') return ['deleted', 'delete', object];
  if (action === 'write') return ['changed', 'change', object];
  if (action === 'create') return ['uploaded', 'upload', object];
  return type === 'object' || name?.includes('Download')
    ? ['downloaded', 'download', object]
    : ['read', 'read', object];
}

function onAccount({ action, type, name, target }: Act): Deed | undefined {
  const account = `the account ${brief(target)}`;
  const holder = `the ${type ?? 'group'}${name ? ` ${brief(name)}` : ''}`;
  const deeds: Record<string, Deed> = {
    account_created: ['created', 'create', account],
    account_deleted: ['deleted', 'delete', account],
    account_enabled: ['enabled', 'enable', account],
    account_disabled: ['disabled', 'disable', account],
    password_set: ['set', 'set', `the password of ${brief(target)}`],
    member_added: type
      ? ['gave', 'give', `${brief(target)} ${holder}`]
      : ['added', 'add', `${brief(target)} to ${holder}`],
    member_removed: ['removed', 'remove', `${brief(target)} from ${holder}`],
  };
  return deeds[action];
}

function partsOf(act: Act): Deed {
  const { kind, action, outcome, account, name, target, command, type } = act;
  if (action === 'logon') {
    return ['signed in', 'sign in', `${outcome === 'done' ? '' : after('as', account)}${after('to', name)}`.trim()];
  }
  if (action === 'credentials') {
    if (!name?.startsWith('Assume')) return ['got', 'get', 'temporary keys'];
    return ['assumed', 'assume', target ? `the role ${brief(target)}` : 'a role'];
  }
  if (kind === 'file') return onData(act);
  if (kind === 'install') return ['set up', 'set up', leftBehind(act)];
  const call = `${brief(name)}${after('in', type)}${after('on', target)}${command ? ` (${brief(command)})` : ''}`;
  return onAccount(act) ?? ['ran', 'run', call];
}

export function cloudDeedOf(act: Act): string {
  if (act.artifact === 'entra_risk')
    return `was flagged by Entra for ${brief(act.name)}${after('at', act.remote_address)}`;
  const [did, tried, object] = partsOf(act);
  const verb = { done: did, failed: `failed to ${tried}`, denied: `tried to ${tried}`, unknown: `tried to ${tried}` }[
    act.outcome
  ];
  const deed =
    `${verb} ${object}`.trim().replace(/,$/, act.remote_address ? ',' : '') + after('from', act.remote_address);
  return act.outcome === 'denied' ? `${deed}, and was denied` : deed;
}
