import { expect, it } from 'vitest';
import { batchFacts } from '../../src-main/report/acquisition';
import { buildReview } from '../../src-main/report/review';

it("does not list an outside program's output as a batch that lacks an exhibit number", () => {
  const sources = [0, 1, 1, 2].map((batch) => ({ batch, path: 'file', hash_check: null }));
  expect(batchFacts({ coverage: { sources } }, buildReview([])).map(({ batch }) => batch)).toEqual([1, 2]);
});
