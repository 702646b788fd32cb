import { constants, rmSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  BIGINT,
  type DuckDBConnection,
  type DuckDBDataChunk,
  DuckDBInstance,
  type DuckDBMaterializedResult,
  type DuckDBType,
  type Json,
} from '@duckdb/node-api';
import { giveWay } from '../system/concurrency';
import { memoryShares } from '../system/memory';
import { createMemo, type Memo } from './memo';
import { SCHEMA, type SmallTable, STORE_VERSION } from './schema';
import { joined, literal, Sql, sql, tableOf } from './sql';

export type Row = Record<string, Json>;

/** What tools get: reading, and nothing else. */
export interface StoreReader {
  /** Integers come as numbers, so select `iso(ticks)`, never ticks. A column cast to JSON comes parsed. */
  rows<T = Row>(query: Sql): Promise<T[]>;
  /** For millions of rows that hold only numbers: hands over the columns of a few thousand at a time. */
  numbers<Name extends string>(query: Sql, take: (columns: Record<Name, Float64Array>) => void): Promise<void>;
  /** A filled store never changes, so what is worked out from it can be kept. */
  remember: Memo;
}

/** Asks for the store only once it is needed. */
export function lazyReader(open: () => StoreReader | Promise<StoreReader>): StoreReader {
  return {
    rows: async (query) => (await open()).rows(query),
    numbers: async (query, take) => (await open()).numbers(query, take),
    remember: async (key, make, bytesOf) => (await open()).remember(key, make, bytesOf),
  };
}

export interface Store extends StoreReader {
  /** The only folder whose files a query may read or write. */
  readonly scratch: string;
  run(statement: Sql): Promise<void>;
  /** Hands over a large result a few thousand rows at a time. */
  stream<T = Row>(query: Sql): AsyncIterable<T[]>;
  /** To a path in `scratch`, with further options of `COPY`. Gives the number of rows. */
  writeParquet(query: Sql, path: string, options?: Sql): Promise<number>;
  insert(table: SmallTable, rows: readonly object[]): Promise<void>;
  /** Does some work with fewer threads to a query. One that has nothing to do spins, and takes a core from other work. */
  withThreads<T>(threads: number, work: () => Promise<T>): Promise<T>;
  close(): void;
}

export interface StoreOptions {
  /** Without one, the store is temporary: it lives in memory and spills to `scratch`. */
  file?: string;
  scratch: string;
}

/** As many as are serialised in a few milliseconds, so that the main thread is not held up. */
const INSERTED_ROWS = 10_000;
/** A quarter of DuckDB's own. A group is written out as soon as it is full, and a query skips more of small ones. */
const ROWS_PER_GROUP = 30_720;
/** A quarter of DuckDB's own too. Each column of each table takes whole blocks, and most tables are small. */
const BLOCK_BYTES = 65_536;

/** The client takes a native call and a buffer for each text, and one text for a row is several times as quick to read. */
const asJson = (query: Sql): Sql => sql`SELECT to_json(whole_row) FROM (${query}\n) AS whole_row`;

function rowsIn<T>(chunk: DuckDBDataChunk): T[] {
  return chunk.getColumnValues(0).map((json) => JSON.parse(json as string) as T);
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

async function connect({ file, scratch }: StoreOptions, readOnly: boolean): Promise<Store> {
  const instance = await DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    enable_external_file_cache: 'false',
    memory_limit: `${memoryShares().storeMegabytes}MB`,
    temp_directory: join(scratch, 'spill'),
    // Nothing is written twice: `stampStore` saves the whole once.
    checkpoint_threshold: '1000TB',
  });
  const writer = await instance.connect();
  const idle: DuckDBConnection[] = [];
  const close = (): void => {
    for (const connection of [writer, ...idle.splice(0)]) connection.closeSync();
    instance.closeSync();
  };
  try {
    // A cache needs no crash recovery: it is whole once stamped, and rebuilt otherwise.
    const mode = readOnly
      ? '(READ_ONLY)'
      : file
        ? `(RECOVERY_MODE no_wal_writes, STORAGE_VERSION 'latest', BLOCK_SIZE ${BLOCK_BYTES}, ROW_GROUP_SIZE ${ROWS_PER_GROUP})`
        : '';
    await writer.run(`
      ATTACH ${literal(file ?? ':memory:')} AS store ${mode}; USE store;
      SET allowed_directories = [${literal(scratch)}]; SET enable_external_access = false;
      SET GLOBAL TimeZone = 'UTC'; SET allowed_configs = ['threads']; SET lock_configuration = true`);
  } catch (error) {
    close();
    throw error;
  }

  /** Each query has a connection to itself, so that calls may overlap. */
  async function borrow(): Promise<DuckDBConnection> {
    const reused = idle.pop();
    if (reused) return reused;
    const connection = await instance.connect();
    await connection.run('USE store');
    return connection;
  }

  async function* stream<T>(query: Sql): AsyncIterable<T[]> {
    const connection = await borrow();
    try {
      for await (const chunk of await connection.stream(...parameters(asJson(query)))) yield rowsIn<T>(chunk);
    } finally {
      connection.closeSync();
    }
  }

  const numbers: Store['numbers'] = async (query, take) => {
    const connection = await borrow();
    try {
      const result = await connection.stream(...parameters(sql`SELECT COLUMNS(*)::DOUBLE FROM (${query})`));
      const names = result.columnNames();
      for await (const chunk of result) {
        const columns = names.map((name, at) => {
          const [vector, column] = [chunk.getColumnVector(at), new Float64Array(chunk.rowCount)];
          for (let row = 0; row < column.length; row++) column[row] = vector.getItem(row) as number;
          return [name, column];
        });
        take(Object.fromEntries(columns) as Parameters<typeof take>[0]);
      }
    } finally {
      connection.closeSync();
    }
  };

  async function runAside(statement: Sql): Promise<DuckDBMaterializedResult> {
    const connection = await borrow();
    try {
      return await connection.run(...parameters(statement));
    } finally {
      idle.push(connection);
    }
  }

  async function rows<T>(query: Sql): Promise<T[]> {
    const result = await runAside(asJson(query));
    const found: T[] = [];
    for (let at = 0; at < result.chunkCount; at++) {
      found.push(...rowsIn<T>(result.getChunk(at)));
      await giveWay();
    }
    return found;
  }

  async function run(statement: Sql): Promise<void> {
    await writer.run(...parameters(statement));
  }

  const remember = createMemo(memoryShares().storeMegabytes * 2 ** 19);

  return {
    scratch,
    rows,
    numbers,
    remember,
    run,
    stream,
    async writeParquet(query, path, options) {
      const settings = joined([sql`FORMAT parquet`, ...(options ? [options] : [])]);
      return (await runAside(sql`COPY (${query}) TO ${new Sql(literal(path), [])} (${settings})`)).rowsChanged;
    },
    async insert(table, values) {
      if (values.length === 0) return;
      const types = await remember(`columns ${table}`, async () => {
        const columns = await rows<{ column_name: string; column_type: string }>(new Sql(`DESCRIBE ${table}`, []));
        return Object.fromEntries(columns.map((column) => [column.column_name, column.column_type]));
      });
      for (let at = 0; at < values.length; at += INSERTED_ROWS) {
        await run(sql`INSERT INTO ${new Sql(table, [])} FROM ${tableOf(values.slice(at, at + INSERTED_ROWS), types)}`);
      }
    },
    async withThreads(threads, work) {
      await runAside(new Sql(`SET threads = ${threads}`, []));
      const result = await work();
      await runAside(sql`RESET threads`);
      return result;
    },
    close,
  };
}

/** An empty store, in place of any earlier one. */
export async function createStore(options: StoreOptions): Promise<Store> {
  if (options.file) for (const suffix of ['', '.wal']) rmSync(options.file + suffix, { force: true });
  const store = await connect(options, false);
  await store.run(new Sql(SCHEMA, []));
  return store;
}

/** A copy of the stamped store in `original`, to be added to. The original stays as it is. */
export async function copyStore(original: string, options: Required<StoreOptions>): Promise<Store> {
  await copyFile(original, options.file, constants.COPYFILE_FICLONE);
  const store = await connect(options, false);
  await store.run(sql`DELETE FROM stamp`);
  return store;
}

/**
 * Marks a store as completely filled from the inputs that `stamp` names, and saves it.
 * Saving may renumber its rows, so nothing may read it meanwhile.
 */
export async function stampStore(store: Store, stamp: string): Promise<void> {
  await store.insert('stamp', [{ value: `${STORE_VERSION} ${stamp}` }]);
  await store.run(sql`CHECKPOINT`);
}

/** Opens a store for reading. It is a cache: `undefined` means absent, damaged or outdated, so rebuild it. */
export async function openStore(options: Required<StoreOptions>, stamp: string): Promise<Store | undefined> {
  const store = await connect(options, true).catch(() => undefined);
  const found = await store
    ?.rows(sql`SELECT 1 FROM stamp WHERE value = ${`${STORE_VERSION} ${stamp}`}`)
    .catch(() => []);
  if (found?.length) return store;
  store?.close();
  return undefined;
}
