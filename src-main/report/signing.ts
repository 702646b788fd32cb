import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { sha256 } from '../system/digest';
import { InputError } from '../system/errors';

export const SEAL_FILES = { sums: 'SHA256SUMS', signature: 'SHA256SUMS.sig', signer: 'signer.pem' } as const;

/** The SHA-256 of the public key in DER, as `openssl pkey -pubin -outform DER | sha256sum` prints it. */
export function fingerprintOf(publicKey: KeyObject): string {
  return sha256(publicKey.export({ type: 'spki', format: 'der' }));
}

export function newKeyPair(passphrase: string): { publicKey: string; privateKey: string } {
  return generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem', cipher: 'aes-256-cbc', passphrase },
  });
}

function ed25519(load: () => KeyObject, refusal: string): KeyObject {
  try {
    const key = load();
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // The library's own messages name its internals, not the cause.
  }
  throw new InputError(refusal);
}

export function publicKeyFrom(pem: string, name: string): KeyObject {
  const refusal = `${name} is not an Ed25519 public key in PEM. Give the .pub file that "probative keygen" wrote.`;
  if (!pem.includes('BEGIN PUBLIC KEY')) throw new InputError(refusal);
  return ed25519(() => createPublicKey(pem), refusal);
}

export function privateKeyFrom(pem: string, passphrase: string, name: string): KeyObject {
  const refusal = pem.includes('BEGIN ENCRYPTED PRIVATE KEY')
    ? `The passphrase does not open ${name} as an Ed25519 key.`
    : `${name} is not an Ed25519 private key in PEM. Make one with "probative keygen".`;
  return ed25519(() => createPrivateKey({ key: pem, passphrase }), refusal);
}
