import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createBatchWriter, loadBatches } from '../../src-main/store/batch';
import { isOneOf, joined, sql } from '../../src-main/store/sql';
import { createStore } from '../../src-main/store/store';
import { MEMORY_SETTING, memoryShares } from '../../src-main/system/memory';
import { scratch } from '../support/scratch';

let store;
afterEach(() => {
  store?.close();
  store = undefined;
  vi.unstubAllEnvs();
});

async function storeOf(records) {
  store = await createStore({ scratch: scratch() });
  const writer = createBatchWriter(join(store.scratch, 'batch'), () => {});
  records.forEach((data, offset) => {
    const fields = { names: Object.keys(data), values: Object.values(data) };
    writer.add(`r${offset}`, { artifact: 'test', offset, length: 1, times: [], message: 'm', fields });
  });
  await store.run(loadBatches(writer.finish()));
}

describe('a stored field', () => {
  it('reads back as it was, whatever other names and values imitate it', async () => {
    const values = ['', '"', '\\', 'a",', 'a\\"', '","Image":"x', 'two\nlines\t\0', 'é😀', '{"Image":"x"}'];
    const decoys = { 'a"Image': 'decoy', ParentImage: 'decoy', Note: '","Image":"decoy","', 'Image"': 'decoy' };
    const records = [...values.map((Image) => ({ ...decoys, Image, Last: 'z' })), decoys, {}, { Image: 'alone' }];
    await storeOf(records);
    const rows = await store.rows(
      sql`SELECT (fields->>'Image') AS image, fields::JSON AS whole FROM parsed ORDER BY source_offset`,
    );
    expect(rows).toEqual(records.map((whole) => ({ image: whole.Image ?? null, whole })));
  });

  it('can be one of dozens that a query reads from long records, in the least memory', async () => {
    vi.stubEnv(MEMORY_SETTING, '1024');
    const names = Array.from({ length: 40 }, (_, at) => `Field${at}`);
    const record = Object.fromEntries(names.map((name) => [name, 'x'.repeat(100)]));
    await storeOf(Array(2048).fill(record));
    const lengths = joined(names.map((name) => sql`strlen(fields->>${name})`));
    expect(await store.rows(sql`SELECT sum(list_sum([${lengths}])) AS total FROM parsed`)).toEqual([
      { total: 2048 * 40 * 100 },
    ]);
  });
});

describe('isOneOf', () => {
  it.each([0, 1, 9999])('answers as IN does, beside %i other values', async (others) => {
    await storeOf([{ V: 'a.(b|\\é' }, { V: 'ax(b|\\é' }, { V: 'a.(b|\\é\n' }, { V: '' }, {}]);
    const list = ['a.(b|\\é', ...Array.from({ length: others }, (_, at) => `${(at * 7919) ** 2}:0000000000`)];
    const rows = await store.rows(
      sql`SELECT ${isOneOf(sql`(fields->>'V')`, list)} AS answer FROM parsed ORDER BY source_offset`,
    );
    expect(rows.map(({ answer }) => answer)).toEqual([true, false, false, false, null]);
  });
});

describe('the memory setting', () => {
  it('leaves a worker at its least, and more as it grows', () => {
    expect(memoryShares('1024')).toEqual({ storeMegabytes: 341, workers: 1 });
    expect(memoryShares('3072')).toEqual({ storeMegabytes: 1024, workers: 8 });
  });

  it.each(['512', '2GB', 'Infinity'])('refuses %s', (setting) => {
    expect(() => memoryShares(setting)).toThrow(/number of megabytes, 1024 or more/);
  });
});
