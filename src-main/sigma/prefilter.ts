import type { Literal } from './automaton';
import type { Expression } from './expression';
import type { Pattern } from './pattern';
import { requiredLiterals } from './regex';

/** Literals of which at least one must occur, each in its field, for an expression to hold. */
export interface Clause {
  literals: [field: string, Literal][];
  /** A guess at how often a record satisfies it by chance. */
  chance: number;
}

/** Longer literals cost states and rule out little more. The end of a path is its telling part. */
const MAX_LENGTH = 20;
/** Left to the full test: letter case outside ASCII, a pattern's placeholders, and the break between two values. */
const GAP = /[\n\u0080-\uffff]/;
/** Characters that only text beyond ASCII can match: not those that fold to ASCII, nor the placeholders. */
const BEYOND_ASCII = /(?![\u0307\u0130\u017f\u212a\ufdd0\ufdd1])[\u0080-\uffff]/;

function literalOf(pattern: Pattern): Literal | undefined {
  let best: Literal = { text: '', atStart: false, atEnd: false };
  for (let piece = 0; piece < pattern.length; piece++) {
    const whole = pattern[piece]!;
    if (whole.length <= best.text.length) continue;
    const runs = GAP.test(whole) ? whole.split(GAP) : [whole];
    for (let run = 0; run < runs.length; run++) {
      const text = runs[run]!;
      if (text.length <= best.text.length) continue;
      const atStart = piece === 0 && run === 0 && text.length <= MAX_LENGTH;
      best = { text, atStart, atEnd: piece === pattern.length - 1 && run === runs.length - 1 };
    }
  }
  if (best.text.length > MAX_LENGTH) best.text = best.text.slice(-MAX_LENGTH);
  // In logs, any such character is rarer than one or two of ASCII.
  const foreign = best.text.length < 3 && BEYOND_ASCII.exec(pattern.join(''));
  if (foreign) return { text: foreign[0], atStart: false, atEnd: false };
  if (best.text) return best;
  return pattern.length === 1 && pattern[0] === '' ? { text: '', atStart: true, atEnd: true } : undefined;
}

function clauseOf(field: string, patterns: Pattern[]): Clause[] {
  const clause: Clause = { literals: [], chance: 0 };
  for (const pattern of patterns) {
    const literal = literalOf(pattern);
    if (!literal) return [];
    clause.literals.push([field, literal]);
    clause.chance += 1 / (1 + literal.text.length) ** 3;
  }
  return [clause];
}

/** Clauses that every record matching the expression satisfies, the rarest first. None means no shortcut. */
export function clausesOf(expression: Expression): Clause[] {
  const rarestFirst = (clauses: Clause[]): Clause[] => clauses.sort((a, b) => a.chance - b.chance);
  switch (expression.op) {
    case 'text':
      return clauseOf(expression.field, expression.patterns);
    case 'regex':
      return rarestFirst(
        requiredLiterals(expression.source).flatMap((texts) =>
          clauseOf(
            expression.field,
            texts.map((text) => ['', text, '']),
          ),
        ),
      );
    case 'and':
      return rarestFirst(expression.items.flatMap(clausesOf));
    case 'or': {
      const branches = expression.items.map(clausesOf);
      if (branches.some((clauses) => clauses.length === 0)) return [];
      // One clause from each branch makes a clause of the whole: first each one's rarest, then its next.
      const ranks = branches.some((clauses) => clauses.length > 1) ? [0, 1] : [0];
      return ranks.map((rank) => {
        const chosen = branches.map((clauses) => clauses[rank] ?? clauses[0]!);
        const chance = chosen.reduce((sum, clause) => sum + clause.chance, 0);
        return { literals: chosen.flatMap((clause) => clause.literals), chance };
      });
    }
    default:
      return [];
  }
}
