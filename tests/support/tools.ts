import { join } from 'node:path';
import { afterAll } from 'vitest';
import { createCaseFolder, openCaseFolder } from '../../src-main/custody/case-folder';
import { mountEvidence } from '../../src-main/evidence/mount';
import { ingest } from '../../src-main/ingest/ingest';
import { readRulePacks } from '../../src-main/ingest/rule-packs';
import { createStore } from '../../src-main/store/store';
import { createRegistry } from '../../src-main/tools/registry';
import { MAX_LIMIT } from '../../src-main/tools/tool';
import { openCaseStore } from '../../src-main/workstation/run/case-store';
import { scratch } from './scratch';

const closers = [];
afterAll(() => closers.splice(0).forEach((close) => close()));

/**
 * Ingests evidence (a path, or files by relative path) and gives the tools over it.
 * `rules` is 'built-in' or a list of rule files; there are none unless given.
 */
export async function toolsOver(evidence, { rules = [], ...options } = {}) {
  const folder = createCaseFolder(join(scratch(), 'case'), { name: 'test', examiner: 'test', evidence: [] });
  const store = await createStore({ scratch: folder.scratch });
  closers.push(() => store.close());
  await ingest(store, {
    mounts: [await mountEvidence(typeof evidence === 'string' ? evidence : scratch(evidence))],
    rules: rules === 'built-in' ? await readRulePacks([]) : rules,
    workers: 1,
    ...options,
  });
  return toolsOn(store, folder);
}

/** The tools over the store of a finished case. */
export async function toolsOfCase(location) {
  const folder = openCaseFolder(location);
  const store = await openCaseStore(folder);
  closers.push(
    () => store.close(),
    () => folder.close(),
  );
  return toolsOn(store, folder);
}

function toolsOn(store, folder) {
  const registry = createRegistry(store, folder);
  const call = (tool, args = {}) => registry.call({ kind: 'browsing', name: 'test' }, tool, args);
  const rows = async (tool, args = {}) => (await call(tool, { limit: MAX_LIMIT, ...args })).rows;
  return { call, rows, store, registry, folder };
}
