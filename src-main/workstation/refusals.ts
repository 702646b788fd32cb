/** The places where nothing is ever written. */
import { lstatSync } from 'node:fs';
import { InputError } from '../system/errors';
import { isWithin } from '../system/files';

export function refuseInsideEvidence(path: string, what: string, roots: readonly string[]): void {
  const root = roots.find((candidate) => isWithin(path, candidate));
  if (root !== undefined) {
    throw new InputError(
      `${what} ${path} lies inside the evidence ${root}, which must not change. Choose another place.`,
    );
  }
}

export function refuseExisting(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) {
    throw new InputError(`${path} already exists, and was left as it is. Name a new file.`);
  }
}
