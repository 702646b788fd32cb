import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export class ProgramFailed extends Error {
  override name = 'ProgramFailed';
}

/** Where a program is on the PATH. Relative entries are passed over, since the current folder may be evidence. */
export function findProgram(name: string): string | undefined {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, name));
  return candidates.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

export interface ProgramLimits {
  seconds: number;
  /** Its working folder. */
  folder: string;
}

/**
 * Runs an outside program with exactly these arguments, never through a shell, and streams its standard output.
 * It throws at the end if the program failed. The program sees none of this process's secrets.
 */
export async function* programOutput(
  name: string,
  args: readonly string[],
  limits: ProgramLimits,
): AsyncGenerator<Buffer> {
  const path = findProgram(name);
  if (path === undefined) throw new ProgramFailed(`the program ${name} is not installed`);
  const child = spawn(path, args, {
    cwd: limits.folder,
    env: { PATH: process.env.PATH, HOME: limits.folder, TMPDIR: limits.folder, LC_ALL: 'C.UTF-8', TZ: 'UTC' },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: limits.seconds * 1000,
    killSignal: 'SIGKILL',
  });
  const failure = new Promise<string | undefined>((resolve) => {
    child.on('error', () => resolve('could not be started'));
    child.on('close', (status) => {
      const killed = child.killed ? `ran for over ${limits.seconds} seconds` : 'crashed';
      resolve(status === 0 ? undefined : status === null ? killed : `ended with status ${status}`);
    });
  });
  try {
    yield* child.stdout as AsyncIterable<Buffer>;
    const reason = await failure;
    if (reason !== undefined) throw new ProgramFailed(`${name} ${reason}`);
  } finally {
    child.kill('SIGKILL');
  }
}
