import { beforeAll, describe, expect, it } from 'vitest';
import { allAt, writeMft } from '../../../resources/demo/generator/mft-writer';
import { writePrefetch } from '../../../resources/demo/generator/prefetch-writer';
import { HUNT_TOOLS } from '../../../src-main/tools/hunts/hunts';
import { at, security, writeEvtx } from '../../support/events';
import { hiveOf } from '../../support/hive';
import { link } from '../../support/link';
import { taskXml, utf16File } from '../../support/task';
import { toolsOver } from '../../support/tools';

const IFEO = 'Microsoft\\Windows NT\\CurrentVersion\\Image File Execution Options';

function machine(host, { programs, files, task, shortcut, history, software, failures }) {
  const failed = (n) =>
    security(4625, n, { TargetUserName: 'dana', IpAddress: '203.0.113.9', LogonType: '3' }, { computer: host });
  const held = {
    ...Object.fromEntries(
      programs.map((path, n) => [`Windows/Prefetch/${n}.pf`, writePrefetch({ path, runs: [at(n)] })]),
    ),
    $MFT: writeMft(files.map((path) => ({ path, si: allAt(at(0)) }))),
    'Windows/System32/Tasks/Sync': utf16File(taskXml({ actions: `<Exec><Command>${task}</Command></Exec>` })),
    'Users/dana/Desktop/a.lnk': link({ path: 'C:\\Windows\\System32\\cmd.exe', args: shortcut }),
    'Users/dana/AppData/Roaming/Microsoft/Windows/PowerShell/PSReadLine/ConsoleHost_history.txt': history,
    'Windows/System32/config/SOFTWARE': hiveOf({ Classes: {}, 'Microsoft\\Windows\\CurrentVersion': {}, ...software }),
    'Windows/System32/winevt/Logs/Security.evtx': writeEvtx(Array.from({ length: failures }, (_, n) => failed(n))),
  };
  return Object.fromEntries(Object.entries(held).map(([path, bytes]) => [`${host}/C/${path}`, bytes]));
}

const ATTACKED = machine('BAD', {
  programs: [
    'C:\\Users\\dana\\Downloads\\order.pdf.exe',
    'C:\\Users\\dana\\AppData\\Roaming\\x\\lsass.exe',
    ...['PrintSpoofer64', 'AdFind', 'wmiexec', 'ngrok', 'rclone'].map((name) => `C:\\Kit\\${name}.exe`),
  ],
  files: ['C:\\Windows\\Temp\\sam', 'C:\\Windows\\Temp\\lsass.dmp', 'C:\\ProgramData\\1.rar'],
  task: 'C:\\Users\\Public\\sync.exe',
  shortcut: '/c powershell -w hidden -c x',
  history: 'vssadmin delete shadows /all\r\n',
  software: {
    [`${IFEO}\\sethc.exe`]: { Debugger: 'cmd.exe' },
    'Microsoft\\Windows Defender\\Exclusions\\Paths': { 'C:\\Kit': 0 },
  },
  failures: 60,
});

const ORDINARY = machine('GOOD', {
  programs: [
    'C:\\Windows\\System32\\lsass.exe',
    'C:\\Users\\dana\\Downloads\\setup.exe',
    'C:\\Windows\\Temp\\{1}\\a.exe',
  ],
  files: ['C:\\Windows\\System32\\config\\SAM', 'C:\\Users\\dana\\Downloads\\1.rar'],
  task: 'C:\\Program Files\\Sync\\sync.exe',
  shortcut: '/k vcvars.bat',
  history: 'vssadmin list shadows\r\n',
  software: { [`${IFEO}\\sethc.exe`]: { MitigationOptions: 256 } },
  failures: 2,
});

const EXPECTED = {
  detect_initial_access: ['Program named as a document ran'],
  detect_brute_force: [expect.stringMatching(/guess|failed/i)],
  detect_execution: ['Shortcut runs a hidden, encoded or downloading command'],
  detect_persistence: [
    'Task definition runs a program in a staging folder',
    'Debugger attached to an accessibility program',
  ],
  detect_privilege_escalation: ['Known privilege escalation tool'],
  detect_defense_evasion: [
    "System program's name ran from outside the system folders",
    'Defender exclusion in the registry',
  ],
  detect_credential_access: [
    'SAM or SECURITY hive outside the configuration folder',
    'LSASS dump or stolen ticket in the $MFT',
  ],
  detect_discovery: ['Directory survey tool ran or was present'],
  detect_lateral_movement: ['Tool for running commands on other hosts'],
  detect_command_and_control: ['Tunnelling tool ran or was present'],
  detect_exfiltration: ['Bulk cloud transfer tool ran or was present', 'Archive in a staging folder'],
  detect_ransomware_behavior: ['Command that removes backups or recovery in PowerShell history'],
  summarize_detections: ['Known privilege escalation tool', 'Archive in a staging folder'],
};

describe('the hunts', () => {
  let tools;
  beforeAll(async () => {
    tools = await toolsOver({ ...ATTACKED, ...ORDINARY }, { rules: 'built-in' });
  });

  it.each(HUNT_TOOLS.map(({ name }) => name))('%s finds its tactic, and spares the look-alikes', async (name) => {
    const leads = await tools.rows(name);
    expect(leads.map(({ title }) => title)).toEqual(expect.arrayContaining(EXPECTED[name]));
    expect(leads.filter(({ host }) => host !== 'BAD')).toEqual([]);
  });

  it('keep to their own tactic', async () => {
    expect((await tools.rows('detect_discovery')).map(({ title }) => title)).toEqual(EXPECTED.detect_discovery);
  });

  it('name the artifacts that could have shown more', async () => {
    const { absent } = await tools.call('detect_persistence', { host: 'GOOD' });
    expect(absent.map(({ artifact }) => artifact)).toEqual(expect.arrayContaining(['sam', 'system_hive', 'usn']));
    expect(absent.map(({ artifact }) => artifact)).not.toContain('scheduled_tasks');
  });
});
