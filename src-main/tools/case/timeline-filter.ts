import { RE2JS } from 're2js';
import { z } from 'zod';
import { allOf, anyOf, field, isOneOf, isRecord, someFieldHas, type Sql, sql } from '../../store/sql';
import { LEVELS } from '../../system/levels';
import { groupBy } from '../../system/order';
import { inScope, isDetected, isFile, recordRefs, scope, text } from '../common';

const ANY_FIELD = '*';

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

function isPattern(pattern: string): boolean {
  try {
    return Boolean(RE2JS.compile(pattern));
  } catch {
    return false;
  }
}

const fieldFilter = z
  .strictObject({
    field: text.describe(`A column, a record's field, or ${ANY_FIELD} for the message and every field value`),
    is: z.enum(['equal', 'not_equal', 'containing', 'not_containing', 'matching', 'not_matching']).default('equal'),
    value: z.string().max(32_768).describe('Letter case is ignored. An absent field equals the empty text'),
  })
  .refine(({ is, value }) => !is.endsWith('matching') || isPattern(value), 'expected an RE2 regular expression');
type FieldFilter = z.output<typeof fieldFilter>;

export const timelineFilter = {
  ...scope,
  text: text.optional().describe('Text that the message or any field value contains; letter case is ignored'),
  artifact: text.optional().describe('Only this kind of record, such as evtx or prefetch'),
  channel: text.optional(),
  event_ids: z.array(z.int()).max(1000).optional(),
  path: text.optional().describe('Only records about this file: a full path in any spelling, or a bare name'),
  record_refs: recordRefs.optional().describe('Only these records'),
  min_level: z.enum(LEVELS).optional().describe('Only records with a detection of this level or above'),
  filters: z.array(fieldFilter).max(50).optional().describe('All must hold, but of several "equal" on one field, any'),
};
export type TimelineFilter = z.output<z.ZodObject<typeof timelineFilter>>;

function passes(actual: Sql, { is, value }: FieldFilter): Sql {
  if (is.endsWith('equal')) return sql`lower(${actual}) = lower(${value})`;
  return is.endsWith('matching') ? sql`regexp_matches(${actual}, ${value}, 'i')` : sql`has_text(${actual}, ${value})`;
}

function anyFieldPasses(filter: FieldFilter): Sql {
  if (filter.is.endsWith('containing')) return holdsText(filter.value);
  return sql`len([item FOR item IN list_append(json_extract_string(fields, '$.*'), message)
    IF ${passes(sql`item`, filter)}]) > 0`;
}

function fieldCondition(filter: FieldFilter): Sql {
  const { field: name, is } = filter;
  const test = name === ANY_FIELD ? anyFieldPasses(filter) : passes(sql`coalesce(${valueOf(name)}, '')`, filter);
  return is.startsWith('not') ? sql`NOT (${test})` : test;
}

/** A field cannot equal two values, so including a second value widens the view. */
function fieldConditions(filters: readonly FieldFilter[]): Sql[] {
  const alternatives = groupBy(filters, (filter) =>
    filter.is === 'equal' && filter.field !== ANY_FIELD ? filter.field : filter,
  );
  return [...alternatives.values()].map((group) => anyOf(...group.map(fieldCondition)));
}

/** The stored JSON is searched first because that is quick; only its hits are parsed, to leave out field names. */
export function holdsText(wanted: string): Sql {
  return sql`(has_text(message, ${wanted}) OR CASE WHEN has_text(fields, ${JSON.stringify(wanted).slice(1, -1)})
    THEN ${someFieldHas(wanted)} ELSE false END)`;
}

/** The condition over `timeline` or `records`. */
export function matching(filter: TimelineFilter): Sql {
  return allOf(
    inScope(filter),
    filter.artifact && sql`artifact = ${filter.artifact}`,
    filter.channel && sql`lower(channel) = lower(${filter.channel})`,
    filter.event_ids && isOneOf(sql`event_id`, filter.event_ids),
    filter.path && isFile(filter.path),
    filter.record_refs && isRecord(filter.record_refs),
    filter.min_level && isDetected(filter.min_level),
    ...fieldConditions(filter.filters ?? []),
    filter.text && holdsText(filter.text),
  );
}
