import { beforeAll, describe, expect, it } from 'vitest';
import { storeActs } from '../../src-main/acts/store-acts';
import { assignHosts } from '../../src-main/ingest/hosts';
import { unsettleChanged } from '../../src-main/store/settled';
import { offsetSeconds, spokenOffset } from '../../src-main/system/offset';
import { at, security, writeEvtx } from '../support/events';
import { toolsOver } from '../support/tools';

const signed = { id: 'C-1', author: 'ann', reason: 'r' };
const exact = (seconds) => at(seconds).replace('Z', '0000Z');
const named = (computer, seconds) => security(4608, seconds, {}, { computer });
const HISTORY = 'Users/ann/AppData/Roaming/Microsoft/Windows/PowerShell/PSReadLine/ConsoleHost_history.txt';
const log = (host) => `May  6 12:00:00 ${host} sshd[9]: Accepted password for root from 203.0.113.9 port 1 ssh2\n`;
const LOG = 'C/Windows/System32/winevt/Logs/Security.evtx';

let tools;
beforeAll(async () => {
  const setBack = security(4616, 20, { PreviousTime: exact(3620), NewTime: exact(20) }, { computer: 'NEW' });
  const files = {
    [`monday/${LOG}`]: writeEvtx([named('OLD', 0), named('NEW', 10), setBack]),
    [`monday/C/${HISTORY}`]: 'whoami\n',
    [`tuesday/${LOG}`]: writeEvtx([named('NEW', 30)]),
    [`tuesday/C/${HISTORY}`]: 'whoami\n',
    [`twin/${LOG}`]: writeEvtx([named('TWIN', 40)]),
    [`twin/C/${HISTORY}`]: 'whoami\n',
    'logs/web1.log': log('web1'),
    'logs/web2.log': log('web2'),
  };
  const zone = {
    kind: 'zone',
    host: 'WEB1',
    zone: 'Asia/Tokyo',
    files: ['1/logs/web1.log'],
    names: ['WEB1'],
    ...signed,
  };
  tools = await toolsOver(files, { year: 2024, corrections: [zone] });
});

async function hostsAfter(...corrections) {
  await assignHosts(
    tools.store,
    corrections.map((correction) => ({ ...correction, ...signed })),
  );
  const rows = await tools.rows('search_timeline', { event_ids: [4608] });
  return rows.map(({ host }) => host).join(' ');
}

it('reads local times in the zone that an examiner gave their host, and no others', async () => {
  const rows = await tools.rows('analyze_unix_auth');
  expect(rows.map(({ host, datetime }) => [host, datetime.slice(11, 16)])).toEqual([
    ['WEB1', '03:00'],
    ['WEB2', '12:00'],
  ]);
});

it('counts a file that was collected twice from one machine once, but not its twin on another', async () => {
  const copies = await tools.rows('list_evidence', { path: 'ConsoleHost' });
  expect(copies.map(({ status, hosts, records }) => [status, hosts, records])).toEqual([
    ['parsed', ['NEW'], 1],
    ['duplicate', [], 0],
    ['parsed', ['TWIN'], 1],
  ]);
});

it('joins, names and separates machines, and says when it cannot', async () => {
  expect(await hostsAfter()).toBe('NEW NEW NEW TWIN');
  expect(await hostsAfter({ kind: 'join', host: 'twin', into: 'old' })).toBe('NEW NEW NEW NEW');
  expect(await hostsAfter({ kind: 'join', host: 'TWIN', into: 'pc-7' })).toBe('NEW NEW NEW PC-7');
  expect(await hostsAfter({ kind: 'separate', host: 'NEW', name: 'OLD' })).toBe('OLD NEW NEW TWIN');
  expect(await hostsAfter({ kind: 'join', host: 'GONE', into: 'NEW' })).toBe('NEW NEW NEW TWIN');
  const stated = await tools.rows('get_coverage', { kind: 'assumption' });
  expect(stated.map(({ message }) => message).join()).toMatch(/NOT applied.*GONE/);
});

it("moves one host's times together, those in fields too, and keeps what was recorded", async () => {
  await assignHosts(tools.store, [{ kind: 'offset', host: 'OLD', seconds: 7200, ...signed }]);
  await unsettleChanged(tools.store);
  await storeActs(tools.store);
  const [jump, ...others] = await tools.rows('list_clock_jumps');
  expect(others).toEqual([]);
  expect(jump).toMatchObject({ host: 'NEW', direction: 'back', from: exact(7220), to: exact(10_820) });
  expect(await tools.rows('get_record', { record_refs: jump.record_refs })).toMatchObject([
    { datetime: exact(7220), as_recorded: [exact(20)], fields: { NewTime: exact(20) } },
  ]);
  const rows = await tools.rows('search_timeline', { event_ids: [4608], from: at(1) });
  expect(rows.map(({ datetime }) => datetime)).toEqual([40, 7200, 7210, 7230].map(exact));
});

describe('an offset', () => {
  it.each([
    ['-1h30m', -5400],
    ['+ 2d 45s', 172_845],
    ['-01:30', -5400],
    ['90min', 5400],
  ])('%s is %i seconds', (text, seconds) => {
    expect(offsetSeconds(text)).toBe(seconds);
    expect(offsetSeconds(spokenOffset(seconds))).toBe(seconds);
  });
  it.each(['', '-', '90', '1.5h', '1:75', '40000d'])('"%s" is refused', (text) => {
    expect(offsetSeconds(text)).toBeUndefined();
  });
});
