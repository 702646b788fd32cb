import { z } from 'zod';
import { joined, type Sql, sql } from '../../store/sql';
import { levelRank, LEVELS } from '../../system/levels';
import { type ExceptionOf, ruledDetections } from '../case/exceptions';
import { maybeText } from '../common';
import type { Analytic } from './analytic';

/** How many of a lead's records are cited: the earliest, and the last. */
export const CITED_RECORDS = 20;
const TOLD_GROUPS = 3;

/** All that one rule matched on one host. The agent turns any row of this shape into a finding. */
export const leadRow = {
  host: z.string(),
  rule_id: z.string(),
  title: z.string(),
  level: z.enum(LEVELS),
  description: maybeText,
  author: maybeText,
  built_in: z.boolean(),
  logsource: z.string(),
  techniques: z.array(z.string()),
  tactics: z.array(z.string()),
  false_positives: z.array(z.string()),
  narrative: maybeText.describe("The rule's sentence, with {Field} for a value of the record"),
  told: maybeText.describe('The finished sentence, where it is about many records and not one'),
  count: z.int(),
  first_seen: maybeText,
  last_seen: maybeText,
  artifacts: z.array(z.string()),
  record_refs: z
    .array(z.string())
    .describe(`Up to ${CITED_RECORDS}: the earliest, live before recovered, and the last`),
  records_digest: z.string().describe('Equal for two leads that matched exactly the same records'),
  exception_id: z
    .string()
    .nullish()
    .describe('The exception that covers these records. Those it does not are another row'),
};
export const leadSchema = z.object(leadRow);
export type Lead = z.output<typeof leadSchema>;

export function textList(values: readonly string[]): Sql {
  return sql`[${joined(values.map((value) => sql`${value}`))}]::VARCHAR[]`;
}

/** These date the file that they name, which may be years older than anything that happened on the host. */
const ACT_TICKS = sql`CASE WHEN artifact NOT IN ('shimcache', 'amcache', 'lnk', 'jumplist') THEN ticks END`;
const REFS = sql`list(ref ORDER BY recovered, artifact <> 'evtx', ${ACT_TICKS}, ref)`;

/** A lead's columns about its records, as aggregates over `ref`, `ticks`, `artifact` and `recovered`. */
export const LEAD_RECORDS = sql`
  count(*) AS count, iso(min(${ACT_TICKS})) AS first_seen, iso(max(${ACT_TICKS})) AS last_seen,
  list_sort(list(DISTINCT artifact)) AS artifacts, md5(array_to_string(${REFS}, ' ')) AS records_digest,
  CASE WHEN count(*) <= ${CITED_RECORDS} THEN ${REFS} ELSE list_append(${REFS}[:${CITED_RECORDS - 1}], ${REFS}[-1]) END
    AS record_refs`;

/** Leads among the detections that meet `condition`, which may name columns of `detections` and `rules`. */
export function ruleLeads(condition: Sql, exceptionOf: ExceptionOf): Sql {
  return sql`
    SELECT * FROM (
      SELECT host, rule_id, exception_id, ${LEAD_RECORDS}, NULL::VARCHAR AS told
      FROM ${ruledDetections(exceptionOf)} WHERE ${condition} GROUP BY host, rule_id, exception_id
    ) JOIN rules USING (rule_id)`;
}

/** An analytic's lead on each host, among its records that meet `condition`. */
export function analyticLeads(analytic: Analytic, condition: Sql, exceptionOf: ExceptionOf): Sql {
  const { id, title, level, description, techniques, tactics, falsePositives, matches } = analytic;
  const ruleId = sql`${`analytic-${id}`}`;
  return sql`
    SELECT host, exception_id, ${ruleId} AS rule_id, ${title} AS title, ${level} AS level, ${levelRank(level)} AS level_rank,
      ${description} AS description, 'Probative' AS author, true AS built_in, '' AS logsource,
      ${textList(techniques)} AS techniques, ${textList(tactics)} AS tactics,
      ${textList(falsePositives)} AS false_positives, ${LEAD_RECORDS},
      array_to_string(list_sort(list(DISTINCT told))[:${TOLD_GROUPS}], ' ')
        || CASE WHEN count(DISTINCT told) > ${TOLD_GROUPS}
          THEN ' Further groups like these: ' || (count(DISTINCT told) - ${TOLD_GROUPS}) || '.' ELSE '' END AS told
    FROM (
      SELECT *, false AS recovered, ${exceptionOf(ruleId, sql`${title}`)} AS exception_id FROM (${matches}) AS matched)
    WHERE ${condition} GROUP BY host, exception_id`;
}
