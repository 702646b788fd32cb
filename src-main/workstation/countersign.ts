import { createPublicKey } from 'node:crypto';
import { resolve } from 'node:path';
import { readMeta } from '../case/reader';
import { zipFiles } from '../report/bundle';
import { countersignature, MAX_COUNTERSIGNATURES, type Signer, statementSchema } from '../report/countersignatures';
import { faultText } from '../report/faults';
import { fingerprintOf } from '../report/signing';
import { sha256 } from '../system/digest';
import { codeOf, InputError } from '../system/errors';
import { writeWhole } from '../system/files';
import { validated } from '../system/validate';
import { isBundle, readerAt } from './case-access';
import type { ExportedBundle } from './export-bundle';
import { refuseInsideEvidence } from './investigate';
import { openPrivateKey, refuseExisting } from './keys';
import type { Controls } from './run';
import { verify } from './verify';

export interface CountersignRequest {
  bundle: string;
  out: string;
  /** The file of the reviewer's private key. */
  key: string;
  passphrase: string;
  name: string;
  /** What the reviewer vouches for, such as a replay. */
  note?: string;
  /** Files of public keys that must have signed the bundle already. */
  signer?: string[];
  evidence?: readonly string[];
}

export interface Countersigned extends ExportedBundle {
  signers: Signer[];
}

/** Writes a copy of a bundle that verifies, with one more signature. No file in it changes. */
export async function countersign(request: CountersignRequest, controls: Controls = {}): Promise<Countersigned> {
  const { name, note = null, evidence = [] } = request;
  const statement = validated(statementSchema, { name, note, time: new Date().toISOString() }, 'The countersignature');
  refuseExisting(request.out);
  const key = openPrivateKey(request.key, request.passphrase);
  const bundle = await readerAt(request.bundle);
  if (!isBundle(bundle)) throw new InputError(`${request.bundle} is a case folder. Only a bundle is countersigned.`);
  const { faults, notes, signers } = await verify({ case: bundle, key: request.signer, evidence }, controls);
  if (faults[0]) {
    throw new InputError(
      `The bundle does not verify (${faultText(faults[0])}), so it was not countersigned. Run "probative verify".`,
    );
  }
  const recorded = readMeta(bundle).evidence.map(({ location }) => location);
  refuseInsideEvidence(request.out, 'The bundle', [...recorded, ...evidence]);
  const fingerprint = fingerprintOf(createPublicKey(key));
  if (signers.some((signer) => signer.fingerprint === fingerprint)) {
    throw new InputError('This key has signed the bundle already. A reviewer countersigns with a key of their own.');
  }
  if (signers.length > MAX_COUNTERSIGNATURES) {
    throw new InputError(`The bundle is at the limit of ${MAX_COUNTERSIGNATURES} countersignatures.`);
  }

  const held = bundle.names.map((file) => [file, bundle.read(file)!] as const);
  const zip = await zipFiles([...held, ...countersignature(bundle, signers.length, statement, key)]);
  const file = resolve(request.out);
  controls.signal?.throwIfAborted();
  refuseExisting(file);
  try {
    writeWhole(file, zip);
  } catch (error) {
    throw new InputError(`${request.out} cannot be written (${codeOf(error)}). Choose another place.`);
  }
  return {
    file,
    bytes: zip.length,
    sha256: sha256(zip),
    fingerprint,
    notes,
    signers: [...signers, { role: 'countersigner', fingerprint, ...statement }],
  };
}
