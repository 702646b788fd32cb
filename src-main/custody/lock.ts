import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readFileSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
// Pinned in package.json: its release 1.6 crashes Node 20.
import { tryLock } from 'fs-native-extensions';
import { codeOf, InputError } from '../system/errors';

export const LOCK_FILE = 'case.lock';

/** Past the holder's name, because Windows lets nobody else read a locked byte. */
const LOCKED_BYTE = 4096;
const NO_LOCKS = ['ENOLCK', 'ENOSYS', 'ENOTSUP'];

export class CaseLocked extends InputError {}

function isStillAt(path: string, file: number): boolean {
  return lstatSync(path, { bigint: true, throwIfNoEntry: false })?.ino === fstatSync(file, { bigint: true }).ino;
}

/** Locks the open file and writes this process's name in it. False if its holder removed it meanwhile. */
function claim(folder: string, file: number): boolean {
  const isFree = tryLock(file, LOCKED_BYTE, 1);
  const [pid, machine] = readFileSync(file, 'utf8').split(' ');
  const inUse = `The case ${folder} is in use by ${machine ? `process ${pid} on ${machine}` : 'another process'}.`;
  if (!isFree) throw new CaseLocked(`${inUse} Close it there.`);
  if (!isStillAt(join(folder, LOCK_FILE), file)) return false;
  // Some network file systems do not show one machine's lock to another.
  if (machine && machine !== hostname()) {
    throw new CaseLocked(`${inUse} Close it there, or delete ${LOCK_FILE} if that process is gone.`);
  }
  ftruncateSync(file);
  writeSync(file, `${process.pid} ${hostname()}`, 0);
  return true;
}

/** Takes a case for this process alone, and returns the release. The kernel lets go of the lock if the process dies. */
export function lockCase(folder: string): () => void {
  const path = join(folder, LOCK_FILE);
  const file = openSync(path, constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW);
  let isHeld = false;
  try {
    isHeld = claim(folder, file);
  } catch (error) {
    if (!NO_LOCKS.includes(codeOf(error) ?? '')) throw error;
    throw new InputError(`The file system of ${folder} cannot lock files. Keep the case on a local disk.`);
  } finally {
    if (!isHeld) closeSync(file);
  }
  if (!isHeld) return lockCase(folder);
  return () => {
    if (!isHeld) return;
    isHeld = false;
    try {
      // Removed while it is still locked, so that whoever locks it next sees that it is gone.
      if (isStillAt(path, file)) rmSync(path);
    } finally {
      closeSync(file);
    }
  };
}
