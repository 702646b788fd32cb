import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parquetReadObjects } from 'hyparquet';
import { expect, it } from 'vitest';
import { BatchFiles, rowsOfBatches } from '../../src-main/store/batch-files';
import { IntegerColumn, MOST_ROWS, TextColumn } from '../../src-main/store/columns';
import { sql } from '../../src-main/store/sql';
import { createStore } from '../../src-main/store/store';
import { randomFrom } from '../fuzz/mutate';
import { scratch } from '../support/scratch';

/** More than 15, from which Thrift spells a list's length otherwise. */
const SPARE_COLUMNS = Array.from({ length: 12 }, (_, at) => `spare${at}`);

function written(folder, rows) {
  const columns = {
    unique: new TextColumn(),
    repeated: new TextColumn(),
    signed: new IntegerColumn(),
    unsigned: new IntegerColumn(true),
    ...Object.fromEntries(SPARE_COLUMNS.map((name) => [name, new TextColumn()])),
  };
  const batch = new BatchFiles(
    columns,
    (number) => join(folder, `${number}`),
    () => {},
  );
  for (const row of rows) {
    for (const [name, value] of Object.entries(row)) columns[name].set(batch.row, value);
    batch.endRow(1);
  }
  return batch.finish();
}

const asText = ({ unique, repeated, signed, unsigned, spare11 }) =>
  [unique, repeated, signed, unsigned, spare11].map((value) => `${value ?? ''}`.toWellFormed()).join('|');

it.each([1, 8, 9, MOST_ROWS + 3])('gives DuckDB and hyparquet the %i rows that were set', async (count) => {
  const { below, pick } = randomFrom(`${count}`);
  let repeated;
  const rows = Array.from({ length: count }, (_, at) => ({
    unique: `${at}${pick(['', 'é', '😀'.repeat(20), '\ud800', '\0\t\n"', 'x'.repeat(30)])}`,
    repeated: (repeated = below(4) ? repeated : pick([undefined, '', 'a', 'Ä', `b${at}`])),
    signed: pick([undefined, 0, -1, 2 ** 32, 2 ** 53 - 1, -(2 ** 40) - 5, 2n ** 63n - 1n, -(2n ** 63n)]),
    unsigned: pick([undefined, 0n, 2n ** 64n - 1n]),
  }));
  const store = await createStore({ scratch: scratch() });
  try {
    const files = written(store.scratch, rows);
    expect(files).toHaveLength(count > MOST_ROWS ? 2 : 1);
    const loaded = await store.rows(sql`SELECT COLUMNS(*)::VARCHAR FROM ${rowsOfBatches(files)}`);
    const read = await Promise.all(
      files.map((file) => parquetReadObjects({ file: new Uint8Array(readFileSync(file)).buffer })),
    );
    for (const found of [loaded, read.flat()]) {
      expect(found).toHaveLength(count);
      expect(found.filter((row, at) => asText(row) !== asText(rows[at])).slice(0, 1)).toEqual([]);
    }
  } finally {
    store.close();
  }
});
