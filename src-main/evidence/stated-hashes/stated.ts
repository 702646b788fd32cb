import { z } from 'zod';

export const ALGORITHMS = { md5: 'MD5', sha1: 'SHA-1', sha256: 'SHA-256' } as const;
export type Algorithm = keyof typeof ALGORITHMS;

const BY_DIGITS: Record<number, Algorithm> = { 32: 'md5', 40: 'sha1', 64: 'sha256' };

/** A hash that a collector wrote down. `name` is the file as the collector calls it. */
export interface StatedHash {
  name: string;
  algorithm: Algorithm;
  digest: string;
}

/** Null for a row that lacks a name or a whole hash. */
export function statedHash(name: unknown, hash: unknown): StatedHash | null {
  if (typeof name !== 'string' || typeof hash !== 'string' || name.trim() === '') return null;
  const digest = hash.trim().toLowerCase();
  const algorithm = BY_DIGITS[digest.length];
  return algorithm && /^[0-9a-f]+$/.test(digest) ? { name, algorithm, digest } : null;
}

/** What came of checking the hashes in one list or image. */
export const hashCheckSchema = z.object({
  outcome: z.enum(['matched', 'mismatched', 'unchecked']),
  statement: z.string(),
  problems: z.array(z.object({ path: z.string(), problem: z.string() })).describe('The first 100'),
});
export type HashCheck = z.infer<typeof hashCheckSchema>;
