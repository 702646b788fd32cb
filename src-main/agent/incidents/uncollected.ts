/** The machines that an intruder turned to, and of which the case holds no evidence. */
import { addressScope } from '../../acts/addresses';
import { shortName } from '../../system/machine-names';
import type { KnownAct } from '../casefile';

const ITSELF = /^(?:localhost|\.|-)$/i;

/** By the name that credentials were given for, or else by an inside address. */
function targetOf({ action, in_cloud, host, remote_host, remote_name, remote_address, is_public }: KnownAct): string[] {
  if (action !== 'credentials' || in_cloud || is_public || remote_host !== null) return [];
  if (remote_name === null || remote_name === remote_address) {
    return addressScope(remote_address ?? undefined) === 'private' ? [remote_address!] : [];
  }
  const isOwnName = shortName(remote_name).toUpperCase() === shortName(host).toUpperCase();
  return ITSELF.test(remote_name) || isOwnName ? [] : [remote_name];
}

export const uncollectedTargets = (acts: readonly KnownAct[]): string[] => [...new Set(acts.flatMap(targetOf))];
