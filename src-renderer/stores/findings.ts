import type { Finding, FindingLine, Review } from '../api';
import { useCase, useReview } from './session';

type OwnFinding = Review['own_findings'][number];

/** A finding of the machine's or of an examiner's, with what examiners have said of it. */
export interface ListedFinding extends Pick<Finding, keyof Finding & keyof OwnFinding> {
  hosts: string[];
  machine?: Finding;
  own?: OwnFinding;
  reviewed: Review['findings'][number] | undefined;
  /** Neither explained away by the panel nor rejected by an examiner, whose decision outweighs the panel's. */
  stands: boolean;
}

/** Every link to a finding asks for the list, so they share one. */
const LISTS = new WeakMap<Review, { of: readonly Finding[]; listed: ListedFinding[] }>();

function listOf(findings: readonly Finding[], review: Review): ListedFinding[] {
  const known = LISTS.get(review);
  if (known?.of === findings) return known.listed;
  const reviews = new Map(review.findings.map((reviewed) => [reviewed.finding_id, reviewed]));
  const standing = new Set(review.standing);
  const listed = [
    ...review.own_findings.map((own) => ({ ...own, own })),
    ...findings.map((machine) => ({ ...machine, hosts: [machine.host], machine })),
  ].map((finding) => ({ ...finding, reviewed: reviews.get(finding.id), stands: standing.has(finding.id) }));
  LISTS.set(review, { of: findings, listed });
  return listed;
}

export function useFindings(): ListedFinding[] {
  return listOf(useCase().report.findings, useReview());
}

/** One finding, or the same finding on many hosts. Its own fields are those of the first. */
export interface FindingRow extends ListedFinding {
  all: ListedFinding[];
  /** The ids of those that say something else than the first of their line. */
  differing: ReadonlySet<string>;
}

/** Some of the findings as rows. Those that share one of the `lines` share a row. */
export function rowsOf(findings: readonly ListedFinding[], lines: readonly FindingLine[]): FindingRow[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const lineOf = new Map(lines.flatMap((line) => line.finding_ids.map((id) => [id, line] as const)));
  const told = new Set(findings.map(({ id }) => lineOf.get(id) ?? id));
  return [...told].map((line) => {
    const [ids, differing] = typeof line === 'string' ? [[line], 0] : [line.finding_ids, line.differing];
    const all = ids.flatMap((id) => byId.get(id) ?? []);
    return {
      ...all[0]!,
      hosts: [...new Set(all.flatMap(({ hosts }) => hosts))],
      first_seen: all.flatMap(({ first_seen }) => first_seen ?? []).sort()[0] ?? null,
      all,
      differing: new Set(ids.slice(1, differing + 1).filter((id) => byId.has(id))),
    };
  });
}

/** Whether a reviewer made this finding, so that it is no part of the sealed case. */
export function isReviewersFinding(notes: Review['reviewers_notes'], id: string): boolean {
  return notes.some(({ act, finding_id }) => act === 'made_finding' && finding_id === id);
}
