import { beforeAll, describe, expect, it } from 'vitest';
import { writeEvtx } from '../../../resources/demo/generator/evtx-writer';
import { FILETIME, FILETIME_ISO, hiveOf, pack, short, wide, WRITTEN, zeros } from '../../support/hive';
import { toolsOver } from '../../support/tools';

const WINDOWS = 'Microsoft\\Windows\\CurrentVersion';
const SID = 'S-1-5-21-1-2-3-1001';
const DISK = 'USBSTOR\\Disk&Ven_Acme&Prod_Stick&Rev_1\\AA11&0';
const STICK = 'USB\\VID_1111&PID_2222\\AA11';
const KVM = 'USB\\VID_1D6B&PID_0104\\5&1&0&1';
const HUB = 'USB\\VID_0001&PID_0002\\5&2&0&1';

const event = (channel, provider, id, day, data, computer = 'DESK') => ({
  time: `2024-02-0${day}T10:00:00Z`,
  computer,
  channel,
  provider,
  id,
  data,
});
const install = (day, ServiceName, ImagePath, computer, provider = 'Service Control Manager') =>
  event('System', provider, 7045, day, { ServiceName, ImagePath }, computer);
const audit = (id, day, data) => event('Security', 'Microsoft-Windows-Security-Auditing', id, day, data);
const configured = (DeviceInstanceId, ParentDeviceInstanceId, ClassGuid = '{0}') =>
  event('Microsoft-Windows-Kernel-PnP/Configuration', 'Microsoft-Windows-Kernel-PnP', 400, 5, {
    DeviceInstanceId,
    ParentDeviceInstanceId,
    ClassGuid,
  });
const partition = (ParentId) =>
  event('Microsoft-Windows-Partition/Diagnostic', 'Microsoft-Windows-Partition', 1006, 4, { ParentId, Capacity: '0' });

const sid = (...parts) => pack('\x01', String.fromCharCode(parts.length), '\0\0\0\0\0\x05', ...parts);
const account = (name, flags) => ({
  F: pack(0n, FILETIME, zeros(40), flags, zeros(20)),
  V: pack(zeros(12), 0, name.length * 2, zeros(184), wide(name)),
});
const cached = (path) => pack('10ts', 0, path.length * 2 + 14, short(path.length * 2), wide(path), FILETIME, 0);

const EVIDENCE = {
  'desk/C/Windows/System32/config/SYSTEM': hiveOf({
    'ControlSet001\\Control\\ComputerName\\ComputerName': { ComputerName: 'DESK' },
    'ControlSet001\\Services\\upd': { DisplayName: 'Updater', ImagePath: '"%SystemRoot%\\u p.exe" -s', Start: 2 },
    'ControlSet001\\Services\\upd\\Parameters': { Port: 80 },
    'ControlSet001\\Services\\updater2': { ImagePath: 'svchost.exe -k net' },
    [`ControlSet001\\Services\\bam\\State\\UserSettings\\${SID}`]: {
      '\\Device\\HarddiskVolume3\\Tools\\a.exe': pack(FILETIME, zeros(16)),
    },
    'ControlSet001\\Control\\Session Manager\\AppCompatCache': {
      AppCompatCache: pack(0x34, zeros(48), cached('C:\\Tools\\a.exe'), cached('C:\\Tools\\data.exe')),
    },
    [`ControlSet001\\Enum\\${DISK}\\Properties\\{83da6326-97a6-4088-9453-a1923f573b29}\\0065`]: { '': pack(FILETIME) },
  }),
  'desk/C/Windows/System32/config/SAM': hiveOf({
    'SAM\\Domains\\Account': { V: sid(21, 1, 2, 3) },
    'SAM\\Domains\\Account\\Users\\000001F5': account('Gast', 1),
    'SAM\\Domains\\Account\\Users\\000003E9': account('ann', 0),
    'SAM\\Domains\\Builtin\\Aliases\\00000220': {
      C: pack(zeros(16), 0, 30, zeros(16), 30, 28, 1, wide('Administratoren'), sid(21, 1, 2, 3, 1001)),
    },
  }),
  'desk/C/Windows/AppCompat/Programs/Amcache.hve': hiveOf({
    'Root\\InventoryApplicationFile\\a': { LowerCaseLongPath: 'c:\\tools\\a.exe', FileId: `0000${'ab'.repeat(20)}` },
    'Root\\InventoryApplication\\b': { Name: 'Editor' },
  }),
  'desk/C/Users/ann/NTUSER.DAT': hiveOf({
    [`Software\\${WINDOWS}\\Run`]: { Sync: 'C:\\Tools\\a.exe /q', Other: 'C:\\Tools\\data.exe' },
    [`Software\\${WINDOWS}\\Explorer\\RecentDocs`]: { 0: wide('plan.docx\0'), MRUListEx: pack(0, -1) },
    'Software\\Microsoft\\Windows\\Shell\\BagMRU': { 0: pack('\x19\0/E:\\', zeros(21)), MRUListEx: pack(0, -1) },
  }),
  'desk/C/Users/bob/AppData/Roaming/Microsoft/Windows/PowerShell/PSReadLine/ConsoleHost_history.txt': 'whoami\r\n',
  'desk/C/Windows/INF/setupapi.dev.log': [
    '[Device Install Log]',
    `>>>  [Device Install (Hardware initiated) - SWD\\WPDBUSENUM\\_??_${DISK.replaceAll('\\', '#')}#{53f5}]`,
    '>>>  Section start 2024/02/02 10:00:00.000',
    '<<<  Section end 2024/02/02 10:00:01.000',
    '<<<  [Exit status: SUCCESS]',
  ].join('\r\n'),
  'desk/C/Windows/System32/winevt/Logs/All.evtx': writeEvtx([
    install(1, 'Updater', 'C:\\Windows\\u p.exe -s'),
    install(2, 'Gone', 'svchost.exe -k net'),
    install(2, 'Not a service', 'x.exe', 'DESK', 'Other Provider'),
    audit(4697, 3, { ServiceName: 'upd', ServiceFileName: 'C:\\old.exe', SubjectUserName: 'ann' }),
    audit(6416, 3, { DeviceId: STICK }),
    audit(6416, 3, { DeviceId: 'PCI\\VEN_8086&DEV_1\\3&1' }),
    partition(STICK),
    partition('PCI\\VEN_8086&DEV_2\\3&1'),
    configured(HUB, 'USB\\ROOT_HUB30\\4&1'),
    configured(KVM, HUB),
    configured('USB\\VID_1D6B&PID_0104&MI_00\\6&1', KVM),
    configured(
      'HID\\VID_1D6B&PID_0104&MI_00\\7&1',
      'USB\\VID_1D6B&PID_0104&MI_00\\6&1',
      '{4D36E96B-E325-11CE-BFC1-08002BE10318}',
    ),
  ]),
  'server/C/Windows/System32/winevt/Logs/System.evtx': writeEvtx([install(6, 'Updater', 'C:\\u.exe', 'SERVER')]),
};

let tools;
beforeAll(async () => void (tools = await toolsOver(EVIDENCE)), 60_000);
const column = async (tool, name, args) => (await tools.rows(tool, args)).map((row) => row[name]);

describe('query_registry', () => {
  it.each([
    [
      { key: 'HKEY_LOCAL_MACHINE\\System\\CurrentControlSet\\Services\\upd' },
      ['DisplayName', 'ImagePath', 'Start', 'Port'],
    ],
    [{ key: 'ControlSet001\\services\\UPD\\', subkeys: false }, ['DisplayName', 'ImagePath', 'Start']],
    [{ key: `HKCU:\\Software\\${WINDOWS}\\Run`, value_name: 'sync' }, ['Sync']],
    [{ key: `HKLM\\Software\\${WINDOWS}\\Run` }, []],
    [{ contains: 'A.EXE /q', from: WRITTEN }, ['Sync']],
    [{ contains: 'a.exe /q', to: '2024-01-01' }, []],
    [{ contains: "' OR 1=1 --" }, []],
  ])('answers %j', async (args, names) => expect(await column('query_registry', 'value_name', args)).toEqual(names));
});

describe('list_services', () => {
  it("ties a key to its host's install events by either name", async () => {
    const rows = await tools.rows('list_services', { host: 'desk', name: 'upd' });
    expect(rows).toMatchObject([
      { source: 'system_log', path: 'C:\\Windows\\u p.exe', in_registry: true },
      { source: 'security_log', path: 'C:\\old.exe', installed_by: 'ann' },
      { source: 'registry', path: '%SystemRoot%\\u p.exe', start: 'Automatic' },
    ]);
    expect(rows[2].counterpart_record_refs).toEqual([rows[0].record_ref, rows[1].record_ref]);
  });

  it('says that an installed service is gone only where there is a hive to say so', async () => {
    const rows = await tools.rows('list_services', { from: '2024-02-02', to: '2024-02-09' });
    expect(rows.map((row) => [row.name, row.in_registry])).toEqual([
      ['Gone', false],
      ['upd', true],
      ['Updater', null],
    ]);
  });

  it('finds a binary in any spelling', async () => {
    expect(await column('list_services', 'source', { path: 'c:\\WINDOWS\\u p.exe' })).toEqual([
      'system_log',
      'registry',
    ]);
    expect(await column('list_services', 'source', { path: 'p.exe' })).toEqual([]);
  });
});

describe('analyze_usb_history', () => {
  it('gives one row for a stick that four sources name in three ways, and none for built-in devices', async () => {
    expect(await tools.rows('analyze_usb_history', { class: 'storage' })).toMatchObject([
      {
        vendor: 'Acme',
        vendor_id: '1111',
        serial: 'AA11',
        first_seen: FILETIME_ISO,
        last_seen: '2024-02-04T10:00:00.0000000Z',
        sources: ['registry', 'setupapi', 'security_log', 'partition_log'],
      },
    ]);
  });

  it('keeps a keyboard apart from its hub, and invents no serial number', async () => {
    const rows = await tools.rows('analyze_usb_history', { from: '2024-02-05' });
    expect(rows.map((row) => [row.classes, row.device_ids.length, row.serial])).toEqual([
      [['keyboard'], 3, null],
      [['other'], 1, null],
    ]);
  });
});

it('list_accounts knows an administrator by SID, in any language', async () => {
  expect(await tools.rows('list_accounts')).toMatchObject([
    { name: 'Gast', is_administrator: false, disabled: true, groups: [] },
    { name: 'ann', sid: SID, is_administrator: true, groups: ['Administratoren'], last_logon: FILETIME_ISO },
  ]);
  expect(await column('list_accounts', 'name', { administrators_only: true, name: 'DESK\\Ann' })).toEqual(['ann']);
});

it.each([
  ['list_autostarts', { path: 'a.exe', user: 'ANN', location: 'run' }, 'name', ['Sync']],
  ['list_autostarts', { user: 'bob' }, 'name', []],
  ['parse_shellbags', { contains: 'e:', from: WRITTEN }, 'last_interacted', [WRITTEN]],
  ['parse_shellbags', { to: '2024-01-01' }, 'path', []],
  ['get_amcache', { sha1: 'AB'.repeat(20), path: 'C:\\Tools\\A.exe' }, 'path', ['c:\\tools\\a.exe']],
  ['get_amcache', { kind: 'program', from: WRITTEN }, 'name', ['Editor']],
  ['get_amcache', { sha1: 'CD'.repeat(20) }, 'path', []],
  ['parse_shimcache', { path: 'aa.exe' }, 'position', []],
  ['parse_shimcache', {}, 'position', [0, 1]],
  ['parse_shimcache', { path: 'a.exe' }, 'file_modified', [FILETIME_ISO]],
  ['parse_user_activity', {}, 'artifact', ['bam', 'recent_document', 'powershell_history']],
  ['parse_user_activity', { user: 'ann', path: 'C:\\Tools\\a.exe' }, 'sid', [SID]],
  ['parse_user_activity', { user: 'bob' }, 'item', ['whoami']],
  ['parse_user_activity', { from: '2024-01-01' }, 'item', ['plan.docx']],
])('%s answers %j', async (tool, args, name, values) => expect(await column(tool, name, args)).toEqual(values));

it('names the artifact that a host lacks', async () => {
  expect(await tools.call('parse_shimcache', { host: 'server' })).toMatchObject({
    rows: [],
    absent: [{ artifact: 'system_hive', hosts: ['SERVER'] }],
  });
});
