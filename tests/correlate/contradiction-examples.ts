import { expect } from 'vitest';
import { event } from '../../resources/demo/generator/events';
import { writeEvtx } from '../../resources/demo/generator/evtx-writer';
import { writeHive } from '../support/hive-writer';
import { allAt } from '../../resources/demo/generator/mft-writer';
import { asLines, memoryProcess } from '../support/adapters';
import { taskXml, utf16File } from '../support/task';
import {
  at,
  DAY,
  downloaded,
  HOUR,
  journal,
  logon,
  mft,
  prefetch,
  security,
  started,
  sysmon,
  system,
} from './evidence';

export const TOOL = 'C:\\Tools\\tool.exe';
export const NOTEPAD = 'C:\\Windows\\System32\\notepad.exe';
const DOWNLOAD = 'C:\\Users\\ann\\Downloads\\invoice.exe';
const KERNEL = 'Microsoft-Windows-Kernel-General';
const PERSON = { SubjectUserSid: 'S-1-5-21-1-2-3-1001', SubjectUserName: 'ann' };

export const hostFor = (example) => example.toUpperCase().replace(/\W+/g, '-');
const boot = (seconds) => system(KERNEL, 12, seconds);
const chatter = (seconds) => system('Test', 9, seconds);
const numbered = (logged, number, frame = number) => ({ ...logged, number, frame });
const clock = (from, to, by = {}) => security(4616, to, { PreviousTime: at(from), NewTime: at(to), ...by });
const cleared = (seconds, log) => system('Microsoft-Windows-Eventlog', 104, seconds, { Channel: log, ...PERSON });
export const installed = (seconds, ServiceName, ImagePath) =>
  system('Service Control Manager', 7045, seconds, { ServiceName, ImagePath });
const scheduler = (id, seconds, TaskName) =>
  event('Microsoft-Windows-TaskScheduler/Operational', 'Microsoft-Windows-TaskScheduler', id, at(seconds), {
    TaskName,
  });
const taskFile = (name, date = undefined) => ({ [`Windows/System32/Tasks/${name}`]: utf16File(taskXml({ date })) });
const taskBorn = (name, seconds) => mft([`C:\\Windows\\System32\\Tasks\\${name}`, seconds]);
const STOCK_TASK = taskFile('Microsoft/Windows/Defrag/ScheduledDefrag');
const hashed = (digit) => `SHA256=${digit.repeat(64)},IMPHASH=${'0'.repeat(32)}`;
const stream = (seconds, path, Hash) => [
  sysmon(15, seconds, { TargetFilename: path, Hash }),
  sysmon(15, seconds, { TargetFilename: `${path}:Zone.Identifier`, Hash: hashed('f') }),
];

export function device(id, seconds, { kind = '6B', port = 1 } = {}) {
  return event('Microsoft-Windows-Kernel-PnP/Configuration', 'Microsoft-Windows-Kernel-PnP', id, at(seconds), {
    DeviceInstanceId: `HID\\VID_1234&PID_5678\\7&1&0&${port}`,
    ClassGuid: `{4D36E9${kind}-E325-11CE-BFC1-08002BE10318}`,
  });
}

export function hive(...services) {
  const keys = [['Spooler', 'C:\\Windows\\System32\\spoolsv.exe', 2 * HOUR], ...services].map(
    ([name, image, seconds]) => ({
      path: `ControlSet001\\Services\\${name}`,
      written: at(seconds),
      values: [{ name: 'ImagePath', type: 'REG_SZ', data: image }],
    }),
  );
  const select = { path: 'Select', written: at(-DAY), values: [{ name: 'Current', type: 'REG_DWORD', data: 1 }] };
  return { 'Windows/System32/config/SYSTEM': writeHive([select, ...keys]) };
}

function withBrokenRecord() {
  const bytes = writeEvtx(
    [0, 1, 2].map((seconds) => ({ ...chatter(seconds), computer: hostFor('a record that cannot be decoded') })),
  );
  const first = 4096 + 512;
  const second = first + bytes.readUInt32LE(first + 4);
  return { 'Windows/System32/winevt/Logs/System.evtx': bytes.fill(0xff, second + 24, second + 48) };
}

const backdated = (path) => [path, 0, { si: allAt('2019-01-01T00:00:01Z'), fn: allAt(at(0)) }];

const held = (pid, name, seconds, more) => memoryProcess(pid, name, at(seconds), more);
const memory = (plugin, ...rows) => ({ [`Users/${plugin}.jsonl`]: asLines(rows) });
const LISTED = [held(4, 'System', -HOUR), held(16, 'notepad.exe', 0), held(32, 'notepad.exe', 120)];
const scanned = (...more) => [memory('pslist', ...LISTED), memory('psscan', ...LISTED, ...more)];
const STARTS = [started(0, NOTEPAD, { NewProcessId: '0x10' }), started(120, NOTEPAD, { NewProcessId: '0x20' })];
const WITH_TOOL = memory('pslist', ...LISTED, held(24, 'tool.exe', 60));

/** For each kind: evidence that raises it with these values, and look-alikes that must not. */
export const EXAMPLES = {
  timestomp: {
    raises: {
      'a lone program with forged times': [
        [mft(backdated(TOOL))],
        { path: TOOL, claimed: '2019-01-01T00:00:01.0000000Z', created: at(0) },
      ],
    },
    spares: {
      "an installer's many backdated files": [
        mft(...Array.from({ length: 30 }, (_, n) => backdated(`C:\\App\\${n}.dll`))),
      ],
    },
  },
  ran_before_created: {
    raises: {
      'a run an hour before the file': [
        [prefetch(TOOL, 0), mft([TOOL, HOUR])],
        { path: TOOL, from: at(0), to: at(HOUR) },
      ],
      'a system file that is dated forward': [
        [started(0, NOTEPAD), mft([NOTEPAD, HOUR, { fn: allAt(at(-DAY)) }])],
        { path: NOTEPAD },
      ],
      'a creation in a journal that covers the run': [
        [prefetch('C:\\a.exe', 10), journal([0, 50, 'x.log', 'CLOSE'], [HOUR, 51, 'a.exe', 'FILE_CREATE', 5])],
        { path: 'C:\\a.exe' },
      ],
    },
    spares: {
      'an updated system file': [prefetch(NOTEPAD, 0), mft([NOTEPAD, HOUR])],
      'a file that the journal shows replaced': [
        prefetch(TOOL, 0),
        mft([TOOL, HOUR]),
        journal([HOUR - 5, 50, 'tool.exe', 'FILE_DELETE CLOSE']),
      ],
      'a namesake created in an unknown folder': [
        prefetch(TOOL, 10),
        journal([0, 50, 'x.log', 'CLOSE'], [HOUR, 51, 'tool.exe', 'FILE_CREATE']),
      ],
      'a run from another drive': [started(0, 'E:\\Tools\\tool.exe'), mft([TOOL, HOUR])],
      'a clock that went back between the two': [prefetch(TOOL, 0), mft([TOOL, HOUR]), clock(2 * HOUR, -60)],
    },
  },
  prefetch_without_process_event: {
    raises: {
      'a run between two audited starts': [
        [started(0, NOTEPAD), started(200, NOTEPAD), prefetch(TOOL, 100)],
        { path: expect.stringMatching(/TOOL\.EXE$/), from: at(0), to: at(200) },
      ],
      'a program that Sysmon logs at other times': [
        [sysmon(1, 0, { Image: TOOL }), sysmon(1, 200, { Image: NOTEPAD }), prefetch(TOOL, 0, 100)],
        { count: '1' },
      ],
    },
    spares: {
      'a run that has its event': [started(0, NOTEPAD), started(99, TOOL), started(200, NOTEPAD), prefetch(TOOL, 100)],
      'the events that Windows logs at boot with auditing off': [
        started(0, 'C:\\Windows\\System32\\smss.exe'),
        started(200, 'C:\\Windows\\System32\\lsass.exe'),
        prefetch(TOOL, 100),
      ],
      'a change of audit policy': [started(0, NOTEPAD), security(4719, 50), started(200, NOTEPAD), prefetch(TOOL, 100)],
      'hours with no process event': [started(0, NOTEPAD), started(5 * HOUR, NOTEPAD), prefetch(TOOL, 100)],
      'a filtered export': [started(0, NOTEPAD), numbered(started(200, NOTEPAD), 9, 2), prefetch(TOOL, 100)],
      'a program that Sysmon may filter out': [
        sysmon(1, 0, { Image: NOTEPAD }),
        sysmon(1, 200, { Image: NOTEPAD }),
        prefetch(TOOL, 100),
      ],
    },
  },
  service_without_install: {
    raises: {
      'a key written while the log ran': [
        [chatter(0), chatter(HOUR), hive(['Sync', TOOL, 60])],
        { name: 'Sync', path: TOOL },
      ],
    },
    spares: {
      'a logged installation': [
        chatter(0),
        installed(60, 'Sync Helper', TOOL),
        chatter(HOUR),
        hive(['Sync', TOOL, 60]),
      ],
      'a key older than the log': [chatter(0), chatter(HOUR), hive(['Sync', TOOL, -DAY])],
      "a rewritten key of Windows's own": [chatter(0), chatter(DAY), hive()],
      'a binary older than the log': [chatter(0), chatter(HOUR), hive(['Sync', TOOL, 60]), mft([TOOL, -DAY])],
      'a changed start type': [
        chatter(0),
        system('Service Control Manager', 7040, 60, { param1: 'Sync Helper', param4: 'Sync' }),
        chatter(HOUR),
        hive(['Sync', TOOL, 60]),
      ],
    },
  },
  install_without_service: {
    raises: {
      'a service that came and went': [[installed(0, 'Sync', TOOL), hive()], { name: 'Sync', path: TOOL }],
      'a command run as a service': [[installed(0, 'x', '%COMSPEC% /c echo'), hive()], { path: '%COMSPEC%' }],
    },
    spares: {
      'a service that is still there': [installed(0, 'Sync Helper', TOOL), hive(['Sync', TOOL, 0])],
      'a hive copied before the installation': [installed(DAY, 'Sync', TOOL), hive()],
      'uninstalled software': [installed(0, 'App', '"C:\\Program Files\\App\\app.exe"'), hive()],
      'no hive': [installed(0, 'Sync', TOOL)],
    },
  },
  task_without_registration: {
    raises: {
      'a task file that appeared while the scheduler logged': [
        [scheduler(200, 0, '\\Other'), scheduler(201, 200, '\\Other'), taskFile('Sync'), taskBorn('Sync', 100)],
        { name: '\\Sync', from: at(0), to: at(200) },
      ],
    },
    spares: {
      'a logged registration': [
        scheduler(106, 99, '\\SYNC'),
        scheduler(201, 200, '\\Other'),
        taskFile('Sync'),
        taskBorn('Sync', 100),
      ],
      'an old task whose XML claims a recent date': [
        scheduler(200, 0, '\\Other'),
        scheduler(201, 200, '\\Other'),
        taskFile('Sync', at(100)),
        taskBorn('Sync', -DAY),
      ],
      'a Security log that does not audit tasks': [
        logon(0, 'a', 3),
        logon(200, 'a', 3),
        taskFile('Sync'),
        taskBorn('Sync', 100),
      ],
    },
  },
  registration_without_task: {
    raises: {
      'a task that vanished': [
        [scheduler(106, 0, '\\Sync'), scheduler(200, HOUR, '\\Other'), STOCK_TASK],
        { name: '\\Sync' },
      ],
    },
    spares: {
      'a logged deletion': [scheduler(106, 0, '\\Sync'), scheduler(141, HOUR, '\\Sync'), STOCK_TASK],
      'a task that is there': [
        scheduler(106, 0, '\\Sync'),
        scheduler(200, HOUR, '\\Sync'),
        STOCK_TASK,
        taskFile('Sync'),
      ],
      'one stray task file': [scheduler(106, 0, '\\Sync'), scheduler(200, HOUR, '\\Other'), taskFile('Other')],
      'a task file that cannot be read': [
        scheduler(106, 0, '\\Sync'),
        scheduler(200, HOUR, '\\Other'),
        STOCK_TASK,
        { 'Windows/System32/Tasks/Sync': Buffer.alloc(0) },
      ],
    },
  },
  process_without_event: {
    raises: {
      'a process that started between two logged ones': [[...STARTS, WITH_TOOL], { name: 'tool.exe', pid: '24' }],
    },
    spares: {
      'a logged start': [STARTS[0], started(60, TOOL, { NewProcessId: '0x18' }), STARTS[1], WITH_TOOL],
      'a start before the log': [...STARTS, memory('pslist', ...LISTED, held(24, 'tool.exe', -60))],
      'a change of audit policy': [STARTS[0], security(4719, 30), STARTS[1], WITH_TOOL],
      "one of the kernel's own": [...STARTS, memory('pslist', ...LISTED, held(24, 'MemCompression', 60))],
      'memory that shares no process with the log': [...STARTS, memory('pslist', held(24, 'tool.exe', 60))],
    },
  },
  hidden_process: {
    raises: {
      'a running process that only the scan has': [scanned(held(24, 'tool.exe', 60)), { name: 'tool.exe', pid: '24' }],
    },
    spares: {
      'a process that had ended': scanned(held(24, 'tool.exe', 60, { ExitTime: at(70), Threads: 0 })),
      'a process of an earlier boot': scanned(held(24, 'tool.exe', -DAY)),
      'a process that started while memory was copied': scanned(held(24, 'tool.exe', 130)),
      'a scan with no list': [memory('psscan', ...LISTED, held(24, 'tool.exe', 60))],
      'a list that was filtered': scanned(...[24, 25, 26].map((pid) => held(pid, 'tool.exe', 60))),
    },
  },
  record_gap: {
    raises: {
      "numbers missing from a host's own log": [
        [chatter(0), numbered(chatter(60), 5)],
        { log: 'System', missing: '3', from: at(0), to: at(60) },
      ],
    },
    spares: {
      'a filtered export': [chatter(0), numbered(chatter(60), 5, 2)],
      'a log that has rolled over': [numbered(chatter(0), 900), numbered(chatter(60), 901)],
      'a record that cannot be decoded': [withBrokenRecord()],
    },
  },
  log_cleared: {
    raises: {
      'a sweep over many logs': [
        Array.from({ length: 200 }, (_, n) => cleared(HOUR + n, `Log ${n}`)),
        { log: 'Log 0', account: 'ann', from: at(0), to: at(HOUR) },
      ],
    },
    spares: {
      'an image cleared before its first use': [cleared(-HOUR, 'System'), mft([NOTEPAD, -DAY])],
      "another provider's event of the same number": [system('Test', 104, HOUR)],
    },
  },
  clock_moved_back: {
    raises: {
      'a change that two logs record': [
        [clock(DAY, 0, PERSON), system(KERNEL, 1, 0, { OldTime: at(DAY), NewTime: at(0) })],
        { from: at(0), to: at(DAY), account: 'ann', count: '1' },
      ],
      'a change while the machine was off': [[chatter(DAY), boot(0)], { from: at(0), to: at(DAY) }],
      'a person during set-up': [[boot(0), clock(600, -DAY, PERSON)], { account: 'ann' }],
    },
    spares: {
      'time sync by seconds': [clock(20, 0)],
      'a move forward': [clock(0, DAY, PERSON)],
      'an impossible time': [clock(DAY, 0, { PreviousTime: '200000-01-01' })],
      'set-up correcting the zone': [boot(0), clock(90, 90 - 3 * HOUR)],
    },
  },
  usb_input_before_logon: {
    raises: {
      'a new keyboard': [[device(400, 0), logon(90, 'ann', 7)], { account: 'CORP\\ann', from: at(0), to: at(90) }],
    },
    spares: {
      'a known keyboard': [device(400, -DAY), device(410, 0), logon(90, 'ann', 2)],
      'a known model in another port': [device(400, -DAY), device(400, 0, { port: 2 }), logon(90, 'ann', 2)],
      'a keyboard started at boot': [chatter(-DAY), boot(-5), device(410, 0), logon(90, 'ann', 2)],
      'the first keyboard of a new installation': [boot(-5), device(400, 0), logon(90, 'ann', 2)],
      'a mouse': [device(400, 0, { kind: '6F' }), logon(90, 'ann', 2)],
      'an unlock over Remote Desktop': [device(400, 0), logon(90, 'ann', 7, { IpAddress: '10.0.0.5' })],
    },
  },
  download_renamed: {
    raises: {
      'a rename in the journal': [
        [
          await downloaded(0, DOWNLOAD),
          journal([1, 50, 'invoice.exe', 'FILE_CREATE'], [30, 50, 'tool.exe', 'RENAME_NEW_NAME', 901]),
          started(60, TOOL),
        ],
        { path: TOOL, downloaded_as: DOWNLOAD, from: at(0).replace('7Z', '0Z'), to: at(60) },
      ],
      'a copy with the same hash': [
        [...stream(0, DOWNLOAD, hashed('a')), sysmon(1, 60, { Image: TOOL, Hashes: hashed('a') })],
        { path: TOOL, downloaded_as: DOWNLOAD },
      ],
    },
    spares: {
      'a move that keeps the name': [
        ...stream(0, 'C:\\Users\\ann\\Downloads\\tool (1).exe', hashed('a')),
        sysmon(1, 60, { Image: TOOL, Hashes: hashed('a') }),
      ],
      "a browser's temporary name": [
        ...stream(0, 'C:\\Users\\ann\\Downloads\\Unconfirmed 1.crdownload', hashed('a')),
        sysmon(1, 60, { Image: TOOL, Hashes: hashed('a') }),
      ],
      'another program with the same import hash': [
        ...stream(0, DOWNLOAD, hashed('a')),
        sysmon(1, 60, { Image: TOOL, Hashes: hashed('b') }),
      ],
      "an installer's copy of itself": [
        ...stream(0, DOWNLOAD, hashed('a')),
        sysmon(1, 30, { Image: DOWNLOAD, Hashes: hashed('a') }),
        sysmon(1, 60, { Image: 'C:\\Program Files\\App\\uninstall.exe', Hashes: hashed('a') }),
      ],
    },
  },
};
