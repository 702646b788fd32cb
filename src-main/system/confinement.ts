import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { InputError } from './errors';
import { isWithin } from './files';
import { sortedBy } from './order';

export type Access = 'none' | 'read' | 'write';

type Confinement = { path: string; access: Access }[];

const KEY = 'confinement';

/**
 * Held for the whole process, so that it also covers a path that comes from a case's own files or old settings. Each new
 * thread gets a copy.
 */
const confinement = (): Confinement | undefined => getEnvironmentData(KEY) as Confinement | undefined;

/** From now on only these real paths, and what is under them, may be used. Where they nest, the innermost decides. */
export function confineTo(folders: Confinement): void {
  setEnvironmentData(
    KEY,
    sortedBy(folders, ({ path }) => -path.length),
  );
}

export function accessTo(path: string): Access {
  const folders = confinement();
  if (!folders) return 'write';
  return folders.find((folder) => isWithin(path, folder.path))?.access ?? 'none';
}

export function requireAccess(path: string, needed: 'read' | 'write'): void {
  const access = accessTo(path);
  if (access === 'none') throw new InputError(`${path} is outside the folders that were named at launch.`);
  if (needed === 'write' && access === 'read') throw new InputError(`${path} is in a folder that is only read.`);
}

/** The readers of cases and rules follow links, so a confined process gives them no folder that holds one. */
export function refuseLinksWithin(path: string): void {
  if (!confinement() || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    const inner = join(path, entry.name);
    if (entry.isSymbolicLink()) {
      throw new InputError(`${inner} is a link, which could leave the named folders. Replace it with a copy.`);
    }
    if (entry.isDirectory()) refuseLinksWithin(inner);
  }
}
