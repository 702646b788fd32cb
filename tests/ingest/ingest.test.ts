import { createHash } from 'node:crypto';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { allAt, writeMft } from '../../resources/demo/generator/mft-writer';
import { writePrefetch } from '../../resources/demo/generator/prefetch-writer';
import { refMinter } from '../../src-main/ingest/refs';
import { at, security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';
import { toolsOver } from '../support/tools';

const logons = (count, more = {}) =>
  Array.from({ length: count }, (_, second) => security(4624, second, { N: `${second}` }, more));
const prefetch = (path) => writePrefetch({ path, runs: [at(0)] });

it('accounts for every file, and recognises a log by its content', async () => {
  const log = writeEvtx(logons(3));
  const cut = writeEvtx(logons(50, { computer: 'WS2' })).subarray(0, 9000);
  const root = scratch({ 'a.txt': log, 'copy.evtx': log, 'cut.evtx': cut, empty: '', 'fake.evtx': 'words' });
  symlinkSync('/etc', join(root, 'link'));
  const sources = await (await toolsOver(root)).rows('list_evidence');
  expect(sources.map(({ path, status }) => `${path} ${status}`)).toEqual([
    'a.txt parsed',
    'copy.evtx duplicate',
    'cut.evtx partial',
    'empty empty',
    'fake.evtx not_understood',
    'link unread',
  ]);
  expect(sources[0]).toMatchObject({ records: 3, sha256: createHash('sha256').update(log).digest('hex') });
  expect(sources[1].records).toBe(0);
  expect(sources[2].records).toBeGreaterThan(0);
  expect(sources[2].warnings[0].offset).toBeGreaterThanOrEqual(4096);
});

it('refuses batches that together hold more files than a report can list', async () => {
  const half = { root: '', files: [], skipped: Array(350_001).fill({ path: 'link', reason: 'a link' }) };
  await expect(toolsOver({ a: 'b' }, { mounts: [half, half] })).rejects.toThrow('holds over 700000 files');
});

it('stores hostile text exactly', async () => {
  const nasty = ['a\tb\r\nc', '\x01"\x01\\', "'); DROP TABLE parsed; --", '\u202e😀', '\\N', 'NULL'];
  const computer = 'A\t\x01"B\n';
  const events = nasty.map((Value, second) =>
    security(1, second, { Value, ['__proto__']: 'p', 'a/b~"': 'q' }, { computer }),
  );
  const { rows } = await toolsOver({ log: writeEvtx([...events, security(1, 9, { Value: 'x\ud800' }, { computer })]) });
  const timeline = await rows('search_timeline');
  const records = await rows('get_record', { record_refs: timeline.map((row) => row.record_ref) });
  expect(records.map(({ fields }) => fields.Value)).toEqual([...nasty, 'x\ufffd']);
  expect(records[0].host).toBe(computer);
  expect(await rows('count_by_field', { field: 'a/b~"' })).toMatchObject([{ value: 'q', count: 6 }]);
  expect(await rows('count_by_field', { field: '__proto__' })).toMatchObject([{ value: 'p', count: 6 }]);
});

it('stops when evidence changes between hashing and parsing', async () => {
  const root = scratch({ log: writeEvtx(logons(3)) });
  const onManifest = () => writeFileSync(join(root, 'log'), writeEvtx(logons(4)));
  await expect(toolsOver(root, { onManifest })).rejects.toThrow(/log changed while it was being read/);
});

it('stops when cancelled', async () => {
  const cancel = new AbortController();
  const options = { signal: cancel.signal, onManifest: () => cancel.abort() };
  await expect(toolsOver({ log: writeEvtx(logons(3)) }, options)).rejects.toThrow(/abort/);
});

it('names records by offset, and tells apart those that share one', () => {
  expect([16, 32, 16, 8, 8, 16].map(refMinter('s'))).toEqual([
    's:0000000010',
    's:0000000020',
    's:0000000010.1',
    's:0000000008',
    's:0000000008.1',
    's:0000000010.2',
  ]);
});

describe('machines', () => {
  const named = (...names) => writeEvtx(names.map((computer, second) => security(4624, second, {}, { computer })));
  const hostsOf = async (files) =>
    (await (await toolsOver(files)).rows('list_hosts')).map((h) => [h.host, ...h.aliases]);
  const LOG = 'C/Windows/System32/winevt/Logs/Security.evtx';

  it('joins a name that takes over at the next record, but only within one collection', async () => {
    const files = { [`one/${LOG}`]: named('IMAGE', 'ws1', 'WS1.corp.example'), [`two/${LOG}`]: named('IMAGE', 'WS2') };
    expect(await hostsOf(files)).toEqual([
      ['WS1', 'IMAGE', 'WS1.CORP.EXAMPLE'],
      ['WS2', 'IMAGE'],
    ]);
  });

  it('keeps the machines of a forwarded log apart', async () => {
    expect(await hostsOf({ log: named('A', 'B', 'A', 'B') })).toEqual([['A'], ['B']]);
    const far = [security(1, 0, {}, { computer: 'A', number: 7 }), security(1, 1, {}, { computer: 'B', number: 900 })];
    expect(await hostsOf({ log: writeEvtx(far) })).toEqual([['A'], ['B']]);
  });

  it('keeps namesakes of two domains apart', async () => {
    expect(await hostsOf({ a: named('dc.a.example'), b: named('dc.b.example') })).toEqual([
      ['DC.A.EXAMPLE'],
      ['DC.B.EXAMPLE'],
    ]);
  });

  it("gives a file that names no host to its folder's machine, and never to a neighbour's", async () => {
    const same = prefetch('C:\\a.exe');
    const { rows } = await toolsOver({
      [`one/${LOG}`]: named('WS1'),
      'one/C/Windows/Prefetch/A.pf': same,
      'two/C/Windows/Prefetch/A.pf': same,
    });
    expect((await rows('parse_prefetch')).map(({ host }) => host).sort()).toEqual(['WS1', 'two']);
  });

  it('says so when it assumes the host of a loose file', async () => {
    const { rows } = await toolsOver({ 'logs/a': named('WS1'), 'prefetch/A.pf': prefetch('C:\\a.exe') });
    expect(await rows('parse_prefetch')).toMatchObject([{ host: 'WS1' }]);
    expect(await rows('get_coverage', { kind: 'assumption' })).toMatchObject([{ host: 'WS1', subject: 'host' }]);
  });
});

describe('local time', () => {
  const setupapi = [
    '[Device Install Log]',
    '[BeginLog]',
    '>>>  [Device Install (Hardware initiated) - USB\\VID_0001&PID_0002\\3]',
    '>>>  Section start 2024/07/01 12:00:00.000',
  ].join('\r\n');
  const uptime = security(
    6013,
    0,
    { Data: '\n\n\n\n5\n60\n300 Eastern Standard Time' },
    { channel: 'System', provider: 'EventLog' },
  );

  it.each([
    [
      "the host's own zone, with its summer time",
      { log: writeEvtx([uptime]) },
      'Asia/Tokyo',
      '16',
      /America\/New_York/,
    ],
    ["the examiner's zone", {}, 'Asia/Tokyo', '03', /as the examiner asked/],
    ['UTC', {}, undefined, '12', /give --timezone/],
  ])('is read in %s', async (_, files, timezone, hour, assumption) => {
    const { rows } = await toolsOver({ 'setupapi.dev.log': setupapi, ...files }, { timezone });
    expect((await rows('search_timeline', { artifact: 'setupapi' }))[0].datetime).toBe(
      `2024-07-01T${hour}:00:00.0000000Z`,
    );
    expect((await rows('get_coverage', { kind: 'assumption' })).map(({ message }) => message).join()).toMatch(
      assumption,
    );
  });
});

it('restores a path that it stored only once', async () => {
  const path = 'C:\\Users\\é "x"\\$&\\long enough.exe';
  const { rows } = await toolsOver({ 'C/$MFT': writeMft([{ path, si: allAt(at(0)) }]) });
  const [{ record_ref, message }] = await rows('search_timeline', { text: 'é "x"\\$&\\long' });
  const [record] = await rows('get_record', { record_ref });
  expect([message, record.path, record.fields.Path]).toEqual([path, path, path]);
});
