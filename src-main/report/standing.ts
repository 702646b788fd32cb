import { reaches } from '../system/levels';
import type { Report, ReportFinding } from './report';
import { decisionOn, decisionsOf, type Review } from './review';

export function isExplained({ panel }: ReportFinding): boolean {
  return panel?.convergence.label === 'BENIGN';
}

export function isSignificant({ severity }: ReportFinding): boolean {
  return reaches(severity, 'medium');
}

/** The findings that nobody has dismissed. An examiner's decision outweighs the panel's; a model's finding needs one. */
export function standingFindings(report: Report, review: Review): ReportFinding[] {
  const decisions = decisionsOf(review);
  return report.findings.filter((finding) => {
    const decision = decisions.get(finding.id) ?? 'undecided';
    return decision === 'undecided' ? !isExplained(finding) && !finding.model_written : decision === 'confirmed';
  });
}

export function standingOwnFindings(review: Review): Review['own_findings'] {
  return review.own_findings.filter(({ id }) => decisionOn(review, id) !== 'rejected');
}
