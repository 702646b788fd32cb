import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  BIGINT,
  type DuckDBConnection,
  DuckDBInstance,
  type DuckDBResult,
  type DuckDBType,
  type DuckDBValueConverter,
  type Json,
  JsonDuckDBValueConverter,
} from '@duckdb/node-api';
import { SCHEMA, type SmallTable, STORE_VERSION } from './schema';
import { Sql, sql } from './sql';

export type Row = Record<string, Json>;

/** What tools get: reading, and nothing else. */
export interface StoreReader {
  /** Integers come as numbers, so select `iso(ticks)`, never ticks. A column cast to JSON comes parsed. */
  rows<T = Row>(query: Sql): Promise<T[]>;
}

export interface Store extends StoreReader {
  /** The only folder whose files a query may read or write. */
  readonly scratch: string;
  run(statement: Sql): Promise<void>;
  /** Hands over a large result a few thousand rows at a time. */
  stream<T = Row>(query: Sql): AsyncIterable<T[]>;
  insert(table: SmallTable, rows: readonly object[]): Promise<void>;
  close(): void;
}

export interface StoreOptions {
  /** Without one, the store is temporary: it lives in memory and spills to `scratch`. */
  file?: string;
  scratch: string;
  memoryMegabytes?: number;
}

const DEFAULT_MEMORY_MEGABYTES = 1024;

const toJson: DuckDBValueConverter<Json> = (value, type, converter) => {
  if (typeof value === 'bigint') return Number(value);
  if (typeof value === 'string') return value;
  return JsonDuckDBValueConverter(value, type, converter);
};

/** Only the result knows which columns are JSON: the type that a converter is given has lost its alias. */
function withJsonParsed<T>(
  result: Pick<DuckDBResult, 'columnNames' | 'columnType'>,
  rows: Record<string, Json>[],
): T[] {
  for (const name of result.columnNames().filter((_, at) => result.columnType(at).alias === 'JSON')) {
    for (const row of rows) if (typeof row[name] === 'string') row[name] = JSON.parse(row[name]) as Json;
  }
  return rows as T[];
}

/** The client would bind a whole number as a 32-bit integer, and a bigint as a 128-bit one. */
function parameterTypes({ values }: Sql): (DuckDBType | undefined)[] {
  return values.map((value) => (typeof value === 'bigint' || Number.isSafeInteger(value) ? BIGINT : undefined));
}

function parameters(query: Sql): Parameters<DuckDBConnection['run']> {
  const types = parameterTypes(query);
  const values = query.values.map((value, at) => (types[at] ? BigInt(value as number) : value));
  return values.length > 0 ? [query.text, values, types as DuckDBType[]] : [query.text];
}

function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? Buffer.from(value).toString() : value;
}

async function connect({ file, scratch, memoryMegabytes }: StoreOptions, readOnly: boolean): Promise<Store> {
  const instance = await DuckDBInstance.create(file ?? ':memory:', {
    access_mode: readOnly ? 'READ_ONLY' : 'READ_WRITE',
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    enable_external_file_cache: 'false',
    memory_limit: `${memoryMegabytes ?? DEFAULT_MEMORY_MEGABYTES}MB`,
    temp_directory: join(scratch, 'spill'),
  });
  const writer = await instance.connect();
  await writer.run(`SET allowed_directories = ['${scratch.replaceAll("'", "''")}']`);
  await writer.run(`SET GLOBAL TimeZone = 'UTC'; SET enable_external_access = false; SET lock_configuration = true`);

  async function* stream<T>(query: Sql): AsyncIterable<T[]> {
    // Its own connection, so that calls may overlap.
    const connection = await instance.connect();
    try {
      const result = await connection.stream(...parameters(query));
      for await (const rows of result.yieldConvertedRowObjects(toJson)) yield withJsonParsed<T>(result, rows);
    } finally {
      connection.closeSync();
    }
  }

  async function rows<T>(query: Sql): Promise<T[]> {
    const connection = await instance.connect();
    try {
      const result = await connection.runAndReadAll(...parameters(query));
      return withJsonParsed<T>(result, result.convertRowObjects(toJson));
    } finally {
      connection.closeSync();
    }
  }

  async function run(statement: Sql): Promise<void> {
    await writer.run(...parameters(statement));
  }

  return {
    scratch,
    rows,
    run,
    stream,
    async insert(table, values) {
      if (values.length === 0) return;
      const columns = await rows<{ column_name: string; column_type: string }>(new Sql(`DESCRIBE ${table}`, []));
      const shape = JSON.stringify([Object.fromEntries(columns.map((c) => [c.column_name, c.column_type]))]);
      const text = `INSERT INTO ${table} SELECT item.* FROM (SELECT unnest(from_json_strict(?, '${shape}')) AS item)`;
      const blank = Object.fromEntries(columns.map((column) => [column.column_name, null]));
      const complete = values.map((value) => ({ ...blank, ...JSON.parse(JSON.stringify(value, wellFormed)) }) as Row);
      await run(new Sql(text, [JSON.stringify(complete)]));
    },
    close() {
      writer.closeSync();
      instance.closeSync();
    },
  };
}

/** An empty store, in place of any earlier one. */
export async function createStore(options: StoreOptions): Promise<Store> {
  if (options.file) for (const suffix of ['', '.wal']) rmSync(options.file + suffix, { force: true });
  const store = await connect(options, false);
  await store.run(new Sql(SCHEMA, []));
  return store;
}

/** Marks a store as completely filled from the inputs that `stamp` names. */
export async function stampStore(store: Store, stamp: string): Promise<void> {
  await store.insert('stamp', [{ value: `${STORE_VERSION} ${stamp}` }]);
}

/** Opens a store for reading. It is a cache: `undefined` means absent, damaged or outdated, so rebuild it. */
export async function openStore(
  options: Required<Pick<StoreOptions, 'file'>> & StoreOptions,
  stamp: string,
): Promise<Store | undefined> {
  const store = await connect(options, true).catch(() => undefined);
  const found = await store
    ?.rows(sql`SELECT 1 FROM stamp WHERE value = ${`${STORE_VERSION} ${stamp}`}`)
    .catch(() => []);
  if (found?.length) return store;
  store?.close();
  return undefined;
}
