import { z } from 'zod';
import { field, joined, Sql, sql } from '../store/sql';
import { maybeText } from './common';

/** Text columns that are each one field of a record, given as `column: 'Field'`. `select` gives them from `records`. */
export function fieldColumns<Column extends string>(
  fields: Record<Column, string>,
): { row: Record<Column, typeof maybeText>; select: Sql } {
  const pairs = Object.entries<string>(fields);
  return {
    row: Object.fromEntries(pairs.map(([column]) => [column, maybeText])) as Record<Column, typeof maybeText>,
    select: joined(pairs.map(([column, name]) => sql`${field(name)} AS ${new Sql(`"${column}"`, [])}`)),
  };
}

/** For entries that have no time, such as a cron job. */
export const undated = { record_ref: z.string(), host: z.string(), source_path: z.string() };
export const UNDATED = sql`ref AS record_ref, host, source_path`;

export const detections = z.array(z.string()).describe('The titles of the rules that matched the record');

/** Adds the column `detections` to a query over `records`. */
export const WITH_DETECTIONS = sql`
  LEFT JOIN (
    SELECT ref, list_sort(list(DISTINCT title)) AS titles FROM detections JOIN rules USING (rule_id) GROUP BY ref
  ) USING (ref)`;
export const DETECTIONS = sql`coalesce(titles, []) AS detections`;
