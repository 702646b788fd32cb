import { anyOf, isOneOf, type Sql, sql } from '../store/sql';
import type { Platform } from './platforms';

interface ArtifactKind {
  label: string;
  /** Which rows of `presence` are of this kind. */
  where: Sql;
  /** Where it can be expected: on Windows alone, unless given. */
  platforms?: readonly Platform[];
}

const parsed = (label: string, ...artifacts: string[]): ArtifactKind => ({
  label,
  where: isOneOf(sql`artifact`, artifacts),
});

const log = (label: string, ...channels: string[]): ArtifactKind => ({
  label,
  where: isOneOf(
    sql`lower(channel)`,
    channels.map((channel) => channel.toLowerCase()),
  ),
});

const isAudited = (...ids: number[]): Sql => sql`channel = 'Security' AND ${isOneOf(sql`event_id`, ids)}`;

const on = (platforms: Platform[], kind: ArtifactKind): ArtifactKind => ({ ...kind, platforms });
const UNIX: Platform[] = ['linux', 'macos'];

const SYSMON = 'Microsoft-Windows-Sysmon/Operational';

/** What a host can have or lack. Tools name the kinds they draw on, and the playbook those that a verdict needs. */
const KINDS = {
  event_logs: { label: 'Windows event logs', where: sql`event_id IS NOT NULL` },
  security_log: log('Security log', 'Security'),
  system_log: log('System log', 'System'),
  application_log: log('Application log', 'Application'),
  sysmon_log: log('Sysmon log', SYSMON),
  powershell_log: log(
    'PowerShell logs',
    'Microsoft-Windows-PowerShell/Operational',
    'Windows PowerShell',
    'PowerShellCore/Operational',
  ),
  defender_log: log('Defender log', 'Microsoft-Windows-Windows Defender/Operational'),
  task_scheduler_log: log('Task Scheduler log', 'Microsoft-Windows-TaskScheduler/Operational'),
  rdp_log: log(
    'Remote Desktop logs',
    'Microsoft-Windows-TerminalServices-LocalSessionManager/Operational',
    'Microsoft-Windows-TerminalServices-RemoteConnectionManager/Operational',
  ),
  device_logs: log(
    'Device logs',
    'Microsoft-Windows-Kernel-PnP/Configuration',
    'Microsoft-Windows-Partition/Diagnostic',
  ),
  process_events: {
    label: 'Process creation events (Sysmon 1 or Security 4688)',
    where: anyOf(sql`channel = ${SYSMON} AND event_id = 1`, isAudited(4688)),
  },
  logon_events: { label: 'Logon events (Security 4624, 4625)', where: isAudited(4624, 4625) },
  kerberos_events: { label: 'Kerberos events (Security 4768, 4769, 4771)', where: isAudited(4768, 4769, 4771) },
  mft: parsed('$MFT', 'mft'),
  usn: parsed('USN journal', 'usn'),
  recycle_bin: parsed('Recycle Bin', 'recycle_bin'),
  prefetch: parsed('Prefetch', 'prefetch'),
  shortcuts: parsed('Shortcuts and jump lists', 'lnk', 'jumplist'),
  scheduled_tasks: parsed('Scheduled task definitions', 'scheduled_task', 'task_cache'),
  setupapi: parsed('Device installation log', 'setupapi'),
  powershell_history: parsed('PowerShell history', 'powershell_history'),
  registry: parsed('Registry hives', 'registry'),
  system_hive: parsed('SYSTEM hive', 'service', 'shimcache', 'bam', 'usb_device'),
  autostarts: parsed('Registry autostarts', 'autostart'),
  user_hives: parsed('User hives', 'userassist', 'recent_document', 'shellbag'),
  sam: parsed('SAM hive', 'sam_account'),
  amcache: parsed('Amcache', 'amcache'),
  activities: parsed('Windows Timeline', 'activity'),
  srum: parsed('SRUM', 'srum_application', 'srum_network', 'srum_timeline'),
  browser: on(['windows', ...UNIX], parsed('Browser history', 'browser_visit', 'browser_download')),
  auth_log: on(UNIX, parsed('Authentication log (auth.log, secure or the journal)', 'auth_log', 'journal')),
  syslog: on(UNIX, parsed('System log (syslog, messages or the journal)', 'syslog', 'journal')),
  journal: on(['linux'], parsed('systemd journal', 'journal')),
  auditd: on(['linux'], parsed('Audit log (auditd)', 'auditd')),
  login_records: on(['linux'], parsed('Login records (wtmp, btmp)', 'utmp')),
  package_log: on(['linux'], parsed('Package log (dpkg)', 'package_log')),
  shell_history: on(UNIX, parsed('Shell histories', 'shell_history')),
  cron_jobs: on(UNIX, parsed('Cron jobs', 'cron_job')),
  systemd_units: on(['linux'], parsed('systemd units', 'systemd_unit')),
  authorized_keys: on(UNIX, parsed('SSH authorized keys', 'authorized_key')),
  launchd_jobs: on(['macos'], parsed('Launch agents and daemons', 'launchd_job')),
  unified_log: on(['macos'], parsed('Unified log', 'unified_log')),
  fsevents: on(['macos'], parsed('FSEvents', 'fsevents')),
  knowledgec: on(['macos'], parsed('KnowledgeC', 'knowledgec')),
  quarantine: on(['macos'], parsed('Quarantine events', 'quarantine')),
  privacy_grants: on(['macos'], parsed('Privacy permissions (TCC)', 'tcc')),
  memory: on(['windows', 'linux'], { label: 'Volatility 3 output', where: sql`starts_with(artifact, 'memory_')` }),
  windows_processes: parsed('Windows processes in memory', 'memory_process', 'memory_command_line'),
  linux_processes: on(
    ['linux'],
    parsed('Linux processes in memory', 'memory_linux_process', 'memory_linux_command_line', 'memory_shell_command'),
  ),
  web_logs: on(['windows', ...UNIX, 'web'], parsed('Web server logs', 'web_request', 'web_error')),
  web_scripts: on(['windows', ...UNIX, 'web'], parsed('Server scripts with marks of a web shell', 'web_script')),
} satisfies Record<string, ArtifactKind>;

export type ArtifactKindName = keyof typeof KINDS;
export const ARTIFACT_KINDS: Record<ArtifactKindName, ArtifactKind> = KINDS;
export const ARTIFACT_KIND_NAMES = Object.keys(ARTIFACT_KINDS) as ArtifactKindName[];
