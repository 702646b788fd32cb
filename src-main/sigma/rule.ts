import type { Level } from '../system/levels';
import type { Comparison, Expression } from './expression';

interface RuleHeader {
  /** The rule's own id, else one derived from its content. */
  id: string;
  name?: string;
  title: string;
  level: Level;
  status: string;
  description: string;
  author: string;
  path: string;
  /** Such as `T1003.001`. */
  techniques: string[];
  /** Such as `credential-access`. */
  tactics: string[];
  falsePositives: string[];
  /** Product, category and service, such as `windows/process_creation`. */
  logsource: string;
  narrative?: string;
  /** False for a rule that only feeds a correlation. */
  reported: boolean;
}

export interface DetectionRule extends RuleHeader {
  kind: 'detection';
  detection: Expression;
  /** The fields that correlations read from its hits. Absent when it feeds none. */
  correlated?: string[];
}

export const CORRELATION_TYPES = [
  'event_count',
  'value_count',
  'temporal',
  'temporal_ordered',
  'value_sum',
  'value_avg',
  'value_percentile',
] as const;

export interface Correlation {
  type: (typeof CORRELATION_TYPES)[number];
  /** The rules it refers to, in order, each with its own names for the aliased fields. */
  inputs: { rule: string; aliases: [alias: string, field: string][] }[];
  groupBy: string[];
  seconds: number;
  /** The fields whose values are counted or measured. */
  fields: string[];
  /** All must hold. */
  limits: [Comparison, number][];
  percentile?: number;
}

export interface CorrelationRule extends RuleHeader {
  kind: 'correlation';
  correlation: Correlation;
}

export type Rule = DetectionRule | CorrelationRule;

export interface RuleProblem {
  path: string;
  id?: string;
  title?: string;
  /** `not-a-rule` is other YAML that lay among the rules; `unsupported` is a valid rule that cannot run here. */
  kind: 'invalid' | 'unsupported-logsource' | 'unsupported' | 'deprecated' | 'duplicate' | 'not-a-rule';
  reason: string;
}

/** Plain data, so that it can be sent to a worker. */
export interface RuleSet {
  rules: Rule[];
  problems: RuleProblem[];
}

/** A rule set less its detections' expressions, which are most of its size and which only a matcher needs. */
export interface RuleCatalogue {
  rules: (Omit<DetectionRule, 'detection'> | CorrelationRule)[];
  problems: RuleProblem[];
}

/** Why one rule cannot run. It becomes a problem, and loading goes on. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly kind: RuleProblem['kind'] = 'invalid',
  ) {
    super(reason);
  }
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** YAML lets a list of one be written as its item. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

/** The name under which one input of a correlation carries a field. */
export function unaliased(input: Correlation['inputs'][number], field: string): string {
  return input.aliases.find(([alias]) => alias === field)?.[1] ?? field;
}
