/** Each function exported here is a task that `Pool.run` can name. */
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import type { EvidenceFile } from '../evidence/mount';
import { createMatcher, type Matcher } from '../sigma/matcher';
import type { RuleCatalogue, RuleSet } from '../sigma/rule';
import { joinRules, type Reading } from '../sigma/rule-set';
import { createBatchWriter } from '../store/batch';
import { createObservationWriter } from '../store/observations';
import { type ParseJob, type ParseResult, runParseJob } from './parse-job';
import { type Survey, surveyFile } from './survey';

export { checkImage } from '../evidence/stated-hashes/e01';
export { compileRuleFiles, precompileBuiltInRules } from './compiled-rules';
export { openContainer } from './containers';
export { digestOf, hashListIn } from './hash-tasks';

export function survey(files: EvidenceFile[]): Survey[] {
  return files.map(surveyFile);
}

// A pool lives for one ingest, so a worker meets one rule set.
let ruleSet: RuleSet | undefined;

/** `rulesFile` holds a list of what `compileRuleFiles` gave. */
function rulesIn(rulesFile: string): RuleSet {
  const parts = (): Uint8Array[] => deserialize(readFileSync(rulesFile)) as Uint8Array[];
  return (ruleSet ??= joinRules(parts().flatMap((part) => deserialize(part) as Reading[])));
}

/** All that the main thread needs of the rules. Reading the whole set would stall it. */
export function ruleCatalogue(rulesFile: string): RuleCatalogue {
  const { rules, problems } = rulesIn(rulesFile);
  return { rules: rules.map((rule) => ({ ...rule, detection: undefined })), problems };
}

let matcher: Matcher | undefined;
const reported = new Set<string>();

export interface ParseTask {
  jobs: ParseJob[];
  /** Where the batch files go. */
  prefix: string;
  rulesFile: string;
}

export interface TaskResult extends ParseResult {
  batches: string[];
  /** The rules whose log source this worker has met for the first time. */
  applied: string[];
}

export async function parse({ jobs, prefix, rulesFile }: ParseTask): Promise<TaskResult> {
  matcher ??= createMatcher(rulesIn(rulesFile));
  // A long job's first batches are loaded while it goes on.
  const announce = (batch: string): void => parentPort?.postMessage({ batch });
  const writers = {
    records: createBatchWriter(prefix, announce),
    observations: createObservationWriter(prefix, announce),
  };
  const results: ParseResult[] = [];
  for (const job of jobs) results.push(await runParseJob(job, matcher, writers));
  const applied = matcher.applied().filter((id) => !reported.has(id));
  for (const id of applied) reported.add(id);
  return {
    batches: [...writers.records.finish(), ...writers.observations.finish()],
    hits: results.flatMap(({ hits }) => hits),
    warnings: results.flatMap(({ warnings }) => warnings),
    assumptions: results.flatMap(({ assumptions }) => assumptions),
    applied,
  };
}
