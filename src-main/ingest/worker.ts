import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import type { EvidenceFile } from '../evidence/mount';
import type { RuleFile } from '../sigma/files';
import { createMatcher, type Matcher } from '../sigma/matcher';
import type { RuleCatalogue } from '../sigma/rule';
import { loadRules, type RuleSet } from '../sigma/rule-set';
import { createBatchWriter } from '../store/batch';
import { type ParseJob, type ParseResult, runParseJob } from './parse-job';
import { type Survey, surveyFile } from './survey';

export function survey(files: EvidenceFile[]): Survey[] {
  return files.map(surveyFile);
}

export interface CompiledRules {
  /** Serialised, so that it can be written once and read by each worker. */
  bytes: Uint8Array;
  /** All that the main thread needs. Reading the whole set would stall it. */
  catalogue: RuleCatalogue;
}

export function compileRules(files: RuleFile[]): CompiledRules {
  const ruleSet = loadRules(files);
  const rules = ruleSet.rules.map((rule) => ({ ...rule, detection: undefined }));
  return { bytes: serialize(ruleSet), catalogue: { ...ruleSet, rules } };
}

export { checkImage } from '../evidence/stated-hashes/e01';
export { openContainer } from './containers';
export { digestOf, hashListIn } from './hash-tasks';

// A pool lives for one ingest, so a worker meets one rule set.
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
  matcher ??= createMatcher(deserialize(readFileSync(rulesFile)) as RuleSet);
  // A long job's first batches are loaded while it goes on.
  const writer = createBatchWriter(prefix, (batch) => parentPort?.postMessage({ batch }));
  const results: ParseResult[] = [];
  for (const job of jobs) results.push(await runParseJob(job, matcher, writer));
  const applied = matcher.applied().filter((id) => !reported.has(id));
  for (const id of applied) reported.add(id);
  return {
    batches: writer.finish(),
    hits: results.flatMap(({ hits }) => hits),
    warnings: results.flatMap(({ warnings }) => warnings),
    applied,
  };
}
