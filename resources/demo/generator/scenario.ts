/**
 * The demo's story, all of it invented. Addresses and names are from the ranges reserved for documentation.
 *
 * On 4 March the user of a workstation runs a downloaded "invoice viewer", which drops a program and backdates it.
 * On 19 March an intruder logs on by Remote Desktop, looks around, dumps credentials and adds an administrator.
 * The logs have rolled over by then, so they show only the second night.
 */
import { after, audited, event, HOST, logoff, logon, type Process, type Session, sidOf, SYSTEM } from './events';
import type { WrittenEvent } from './evtx-writer';

export const INSTALLED = '2023-06-12T08:14:27.3318204Z';
export const DOWNLOADED = '2024-03-04T09:11:42.5120337Z';
export const DROPPED = after(DOWNLOADED, 83.207);
export const BACKDATED_TO = '2019-12-07T09:08:33.0000000Z';
export const INTRUSION = '2024-03-19T02:14:09.8841072Z';

export const LURE = 'C:\\Users\\payables\\Downloads\\InvoiceViewer.exe';
export const LURE_PAGE = 'https://billing.example.net/statement/march';
export const LURE_URL = 'https://files.example.net/InvoiceViewer.exe';
export const IMPLANT = 'C:\\ProgramData\\FontCache\\fontsync.exe';
export const ARCHIVE = 'C:\\Users\\Public\\ledgers.7z';
const INTRUDER = '203.0.113.45';

const SYSTEM32 = 'C:\\Windows\\System32';
const EXPLORER = 'C:\\Windows\\explorer.exe';
const USERINIT = { pid: 3100, image: `${SYSTEM32}\\userinit.exe` };
const OFFICE_HOURS = [
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  'C:\\Program Files\\Microsoft Office\\root\\Office16\\OUTLOOK.EXE',
  'C:\\Program Files\\Microsoft Office\\root\\Office16\\EXCEL.EXE',
  `${SYSTEM32}\\notepad.exe`,
];
const WORKDAYS = ['11', '12', '13', '14', '15', '18', '19'].map((day) => `2024-03-${day}T08:31:05.2207413Z`);

export interface Activity {
  events: WrittenEvent[];
  processes: Process[];
}

function workday(start: string, day: number): Activity {
  const session = { account: 'payables', sid: sidOf(1001), logonId: `0x${(0x2a_1000 + day * 0x1_3571).toString(16)}` };
  const begins = after(start, day * 137.31);
  const shell = { time: after(begins, 2.4), session, pid: 4000 + day * 400, image: EXPLORER, parent: USERINIT };
  const programs = OFFICE_HOURS.map((image, at) => ({
    time: after(begins, 41.7 + at * (2711.3 + day * 97)),
    session,
    pid: shell.pid + 4 * (at + 1),
    image,
    parent: shell,
  }));
  const timeSync = event('System', 'Microsoft-Windows-Time-Service', 37, after(begins, 300), {
    TimeSource: 'time.example.com',
  });
  return {
    events: [logon(begins, session, 2), timeSync, logoff(after(begins, 30_512.6), session, 2)],
    processes: [shell, ...programs],
  };
}

function intrusion(): Activity {
  const session: Session = { account: 'backup', sid: sidOf(1002), logonId: '0x5c91e2' };
  const at = (seconds: number): string => after(INTRUSION, seconds);
  const desktop = { time: at(3.1), session, pid: 7200, image: EXPLORER, parent: USERINIT };
  const shell = { time: at(38.5), session, pid: 7316, image: `${SYSTEM32}\\cmd.exe`, parent: desktop };
  const commands: [number, string, string][] = [
    [47.2, `${SYSTEM32}\\whoami.exe`, '/all'],
    [55.9, `${SYSTEM32}\\ipconfig.exe`, '/all'],
    [68.3, `${SYSTEM32}\\systeminfo.exe`, ''],
    [81.6, `${SYSTEM32}\\net.exe`, 'user'],
    [90.4, `${SYSTEM32}\\netstat.exe`, '-ano'],
    [104.8, `${SYSTEM32}\\tasklist.exe`, '/v'],
    [212.7, `${SYSTEM32}\\reg.exe`, 'save HKLM\\SAM C:\\Users\\Public\\sam.hiv'],
    [388.1, `${SYSTEM32}\\net.exe`, 'user support_ * /add'],
    [401.5, `${SYSTEM32}\\net.exe`, 'localgroup Administrators support_ /add'],
    [655.3, 'C:\\Program Files\\7-Zip\\7z.exe', `a -pSynthetic ${ARCHIVE} C:\\Users\\payables\\Documents`],
  ];
  const created = { TargetUserName: 'support_', TargetDomainName: HOST, TargetSid: sidOf(1003) };
  const promoted = {
    MemberName: '-',
    MemberSid: sidOf(1003),
    TargetUserName: 'Administrators',
    TargetDomainName: 'Builtin',
    TargetSid: 'S-1-5-32-544',
  };
  const remoteDesktop = (id: number, time: string): WrittenEvent => ({
    ...event(
      'Microsoft-Windows-TerminalServices-LocalSessionManager/Operational',
      'Microsoft-Windows-TerminalServices-LocalSessionManager',
      id,
      time,
    ),
    data: undefined,
    userData: { root: 'EventXML', values: { User: `${HOST}\\backup`, SessionID: '3', Address: INTRUDER } },
  });
  return {
    events: [
      logon(INTRUSION, session, 10, INTRUDER),
      remoteDesktop(21, at(1.2)),
      audited(4720, at(394.9), session, { ...created, SamAccountName: 'support_' }),
      audited(4732, at(401.7), session, promoted),
      remoteDesktop(24, at(1130.2)),
      logoff(at(1131), session, 10),
    ],
    processes: [
      desktop,
      shell,
      ...commands.map(([seconds, image, words], step) => ({
        time: at(seconds),
        session,
        pid: 7400 + 4 * step,
        image,
        arguments: words,
        parent: shell,
      })),
    ],
  };
}

/** What the logs still hold. */
export function loggedActivity(): Activity {
  const service = logon(after(WORKDAYS[0]!, -95.4), { ...SYSTEM, account: 'SYSTEM' }, 5, '-');
  const days = [...WORKDAYS.map(workday), intrusion()];
  return { events: [service, ...days.flatMap((day) => day.events)], processes: days.flatMap((day) => day.processes) };
}
