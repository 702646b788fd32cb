import { createHash } from 'node:crypto';
import { chunksOf } from '../evidence/containers/container';
import { openSealed, type SealedFile } from '../evidence/sealed';
import { type HashList, readHashList } from '../evidence/stated-hashes/lists';
import type { Algorithm } from '../evidence/stated-hashes/stated';
import type { SealedEvidence } from './survey';

function reading<T>({ file, seal }: SealedEvidence, read: (source: SealedFile) => T): T {
  const source = openSealed(file, seal);
  try {
    return read(source);
  } finally {
    source.close();
  }
}

export function hashListIn(evidence: SealedEvidence): HashList | undefined {
  return reading(evidence, readHashList);
}

export function digestOf({ algorithm, ...evidence }: SealedEvidence & { algorithm: Algorithm }): string {
  return reading(evidence, (source) => {
    const hash = createHash(algorithm);
    for (const bytes of chunksOf(source)) hash.update(bytes);
    return hash.digest('hex');
  });
}
