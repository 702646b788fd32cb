import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { InputError } from '../../system/errors';
import { type Container, ContainerRefused } from './container';

const VARIABLE = 'PROBATIVE_ARCHIVE_PASSWORD';
const ANSWERS = 'archive passwords';

/** By an archive's SHA-256; null to go on without it. Held in memory only, and copied to each new worker. */
type Answers = Map<string, string | null>;

const answers = (): Answers | undefined => getEnvironmentData(ANSWERS) as Answers | undefined;

/** An archive that stayed shut for want of its password. */
export interface Locked {
  path: string;
  sha256: string;
  wasWrong: boolean;
}

export class ArchiveLocked extends ContainerRefused {
  constructor(readonly wasWrong: boolean) {
    super(
      wasWrong
        ? `the password in ${VARIABLE} is wrong for it`
        : `it is protected by a password. Put that in ${VARIABLE} and run again`,
    );
  }
}

export class PasswordNeeded extends InputError {
  constructor(readonly archive: Locked) {
    super(
      archive.wasWrong ? `That password is wrong for ${archive.path}.` : `${archive.path} is protected by a password.`,
    );
  }
}

/** From now on this process asks for a missing password, where it would have left the archive shut. */
export function askForPasswords(): void {
  setEnvironmentData(ANSWERS, answers() ?? new Map());
}

let lastAsked: Locked | undefined;

/** Answers the last question. */
export function givePassword(password: string | null): void {
  if (!lastAsked) throw new InputError('No archive is waiting for a password.');
  answers()!.set(lastAsked.sha256, password);
}

export function passwordOf({ parts: [{ seal }] }: Container): string | undefined {
  return answers()?.get(seal.sha256) ?? (process.env[VARIABLE] || undefined);
}

/** Stops the work to ask, unless there is no one to ask or they chose to go on without this archive. */
export function askIfPossible(archive: Locked | undefined): void {
  if (!archive || !answers() || answers()!.get(archive.sha256) === null) return;
  lastAsked = archive;
  throw new PasswordNeeded(archive);
}

/** A choice to go on without an archive holds for one piece of work. */
export function forgetRefusals(): void {
  for (const [archive, password] of answers() ?? []) if (password === null) answers()!.delete(archive);
}
