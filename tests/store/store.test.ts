import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { stated } from '../../src-main/correlate/events';
import { createBatchWriter, loadBatches } from '../../src-main/store/batch';
import { isOneOf, joined, sql } from '../../src-main/store/sql';
import { createStore } from '../../src-main/store/store';
import { MEMORY_SETTING, memoryShares } from '../../src-main/system/memory';
import { randomFrom } from '../fuzz/mutate';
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

  it('is stated unless it is empty or a dash', async () => {
    const values = ['--', '-"', '-\\', '-x', '"', ' ', 'x-'];
    await storeOf([...values, '', '-', undefined].map((V) => ({ V, Other: 'other' })));
    const rows = await store.rows(sql`SELECT ${stated('V', 'Other')} AS said FROM parsed ORDER BY source_offset`);
    expect(rows.map(({ said }) => said)).toEqual([...values, 'other', 'other', 'other']);
  });

  it('reads back whatever its length, and whichever of its neighbours in the last record it repeats', async () => {
    const { below, pick } = randomFrom('rows');
    const letters = () => pick(['ab ', 'a\\"', 'aé😀\\', 'abcdefgh\t\x01', '\\', 'a\ud800']).split('');
    const text = (from) => Array.from({ length: below(3) ? below(70) : 4000 }, () => pick(from)).join('');
    const shapes = [['A', 'B', 'C', 'D', 'E'], ['A']].map((names) => ({ names, values: names.map(() => undefined) }));
    const records = Array.from({ length: 4000 }, (_, offset) => {
      const shape = pick(shapes);
      shape.values = shape.values.map((last) => (below(3) ? last : below(4) ? text(letters()) : undefined));
      return {
        artifact: 'test',
        offset,
        length: offset ** 3,
        times: [],
        message: text(letters()),
        fields: { ...shape },
      };
    });
    store = await createStore({ scratch: scratch() });
    const writer = createBatchWriter(join(store.scratch, 'batch'), () => {});
    for (const record of records) writer.add(`r${record.offset}`, record);
    const files = writer.finish();
    expect(files.length).toBeGreaterThan(1);
    await store.run(loadBatches(files));
    const rows = await store.rows(sql`SELECT source_length, message, fields FROM parsed ORDER BY source_offset`);
    const whole = (value) => value?.toWellFormed();
    const wrong = records.filter(({ length, message, fields: { names, values } }, at) => {
      const fields = JSON.stringify(Object.fromEntries(names.map((name, place) => [name, whole(values[place])])));
      return JSON.stringify(rows[at]) !== JSON.stringify({ source_length: length, message: whole(message), fields });
    });
    expect(wrong.slice(0, 1)).toEqual([]);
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

it('fails, and does not end early, when a query of numbers fails part of the way through', async () => {
  store = await createStore({ scratch: scratch() });
  const query = sql`SELECT if(range = 3000000, error('too late'), range) AS value FROM range(4000000)`;
  await expect(store.numbers(query, () => {})).rejects.toThrow('too late');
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

it.each([
  ['1970-01-01T00:00:00.0000001Z', '116444736000000001'],
  ['99999-01-01 00:00:0.0000000Z', null],
  ['2024-01-01T00:00:00.9.2e+18Z', null],
])('reads the time %s as the ticks %s', async (text, ticks) => {
  await storeOf([{}]);
  expect(await store.rows(sql`SELECT ticks_of(${text})::VARCHAR AS ticks`)).toEqual([{ ticks }]);
});

it.each([
  [String.raw`C:\Users\Ana\A.exe`, String.raw`\users\ana\a.exe`],
  [String.raw`\Users\Ana\A.exe`, String.raw`\users\ana\a.exe`],
  [String.raw` "d:/Users\\Ana\A.exe" `, String.raw`\users\ana\a.exe`],
  [String.raw`\??\C:\A.exe`, String.raw`\a.exe`],
  [String.raw`\DEVICE\HarddiskVolume3\A.exe`, String.raw`\a.exe`],
  [String.raw`\Volume{01d7}\A.exe`, String.raw`\a.exe`],
  [String.raw`\SystemRoot\A.exe`, String.raw`\windows\a.exe`],
  [String.raw`%ProgramFiles%\A.exe`, String.raw`\program files\a.exe`],
  [String.raw`\Desktop\A.exe`, String.raw`\desktop\a.exe`],
  [String.raw`\\Server\Share\A.exe`, String.raw`\\server\share\a.exe`],
  ['/usr/bin/A', '/usr/bin/A'],
  ['""', null],
])('keys the file %s as %s', async (path, key) => {
  store = await createStore({ scratch: scratch() });
  expect(await store.rows(sql`SELECT file_key(path) AS key FROM (SELECT ${path} AS path)`)).toEqual([{ key }]);
});
