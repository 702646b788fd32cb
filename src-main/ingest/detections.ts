import { correlate } from '../sigma/correlation';
import type { RuleCatalogue } from '../sigma/rule';
import { isOneOf, recordsWhere, sql } from '../store/sql';
import type { Store } from '../store/store';
import { levelRank } from '../system/levels';
import { BUILT_IN_PREFIX } from './rule-packs';

/**
 * Lines with no year still show how far apart they are. For a correlation's window alone, they are put in a leap year
 * in which no dated record lies.
 */
const MOMENT = sql`coalesce(ticks, ticks_of('1904-' || left(fields->>'TimeWithoutYear', 14) || '.0000000'))`;

const IS_SYSLOG = isOneOf(sql`artifact`, ['auth_log', 'syslog']);
/** Anyone who can write to syslog chooses the count. */
const MAX_REPEATS = 50;
/** Syslog folds equal lines into "message repeated 5 times", which a correlation counts as five. */
const REPEATS = sql`CASE WHEN ${IS_SYSLOG}
  THEN least(greatest(try_cast(fields->>'Repeats' AS BIGINT), 1), ${MAX_REPEATS}) ELSE 1 END::INTEGER`;

interface StoredHit {
  rule: string;
  ref: string;
  host: string;
  ticks: string;
  repeats: number;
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
  // The fields are read only of the few records that need them.
  const hits = await store.rows<StoredHit>(sql`
    WITH counted AS MATERIALIZED (FROM hits WHERE correlation_values IS NOT NULL)
    SELECT rule_id AS rule, ref, host, moment::VARCHAR AS ticks, correlation_values::JSON AS "values", repeats
    FROM counted JOIN (
      SELECT ref, host, ticks AS moment, 1 AS repeats FROM records WHERE ticks IS NOT NULL AND NOT ${IS_SYSLOG}
      UNION ALL
      SELECT ref, host, ${MOMENT}, ${REPEATS}
      FROM ${recordsWhere(IS_SYSLOG, sql`ticks IS NULL AND NOT ${IS_SYSLOG}`)} SEMI JOIN counted USING (ref)) USING (ref)
    WHERE moment IS NOT NULL
    ORDER BY moment, ref, rule_id`);
  const correlated = correlate(
    catalogue,
    hits.flatMap(({ repeats, ...hit }) =>
      Array.from({ length: repeats }, (_, repeat) => ({ ...hit, repeat, ticks: BigInt(hit.ticks) })),
    ),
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
