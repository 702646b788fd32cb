import { expect, it } from 'vitest';
import { createMemo } from '../../src-main/store/memo';

function counting(mostBytes) {
  const remember = createMemo(mostBytes);
  const made = [];
  const ask = (key, bytes = 0) =>
    remember(
      key,
      async () => made.push(key),
      () => bytes,
    );
  return { remember, made, ask };
}

it('makes an answer once, even for callers that overlap', async () => {
  const { made, ask } = counting(100);
  expect(await Promise.all([ask('a'), ask('a'), ask('b')])).toEqual([1, 1, 2]);
  expect(made).toEqual(['a', 'b']);
});

it('tries again after a failure', async () => {
  const { remember, ask } = counting(100);
  await expect(remember('a', () => Promise.reject(new Error('out of memory')))).rejects.toThrow('out of memory');
  expect(await ask('a')).toBe(1);
});

it('forgets the large answer that was longest unused, but never the newest or a small one', async () => {
  const { made, ask } = counting(100);
  for (const key of ['small', 'a', 'b', 'a', 'c', 'a', 'small', 'b']) await ask(key, key === 'small' ? 0 : 40);
  expect(made).toEqual(['small', 'a', 'b', 'c', 'b']);
  await ask('huge', 500);
  await ask('huge', 500);
  expect(made.slice(5)).toEqual(['huge']);
});

it('keeps only so many answers', async () => {
  const { made, ask } = counting(100);
  for (let key = 0; key < 1000; key++) await ask(`${key}`);
  await Promise.all([ask('999'), ask('0')]);
  expect(made.slice(1000)).toEqual(['0']);
});
