import { readRuleFiles } from '../sigma/files';
import type { RuleProblem } from '../sigma/rule';
import { loadRules } from '../sigma/rule-set';

export interface RuleCheck {
  files: number;
  runnable: number;
  /** Each rule that cannot run, and why. */
  problems: RuleProblem[];
}

export async function checkRules(path: string): Promise<RuleCheck> {
  const files = await readRuleFiles(path);
  const { rules, problems } = loadRules(files);
  return { files: files.length, runnable: rules.length, problems };
}
