import { boolCoreTag, FAILSAFE_SCHEMA, loadAll, mergeTag, nullCoreTag } from 'js-yaml';
import { InputError, messageOf } from '../system/errors';
import { groupBy } from '../system/order';
import { buildingBlocksOf, parseCorrelationRule, parseDetectionRule, parseFilter, textOf } from './document';
import type { CorrelationDraft, Filter } from './document';
import { join } from './expression';
import type { RuleFile } from './files';
import { linkCorrelations } from './link';
import { isMap, Refusal, type Rule, type RuleProblem, type RuleSet } from './rule';

type Origin = Pick<RuleProblem, 'path' | 'id' | 'title'>;

/** Numbers stay as written: `00000001` and `0x8020000000000001` would not survive as doubles. */
const SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, boolCoreTag, mergeTag);
const MAX_ALIASES = 100;
/** Aliases can make a short text stand for a huge, or endless, document. */
const MAX_NODES = 1_000_000;

function checkSize(documents: unknown[]): void {
  const pending = [...documents];
  for (let nodes = 0; pending.length > 0;) {
    const node = pending.pop();
    if (typeof node !== 'object' || node === null) continue;
    for (const child of Object.values(node)) {
      if (++nodes > MAX_NODES) throw new Error(`its aliases expand to more than ${MAX_NODES} values`);
      pending.push(child);
    }
  }
}

function documentsIn(text: string): unknown[] {
  try {
    const documents = loadAll(text, { schema: SCHEMA, maxAliases: MAX_ALIASES });
    if (/[\s[{,]&\w/.test(text)) checkSize(documents);
    return documents.filter((document) => document !== null && document !== '');
  } catch (error) {
    throw new Refusal(`not valid YAML: ${messageOf(error).split('\n')[0]}`);
  }
}

function applyFilter(filter: Filter, rules: Rule[]): void {
  const { rules: references, logsource, keep } = filter;
  let applied = false;
  for (const rule of rules) {
    if (rule.kind !== 'detection') continue;
    if (references !== 'any' && !references.some((name) => name === rule.id || name === rule.name)) continue;
    if (!logsource.every((part) => rule.logsource.split('/').includes(part))) continue;
    rule.detection = join('and', [rule.detection, keep]);
    applied = true;
  }
  if (!applied) throw new Refusal(`the filter names no loaded rule of the log source ${logsource.join('/')}`);
}

/** What one document is, or why it is nothing. `blocks` are the rules that a correlation is built from. */
export interface Reading {
  origin: Origin;
  rule?: Rule;
  draft?: CorrelationDraft;
  filter?: Filter;
  blocks?: string[];
  /** As written. */
  examples?: unknown;
  problem?: RuleProblem;
}

function problemIn(origin: Origin, step: () => void): RuleProblem | undefined {
  try {
    step();
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof InputError)) throw error;
    return { ...origin, kind: error instanceof Refusal ? error.kind : 'invalid', reason: error.message };
  }
}

function readDocument(document: Record<string, unknown>, path: string): Reading {
  const origin = { path, id: textOf(document.id), title: textOf(document.title) };
  const reading: Reading = { origin, examples: document.examples };
  reading.problem = problemIn(origin, () => {
    if ('correlation' in document) {
      reading.blocks = buildingBlocksOf(document);
      reading.draft = parseCorrelationRule(document, path);
      reading.rule = reading.draft.rule;
    } else if ('detection' in document) reading.rule = parseDetectionRule(document, path);
    else if ('filter' in document && 'logsource' in document) reading.filter = parseFilter(document);
    else if ('logsource' in document) throw new Refusal('the detection is missing');
    else throw new Refusal('it has no detection, correlation or filter', 'not-a-rule');
  });
  return reading;
}

/** The slow part of loading. It takes each file by itself, so workers can share it. */
export function readRules({ path, text }: RuleFile): Reading[] {
  let documents: Record<string, unknown>[] = [];
  const problem = problemIn({ path }, () => {
    documents = documentsIn(text).map((document) => (isMap(document) ? document : {}));
    if (documents.length === 0) throw new Refusal('it is empty', 'not-a-rule');
    if (documents.some(({ action }) => action === 'global' || action === 'repeat')) {
      throw new Refusal('rule collections (action: global) are obsolete: write each rule whole', 'unsupported');
    }
  });
  return problem ? [{ origin: { path }, problem }] : documents.map((document) => readDocument(document, path));
}

/** Every rule that can run, and for each that cannot, why. Earlier files win when ids collide. */
export function loadRules(files: readonly RuleFile[]): RuleSet {
  return joinRules(files.flatMap(readRules));
}

/** Makes one set of the readings, which it changes. */
export function joinRules(readings: readonly Reading[]): RuleSet {
  const rules = new Map<string, Rule>();
  const problems: RuleProblem[] = [];
  const drafts: CorrelationDraft[] = [];
  const note = (problem: RuleProblem | undefined): unknown => problem && problems.push(problem);

  for (const { origin, rule, draft, problem } of readings) {
    note(problem);
    const first = rule && rules.get(rule.id);
    if (first) note({ ...origin, kind: 'duplicate', reason: `its id is already used in ${first.path}` });
    else if (rule) rules.set(rule.id, rule);
    if (draft && !first) drafts.push(draft);
  }
  for (const { origin, filter } of readings) {
    if (filter) note(problemIn(origin, () => applyFilter(filter, [...rules.values()])));
  }
  // A building block stays one even if its correlation is refused: alone, it might report every failed logon.
  const rulesIn = groupBy(rules.values(), (rule) => rule.path);
  for (const { origin, blocks = [] } of readings) {
    for (const reference of blocks) {
      const block = rulesIn.get(origin.path)?.find(({ id, name }) => reference === id || reference === name);
      if (block) block.reported = false;
    }
  }
  for (const [{ path, id, title }, reason] of linkCorrelations(drafts, [...rules.values()])) {
    rules.delete(id);
    problems.push({ path, id, title, kind: 'invalid', reason });
  }
  return { rules: [...rules.values()], problems };
}
