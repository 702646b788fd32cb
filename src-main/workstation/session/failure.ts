import { CaseLocked } from '../../custody/lock';
import { PasswordNeeded } from '../../evidence/containers/passwords';
import { adviceOn, InputError } from '../../system/errors';
import type { FailureKind, Reply } from '../contract';

/** A failure for which a client can offer a way on. */
export class Obstacle extends InputError {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}

export function kindOf(error: unknown): FailureKind {
  if (error instanceof Obstacle) return error.kind;
  if (error instanceof PasswordNeeded) return 'password';
  if (error instanceof CaseLocked) return 'locked';
  return error instanceof InputError ? 'refused' : 'failed';
}

export function failureReply(error: unknown): Reply<never> & { ok: false } {
  return { ok: false, kind: kindOf(error), message: adviceOn(error) };
}
