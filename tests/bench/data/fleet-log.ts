/** The event logs of one generated host. Times are seconds since the first midnight. */
import { createHash } from 'node:crypto';
import { chanceOf, DOMAIN } from './fleet-hosts';
import { mix } from './vary';

export const SYSTEM32 = 'C:\\Windows\\System32';
export const [CMD, SVCHOST] = [`${SYSTEM32}\\cmd.exe`, `${SYSTEM32}\\svchost.exe`];
export const POWERSHELL = `${SYSTEM32}\\WindowsPowerShell\\v1.0\\powershell.exe`;

const FIRST_MIDNIGHT = Date.parse('2025-02-11T00:00:00Z');
const SYSMON = 'Microsoft-Windows-Sysmon/Operational';
const hashes = new Map();

export const isoOf = (at) => new Date(FIRST_MIDNIGHT + Math.round(at * 1000)).toISOString();
export const encoded = (script) => Buffer.from(script, 'utf16le').toString('base64');
const hex = (number) => `0x${number.toString(16)}`;
const fileName = (path) => path.slice(path.lastIndexOf('\\') + 1);
const sidOf = (account) => `${DOMAIN.sid}-${1100 + (mix(0, account) % 900_000)}`;

/** A program has the same bytes wherever it lies. */
function hashOf(image) {
  const name = fileName(image).toLowerCase();
  if (!hashes.has(name)) hashes.set(name, `SHA256=${createHash('sha256').update(name).digest('hex').toUpperCase()}`);
  return hashes.get(name);
}

export class HostLog {
  private readonly events = [];
  private lastPid = 400;
  private lastLogonId = 0x2_0000;

  constructor(host, seed) {
    this.host = host;
    this.chance = chanceOf(seed, `log ${host.number}`);
    this.machineGuid = this.chance.hex(8);
    this.system = { account: `${host.name}$`, user: 'NT AUTHORITY\\SYSTEM', sid: 'S-1-5-18', id: '0x3e7' };
    // These started before the logs begin.
    this.services = this.process(this.system, `${SYSTEM32}\\services.exe`);
    this.winlogon = this.process(this.system, `${SYSTEM32}\\winlogon.exe`);
    this.scheduler = this.process(this.system, SVCHOST, '-k netsvcs -p -s Schedule');
    this.launcher = this.process(this.system, SVCHOST, '-k DcomLaunch -p');
  }

  get size() {
    return this.events.length;
  }

  /** Each channel's events, in time order. */
  channels() {
    const byChannel = new Map();
    for (const event of this.events.sort((a, b) => a.at - b.at)) {
      if (!byChannel.has(event.channel)) byChannel.set(event.channel, []);
      byChannel.get(event.channel).push(event);
    }
    return byChannel;
  }

  add(at, channel, provider, id, data, userSid?) {
    const computer = `${this.host.name}.${DOMAIN.dns}`;
    this.events.push({ at, time: isoOf(at), computer, channel, provider, id, data, userSid });
  }

  security(at, id, data) {
    this.add(at, 'Security', 'Microsoft-Windows-Security-Auditing', id, data);
  }

  audited(at, id, { sid, account, id: logonId }, data) {
    const domain = account === '-' ? '-' : DOMAIN.name;
    const subject = { SubjectUserSid: sid, SubjectUserName: account, SubjectDomainName: domain };
    this.security(at, id, { ...subject, SubjectLogonId: logonId, ...data });
  }

  sysmon(at, id, { guid, pid, image }, data) {
    if (!this.host.hasSysmon) return;
    const common = { RuleName: '-', UtcTime: isoOf(at).slice(0, -1).replace('T', ' '), ProcessGuid: guid };
    const fields = { ...common, ProcessId: String(pid), Image: image, ...data };
    this.add(at, SYSMON, 'Microsoft-Windows-Sysmon', id, fields, 'S-1-5-18');
  }

  /** `from` is the host that a remote logon comes from. */
  logon(at, account, type, { from, isAdmin = false, isNtlm = false } = {}) {
    this.lastLogonId += 1 + this.chance.below(0x4000);
    const session = {
      account,
      type,
      user: `${DOMAIN.name}\\${account}`,
      sid: sidOf(account),
      id: hex(this.lastLogonId),
    };
    const [process, kind] =
      type !== 3 ? ['User32 ', 'Negotiate'] : isNtlm ? ['NtLmSsp ', 'NTLM'] : ['Kerberos', 'Kerberos'];
    this.audited(at, 4624, type === 3 ? { sid: 'S-1-0-0', account: '-', id: '0x0' } : this.system, {
      ...this.target(session),
      LogonProcessName: type === 4 ? 'Advapi  ' : process,
      AuthenticationPackageName: kind,
      WorkstationName: type !== 3 ? this.host.name : isNtlm ? from.name : '-',
      KeyLength: isNtlm ? '128' : '0',
      ProcessName: type === 3 ? '-' : SVCHOST,
      IpAddress: from?.address ?? (type === 4 ? '-' : '127.0.0.1'),
      IpPort: type === 3 ? this.port() : '0',
    });
    if (isAdmin) this.audited(at + 0.001, 4672, session, { PrivilegeList: 'SeSecurityPrivilege SeBackupPrivilege' });
    return { ...session, isAdmin };
  }

  logoff(at, session) {
    this.security(at, 4634, this.target(session));
  }

  mistype(at, account) {
    this.audited(at, 4625, this.system, {
      TargetUserSid: 'S-1-0-0',
      TargetUserName: account,
      TargetDomainName: DOMAIN.name,
      Status: '0xc000006d',
      SubStatus: '0xc000006a',
      LogonType: '2',
      WorkstationName: this.host.name,
      IpAddress: '127.0.0.1',
      IpPort: '0',
    });
  }

  /** Opens a desktop, at the console or from another host, and gives its shell. */
  desktop(at, account, options = {}) {
    if (options.from) this.logoff(at - 1, this.logon(at - 2, account, 3, { ...options, isNtlm: true }));
    const session = this.logon(at, account, options.from ? 10 : 2, options);
    const userinit = this.start(at + 1, this.winlogon, `${SYSTEM32}\\userinit.exe`, '', session);
    return this.start(at + 1.5, userinit, 'C:\\Windows\\explorer.exe');
  }

  start(at, parent, image, given = '', session = parent.session) {
    const started = this.process(session, image, given);
    const isSystem = session === this.system;
    if (this.host.hasSysmon) {
      this.sysmon(at, 1, started, {
        OriginalFileName: fileName(image),
        CommandLine: started.command,
        CurrentDirectory: `${SYSTEM32}\\`,
        User: session.user,
        LogonId: session.id,
        IntegrityLevel: isSystem ? 'System' : session.isAdmin ? 'High' : 'Medium',
        Hashes: hashOf(image),
        ParentProcessGuid: parent.guid,
        ParentProcessId: String(parent.pid),
        ParentImage: parent.image,
        ParentCommandLine: parent.command,
        ParentUser: parent.session.user,
      });
      return started;
    }
    const isOwn = session === parent.session;
    this.audited(at, 4688, parent.session, {
      NewProcessId: hex(started.pid),
      NewProcessName: image,
      TokenElevationType: isSystem ? '%%1936' : session.isAdmin ? '%%1937' : '%%1938',
      ProcessId: hex(parent.pid),
      CommandLine: started.command,
      TargetUserSid: isOwn ? 'S-1-0-0' : session.sid,
      TargetUserName: isOwn ? '-' : session.account,
      TargetDomainName: isOwn ? '-' : DOMAIN.name,
      TargetLogonId: isOwn ? '0x0' : session.id,
      ParentProcessName: parent.image,
      MandatoryLabel: isSystem ? 'S-1-16-16384' : session.isAdmin ? 'S-1-16-12288' : 'S-1-16-8192',
    });
    return started;
  }

  /** Starts a line such as `net.exe view`, whose program is one of Windows' own. */
  command(at, parent, line) {
    const [program, ...rest] = line.split(' ');
    return this.start(at, parent, `${SYSTEM32}\\${program}`, rest.join(' '));
  }

  write(at, by, path) {
    const created = isoOf(at).slice(0, -1).replace('T', ' ');
    this.sysmon(at, 11, by, { TargetFilename: path, CreationUtcTime: created, User: by.session.user });
  }

  setValue(at, by, key, value) {
    this.sysmon(at, 13, by, { EventType: 'SetValue', TargetObject: key, Details: value, User: by.session.user });
  }

  connect(at, by, address, port, name?) {
    const User = by.session.user;
    if (name)
      this.sysmon(at - 0.05, 22, by, { QueryName: name, QueryStatus: '0', QueryResults: `::ffff:${address};`, User });
    this.sysmon(at, 3, by, {
      User,
      Protocol: 'tcp',
      Initiated: 'true',
      SourceIp: this.host.address,
      SourcePort: this.port(),
      DestinationIp: address,
      DestinationHostname: '-',
      DestinationPort: String(port),
    });
  }

  /** A process gives an account's password for another host, and connects to it. */
  reach(at, by, account, target, port) {
    const server = `${target.name}.${DOMAIN.dns}`;
    this.audited(at, 4648, by.session, {
      TargetUserName: account,
      TargetDomainName: DOMAIN.name,
      TargetServerName: server,
      TargetInfo: server,
      ProcessId: hex(by.pid),
      ProcessName: by.image,
      IpAddress: target.address,
      IpPort: String(port),
    });
    this.connect(at, by, target.address, port);
  }

  share(at, session, from, name, path, isWrite = false) {
    this.audited(at, 5145, session, {
      ObjectType: 'File',
      IpAddress: from.address,
      IpPort: this.port(),
      ShareName: `\\\\*\\${name}`,
      RelativeTargetName: path,
      AccessMask: isWrite ? '0x120196' : '0x120089',
      AccessList: isWrite ? '%%4417 %%4418' : '%%4416 %%4423',
    });
  }

  /** Copies a service's program in through ADMIN$, installs it and starts it, as remote execution tools do. */
  pushService(at, account, from, name, path) {
    const session = this.logon(at, account, 3, { from, isAdmin: true });
    this.share(at + 0.1, session, from, 'ADMIN$', path, true);
    this.installService(at + 0.5, session, name, `%SystemRoot%\\${path}`, 'demand start');
    this.logoff(at + 90, session);
    return { session, service: this.start(at + 0.7, this.services, `C:\\Windows\\${path}`) };
  }

  installService(at, session, ServiceName, ImagePath, StartType = 'auto start') {
    const data = { ServiceName, ImagePath, ServiceType: 'user mode service', StartType, AccountName: 'LocalSystem' };
    this.add(at, 'System', 'Service Control Manager', 7045, data, session.sid);
  }

  registerTask(at, session, TaskName, command) {
    const TaskContent = `<Task><Actions Context="Author"><Exec><Command>${command}</Command></Exec></Actions></Task>`;
    this.audited(at, 4698, session, { TaskName, TaskContent });
  }

  /** A domain controller grants an account, at some host, a ticket for another. */
  ticket(at, account, from, target) {
    this.security(at, 4769, {
      TargetUserName: `${account}@${DOMAIN.dns.toUpperCase()}`,
      TargetDomainName: DOMAIN.dns.toUpperCase(),
      ServiceName: `${target.name}$`,
      ServiceSid: sidOf(`${target.name}$`),
      TicketOptions: '0x40810000',
      TicketEncryptionType: '0x12',
      IpAddress: `::ffff:${from.address}`,
      IpPort: this.port(),
      Status: '0x0',
    });
  }

  private process(session, image, given = '') {
    const pid = (this.lastPid += 4 * (1 + this.chance.below(4)));
    const guid = `{${this.machineGuid}-0000-0000-0000-${pid.toString(16).padStart(12, '0')}}`;
    return { session, image, pid, guid, command: `"${image}" ${given}`.trim() };
  }

  private target({ sid, account, id, type }) {
    const names = { TargetUserSid: sid, TargetUserName: account, TargetDomainName: DOMAIN.name };
    return { ...names, TargetLogonId: id, LogonType: String(type) };
  }

  private port() {
    return String(49_152 + this.chance.below(16_000));
  }
}
