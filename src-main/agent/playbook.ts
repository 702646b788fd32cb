import { z } from 'zod';
import { ARTIFACT_KIND_NAMES } from '../artifacts/catalogue';
import { OTHER_PLATFORMS } from '../artifacts/coverage';
import { panelSettingsSchema } from '../panel/settings';
import { TACTICS } from '../system/attack';
import { LEVELS } from '../system/levels';
import { validated, validatedYaml } from '../system/validate';
import { LINK_NAMES } from '../tools/acts/follow-links';
import { listActs } from '../tools/acts/list-acts';
import { TOOLS } from '../tools/catalogue';
import { CONTRADICTION_KINDS } from '../tools/correlation/find-contradictions';
import { WAYS_IN } from './incidents/schema';
import { ENTITY_TYPES } from './results';
import { isVariable, isWellFormedVariable } from './template';

const id = z.string().regex(/^[a-z][a-z0-9_-]*$/, 'expected lower-case letters, digits, "-" and "_"');
const level = z.enum(LEVELS);
const technique = z.string().regex(/^T\d{4}(\.\d{3})?$/, 'expected an ATT&CK id such as T1003.001');
const tactic = z.enum(TACTICS.map((known) => known.id));
const artifact = z.enum(ARTIFACT_KIND_NAMES);
const contradiction = z.enum(CONTRADICTION_KINDS);
const scalar = z.union([z.string(), z.number(), z.boolean()]);

/** Column by column: one of these values or patterns (letter case ignored), or any value at all, or none. */
const where = z
  .record(
    z.string(),
    z.union([z.array(scalar), z.strictObject({ like: z.array(z.string()) }), z.enum(['present', 'absent'])]),
  )
  .default({});

/** A finding that the playbook makes from rows or from a contradiction. */
const raise = z.strictObject({
  title: z.string(),
  severity: level,
  techniques: z.array(technique).default([]),
  tactics: z.array(tactic).default([]),
  narrative: z.string(),
  false_positives: z.array(z.string()).default([]),
});

const call = {
  id,
  call: z.string(),
  with: z.record(z.string(), z.unknown()).default({}),
  /** Only rows that meet this count for `note`, `raise`, `explains` and later pivots. */
  keep: where,
  raise: raise.optional(),
};

const step = z.strictObject(call);

const pivot = z.strictObject({
  ...call,
  when: z.union([
    z.strictObject({
      entity: z.enum(ENTITY_TYPES),
      min_severity: level.default('medium'),
      tactics: z.array(tactic).optional(),
      /** Only findings with a record of one of these artifacts, or only those with none. */
      artifacts: z.array(z.string()).optional(),
      not_artifacts: z.array(z.string()).default([]),
      /** Values that contain one of these are not followed. */
      except: z.array(z.string().toLowerCase()).default([]),
    }),
    z.strictObject({ rows_of: id, where }),
    z.strictObject({
      contradiction: z.union([contradiction.transform((kind) => [kind]), z.array(contradiction)]),
      where,
    }),
  ]),
  note: z.string().optional(),
  explains: z.string().optional(),
  /** What a contradiction's pivot gives to an incident: the acts on what is in dispute, or the likely cause of it. */
  joins: z.enum(['subject', 'cause']).optional(),
});

const coverage = z.strictObject({ expected: z.array(artifact), minimum: z.array(z.array(artifact).min(1)).min(1) });

/** What the period that a host's core sources cover together must amount to, before it can be cleared. */
const coveredPeriod = z.strictObject({
  min_hours: z.int().positive().default(24),
  /** Hours of the clock in which the host was active: at least this many, and this share of the period. */
  min_active_hours: z.int().positive().default(8),
  min_active_share: z.number().min(0).max(1).default(0.01),
  /** Of each dated core source. */
  min_records: z.int().positive().default(20),
  /** That were at work. An export of one user's activity says nothing of the others. */
  min_accounts: z.int().min(0).optional(),
});

const signal = z.strictObject({
  techniques: z.array(technique).default([]),
  tactics: z.array(tactic).default([]),
  contradictions: z.array(contradiction).default([]),
  weight: z.number(),
  /** If a hypothesis has defining signals, its other signals count only when one of those is present. */
  defining: z.boolean().default(false),
});

const linkKinds = z.array(z.enum(LINK_NAMES));

const links = z.strictObject({
  /** An act that lies more inferred links than this from a strong finding is not taken. */
  max_inferred: z.int().min(0),
  /** The causes by which lesser findings are traced to a common origin. */
  origins: linkKinds,
  /** The first round that has an act to ask about goes next. It skips an act that a link in `unless` leads to. */
  rounds: z.array(z.strictObject({ id, kinds: linkKinds.min(1), unless: linkKinds.default([]) })),
});

const playbookShape = z.strictObject({
  format: z.literal(1),
  extends: z.string().optional(),
  name: z.string(),
  description: z.string(),
  stop: z.strictObject({
    confidence: z.number().positive().max(1),
    max_iterations: z.int().positive(),
    /** Added to that for each host after the first. */
    iterations_per_host: z.int().min(0).default(0),
  }),
  findings: z.strictObject({
    min_severity: level,
    entities: z.partialRecord(z.enum(ENTITY_TYPES), z.array(z.string())),
  }),
  coverage: coverage.extend({
    platforms: z
      .partialRecord(z.enum(OTHER_PLATFORMS), coverage.extend({ period: coveredPeriod.optional() }))
      .default({}),
    period: coveredPeriod.prefault({}),
  }),
  phases: z.array(z.strictObject({ id, required: z.boolean().default(true), calls: z.array(step).min(1) })).min(1),
  links,
  pivots: z.array(pivot).default([]),
  // Stored playbooks may have `after`, which no longer delays a check.
  contradictions: z
    .array(z.strictObject({ kind: contradiction, after: id.optional(), raise: raise.optional() }))
    .default([]),
  severity_weights: z.record(level, z.number().min(0)),
  hypotheses: z
    .array(
      z.strictObject({
        id,
        title: z.string(),
        statement: z.string(),
        prior: z.number().min(0),
        /** If given, it accounts only for an incident that begins in one of these ways, each of which adds its weight. */
        ways_in: z.partialRecord(z.enum(WAYS_IN), z.number().min(0)).optional(),
        signals: z.array(signal),
      }),
    )
    .min(1),
  panel: panelSettingsSchema.prefault({}),
});

export type Playbook = z.output<typeof playbookShape>;
export type Step = z.output<typeof step>;
export type Pivot = z.output<typeof pivot>;
export type Raise = z.output<typeof raise>;
export type Where = z.output<typeof where>;
export type Signal = z.output<typeof signal>;

function callFaults({ id: name, call: toolName, with: args }: Step): string[] {
  const tool = TOOLS.find((candidate) => candidate.name === toolName);
  if (!tool) return [`${name} calls "${toolName}", which is not a tool`];
  if (tool.adapter) return [`${name} calls ${toolName}, which runs an outside program. A run never does`];
  const schemas = new Map(Object.entries<z.ZodType>(tool.input.shape));
  const given = Object.entries(args).flatMap(([key, value]) => {
    const schema = schemas.get(key);
    if (!schema) return `${name} gives "${key}", which ${toolName} does not take`;
    const fits = isVariable(value) ? isWellFormedVariable(value) : schema.safeParse(value).success;
    return fits ? [] : `${name} gives ${toolName} a wrong value for "${key}"`;
  });
  const missing = [...schemas].filter(([key, schema]) => !(key in args) && !schema.safeParse(undefined).success);
  return [...given, ...missing.map(([key]) => `${name} must give ${toolName} a value for "${key}"`)];
}

/** What a schema cannot see: names that lead nowhere. */
function faultsOf(playbook: Playbook): string[] {
  const steps = [...playbook.phases.flatMap((phase) => phase.calls), ...playbook.pivots];
  const ids = steps.map((known) => known.id);
  const references = playbook.pivots.flatMap(({ when }) => ('rows_of' in when ? when.rows_of : []));
  return [
    ...ids.filter((name, at) => ids.indexOf(name) !== at).map((name) => `the id ${name} is used twice`),
    ...steps.flatMap(callFaults),
    ...playbook.pivots
      .filter(({ joins, call: tool }) => joins === 'subject' && tool !== listActs.name)
      .map(({ id: name }) => `${name} joins a subject, so it must call ${listActs.name}`),
    ...references.filter((name) => !ids.includes(name)).map((name) => `no call or pivot has the id ${name}`),
  ];
}

const playbookSchema = playbookShape.superRefine((playbook, context) => {
  for (const message of faultsOf(playbook)) context.addIssue({ code: 'custom', message });
});

/** A playbook that builds on another is checked whole, after the two are merged. */
const documentSchema = z.looseObject({ extends: z.literal('senior-analyst').optional() });

/** The built-in playbook that this one extends, if any. */
export function baseOf(text: string, name: string): string | undefined {
  return validatedYaml(documentSchema, text, `The playbook ${name}`).extends;
}

function keyOf(item: unknown): unknown {
  const { id: own, kind } = Object(item) as { id?: unknown; kind?: unknown };
  return own ?? kind;
}

/** In a list, its own items come first and replace the base's of the same id. Any other section replaces the base's. */
function merged(base: Record<string, unknown>, own: Record<string, unknown>): Record<string, unknown> {
  const sections = Object.entries(own).map(([name, section]): [string, unknown] => {
    const inherited = base[name];
    if (!Array.isArray(section) || !Array.isArray(inherited)) return [name, section];
    const replaced = section.map(keyOf);
    return [name, section.concat(inherited.filter((item) => !replaced.includes(keyOf(item))))];
  });
  return { ...base, ...Object.fromEntries(sections) };
}

/** A playbook with no `links` section takes that of the default one, `defaultText`. */
export function parsePlaybook(
  text: string,
  name: string,
  baseText?: string,
  defaultText = (): string => '{}',
): Playbook {
  const what = `The playbook ${name}`;
  const base = baseText === undefined ? {} : validatedYaml(documentSchema, baseText, what);
  const whole = merged(base, validatedYaml(documentSchema, text, what));
  whole.links ??= validatedYaml(documentSchema, defaultText(), what).links;
  return validated(playbookSchema, whole, what);
}
