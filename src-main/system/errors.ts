import { getSystemErrorMap } from 'node:util';

/** A wrong call or refused input. The message is one line for the analyst: what failed, where, and what to do. */
export class InputError extends Error {
  override name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a failed system call, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A failed system call in the system's words, such as "no such file or directory", and without its path. */
export function causeOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

const AGAIN = 'Nothing that was acknowledged is lost.';

/** What to tell the analyst. Faults of the machine come by way of Node, DuckDB and workers, so only their words survive. */
export function adviceOn(error: unknown): string {
  const message = messageOf(error);
  if (/\bE(NOSPC|DQUOT)\b|No space left on device|Disk quota exceeded/.test(message)) {
    return `The disk is full. ${AGAIN} Free some space and try again. (${message})`;
  }
  if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' || message.startsWith('worker exited')) {
    return `A worker died while reading the evidence. ${AGAIN} Try again, with fewer workers if memory is short. (${message})`;
  }
  return message;
}
