import { utf16At } from '../binary';
import { profileOf } from '../profile';
import { BASE_BLOCK } from './base-block';
import type { Key } from './hive';
import { keyAt, keysAt, namedValues } from './lookup';

/** A hive, and where Windows attaches it in the registry. */
export interface Mount {
  readonly kind: 'system' | 'software' | 'sam' | 'security' | 'user' | 'classes' | 'amcache' | 'other';
  readonly root: Key;
  /** The full name of the root key, such as `HKLM\SYSTEM`. */
  readonly prefix: string;
  /** `HKLM\SOFTWARE`, or a user's `Software`. */
  readonly software?: Key;
  /** The control set that was in use. */
  readonly controlSet?: Key;
  readonly user?: string;
}

export const CURRENT_VERSION = 'Microsoft\\Windows\\CurrentVersion';
export const NT_CURRENT_VERSION = 'Microsoft\\Windows NT\\CurrentVersion';
export const EXPLORER = `${CURRENT_VERSION}\\Explorer`;
const UNKNOWN_USER = 'UnknownUser';

/** The one in use comes first. */
export function controlSets({ root, controlSet }: Pick<Mount, 'root' | 'controlSet'>): Key[] {
  const others = root.subkeys.filter((key) => key !== controlSet && /^ControlSet\d{3}$/i.test(key.name));
  return controlSet ? [controlSet, ...others] : others;
}

function currentControlSet(root: Key): Key | undefined {
  const number = namedValues(keyAt(root, 'Select')).number('Current') ?? 1;
  return keyAt(root, `ControlSet${String(number).padStart(3, '0')}`) ?? controlSets({ root })[0];
}

/** The header keeps the last 31 characters of the hive's own path. */
function nameInHeader(root: Key): string {
  return utf16At(root.hive.bytes, BASE_BLOCK.fileName, BASE_BLOCK.fileNameLength);
}

/**
 * The evidence path names the owner only where the hive lies in its usual place: a loose hive may be anywhere in
 * the analyst's own profile.
 */
function ownerOf(root: Key, software: Key | undefined, path: string): string | undefined {
  const inPath = profileOf(path);
  const below = inPath && path.slice(path.lastIndexOf(`/${inPath}/`) + inPath.length + 2);
  if (below && /^(?:[^/]+$|(?:AppData|Local Settings)\/)/i.test(below)) return inPath;
  const serviceProfile = /(?:^|\/)ServiceProfiles\/([^/]+)\//i.exec(path)?.[1];
  const appData = namedValues(keyAt(software, `${EXPLORER}\\Shell Folders`)).text('AppData');
  return serviceProfile ?? profileOf(appData ?? '') ?? profileOf(nameInHeader(root));
}

/** Decides by the keys at the top, so a renamed hive is still known. */
export function mountOf(root: Key, path: string): Mount {
  const has = (...paths: string[]): boolean => paths.some((key) => keyAt(root, key));
  const controlSet = currentControlSet(root);
  if (controlSet) return { kind: 'system', root, prefix: 'HKLM\\SYSTEM', controlSet };
  if (has('SAM\\Domains')) return { kind: 'sam', root, prefix: 'HKLM\\SAM' };
  if (has('Policy\\Secrets', 'Policy\\PolAdtEv')) return { kind: 'security', root, prefix: 'HKLM\\SECURITY' };
  if (keysAt(root, 'Root\\*').some((key) => /^(?:File$|Programs$|Inventory)/i.test(key.name))) {
    return { kind: 'amcache', root, prefix: 'Amcache' };
  }

  const sid = /^(S-1-[\d-]+)_Classes$/i.exec(root.name)?.[1];
  if (sid || has('Local Settings\\Software')) {
    const user = ownerOf(root, undefined, path) ?? sid;
    return { kind: 'classes', root, prefix: `HKU\\${sid ?? user ?? UNKNOWN_USER}_Classes`, user };
  }

  // `reg save HKCU\Software` makes a hive that has a user's keys where SOFTWARE has the machine's.
  const isUserSoftware = has(`${EXPLORER}\\UserAssist`, 'AppDataLow') && !has(`${NT_CURRENT_VERSION}\\ProfileList`);
  if (!isUserSoftware && has(CURRENT_VERSION, NT_CURRENT_VERSION) && !has('Control Panel', 'Environment')) {
    return { kind: 'software', root, prefix: 'HKLM\\SOFTWARE', software: root };
  }
  if (isUserSoftware || has('Software', 'Control Panel')) {
    const software = isUserSoftware ? root : keyAt(root, 'Software');
    const user = /\\config\\default$/i.test(nameInHeader(root)) ? '.DEFAULT' : ownerOf(root, software, path);
    const prefix = `HKU\\${user ?? UNKNOWN_USER}${isUserSoftware ? '\\Software' : ''}`;
    return { kind: 'user', root, prefix, software, user };
  }
  return { kind: 'other', root, prefix: root.name };
}

/** A key's name as Sysmon spells it, which is what Sigma's rules are written against. */
export function sysmonPath({ kind, prefix, controlSet }: Mount, { path }: Key): string {
  const isUnder = (top: string): boolean => path.startsWith(top) && (path[top.length] ?? '\\') === '\\';
  if (controlSet && isUnder(controlSet.path)) {
    return `HKLM\\System\\CurrentControlSet${path.slice(controlSet.path.length)}`;
  }
  if (kind === 'software' && isUnder('\\Classes')) return `HKCR${path.slice('\\Classes'.length)}`;
  return (kind === 'system' ? 'HKLM\\System' : prefix) + path;
}
