import { IANAZone } from 'luxon';
import { RE2JS } from 're2js';
import { z } from 'zod';
import { allOf, anyOf, isOneOf, isRecord, type Sql, sql } from '../../store/sql';
import { InputError, messageOf } from '../../system/errors';
import { LEVELS } from '../../system/levels';
import { groupBy } from '../../system/order';
import { hostsNamed, inFilesOf, inScope, isDetected, isFile, onHost, recordRefs, scope, text } from '../common';
import { ANY_FIELD, fieldKey, requireField } from './field-names';
import { anyFieldPasses, fieldPasses, holdsText, type Test } from './field-tests';
import { LABELS, type MarkedStore } from './labels';
import { checkSearch } from './search/check-names';
import { searchCondition } from './search/condition';

/** What is wrong with a typed regular expression, if anything. The store runs RE2. */
function patternMistake(pattern: string): string | undefined {
  try {
    RE2JS.compile(pattern);
    return undefined;
  } catch (error) {
    const reason = /\(\?<?[=!]/.test(pattern)
      ? 'RE2 has no look-ahead or look-behind'
      : messageOf(error).replace(/^error parsing regexp: /, '');
    return `this is not an RE2 regular expression: ${reason}. To match a backslash or a bracket, put a backslash before it.`;
  }
}

const fieldFilter = z
  .strictObject({
    field: text.describe(
      `A column or its title, or a record's field, in any letter case; or ${ANY_FIELD} for the message and every field value`,
    ),
    is: z.enum(['equal', 'not_equal', 'containing', 'not_containing', 'matching', 'not_matching']).default('equal'),
    value: z.string().max(32_768).describe('Letter case is ignored. An absent field equals the empty text'),
  })
  .superRefine(({ is, value }, context) => {
    const message = is.endsWith('matching') && patternMistake(value);
    if (message) context.addIssue({ code: 'custom', path: ['value'], message });
  });
type FieldFilter = z.output<typeof fieldFilter>;

export const timelineFilter = {
  ...scope,
  query: z
    .string()
    .optional()
    .describe(
      'A search, such as: EventID:(4624, 4625) AND NOT (TargetUserName:*$ OR LogonType:[4 TO 5]) "a phrase". ' +
        'Field:value is the whole value, and Field~part a part of it. Time, Detection, Severity, Technique, Tag and Note are fields too',
    ),
  query_zone: z
    .string()
    .refine((zone) => IANAZone.isValidZone(zone), 'expected a time zone, such as Europe/Berlin')
    .optional()
    .describe('The zone of the times in query that name none; UTC unless given'),
  text: text.optional().describe('Text that the message or any field value contains; letter case is ignored'),
  artifact: text.optional().describe('Only this kind of record, such as evtx or prefetch'),
  channel: text.optional(),
  event_ids: z.array(z.int()).max(1000).optional(),
  path: text.optional().describe('Only records about this file: a full path in any spelling, or a bare name'),
  record_refs: recordRefs.optional().describe('Only these records'),
  min_level: z.enum(LEVELS).optional().describe('Only records with a detection of this level or above'),
  tag: text.optional().describe('Only records to which an examiner has given this tag'),
  marked: z.literal(true).optional().describe('Only records with any tag or note'),
  filters: z.array(fieldFilter).max(50).optional().describe('All must hold, but of several "equal" on one field, any'),
};
export const everyWitness = z
  .boolean()
  .optional()
  .describe('A row for each record of an act that several witness, as with record_refs. Otherwise the act has one');
export type TimelineFilter = z.output<z.ZodObject<typeof timelineFilter>>;

function testOf({ is, value }: FieldFilter): Test {
  if (is.endsWith('equal')) return { passes: (actual) => sql`lower(${actual}) = lower(${value})` };
  if (is.endsWith('matching')) return { passes: (actual) => sql`regexp_matches(${actual}, ${value}, 'i')` };
  return { passes: (actual) => sql`has_text(${actual}, ${value})` };
}

function fieldCondition(filter: FieldFilter, store: MarkedStore): Sql {
  const { field: name, is, value } = filter;
  // The commonest filter of all. As a number it is applied while scanning, and as text only afterwards.
  if (name === 'EventID' && is === 'equal' && /^[1-9]\d{0,8}$/.test(value)) return sql`event_id = ${Number(value)}`;
  const inAnyField = (): Sql => (is.endsWith('containing') ? holdsText(value) : anyFieldPasses(testOf(filter)));
  const condition = name === ANY_FIELD ? inAnyField() : fieldPasses(name, testOf(filter), store);
  return is.startsWith('not') ? sql`NOT (${condition})` : condition;
}

/** A field cannot equal two values, so including a second value widens the view. */
function fieldConditions(filters: readonly FieldFilter[], store: MarkedStore): Sql[] {
  const alternatives = groupBy(filters, (filter) =>
    filter.is === 'equal' && filter.field !== ANY_FIELD ? fieldKey(filter.field) : filter,
  );
  return [...alternatives.values()].map((group) => anyOf(...group.map((filter) => fieldCondition(filter, store))));
}

/** Refuses a filter that names a host or a field which the case does not have. */
export async function checkFilter({ host, filters = [], query }: TimelineFilter, store: MarkedStore): Promise<void> {
  const sensors = host ? await store.rows(sql`FROM sensors WHERE ${onHost(host)}`) : [];
  if (host && sensors.length + (await hostsNamed(store, host)).length === 0) {
    throw new InputError(`The case has no host named ${JSON.stringify(host)}. list_hosts gives the names.`);
  }
  for (const { field } of filters) await requireField(store, field);
  if (query) await checkSearch(query, store);
}

/** The condition over `timeline`. */
export async function matching(filter: TimelineFilter, store: MarkedStore): Promise<Sql> {
  const { query, query_zone } = filter;
  return allOf(
    inScope(filter),
    filter.host && (await inFilesOf(store, filter.host)),
    filter.artifact && sql`artifact = ${filter.artifact.toLowerCase()}`,
    filter.channel && sql`lower(channel) = lower(${filter.channel})`,
    filter.event_ids && isOneOf(sql`event_id`, filter.event_ids),
    filter.path && isFile(filter.path),
    filter.record_refs && isRecord(filter.record_refs),
    filter.min_level && isDetected(filter.min_level),
    filter.tag && sql`ref IN (SELECT ref FROM ${LABELS.tag(store)} WHERE label = ${filter.tag})`,
    filter.marked && sql`ref IN (SELECT ref FROM ${LABELS.tag(store)} UNION SELECT ref FROM ${LABELS.note(store)})`,
    ...fieldConditions(filter.filters ?? [], store),
    filter.text && holdsText(filter.text),
    query && (await searchCondition({ query, query_zone }, store)),
  );
}
