import type { Label } from '../../panel/artifacts';
import { readReport } from '../../report/report';
import { buildReview, decisionOn, type FindingReview } from '../../report/review';
import { accountOf } from '../../report/view/account';
import { type Level, levelRank } from '../../system/levels';
import { sortedBy } from '../../system/order';
import { readCase } from '../case-access';

export interface ListedFinding {
  id: string;
  title: string;
  summary: string;
  severity: Level;
  hosts: string[];
  first_seen: string | null;
  author: 'software' | 'model' | 'examiner';
  /** The panel's. Null for a finding that it did not judge. */
  verdict: Label | null;
  /** The examiners'. */
  decision: FindingReview['decision'];
  /** Why that decision needs another look, after a later run. */
  caveat: string | null;
  /** The finding that speaks for it where the same one is on many hosts; or else its own id. */
  told_by: string;
}

/** The last run's findings and the examiners' own, the most severe first, and then in time order. */
export async function listFindings(path: string): Promise<ListedFinding[]> {
  const { reader, log } = await readCase(path);
  const review = buildReview(log);
  const report = readReport(reader, log);
  // Records only date an examiner's own findings, which share no line.
  const lines = accountOf({ report, review, records: new Map() }).folded.findings;
  const leads = new Map(lines.flatMap(({ finding_ids }) => finding_ids.map((id) => [id, finding_ids[0]!] as const)));
  const raised = report.findings.map((finding) => ({
    ...finding,
    hosts: [finding.host],
    author: finding.model_written ? ('model' as const) : ('software' as const),
    verdict: finding.panel?.convergence.label ?? null,
  }));
  const own = review.own_findings.map((finding) => ({ ...finding, author: 'examiner' as const, verdict: null }));
  const listed = [...raised, ...own].map(({ id, title, summary, severity, hosts, first_seen, author, verdict }) => {
    const caveat = review.findings.find(({ finding_id }) => finding_id === id)?.caveat ?? null;
    return {
      id,
      title,
      summary,
      severity,
      hosts,
      first_seen,
      author,
      verdict,
      decision: decisionOn(review, id),
      caveat,
      told_by: leads.get(id) ?? id,
    };
  });
  return sortedBy(
    listed,
    ({ severity }) => -levelRank(severity),
    ({ first_seen }) => first_seen ?? 'undated',
    ({ id }) => id,
  );
}
