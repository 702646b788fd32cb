import { join, KEYWORDS, not, testsIn, type Expression } from './expression';
import { parseEntry } from './modifiers';
import { patternsMatcher } from './pattern';
import { isMap, listOf, Refusal } from './rule';

const MAX_DEPTH = 64;
/** Counted over every use of a selection, since a condition can repeat one. */
const MAX_TESTS = 100_000;

function parseSelection(name: string, selection: unknown): Expression {
  const items = listOf(selection);
  if (selection === null || items.length === 0) throw new Refusal(`the selection "${name}" is empty`);
  const alternatives = items.filter(isMap).map((map) => {
    const entries = Object.entries(map).map(([key, value]) => parseEntry(key, value));
    if (entries.length === 0) throw new Refusal(`the selection "${name}" is empty`);
    return join('and', entries);
  });
  const keywords = items.filter((item) => !isMap(item));
  if (keywords.length > 0) alternatives.push(parseEntry(KEYWORDS, keywords));
  return join('or', alternatives);
}

function parseCondition(condition: string, names: string[], use: (name: string) => Expression): Expression {
  if (condition.includes('|')) {
    throw new Refusal('an aggregation in a condition is obsolete: write it as a correlation rule', 'unsupported');
  }
  const tokens = condition.match(/[()]|[^\s()]+/g) ?? [];
  let at = 0;

  function take(word: string): boolean {
    if (tokens[at]?.toLowerCase() !== word) return false;
    at++;
    return true;
  }

  function unexpected(): Refusal {
    return new Refusal(at < tokens.length ? `unexpected "${tokens[at]}" in the condition` : 'the condition ends early');
  }

  function word(): string {
    const token = tokens[at];
    if (token === undefined || /^([()]|and|or)$/i.test(token)) throw unexpected();
    at++;
    return token;
  }

  function quantified(quantifier: string, pattern: string): Expression {
    if (!/^(1|any|all)$/i.test(quantifier)) throw new Refusal(`"${quantifier} of" is neither "1 of" nor "all of"`);
    const matches = pattern === 'them' ? (name: string) => name[0] !== '_' : patternsMatcher([pattern.split('*')]);
    const chosen = names.filter(matches);
    if (chosen.length === 0) throw new Refusal(`no selection matches "${pattern}"`);
    return join(quantifier.toLowerCase() === 'all' ? 'and' : 'or', chosen.map(use));
  }

  function operand(depth: number): Expression {
    if (depth > MAX_DEPTH) throw new Refusal(`the condition is nested more than ${MAX_DEPTH} deep`);
    if (take('not')) return not(operand(depth + 1));
    if (take('(')) {
      const inner = chain('or', depth + 1);
      if (!take(')')) throw unexpected();
      return inner;
    }
    const name = word();
    return take('of') ? quantified(name, word()) : use(name);
  }

  function chain(op: 'or' | 'and', depth: number): Expression {
    const items: Expression[] = [];
    do items.push(op === 'or' ? chain('and', depth) : operand(depth));
    while (take(op));
    return join(op, items);
  }

  const expression = chain('or', 0);
  if (at < tokens.length) throw unexpected();
  return expression;
}

/** A rule's `detection`, or a filter's: named selections and a condition over them. */
export function parseDetection(detection: unknown, select = parseSelection): Expression {
  if (!isMap(detection)) throw new Refusal('the detection is missing or is not a map');
  const conditions = listOf(detection.condition);
  if (conditions.length === 0 || !conditions.every((condition) => typeof condition === 'string')) {
    throw new Refusal('the condition is missing or is not text');
  }
  // `timeframe` is left over from the obsolete aggregations, which are refused by their condition.
  const names = Object.keys(detection).filter((name) => name !== 'condition' && name !== 'timeframe');
  const selections = new Map(names.map((name) => [name, select(name, detection[name])]));
  let tests = 0;
  function use(name: string): Expression {
    const selection = selections.get(name);
    if (!selection) throw new Refusal(`the condition names "${name}", which is not a selection`);
    tests += testsIn(selection).length;
    if (tests > MAX_TESTS) throw new Refusal(`the condition makes more than ${MAX_TESTS} tests`);
    return selection;
  }
  return join(
    'or',
    conditions.map((condition) => parseCondition(condition, names, use)),
  );
}
