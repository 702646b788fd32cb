/** What records say of acts, on its way to the store and in it. */
import { BatchFiles, rowsOfBatches } from './batch-files';
import { PACKED } from './column-types';
import { IntegerColumn, TextColumn } from './columns';
import { type Sql, sql } from './sql';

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

const ALL_COLUMNS = Object.entries({ ref: 'VARCHAR', position: 'INTEGER', ...OBSERVED_COLUMNS });

export const OBSERVED_TABLE = `CREATE TABLE observed (${ALL_COLUMNS.map(
  ([name, type]) => `${name} ${type === 'VARCHAR' ? PACKED : type}`,
).join(', ')});`;

const SUFFIX = '.acts';
/** As long as Windows allows a command line to be. The record keeps the whole value. */
const MAX_CHARACTERS = 32_768;

const columns = new Map(
  ALL_COLUMNS.map(([name, type]) => [name, type === 'VARCHAR' ? new TextColumn() : new IntegerColumn()]),
);

/** Gives how many characters it wrote. */
function write(row: number, name: string, value: ObservedRow[Column]): number {
  if (value === undefined || value === null) return 0;
  const column = columns.get(name);
  if (column instanceof TextColumn) {
    const text = String(value).slice(0, MAX_CHARACTERS);
    column.set(row, text);
    return text.length;
  }
  column?.set(row, typeof value === 'string' ? BigInt(value) : value);
  return 0;
}

export interface ObservationWriter {
  add(ref: string, position: number, row: ObservedRow, ticks: bigint | undefined): void;
  /** Writes what is left, and returns every file written. */
  finish(): string[];
}

/** Writers share their columns, so a thread has one open at a time. `onFile` hears of each file as soon as it is whole. */
export function createObservationWriter(prefix: string, onFile: (file: string) => void): ObservationWriter {
  const batch = new BatchFiles(Object.fromEntries(columns), (number) => `${prefix}-${number}${SUFFIX}`, onFile);
  return {
    add(ref, position, seen, ticks) {
      const { row } = batch;
      let characters = write(row, 'ref', ref) + write(row, 'position', position) + write(row, 'ticks', ticks);
      for (const name in seen) if (name !== 'ticks') characters += write(row, name, seen[name as Column]);
      batch.endRow(characters);
    },
    finish: () => batch.finish(),
  };
}

export function holdsObservations(file: string): boolean {
  return file.endsWith(SUFFIX);
}

export function loadObservations(files: readonly string[]): Sql {
  return sql`INSERT INTO observed FROM ${rowsOfBatches(files)}`;
}
