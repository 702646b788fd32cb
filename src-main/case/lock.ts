import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf, InputError } from '../system/errors';

export const LOCK_FILE = 'case.lock';

export class CaseLocked extends InputError {}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Takes a case for this process alone, and returns the release. A lock whose process has died is taken over. */
export function lockCase(folder: string): () => void {
  const path = join(folder, LOCK_FILE);
  const take = (): void => writeFileSync(path, `${process.pid} ${hostname()}`, { flag: 'wx' });
  try {
    take();
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    const [pid, machine] = readFileSync(path, 'utf8').split(' ');
    if (machine !== undefined && (machine !== hostname() || isRunning(Number(pid)))) {
      throw new CaseLocked(
        `The case ${folder} is in use by process ${pid} on ${machine}. Close it there, or delete ${LOCK_FILE} if that process is gone.`,
      );
    }
    rmSync(path, { force: true });
    take();
  }
  return () => rmSync(path, { force: true });
}
