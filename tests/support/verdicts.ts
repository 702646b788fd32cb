import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCaseFolder } from '../../src-main/custody/case-folder';
import { mountEvidence } from '../../src-main/evidence/mount';
import { createStore } from '../../src-main/store/store';
import { planRun } from '../../src-main/workstation/inputs/plan';
import { executeRun } from '../../src-main/workstation/run/run';

/** The corpus's folders of SigmaHQ rules. */
export function sigmaPacks(corpusRoot) {
  const folders = readdirSync(join(corpusRoot, 'sigma')).filter((name) => name.startsWith('rules'));
  return folders.sort().map((name) => join(corpusRoot, 'sigma', name));
}

/**
 * Reads the rules once, and gives a function that investigates some evidence in a case that it then throws away. `only` are
 * rule files to use in place of all the built-in ones.
 */
export async function investigator(rules = [], { only, ...options } = {}) {
  const plan = await planRun({ rules, ...options }, only);
  return async (evidence, { keep = () => true, adding = [] } = {}) => {
    const place = mkdtempSync(join(tmpdir(), 'probative-verdict-'));
    const folder = createCaseFolder(join(place, 'case'), { name: 'verdict', examiner: 'test', evidence: [] });
    const store = await createStore({ scratch: folder.scratch });
    try {
      const [first, ...added] = await Promise.all([evidence, ...adding].map((path) => mountEvidence(path)));
      const mounts = [{ ...first, files: first.files.filter(({ path }) => keep(path)) }, ...added];
      return (await executeRun({ folder, store, number: 1, plan, mounts, workers: 1 })).report;
    } finally {
      store.close();
      folder.close();
      rmSync(place, { recursive: true, force: true });
    }
  };
}
