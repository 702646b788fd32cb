import { z } from 'zod';
import { isRecord, type Sql, sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { type Exception, exceptionSchema } from '../../system/exception';
import { recordRefs, text } from '../common';
import { defineTool } from '../tool';

/** The id of the first exception that covers a row named `matched`, with `ref`, `host` and `ticks`, under a rule. */
export type ExceptionOf = (ruleId: Sql, title: Sql) => Sql;

/** Most cases have no exception, and their queries are spared the join. */
export async function exceptionLookUp(store: StoreReader): Promise<ExceptionOf> {
  const some = await store.remember('exceptions', () => store.rows(sql`SELECT 1 FROM exceptions LIMIT 1`));
  if (some.length === 0) return () => sql`NULL::VARCHAR`;
  return (ruleId, title) => sql`(
    SELECT arg_min(e.id, e.position) FROM exceptions AS e
    WHERE (len(e.rules) = 0 OR list_has_any(e.rules, [lower(${ruleId}), lower(${title})]))
      AND (e.machine IS NULL OR e.machine = matched.host)
      AND (e.from_ticks IS NULL OR matched.ticks >= e.from_ticks) AND (e.to_ticks IS NULL OR matched.ticks <= e.to_ticks)
      AND (NOT e.by_content OR EXISTS (SELECT 1 FROM excepted AS x WHERE x.id = e.id AND x.ref = matched.ref)))`;
}

/** Each detection with its rule and its `exception_id`. */
export function ruledDetections(exceptionOf: ExceptionOf): Sql {
  return sql`(
    SELECT *, ${exceptionOf(sql`matched.rule_id`, sql`matched.title`)} AS exception_id
    FROM (FROM detections JOIN rules USING (rule_id)) AS matched)`;
}

export const listExceptions = defineTool({
  name: 'list_exceptions',
  area: 'case',
  description: "The examiners' exceptions, in the order that they were made, each with its scope, author and reason.",
  input: {},
  row: exceptionSchema.shape,
  draws: [],
  async answer(_, store) {
    const rows = await store.rows<{ definition: Exception }>(sql`
      SELECT definition::JSON AS definition FROM exceptions ORDER BY position`);
    return rows.map(({ definition }) => definition);
  },
});

export const matchExceptions = defineTool({
  name: 'match_exceptions',
  area: 'case',
  description: 'Which exception, if any, covers each of these records under a rule?',
  input: { record_refs: recordRefs, rule_id: text.optional(), title: text.optional().describe("The rule's") },
  row: { record_ref: z.string(), exception_id: z.string().nullable() },
  draws: [],
  answer: async ({ record_refs, rule_id = '', title = '' }, store) => sql`
    SELECT ref AS record_ref, ${(await exceptionLookUp(store))(sql`${rule_id}`, sql`${title}`)} AS exception_id
    FROM records AS matched WHERE ${isRecord(record_refs)} ORDER BY ref`,
});
