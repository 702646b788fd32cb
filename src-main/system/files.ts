import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from './errors';
import { decodeText } from './text';

/** Writes a file so that it appears whole or not at all, even if power fails. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    const file = openSync(partial, 'w');
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Where a path really leads, with links followed, whether or not its last parts exist yet. */
export function realLocation(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync(absolute);
  return join(realLocation(dirname(absolute)), basename(absolute));
}

export function isWithin(path: string, folder: string): boolean {
  const route = relative(realLocation(folder), realLocation(path));
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** A text file that the analyst named. `what` is how a refusal calls it, such as "The playbook". */
export function readText(path: string, what: string, maxBytes: number): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`${what} ${path} is not a file. Check the path.`);
  if (stats.size > maxBytes) throw new InputError(`${what} ${path} is over the limit of ${maxBytes} bytes.`);
  return decodeText(readFileSync(path));
}
