import type { Mapping } from '../artifacts/imports/mapping';
import type { ManifestLine } from '../custody/layout';
import type { Mount } from '../evidence/mount';
import type { RuleFile } from '../sigma/files';
import type { Correction } from './corrections';
import type { DerivedSource } from './derived';
import type { EarlyMatch } from './early-matches';
import type { DoneWork } from './parts/done-work';
import type { Pool } from './pool';

export interface IngestProgress {
  phase: 'hashing' | 'parsing' | 'detecting';
  /** Files while hashing, and bytes while parsing. */
  done: number;
  total: number;
  path?: string;
  /** While parsing: the gravest rules that have matched so far. */
  matches?: EarlyMatch[];
}

export interface IngestRequest {
  /** One for each batch of evidence that the store does not hold yet, in order. */
  mounts: readonly Mount[];
  /** All the output of outside programs, whether or not the store holds it. */
  derived?: readonly DerivedSource[];
  rules: readonly RuleFile[];
  timezone?: string;
  /** For hosts whose own is not in the evidence. */
  codepage?: string;
  /** Of the newest line in logs that write none. */
  year?: number;
  mapping?: Mapping;
  corrections?: readonly Correction[];
  /** Parts that were made of this evidence, whose work need not be done again. */
  doneWork?: DoneWork;
  /** The evidence is one share of a case's, so what it lacks may lie in another. */
  isShare?: boolean;
  workers?: number;
  /** Workers that were started early, for this ingest to use and close. */
  pool?: Pool;
  signal?: AbortSignal;
  onProgress?: (progress: IngestProgress) => void;
  /** Called once every file is hashed and before any is parsed. It may throw to stop there. */
  onManifest?: (manifest: ManifestLine[]) => void;
}
