import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { event } from '../../resources/demo/generator/events';
import { independent } from '../../src-main/agent/corroboration';
import { sql } from '../../src-main/store/sql';
import { corpus, describeCorpus } from '../support/corpus';
import { hiveOf } from '../support/hive';
import { taskXml, utf16File } from '../support/task';
import { toolsOver } from '../support/tools';
import { at, caseOf, DAY, HOUR, journal, mft, prefetch, security, started, sysmon, system } from './evidence';

const CMD = 'C:\\Windows\\System32\\cmd.exe';
const SHA1 = 'ab'.repeat(20);
const RUN_KEY = 'HKLM\\System\\CurrentControlSet\\Control\\Lsa';
const marked = (mark, logged) => ({ ...logged, data: { ...logged.data, Mark: mark } });

let tools;

async function backingOf(condition, over = tools) {
  const seeds = await over.store.rows(sql`SELECT ref FROM records WHERE ${condition} ORDER BY ref LIMIT 1`);
  expect(seeds).toHaveLength(1);
  const rows = await over.rows('correlate_events', { record_refs: [seeds[0].ref] });
  return Object.fromEntries(rows.map(({ artifact, relation }) => [artifact, relation]));
}

const defender = (Path) => event('Defender', 'Microsoft-Windows-Windows Defender', 1116, at(HOUR), { Path });
const task = taskXml({ actions: '<Exec><Command>C:\\My Tools\\job.exe</Command></Exec>' });

const SEEDS = {
  'a dropped program, by Prefetch and by its name in the journal': [
    started(100, 'C:\\Drop\\a.exe'),
    { prefetch: 'ran_then', usn: 'same_name' },
  ],
  'nothing for a namesake in the journal a day away': [started(DAY, 'C:\\Other\\a.exe'), {}],
  'nothing for the same path on another drive': [started(100, 'E:\\My Tools\\job.exe'), {}],
  'a stock program only by the same run': [started(200, CMD), { prefetch: 'ran_then' }],
  'nothing for a stock program that also ran ten seconds later': [started(190, CMD), {}],
  'a program newly put in System32 by the $MFT': [started(310, 'C:\\Windows\\System32\\new.exe'), { mft: 'same_file' }],
  'a file named in a command line': [
    started(HOUR, CMD, { CommandLine: 'cmd /c "C:\\My Tools\\job.exe" -x' }),
    { mft: 'same_file' },
  ],
  "a file in Defender's detection": [
    defender('process:_pid:4; file:_C:\\My Tools\\job.exe->(UPX)'),
    { mft: 'same_file' },
  ],
  'a service by its key and its unquoted binary': [
    system('Service Control Manager', 7045, HOUR, { ServiceName: 'Job Helper', ImagePath: 'C:\\My Tools\\job.exe -s' }),
    { service: 'same_service', mft: 'same_file' },
  ],
  'a task by its file and its binary': [
    security(4698, HOUR, { TaskName: '\\JOB', TaskContent: task }),
    { scheduled_task: 'same_task', mft: 'same_file', service: 'same_file' },
  ],
  "nothing for a task's deletion, where the task is still there": [security(4699, HOUR, { TaskName: '\\Job' }), {}],
  'a process by its hash in Amcache, under another name': [
    sysmon(1, HOUR, { Image: 'C:\\Drop\\renamed.exe', Hashes: `SHA1=${SHA1.toUpperCase()}` }),
    { amcache: 'same_hash' },
  ],
  'a registry change by the hive': [
    sysmon(13, HOUR, { TargetObject: `${RUN_KEY}\\RunAsPPL`, Details: 'DWORD (0x00000000)' }),
    { registry: 'same_value' },
  ],
  'nothing for a registry change that the hive no longer holds': [
    sysmon(13, HOUR, { TargetObject: `${RUN_KEY}\\RunAsPPL`, Details: 'DWORD (0x00000001)' }),
    {},
  ],
};
// The service's key names the same binary as the task does.
for (const name of ['a file named in a command line', "a file in Defender's detection"])
  SEEDS[name][1].service = 'same_file';

beforeAll(async () => {
  const systemHive = hiveOf({
    Select: { Current: 1 },
    'ControlSet001\\Services\\Svc': { ImagePath: 'C:\\svc.exe' },
    'ControlSet001\\Control\\Lsa': { RunAsPPL: 0 },
    'ControlSet001\\Services\\Job': { DisplayName: 'Job Helper', ImagePath: 'C:\\My Tools\\job.exe -s' },
  });
  const amcache = hiveOf({
    'Root\\InventoryApplicationFile\\x|1': { LowerCaseLongPath: 'c:\\x.exe', FileId: `0000${SHA1}` },
  });
  tools = await caseOf({
    HOST: [
      ...Object.entries(SEEDS).map(([name, [logged]]) => marked(name, logged)),
      prefetch('C:\\Drop\\a.exe', 100.1),
      prefetch(CMD, 200.1),
      journal([90, 50, 'a.exe', 'FILE_CREATE']),
      mft(['C:\\My Tools\\job.exe', 0], ['C:\\svc.exe', 0], [CMD, -DAY], ['C:\\Windows\\System32\\new.exe', 300]),
      { 'Windows/System32/config/SYSTEM': systemHive, 'Windows/appcompat/Programs/Amcache.hve': amcache },
      { 'Windows/System32/Tasks/Job': utf16File(taskXml()) },
    ],
    OTHER: [prefetch('C:\\Other\\a.exe', DAY)],
  });
});

test.each(Object.keys(SEEDS))('finds %s', async (name) => {
  expect(await backingOf(sql`(fields->>'Mark') = ${name}`)).toEqual(SEEDS[name][1]);
});

test('another view of the same hive does not back a record', async () => {
  const backing = await backingOf(sql`artifact = 'registry' AND ends_with(fields->>'Details', 'svc.exe')`);
  expect(backing).toMatchObject({ mft: 'same_file' });
  expect(backing).not.toHaveProperty('service');
});

test("SRUM's tables are one witness, and so are the views of one hive", () => {
  const records = [
    ['srum_application', 'a:1'],
    ['srum_network', 'a:2'],
    ['shimcache', 'b:1'],
    ['bam', 'b:2'],
    ['evtx', 'c:1'],
    ['evtx', 'd:1'],
    ['userassist', 'e:1'],
  ].map(([artifact, record_ref]) => ({ artifact, record_ref }));
  expect(independent(records).map(({ record_ref }) => record_ref)).toEqual(['a:1', 'b:1', 'c:1', 'e:1']);
});

test.each([
  'C:\\Windows\\System32\\x.exe',
  '"c:/windows/system32/X.EXE"',
  '\\??\\C:\\Windows\\System32\\x.exe',
  '\\\\?\\C:\\Windows\\System32\\x.exe',
  '\\Device\\HarddiskVolume3\\Windows\\System32\\x.exe',
  '\\DEVICE\\HARDDISKVOLUMESHADOWCOPY2\\WINDOWS\\SYSTEM32\\X.EXE',
  '\\\\?\\GLOBALROOT\\Device\\HarddiskVolume12\\Windows\\System32\\x.exe',
  '\\VOLUME{01d00000aaaaaaaa-1234abcd}\\WINDOWS\\SYSTEM32\\X.EXE',
  '\\\\?\\Volume{11111111-2222-3333-4444-555555555555}\\Windows\\System32\\x.exe',
  '%SystemRoot%\\System32\\x.exe',
  '%WINDIR%\\system32\\x.exe',
  '%SystemDrive%\\Windows\\System32\\x.exe',
  '\\SystemRoot\\System32\\x.exe',
  'System32\\x.exe',
  'SYSVOL\\Windows\\System32\\x.exe',
  'C:\\Windows\\\\System32\\x.exe',
  '\\Windows\\System32\\x.exe',
])('%s has the one identity of that file', async (path) => {
  expect(await tools.store.rows(sql`SELECT file_key(${path}) AS key`)).toEqual([{ key: '\\windows\\system32\\x.exe' }]);
});

test.each(['\\\\server\\share\\x.exe', 'sysvolume\\x.exe', '\\windows\\syswow64\\x.exe', '\\systemrooted\\x.exe'])(
  '%s keeps an identity of its own',
  async (path) => {
    expect(await tools.store.rows(sql`SELECT file_key(${path}) AS key`)).toEqual([{ key: path }]);
  },
);

describeCorpus('against a real SAM hive', () => {
  test('an account change is backed by the account, and a group change only by the membership', async () => {
    const sam = { 'Windows/System32/config/SAM': readFileSync(corpus('formats', 'registry', 'SAM')) };
    const { rows } = await toolsOver(sam);
    const { sid } = (await rows('list_accounts')).find(({ name }) => name === 'Administrator');
    const over = await caseOf({
      HOST: [
        marked('enabled', security(4722, 0, { TargetSid: sid })),
        marked('member', security(4732, 0, { MemberSid: sid, TargetSid: 'S-1-5-32-544' })),
        marked('no member', security(4732, 0, { MemberSid: sid, TargetSid: 'S-1-5-32-555' })),
        sam,
      ],
    });
    const backing = (mark) => backingOf(sql`(fields->>'Mark') = ${mark}`, over);
    expect(await backing('enabled')).toEqual({ sam_account: 'same_account' });
    expect(await backing('member')).toEqual({ sam_account: 'same_account' });
    expect(await backing('no member')).toEqual({});
  });
});
