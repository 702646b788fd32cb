import { correlate } from '../../src-main/sigma/correlation';
import { readRuleFiles } from '../../src-main/sigma/files';
import { createMatcher } from '../../src-main/sigma/matcher';
import { loadRules } from '../../src-main/sigma/rule-set';
import { installed } from '../../src-main/system/install';

export const ruleFiles = await readRuleFiles(installed('resources', 'rules'));
export const ruleSet = loadRules(ruleFiles);
const matcher = createMatcher(ruleSet);

/** The reported rules, correlations included, that fire on the records of one host. */
export function rulesFiredBy(records) {
  const hits = records.flatMap((record, at) =>
    matcher.match(record).map((hit) => ({ ...hit, ref: String(at), host: 'host', ticks: record.times[0]?.ticks })),
  );
  const timed = hits.filter(({ values, ticks }) => values && ticks);
  const fired = new Set([...hits, ...correlate(ruleSet, timed)].map(({ rule }) => rule));
  return ruleSet.rules.filter(({ id, reported }) => reported && fired.has(id));
}
