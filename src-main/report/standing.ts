import { reaches } from '../system/levels';
import type { Report, ReportFinding } from './report';
import { decisionOn, type Review } from './review';

export function isExplained({ panel }: ReportFinding): boolean {
  return panel?.convergence.label === 'BENIGN';
}

export function isSignificant({ severity }: ReportFinding): boolean {
  return reaches(severity, 'medium');
}

/** The story tells what is significant and not explained away, and whatever an examiner confirmed. */
export function isInStory(finding: ReportFinding, review: Review): boolean {
  return (isSignificant(finding) && !isExplained(finding)) || decisionOn(review, finding.id) === 'confirmed';
}

/** The findings that still stand. An examiner's decision outweighs the panel's; a model's finding needs one. */
export function standingFindings(report: Report, review: Review): ReportFinding[] {
  return report.findings.filter((finding) => {
    const decision = decisionOn(review, finding.id);
    return decision === 'undecided' ? !isExplained(finding) && !finding.model_written : decision === 'confirmed';
  });
}

export function standingOwnFindings(review: Review): Review['own_findings'] {
  return review.own_findings.filter(({ id }) => decisionOn(review, id) !== 'rejected');
}

/** What a client is told unless the examiner chooses: what stands and is significant, confirmed or the examiner's own. */
export function leadingFindings(report: Report, review: Review): (ReportFinding | Review['own_findings'][number])[] {
  const told = standingFindings(report, review).filter((finding) => isInStory(finding, review));
  return [...told, ...standingOwnFindings(review)];
}
