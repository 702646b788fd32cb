export class UnprovenClaim extends Error {
  override name = 'UnprovenClaim';
}

/** Keys under which a row holds evidence's own names and values, where an attacker could plant a citation. */
const EVIDENCE_KEYS = new Set(['fields', 'values']);

/** Every record that a value cites: whatever stands under a key that ends in `record_ref` or `record_refs`. */
export function refsIn(value: unknown, refs: string[] = []): string[] {
  if (typeof value !== 'object' || value === null) return refs;
  for (const key in value) {
    const inner = (value as Record<string, unknown>)[key];
    if (key.endsWith('record_ref') || key.endsWith('record_refs')) {
      for (const ref of Array.isArray(inner) ? inner : [inner]) if (typeof ref === 'string') refs.push(ref);
    } else if (!EVIDENCE_KEYS.has(key)) refsIn(inner, refs);
  }
  return refs;
}

/**
 * Refuses a claim unless each of its audit ids is a logged call, and each record that it cites anywhere was in the
 * output of one of those calls. `returned` gives the records of each call by its audit id.
 */
export function checkProof(
  claim: { id: string; audit_ids: readonly string[] },
  returned: ReadonlyMap<string, ReadonlySet<string>>,
): void {
  const outputs = claim.audit_ids.map((id) => {
    const refs = returned.get(id);
    if (!refs) throw new UnprovenClaim(`${claim.id} cites ${id}, which is not a call in the audit log.`);
    return refs;
  });
  const unproven = refsIn(claim).find((ref) => !outputs.some((refs) => refs.has(ref)));
  if (unproven !== undefined) {
    throw new UnprovenClaim(`${claim.id} cites the record ${unproven}, which none of its calls returned.`);
  }
}
