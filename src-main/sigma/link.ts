import { groupBy, sortedBy, sortedUnique } from '../system/order';
import type { CorrelationDraft } from './document';
import { Refusal, unaliased, type Rule } from './rule';

const MAX_CHAIN = 16;

/**
 * Turns each correlation's references into ids, and tells the rules beneath it which fields to keep.
 * Returns the correlations that cannot run, each with its reason.
 */
export function linkCorrelations(drafts: CorrelationDraft[], rules: Rule[]): Map<Rule, string> {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  const byName = groupBy(rules, (rule) => rule.name);
  const draftOf = new Map<Rule, CorrelationDraft>(drafts.map((draft) => [draft.rule, draft]));
  const refused = new Map<Rule, string>();
  const heights = new Map<Rule, number>();

  /** A name need only be unique within its file, which is searched first. */
  function find(reference: string, path: string): Rule {
    const named = byName.get(reference) ?? [];
    const local = named.filter((rule) => rule.path === path);
    const found = byId.has(reference) ? [byId.get(reference)!] : local.length > 0 ? local : named;
    if (found.length === 0) throw new Refusal(`it refers to "${reference}", which is missing or cannot run`);
    if (found.length > 1) throw new Refusal(`it refers to "${reference}", which is the name of several rules`);
    return found[0]!;
  }

  function resolve({ rule, aliases }: CorrelationDraft, above: Rule[]): number {
    const inputs = rule.correlation.inputs.map((input) => find(input.rule, rule.path));
    for (const input of inputs) {
      if (above.includes(input)) throw new Refusal(`it refers back to itself through "${input.title}"`);
      if (above.length > MAX_CHAIN) throw new Refusal(`its chain is more than ${MAX_CHAIN} correlations deep`);
      link(input, above);
      if (refused.has(input)) throw new Refusal(`it refers to "${input.title}", which cannot run`);
    }
    const height = 1 + Math.max(...inputs.map((input) => heights.get(input) ?? 0));
    if (height > MAX_CHAIN) throw new Refusal(`its chain is more than ${MAX_CHAIN} correlations deep`);
    const renames = Object.entries(aliases).flatMap(([alias, fields]) =>
      Object.entries(fields).map(([reference, field]) => ({ input: find(reference, rule.path), alias, field })),
    );
    rule.correlation.inputs = inputs.map((input) => ({
      rule: input.id,
      aliases: renames.filter((rename) => rename.input === input).map(({ alias, field }) => [alias, field]),
    }));
    rule.logsource = sortedUnique(inputs.flatMap((input) => input.logsource.split(', '))).join(', ');
    return height;
  }

  function link(rule: Rule, above: Rule[]): void {
    const draft = draftOf.get(rule);
    if (!draft || heights.has(rule) || refused.has(rule)) return;
    try {
      heights.set(rule, resolve(draft, [...above, rule]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.set(rule, error.message);
    }
  }

  const demanded = new Map<Rule, Set<string>>();
  function demand(rule: Rule, fields: string[]): void {
    const known = demanded.get(rule);
    if (known && fields.every((field) => known.has(field))) return;
    const wanted = new Set([...(known ?? []), ...fields]);
    demanded.set(rule, wanted);
    if (rule.kind === 'detection') {
      rule.correlated = sortedUnique(wanted);
      return;
    }
    const read = [...wanted, ...rule.correlation.groupBy, ...rule.correlation.fields];
    for (const input of rule.correlation.inputs) {
      demand(
        byId.get(input.rule)!,
        read.map((field) => unaliased(input, field)),
      );
    }
  }

  for (const { rule } of drafts) link(rule, []);
  const linked = drafts.filter(({ rule }) => !refused.has(rule));
  for (const { rule } of linked) demand(rule, []);
  // One correlation that asks for its inputs to be reported outweighs any that do not, so those come last.
  for (const { rule, generate } of sortedBy(linked, (draft) => Number(draft.generate))) {
    for (const input of rule.correlation.inputs) byId.get(input.rule)!.reported = generate;
  }
  return refused;
}
