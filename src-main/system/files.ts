import { existsSync, readdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { codeOf, InputError } from './errors';
import { syncFolder, writeSynced } from './sync';
import { decodeInput } from './text';

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Where this process keeps a file until it is whole. */
export const partialPath = (path: string): string => `${path}.${process.pid}.partial`;

export interface PartialFile {
  name: string;
  /** The name that it would have when whole. */
  whole: string;
  pid: number;
}

export function partialsIn(folder: string): PartialFile[] {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, whole, pid] = /^(.+)\.([1-9]\d{0,8})\.partial$/.exec(name) ?? [];
    return whole === undefined ? [] : { name, whole, pid: Number(pid) };
  });
}

/** Removes what killed processes left half written in a folder: of any file, or `only` of one. */
export function removeAbandoned(folder: string, only?: string): void {
  for (const { name, whole, pid } of partialsIn(folder)) {
    if (whole === (only ?? whole) && !isRunning(pid)) rmSync(join(folder, name), { force: true, recursive: true });
  }
}

/** Writes a file so that it appears whole or not at all. For many files in one folder, which is then synced once. */
export function placeWhole(path: string, content: string | Uint8Array): void {
  const partial = partialPath(path);
  try {
    writeSynced(partial, content);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** The same off the main thread. Files that are written side by side share their waits for the disk. */
export async function placeWholeAsync(path: string, content: Uint8Array): Promise<void> {
  const partial = partialPath(path);
  try {
    const file = await open(partial, 'w');
    try {
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

/** Writes a file so that it appears whole or not at all, and stays even if power fails. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  placeWhole(path, content);
  syncFolder(dirname(path));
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
  return decodeInput(readFileSync(path), `${what} ${path}`);
}
