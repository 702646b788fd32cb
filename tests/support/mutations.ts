import { expect } from 'vitest';
import { parseBytes, recognises } from './parse';

/** Copies of some bytes with a few of them changed, and every fourth cut short. The same on every run. */
function* mutationsOf(bytes, count) {
  let state = 0x2545f491;
  const below = (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  for (let round = 0; round < count; round++) {
    const copy = Buffer.from(bytes);
    for (let change = below(6); change >= 0; change--) {
      const at = below(copy.length);
      copy.fill([0, 0xff, below(256)][below(3)], at, Math.min(copy.length, at + 1 + below(4)));
    }
    yield round % 4 === 0 ? copy.subarray(0, below(copy.length)) : copy;
  }
}

/** Damaged copies never make the parser throw, nor give a record that lies outside the file. */
export async function expectSurvivesMutation(parser, bytes, count, options = {}) {
  let records = 0;
  for (const damaged of mutationsOf(bytes, count)) {
    if (!recognises(parser, damaged, options.path)) continue;
    for (const { offset, length } of (await parseBytes(parser, damaged, options)).records) {
      expect(offset >= 0 && length >= 0 && offset + length <= damaged.length).toBe(true);
      records++;
    }
  }
  expect(records).toBeGreaterThan(count / 10);
}
