import { groupBy } from '../../system/order';
import type { Collector } from './lists';

const MAX_DEPTH = 32;

/** The evidence files that may be the one a list names, and the path by which to call it if there is none. */
export interface Place {
  path: string;
  candidates: readonly string[];
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const partsOf = (name: string): string[] => name.split(/[\\/]/).filter((part) => !['', '.', '?'].includes(part));
const decoded = (name: string): string =>
  name.replace(/(?:%[0-9A-F]{2})+/g, (codes) => Buffer.from(codes.replaceAll('%', ''), 'hex').toString());

/** The collection, the way that a file was read, and the file. */
const UPLOAD = /^((?:.*?\/)?uploads\/)[^/]+\/(.+)$/s;

function uploadKey(path: string): string | undefined {
  const [, uploads, name] = UPLOAD.exec(path) ?? [];
  return name && uploads + partsOf(decoded(name)).join('/');
}

/** Finds the files that lists name among `paths`. It looks nowhere else, so no name in a list reaches the disk. */
export function placesAmong(
  paths: readonly string[],
): (collector: Collector, list: string, names: string[]) => Place[] {
  const exact = new Set(paths);
  const anyCase = groupBy(paths, (path) => path.toLowerCase());
  const uploads = groupBy(paths, (path) => uploadKey(path) ?? '');
  const at = (path: string): Place => ({
    path,
    candidates: exact.has(path) ? [path] : (anyCase.get(path.toLowerCase()) ?? []),
  });

  /** A copy log gives whole paths on the collector's machine, and lies in the folder that they all start with. */
  function copied(folder: string, names: string[]): Place[] {
    const all = names.map(partsOf);
    const placed = (parts: string[], depth: number): Place => at(folder + parts.slice(depth).join('/'));
    for (let depth = 0; depth < MAX_DEPTH; depth++) {
      if (all.some((parts) => placed(parts, depth).candidates.length > 0))
        return all.map((parts) => placed(parts, depth));
    }
    return names.map((path) => ({ path, candidates: [] }));
  }

  function uploaded(root: string, name: string): Place {
    const stored = /^\/?uploads\//.test(name) ? uploadKey(root + name.replace(/^\//, '')) : undefined;
    const path = stored ?? `${root}uploads/${partsOf(name).join('/')}`;
    return { path: name, candidates: uploads.get(path) ?? [] };
  }

  return (collector, list, names) => {
    const folder = folderOf(list);
    if (collector === 'KAPE') return copied(folder, names);
    if (collector === 'UAC') return names.map((name) => at(folder + name.replace(/^\.\//, '')));
    return names.map((name) => uploaded(folderOf(folder.slice(0, -1)), name));
  };
}
