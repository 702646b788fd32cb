import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { sql } from '../../../src-main/store/sql';
import { corpus, describeCorpus } from '../../support/corpus';
import { toolsOver } from '../../support/tools';

const KEY = 'AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g';
/** By `base64 -d | openssl dgst -sha256 -binary | base64`. */
const FINGERPRINT = 'SHA256:mKqU+0K8OhKmA8bBQi9Rz0Q5l7/g160hIP+rJYSTNj4';
const plist = (label, program) =>
  `<plist><dict><key>Label</key><string>${label}</string><key>Program</key><string>${program}</string></dict></plist>`;
const fsevent = Buffer.concat([
  Buffer.from('1SLD\0\0\0\0\x1e\0\0\0tmp/A\0', 'latin1'),
  Buffer.from('070000000000000001008000', 'hex'),
]);

let tools;
const column = async (tool, name, args) => (await tools.rows(tool, args)).map((row) => row[name]);

describe('the Linux, web and macOS tools', () => {
  beforeAll(async () => {
    const files = {
      'web1/etc/hostname': 'web1\n',
      'web1/etc/timezone': 'Europe/Paris\n',
      'web1/var/log/auth.log.1': 'Dec 20 10:00:00 web1 sudo:  dana : TTY=pts/0 ; PWD=/ ; USER=root ; COMMAND=/bin/ls\n',
      'web1/var/log/auth.log': [
        'Dec 31 23:59:00 web1 sshd[1]: message repeated 5 times: [ Failed password for root from 203.0.113.9 port 1 ssh2]',
        `Jan  1 01:30:00 web1 sshd[1]: Accepted publickey for dana from 10.0.0.2 port 2 ssh2: ED25519 ${FINGERPRINT}`,
      ].join('\n'),
      'web1/var/log/syslog': 'Jan  1 02:00:00 web1 CRON[5]: (root) CMD (/usr/bin/backup)\n',
      'web1/var/log/audit/audit.log': [
        'type=SYSCALL msg=audit(1704103200.000:7): arch=c000003e syscall=59 success=yes auid=1000 uid=0 exe="/tmp/Run"',
        'type=EXECVE msg=audit(1704103200.000:7): argc=2 a0="Run" a1=612062',
      ].join('\n'),
      'web1/var/log/journal.json':
        '{"__REALTIME_TIMESTAMP":"1704103200000000","MESSAGE":[104,105],"PRIORITY":"3","_COMM":"a"}',
      'web1/var/log/nginx/access.log': ['/up/a.php?c=id', '/a.php?id=1%27+or+1=1', '/']
        .map((target) => `203.0.113.9 - - [01/Jan/2024:10:00:00 +0000] "GET ${target} HTTP/1.1" 200 9\n`)
        .join(''),
      'web1/var/www/up/a.php': '<?php\nsystem($_GET["c"]);',
      'web1/var/www/index.php': '<?php system("ls " . escapeshellarg($_GET["c"]));',
      'web1/home/dana/.bash_history': 'ls\nunset HISTFILE\n',
      'web1/home/dana/.ssh/authorized_keys': `from="10.0.0.2",command="echo \\"a b\\"" ssh-ed25519 ${KEY} laptop\n`,
      'web1/var/lib/redis/.ssh/authorized_keys': `ssh-ed25519 ${KEY}\n`,
      'web1/etc/cron.d/jobs': 'MAILTO=""\n0 2 * * * root /usr/bin/backup\n@reboot www-data /tmp/run\n',
      'web1/etc/systemd/system/a.service': '[Service]\nExecStartPre=-/bin/true\nExecStart=/dev/shm/a \\\n  --quiet\n',
      'mac1/Users/sam/Library/LaunchAgents/a.plist': plist('com.example.a', '/Users/sam/.a/run'),
      'mac1/Library/LaunchDaemons/b.plist': plist('com.example.b', '/usr/local/bin/b'),
      'mac1/.fseventsd/0000000000000008': gzipSync(fsevent),
      'mac1/private/var/log/show.txt':
        '2024-01-01 10:00:00.000000-0800  localhost tccd[7]: [com.apple.TCC:access] Denied\n',
    };
    tools = await toolsOver(files, { rules: 'built-in' });
  });

  it("analyze_unix_auth dates rotated logs by their neighbours, across New Year, in the host's zone", async () => {
    expect(await tools.rows('analyze_unix_auth')).toMatchObject([
      { host: 'WEB1', datetime: '2023-12-20T09:00:00.0000000Z', action: 'sudo', user: 'dana', target_user: 'root' },
      { datetime: '2023-12-31T22:59:00.0000000Z', outcome: 'failure', source_address: '203.0.113.9', attempts: 5 },
      { datetime: '2024-01-01T00:30:00.0000000Z', outcome: 'success', method: 'publickey' },
    ]);
    expect(await tools.rows('analyze_unix_auth', { source_address: '203.0.113.9', outcome: 'success' })).toEqual([]);
    const stated = (await column('get_coverage', 'message', { kind: 'assumption' })).join('\n');
    expect(stated).toContain('web1/var/log/auth.log were read as 2023 to 2024');
    expect(stated).toContain("Europe/Paris, the host's own setting in web1/etc/timezone");
  });

  it('list_login_sources counts repeated messages, and leaves out who never failed', async () => {
    expect(await tools.rows('list_login_sources', { min_failures: 1 })).toMatchObject([{ failures: 5, successes: 0 }]);
    expect(await column('list_login_sources', 'accounts_entered')).toEqual([[], ['dana']]);
  });

  it('parse_auditd_log joins and decodes an event, and tells paths apart by letter case', async () => {
    expect(await tools.rows('parse_auditd_log', { path: '/tmp/Run', type: 'execve', contains: 'a b' })).toMatchObject([
      { host: 'WEB1', syscall: 'execve', command_line: 'Run a b', user: 'root', login_user: '1000', succeeded: true },
    ]);
    expect(await tools.rows('parse_auditd_log', { path: '/tmp/run' })).toEqual([]);
  });

  it('parse_systemd_journal finds errors among other messages', async () => {
    expect(await column('parse_systemd_journal', 'message', { max_priority: 3 })).toEqual(['hi']);
    expect(await tools.rows('parse_systemd_journal', { max_priority: 2 })).toEqual([]);
  });

  it('parse_shell_history flags only the command that a rule matched', async () => {
    expect(await column('parse_shell_history', 'detections', { user: 'dana' })).toEqual([
      [],
      ['Shell history turned off or erased'],
    ]);
  });

  it('list_cron_jobs and list_systemd_units flag a temporary folder, and count logged runs', async () => {
    expect(await tools.rows('list_cron_jobs')).toMatchObject([
      { schedule: '0 2 * * *', user: 'root', uses: 1, detections: [] },
      { schedule: '@reboot', user: 'www-data', uses: 0, detections: [expect.stringContaining('temporary')] },
    ]);
    expect(await column('list_cron_jobs', 'user', { contains: '/TMP/run' })).toEqual(['www-data']);
    expect(await column('list_systemd_units', 'command_line')).toEqual(['/bin/true', '/dev/shm/a --quiet']);
    expect(await column('list_systemd_units', 'directive', { flagged_only: true })).toEqual(['ExecStart']);
  });

  it("list_authorized_keys joins a key to its logins, and flags a service account's", async () => {
    expect(await tools.rows('list_authorized_keys')).toMatchObject([
      {
        user: 'dana',
        fingerprint: FINGERPRINT,
        comment: 'laptop',
        command_line: 'echo "a b"',
        uses: 1,
        detections: [],
      },
      { user: 'redis', uses: 0, detections: ['SSH key for a service account'] },
    ]);
  });

  it('analyze_web_access_log flags the injection alone', async () => {
    expect(await column('analyze_web_access_log', 'decoded', { flagged_only: true })).toEqual(["/a.php?id=1' or 1=1"]);
  });

  it('detect_webshell gives the shell with the requests for its own path, and not the application', async () => {
    expect(await tools.rows('detect_webshell')).toMatchObject([
      {
        source_path: 'web1/var/www/up/a.php',
        line: 2,
        signals: ['request_to_command'],
        requests: 1,
        clients: ['203.0.113.9'],
      },
    ]);
  });

  it('parse_launchd_plist flags the hidden program alone', async () => {
    expect(await tools.rows('parse_launchd_plist')).toMatchObject([
      { host: 'mac1', kind: 'daemon', domain: 'local', user: 'root', detections: [] },
      { kind: 'agent', domain: 'user', user: 'sam', detections: ['Launch job that runs a hidden program'] },
    ]);
  });

  it('parse_unified_log and parse_fsevents answer by subsystem and by flag', async () => {
    expect(await column('parse_unified_log', 'datetime', { subsystem: 'com.apple.TCC' })).toEqual([
      '2024-01-01T18:00:00.0000000Z',
    ]);
    expect(await tools.rows('parse_unified_log', { program: 'sudo' })).toEqual([]);
    expect(await tools.rows('parse_fsevents', { flag: 'Created' })).toMatchObject([{ path: '/tmp/A', event_id: '7' }]);
    expect(await tools.rows('parse_fsevents', { flag: 'Removed' })).toEqual([]);
  });

  it("a hunt names only what each host's platform could have had", async () => {
    const { absent } = await tools.call('detect_execution');
    expect(absent.map(({ artifact, hosts }) => [artifact, hosts])).toEqual([['shell_history', ['mac1']]]);
  });
});

describe('logs with no year and no dated neighbour', () => {
  const files = {
    'auth.log.1': 'Dec 20 10:00:00 a su: (to root) b on c\n',
    'auth.log': 'Jan  2 10:00:00 a su: (to root) b on c\n',
  };

  it.each([
    [undefined, [undefined, undefined], 'They are undated'],
    [2019, ['2018', '2019'], 'as the examiner asked'],
  ])('take the year %s for their newest line, and say so', async (year, years, basis) => {
    tools = await toolsOver(files, { year });
    expect((await column('analyze_unix_auth', 'datetime')).map((time) => time?.slice(0, 4))).toEqual(years);
    expect((await column('get_coverage', 'message', { kind: 'assumption' })).join()).toContain(basis);
  });
});

describeCorpus('the macOS tools on real databases', () => {
  it('give the rows that sqlite3 counts', async () => {
    tools = await toolsOver(corpus('formats', 'macos'));
    expect(await tools.rows('parse_knowledgec', { stream: '/safari/history' })).toHaveLength(7);
    expect(await tools.rows('parse_knowledgec', { contains: 'no such application' })).toEqual([]);
    expect(await tools.rows('analyze_downloads', { contains: 'googlechrome.dmg' })).toMatchObject([
      { witness: 'quarantine', program: 'Safari', datetime: '2013-07-08T16:24:27.0207430Z' },
    ]);
  });
});

describe('password guessing is counted', () => {
  const failure = 'Failed password for pat from 203.0.113.9 port 5000 ssh2';
  const line = (second, message) => `Mar 14 19:20:${second} srv sshd[9]: ${message}\n`;
  const success = line(59, 'Accepted password for pat from 203.0.113.9 port 5000 ssh2');
  const lines = (count, message) => Array.from({ length: count }, (_, at) => line(10 + at, message)).join('');

  it.each([
    ['in a log with no year, which stays undated', lines(20, failure), undefined, true],
    ['with the lines that syslog folded', lines(4, `message repeated 5 times: [ ${failure}]`), 2025, true],
    ['and not overcounted', lines(3, `message repeated 5 times: [ ${failure}]`), 2025, false],
  ])('%s', async (_name, failures, year, isFound) => {
    const { store } = await toolsOver({ 'auth.log': failures + success }, { rules: 'built-in', year });
    const found = await store.rows(sql`
      SELECT DISTINCT ticks IS NOT NULL AS is_dated FROM detections JOIN rules USING (rule_id)
      WHERE title = 'Unix login succeeded after many wrong passwords'`);
    expect(found).toEqual(isFound ? [{ is_dated: year !== undefined }] : []);
  });
});
