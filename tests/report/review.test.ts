import { expect, it } from 'vitest';
import { buildReview } from '../../src-main/report/review';

const act = (type, body) => ({ kind: 'examiner', type, body, caller: 'ann', time: '2024-05-06T10:00:00Z', id: 'A' });

it.each([
  [['confirmed', 'confirmed', 'confirmed'], 'confirmed'],
  [['confirmed', 'rejected'], 'undecided'],
  [['confirmed', 'confirmed', 'rejected'], 'undecided'],
  [['confirmed', 'rejected', 'rejected'], 'undecided'],
])('takes findings that were %j and are now one as %s', (decisions, decision) => {
  const { findings } = buildReview([
    ...decisions.map((made, at) => act('decide_finding', { finding_id: `F${at}`, decision: made })),
    act('review_carried', { continued: decisions.map((_, at) => ({ before: `F${at}`, after: 'F' })), gone: [] }),
  ]);
  expect(findings).toMatchObject([{ finding_id: 'F', decision }]);
  expect(findings[0].decisions).toHaveLength(decisions.length);
});
