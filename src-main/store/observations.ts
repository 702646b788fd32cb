/** Workers hand observations to DuckDB as they do records: in tab-separated files. */
import { writeFileSync } from 'node:fs';
import { PACKED } from './column-types';
import { QUOTE, RowBuffer } from './row-buffer';
import { joined, Sql, sql } from './sql';

/** The columns that a worker writes after `ref` and `position` (among the record's observations), with their types. acts/observation.ts explains them. */
export const OBSERVED_COLUMNS = {
  kind: 'VARCHAR',
  action: 'VARCHAR',
  ticks: 'BIGINT',
  bound: 'VARCHAR',
  outcome: 'VARCHAR',
  status: 'VARCHAR',
  actor: 'VARCHAR',
  actor_sid: 'VARCHAR',
  logon_id: 'VARCHAR',
  by_pid: 'BIGINT',
  by_guid: 'VARCHAR',
  by_image: 'VARCHAR',
  by_command: 'VARCHAR',
  pid: 'BIGINT',
  guid: 'VARCHAR',
  path: 'VARCHAR',
  other_path: 'VARCHAR',
  command: 'VARCHAR',
  hashes: 'VARCHAR',
  name: 'VARCHAR',
  other_name: 'VARCHAR',
  target: 'VARCHAR',
  target_sid: 'VARCHAR',
  group_sid: 'VARCHAR',
  type: 'VARCHAR',
  code: 'BIGINT',
  remote_address: 'VARCHAR',
  remote_port: 'BIGINT',
  remote_name: 'VARCHAR',
  local_address: 'VARCHAR',
  local_port: 'BIGINT',
  bytes_out: 'BIGINT',
  bytes_in: 'BIGINT',
  identity: 'VARCHAR',
  rank: 'TINYINT',
  tolerance: 'SMALLINT',
} as const;
type Column = keyof typeof OBSERVED_COLUMNS;
export type ObservedRow = Partial<Record<Column, string | number | bigint | null>>;

const COLUMNS = Object.keys(OBSERVED_COLUMNS) as Column[];
const PLACES = Object.fromEntries(COLUMNS.map((column, at) => [column, at])) as Record<Column, number>;
const ALL_COLUMNS = Object.entries({ ref: 'VARCHAR', position: 'INTEGER', ...OBSERVED_COLUMNS });

export const OBSERVED_TABLE = `CREATE TABLE observed (${ALL_COLUMNS.map(
  ([name, type]) => `${name} ${type === 'VARCHAR' ? PACKED : type}`,
).join(', ')});`;

const SUFFIX = '.acts';
const FLUSH_BYTES = 8 * 1024 * 1024;
/** As long as Windows allows a command line to be. The record keeps the whole value. */
const MAX_CHARACTERS = 32_768;
/** A character takes at most three bytes. */
const MAX_ROW_BYTES = 3 * MAX_CHARACTERS * COLUMNS.length;

const out = new RowBuffer(FLUSH_BYTES + MAX_ROW_BYTES);
const cells: ObservedRow[Column][] = COLUMNS.map(() => undefined);

export interface ObservationWriter {
  add(ref: string, position: number, row: ObservedRow, ticks: bigint | undefined): void;
  /** Writes what is left, and returns every file written. */
  finish(): string[];
}

/** Writers share one buffer, so a thread has one open at a time. `onFile` hears of each file as soon as it is whole. */
export function createObservationWriter(prefix: string, onFile: (file: string) => void): ObservationWriter {
  const files: string[] = [];
  out.empty();

  function flush(): void {
    if (out.used === 0) return;
    const file = `${prefix}-${files.length}${SUFFIX}`;
    writeFileSync(file, out.bytes.subarray(0, out.used));
    files.push(file);
    onFile(file);
    out.empty();
  }

  return {
    add(ref, position, row, ticks) {
      cells.fill(undefined);
      for (const column in row) cells[PLACES[column as Column]] = row[column as Column];
      cells[PLACES.ticks] = ticks;
      out.cell(ref);
      out.number(position);
      for (const value of cells) {
        if (value === undefined || value === null) out.raw('\t');
        else if (typeof value === 'number') out.number(value);
        else out.cell(typeof value === 'string' ? value.slice(0, MAX_CHARACTERS) : value.toString());
      }
      // In place of the last cell's tab.
      out.used--;
      out.raw('\n');
      if (out.used >= FLUSH_BYTES) flush();
    },
    finish() {
      flush();
      return files;
    },
  };
}

export function holdsObservations(file: string): boolean {
  return file.endsWith(SUFFIX);
}

export function loadObservations(files: readonly string[]): Sql {
  const columns = new Sql(ALL_COLUMNS.map(([name, type]) => `${name}: '${type}'`).join(', '), []);
  return sql`
    INSERT INTO observed
    FROM read_csv([${joined(files.map((file) => sql`${file}`))}],
      auto_detect = false, header = false, hive_partitioning = false, delim = ${'\t'}, quote = ${QUOTE},
      escape = ${QUOTE}, new_line = '\\n', max_line_size = ${MAX_ROW_BYTES}, buffer_size = ${2 * MAX_ROW_BYTES},
      columns = {${columns}})`;
}
