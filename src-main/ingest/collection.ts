import { logicalPath } from '../evidence/logical-path';

/** Folders that lie at the top of a Windows volume. */
const VOLUME_TOP = new Set([
  '$extend',
  '$mft',
  '$recycle.bin',
  'documents and settings',
  'program files',
  'program files (x86)',
  'programdata',
  'users',
]);
/** `Windows` alone is too common a folder name: a collection may sort its hosts under it. */
const UNDER_WINDOWS = new Set([
  'appcompat',
  'inf',
  'prefetch',
  'serviceprofiles',
  'system32',
  'syswow64',
  'tasks',
  'temp',
]);

export interface Collection {
  /** Relative to the evidence root; empty for the root itself. */
  folder: string;
  /** The folder is laid out like a machine's disks, so all that is in it comes from one machine. */
  isMachine: boolean;
}

/** The folder that a file was collected into: the one above its volume, or else the one it lies in. */
export function collectionOf(path: string): Collection {
  const parts = logicalPath(path).split('/');
  const names = parts.map((part) => part.toLowerCase());
  const top = names.findIndex(
    (name, at) => VOLUME_TOP.has(name) || (name === 'windows' && UNDER_WINDOWS.has(names[at + 1] ?? '')),
  );
  if (top < 0) return { folder: parts.slice(0, -1).join('/'), isMachine: false };
  const hasDrive = /^[a-z]:?$/.test(names[top - 1] ?? '');
  return { folder: parts.slice(0, hasDrive ? top - 1 : top).join('/'), isMachine: true };
}
