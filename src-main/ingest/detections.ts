import { correlate } from '../sigma/correlation';
import type { RuleCatalogue } from '../sigma/rule';
import { sql } from '../store/sql';
import type { Store } from '../store/store';
import { levelRank } from '../system/levels';
import { BUILT_IN_PREFIX } from './rule-packs';

interface StoredHit {
  rule: string;
  ref: string;
  host: string;
  ticks: string;
  values: Record<string, string>;
}

async function storeRules(
  store: Store,
  { rules, problems }: RuleCatalogue,
  applied: ReadonlySet<string>,
): Promise<void> {
  await store.insert(
    'rules',
    rules.map((rule) => ({
      rule_id: rule.id,
      title: rule.title,
      level: rule.level,
      level_rank: levelRank(rule.level),
      status: rule.status,
      description: rule.description,
      author: rule.author,
      path: rule.path,
      built_in: rule.path.startsWith(BUILT_IN_PREFIX),
      logsource: rule.logsource,
      techniques: rule.techniques,
      tactics: rule.tactics,
      false_positives: rule.falsePositives,
      narrative: rule.narrative,
      reported: rule.reported,
      applied: applied.has(rule.id),
    })),
  );
  await store.insert(
    'rule_problems',
    problems.map(({ path, id, title, kind, reason }) => ({ path, rule_id: id, title, kind, reason })),
  );
}

/**
 * Runs the correlation rules over the workers' hits, and turns the hits of reported rules into detections. The workers'
 * hits stay, for a later batch to be correlated with.
 */
export async function storeDetections(
  store: Store,
  catalogue: RuleCatalogue,
  applied: ReadonlySet<string>,
): Promise<void> {
  await storeRules(store, catalogue, applied);
  const hits = await store.rows<StoredHit>(sql`
    SELECT rule_id AS rule, ref, host, records.ticks::VARCHAR AS ticks, correlation_values::JSON AS "values"
    FROM hits JOIN records USING (ref)
    WHERE correlation_values IS NOT NULL AND records.ticks IS NOT NULL
    ORDER BY records.ticks, ref, rule_id`);
  const correlated = correlate(
    catalogue,
    hits.map((hit) => ({ ...hit, ticks: BigInt(hit.ticks) })),
  );
  await store.insert(
    'hits',
    correlated.flatMap(({ rule, refs }) => refs.map((ref) => ({ rule_id: rule, ref, correlated: true }))),
  );
  await store.run(sql`
    INSERT INTO detections
    SELECT DISTINCT rule_id, ref, host, ticks, artifact, source_path, recovered
    FROM hits JOIN rules USING (rule_id) JOIN records USING (ref) WHERE reported;
    DELETE FROM hits WHERE correlated`);
}
