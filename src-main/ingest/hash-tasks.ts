import { createHash } from 'node:crypto';
import { chunksOf } from '../evidence/containers/container';
import { withSealed } from '../evidence/sealed';
import { type HashList, readHashList } from '../evidence/stated-hashes/lists';
import type { Algorithm } from '../evidence/stated-hashes/stated';
import { type SealedEvidence } from './survey';

export function hashListIn({ file, seal }: SealedEvidence): HashList | undefined {
  return withSealed(file, seal, readHashList);
}

export function digestOf({ algorithm, file, seal }: SealedEvidence & { algorithm: Algorithm }): string {
  return withSealed(file, seal, (source) => {
    const hash = createHash(algorithm);
    for (const bytes of chunksOf(source)) hash.update(bytes);
    return hash.digest('hex');
  });
}
