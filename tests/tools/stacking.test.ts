import { beforeAll, describe, expect, it } from 'vitest';
import { at, processStart, security, writeEvtx } from '../support/events';
import { taskXml } from '../support/task';
import { toolsOver } from '../support/tools';

const USERS = ['ana', 'ben', 'cleo'];
const SVCHOST = 'C:\\Windows\\system32\\svchost.exe -k UnistackSvcGroup';

const service = (seconds, ServiceName, ServiceFileName) =>
  security(4697, seconds, { ServiceName, ServiceFileName, ServiceType: '0x10' });
const task = (seconds, TaskName, command, args = '') =>
  security(4698, seconds, {
    TaskName,
    TaskContent: `<Task><Actions><Exec><Command>${command}</Command><Arguments>${args}</Arguments></Exec></Actions></Task>`,
  });
const logon = (id, seconds, TargetUserName) =>
  security(id, seconds, { TargetUserName, TargetDomainName: 'CORP', TargetLogonId: `0x${seconds}1`, LogonType: '3' });
const runValue = (seconds, sid, name, Details) =>
  security(
    13,
    seconds,
    {
      EventType: 'SetValue',
      TargetObject: `HKU\\${sid}\\Software\\Microsoft\\Windows\\CurrentVersion\\Run\\${name}`,
      Details,
    },
    { channel: 'Microsoft-Windows-Sysmon/Operational', provider: 'Microsoft-Windows-Sysmon' },
  );

/** What every machine has, each in its own spelling. */
function ordinary(n) {
  const [profile, sid] = [`C:\\Users\\${USERS[n]}`, `S-1-5-21-11-22-33-110${n}`];
  return [
    processStart(10 - n, `${profile}\\AppData\\Local\\Chat\\app-1.${n}.7\\chat.exe`),
    processStart(20, `${profile}\\AppData\\Local\\Temp\\${`${n}`.repeat(8)}-aaaa-bbbb-cccc-123456789abc\\setup.exe`),
    processStart(30, `C:\\Windows\\Temp\\is-K${n}Q7Z.tmp\\patch-9f8e7d6${n}.exe`),
    service(100, `OneSyncSvc_4f2a${n}`, n === 0 ? SVCHOST.replace('C:\\Windows', '%SystemRoot%') : SVCHOST),
    task(200, `\\Updater-${sid}`, n === 0 ? '%localappdata%\\up.exe' : `${profile}\\AppData\\Local\\up.exe`),
    runValue(300, sid, 'Chat', `"${profile}\\chat.exe" /background`),
    logon(4624, 400, `WS${n}$`),
    logon(4624, 500, 'backup'),
  ];
}

const ONLY_HERE = [
  [task(600, '\\Sync', 'cmd.exe', '/c \\\\10.0.0.5\\s\\a.bat'), processStart(610, 'C:\\Users\\ana\\chat.exe')],
  [task(600, '\\Sync', 'cmd.exe', '/c \\\\10.0.0.6\\s\\a.bat'), logon(4625, 700, 'guessed')],
  [
    processStart(610, 'C:\\Users\\Public\\chat.exe'),
    service(700, 'OneSyncSvc_51b77', 'C:\\ProgramData\\svchost.exe'),
    security(4720, 900, { TargetUserName: 'hidden$', TargetDomainName: 'WS2' }),
    logon(4624, 1000, 'hidden$'),
  ],
];

describe('stacking across hosts', () => {
  let rows;
  const stack = (name, args) => rows('stack_across_hosts', { stack: name, ...args });
  const counts = async (name, args) =>
    (await stack(name, args)).map((row) => [row.host_count, row.name, ...(row.command ? [row.command] : [])]);

  beforeAll(async () => {
    const logs = USERS.map((_, n) => [
      `WS${n}/Security.evtx`,
      writeEvtx([...ordinary(n), ...ONLY_HERE[n]].map((event) => ({ ...event, computer: `WS${n}` }))),
    ]);
    ({ rows } = await toolsOver(Object.fromEntries(logs)));
  });

  it('counts a program once whatever its profile, version or random folder, but keeps the public profile apart', async () => {
    expect(await counts('programs')).toEqual([
      [1, '\\users\\public\\chat.exe'],
      [1, '\\users\\{user}\\chat.exe'],
      [3, '\\users\\{user}\\appdata\\local\\chat\\app-{version}\\chat.exe'],
      [3, '\\users\\{user}\\appdata\\local\\temp\\{guid}\\setup.exe'],
      [3, '\\windows\\temp\\{random}.tmp\\patch-{random}.exe'],
    ]);
  });

  it('does not let a service hide behind a common name', async () => {
    expect(await counts('services')).toEqual([
      [1, 'onesyncsvc_{session}', '\\programdata\\svchost.exe'],
      [3, 'onesyncsvc_{session}', '\\windows\\system32\\svchost.exe -k unistacksvcgroup'],
    ]);
  });

  it('takes a SID out of a task or an autostart, but no address', async () => {
    expect(await counts('tasks')).toEqual([
      [1, 'sync', 'cmd.exe /c \\\\10.0.0.5\\s\\a.bat'],
      [1, 'sync', 'cmd.exe /c \\\\10.0.0.6\\s\\a.bat'],
      [3, 'updater-{sid}', '\\users\\{user}\\appdata\\local\\up.exe'],
    ]);
    expect(await counts('autostarts')).toEqual([[3, 'chat', '\\users\\{user}\\chat.exe /background']]);
  });

  it("counts the machines' own accounts as one, but not an account that only looks like one, nor a failed logon", async () => {
    expect(await counts('accounts')).toEqual([[1, 'hidden$']]);
    expect(await counts('logons')).toEqual([
      [1, 'hidden$'],
      [3, 'backup'],
      [3, '{computer}$'],
    ]);
  });

  it('narrows by host, text, spread and period, and still counts across all hosts', async () => {
    expect((await counts('services', { host: 'ws1' })).map(([hosts]) => hosts)).toEqual([3]);
    expect(await stack('programs', { contains: 'CLEO' })).toMatchObject([{ host_count: 3 }, { host_count: 3 }]);
    expect(await stack('services', { max_hosts: 1 })).toMatchObject([{ hosts: ['WS2'], of_hosts: 3 }]);
    expect(await stack('programs', { from: at(600) })).toHaveLength(2);
  });

  it("leads from a row to each host's own spelling and record, the earliest first", async () => {
    const [row] = await stack('programs', { contains: 'app-' });
    expect(row).toMatchObject({ hosts: ['WS2', 'WS1', 'WS0'], spellings: 3, acts: 3 });
    const each = await rows('list_stacked_hosts', { stack: 'programs', id: row.id });
    expect(each.map(({ record_ref }) => record_ref)).toEqual(row.record_refs);
    expect(each[0]).toMatchObject({ host: 'WS2', name: 'C:\\Users\\cleo\\AppData\\Local\\Chat\\app-1.2.7\\chat.exe' });
    const [record] = await rows('get_record', { record_refs: [each[0].record_ref] });
    expect([record.host, record.fields.NewProcessName]).toEqual(['WS2', each[0].name]);
  });

  it('counts what a file holds with what a log shows', async () => {
    const { rows: over } = await toolsOver({
      'WS1/C/Windows/System32/winevt/Logs/Security.evtx': writeEvtx([task(0, '\\Nightly', 'C:\\job.exe')]),
      'WS1/C/Windows/System32/Tasks/Nightly': taskXml({ actions: '<Exec><Command>"C:\\Job.exe"</Command></Exec>' }),
    });
    expect(await over('stack_across_hosts', { stack: 'tasks' })).toMatchObject([{ name: 'nightly', acts: 2 }]);
  });
});
