import { z } from 'zod';
import { caseHas } from '../../correlate/coverage';
import { sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { levelRank, LEVELS } from '../../system/levels';
import { exceptionLookUp, ruledDetections } from '../case/exceptions';
import { inScope, maybeText, type Scope } from '../common';
import type { Analytic } from './analytic';
import { groupsInEpisodes, inEpisodes } from './episodes';

/** How many of a lead's records are cited: the earliest, and the last. */
export const CITED_RECORDS = 20;
const TOLD_GROUPS = 3;

/** One episode of what a rule matched on a host. The agent turns any row of this shape into a finding. */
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
  episodes: z.int().nullish().describe('How many, where the row joins work that recurs, or too many episodes to list'),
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

/** These date the file that they name, which may be years older than anything that happened on the host. */
const ACT_TICKS = sql`CASE WHEN artifact NOT IN ('shimcache', 'amcache', 'lnk', 'jumplist') THEN ticks END`;
const REFS = sql`list(ref ORDER BY recovered, artifact <> 'evtx', ${ACT_TICKS}, ref)`;

/** A lead's columns about its records, as aggregates over `ref`, `ticks`, `artifact` and `recovered`. */
export const LEAD_RECORDS = sql`
  count(*) AS count, iso(min(${ACT_TICKS})) AS first_seen, iso(max(${ACT_TICKS})) AS last_seen,
  list_sort(list(DISTINCT artifact)) AS artifacts, md5(array_to_string(${REFS}, ' ')) AS records_digest,
  CASE WHEN count(*) <= ${CITED_RECORDS} THEN ${REFS} ELSE list_append(${REFS}[:${CITED_RECORDS - 1}], ${REFS}[-1]) END
    AS record_refs`;

/** The most severe first. A missing time or exception comes last. */
export const LEAD_ORDER: ((lead: Lead) => string | number)[] = [
  ({ level }) => -levelRank(level),
  ({ first_seen }) => first_seen ?? 'undated',
  ({ host }) => host,
  ({ rule_id }) => rule_id,
  ({ exception_id }) => Number(!exception_id),
  ({ exception_id }) => exception_id ?? '',
  ({ record_refs }) => record_refs[0]!,
];

/** Every rule's leads. The hunts each take some, so they are worked out once. */
export function ruleLeads(store: StoreReader, within: Scope): Promise<readonly Lead[]> {
  return store.remember(`leads ${inScope(within).key}`, async () => {
    const matches = sql`(
      SELECT host, rule_id, exception_id, level_rank, ref, ticks, artifact, recovered
      FROM ${ruledDetections(await exceptionLookUp(store))} WHERE ${inScope(within)})`;
    return store.rows<Lead>(sql`
      SELECT * FROM (
        SELECT host, rule_id, exception_id, ${LEAD_RECORDS}, nullif(count(DISTINCT spell), 1) AS episodes, NULL::VARCHAR AS told
        FROM ${inEpisodes(matches)} GROUP BY host, rule_id, exception_id, episode
      ) JOIN rules USING (rule_id)`);
  });
}

export const ruleIdOf = ({ id }: Analytic): string => `analytic-${id}`;

/** An analytic's lead for each episode. */
export function analyticLeads(store: StoreReader, analytic: Analytic, within: Scope): Promise<readonly Lead[]> {
  const { title, level, description, techniques, tactics, falsePositives, reads, isPossible, matches } = analytic;
  const { routineLevel = level } = analytic;
  const rule_id = ruleIdOf(analytic);
  const rule = { rule_id, title, description, techniques, tactics, false_positives: falsePositives };
  return store.remember(`${rule_id} ${inScope(within).key}`, async () => {
    if (reads && !(await caseHas(store, reads))) return [];
    if (isPossible && (await store.rows(sql`SELECT 1 WHERE (${isPossible})`)).length === 0) return [];
    const exception = (await exceptionLookUp(store))(sql`${rule_id}`, sql`${title}`);
    const found = sql`(
      FROM (
        SELECT *, false AS recovered, ${exception} AS exception_id, if(is_routine, ${routineLevel}, ${level}) AS level,
          if(is_routine, ${levelRank(routineLevel)}, ${levelRank(level)}) AS level_rank
        FROM (${matches}) AS matched)
      WHERE ${inScope(within)})`;
    const rows = await store.rows<Lead>(sql`
      SELECT host, exception_id, level, ${LEAD_RECORDS}, nullif(count(DISTINCT spell), 1) AS episodes,
        array_to_string(list_sort(list(DISTINCT told))[:${TOLD_GROUPS}], ' ')
          || CASE WHEN count(DISTINCT told) > ${TOLD_GROUPS}
            THEN ' Further groups like these: ' || (count(DISTINCT told) - ${TOLD_GROUPS}) || '.' ELSE '' END AS told
      FROM ${groupsInEpisodes(found)} GROUP BY host, exception_id, level, episode`);
    return rows.map((row) => ({
      ...row,
      ...rule,
      author: 'Probative',
      built_in: true,
      logsource: '',
      narrative: null,
    }));
  });
}
