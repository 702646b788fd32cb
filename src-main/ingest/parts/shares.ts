/** Divides evidence into the work for each part. It goes by names alone, so that every job finds the same list at no cost. */
import type { Mount } from '../../evidence/mount';
import { sha256 } from '../../system/digest';
import { groupBy, sortedUnique } from '../../system/order';
import { collectionOf } from '../collection';

/** An archive, a disk image, a later piece of one, or the log that a collector leaves beside it. */
const PACKED_ENDING =
  /(?:-(?:flat|delta|[sf]\d{3}|\d{6}))*\.vmdk$|(?:\.(?:zip|7z|tgz|tar(?:\.(?:gz|xz|bz2|zstd?))?|e\d\d|dd|raw|img|a?vhdx?|qcow2|\d{3}))+$/i;
const BESIDE_ENDING = /\.(?:log|txt|[e-z][a-z]{2})$/i;
const FOLDER_NAME_CHARACTERS = 60;

/** The evidence of one part. */
export interface Share {
  /** Its place in the evidence: a folder, or an archive or image less its ending. `.` is the top. */
  name: string;
  /** What the part's folder is called. It does not change when other evidence is added. */
  folder: string;
  mount: Mount;
}

function folderFor(name: string): string {
  const readable = name.replace(/[^A-Za-z0-9-]+/g, '_').slice(-FOLDER_NAME_CHARACTERS);
  // Spark and Hive pass over a name that begins with an underscore or a dot.
  return `${readable.replace(/^[_-]+/, '') || 'top'}-${sha256(name).slice(0, 8)}`;
}

/** A machine's folder is one share, whatever lies in it. So is each archive or image elsewhere, and each other collection. */
function shareNamer(paths: readonly string[]): (path: string) => string {
  const collections = new Map(paths.map((path) => [path, collectionOf(path)]));
  const machines = new Set([...collections.values()].flatMap(({ folder, isMachine }) => (isMachine ? folder : [])));
  const packed = new Set(paths.flatMap((path) => (PACKED_ENDING.test(path) ? path.replace(PACKED_ENDING, '') : [])));
  return (path) => {
    const { folder } = collections.get(path)!;
    const steps = folder.split('/');
    const above = Array.from({ length: steps.length + 1 }, (_, depth) => steps.slice(0, depth).join('/'));
    const stems = [path, path.replace(BESIDE_ENDING, '')].map((name) => name.replace(PACKED_ENDING, ''));
    return (above.find((any) => machines.has(any)) ?? stems.find((stem) => packed.has(stem)) ?? folder) || '.';
  };
}

/** In the order of their names. Every file is in exactly one. */
export function sharesOf({ root, files, skipped }: Mount): Share[] {
  const nameOf = shareNamer([...files, ...skipped].map(({ path }) => path));
  const filesIn = groupBy(files, ({ path }) => nameOf(path));
  const skippedIn = groupBy(skipped, ({ path }) => nameOf(path));
  return sortedUnique(filesIn.keys()).map((name) => ({
    name,
    folder: folderFor(name),
    mount: { root, files: filesIn.get(name)!, skipped: skippedIn.get(name) ?? [] },
  }));
}
