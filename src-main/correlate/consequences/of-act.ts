/** An act's consequences: those that its record shows, and those that its command asks for. */
import { addressScope } from '../../acts/addresses';
import type { Act } from '../act';
import { isCloud } from '../cloud';
import { isForeign, isPacked, isRunnable } from '../programs';
import { inCloud } from './cloud';
import { type Call, callsIn, programIn } from './command-line';
import { type Consequence, data, setUp, takenDown } from './consequence';
import { dataIn } from './data';
import { footholdsIn, isWebScript, ofRegistryValue } from './footholds';
import { downloadsIn, leftByRun } from './payloads';

function ofChange({ action, name, command, target, target_sid }: Act): Consequence[] {
  switch (action) {
    case 'account_created':
      return setUp('account', target);
    case 'account_deleted':
      return takenDown('account', target);
    case 'account_enabled':
      return setUp('enabled_account', target);
    case 'account_disabled':
      return takenDown('enabled_account', target);
    case 'member_added':
      return setUp('group_member', target ?? target_sid, name);
    case 'member_removed':
      return takenDown('group_member', target ?? target_sid, name);
    case 'directory_changed':
      return setUp('directory_change', target ?? name);
    case 'setting_changed':
      return ofRegistryValue(name ?? '', command);
    default:
      return [];
  }
}

function ofFile({ action, path, other_path }: Act): Consequence[] {
  if (action === 'open') return data('opened', path ?? other_path);
  if (!isForeign(path)) return [];
  if (action === 'delete') return takenDown('file', path);
  if (!['create', 'write', 'rename', 'download'].includes(action)) return [];
  if (isWebScript(path)) return setUp('web_script', path);
  if (isRunnable(path)) return setUp('file', path);
  return isPacked(path) && action !== 'download' ? data('archive', path) : [];
}

/** A download sends a little too, so only a connection that sent more than it received counts. */
function ofConnection({ action, remote_name, remote_address, bytes_in, bytes_out }: Act): Consequence[] {
  const isOutward = action === 'connect' && addressScope(remote_address ?? undefined) === 'public';
  if (!isOutward || bytes_out === null || bytes_out <= (bytes_in ?? 0)) return [];
  return data('traffic', remote_name ?? remote_address).map((one) => ({ ...one, bytes: bytes_out }));
}

const statedBy = (call: Call): Consequence[] =>
  [...footholdsIn(call), ...downloadsIn(call), ...dataIn(call)].map((one) => ({ ...one, is_stated: true }));

function ofCommand({ action, command, name }: Act): Consequence[] {
  if (!['start', 'command', 'script'].includes(action)) return [];
  const calls = callsIn(command ?? '');
  const found = calls.flatMap(statedBy);
  if (found.length > 0 || calls.length !== 1 || action !== 'start' || !name) return found;
  // A renamed program is known by the name that it was built with.
  return statedBy({ ...calls[0]!, program: programIn(name) });
}

export function consequencesOf(act: Act): Consequence[] {
  if (act.outcome !== 'done') return [];
  if (isCloud(act)) return inCloud(act, ofChange);
  switch (act.kind) {
    case 'install':
      return act.action === 'remove'
        ? takenDown(act.type ?? 'autostart', act.name)
        : setUp(act.type ?? 'autostart', act.name ?? act.command, act.name && act.command);
    case 'change':
      return ofChange(act);
    case 'file':
      return ofFile(act);
    case 'connection':
      return ofConnection(act);
    case 'process':
      return [...ofCommand(act), ...leftByRun(act)];
    case 'logon':
      return [];
  }
}
