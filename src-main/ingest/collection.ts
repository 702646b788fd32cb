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

/** Places at the top of a Unix file system. One folder's name says too little, so each goes a level down. */
const UNIX_TOP =
  /^(?:etc\/|var\/(?:log|www|spool|lib|run|db|root|tmp|adm|at|audit|cron)\/|usr\/(?:lib|local|share)\/|lib\/systemd\/|run\/(?:log\/|systemd\/|utmp)|root\/\.|private\/(?:var|etc)\/|(?:system\/)?library\/|system\/volumes\/data\/|\.fseventsd\/|inetpub\/)/;
/** These are also names of hosts, so they are tops only if no other follows at once. */
const LOOSE_UNIX_TOP = /^(?:home|opt|srv)\/[^/]{2,}\/./;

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
  const from = (at: number): string => names.slice(at, at + 4).join('/');
  const isTop = (at: number): boolean =>
    VOLUME_TOP.has(names[at] ?? '') ||
    (names[at] === 'windows' && UNDER_WINDOWS.has(names[at + 1] ?? '')) ||
    UNIX_TOP.test(from(at));
  const top = names.findIndex((_, at) => isTop(at) || (LOOSE_UNIX_TOP.test(from(at)) && !isTop(at + 1)));
  if (top < 0) return { folder: parts.slice(0, -1).join('/'), isMachine: false };
  // A disk image has a folder for each volume, and UAC keeps a machine's files under `[root]`.
  const hasDrive = /^(?:[a-z]:?|volume-\d+|\[root\])$/.test(names[top - 1] ?? '');
  return { folder: parts.slice(0, hasDrive ? top - 1 : top).join('/'), isMachine: true };
}

/** Equal for files of one collection in one batch. */
export function placeOfFile({ batch, path }: { batch: number; path: string }): string {
  return `${batch}/${collectionOf(path).folder}`;
}
