import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { accessTo, confineTo, requireAccess } from '../../system/confinement';
import { InputError } from '../../system/errors';
import { realLocation } from '../../system/files';
import { makeFolder } from '../../system/sync';
import { installed } from '../../system/install';
import { sortedBy, sortedUnique } from '../../system/order';
import type { FolderListing, PickRequest } from '../../workstation/contract';

const MAX_LISTED = 2000;

export interface NamedFolders {
  /** Only read. */
  evidence: string[];
  /** Holds new cases, keys and exports. */
  cases: string;
  /** The server's own files, which no client can name. */
  settings: string;
}

function kindAt(path: string): 'folder' | 'file' | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() ? 'folder' : stats?.isFile() ? 'file' : undefined;
}

/** Confines this process to the folders named at launch, and to the demo's evidence. */
export function confineToFolders(named: { evidence: readonly string[]; cases: string }): NamedFolders {
  const absent = named.evidence.find((path) => kindAt(path) !== 'folder');
  if (absent !== undefined) throw new InputError(`--evidence ${absent} is not a folder. Check the path.`);
  const evidence = sortedUnique(named.evidence.map((path) => realpathSync(path)));
  const cases = realLocation(named.cases);
  if (evidence.includes(cases)) throw new InputError('--cases is also named as --evidence. Name another folder.');
  makeFolder(cases);
  const settings = join(cases, '.probative');
  confineTo([
    ...[...evidence, installed('resources', 'demo', 'evidence')].map((path) => ({ path, access: 'read' as const })),
    { path: cases, access: 'write' },
    { path: settings, access: 'none' },
  ]);
  return { evidence, cases, settings };
}

/** Where a client's path really leads, if that is a place of the kind asked for, under the named folders. */
export function chosenPath(path: string, kind?: PickRequest['kind']): string {
  if (!isAbsolute(path)) throw new InputError(`${path} is not a whole path. Start it from the root.`);
  requireAccess(path, kind === 'new-file' ? 'write' : 'read');
  const real = realLocation(path);
  if (kind === 'new-file') {
    // An ending may be added to the name, so its folder must be writable too.
    requireAccess(dirname(real), 'write');
    return real;
  }
  const found = kindAt(real);
  if (!found || found !== (kind ?? found)) throw new InputError(`${path} is not a ${kind ?? 'file or folder'}.`);
  return real;
}

/** One folder's entries, or with no path the named folders themselves. Links are left out. */
export function listFolder({ evidence, cases }: NamedFolders, path?: string): FolderListing {
  if (path === undefined) {
    const entries = [...evidence, cases].map((root) => ({ name: root, path: root, kind: 'folder' as const }));
    return { path: null, parent: null, is_writable: false, entries, total: entries.length };
  }
  const folder = chosenPath(path, 'folder');
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() || (entry.isDirectory() && accessTo(join(folder, entry.name)) !== 'none'))
    .map((entry) => ({
      name: entry.name,
      path: join(folder, entry.name),
      kind: entry.isFile() ? ('file' as const) : ('folder' as const),
    }));
  const hasParent = basename(folder) !== '' && accessTo(dirname(folder)) !== 'none';
  return {
    path: folder,
    parent: hasParent ? dirname(folder) : null,
    is_writable: accessTo(folder) === 'write',
    entries: sortedBy(
      entries,
      ({ kind }) => (kind === 'folder' ? 0 : 1),
      ({ name }) => name.toLowerCase(),
      ({ name }) => name,
    ).slice(0, MAX_LISTED),
    total: entries.length,
  };
}
