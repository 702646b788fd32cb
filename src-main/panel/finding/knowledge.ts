import { z } from 'zod';
import { LEVELS } from '../../system/levels';
import { idSchema, knowledgeFile, weightSchema } from '../knowledge';
import { phrasesSchema } from '../phrases';

const level = z.enum(LEVELS);
const bySeverity = z.record(level, z.number().min(0).max(1));

/** One of these fields holds one of these phrases. */
const conditionSchema = z.strictObject({ fields: z.array(z.string()).min(1), match: phrasesSchema });
export type Condition = z.infer<typeof conditionSchema>;

const explanationSchema = z.strictObject({
  id: idSchema,
  /** A noun phrase, as it reads inside a claim. */
  name: z.string(),
  weight: weightSchema,
  /** The highest severity that it can explain. The easier it is to imitate, the lower. */
  reach: level,
  artifact: z.string().optional(),
  /** The record's time must lie in such a period, or for `until_setup` be no later than its end. */
  during: z.enum(['setup', 'until_setup', 'update']).optional(),
  all: z.array(conditionSchema).min(1),
  unless: z.array(conditionSchema).default([]),
});
export type Explanation = z.infer<typeof explanationSchema>;

const traitSchema = conditionSchema.extend({
  id: idSchema,
  name: z.string(),
  weight: weightSchema,
  /** It counts even in a record that has an innocent explanation. */
  overrides: z.boolean().default(false),
});
export type Trait = z.infer<typeof traitSchema>;

const doubt = z.strictObject({ weight: weightSchema, statement: z.string(), settled_by: z.string() });

export const signs = knowledgeFile(
  'finding/signs.yaml',
  z.strictObject({
    subject_fields: z.array(z.string()),
    tie_fields: z.array(z.string()),
    shared_by_all: phrasesSchema,
    state_artifacts: z.array(z.string()),
    attempts: z.strictObject({ artifacts: z.array(z.string()), marks: z.array(conditionSchema) }),
    empty_false_positives: phrasesSchema,
    explanations: z.array(explanationSchema),
    traits: z.array(traitSchema),
  }),
);

export const benignKnowledge = knowledgeFile(
  'finding/benign.yaml',
  z.strictObject({
    needed: bySeverity,
    supports: z.strictObject({
      stated_false_positive: weightSchema,
      prevalence: weightSchema,
      machine_account: weightSchema,
    }),
    prevalent_days: z.int().positive(),
    machine_account: conditionSchema,
    concession: bySeverity,
  }),
);

export const maliciousKnowledge = knowledgeFile(
  'finding/malicious.yaml',
  z.strictObject({
    severity: bySeverity,
    weights: z.strictObject({
      rarity: weightSchema,
      second_rule: weightSchema,
      corroboration: weightSchema,
      chain_stage: weightSchema,
    }),
    rare_share_of_days: weightSchema,
    charge_at: weightSchema,
  }),
);

export const skepticKnowledge = knowledgeFile(
  'finding/skeptic.yaml',
  z.strictObject({
    plainly_shown: bySeverity,
    independent_support: weightSchema,
    proof: weightSchema,
    execution_artifacts: z.array(z.string()),
    many_records: z.int().positive(),
    doubts: z.record(
      z.enum([
        'single_source',
        'state_only',
        'attempt_only',
        'chance_match',
        'dual_use',
        'recovered',
        'parser_warning',
        'log_cleared',
        'missing_artifact',
        'contradiction',
        'unseen_records',
      ]),
      doubt,
    ),
  }),
);
