/** What a run logs besides its calls. */
import { z } from 'zod';
import { OUTCOMES } from '../acts/observation';
import { pinnedInputSchema } from '../custody/layout';
import { evidenceItemSchema, panelResultSchema, verdictSchema } from '../panel/artifacts';
import { exceptionSchema } from '../system/exception';
import { LEVELS } from '../system/levels';
import { raisedContradictionSchema } from '../tools/correlation/find-contradictions';
import { TOOL_SETS } from '../tools/for-models';
import { incidentSchema } from './incidents/schema';

/** The report quotes this many records of each finding, step and side. `trace` shows the rest. */
export const QUOTED_RECORDS = 3;

export const ENTITY_TYPES = ['account', 'address', 'domain', 'file', 'service', 'task', 'logon', 'hash'] as const;
export const entitySchema = z.object({ type: z.enum(ENTITY_TYPES), value: z.string() });
export type Entity = z.infer<typeof entitySchema>;

/** A sentence, and the logged call and records that it rests on. */
export const citedStatementSchema = z.object({
  statement: z.string(),
  audit_id: z.string(),
  record_refs: z.array(z.string()),
});
export type CitedStatement = z.infer<typeof citedStatementSchema>;

/** Words that a model quoted, and where they were found in the record. */
const quoteSchema = evidenceItemSchema
  .pick({ field: true, quote: true, span: true })
  .extend({ record_ref: z.string() });
export type Quote = z.infer<typeof quoteSchema>;

export const findingSchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  severity: z.enum(LEVELS),
  host: z.string(),
  techniques: z.array(z.string()),
  tactics: z.array(z.string()),
  entities: z.array(entitySchema),
  first_seen: z.string().nullable(),
  last_seen: z.string().nullable(),
  /** How many records matched. `record_refs` cites up to twenty of them, earliest first. */
  count: z.int(),
  /** Present if it joins work that recurs, or more episodes than can be listed. */
  episodes: z.int().optional(),
  /** `failed` or `denied` if none of its acts worked. */
  outcome: z.enum(OUTCOMES).optional(),
  audit_ids: z.array(z.string()).min(1),
  record_refs: z.array(z.string()).min(1),
  /** Present if its further rules matched other records of the same commands. */
  other_refs: z.array(z.string()).optional(),
  /** What raised it; the first gives the title. Others matched the same records. */
  rules: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      level: z.enum(LEVELS),
      description: z.string().nullable(),
      author: z.string().nullable(),
      built_in: z.boolean(),
      false_positives: z.array(z.string()),
    }),
  ),
  /** The kinds of artifact that back it, its own records' included. */
  artifacts: z.array(z.string()),
  /** Rises with `artifacts` and never with `count`. It says how well the event is attested, not whether it is an attack. */
  confidence: z.number().min(0).max(1),
  corroboration: z.array(citedStatementSchema.extend({ artifact: z.string() })),
  /** What pivots from this finding showed. */
  context: z.array(citedStatementSchema),
  /** Present if an examiner's exception explains all its records. */
  exception: exceptionSchema.optional(),
  /** Present if a language model wrote the title, summary, severity and techniques. Only its quotes were checked. */
  model_written: z.object({ model: z.string(), quotes: z.array(quoteSchema) }).optional(),
});
export type Finding = z.infer<typeof findingSchema>;

export const contradictionSchema = raisedContradictionSchema.extend({
  status: z.enum(['UNRESOLVED', 'EXPLAINED']),
  audit_ids: z.array(z.string()).min(1),
  /** The evidence that explains it. Without any it stays `UNRESOLVED`. */
  explanation: citedStatementSchema.nullable(),
  context: z.array(citedStatementSchema),
  /** A language model's answer, for the examiner to weigh. It never changes the status. */
  model_answer: z
    .object({
      model: z.string(),
      position: z.enum(['stands', 'explained']),
      statement: z.string(),
      quotes: z.array(quoteSchema),
    })
    .optional(),
});
export type Contradiction = z.infer<typeof contradictionSchema>;

/** An incident's logon from one host of the case to another. */
const movementSchema = z.object({
  id: z.string(),
  from_host: z.string(),
  to_host: z.string(),
  account: z.string().nullable(),
  first_seen: z.string(),
  statement: z.string(),
  /** The incident's next finding on the target. */
  followed_by: z.string().nullable(),
  step_id: z.string().optional(),
  audit_ids: z.array(z.string()).min(1),
  record_refs: z.array(z.string()).min(1),
});
export type Movement = z.infer<typeof movementSchema>;

export const hypothesisSchema = z.object({
  version: z.int().positive(),
  iteration: z.int().nonnegative(),
  /** The id of the playbook's template. */
  id: z.string(),
  title: z.string(),
  statement: z.string(),
  /** Its share of the weight among the rivals, not a probability. */
  confidence: z.number(),
  rivals: z.array(z.object({ id: z.string(), title: z.string(), confidence: z.number() })),
  window: z.object({ from: z.string(), to: z.string() }).nullable(),
  finding_ids: z.array(z.string()),
  /** The incident that it is an account of. */
  incident_id: z.string().optional(),
  /** What changed since the last version, and why. */
  changes: z.array(z.string()),
  reason: z.string(),
  /** The contradictions that forced this version. */
  contradiction_ids: z.array(z.string()),
  /** The language model that wrote this version. A run's last version is always the playbook's. */
  written_by: z.string().optional(),
});
export type Hypothesis = z.infer<typeof hypothesisSchema>;

export const gapSchema = z.object({
  kind: z.enum([
    'absent_artifact',
    'unread_files',
    'damaged_files',
    'memory_image',
    'assumption',
    'rules_not_run',
    'cut_short',
  ]),
  host: z.string().nullable(),
  /** For an absent artifact, its kind. */
  subject: z.string(),
  message: z.string(),
});
export type Gap = z.infer<typeof gapSchema>;

const liveOptionsSchema = z.object({
  model: z.string(),
  base_url: z.string(),
  /** How many requests the model has to investigate in. */
  max_turns: z.int().positive(),
  max_tokens: z.int().positive(),
  /** Which tools the model is offered; all unless given. */
  tools: z.enum(TOOL_SETS).optional(),
});
export type LiveOptions = z.infer<typeof liveOptionsSchema>;

export const runOptionsSchema = z.object({
  mode: z.enum(['deterministic', 'live']),
  live: liveOptionsSchema.optional(),
  max_iterations: z.int().positive(),
  /** Added to that for each host after the first. Absent where the examiner set the cap, or the playbook adds none. */
  iterations_per_host: z.int().positive().optional(),
  timezone: z.string().nullable(),
  year: z.int().optional(),
  codepage: z.string().optional(),
});
export type RunOptions = z.infer<typeof runOptionsSchema>;

/** The body of a `run_started` entry: all that a run depends on. */
export const runStartSchema = z.object({
  product: z.string(),
  subject: z.enum(['evidence', 'text']),
  options: runOptionsSchema,
  /** By role: `manifest`, `rules`, `playbook` and any others that the run used. */
  inputs: z.record(z.string(), pinnedInputSchema),
});
export type RunStart = z.infer<typeof runStartSchema>;

export const outcomeSchema = z.object({
  iterations: z.int(),
  stopped: z.enum(['exhausted', 'confident', 'iteration_cap']),
  pivots_not_run: z.int(),
  /** How many incidents the run logged. Release 0.1.0 knew none, and its runs lack this. */
  incidents: z.int().optional(),
  gaps: z.array(gapSchema),
  /** In live mode: what the model used, and where it failed if it did. */
  model: z
    .object({
      requests: z.int(),
      tokens: z.object({ input: z.int(), cache_write: z.int(), cache_read: z.int(), output: z.int(), total: z.int() }),
      failure: z.string().nullable(),
    })
    .optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** Each is logged as an entry of that type, whose `body.output` is the digest of the stored value. */
export const RESULT_SCHEMAS = {
  hypothesis: hypothesisSchema,
  contradiction: contradictionSchema,
  finding: findingSchema,
  incident: incidentSchema,
  movement: movementSchema,
  /** `finding_id` is null for an incident text. */
  panel: panelResultSchema.extend({ finding_id: z.string().nullable() }),
  /** In live mode, the panel that does not decide: the model's on a finding, and the offline one on a text. */
  second_panel: panelResultSchema.extend({ finding_id: z.string().nullable() }),
  verdict: z.object({ verdict: verdictSchema, hosts: z.array(z.object({ host: z.string(), verdict: verdictSchema })) }),
  outcome: outcomeSchema,
};
export type ResultType = keyof typeof RESULT_SCHEMAS;
export type Result<T extends ResultType> = z.output<(typeof RESULT_SCHEMAS)[T]>;
