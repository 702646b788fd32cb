import { z } from 'zod';
import { type ArtifactKindName, CLOUD_COVERAGE } from '../../artifacts/catalogue';
import type { StoreReader } from '../../store/store';
import { type Level, LEVELS, reaches } from '../../system/levels';
import { sortedBy } from '../../system/order';
import { type Scope, scope } from '../common';
import { defineTool, type Tool } from '../tool';
import { ACT_ANALYTICS } from './act-analytics';
import { CLOUD_ANALYTICS } from './cloud-analytics';
import { GUESSING_ANALYTICS } from './guessing-analytics';
import { JOURNAL_ANALYTICS } from './journal-analytics';
import { analyticLeads, type Lead, LEAD_ORDER, leadRow, ruleIdOf, ruleLeads } from './leads';
import { USAGE_ANALYTICS } from './usage-analytics';

interface Hunt {
  name: string;
  question: string;
  /** A rule belongs to the hunt if it has one of these tactics or parent techniques. With neither, every rule does. */
  tactics?: string[];
  techniques?: string[];
  draws: ArtifactKindName[];
}

/** Where a program leaves its name, whether or not it was logged. */
const PROGRAMS: ArtifactKindName[] = ['process_events', 'prefetch', 'amcache', 'system_hive', 'user_hives', 'srum'];
const FILES: ArtifactKindName[] = ['usn', 'mft'];
const SCRIPTS: ArtifactKindName[] = ['powershell_log', 'powershell_history'];

const HUNTS: Hunt[] = [
  {
    name: 'detect_initial_access',
    question: 'How did an intruder get in: a document, a download, an exploit, an exposed service?',
    tactics: ['initial-access'],
    draws: [
      ...PROGRAMS,
      ...FILES,
      'logon_events',
      'rdp_log',
      'browser',
      'shortcuts',
      'auth_log',
      'web_logs',
      'quarantine',
    ],
  },
  {
    name: 'detect_brute_force',
    question: 'Were passwords guessed or sprayed, and did a guess succeed?',
    techniques: ['T1110'],
    draws: ['logon_events', 'kerberos_events', 'rdp_log', 'auth_log', 'login_records', 'web_logs'],
  },
  {
    name: 'detect_execution',
    question: 'What suspicious programs, scripts and commands ran?',
    tactics: ['execution'],
    draws: [...PROGRAMS, ...FILES, ...SCRIPTS, 'system_log', 'defender_log', 'shortcuts', 'auditd', 'shell_history'],
  },
  {
    name: 'detect_persistence',
    question: 'What was set up to survive a restart or keep access: services, tasks, autostarts, WMI, accounts?',
    tactics: ['persistence'],
    draws: [
      ...FILES,
      ...SCRIPTS,
      'security_log',
      'system_log',
      'sysmon_log',
      'process_events',
      'system_hive',
      'autostarts',
      'scheduled_tasks',
      'sam',
      'auth_log',
      'cron_jobs',
      'systemd_units',
      'authorized_keys',
      'launchd_jobs',
    ],
  },
  {
    name: 'detect_privilege_escalation',
    question: 'Did anyone become an administrator or SYSTEM by unusual means?',
    tactics: ['privilege-escalation'],
    draws: [
      ...PROGRAMS,
      ...FILES,
      'security_log',
      'system_log',
      'sysmon_log',
      'sam',
      'auth_log',
      'auditd',
      'shell_history',
    ],
  },
  {
    name: 'detect_defense_evasion',
    question: 'Were logs cleared, defences weakened, or programs disguised?',
    tactics: ['defense-evasion'],
    draws: [
      ...PROGRAMS,
      ...FILES,
      ...SCRIPTS,
      'security_log',
      'system_log',
      'defender_log',
      'registry',
      'scheduled_tasks',
      'shortcuts',
      'recycle_bin',
      'auditd',
      'shell_history',
      'login_records',
    ],
  },
  {
    name: 'detect_credential_access',
    question: 'Were passwords, hashes or tickets stolen?',
    tactics: ['credential-access'],
    draws: [
      ...PROGRAMS,
      ...FILES,
      ...SCRIPTS,
      'security_log',
      'sysmon_log',
      'scheduled_tasks',
      'auditd',
      'shell_history',
    ],
  },
  {
    name: 'detect_discovery',
    question: 'Did anyone survey the host, the domain or the network?',
    tactics: ['discovery', 'reconnaissance'],
    draws: [...PROGRAMS, ...FILES, ...SCRIPTS, 'security_log', 'auditd', 'shell_history'],
  },
  {
    name: 'detect_lateral_movement',
    question: 'Did anyone move to or from another machine?',
    tactics: ['lateral-movement'],
    draws: [...PROGRAMS, 'logon_events', 'system_log', 'rdp_log', 'auth_log', 'shell_history'],
  },
  {
    name: 'detect_command_and_control',
    question: 'Were tools fetched, tunnels opened or remote control set up?',
    tactics: ['command-and-control'],
    draws: [...PROGRAMS, 'sysmon_log', 'system_log', 'browser', 'auditd', 'shell_history'],
  },
  {
    name: 'detect_exfiltration',
    question: 'Was data gathered, packed or sent away?',
    tactics: ['collection', 'exfiltration'],
    draws: [...PROGRAMS, ...FILES, ...SCRIPTS, 'browser', 'shortcuts', 'auditd', 'shell_history'],
  },
  {
    name: 'detect_ransomware_behavior',
    question: 'Were files encrypted or destroyed, or backups and recovery removed?',
    tactics: ['impact'],
    draws: [...FILES, ...SCRIPTS, 'process_events', 'system_log', 'auditd', 'shell_history', 'fsevents'],
  },
  {
    name: 'summarize_detections',
    question: 'What did the rules find, whatever its tactic?',
    draws: [
      ...PROGRAMS,
      ...FILES,
      'event_logs',
      'powershell_history',
      'autostarts',
      'scheduled_tasks',
      'sam',
      'shortcuts',
      'browser',
      'recycle_bin',
      'syslog',
      'unified_log',
    ],
  },
];

export const ANALYTICS = [
  ...JOURNAL_ANALYTICS,
  ...USAGE_ANALYTICS,
  ...ACT_ANALYTICS,
  ...GUESSING_ANALYTICS,
  ...CLOUD_ANALYTICS,
];

type Args = Scope & { min_level?: Level };

async function leadsOf(
  { tactics = [], techniques = [] }: Hunt,
  { min_level = 'informational', ...within }: Args,
  store: StoreReader,
  onlyComparing = false,
): Promise<Lead[]> {
  const belongs = (rule: Pick<Lead, 'level' | 'tactics' | 'techniques'>): boolean =>
    reaches(rule.level, min_level) &&
    (tactics.length + techniques.length === 0 ||
      rule.tactics.some((tactic) => tactics.includes(tactic)) ||
      rule.techniques.some((id) => techniques.includes(id.slice(0, 5))));
  const leads = onlyComparing ? [] : [await ruleLeads(store, within)];
  for (const analytic of (onlyComparing ? COMPARING : ANALYTICS).filter(belongs))
    leads.push(await analyticLeads(store, analytic, within));
  return sortedBy(leads.flat().filter(belongs), ...LEAD_ORDER);
}

const COMPARING = ANALYTICS.filter(({ comparesHosts }) => comparesHosts);

/** Whether another host's evidence could change a lead. */
export const comparesHosts = ({ rule_id }: Lead): boolean =>
  COMPARING.some((analytic) => ruleIdOf(analytic) === rule_id);

/** Those of a hunt's rows that compare hosts. */
export function comparingLeads(tool: string, args: Args, store: StoreReader): Promise<Lead[]> {
  return leadsOf(
    HUNTS.find(({ name }) => name === tool)!,
    args,
    store,
    true,
  );
}

export const HUNT_TOOLS: readonly Tool<Lead>[] = HUNTS.map((hunt) =>
  defineTool({
    name: hunt.name,
    area: 'hunts',
    description: `${hunt.question} One row for each episode of a rule on a host, most severe first, across every artifact.`,
    input: { ...scope, min_level: z.enum(LEVELS).optional() },
    row: leadRow,
    draws: [...hunt.draws, ...CLOUD_COVERAGE],
    answer: (args, store) => leadsOf(hunt, args, store),
  }),
);

/** The hunt to which every rule belongs. */
export const EVERY_LEAD = HUNT_TOOLS.find(({ name }) => name === 'summarize_detections')!;
