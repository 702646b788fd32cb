/** Evidence that several test files need is investigated once in a run of the tests. */
import { cpSync, existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { sha256 } from '../../src-main/system/digest';
import { investigated, investigationIn } from './cli';
import { scratch } from './scratch';

/** What `investigated(evidence)` gives. The case is the caller's own copy, which it may change. */
export function sharedCase(evidence) {
  const shared = join(inject('sharedCases'), sha256(evidence));
  if (!existsSync(shared)) {
    // It appears whole. Two files that ask at once each investigate, and the first to finish is kept.
    const unfinished = mkdtempSync(`${shared}-`);
    investigated(evidence, ['--name', 'case'], {}, unfinished);
    if (!existsSync(shared)) renameSync(unfinished, shared);
  }
  const folder = join(scratch(), 'case');
  cpSync(shared, folder, { recursive: true });
  return investigationIn(folder, evidence);
}
