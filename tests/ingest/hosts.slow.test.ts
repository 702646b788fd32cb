import { describe, expect, it } from 'vitest';
import { writePrefetch } from '../../resources/demo/generator/prefetch-writer';
import { sql } from '../../src-main/store/sql';
import { addToCase } from '../../src-main/workstation/run/add';
import { replay } from '../../src-main/workstation/verify/replay';
import { caseOf } from '../support/cases';
import { at, security, writeEvtx } from '../support/events';
import { hiveOf } from '../support/hive';
import { toolsOver } from '../support/tools';

const LOGS = 'C/Windows/System32/winevt/Logs';
const SECURITY = `${LOGS}/Security.evtx`;
const SHIMCACHE = [
  'ControlSet,CacheEntryPosition,Path,LastModifiedTimeUTC,Executed,Duplicate,SourceFile',
  '1,0,C:\\a.exe,2024-05-06 10:00:00,No,False,SYSTEM',
].join('\n');
const SYSMON = { channel: 'Microsoft-Windows-Sysmon/Operational', provider: 'Microsoft-Windows-Sysmon' };
const prefetch = (name = 'a') => writePrefetch({ path: `C:\\${name}.exe`, runs: [at(0)] });
const log = (computer, seconds = [0], more = {}) =>
  writeEvtx(seconds.map((second) => security(4608, second, {}, { computer, ...more })));
const sysmon = (computer, guid) =>
  writeEvtx([security(1, 0, { ProcessGuid: `{${guid}-0000-0000-0000-000000000001}` }, { computer, ...SYSMON })]);

/** The hosts of each file, in the order given. */
async function ownersOf(files) {
  const { store } = await toolsOver(files);
  const rows = await store.rows(sql`
    SELECT path, string_agg(host, ' + ' ORDER BY host) AS hosts
    FROM sources JOIN (SELECT source, host FROM source_hosts UNION FROM file_hosts) USING (source) GROUP BY path`);
  return Object.keys(files).map((file) => rows.find(({ path }) => path === file)?.hosts);
}

describe('a file that names no host', () => {
  it.each([
    [
      'lies one folder above the rest of its disk',
      { [`copy/${SECURITY}`]: log('WS1'), 'Windows/Prefetch/A.pf': prefetch() },
      ['WS1', 'WS1'],
    ],
    ['lies one folder deeper', { [SECURITY]: log('WS1'), 'more/C/Windows/Prefetch/A.pf': prefetch() }, ['WS1', 'WS1']],
    [
      'is on a second disk with the same kind of file',
      {
        [SECURITY]: log('WS1'),
        'C/Windows/Prefetch/A.pf': prefetch(),
        'laptop/C/Windows/Prefetch/B.pf': prefetch('b'),
      },
      ['WS1', 'WS1', 'laptop'],
    ],
    [
      "is in KAPE's module folders",
      { 'pc/ProgramExecution/s.csv': SHIMCACHE, 'pc/Prefetch/A.pf': prefetch() },
      ['pc', 'pc'],
    ],
    [
      "is among a collector's results",
      {
        'c/uploads/auto/C%3A/Windows/Prefetch/A.pf': prefetch(),
        'c/results/s.csv': SHIMCACHE,
        'u/[root]/etc/hostname': 'web\n',
        'u/live_response/system/s.csv': `${SHIMCACHE}\n`,
      },
      ['c', 'c', 'WEB', 'WEB'],
    ],
    [
      'is in a folder named after a host of the case',
      {
        'site/Security.evtx': log('DC1'),
        'site/WS2/shimcache.csv': SHIMCACHE,
        'later/a.evtx': log('ws2.corp.example'),
      },
      ['DC1', 'WS2', 'WS2'],
    ],
    [
      'is beside the folder of a machine',
      { 'DC1/Security.evtx': log('DC1'), 'WS2/shimcache.csv': SHIMCACHE },
      ['DC1', 'WS2'],
    ],
    [
      "has a host's name in its own",
      { 'a.evtx': log('DC1'), 'b.evtx': log('WS2'), 'WS2_shimcache.csv': SHIMCACHE },
      ['DC1', 'WS2', 'WS2'],
    ],
    [
      'holds the GUID of a machine',
      {
        'a/s.evtx': sysmon('WS1', '0A0A0A0A'),
        'b/s.evtx': sysmon('WS2', '0B0B0B0B'),
        'c/SOFTWARE': hiveOf({
          'Microsoft\\Windows NT\\CurrentVersion': {},
          'Microsoft\\Cryptography': { MachineGuid: '0b0b0b0b-1111-2222-3333-444444444444' },
        }),
      },
      ['WS1', 'WS2', 'WS2'],
    ],
    [
      'is not understood',
      { [`a/${SECURITY}`]: log('WS1'), 'a/C/Windows/Temp/x.bin': 'x', [`b/${SECURITY}`]: log('WS2'), 'notes.bin': 'y' },
      ['WS1', 'WS1', 'WS2', undefined],
    ],
  ])('and %s', async (_, files, owners) => {
    expect(await ownersOf(files)).toEqual(owners);
  });
});

describe('two collections with one name', () => {
  const local = (sid, second) =>
    writeEvtx([security(4624, second, { TargetUserSid: `${sid}-500`, TargetDomainName: 'WS1' })]);
  it.each([
    ['one log that grew', log('WS1', [0, 60]), log('WS1', [0, 60, 120]), ['WS1', 'WS1']],
    ['a log that was cleared in between', log('WS1', [0, 60]), log('WS1', [600, 660]), ['WS1', 'WS1']],
    ['other events in the same period', log('WS1', [0, 60]), log('WS1', [30, 90]), ['WS1 (a)', 'WS1 (b)']],
    ['one machine SID', local('S-1-5-21-1-2-3', 0), local('S-1-5-21-1-2-3', 600), ['WS1', 'WS1']],
    ['two machine SIDs', local('S-1-5-21-1-2-3', 0), local('S-1-5-21-4-5-6', 600), ['WS1 (a)', 'WS1 (b)']],
  ])('and %s', async (_, one, other, owners) => {
    expect(await ownersOf({ [`a/${SECURITY}`]: one, [`b/${SECURITY}`]: other })).toEqual(owners);
  });
});

it("judges a log in a user's folder apart from the machine that it names, but not a forwarded one", async () => {
  const files = {
    [`dc/${SECURITY}`]: log('DC1'),
    [`ws/${SECURITY}`]: log('WS1'),
    'ws/C/Users/bob/Downloads/Security.evtx': log('DC1', [5]),
    'ws/C/Users/bob/Desktop/saved.evtx': log('WS1', [6]),
    [`ws/${LOGS}/ForwardedEvents.evtx`]: log('DC1', [7, 8, 9]),
    'ws/C/Windows/Prefetch/A.pf': prefetch(),
  };
  expect(await ownersOf(files)).toEqual(['DC1', 'WS1', 'DC1 (file found in ws)', 'WS1', 'DC1', 'WS1']);
});

it('lets no planted rename move a machine under the name of another', async () => {
  const rename = security(6011, 0, { Data: 'WS1\nSRV5' }, { channel: 'System', provider: 'EventLog' });
  const files = {
    [`srv/${SECURITY}`]: log('SRV5'),
    [`ws/${LOGS}/System.evtx`]: writeEvtx([rename]),
    [`ws/${LOGS}/Application.evtx`]: log('SRV5', [60], { channel: 'Application' }),
  };
  expect(await ownersOf(files)).toEqual(['SRV5', 'WS1', 'WS1']);
});

it('lets an examiner assign a folder or a file, replays that, and takes it back', async () => {
  const held = await caseOf({
    [`one/${SECURITY}`]: log('WS1'),
    'two/C/Windows/Prefetch/A.pf': prefetch(),
    'twofold/a.evtx': log('WS3'),
  });
  const add = async (request) => (await addToCase({ case: held.folder, ...request }, { workers: 1 })).report;
  const assign = (path, host) => add({ correction: { kind: 'assign', path, host, reason: 'The custody form' } });
  const records = ({ hosts }) => hosts.map(({ name, records }) => `${name} ${records}`).sort();

  expect(records(await assign('two/', 'ws1'))).toEqual(['WS1 2', 'WS3 1']);
  expect(records(await assign('twofold\\a.evtx', 'kiosk'))).toEqual(['KIOSK 1', 'WS1 2']);
  expect((await replay({ case: held.folder }, { workers: 1 })).summary).toBe('identical');
  await expect(assign('tw', 'WS1')).rejects.toThrow('no file or folder "tw"');
  const withdraw = JSON.stringify(held.json('report.json')).match(/K-[\da-f]+/g);
  expect(records(await add({ withdraw }))).toEqual(['WS1 1', 'WS3 1', 'two 1']);
});

it("gives each host's profile, and null for what the evidence does not show", async () => {
  const logon = (id, second, name, sid) =>
    security(id, second, { TargetUserName: name, TargetDomainName: 'CORP', TargetUserSid: sid, LogonType: '2' });
  const connection = (second, SourceIp) =>
    security(3, second, { Initiated: 'true', SourceIp, DestinationIp: '10.0.0.9', Protocol: 'tcp' }, SYSMON);
  const pat = 'S-1-5-21-1-2-3-1105';
  const { rows } = await toolsOver({
    [`ws/${SECURITY}`]: writeEvtx([
      logon(4624, 0, 'pat', pat),
      logon(4624, 60, 'pat', pat),
      logon(4624, 70, 'SYSTEM', 'S-1-5-18'),
      logon(4624, 80, 'WS2$', 'S-1-5-21-1-2-3-1200'),
      logon(4625, 90, 'guessed', 'S-1-0-0'),
    ]),
    [`ws/${LOGS}/Sysmon.evtx`]: writeEvtx([
      connection(0, '10.0.0.7'),
      connection(60, '10.0.0.7'),
      connection(600, '10.0.0.5'),
    ]),
    'ws/C/Windows/System32/config/SOFTWARE': hiveOf({
      'Microsoft\\Windows NT\\CurrentVersion': { ProductName: 'Windows 10 Pro', CurrentBuildNumber: '22631' },
    }),
    'ws/C/Windows/System32/config/SYSTEM': hiveOf({
      'ControlSet001\\Control\\TimeZoneInformation': { TimeZoneKeyName: 'Tokyo Standard Time' },
      'ControlSet001\\Control\\Nls\\CodePage': { ACP: '932' },
      'ControlSet001\\Control\\ProductOptions': { ProductType: 'WinNT' },
    }),
    [`a/${SECURITY}`]: writeEvtx([{ ...logon(4768, 0, 'pat', pat), computer: 'ALPHA' }]),
    [`dc/${SECURITY}`]: log('DC1'),
  });
  const [controller, unknown, workstation] = (await rows('list_hosts')).map(({ profile }) => profile);
  const span = (from, to) => ({ first_seen: at(from).replace('Z', '0000Z'), last_seen: at(to).replace('Z', '0000Z') });
  expect(workstation).toEqual({
    ...{ system: 'Windows 11 Pro, build 22631', role: 'workstation', zone: 'Asia/Tokyo', code_page: 'shift_jis' },
    addresses: [
      { address: '10.0.0.7', ...span(0, 60) },
      { address: '10.0.0.5', ...span(600, 600) },
    ],
    address_count: 2,
    accounts: [{ account: 'CORP\\pat', sid: pat, logons: 2, ...span(0, 60) }],
    account_count: 1,
  });
  expect(controller.role).toBe('domain controller');
  expect(unknown).toMatchObject({ system: 'Windows', role: null, zone: null, addresses: [], accounts: [] });
});

it.each([
  ['stays a host of its own', undefined, ['WS1', 'two']],
  ['can be assigned', { kind: 'assign', batch: 1, path: 'two', host: 'KIOSK' }, ['WS1', 'KIOSK']],
  ['can be joined to another', { kind: 'join', host: 'two', into: 'WS1' }, ['WS1']],
])('a disk of which nothing could be read %s', async (_, correction, hosts) => {
  const corrections = correction ? [{ ...correction, id: 'K-1', author: 'ann', reason: 'r' }] : [];
  const files = { [`one/${SECURITY}`]: log('WS1'), [`two/${SECURITY}`]: Buffer.alloc(9000, 0xaa) };
  const { rows } = await toolsOver(files, { corrections });
  expect((await rows('list_hosts')).map(({ host }) => host)).toEqual(hosts);
});
