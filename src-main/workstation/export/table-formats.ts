import { createReadStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { Sql, sql } from '../../store/sql';
import type { Store } from '../../store/store';
import { visible } from '../../system/visible';

export const TABLE_FORMATS = ['.jsonl', '.csv', '.parquet', '.json'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

type Counter = (rows: number) => void;

/** DuckDB writes the JSON, so that a 64-bit number is never a JavaScript one. */
async function* jsonRows(store: Store, query: Sql, count: Counter): AsyncIterable<string[]> {
  const lines = sql`SELECT to_json(exported) || '' AS line FROM (${query}) AS exported`;
  for await (const rows of store.stream<{ line: string }>(lines)) {
    count(rows.length);
    if (rows.length > 0) yield rows.map(({ line }) => line);
  }
}

async function* jsonLines(store: Store, query: Sql, count: Counter): AsyncIterable<string> {
  for await (const lines of jsonRows(store, query, count)) yield `${lines.join('\n')}\n`;
}

async function* jsonArray(store: Store, query: Sql, count: Counter): AsyncIterable<string> {
  let separator = '';
  yield '[';
  for await (const lines of jsonRows(store, query, count)) {
    yield `${separator}\n${lines.join(',\n')}`;
    separator = ',';
  }
  yield '\n]\n';
}

export function csvHead(columns: string[]): string {
  // The mark makes a spreadsheet read the file as UTF-8.
  return stringify([columns], { bom: true, record_delimiter: 'windows' });
}

/** The one CSV writer. Text is always quoted, so that no locale's separator can start a new cell inside it. */
export function csvLines(rows: object[], columns: string[], isText: (column: number) => boolean): string {
  return stringify(rows, {
    columns,
    record_delimiter: 'windows',
    cast: {
      string: (value, { index }) =>
        isText(index) ? { value: visible(value), quoted: true, escape_formulas: true } : value,
    },
  });
}

async function* csv(store: Store, query: Sql, count: Counter): AsyncIterable<string> {
  const described = await store.rows<{ column_name: string; column_type: string }>(sql`DESCRIBE ${query}`);
  const columns = described.map(({ column_name }) => column_name);
  const cells = described.map(({ column_name: name, column_type: type }) =>
    type.endsWith('[]') ? `array_to_string("${name}", '; ') AS "${name}"` : `"${name}"::VARCHAR AS "${name}"`,
  );
  yield csvHead(columns);
  for await (const rows of store.stream<object>(sql`SELECT ${new Sql(cells.join(', '), [])} FROM (${query})`)) {
    count(rows.length);
    yield csvLines(rows, columns, (at) => described[at]!.column_type.startsWith('VARCHAR'));
  }
}

async function* parquet(store: Store, query: Sql, count: Counter): AsyncIterable<Buffer> {
  const file = join(store.scratch, `export-${process.hrtime.bigint()}.parquet`);
  try {
    count(await store.writeParquet(query, file));
    yield* createReadStream(file) as AsyncIterable<Buffer>;
  } finally {
    rmSync(file, { force: true });
  }
}

const WRITERS = { '.jsonl': jsonLines, '.json': jsonArray, '.csv': csv, '.parquet': parquet };

/** A query's rows as the pieces of a file. `count` hears of the rows as they pass. */
export function tableChunks(
  format: TableFormat,
  store: Store,
  query: Sql,
  count: Counter,
): AsyncIterable<string | Buffer> {
  return WRITERS[format](store, query, count);
}
