import { literalPattern } from '../system/pattern';

export type SqlValue = string | number | bigint | boolean | null;
/** DuckDB's types, by the names of columns. */
export type ColumnTypes = Readonly<Record<string, string>>;

/** A query whose text is ours alone. Every value from an argument or from evidence is a bound parameter. */
export class Sql {
  constructor(
    readonly text: string,
    readonly values: readonly SqlValue[],
  ) {}

  /** Equal for two queries with the same text and values. */
  get key(): string {
    return JSON.stringify([this.text, this.values.map((value) => (typeof value === 'bigint' ? [`${value}`] : value))]);
  }
}

/** Nested queries are spliced in; anything else is bound. `undefined` binds NULL. */
export function sql(strings: TemplateStringsArray, ...parts: (Sql | SqlValue | undefined)[]): Sql {
  const queries = parts.map((part) => (part instanceof Sql ? part : new Sql('?', [part ?? null])));
  return new Sql(
    strings.map((text, at) => text + (queries[at]?.text ?? '')).join(''),
    queries.flatMap((query) => query.values),
  );
}

export function joined(parts: readonly Sql[], separator: ', ' | ' AND ' | ' OR ' | ' UNION ALL ' = ', '): Sql {
  return new Sql(
    parts.map((part) => part.text).join(separator),
    parts.flatMap((part) => part.values),
  );
}

type Condition = Sql | undefined | false | '';

function combined(conditions: Condition[], separator: ' AND ' | ' OR ', whenEmpty: Sql): Sql {
  const given = conditions.flatMap((condition) => (condition ? [sql`(${condition})`] : []));
  return given.length > 0 ? sql`(${joined(given, separator)})` : whenEmpty;
}

/** All of the conditions that are given, as in `allOf(host && sql`host = ${host}`, …)`. */
export function allOf(...conditions: Condition[]): Sql {
  return combined(conditions, ' AND ', sql`true`);
}

export function anyOf(...conditions: Condition[]): Sql {
  return combined(conditions, ' OR ', sql`false`);
}

/** Up to this many values are compared one by one; more become one pattern. */
const SHORT_LIST = 16;

/**
 * `IN`, spelled so that DuckDB applies it while it scans. It applies a bare `IN` only afterwards, by when it has read
 * every row's wide columns, and often parsed their JSON too.
 */
export function isOneOf(expression: Sql, values: readonly SqlValue[]): Sql {
  if (values.length === 0) return sql`false`;
  const list = joined(values.map((value) => sql`${value}`));
  if (values.length === 1) return sql`(${expression} = ${list})`;
  if (values.length > SHORT_LIST && values.every((value) => typeof value === 'string')) {
    return sql`regexp_full_match(${expression}, ${values.map(literalPattern).sort().join('|')})`;
  }
  return sql`CASE WHEN ${expression} IN (${list}) THEN true WHEN ${expression} IS NOT NULL THEN false END`;
}

/**
 * The records that meet one of some conditions, of which none may meet two. Each is a scan of its own: an `OR` across
 * columns would be applied only after every row's wide columns were read.
 */
export function recordsWhere(...conditions: Sql[]): Sql {
  return sql`(${joined(
    conditions.map((condition) => sql`FROM records WHERE ${condition}`),
    ' UNION ALL ',
  )})`;
}

/** Keeps outer conditions out of a query. DuckDB would try them on every row's fields, before cheaper ones. */
export function fenced(query: Sql): Sql {
  return sql`FROM (${query}) OFFSET 0`;
}

/** A record's field by a name that comes from outside. For a fixed name, write `fields->>'Name'`, in brackets. */
export function field(name: string): Sql {
  return sql`json_extract_string(fields, ${`/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`})`;
}

/** For the few places where DuckDB takes no parameter, such as the name of a file to write. */
export function literal(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Whether the value of any of a record's fields contains a text, whatever its letter case. */
export function someFieldHas(text: string): Sql {
  return sql`has_text(array_to_string(json_extract_string(fields, '$.*'), chr(10)), ${text})`;
}

/** DuckDB refuses half of a surrogate pair, which is all that JSON.stringify ever spells as \udXXX. */
function wellFormedJson(value: unknown): string {
  const json = JSON.stringify(value);
  return json.includes('\\ud')
    ? json.replace(/\\(\\|ud...)/g, (escape) => (escape === '\\\\' ? escape : '\ufffd'))
    : json;
}

/** Any number of items as one bound value, with a row for each. `shape` is an item's type, or those of its columns. */
function unnested(items: readonly unknown[], shape: string | ColumnTypes): Sql {
  return new Sql(`unnest(from_json(?, ${literal(JSON.stringify([shape]))}))`, [wellFormedJson(items)]);
}

/** Rows from outside the store, as a table in a query. Only the columns that have a type are read. */
export function tableOf(rows: readonly object[], types: ColumnTypes): Sql {
  return sql`(SELECT item.* FROM (SELECT ${unnested(rows, types)} AS item))`;
}

/** `tableOf` some text columns. The others are not even sent. */
export function textTableOf<Column extends string>(
  rows: readonly Record<Column, string | null>[],
  ...columns: Column[]
): Sql {
  return tableOf(
    rows.map((row) => Object.fromEntries(columns.map((column) => [column, row[column]]))),
    Object.fromEntries(columns.map((column) => [column, 'VARCHAR'])),
  );
}

/** Rows of `records` by their `row_id`. Of all the ways to name rows, only this one has DuckDB read no others. */
export function hasRowId(ids: readonly number[]): Sql {
  return sql`row_id IN ${numbersOf(ids)}`;
}

/** Rows of `records` by their `ref`. The ref of a copy names its original as well, since `records` has only that. */
export function isRecord(refs: readonly string[]): Sql {
  return sql`row_id IN (SELECT rowid FROM parsed WHERE ref IN (
    SELECT unnest([ref, original]) FROM (SELECT ${unnested(refs, 'VARCHAR')} AS ref) LEFT JOIN copies USING (ref)))`;
}

/** Rows of `recorded` by their `ref`, be they copies or originals. */
export function hasRef(refs: readonly string[]): Sql {
  return sql`row_id IN (SELECT rowid FROM parsed WHERE ref IN (SELECT ${unnested(refs, 'VARCHAR')}))`;
}

/** Any number of whole numbers as one bound value, for `IN`. */
export function numbersOf(numbers: readonly number[]): Sql {
  return sql`(SELECT ${unnested(numbers, 'BIGINT')})`;
}

/** Any number of texts as one bound value, for `IN`. */
export function textsOf(texts: readonly string[]): Sql {
  return sql`(SELECT ${unnested(texts, 'VARCHAR')})`;
}
