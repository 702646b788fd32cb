import { InputError } from '../system/errors';
import type { Level } from '../system/levels';

export interface TextMaterial {
  kind: 'text';
  text: string;
}

export interface MaterialRecord {
  record_ref: string;
  host: string;
  artifact: string;
  /** ISO 8601: when it happened or, for a registry value, when its key was last written. */
  datetime: string | null;
  recovered: boolean;
  /** Every field that may be quoted. */
  fields: Record<string, string>;
  /** What its act holds, by the names that playbooks/analysts/finding/explanations.yaml lists. These may be quoted too. */
  act: Record<string, string>;
}

export const PERIODS = ['setup', 'promotion', 'rename', 'update', 'collection'] as const;

/**
 * Something known of the matter or its host. `text` may be quoted; `value` is its normalised form. A fact with a `role`
 * was gathered by that analyst, and no other sees it.
 */
export type Fact = { value: string; text: string; role?: string } & (
  | { kind: 'rule'; severity: Level; built_in: boolean; among_many: boolean; finding: string; tactic: string }
  | { kind: 'period'; during: (typeof PERIODS)[number]; host: string; from: string; to: string }
  | { kind: 'incident'; is_malicious: boolean }
  | { kind: 'recurrence'; days: number; since_logs_began: boolean }
  | { kind: 'other_hosts'; others: number; hosts: number }
  | { kind: 'habit'; sessions: number; days: number; is_alone: boolean }
  | { kind: 'stages'; stages: number }
  | { kind: 'rule_spread'; hosts: number; episodes: number }
  | {
      kind:
        | 'false_positive'
        | 'exception'
        | 'link'
        | 'inferred_link'
        | 'corroboration'
        | 'missing_artifact'
        | 'parser_warning'
        | 'log_cleared'
        | 'contradiction'
        | 'unseen_records';
    }
);

/** One finding, or the findings of an incident together. */
export interface FindingMaterial {
  kind: 'finding' | 'incident';
  severity: Level;
  techniques: string[];
  records: MaterialRecord[];
  /** The first is the rule that gives the gravest finding its title. */
  facts: Fact[];
}

/** All that an analyst is given. It is plain JSON. */
export type Material = TextMaterial | FindingMaterial;

/** One quotable text, named as an evidence item names it. */
export interface Document {
  record_ref: string | null;
  field: string;
  text: string;
}

export const ACT_FIELD = 'act.';

/** What one analyst is given: the matter itself, and the facts that it gathered. */
export function materialFor(role: string, material: Material): Material {
  if (material.kind === 'text') return material;
  return { ...material, facts: material.facts.filter((fact) => (fact.role ?? role) === role) };
}

export function factField(fact: Fact, index: number): string {
  return `fact.${index + 1}.${fact.kind}`;
}

export function documentsOf(material: Material): Document[] {
  if (material.kind === 'text') return [{ record_ref: null, field: 'text', text: material.text }];
  return [
    ...material.facts.map((fact, index) => ({ record_ref: null, field: factField(fact, index), text: fact.text })),
    ...material.records.flatMap(({ record_ref, fields, act }) => [
      ...Object.entries(act).map(([name, text]) => ({ record_ref, field: ACT_FIELD + name, text })),
      ...Object.entries(fields).map(([field, text]) => ({ record_ref, field, text })),
    ]),
  ];
}

/** The text of one of `documentsOf`, without listing the others. */
export function documentText(material: Material, { record_ref, field }: Omit<Document, 'text'>): string | undefined {
  if (material.kind === 'text') return record_ref === null && field === 'text' ? material.text : undefined;
  if (record_ref === null) return material.facts.find((fact, index) => factField(fact, index) === field)?.text;
  const record = material.records.find((one) => one.record_ref === record_ref);
  const own = (texts: Record<string, string> = {}, name: string): string | undefined =>
    Object.hasOwn(texts, name) ? texts[name] : undefined;
  const ofAct = field.startsWith(ACT_FIELD) ? own(record?.act, field.slice(ACT_FIELD.length)) : undefined;
  return ofAct ?? own(record?.fields, field);
}

const MAX_TEXT_LENGTH = 500_000;
/** Control characters other than white space, and the mark of bytes that were not UTF-8. */
const NOT_TEXT = /(?!\s)\p{Cc}|\ufffd/gu;
const MAX_SHARE_NOT_TEXT = 0.1;

/** Refuses what is not an incident text. `name` is how the message calls it, such as its file name. */
export function textMaterial(text: string, name = 'The incident text'): TextMaterial {
  if (text.trim() === '') throw new InputError(`${name} is empty: give the text of a ticket, an alert or log lines.`);
  if (text.length > MAX_TEXT_LENGTH) {
    throw new InputError(
      `${name} is too long: the limit is ${MAX_TEXT_LENGTH} characters. Give whole logs to "investigate" as evidence.`,
    );
  }
  if (text.includes('\0') || (text.match(NOT_TEXT)?.length ?? 0) > text.length * MAX_SHARE_NOT_TEXT) {
    throw new InputError(`${name} is binary, not text: save it as UTF-8, or give it to "investigate" as evidence.`);
  }
  return { kind: 'text', text };
}
