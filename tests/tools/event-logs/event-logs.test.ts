import { beforeAll, describe, expect, it } from 'vitest';
import { writeEvtx } from '../../../resources/demo/generator/evtx-writer';
import { toolsOver } from '../../support/tools';

const at = (second) => new Date(Date.UTC(2024, 2, 1, 9, 0, second)).toISOString().replace('Z', '0000Z');
const from =
  (provider, channel) =>
  (second, id, data, more = {}) => ({ time: at(second), computer: 'WS1', provider, channel, id, data, ...more });
const operational = (name) => from(`Microsoft-Windows-${name}`, `Microsoft-Windows-${name}/Operational`);
const security = from('Microsoft-Windows-Security-Auditing', 'Security');
const sysmon = operational('Sysmon');
const powershell = operational('PowerShell');
const sessions = operational('TerminalServices-LocalSessionManager');
const boot = (second) => from('Microsoft-Windows-Kernel-General', 'System')(second, 12, {});
const alice = { TargetDomainName: 'CORP', TargetUserName: 'alice' };
const logon = (second, TargetLogonId, more) =>
  security(second, 4624, { ...alice, TargetLogonId, LogonType: '3', ...more });
const created = (second, pid, name, parent, more) =>
  security(second, 4688, {
    NewProcessId: `0x${pid.toString(16)}`,
    NewProcessName: `C:\\bin\\${name}`,
    ProcessId: `0x${parent.toString(16)}`,
    SubjectLogonId: '0xa1',
    ...more,
  });
const block = (second, id, part, total, ScriptBlockText) =>
  powershell(second, 4104, { MessageNumber: `${part}`, MessageTotal: `${total}`, ScriptBlockText, ScriptBlockId: id });
const ticket = (second, id, more) =>
  security(second, id, { TargetUserName: 'alice@CORP', IpAddress: '::ffff:10.0.0.5', Status: '0x0', ...more });
const session = { User: 'CORP\\alice', SessionID: '2', Address: '10.0.0.5' };
const pick = (rows, ...columns) => rows.map((row) => columns.map((column) => row[column]));

const EVENTS = [
  from('Microsoft-Windows-Eventlog', 'System')(0, 104, undefined, {
    userData: {
      root: 'LogFileCleared',
      values: { SubjectUserName: 'bob', SubjectDomainName: 'CORP', Channel: 'Security' },
    },
  }),
  from('Another-Provider', 'System')(1, 104, {}),
  operational('TerminalServices-RemoteConnectionManager')(8, 1149, { Param1: 'alice', Param2: '', Param3: '10.0.0.5' }),
  logon(10, '0xa1', { LogonType: '10', IpAddress: '10.0.0.5' }),
  security(10, 4672, { SubjectLogonId: '0xa1' }),
  sessions(11, 21, session),
  sessions(12, 21, { ...session, SessionID: '1', Address: 'LOKAL' }),
  created(20, 100, 'shell.exe', 50),
  created(21, 200, 'tool.exe', 100),
  sysmon(21, 1, {
    ProcessGuid: '{A}',
    ProcessId: '200',
    Image: 'C:\\bin\\tool.exe',
    CommandLine: 'tool -x',
    ParentProcessId: '100',
  }),
  sysmon(22, 3, { ProcessGuid: '{A}' }),
  created(23, 300, 'child.exe', 200),
  created(30, 200, 'reuser.exe', 50),
  created(31, 400, 'late.exe', 200),
  created(32, 500, 'stranger.exe', 100, { ParentProcessName: 'C:\\bin\\other.exe' }),
  sysmon(33, 1, { ProcessGuid: '{B}', ParentProcessGuid: '{C}', ProcessId: '1', Image: 'b.exe' }),
  sysmon(34, 1, { ProcessGuid: '{C}', ParentProcessGuid: '{B}', ProcessId: '2', Image: 'c.exe' }),
  logon(40, '0xb2'),
  security(41, 4634, { TargetLogonId: '0xb2' }),
  security(42, 4625, {
    ...alice,
    LogonType: '3',
    IpAddress: '10.0.0.9',
    Status: '0xc000006d',
    SubStatus: '0xc000006a',
  }),
  ticket(50, 4769, { ServiceName: 'sql', TicketEncryptionType: '0x17' }),
  ticket(51, 4769, { ServiceName: 'web', TicketEncryptionType: '0x12' }),
  ticket(52, 4768, { PreAuthType: '0', TicketEncryptionType: '0x12' }),
  ticket(53, 4768, { PreAuthType: '0', TicketEncryptionType: '0x17', Status: '0x6' }),
  ticket(54, 4771, { Status: '0x18' }),
  block(60, 'one', 2, 2, 'Date'),
  block(61, 'one', 1, 2, 'Get-'),
  block(62, 'two', 1, 3, 'a'),
  block(63, 'two', 3, 3, 'c'),
  from('PowerShell', 'Windows PowerShell')(64, 400, {
    Data: 'Available\nNone\n\tHostApplication=powershell -ep bypass /eNc ZABpAHIA\r\n\tEngineVersion=2.0\r\n',
  }),
  powershell(65, 4103, {
    ContextInfo: '   Host Application = pwsh -c whoami\r\n   Engine Version = 5.1\r\n   User = CORP\\bob\r\n',
    Payload: 'CommandInvocation(Out-Default)',
  }),
  from('PowerShell', 'Windows PowerShell')(66, 800, {
    Data: 'Add-Type x\n\tUserId=CORP\\eve\r\n\tHostApplication=pwsh -ep AAAAAAAA\r\n\tEngineVersion=5.1\r\n\tCommandLine=Add-Type x\n',
  }),
  sessions(300, 24, session),
  sessions(900, 25, { ...session, Address: '10.0.0.6' }),
  operational('TerminalServices-RemoteConnectionManager')(910, 1149, { Param1: 'bob', Param3: '10.0.0.7' }),
  operational('TerminalServices-ClientActiveXCore')(920, 1024, { Value: 'dc1' }),
  boot(1000),
  security(1001, 4634, { TargetLogonId: '0xa1' }),
  created(1002, 600, 'rebooted.exe', 100, {
    SubjectLogonId: '0x3e7',
    SubjectUserSid: 'S-1-5-18',
    SubjectUserName: 'WS1$',
  }),
];

describe('the event log tools', () => {
  let rows;
  beforeAll(async () => {
    // An older copy of the log overlaps the newer one.
    ({ rows } = await toolsOver({ 'all.evtx': writeEvtx(EVENTS), 'older.evtx': writeEvtx(EVENTS.slice(0, 10)) }));
  });

  it('merge the two records of one process, and link parents across reused ids, boots and cycles', async () => {
    const tree = await rows('get_process_tree');
    expect(tree.map((row) => `${row.depth} ${row.image.replace('C:\\bin\\', '')} ${row.record_refs.length}`)).toEqual([
      '0 shell.exe 1',
      '1 tool.exe 2',
      '2 child.exe 1',
      '0 reuser.exe 1',
      '1 late.exe 1',
      '0 stranger.exe 1',
      '0 c.exe 1',
      '1 b.exe 1',
      '0 rebooted.exe 1',
    ]);
    expect(tree[1]).toMatchObject({ command_line: 'tool -x', logon_id: '0xa1', parent_record_ref: tree[0].record_ref });
  });

  it('select a process by an event that it caused, by image or by session', async () => {
    const [{ record_ref }] = await rows('analyze_event_logs', { view: 'events', event_ids: [3] });
    expect(pick(await rows('get_process_tree', { record_ref }), 'pid', 'relation')).toEqual([
      [100, 'ancestor'],
      [200, 'selected'],
      [300, 'descendant'],
    ]);
    expect(await rows('get_process_tree', { image: 'ool.exe' })).toEqual([]);
    expect(pick(await rows('get_process_tree', { logon_id: '0x03E7', user: 'system' }), 'pid')).toEqual([[600]]);
  });

  it('end a logon session only with a logoff from the same boot, and explain failures', async () => {
    const logons = await rows('analyze_windows_logons', { account: 'corp\\ALICE' });
    expect(pick(logons, 'logon_type_name', 'elevated', 'logoff_time', 'failure_reason')).toEqual([
      ['RemoteInteractive', true, null, null],
      // Only the session manager logged this one.
      ['console', null, null, null],
      ['Network', null, at(41), null],
      ['Network', null, null, 'Wrong password'],
    ]);
    expect(pick(await rows('analyze_windows_logons', { source_ip: '10.0.0.5' }), 'logon_id')).toEqual([['0xa1']]);
    expect(await rows('analyze_windows_logons', { account: 'OTHER\\alice' })).toEqual([]);
  });

  it('flag only the weak tickets that were issued', async () => {
    const tickets = await rows('analyze_kerberos_events', { account: 'alice', source_ip: '10.0.0.5' });
    expect(pick(tickets, 'weak_encryption', 'no_preauth', 'failure_reason')).toEqual([
      [true, false, null],
      [false, false, null],
      [false, true, null],
      [false, false, 'No such account'],
      [false, false, 'Wrong password'],
    ]);
  });

  it('join the events of each remote desktop connection and leave out the console', async () => {
    expect(pick(await rows('analyze_rdp_sessions'), 'stage', 'source_ip', 'logon_id', 'end_time', 'event_ids')).toEqual(
      [
        ['logon', '10.0.0.5', '0xa1', at(300), [1149, 4624, 21, 24]],
        ['reconnect', '10.0.0.6', null, null, [25]],
        ['connected', '10.0.0.7', null, null, [1149]],
        ['attempted', null, null, null, [1024]],
      ],
    );
  });

  it('join script blocks in order, mark missing parts and decode encoded commands', async () => {
    expect(pick(await rows('analyze_powershell', { kind: 'script_block' }), 'text', 'missing_parts')).toEqual([
      ['Get-Date', 0],
      ['a\n[parts 2 to 2 are not in the log]\nc', 1],
    ]);
    expect(await rows('analyze_powershell', { contains: 'get-date' })).toHaveLength(1);
    expect(pick(await rows('analyze_powershell', { encoded: true }), 'decoded_command', 'engine_version')).toEqual([
      ['dir', '2.0'],
    ]);
  });

  it('read the user and command line from module and pipeline logs', async () => {
    expect(pick(await rows('analyze_powershell', { from: at(65) }), 'kind', 'user', 'command_line', 'text')).toEqual([
      ['module', 'CORP\\bob', 'pwsh -c whoami', 'CommandInvocation(Out-Default)'],
      ['pipeline', 'CORP\\eve', 'pwsh -ep AAAAAAAA', 'Add-Type x'],
    ]);
  });

  it('credit a clearing to the log that was cleared, and sum up each channel', async () => {
    expect(pick(await rows('analyze_event_logs', { view: 'clears' }), 'channel', 'account', 'clears')[0]).toEqual([
      'Security',
      'CORP\\bob',
      1,
    ]);
    expect(await rows('analyze_event_logs', { view: 'clears', provider: 'Another-Provider' })).toEqual([]);
    expect(await rows('analyze_event_logs', { channel: 'system' })).toMatchObject([
      { datetime: at(0), last_datetime: at(1000), clears: 0 },
    ]);
    expect(
      pick(await rows('analyze_event_logs', { view: 'event_ids', contains: 'GET-' }), 'event_id', 'records'),
    ).toEqual([[4104, 1]]);
  });
});

describe('the other spellings of a value', () => {
  let rows;
  beforeAll(async () => {
    const events = [
      logon(0, '0x00000000000003E7', { LogonType: '5' }),
      logon(1, '0x00000000000000A1', { LogonType: '10', IpAddress: '::ffff:10.0.0.5' }),
      created(2, 100, 'users.exe', 4, { MandatoryLabel: 'S-1-16-8448' }),
      created(3, 200, 'systems.exe', 4, { SubjectLogonId: '0x00000000000003E7', MandatoryLabel: 'S-1-16-20480' }),
    ];
    ({ rows } = await toolsOver({ 'Security.evtx': writeEvtx(events) }));
  });

  it('lead from an event to its session, and to none for a service account', async () => {
    const record_refs = (await rows('get_process_tree')).map((row) => row.record_ref);
    expect(pick(await rows('trace_sessions', { record_refs }), 'seed', 'logon_id', 'source_ip')).toEqual([
      [record_refs[0], '0xa1', '10.0.0.5'],
    ]);
  });

  it.each(['analyze_windows_logons', 'analyze_rdp_sessions'])('choose an address in %s', async (tool) => {
    expect(pick(await rows(tool, { source_ip: '::FFFF:10.0.0.5' }), 'source_ip')).toEqual([['10.0.0.5']]);
  });

  it('give the medium plus and protected integrity levels in words', async () => {
    expect(pick(await rows('get_process_tree'), 'integrity')).toEqual([['Medium'], ['Protected']]);
  });
});

describe('a process tree over many boots', () => {
  it('links a period to ancestors and ends that lie days away in the same boot', async () => {
    const day = 86_400;
    const events = [0, 10, 20].flatMap((start) => [
      boot(start * day),
      created(start * day + 1, 100, `parent${start}.exe`, 4),
      created((start + 4) * day, 200, 'child.exe', 100),
      security((start + 8) * day, 4689, { ProcessId: '0xc8', ProcessName: 'C:\\bin\\child.exe' }),
    ]);
    const tools = await toolsOver({ 'events.evtx': writeEvtx(events) });
    const rows = await tools.rows('get_process_tree', { host: 'WS1', from: at(14 * day), to: at(14 * day) });
    expect(pick(rows, 'image', 'depth', 'end_time')).toEqual([
      ['C:\\bin\\parent10.exe', 0, null],
      ['C:\\bin\\child.exe', 1, at(18 * day)],
    ]);
  });
});

describe('a process tree of several hosts', () => {
  let tools;
  beforeAll(async () => {
    const started = (computer) => [created(1, 100, 'parent.exe', 4), created(2, 200, `${computer}.exe`, 100)];
    const late = sysmon(3, 1, { ProcessId: '300', Image: 'late.exe', UtcTime: '200000-01-01 00:00:00.000' });
    tools = await toolsOver({
      'one/a.evtx': writeEvtx([...started('one'), late]),
      'two/a.evtx': writeEvtx(
        started('two')
          .slice(1)
          .map((event) => ({ ...event, computer: 'WS2' })),
      ),
    });
  });

  it('links no process to a parent on another host, and dates one by its event if its own time is impossible', async () => {
    expect(pick(await tools.rows('get_process_tree'), 'host', 'pid', 'depth', 'datetime')).toEqual([
      ['WS1', 100, 0, at(1)],
      ['WS1', 200, 1, at(2)],
      ['WS1', 300, 0, at(3)],
      ['WS2', 200, 0, at(2)],
    ]);
  });

  it('pages, and keeps to a period to the tick', async () => {
    const first = await tools.call('get_process_tree', { limit: 3 });
    const second = await tools.call('get_process_tree', { limit: 3, cursor: first.next_cursor });
    expect([first.total, pick(second.rows, 'image')]).toEqual([4, [['C:\\bin\\two.exe']]]);
    const from = at(2).replace('0Z', '1Z');
    expect(pick(await tools.rows('get_process_tree', { from }), 'pid')).toEqual([[300]]);
  });
});

it('reads the settings of a 4103 whose labels are translated', async () => {
  // prettier-ignore
  const ContextInfo = [
    'Schweregrad = Informational', 'Hostname = ConsoleHost', 'Hostversion = 5.1', 'Host-ID = 1',
    'Hostanwendung = powershell -c $a\r\n$b = 1', 'Modulversion = 5.1.2', 'Runspace-ID = 2', 'Pipeline-ID = 3',
    'Befehlsname = Get-Date', 'Befehlstyp = Cmdlet', 'Skriptname = C:\\a.ps1', 'Befehlspfad = ', 'Sequenznummer = 4',
    'Benutzer = WS1\\pat', 'Verbundener Benutzer = ', 'Shell-ID = Microsoft.PowerShell',
  ].map((line) => `        ${line}\r\n`).join('');
  const { rows } = await toolsOver({ 'a.evtx': writeEvtx([powershell(0, 4103, { ContextInfo, Payload: 'a' })]) });
  expect(await rows('analyze_powershell')).toMatchObject([
    { user: 'WS1\\pat', script_path: 'C:\\a.ps1', engine_version: '5.1.2', command_line: 'powershell -c $a\r\n$b = 1' },
  ]);
});
