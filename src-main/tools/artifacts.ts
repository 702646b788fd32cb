import { anyOf, isOneOf, type Sql, sql } from '../store/sql';

interface ArtifactKind {
  label: string;
  /** Which rows of `presence` are of this kind. */
  where: Sql;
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

const audited = (label: string, ...ids: number[]): ArtifactKind => ({
  label,
  where: sql`channel = 'Security' AND ${isOneOf(sql`event_id`, ids)}`,
});

const SYSMON = 'Microsoft-Windows-Sysmon/Operational';

/** What a host can have or lack. Tools name the kinds they draw on, and the playbook those that a verdict needs. */
export const ARTIFACT_KINDS = {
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
    where: anyOf(sql`channel = ${SYSMON} AND event_id = 1`, audited('', 4688).where),
  },
  logon_events: audited('Logon events (Security 4624, 4625)', 4624, 4625),
  kerberos_events: audited('Kerberos events (Security 4768, 4769, 4771)', 4768, 4769, 4771),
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
  browser: parsed('Browser history', 'browser_visit', 'browser_download'),
} satisfies Record<string, ArtifactKind>;

export type ArtifactKindName = keyof typeof ARTIFACT_KINDS;
export const ARTIFACT_KIND_NAMES = Object.keys(ARTIFACT_KINDS) as ArtifactKindName[];
