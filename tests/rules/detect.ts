import { firedBy } from '../../src-main/sigma/examples';
import { readRuleFiles } from '../../src-main/sigma/files';
import { createMatcher } from '../../src-main/sigma/matcher';
import { loadRules } from '../../src-main/sigma/rule-set';
import { installed } from '../../src-main/system/install';

export const ruleFiles = await readRuleFiles(installed('resources', 'rules'));
export const ruleSet = loadRules(ruleFiles);
const matcher = createMatcher(ruleSet);

/** The reported rules, correlations included, that fire on the records of one host. */
export function rulesFiredBy(records) {
  const fired = firedBy(ruleSet, matcher, records);
  return ruleSet.rules.filter(({ id, reported }) => reported && fired.has(id));
}
