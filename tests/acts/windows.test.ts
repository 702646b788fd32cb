import { beforeAll, describe, expect, it } from 'vitest';
import { event } from '../../resources/demo/generator/events';
import { hive, TOOL } from '../correlate/contradiction-examples';
import { at, caseOf, HOUR, logon, prefetch, security, started, sysmon, system } from '../correlate/evidence';
import { taskXml } from '../support/task';
import { actsInEveryOrder, valuesOf } from './support';

const ANN = 'S-1-5-21-1-2-3-1001';
const BOB = 'S-1-5-21-1-2-3-1002';
const KERNEL = 'Microsoft-Windows-Kernel-General';
const SERVICES = 'Microsoft-Windows-TerminalServices';

const boot = (seconds) => system(KERNEL, 12, seconds);
const inSession = (SubjectLogonId) => ({
  SubjectLogonId,
  SubjectUserSid: ANN,
  SubjectUserName: 'ann',
  SubjectDomainName: 'CORP',
});
const start = (seconds, pid, name, parent, more) =>
  started(seconds, `C:\\bin\\${name}`, { NewProcessId: `0x${pid.toString(16)}`, ProcessId: `${parent}`, ...more });
const desktop = (id, seconds, data) =>
  event(`${SERVICES}-LocalSessionManager/Operational`, `${SERVICES}-LocalSessionManager`, id, at(seconds), {
    User: 'CORP\\ann',
    SessionID: '2',
    ...data,
  });
const denied = (logged) => ({ ...logged, data: { ...logged.data, Keywords: '0x8010000000000000' } });
const service = (seconds, ServiceName, ServiceFileName, more) =>
  security(4697, seconds, { ServiceName, ServiceFileName, ...more });
const FROM = { IpAddress: '203.0.113.5' };

/** Each host shows one behaviour. */
const HOSTS = {
  TWICE: [
    start(10, 100, 'a.exe', 4, inSession('0xa1')),
    sysmon(1, 11, { ProcessId: '100', Image: 'C:\\bin\\a.exe', CommandLine: 'a -x', Hashes: `MD5=${'A'.repeat(32)}` }),
    start(12, 100, 'a.exe', 4),
    service(20, 'job', 'C:\\job.exe'),
    system('Service Control Manager', 7045, 20, { ServiceName: 'Job Helper', ImagePath: 'C:\\job.exe' }),
    start(30, 200, 'net.exe', 4, { CommandLine: 'net user eve /add', ...inSession('0xa1') }),
    security(4720, 31, { TargetUserName: 'eve', ...inSession('0xa1') }),
    security(4720, 32, { TargetUserName: 'steve', ...inSession('0xa1') }),
  ],
  REFUSED: [
    logon(0, 'ann', 10, { ...FROM, Status: '0xc000006d', SubStatus: '0xC000006A' }, 4625),
    logon(1, 'ann', 10, { ...FROM, Status: '0xc000006e', SubStatus: '0xc0000072' }, 4625),
    security(4771, 2, { TargetUserName: 'ann', Status: '0x00000018' }),
    security(4771, 3, { TargetUserName: 'ann' }),
    denied(service(4, 'job', TOOL)),
    denied(security(4698, 5, { TaskName: '\\Job', TaskContent: taskXml() })),
    hive(),
  ],
  REUSED: [
    boot(0),
    start(10, 100, 'first.exe', 4),
    start(11, 101, 'of-first.exe', 100),
    start(20, 100, 'second.exe', 4),
    start(21, 102, 'of-second.exe', 100),
    start(22, 103, 'of-other-name.exe', 100, { ParentProcessName: 'C:\\bin\\other.exe' }),
    security(4689, 30, { ProcessId: '0x64', ProcessName: 'C:\\bin\\second.exe' }),
    start(60, 104, 'after-end.exe', 100),
    boot(HOUR),
    start(HOUR + 5, 105, 'after-boot.exe', 101),
  ],
  'SET-BACK': [
    start(HOUR, 100, 'services.exe', 4),
    security(4616, 0, { PreviousTime: at(HOUR + 10), NewTime: at(0) }),
    start(5, 101, 'svchost.exe', 100),
  ],
  SESSIONS: [
    boot(0),
    logon(10, 'ann', 3, { TargetLogonId: '0x00000000000000A1', IpAddress: '10.0.0.1' }),
    start(11, 100, 'first.exe', 4, inSession('0xa1')),
    sysmon(11, 12, { ProcessId: '100', Image: 'C:\\bin\\first.exe', TargetFilename: 'C:\\made.txt' }),
    security(4798, 13, inSession('0xa1')),
    security(4634, 20, { TargetLogonId: '0xa1' }),
    logon(22, 'ann', 3, { TargetLogonId: '0xa1', IpAddress: '10.0.0.2' }),
    start(30, 101, 'second.exe', 4, inSession('0xa1')),
    logon(40, 'SYSTEM', 5, { TargetLogonId: '0x3e7' }),
    start(41, 102, 'service.exe', 4),
    boot(HOUR),
    start(HOUR + 5, 103, 'after-boot.exe', 4, inSession('0xa1')),
    security(4798, HOUR + 6, inSession('0xa1')),
  ],
  LINKED: [
    logon(10, 'ann', 10, { ...FROM, TargetLogonId: '0xa1', TargetLinkedLogonId: '0xa2' }),
    logon(10, 'ann', 10, { ...FROM, TargetLogonId: '0xa2', TargetLinkedLogonId: '0xa1' }),
    desktop(21, 12, { Address: FROM.IpAddress }),
    start(20, 100, 'elevated.exe', 4, inSession('0xa1')),
    start(21, 101, 'plain.exe', 4, inSession('0xa2')),
    desktop(24, 100, { Address: FROM.IpAddress }),
    logon(500, 'ann', 10, { IpAddress: '127.0.0.1', TargetLogonId: '0xb1' }),
    desktop(25, 501, { Address: '127.0.0.1' }),
    security(4634, 502, { TargetLogonId: '0xb1' }),
    desktop(23, 600),
  ],
  NAMED: [
    logon(0, 'bob', 3, { TargetUserSid: BOB }),
    sysmon(1, 1, { ProcessId: '1', Image: 'C:\\a.exe', User: 'CORP\\Bob' }),
    sysmon(1, 2, { ProcessId: '2', Image: 'C:\\b.exe', User: 'OTHER\\bob' }),
    security(4732, 3, { MemberSid: BOB, TargetSid: 'S-1-5-32-544', TargetUserName: 'Administrators' }),
    logon(4, 'NAMED$', 3, { TargetUserSid: 'S-1-5-18' }),
    prefetch('C:\\NTOSBOOT', 0),
  ],
};

let tools;
beforeAll(async () => void (tools = await caseOf(HOSTS)));

const acts = (host, columns, condition = 'true') =>
  valuesOf(tools, `SELECT ${columns} FROM acts WHERE host = '${host}' AND ${condition} ORDER BY ticks, id`);
const WITNESSES = 'coalesce(len(other_refs), 0) + 1';
const PARENT = '(SELECT file_name(path) FROM acts AS parents WHERE parents.id = acts.process)';
const LOGON_SOURCE = '(SELECT remote_address FROM logons WHERE logons.id = acts.session)';

describe('witnesses', () => {
  it('of one start in two logs merge and fill each other in, and a repeat in one log stays an act', async () => {
    expect(await acts('TWICE', `${WITNESSES}, command, logon_id, hashes`, 'pid = 100')).toEqual([
      [2, 'a -x', '0xa1', 'a'.repeat(32)],
      [1, null, '0x3e7', null],
    ]);
    const [{ hashes }] = await tools.rows('get_process_tree', { host: 'TWICE' });
    expect(hashes).toBe(`MD5=${'A'.repeat(32)}`);
  });

  it('of one installation are one row of list_services, found by either name', async () => {
    for (const name of ['job', 'Job Helper']) {
      expect(await tools.rows('list_services', { host: 'TWICE', name })).toMatchObject([
        { name: 'job', display_name: 'Job Helper', record_refs: { length: 2 }, outcome: 'done' },
      ]);
    }
  });

  it('join a command to the change that it names, and to no other', async () => {
    const command = '(SELECT pid FROM effects JOIN processes ON id = effects.command WHERE effect = acts.id)';
    expect(await acts('TWICE', `target, ${command}`, "kind = 'change'")).toEqual([
      ['eve', 200],
      ['steve', null],
    ]);
  });

  it('give no run for the trace of a boot', async () => {
    expect(await acts('NAMED', 'path', "action = 'run'")).toEqual([]);
  });
});

describe('outcome', () => {
  const rows = (tool) => tools.rows(tool, { host: 'REFUSED' });

  it('tells a wrong password from a refusal', async () => {
    expect((await acts('REFUSED', 'outcome', "artifact = 'evtx'")).flat()).toEqual([
      'failed',
      'denied',
      'failed',
      'failed',
      'denied',
      'denied',
    ]);
  });

  it.each(['analyze_windows_logons', 'analyze_kerberos_events', 'correlate_logons'])(
    'is a failure in %s',
    async (tool) => {
      expect([...new Set((await rows(tool)).map(({ outcome }) => outcome))]).toEqual(['failure']);
    },
  );

  it('of denied makes no session, service, task or contradiction', async () => {
    expect(await rows('analyze_rdp_sessions')).toEqual([]);
    expect(await rows('list_services')).toMatchObject([{ name: 'job', outcome: 'denied' }, { name: 'Spooler' }]);
    expect(await rows('list_scheduled_tasks')).toMatchObject([{ outcome: 'denied', created: null, datetime: at(5) }]);
    expect(await rows('find_contradictions')).toEqual([]);
  });
});

describe('a parent', () => {
  it('is the last holder of its id in the same boot, unless its name or its end says otherwise', async () => {
    expect(await acts('REUSED', `file_name(path), ${PARENT}`, 'pid > 100')).toEqual([
      ['of-first.exe', 'first.exe'],
      ['of-second.exe', 'second.exe'],
      ['of-other-name.exe', null],
      ['after-end.exe', null],
      ['after-boot.exe', null],
    ]);
  });

  it('is found although the clock was set back after it started', async () => {
    expect(await acts('SET-BACK', PARENT, 'pid = 101')).toEqual([['services.exe']]);
  });
});

describe('a session', () => {
  it("is the last logon of its id in the same boot, also for what its processes do, and never SYSTEM's", async () => {
    expect(await acts('SESSIONS', `file_name(path), ${LOGON_SOURCE}`, 'path IS NOT NULL')).toEqual([
      ['first.exe', '10.0.0.1'],
      ['made.txt', '10.0.0.1'],
      ['second.exe', '10.0.0.2'],
      ['service.exe', null],
      ['after-boot.exe', null],
    ]);
  });

  it('ends with its own logoff, although its id is given out again at once', async () => {
    expect(await acts('SESSIONS', 'iso(until)', "type = 'network'")).toEqual([[at(20)], [null]]);
  });

  it('is traced from a record that is no act, within its boot', async () => {
    const events = await tools.rows('analyze_event_logs', { view: 'events', event_ids: [4798] });
    expect(await tools.rows('trace_sessions', { record_refs: events.map((row) => row.record_ref) })).toMatchObject([
      { seed: events[0].record_ref, source_ip: '10.0.0.1' },
    ]);
  });

  it("is one for both of an administrator's tokens and the session manager's record", async () => {
    expect(await acts('LINKED', LOGON_SOURCE, "action = 'start'")).toEqual([[FROM.IpAddress], [FROM.IpAddress]]);
    expect(await tools.rows('analyze_windows_logons', { host: 'LINKED', logon_id: '0xa2' })).toMatchObject([
      { logon_id: '0xa1', linked_logon_id: '0xa2', record_refs: { length: 3 }, logoff_time: at(600) },
    ]);
    expect(await tools.rows('get_process_tree', { host: 'LINKED', logon_id: '0xa1' })).toHaveLength(2);
  });

  it('is followed through a disconnection and a reconnection by a tunnel', async () => {
    expect(await tools.rows('analyze_rdp_sessions', { host: 'LINKED' })).toMatchObject([
      { stage: 'logon', end_time: at(100), ended_by: 'disconnect', event_ids: [4624, 4624, 21, 24], session_id: '2' },
      { stage: 'reconnect', source_ip: '127.0.0.1', end_time: at(600), ended_by: 'logoff', event_ids: [4624, 25, 23] },
    ]);
  });
});

describe('an account', () => {
  it('gets its SID from its name and its name from its SID, but not across domains', async () => {
    expect(await acts('NAMED', 'actor_sid', "action = 'start'")).toEqual([[BOB], [null]]);
    expect(await acts('NAMED', 'target', "action = 'member_added'")).toEqual([['CORP\\bob']]);
  });

  it("keeps a machine's name where it logs on with SYSTEM's SID", async () => {
    expect(await acts('NAMED', 'actor', "kind = 'logon' AND actor_sid = 'S-1-5-18'")).toEqual([['CORP\\NAMED$']]);
  });

  it('is resolved by a record that gives both', async () => {
    expect(await tools.rows('resolve_sids', { sids: [BOB, 'S-1-5-32-544', 'S-1-5-21-9'] })).toMatchObject([
      { account: 'bob', datetime: at(0) },
      { account: 'Administrators' },
    ]);
  });
});

it('parents and sessions do not depend on the order of the observations', async () => {
  const [first, ...others] = await actsInEveryOrder(tools);
  expect(others).toEqual([first, first]);
});
