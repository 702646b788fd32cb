/** Windows events as the demo's host logs them. Field names and order are those of Windows 10. */
import { isoFromTicks, TICKS_PER_MILLISECOND } from '../../../src-main/system/ticks';
import type { WrittenEvent } from './evtx-writer';
import { ticksOf } from './times';

export const HOST = 'SYNTHETIC-WS1';
const MACHINE_SID = 'S-1-5-21-1000000001-1000000002-1000000003';

export interface Session {
  account: string;
  sid: string;
  logonId: string;
}

export const SYSTEM: Session = { account: `${HOST}$`, sid: 'S-1-5-18', logonId: '0x3e7' };

export function sidOf(rid: number): string {
  return `${MACHINE_SID}-${rid}`;
}

export function after(time: string, seconds: number): string {
  return isoFromTicks(ticksOf(time) + BigInt(Math.round(seconds * 1000)) * TICKS_PER_MILLISECOND);
}

type Data = Record<string, string>;

export function event(channel: string, provider: string, id: number, time: string, data: Data = {}): WrittenEvent {
  return { time, computer: HOST, channel, provider, id, data };
}

export function audited(id: number, time: string, by: Session, data: Data): WrittenEvent {
  return event('Security', 'Microsoft-Windows-Security-Auditing', id, time, {
    SubjectUserSid: by.sid,
    SubjectUserName: by.account,
    SubjectDomainName: by === SYSTEM ? 'WORKGROUP' : HOST,
    SubjectLogonId: by.logonId,
    ...data,
  });
}

export function logon(time: string, session: Session, type: number, address = '127.0.0.1'): WrittenEvent {
  return audited(4624, time, SYSTEM, {
    TargetUserSid: session.sid,
    TargetUserName: session.account,
    TargetDomainName: HOST,
    TargetLogonId: session.logonId,
    LogonType: String(type),
    LogonProcessName: 'User32',
    AuthenticationPackageName: 'Negotiate',
    WorkstationName: HOST,
    ProcessName: 'C:\\Windows\\System32\\svchost.exe',
    IpAddress: address,
    IpPort: '0',
  });
}

export function logoff(time: string, { sid, account, logonId }: Session, type: number): WrittenEvent {
  const data = { TargetUserSid: sid, TargetUserName: account, TargetDomainName: HOST, TargetLogonId: logonId };
  return event('Security', 'Microsoft-Windows-Security-Auditing', 4634, time, { ...data, LogonType: String(type) });
}

export interface Process {
  time: string;
  session: Session;
  pid: number;
  image: string;
  arguments?: string;
  parent: Pick<Process, 'pid' | 'image'>;
}

export function processCreated({ time, session, pid, image, parent, ...rest }: Process): WrittenEvent {
  return audited(4688, time, session, {
    NewProcessId: `0x${pid.toString(16)}`,
    NewProcessName: image,
    TokenElevationType: '%%1937',
    ProcessId: `0x${parent.pid.toString(16)}`,
    CommandLine: `"${image}" ${rest.arguments ?? ''}`.trim(),
    TargetUserSid: 'S-1-0-0',
    TargetUserName: '-',
    TargetDomainName: '-',
    TargetLogonId: '0x0',
    ParentProcessName: parent.image,
    MandatoryLabel: 'S-1-16-12288',
  });
}
