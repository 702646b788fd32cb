import { z } from 'zod';
import { validated } from '../system/validate';
import {
  abstentionSchema,
  claimSchema,
  evidenceItemSchema,
  type Artifact,
  type EvidenceItem,
  type Rejection,
} from './artifacts';
import { documentText, type Material } from './material';

const submissionSchema = z.object({
  evidence: z.array(z.unknown()),
  claims: z.array(z.unknown()),
  abstention: abstentionSchema.optional(),
});

/** Spans count code points. In a text without these, those are its code units. */
const SURROGATE = /[\ud800-\udfff]/;

type Fault = Pick<Rejection, 'reason' | 'detail'>;

function malformed({ issues: [issue] }: z.ZodError): Fault {
  return { reason: 'MALFORMED', detail: `${issue!.path.join('.')}: ${issue!.message}` };
}

/** Checks an item's quote against the document that it names. */
function quoteChecker(material: Material): (item: EvidenceItem) => Fault | undefined {
  const codePoints = new Map<string, string | string[]>();
  return (item) => {
    const key = JSON.stringify([item.record_ref, item.field]);
    const text = documentText(material, item);
    if (text === undefined) return { reason: 'UNKNOWN_DOCUMENT', detail: `The material has no ${key}.` };
    const points = codePoints.get(key) ?? (SURROGATE.test(text) ? [...text] : text);
    codePoints.set(key, points);
    const { start, end } = item.span;
    if (end <= points.length && [points.slice(start, end)].flat().join('') === item.quote) return undefined;
    return { reason: 'QUOTE_NOT_AT_SPAN', detail: `The quote is not the text at ${start}–${end}.` };
  };
}

/** Keeps what is proven and records the rest as rejected. Throws if `submitted` is no submission at all. */
export function validateSubmission(role: string, submitted: unknown, material: Material): Artifact {
  const { evidence, claims, abstention = null } = validated(submissionSchema, submitted, 'The submission');
  const artifact: Artifact = { role, evidence: [], claims: [], rejections: [], abstention, failure: null };
  const reject = (kind: Rejection['kind'], fault: Fault, candidate: unknown): void => {
    artifact.rejections.push({ kind, ...fault, submitted: JSON.stringify(candidate ?? null) });
  };

  const checkQuote = quoteChecker(material);
  const offered = new Set<unknown>();
  const accepted = new Set<string>();
  const itemFault = (item: EvidenceItem): Fault | undefined => {
    if (!item.id.startsWith(`${role}-`)) return { reason: 'MALFORMED', detail: `id: must start with "${role}-"` };
    if (offered.has(item.id)) return { reason: 'DUPLICATE_ID', detail: `${item.id} names an earlier item.` };
    return checkQuote(item);
  };
  for (const candidate of evidence) {
    const { data: item, error } = evidenceItemSchema.safeParse(candidate);
    const fault = error ? malformed(error) : itemFault(item);
    offered.add((candidate as Partial<EvidenceItem> | null)?.id);
    if (fault) reject('item', fault, candidate);
    else if (item) {
      accepted.add(item.id);
      artifact.evidence.push(item);
    }
  }

  const citationFault = (cites: string[]): Fault | undefined => {
    const id = cites.find((cited) => !accepted.has(cited));
    if (id === undefined) return undefined;
    return offered.has(id)
      ? { reason: 'CITES_REJECTED', detail: `${id} was rejected.` }
      : { reason: 'CITES_FOREIGN', detail: `${id} is not an item of this analyst.` };
  };
  for (const candidate of claims) {
    const { data: claim, error } = claimSchema.safeParse(candidate);
    const fault = error ? malformed(error) : citationFault(claim.cites);
    if (fault) reject('claim', fault, candidate);
    else if (claim) artifact.claims.push(claim);
  }
  return artifact;
}
