import { RE2JS } from 're2js';
import { messageOf } from '../system/errors';
import { Refusal } from './rule';

/** Lower-case texts of which a match must hold at least one. */
type Alternatives = string[];

const compiled = new Map<string, RE2JS>();

/** RE2 runs in time linear in the text, and so has no back-references or look-around. */
export function compileRegex(source: string): RE2JS {
  let regex = compiled.get(source);
  if (!regex) {
    try {
      regex = RE2JS.compile(source);
    } catch (error) {
      throw /\(\?<?[=!]|\(\?>|\\[1-9]|[*+?}]\+/.test(source)
        ? new Refusal(`the regular expression ${source} cannot run in linear time: ${messageOf(error)}`, 'unsupported')
        : new Refusal(`the regular expression ${source} is not valid: ${messageOf(error)}`);
    }
    compiled.set(source, regex);
  }
  return regex;
}

const TOKEN = new RegExp(
  [
    /\\(?:[pPx]\{[^}]*\}|[pP].|x..|\d+|.)/, // an escape
    /\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\]/, // a class
    /\(\?[a-zA-Z-]*\)/, // flags
    /\((?:\?P?<\w+>|\?[a-zA-Z-]*:)?/, // the start of a group
    /(?:[*+?]|\{\d+(?:,\d*)?\})\??/, // a quantifier
    /./,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gs',
);
const QUANTIFIER = /^(?:[*+?]|\{\d)/;
const OPTIONAL = /^(?:[*?]|\{0)/;
const FLAGS = /^\(\?[a-zA-Z-]*\)$/;

function literalOf(token: string): string | undefined {
  if (/^\\[ -/:-@[-`{-~]$/.test(token)) return token[1];
  return /^[ -~]$/.test(token) && !'.^$'.includes(token) ? token.toLowerCase() : undefined;
}

function shortest(alternatives: Alternatives): number {
  return Math.min(...alternatives.map((text) => text.length));
}

/** What every match of a valid regular expression must contain: one text from each list, in any letter case. */
export function requiredLiterals(source: string): Alternatives[] {
  // Quoting changes what every later token means. Claiming nothing is always right.
  if (source.includes('\\Q')) return [];
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !FLAGS.test(token));
  let at = 0;

  function sequence(): Alternatives[] {
    const required: Alternatives[] = [];
    let run = '';
    while (at < tokens.length && tokens[at] !== '|' && tokens[at] !== ')') {
      const token = tokens[at++]!;
      const inner = token.startsWith('(') ? group() : undefined;
      const quantifier = QUANTIFIER.test(tokens[at] ?? '') ? tokens[at++]! : '';
      const literal = inner ? undefined : literalOf(token);
      if (!OPTIONAL.test(quantifier)) {
        run += literal ?? '';
        required.push(...(inner ?? []));
      }
      if (literal === undefined || quantifier) {
        if (run) required.push([run]);
        run = '';
      }
    }
    return run ? [...required, [run]] : required;
  }

  function group(): Alternatives[] {
    const branches = [sequence()];
    while (tokens[at++] === '|') branches.push(sequence());
    if (branches.length === 1) return branches[0]!;
    if (branches.some((branch) => branch.length === 0)) return [];
    return [branches.flatMap((branch) => branch.reduce((a, b) => (shortest(b) > shortest(a) ? b : a)))];
  }

  return group();
}
