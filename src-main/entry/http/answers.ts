import { z } from 'zod';
import { contradictionSchema, findingSchema } from '../../agent/results';
import { entrySchema } from '../../custody/chain';
import { verdictSchema } from '../../panel/artifacts';
import { listEvidence } from '../../tools/case/list-evidence';
import type { CallOutput } from '../../workstation/contract';
import type { CallName } from '../../workstation/names';

// The contract only types its outputs. These describe the fields that a program relies on; an answer may hold more.

const text = z.string();
const place = z.object({ handle: z.uuid(), purpose: text, name: text, path: text });
const head = z.object({ seq: z.int(), hash: text });
const written = z.object({ file: text, bytes: z.int(), sha256: text });

export const jobSchema = z.object({
  title: text,
  progress: z.object({ phase: text, done: z.number(), total: z.number(), path: text.optional() }).nullable(),
  matches: z.array(z.object({ title: text, level: text, count: z.int(), path: text })),
});

export const reportSchema = z.object({
  format: z.int(),
  verdict: verdictSchema,
  hosts: z.array(z.object({ name: text, aliases: z.array(text), verdict: verdictSchema })),
  findings: z.array(findingSchema),
  contradictions: z.array(contradictionSchema),
  coverage: z.object({ sources: z.array(listEvidence.row) }),
});

export const caseSchema = z.object({
  id: text,
  run: z.int(),
  place,
  name: text,
  has_store: z.boolean(),
  report: reportSchema,
});

const SCHEMAS = {
  getState: z.object({ version: text, recent: z.array(z.object({ place, name: text })), job: jobSchema.nullable() }),
  pick: place.nullable(),
  investigate: caseSchema,
  investigateDemo: caseSchema,
  analyze: caseSchema,
  openCase: caseSchema,
  getCase: caseSchema.nullable(),
  locateEvidence: caseSchema,
  rebuildStore: caseSchema,
  listAudit: z.object({ entries: z.array(entrySchema), total: z.int(), head }),
  verify: z.object({
    ok: z.boolean(),
    summary: text,
    faults: z.array(z.object({ path: text, line: z.int().nullable(), problem: text })),
    notes: z.array(text),
    head,
    signer: z.object({ fingerprint: text, trusted: z.boolean() }).nullable(),
  }),
  replay: z.object({
    identical: z.boolean(),
    summary: text,
    differences: z.array(z.object({ kind: text, where: text, problem: text })),
    difference_count: z.int(),
  }),
  createKey: z.object({ key: place, fingerprint: text }).nullable(),
  checkKey: z.object({ fingerprint: text }),
  exportBundle: written.extend({ fingerprint: text, notes: z.array(text) }).nullable(),
  exportTable: written.extend({ rows: z.int() }).nullable(),
};

/** The compiler refuses a schema that the call's real output does not fit. */
type MatchingSchemas = {
  [N in keyof typeof SCHEMAS]: CallOutput<N> extends z.output<(typeof SCHEMAS)[N]> ? z.ZodType : never;
};

export const ANSWERS: Partial<Record<CallName, z.ZodType>> = SCHEMAS satisfies MatchingSchemas;
