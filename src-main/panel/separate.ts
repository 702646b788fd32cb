import { sortedBy } from '../system/order';

/** Findings that share no record, in the order given. The narrowest are taken first, so a broad one cannot hide them. */
export function separate<T extends { record_refs: readonly string[] }>(findings: T[]): T[] {
  const taken = new Set<string>();
  const kept = new Set<T>();
  for (const finding of sortedBy(findings, ({ record_refs }) => record_refs.length)) {
    if (finding.record_refs.some((ref) => taken.has(ref))) continue;
    for (const ref of finding.record_refs) taken.add(ref);
    kept.add(finding);
  }
  return findings.filter((finding) => kept.has(finding));
}
