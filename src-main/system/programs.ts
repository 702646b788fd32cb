import { type ChildProcess, spawn } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline, Readable } from 'node:stream';

const KEPT_COMPLAINTS = 3;
const COMPLAINT_CHARACTERS = 300;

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
      return statSync(path).isFile();
    } catch {
      return false;
    }
  });
}

export interface ProgramLimits {
  seconds: number;
  /** Its working folder. */
  folder: string;
  /** Stops it. A program that is given one runs in a process group of its own, which Ctrl+C does not reach. */
  signal?: AbortSignal;
  /** Its standard input. A program that is given one has no terminal, so it cannot ask there instead. */
  input?: Iterable<Buffer>;
}

/** Kills a program and, if it leads a process group, all that it started: Plaso has workers, and a command may be a script. */
function kill(child: ChildProcess, leadsGroup: boolean): void {
  try {
    if (leadsGroup && child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The group has ended, or the system has no groups.
  }
  child.kill('SIGKILL');
}

/**
 * Runs an outside program with exactly these arguments, never through a shell, and streams its standard output.
 * It throws at the end if the program failed. The program sees none of this process's secrets.
 * With `onComplaint`, which hears each line of its standard error, a failure also quotes the last of those.
 */
export async function* programOutput(
  name: string,
  args: readonly string[],
  limits: ProgramLimits,
  onComplaint?: (line: string) => void,
): AsyncGenerator<Buffer> {
  const path = findProgram(name);
  if (path === undefined) throw new ProgramFailed(`the program ${name} is not installed`);
  limits.signal?.throwIfAborted();
  const detached = limits.input !== undefined || limits.signal !== undefined;
  const child = spawn(path, args, {
    cwd: limits.folder,
    env: { PATH: process.env.PATH, HOME: limits.folder, TMPDIR: limits.folder, LC_ALL: 'C.UTF-8', TZ: 'UTC' },
    stdio: 'pipe',
    detached,
  });
  let hasEnded = false;
  let isOverdue = false;
  const stop = (): void => void (hasEnded || kill(child, detached));
  const deadline = setTimeout(() => {
    isOverdue = true;
    stop();
  }, limits.seconds * 1000).unref();
  limits.signal?.addEventListener('abort', stop);
  // A program may end before it has read all of its input. Its status tells whether that was a failure.
  pipeline(Readable.from(limits.input ?? []), child.stdin, () => undefined);
  const complaints: string[] = [];
  if (!onComplaint) child.stderr.resume();
  else {
    createInterface(child.stderr).on('line', (line) => {
      onComplaint(line);
      if (line.trim() !== '') complaints.push(line.trim().slice(0, COMPLAINT_CHARACTERS));
      if (complaints.length > KEPT_COMPLAINTS) complaints.shift();
    });
  }
  const failure = new Promise<string | undefined>((resolve) => {
    child.on('error', () => resolve('could not be started'));
    child.on('close', (status) => {
      hasEnded = true;
      const killed = isOverdue ? `ran for over ${limits.seconds} seconds` : 'crashed';
      resolve(status === 0 ? undefined : status === null ? killed : `ended with status ${status}`);
    });
  });
  try {
    yield* child.stdout as AsyncIterable<Buffer>;
    const reason = await failure;
    limits.signal?.throwIfAborted();
    if (reason !== undefined) throw new ProgramFailed([`${name} ${reason}`, ...complaints].join('; '));
  } finally {
    clearTimeout(deadline);
    limits.signal?.removeEventListener('abort', stop);
    stop();
  }
}
