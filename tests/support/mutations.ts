import { expect } from 'vitest';
import { checkedParse } from '../fuzz/checks';
import { mutated, randomFrom } from '../fuzz/mutate';
import { recognises } from './parse';

/** Damaged copies of one file, the same on every run, pass the fuzzer's checks. */
export async function expectSurvivesMutation(parser, sound, count, { path } = {}) {
  const random = randomFrom(parser.name);
  let records = 0;
  for (let round = 0; round < count; round++) {
    const bytes = mutated(sound, random);
    if (recognises(parser, bytes, path)) records += (await checkedParse(parser, { path, bytes })).records.length;
  }
  expect(records).toBeGreaterThan(count / 10);
}
