import type { KeyObject } from 'node:crypto';
import { rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fingerprintOf, newKeyPair, privateKeyFrom, publicKeyFrom } from '../../custody/signing';
import { causeOf, InputError } from '../../system/errors';
import { readText } from '../../system/files';
import { syncFolder, writeSynced } from '../../system/sync';
import { refuseExisting } from '../refusals';

const MAX_KEY_BYTES = 16_384;

export interface KeyFiles {
  private_key: string;
  public_key: string;
  fingerprint: string;
}

/** Writes an encrypted Ed25519 key to `out`, and its public half to `out.pub`. */
export function generateKey({ out, passphrase }: { out: string; passphrase: string }): KeyFiles {
  const files = { private_key: resolve(out), public_key: resolve(`${out}.pub`) };
  Object.values(files).forEach(refuseExisting);
  if (passphrase === '') throw new InputError('The passphrase is empty. A signing key is always stored encrypted.');
  const { privateKey, publicKey } = newKeyPair(passphrase);
  let isMade = false;
  try {
    writeSynced(files.private_key, privateKey, 'wx', 0o600);
    isMade = true;
    writeSynced(files.public_key, publicKey, 'wx');
    syncFolder(dirname(files.private_key));
  } catch (error) {
    if (isMade) rmSync(files.private_key);
    throw new InputError(`The key cannot be written to ${out} (${causeOf(error)}). Choose another place.`);
  }
  return { ...files, fingerprint: fingerprintOf(publicKeyFrom(publicKey, files.public_key)) };
}

export function openPrivateKey(path: string, passphrase: string): KeyObject {
  return privateKeyFrom(readText(path, 'The key', MAX_KEY_BYTES), passphrase, path);
}

/** The fingerprint of the public key in a file. */
export function keyFingerprint(path: string): string {
  return fingerprintOf(publicKeyFrom(readText(path, 'The key', MAX_KEY_BYTES), path));
}
