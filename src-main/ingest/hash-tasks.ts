import { createHash } from 'node:crypto';
import { chunksOf } from '../evidence/containers/container';
import { type HashList, readHashList } from '../evidence/stated-hashes/lists';
import type { Algorithm } from '../evidence/stated-hashes/stated';
import { readSealed, type SealedEvidence } from './survey';

export function hashListIn(evidence: SealedEvidence): HashList | undefined {
  return readSealed(evidence, readHashList);
}

export function digestOf({ algorithm, ...evidence }: SealedEvidence & { algorithm: Algorithm }): string {
  return readSealed(evidence, (source) => {
    const hash = createHash(algorithm);
    for (const bytes of chunksOf(source)) hash.update(bytes);
    return hash.digest('hex');
  });
}
