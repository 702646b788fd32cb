import { expect, it } from 'vitest';
import { unpack } from '../../../src-main/artifacts/journal/compression';

const LZ4 = 2;
/** By the LZ4 block format: two literals, a match of ten bytes from two back, then five literals. */
const BLOCK = Buffer.from('\x26ab\x02\x00\x50hello', 'latin1');

function stated(size, block) {
  const head = Buffer.alloc(8);
  head.writeBigUInt64LE(BigInt(size));
  return Buffer.concat([head, block]);
}

it('unpacks a block of the stated size', async () => {
  expect((await unpack(LZ4, stated(17, BLOCK))).toString()).toBe('ababababababhello');
});

it.each([
  ['is shorter than stated', stated(18, BLOCK)],
  ['is longer than stated', stated(16, BLOCK)],
  ['is cut off', stated(17, BLOCK.subarray(0, -1))],
  ['copies from before its start', stated(17, Buffer.from('\x26ab\x09\x00\x50hello', 'latin1'))],
])('refuses a block that %s', (_, packed) => expect(unpack(LZ4, packed)).rejects.toThrow('stated size'));
