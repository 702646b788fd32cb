import { readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { EvidenceFile } from '../evidence/mount';
import type { RuleFile } from '../sigma/files';
import { createMatcher, type Matcher } from '../sigma/matcher';
import { loadRules, type RuleSet } from '../sigma/rule-set';
import { type ParseJob, type ParseResult, runParseJob } from './parse-job';
import { type Survey, surveyFile } from './survey';

export function survey(files: EvidenceFile[]): Survey[] {
  return files.map(surveyFile);
}

/** Serialised, so that it can be written once and read by each worker. */
export function compileRules(files: RuleFile[]): Uint8Array {
  return serialize(loadRules(files));
}

// A pool lives for one ingest, so a worker meets one rule set.
let matcher: Matcher | undefined;
const reported = new Set<string>();

/** `applied` lists the rules whose log source this worker has met for the first time. */
export async function parse(task: { job: ParseJob; rulesFile: string }): Promise<ParseResult & { applied: string[] }> {
  matcher ??= createMatcher(deserialize(readFileSync(task.rulesFile)) as RuleSet);
  const result = await runParseJob(task.job, matcher);
  const applied = matcher.applied().filter((id) => !reported.has(id));
  for (const id of applied) reported.add(id);
  return { ...result, applied };
}
