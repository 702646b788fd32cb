import { z } from 'zod';
import { idSchema, knowledgeFile, techniquesSchema, weightSchema } from '../knowledge';
import { phrasesSchema as plainPhrasesSchema, termsSchema, withTerms } from '../phrases';

const TERMS = 'text/terms.yaml';
const terms = knowledgeFile(TERMS, termsSchema);
const phrasesSchema = z
  .array(z.string().transform((phrase, context) => withTerms(phrase, terms(), context)))
  .pipe(plainPhrasesSchema);

/** How much a behaviour says by itself: `conclusive` has no use outside an attack or a test, `weak` is everyday. */
export const GRADE_WEIGHTS = { weak: 0.2, suspicious: 0.4, strong: 0.7, hostile: 0.75, conclusive: 0.9 } as const;
const gradeSchema = z.enum(['weak', 'suspicious', 'strong', 'hostile', 'conclusive']);

const cue = {
  id: idSchema,
  /** A noun phrase, as it reads inside a claim. */
  name: z.string(),
  /** How people write it. */
  prose: phrasesSchema.optional(),
  /** How a command line or log line shows it. */
  raw: phrasesSchema.optional(),
  /** A vocabulary: each different word found is a faint sign of its own. */
  each_word: z.boolean().default(false),
};

const behaviourSchema = z.strictObject({
  ...cue,
  grade: gradeSchema,
  techniques: techniquesSchema,
  /** It comes from outside and often fails, so it shows no compromise where the text says that it failed. */
  attempt: z.boolean().default(false),
  /** Administrators do it daily, so a couple of these prove nothing without a sign of another kind. */
  administrative: z.boolean().default(false),
  /** It is the writer's own judgement that there was an attack, as against a sign of one. */
  conclusion: z.boolean().default(false),
  /** It counts only when it is written this many times. */
  at_least: z.int().min(1).default(1),
  /** It counts only after one of these behaviours. */
  after: z.array(idSchema).optional(),
});
export type Behaviour = z.infer<typeof behaviourSchema>;

const explanationSchema = z.strictObject({
  ...cue,
  weight: weightSchema,
  /** The gravest behaviour that it can account for. */
  reach: gradeSchema,
  /** What it speaks for: what the text has told so far, all that it tells, or only attempts. */
  covers: z.enum(['earlier', 'all', 'attempts']).default('earlier'),
  /** Somebody checked, or a record exists, as against a mere account of what the activity was. */
  verified: z.boolean().default(false),
  /** Its denial ("there is no change ticket") is itself a sign of attack. */
  telling_if_denied: z.boolean().default(false),
});
export type Explanation = z.infer<typeof explanationSchema>;

const doubtSchema = z.strictObject({
  ...cue,
  weight: weightSchema,
  /** What it undermines: an innocent explanation, the success of an attempt, or the whole account. */
  undermines: z.enum(['innocence', 'success', 'account']),
  /** It counts only if nothing reassuring comes after it. */
  last_word: z.boolean().default(false),
  settled_by: z.string(),
});
export type Doubt = z.infer<typeof doubtSchema>;

const words = z.string().transform((list) => new Set(list.trim().split(/\s+/)));

export const behaviours = knowledgeFile('text/behaviours.yaml', z.array(behaviourSchema), TERMS);
export const explanations = knowledgeFile('text/explanations.yaml', z.array(explanationSchema), TERMS);
export const doubts = knowledgeFile('text/doubts.yaml', z.array(doubtSchema), TERMS);
export const grammar = knowledgeFile(
  'text/grammar.yaml',
  z.strictObject({
    english_words: words,
    foreign_words: words,
    clause_breaks: phrasesSchema,
    negation_ends: phrasesSchema,
    negations: phrasesSchema,
    false_negations: phrasesSchema,
    negations_after: phrasesSchema,
    hypotheticals: phrasesSchema,
    topics: phrasesSchema,
    allegations: phrasesSchema,
    allegations_after: phrasesSchema,
    hedges: phrasesSchema,
    hearsay: phrasesSchema,
    retractions: phrasesSchema,
    reversals: phrasesSchema,
    pretences: phrasesSchema,
  }),
  TERMS,
);
