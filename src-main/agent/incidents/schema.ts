/** An incident as it is logged and reported. docs/incidents.md describes the fields. */
import { z } from 'zod';
import { ACT_KINDS, OUTCOMES } from '../../acts/observation';
import { panelResultSchema, verdictSchema } from '../../panel/artifacts';
import { LEVELS } from '../../system/levels';
import { STRENGTHS } from '../../tools/acts/follow-links';

const maybeText = z.string().nullable();
const texts = z.array(z.string());

/** How the intruder first appears. `unknown` says that the way in is not in the evidence. */
export const WAYS_IN = ['guessed_password', 'remote_logon', 'server', 'lure', 'console', 'unknown'] as const;

const linkSchema = z.object({
  from: z.string(),
  kind: z.string(),
  strength: z.enum(STRENGTHS),
  reason: z.string(),
  confirm_by: maybeText,
});

const stepSchema = z.object({
  id: z.string(),
  datetime: maybeText,
  until: maybeText,
  host: z.string(),
  account: maybeText,
  summary: z.string(),
  kind: z.enum(ACT_KINDS),
  action: z.string(),
  outcome: z.enum(OUTCOMES),
  /** Of the gravest rule that matched. Null for a step that only a link found. */
  severity: z.enum(LEVELS).nullable(),
  got_in: z.boolean(),
  /** Present if its host is a tenant or cloud account. */
  in_cloud: z.literal(true).optional(),
  acts: z.int(),
  link: linkSchema.extend({ record_refs: texts }).nullable(),
  /** Present if the story starts from it: the ids of those findings and examiners' seeds. */
  seeded_by: texts.optional(),
  /** Present if only an examiner's seed leads to it. */
  is_examiners: z.literal(true).optional(),
  /** Each step from which the loop came to this one, by a proven link first. */
  reached_from: z.array(linkSchema).optional(),
  /** For a logon from another host of the case. */
  from_host: z.string().optional(),
  /** Machines that it gave credentials for, and that are not in the evidence. */
  uncollected: texts.optional(),
  session: z.string().optional(),
  finding_ids: texts,
  record_refs: texts.min(1),
  audit_ids: texts.min(1),
});
export type Step = z.infer<typeof stepSchema>;

/** Something that the story shows, and the steps that show it. */
const itemSchema = z.object({
  type: z.string(),
  host: z.string(),
  value: z.string(),
  /** What it runs, the group of a member, or where the data went. */
  detail: z.string().optional(),
  bytes: z.number().optional(),
  /** Of messages. */
  count: z.number().optional(),
  /** An account or group of the domain, which a command on `host` named. */
  in_domain: z.boolean().optional(),
  /** Only a command shows it, so it may not have worked. */
  is_stated: z.boolean().optional(),
  /** A file that is listed because it ran. It may be the owner's. */
  only_ran: z.boolean().optional(),
  step_id: z.string(),
  later_step_ids: texts.optional(),
  /** The step in which the intruder took it down again. */
  undone_step_id: z.string().optional(),
});
export type Item = z.infer<typeof itemSchema>;

export const storySchema = z.object({
  id: z.string(),
  hosts: texts,
  accounts: texts,
  first_seen: maybeText,
  last_seen: maybeText,
  way_in: z.object({
    kind: z.enum(WAYS_IN),
    statement: z.string(),
    account: maybeText,
    address: maybeText,
    step_id: maybeText,
  }),
  /** Each has a time. */
  steps: z.array(stepSchema),
  /** What belongs to the incident, but whose time is not known. */
  undated_steps: z.array(stepSchema),
  persistence: z.array(itemSchema),
  data: z.array(itemSchema),
  indicators: z.array(itemSchema),
  /** The gravest first. */
  finding_ids: texts,
  audit_ids: texts.min(1),
});
export type Story = z.infer<typeof storySchema>;

export const allSteps = ({ steps, undated_steps }: Story): Step[] => [...steps, ...undated_steps];

/** Whether only an examiner's seed shows that the intruder got in at these steps. */
export function restsOnExaminer(steps: readonly Pick<Step, 'got_in' | 'is_examiners'>[]): boolean {
  const entered = steps.filter(({ got_in }) => got_in);
  return entered.length > 0 && entered.every(({ is_examiners }) => is_examiners);
}

export const incidentSchema = storySchema.extend({ verdict: verdictSchema, panel: panelResultSchema });
export type Incident = z.infer<typeof incidentSchema>;
