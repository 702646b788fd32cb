import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { beforeAll, expect, it } from 'vitest';
import { evtxParser } from '../../src-main/artifacts/evtx/parser';
import { registryParser } from '../../src-main/artifacts/registry';
import { readRuleFiles } from '../../src-main/sigma/files';
import { createMatcher } from '../../src-main/sigma/matcher';
import { loadRules } from '../../src-main/sigma/rule-set';
import { corpus, describeCorpus } from '../support/corpus';
import { parseFile } from '../support/parse';
import { referenceMatcher } from './reference';

const filesUnder = (folder, ending) =>
  readdirSync(corpus(folder), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => corpus(folder, path));

/** These logs hold more matching events than their `match_count` of one, as libevtx's `evtxexport` shows. */
const UNDERCOUNTED = {
  'Anydesk Temporary Artefact': 3,
  'Cred Dump Tools Dropped Files': 3,
  'IE Change Domain Zone': 3,
  'Disable Administrative Share Creation at Startup': 2,
};

describeCorpus("SigmaHQ's rules", () => {
  let files;
  let ruleSet;
  beforeAll(async () => {
    files = (await readRuleFiles(corpus('sigma'))).filter(({ path }) => path.startsWith('rules'));
    ruleSet = loadRules(files);
  });

  it('accounts for every file, finds none invalid, and runs 99% of those for Windows', () => {
    expect(ruleSet.rules.length + ruleSet.problems.length).toBe(3754);
    expect(ruleSet.problems.filter(({ kind }) => !kind.startsWith('unsupported'))).toEqual([]);
    const windows = files.filter(({ text }) => /^\s+product: windows\b/m.test(text));
    const running = new Set(ruleSet.rules.map(({ path }) => path));
    expect(windows.filter(({ path }) => running.has(path)).length / windows.length).toBeGreaterThanOrEqual(0.99);
  });

  it('passes each of their regression tests', async () => {
    const matcher = createMatcher(ruleSet);
    const cases = filesUnder('sigma/regression_data', 'info.yml').flatMap((file) => {
      const info = load(readFileSync(file, 'utf8'));
      return (info.regression_tests_info ?? []).map((test) => ({ ...test, ...info.rule_metadata[0] }));
    });
    expect(cases).toHaveLength(134);
    for (const { id, title, path, match_count: expected } of cases) {
      const { records } = await parseFile(evtxParser, corpus('sigma', path));
      const hits = records.filter(
        (record) => !record.recovered && matcher.match(record).some((hit) => hit.rule === id),
      );
      if (expected === undefined) expect.soft(hits.length, title).toBeGreaterThan(0);
      else expect.soft(hits.length, title).toBe(UNDERCOUNTED[title] ?? expected);
    }
  });

  it('raises nothing high from the hives of the clean host', async () => {
    const matcher = createMatcher(ruleSet);
    const high = ruleSet.rules.filter(({ level }) => ['high', 'critical'].includes(level));
    const hives = filesUnder('hosts/clean-win10', '').filter((path) => /(ntuser|usrclass)\.dat$/i.test(path));
    const fired = new Set();
    for (const hive of hives) {
      for (const record of (await parseFile(registryParser, hive)).records) {
        for (const hit of matcher.match(record)) fired.add(hit.rule);
      }
    }
    expect(matcher.applied().length).toBeGreaterThan(50);
    expect(high.filter(({ id }) => fired.has(id))).toEqual([]);
  });

  it('matches as the plain reference does, on the first events of each kind in each attack log', async () => {
    const [matcher, reference] = [createMatcher(ruleSet), referenceMatcher(ruleSet)];
    const fired = new Set();
    const logs = ['attacks', 'sigma/regression_data', 'hosts/attacked-win10'].flatMap((at) => filesUnder(at, '.evtx'));
    for (const log of logs) {
      const seen = new Map();
      for (const record of (await parseFile(evtxParser, log)).records) {
        seen.set(record.event?.id, (seen.get(record.event?.id) ?? 0) + 1);
        if (seen.get(record.event?.id) > 4) continue;
        const hits = matcher.match(record).map((hit) => hit.rule);
        expect(hits.sort(), `${log} at ${record.offset}`).toEqual(reference(record).sort());
        hits.forEach((id) => fired.add(id));
      }
    }
    expect(fired.size).toBeGreaterThan(300);
  });
});
