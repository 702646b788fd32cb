import { z } from 'zod';
import { allOf, field, isOneOf, type Sql, sql } from '../../store/sql';
import { inScope, isFile, scope, text } from '../common';

/** Names that stand for a column of the timeline. Any other name is one of the record's own fields. */
const COLUMNS = new Map([
  ['artifact', sql`artifact`],
  ['host', sql`host`],
  ['source_path', sql`source_path`],
  ['timestamp_desc', sql`meaning`],
  ['message', sql`message`],
  ['Channel', sql`channel`],
  ['EventID', sql`event_id::VARCHAR`],
  ['Provider_Name', sql`provider`],
]);

export function valueOf(name: string): Sql {
  return COLUMNS.get(name) ?? field(name);
}

const fieldFilter = z.strictObject({
  field: text,
  is: z.enum(['equal', 'not_equal', 'containing', 'not_containing']).default('equal'),
  value: z.string().max(32_768).describe('Letter case is ignored. An absent field equals the empty text'),
});

export const timelineFilter = {
  ...scope,
  text: text.optional().describe('Text that the message or any field value contains; letter case is ignored'),
  artifact: text.optional().describe('Only this kind of record, such as evtx or prefetch'),
  channel: text.optional(),
  event_ids: z.array(z.int()).max(1000).optional(),
  path: text.optional().describe('Only records about this file: a full path in any spelling, or a bare name'),
  filters: z.array(fieldFilter).max(50).optional(),
};
export type TimelineFilter = z.output<z.ZodObject<typeof timelineFilter>>;

function fieldCondition({ field: name, is, value }: z.output<typeof fieldFilter>): Sql {
  const actual = sql`coalesce(${valueOf(name)}, '')`;
  const test = is.endsWith('equal') ? sql`lower(${actual}) = lower(${value})` : sql`has_text(${actual}, ${value})`;
  return is.startsWith('not') ? sql`NOT (${test})` : test;
}

/** The stored JSON is searched first because that is quick; only its hits are parsed, to leave out field names. */
export function holdsText(wanted: string): Sql {
  return sql`(has_text(message, ${wanted}) OR CASE WHEN has_text(fields, ${JSON.stringify(wanted).slice(1, -1)})
    THEN has_text(array_to_string(json_extract_string(fields, '$.*'), chr(10)), ${wanted}) ELSE false END)`;
}

/** The condition over `timeline` or `records`. */
export function matching(filter: TimelineFilter): Sql {
  return allOf(
    inScope(filter),
    filter.artifact && sql`artifact = ${filter.artifact}`,
    filter.channel && sql`lower(channel) = lower(${filter.channel})`,
    filter.event_ids && isOneOf(sql`event_id`, filter.event_ids),
    filter.path && isFile(filter.path),
    ...(filter.filters ?? []).map(fieldCondition),
    filter.text && holdsText(filter.text),
  );
}
