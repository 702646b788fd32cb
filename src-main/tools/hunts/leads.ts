import { z } from 'zod';
import { type Sql, sql } from '../../store/sql';
import { LEVELS } from '../../system/levels';
import { maybeText } from '../common';

/** How many of a lead's records are cited: the earliest, and the last. */
export const CITED_RECORDS = 20;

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
  count: z.int(),
  first_seen: maybeText,
  last_seen: maybeText,
  artifacts: z.array(z.string()),
  record_refs: z
    .array(z.string())
    .describe(`Up to ${CITED_RECORDS}: the earliest, live before recovered, and the last`),
  records_digest: z.string().describe('Equal for two leads that matched exactly the same records'),
};
export const leadSchema = z.object(leadRow);
export type Lead = z.output<typeof leadSchema>;

/** Leads among the detections that meet `condition`, which may name columns of `detections` and `rules`. */
export function leadsWhere(condition: Sql): Sql {
  return sql`
    WITH grouped AS (
      SELECT host, rule_id, count(*) AS count, iso(min(ticks)) AS first_seen, iso(max(ticks)) AS last_seen,
        list_sort(list(DISTINCT artifact)) AS artifacts,
        list(ref ORDER BY recovered, artifact <> 'evtx', ticks, ref) AS refs
      FROM detections JOIN rules USING (rule_id) WHERE ${condition} GROUP BY host, rule_id
    )
    SELECT * EXCLUDE (refs), md5(array_to_string(refs, ' ')) AS records_digest,
      CASE WHEN count <= ${CITED_RECORDS} THEN refs ELSE list_append(refs[:${CITED_RECORDS - 1}], refs[-1]) END
        AS record_refs
    FROM grouped JOIN rules USING (rule_id)
    ORDER BY level_rank DESC, first_seen, host, rule_id`;
}
