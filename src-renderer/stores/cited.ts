import type { Finding, Review } from '../api';
import { useCase, useReview } from './session';

type Citing = Pick<Finding, 'id' | 'title' | 'severity' | 'record_refs'>;

const indexes = new WeakMap<Review, Map<string, Citing[]>>();

function indexOf(review: Review, raised: readonly Citing[]): Map<string, Citing[]> {
  const index = indexes.get(review) ?? new Map<string, Citing[]>();
  for (const finding of indexes.has(review) ? [] : [...raised, ...review.own_findings]) {
    for (const ref of finding.record_refs) index.set(ref, [...(index.get(ref) ?? []), finding]);
  }
  indexes.set(review, index);
  return index;
}

/** The findings that cite each record, the examiners' own included. */
export function useCitingFindings(): ReadonlyMap<string, Citing[]> {
  return indexOf(useReview(), useCase().report.findings);
}
