import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parsePlaybook } from '../../src-main/agent/playbook';
import { TOOLS } from '../../src-main/tools/catalogue';
import { toolsOver } from '../support/tools';

/** Playbooks and clients call these by name, so none may be renamed or dropped. */
const PROMISED = `
  list_evidence get_coverage search_timeline count_by_field get_record match_sigma_rules match_iocs extract_iocs
  get_process_tree analyze_event_logs analyze_windows_logons analyze_kerberos_events analyze_rdp_sessions
  analyze_powershell extract_mft_timeline parse_usn_journal parse_lnk_files parse_recycle_bin detect_timestomping
  parse_prefetch get_amcache parse_shimcache parse_user_activity parse_srum query_registry list_services
  list_scheduled_tasks analyze_usb_history parse_shellbags parse_browser_history analyze_downloads
  analyze_web_access_log detect_webshell analyze_unix_auth parse_auditd_log parse_systemd_journal parse_shell_history
  list_cron_jobs parse_launchd_plist parse_unified_log parse_knowledgec parse_fsevents detect_persistence
  detect_credential_access detect_lateral_movement detect_privilege_escalation detect_defense_evasion detect_discovery
  detect_brute_force detect_exfiltration detect_ransomware_behavior correlate_events correlate_timeline
  correlate_download_to_execution find_contradictions`
  .trim()
  .split(/\s+/);

it('has every promised tool, and no name twice', () => {
  const names = TOOLS.map(({ name }) => name);
  expect(PROMISED.filter((name) => !names.includes(name))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
});

it('keeps outside programs from a playbook, and from the agent', async () => {
  const playbook = readFileSync('playbooks/senior-analyst.yaml', 'utf8');
  const scanning = playbook.replace('call: detect_brute_force', 'call: sift_yara_scan');
  expect(() => parsePlaybook(scanning, 'scanning')).toThrow('runs an outside program');
  const { call } = await toolsOver({ 'a.txt': 'a' });
  await expect(call('sift_yara_scan')).rejects.toThrow('runs an outside program');
});
