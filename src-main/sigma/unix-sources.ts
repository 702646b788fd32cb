import { artifactFeeds, type Feed } from './feed';
import { kept, type OwnFields, type Translation } from './translations';

const POSITIONS = [0, 1, 2, 3, 4, 5, 6, 7];
/** A rename has the most: two folders, two names and the file that it replaces. */
const PATHS_AN_EVENT = 5;

/** Rules are written for one line of an audit log, and a record is a whole event. So each line has a feed. */
const AUDIT_LINES: Feed[] = [
  { artifact: 'auditd', when: { 'type|neq': ['SYSCALL', 'EXECVE', 'PATH'] } },
  {
    artifact: 'auditd',
    translation: {
      ...kept('SYSCALL', 'syscall', 'arch', 'success', 'exit', 'a0', 'a1', 'a2', 'a3', 'ppid', 'pid', 'tty', 'ses'),
      ...kept('auid', 'uid', 'gid', 'euid', 'egid', 'comm', 'exe', 'key', 'cwd', 'proctitle'),
      type: (own) => own('syscall') && 'SYSCALL',
    },
    when: { type: 'SYSCALL' },
  },
  {
    artifact: 'auditd',
    translation: {
      ...Object.fromEntries(
        POSITIONS.map((at) => [`a${at}`, (own: OwnFields) => (JSON.parse(own('Arguments') ?? '[]') as string[])[at]]),
      ),
      type: (own) => own('Arguments') && 'EXECVE',
    },
    when: { type: 'EXECVE' },
  },
  ...POSITIONS.slice(0, PATHS_AN_EVENT).map((at): Feed => {
    const item = (own: OwnFields): { name: string; kind?: string } | undefined =>
      (JSON.parse(own('Paths') ?? '[]') as { name: string; kind?: string }[])[at];
    return {
      artifact: 'auditd',
      translation: {
        name: (own) => item(own)?.name,
        nametype: (own) => item(own)?.kind,
        type: (own) => item(own) && 'PATH',
      },
      when: { type: 'PATH' },
    };
  }),
];

const AUDITED_PROCESS: Translation = {
  ...kept('Image', 'CommandLine', 'CurrentDirectory', 'User', 'Types', 'success', 'uid', 'auid'),
  ProcessId: 'pid',
  ParentProcessId: 'ppid',
};

/** The program of a simple command. A bare name gets a slash, which is all that `Image|endswith` needs. */
function programOf(own: OwnFields): string | undefined {
  const command = own('CommandLine') ?? '';
  const program = /[;&|`\n]|\$\(/.test(command)
    ? undefined
    : /^\s*(?:sudo +)?([\w./+][\w./+-]*)(?: |$)/.exec(command)?.[1];
  return program && (program.includes('/') ? program : `/${program}`);
}

/** A command as it was typed or logged. Its program's folder may be unknown, so no exclusion by it can be trusted. */
function commands(artifact: string, when?: Feed['when']): Feed {
  const translation = { ...kept('CommandLine', 'CurrentDirectory', 'Action', 'Outcome'), Image: programOf };
  return {
    artifact,
    translation: { ...translation, User: (own) => own('TargetUser') ?? own('User') },
    unexcludable: 'Image',
    when,
  };
}

const SUDO = { Action: 'sudo', Outcome: 'success' };
const SYSTEM_LOGS = ['syslog', 'auth_log', 'journal'];
const from = (...programs: string[]): Feed[] =>
  SYSTEM_LOGS.map((artifact) => ({ artifact, when: { Program: programs } }));

const REQUEST: Translation = {
  ...kept('ClientAddress', 'Method', 'Target', 'Decoded', 'Stem', 'Query', 'Status', 'UserAgent'),
  'c-ip': 'ClientAddress',
  'cs-method': 'Method',
  'cs-uri': 'Target',
  'c-uri': 'Target',
  'cs-uri-stem': 'Stem',
  // The taxonomy means the query alone, but most published rules look for a path here.
  'cs-uri-query': 'Target',
  'cs-version': 'Protocol',
  'cs-username': 'User',
  'cs-host': 'Site',
  'cs-referer': 'Referrer',
  'cs-user-agent': 'UserAgent',
  'c-useragent': 'UserAgent',
  'cs-cookie': 'Cookie',
  'sc-status': 'Status',
  'sc-bytes': 'Bytes',
  's-ip': 'ServerAddress',
  's-port': 'ServerPort',
};

/** The log sources of Linux, macOS and web servers. */
export const UNIX_LOG_SOURCES: Record<string, Feed[]> = {
  linux: artifactFeeds(...SYSTEM_LOGS, 'auditd', 'shell_history'),
  'linux/syslog': artifactFeeds(...SYSTEM_LOGS),
  'linux/auth': artifactFeeds('auth_log', 'journal', 'auditd', 'utmp', 'unified_log'),
  'linux/sshd': from('sshd', 'sshd-session', 'sshd-auth'),
  'linux/cron': from('cron', 'crond', 'crontab', 'anacron'),
  'linux/clamav': from('clam*', 'freshclam'),
  'linux/vsftpd': from('vsftpd'),
  'linux/guacamole': from('guacd'),
  'linux/sudo': from('sudo').map((feed) => ({
    ...feed,
    translation: { ...kept('Program'), USER: 'TargetUser', COMMAND: 'CommandLine' },
  })),
  'linux/auditd': AUDIT_LINES,
  'linux/process_creation': [
    { artifact: 'auditd', translation: AUDITED_PROCESS, when: { 'Types|contains': 'EXECVE' } },
    commands('auditd', SUDO),
    commands('shell_history'),
    commands('memory_shell_command'),
    commands('memory_linux_command_line'),
    commands('auth_log', SUDO),
    commands('syslog', { Action: 'cron_command' }),
    commands('journal', SUDO),
    commands('journal', { Action: 'cron_command' }),
    commands('unified_log', SUDO),
  ],
  'linux/file_event': [
    {
      artifact: 'auditd',
      translation: { ...kept('TargetFilename', 'Image', 'User', 'Paths', 'success'), ProcessId: 'pid' },
      when: { 'Paths|contains': '"kind":"CREATE"', success: 'yes' },
    },
  ],
  'linux/network_connection': [
    {
      artifact: 'auditd',
      translation: {
        ...kept('Image', 'User', 'SYSCALL'),
        ProcessId: 'pid',
        Initiated: () => 'true',
        DestinationIp: 'SocketAddress',
        DestinationPort: 'SocketPort',
      },
      when: { SYSCALL: 'connect', DestinationIp: '*' },
    },
  ],
  'macos/process_creation': [commands('shell_history'), commands('unified_log', SUDO)],
  'macos/file_event': [
    {
      artifact: 'fsevents',
      translation: { TargetFilename: 'Path', Flags: 'Flags' },
      when: { 'Flags|contains': ['Created', 'Renamed'] },
    },
  ],
  webserver: [{ artifact: 'web_request', translation: REQUEST }],
  apache: [{ artifact: 'web_error', when: { Server: 'apache' } }],
  nginx: [{ artifact: 'web_error', when: { Server: 'nginx' } }],

  // Sigma's taxonomy has no names for these.
  'linux/autostart': artifactFeeds('cron_job', 'systemd_unit', 'authorized_key', 'launchd_job'),
  'macos/launchd': artifactFeeds('launchd_job'),
  'macos/tcc': artifactFeeds('tcc'),
  'macos/unified_log': artifactFeeds('unified_log'),
  web_script: artifactFeeds('web_script'),
  web_error: artifactFeeds('web_error'),
};
