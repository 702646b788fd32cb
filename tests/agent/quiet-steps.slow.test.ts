import { beforeAll, describe, expect, it } from 'vitest';
import { writeEvtx } from '../support/events';
import { DAY, EXPLORER, machine } from '../support/office';
import { scratch } from '../support/scratch';
import { investigator } from '../support/verdicts';

const raw = String.raw;
const [gate, store] = [machine('GATE1'), machine('STORE1')];
const DUMP = raw`reg save HKLM\SAM C:\Users\Public\s.hiv`;

let ofLogs;
beforeAll(async () => {
  const run = await investigator();
  ofLogs = (...logs) => run(scratch(Object.fromEntries(logs.map((log, n) => [`${n}/Security.evtx`, writeEvtx(log)]))));
});

const stepsOf = ({ incidents }) => incidents.flatMap(({ steps }) => steps);
const linkTo = (report, words) => stepsOf(report).find(({ summary }) => summary.includes(words))?.link.kind;

describe('a guessed account that logs on again from another address', () => {
  const guessed = [
    ...Array.from({ length: 25 }, (_, n) => gate.logon(n, 'scan', 0, 3, '198.51.100.77', 4625)),
    gate.logon(60, 'scan', 0x7001, 3, '198.51.100.77'),
    gate.logon(3000, 'scan', 0x7002, 10, '203.0.113.9'),
  ];

  it('is the intruder, if it never came from outside before', async () => {
    const report = await ofLogs([gate.logon(-5 * DAY, 'scan', 0x6001, 3, '10.0.0.9'), ...guessed]);
    expect(linkTo(report, '203.0.113.9')).toBe('returned');
  });

  it('may be its owner, who works from outside', async () => {
    const report = await ofLogs([gate.logon(-5 * DAY, 'scan', 0x6001, 10, '192.0.2.4'), ...guessed]);
    expect([linkTo(report, 'scan logged on'), linkTo(report, '203.0.113.9')]).toEqual(['guessing', undefined]);
  });
});

it('follows a command to the machine that it names, and not to another logon of that minute', async () => {
  const shell = [100, 'cmd.exe'];
  const report = await ofLogs(
    [
      gate.start(0, 'clerk', 0x7001, shell, EXPLORER),
      gate.start(10, 'clerk', 0x7001, [104, 'reg.exe'], shell, DUMP),
      gate.start(100, 'clerk', 0x7001, [108, 'net.exe'], shell, raw`net use \\store1\d$ /user:backup Word1`),
    ],
    [
      store.logon(-600, 'GATE1$', 0x8000, 3, '10.0.0.5'),
      store.logon(101, 'backup', 0x8001, 3, '10.0.0.5'),
      store.logon(102, 'porter', 0x8002, 3, '10.0.0.5'),
    ],
  );
  expect([linkTo(report, 'backup logged on'), linkTo(report, 'porter')]).toEqual(['named_hop', undefined]);
});

it('follows a shell that was started before the log begins', async () => {
  const run = (second, pid, parent, command) =>
    gate.start(second, 'clerk', 0x7001, [pid, `${command.split(' ')[0]}.exe`], [parent, 'powershell.exe'], command);
  const report = await ofLogs([run(0, 104, 60, DUMP), run(900, 108, 60, 'hostname'), run(1200, 112, 64, 'ipconfig')]);
  expect([linkTo(report, 'hostname'), linkTo(report, 'ipconfig')]).toEqual(['same_process_id', undefined]);
});

it('follows a service that was installed among the installed software', async () => {
  const program = raw`C:\Program Files\Cache Warm\warm.exe`;
  const report = await ofLogs([
    gate.logon(0, 'clerk', 0x7001, 10, '198.51.100.77'),
    gate.start(10, 'clerk', 0x7001, [104, 'reg.exe'], EXPLORER, DUMP),
    gate.event(4697, 60, { SubjectLogonId: '0x7001', ServiceName: 'warm', ServiceFileName: `"${program}"` }),
    gate.start(DAY, 'GATE1$', 0x3e7, [200, program], [8, 'services.exe']),
    gate.start(DAY + 300, 'GATE1$', 0x3e7, [204, 'hostname.exe'], [200, program]),
  ]);
  expect(linkTo(report, 'hostname')).toBe('child');
});

describe('a day of alarming administration', () => {
  const shell = [100, 'cmd.exe'];
  const work = [
    store.logon(4 * DAY, 'helpdesk', 0x9004, 10, '10.0.0.7'),
    store.start(4 * DAY + 10, 'helpdesk', 0x9004, shell, EXPLORER),
    ...[
      'net group "Domain Admins" /domain',
      raw`schtasks /create /tn Archive /tr D:\Scripts\archive.cmd /sc daily /ru SYSTEM`,
      'wevtutil cl Application',
    ].map((command, n) =>
      store.start(
        4 * DAY + 100 * (n + 1),
        'helpdesk',
        0x9004,
        [104 + 4 * n, `${command.split(' ')[0]}.exe`],
        shell,
        command,
      ),
    ),
  ];
  const visits = Array.from({ length: 4 }, (_, n) => store.logon(n * DAY, 'helpdesk', 0x9000 + n, 10, '10.0.0.7'));

  it.each([
    ["in the administrator's usual session", [...visits, ...work], 'UNCERTAIN'],
    ['in a session with no history', work, 'MALICIOUS'],
  ])('%s', async (_, events, label) => {
    expect((await ofLogs(events)).verdict.label).toBe(label);
  });
});
