import { z } from 'zod';
import { allOf, anyOf, joined, type Sql, sql } from '../../store/sql';
import { levelRank, LEVELS } from '../../system/levels';
import type { ArtifactKindName } from '../artifacts';
import { inScope, scope } from '../common';
import { defineTool, type Tool } from '../tool';
import { type Lead, leadRow, leadsWhere } from './leads';

interface Hunt {
  name: string;
  question: string;
  /** A rule belongs to the hunt if it has one of these tactics or parent techniques. With neither, every rule does. */
  tactics?: string[];
  techniques?: string[];
  draws: ArtifactKindName[];
}

const HUNTS: Hunt[] = [
  {
    name: 'detect_initial_access',
    question: 'How did an intruder get in: a document, a download, an exploit, an exposed service?',
    tactics: ['initial-access'],
    draws: ['process_events', 'logon_events', 'rdp_log', 'browser', 'mft'],
  },
  {
    name: 'detect_brute_force',
    question: 'Were passwords guessed or sprayed, and did a guess succeed?',
    techniques: ['T1110'],
    draws: ['logon_events', 'kerberos_events', 'rdp_log'],
  },
  {
    name: 'detect_execution',
    question: 'What suspicious programs, scripts and commands ran?',
    tactics: ['execution'],
    draws: ['process_events', 'powershell_log', 'powershell_history', 'prefetch', 'amcache', 'defender_log'],
  },
  {
    name: 'detect_persistence',
    question: 'What was set up to survive a restart or keep access: services, tasks, autostarts, WMI, accounts?',
    tactics: ['persistence'],
    draws: ['security_log', 'system_log', 'sysmon_log', 'system_hive', 'autostarts', 'scheduled_tasks'],
  },
  {
    name: 'detect_privilege_escalation',
    question: 'Did anyone become an administrator or SYSTEM by unusual means?',
    tactics: ['privilege-escalation'],
    draws: ['security_log', 'system_log', 'process_events'],
  },
  {
    name: 'detect_defense_evasion',
    question: 'Were logs cleared, defences weakened, or programs disguised?',
    tactics: ['defense-evasion'],
    draws: ['security_log', 'system_log', 'defender_log', 'process_events', 'registry', 'usn'],
  },
  {
    name: 'detect_credential_access',
    question: 'Were passwords, hashes or tickets stolen?',
    tactics: ['credential-access'],
    draws: ['security_log', 'sysmon_log', 'process_events', 'powershell_log', 'prefetch', 'usn'],
  },
  {
    name: 'detect_discovery',
    question: 'Did anyone survey the host, the domain or the network?',
    tactics: ['discovery', 'reconnaissance'],
    draws: ['process_events', 'powershell_log', 'prefetch'],
  },
  {
    name: 'detect_lateral_movement',
    question: 'Did anyone move to or from another machine?',
    tactics: ['lateral-movement'],
    draws: ['logon_events', 'system_log', 'rdp_log', 'process_events'],
  },
  {
    name: 'detect_command_and_control',
    question: 'Were tools fetched, tunnels opened or remote control set up?',
    tactics: ['command-and-control'],
    draws: ['sysmon_log', 'process_events', 'powershell_log', 'srum'],
  },
  {
    name: 'detect_exfiltration',
    question: 'Was data gathered, packed or sent away?',
    tactics: ['collection', 'exfiltration'],
    draws: ['process_events', 'sysmon_log', 'srum', 'browser', 'shortcuts', 'usn'],
  },
  {
    name: 'detect_ransomware_behavior',
    question: 'Were files encrypted or destroyed, or backups and recovery removed?',
    tactics: ['impact'],
    draws: ['process_events', 'usn', 'mft', 'system_log'],
  },
  {
    name: 'summarize_detections',
    question: 'What did the rules find, whatever its tactic?',
    draws: ['event_logs'],
  },
];

function huntTool({ name, question, tactics, techniques, draws }: Hunt): Tool<Lead> {
  const list = (values: string[]): Sql => sql`[${joined(values.map((value) => sql`${value}`))}]`;
  const belongs =
    (tactics ?? techniques) &&
    anyOf(
      tactics && sql`list_has_any(tactics, ${list(tactics)})`,
      techniques && sql`list_has_any([left(id, 5) FOR id IN techniques], ${list(techniques)})`,
    );
  return defineTool({
    name,
    area: 'hunts',
    description: `${question} One row for each rule and host, most severe first, across every artifact.`,
    input: { ...scope, min_level: z.enum(LEVELS).optional() },
    row: leadRow,
    draws,
    answer: (args) =>
      leadsWhere(allOf(belongs, inScope(args), args.min_level && sql`level_rank >= ${levelRank(args.min_level)}`)),
  });
}

export const HUNT_TOOLS: readonly Tool<Lead>[] = HUNTS.map(huntTool);
