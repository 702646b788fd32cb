import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';

const root = process.env.PROBATIVE_CORPUS;

/** Tests on real evidence. They skip, and say why, unless PROBATIVE_CORPUS names the corpus folder. */
export function describeCorpus(name, body) {
  return root ? describe(name, body) : describe(name, (test) => test.skip('needs PROBATIVE_CORPUS'));
}

export function corpus(...parts) {
  return join(root, ...parts);
}

/** The rows of a table under the corpus's `expected/` folder. */
export function expectedRows(name) {
  const [header, ...rows] = readFileSync(corpus('expected', name), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((column, at) => [column, row[at]])));
}
