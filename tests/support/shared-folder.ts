import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The folder of `shared-cases.ts`. It lasts for one run of the tests, so no case outlives its build. */
export default function sharedFolder(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'probative-shared-')));
  project.provide('sharedCases', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
