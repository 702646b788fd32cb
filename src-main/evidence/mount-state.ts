import { disk } from './disk';

export type MountState = 'read-only' | 'writable' | 'unknown';

const MOUNT_TABLE = '/proc/self/mountinfo';
const MOUNT_POINT = 4;
const MOUNT_OPTIONS = 5;

function contains(folder: string, path: string): boolean {
  return `${path}/`.startsWith(folder === '/' ? '/' : `${folder}/`);
}

/** From a Linux mount table: the mount that holds `root`, and each mount below it, must be read-only. */
export function mountStateIn(table: string, root: string): MountState {
  const readOnly = new Map<string, boolean>();
  for (const line of table.trim().split('\n')) {
    const columns = line.split(' ');
    const point = columns[MOUNT_POINT]?.replace(/\\(\d{3})/g, (_, octal: string) =>
      String.fromCharCode(parseInt(octal, 8)),
    );
    const options = [columns[MOUNT_OPTIONS], columns.at(-1)].join().split(',');
    // A later mount on the same point hides the earlier one.
    if (point !== undefined) readOnly.set(point, options.includes('ro'));
  }
  const points = [...readOnly.keys()];
  const holder = points.filter((point) => contains(point, root)).sort((a, b) => b.length - a.length)[0];
  if (holder === undefined) return 'unknown';
  const relevant = [holder, ...points.filter((point) => contains(root, point))];
  return relevant.every((point) => readOnly.get(point)) ? 'read-only' : 'writable';
}

/** How the operating system has mounted the evidence. Only Linux tells. */
export function mountStateOf(root: string): MountState {
  return disk.existsSync(MOUNT_TABLE) ? mountStateIn(disk.readFileSync(MOUNT_TABLE, 'utf8'), root) : 'unknown';
}
