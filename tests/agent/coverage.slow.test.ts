import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { investigated, probative } from '../support/cli';
import { at, hourly, processStart, routine, security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const HOUR = 3600;
const [HEADER, CHUNK] = [4096, 65536];
const LOGS = 'C/Windows/System32/winevt/Logs';
const SYSMON = 'Microsoft-Windows-Sysmon%4Operational.evtx';

const magic = (text) => Buffer.concat([Buffer.from(text, 'latin1'), Buffer.alloc(600, 0x91)]);
const [XZ, LZ4, RAR, VDI] = [
  '\xfd7zXZ\0',
  '\x04\x22M\x18',
  'Rar!\x1a\x07',
  '<<< Oracle VM VirtualBox Disk Image >>>',
].map(magic);

const system = (seconds) => seconds.map((second) => security(37, second, {}, { channel: 'System', provider: 'Time' }));
const logoffs = (seconds) => seconds.map((second) => security(4634, second, { TargetUserName: 'clerk' }));
const numbered = (events, first = 1) => events.map((event, n) => ({ ...event, number: first + n }));
const sysmon = (seconds) =>
  seconds.map((second) => ({
    ...security(1, second, { Image: 'C:\\Windows\\System32\\taskhostw.exe' }),
    channel: 'Microsoft-Windows-Sysmon/Operational',
    provider: 'Microsoft-Windows-Sysmon',
  }));

/** Four days of a Windows host. `change` gets a function that writes events as one of its logs. */
const windows =
  (change = () => ({})) =>
  (name) => {
    const log = (events) => writeEvtx(events.map((event) => ({ ...event, computer: name })));
    const files = { 'Security.evtx': log(routine(0, 96)), 'System.evtx': log(system(hourly(0, 96))), ...change(log) };
    return Object.entries(files).map(([path, bytes]) => [join(name, LOGS, path), bytes]);
  };
/** The same, with one more file at a path from the host's own folder. */
const windowsWith = (path, bytes) => (name) => [...windows()(name), [join(name, path), bytes]];

/** Ten days of a Linux host. */
const linux =
  (change = () => ({})) =>
  (name) => {
    const log = (seconds, text) => seconds.map((second) => `${at(second)} ${name} ${text}\n`).join('');
    const syslog = (seconds) => log(seconds, 'systemd[1]: Started Session 4 of user pat.');
    const files = {
      'etc/crontab': '17 * * * * root run-parts /etc/cron.hourly\n',
      'home/pat/.bash_history': 'ls\n',
      'var/log/auth.log': log(hourly(0, 240), 'CRON[7]: pam_unix(cron:session): session closed for user root'),
      'var/log/syslog': syslog(hourly(0, 240)),
      ...change(syslog),
    };
    return Object.entries(files).map(([path, bytes]) => [join(name, path), bytes]);
  };

/** A Security log of several chunks. */
const long = (log) =>
  log(routine(0, 96).map((event) => ({ ...event, data: { ...event.data, Pad: 'x'.repeat(1200) } })));
const zeroed = (bytes, from, to = bytes.length) => Buffer.from(bytes).fill(0, from, to);
const withSecurity = (make) => windows((log) => ({ 'Security.evtx': make(log) }));
const both = (seconds) =>
  windows((log) => ({
    'Security.evtx': log(seconds.map((second) => processStart(second, 'C:\\Windows\\System32\\taskhostw.exe'))),
    'System.evtx': log(system(seconds)),
  }));
const spaced = (count, seconds) => Array.from({ length: count }, (_, n) => n * seconds);

/** Each with the first and last hour for which it is cleared. */
const CLEARED = [
  ['whole logs', windows(), 0, 95],
  ['a Security log that rolled over', withSecurity((log) => log(numbered(routine(40, 96), 9000))), 40, 95],
  [
    'an archived log that the live one continues',
    windows((log) => ({
      'Archive-Security-2024-05-08.evtx': log(numbered(routine(0, 50))),
      'Security.evtx': log(numbered(routine(50, 96), 51)),
    })),
    0,
    95,
  ],
  [
    'an archived log that the live one does not continue',
    windows((log) => ({
      'Archive-Security-2024-05-08.evtx': log(numbered(routine(0, 50))),
      'Security.evtx': log(numbered(routine(52, 96), 900)),
    })),
    52,
    95,
  ],
  [
    'a Security log that was silent while the host ran',
    withSecurity((log) => log([...routine(0, 20), ...routine(60, 96)])),
    60,
    95,
  ],
  ['a weekend switched off', both([...hourly(0, 20), ...hourly(90, 110)]), 0, 109],
  ['a stray event years earlier', both([-30_000 * HOUR, ...hourly(0, 96)]), 0, 95],
  ['room set aside at the end of a log', withSecurity((log) => Buffer.concat([long(log), Buffer.alloc(CHUNK)])), 0, 95],
  ["an archive in a user's downloads", windowsWith('C/Users/ana/Downloads/photos.rar', RAR), 0, 95],
  ["a program's file that is named like a log", windowsWith('C/Program Files/App/System.Data.xml', '<doc/>'), 0, 95],
  ["the collector's notes", windowsWith('notes.txt', 'Collected on Friday.'), 0, 95],
  ['a PowerShell log with no events', windows((log) => ({ 'Windows PowerShell.evtx': log([]) })), 0, 95],
  [
    'the ordinary unread files of Linux',
    linux(() => ({
      'var/log/dpkg.log.2.xz': XZ,
      'var/log/btmp': '',
      'etc/logrotate.d/syslog': '/var/log/syslog {\n}\n',
      'etc/cron.d/idle': '# Nothing is scheduled.\n',
    })),
    0,
    239,
  ],
  [
    'a rotated log that was not collected',
    linux((syslog) => ({ 'var/log/syslog.2': syslog(hourly(0, 80)), 'var/log/syslog': syslog(hourly(160, 240)) })),
    160,
    239,
  ],
];

/** Each with what its verdict must say. */
const NOT_CLEARED = [
  [
    'a log cut inside a chunk',
    withSecurity((log) => long(log).subarray(0, -CHUNK / 2)),
    /Security.evtx was read with a warning/,
  ],
  ['a log cut between chunks', withSecurity((log) => long(log).subarray(0, -CHUNK)), /Security.evtx .*cut short/],
  [
    'a zeroed first chunk',
    withSecurity((log) => zeroed(long(log), HEADER, HEADER + CHUNK)),
    /Security.evtx .*all zeros/,
  ],
  [
    'a zeroed last chunk',
    withSecurity((log) => zeroed(long(log), long(log).length - CHUNK)),
    /Security.evtx .*all zeros/,
  ],
  ['a zeroed Sysmon log', windows(() => ({ [SYSMON]: Buffer.alloc(HEADER + CHUNK) })), /Sysmon.* was not read \(zeros/],
  ['a Sysmon log of no bytes', windows(() => ({ [SYSMON]: '' })), /Sysmon.* is empty/],
  ['a Sysmon log with no events', windows((log) => ({ [SYSMON]: log([]) })), /Sysmon.* holds no records/],
  [
    'a cut Sysmon log under another name',
    windows((log) => ({ 'export.evtx': log(sysmon(hourly(0, 96))).subarray(0, 9000) })),
    /export.evtx was read with a warning/,
  ],
  [
    'a damaged PowerShell log',
    windows(() => ({ 'Windows PowerShell.evtx': magic('?') })),
    /PowerShell.evtx was not read/,
  ],
  [
    'a record taken out of a log',
    withSecurity((log) => log(numbered(routine(0, 96)).toSpliced(10, 1))),
    /Security.evtx lacks 1 of the Security log's records/,
  ],
  ['a compressed archived log', windows(() => ({ 'Archive-Security-1.evtx.lz4': LZ4 })), /compressed with LZ4/],
  ['a RAR archive beside the logs', windowsWith('more', RAR), /more was not read \(a RAR archive\)/],
  ['a virtual disk beside the logs', windowsWith('triage.vdi', VDI), /a VirtualBox disk/],
  ['a trace beside the logs', windowsWith('kernel.etl', magic('?')), /event trace/],
  ['an archive that stops unpacking', windowsWith('rest.gz', gzipSync(long(writeEvtx)).subarray(0, 300)), /rest.gz/],
  ['one event in each log', both([0]), /Security log: 1 record since/],
  ['two busy minutes', both(spaced(120, 1)), /cover only 2024-05-06 10:00:00 UTC to 2024-05-06 10:01:59 UTC/],
  ['stray events years apart', both(spaced(30, 9000 * HOUR)), /Security log: 1 record since/],
  ['an event every three weeks', both(spaced(30, 500 * HOUR)), /activity in only 30 hours, where 145 are needed/],
  ['two bursts a day apart', both([...spaced(30, 1), ...spaced(30, 1).map((n) => n + 30 * HOUR)]), /only 2 hours/],
  [
    'a Security log that rolled over hours ago',
    withSecurity((log) => log(spaced(60, 120).map((n) => processStart(93 * HOUR + n, 'C:\\Tools\\a.exe')))),
    /cover only 2024-05-10 07:00:00 UTC to .*the Security log holds nothing older/,
  ],
  [
    'a Security log that stops early',
    withSecurity((log) => log(routine(0, 48))),
    /Security log: nothing after 2024-05-08 09:00:00/,
  ],
  [
    'process events only at boot',
    withSecurity((log) =>
      log(hourly(0, 96).flatMap((n) => [processStart(n, 'C:\\Windows\\System32\\smss.exe'), ...logoffs([n + 9])])),
    ),
    /at boot with auditing off/,
  ],
  [
    'process auditing that was turned off',
    withSecurity((log) => log([...routine(0, 48), ...logoffs(hourly(48, 96))])),
    /Process creation events .*: nothing after 2024-05-08 09:00:00/,
  ],
  [
    'a damaged rotated log in xz',
    linux(() => ({ 'var/log/syslog-20240505.xz': XZ })),
    /syslog-20240505.xz(\/syslog-20240505)? was not read/,
  ],
  ['an archive of old logs', linux(() => ({ 'var/log/old.tar.xz': XZ })), /old.tar.xz was not read/],
  ['an emptied shell history', linux(() => ({ 'root/.bash_history': '' })), /root\/.bash_history is empty/],
  [
    'a text log with a zeroed middle',
    linux((syslog) => ({ 'var/log/syslog': zeroed(Buffer.from(syslog(hourly(0, 240))), 8000, 8400) })),
    /syslog was read with a warning/,
  ],
];

describe('hosts collected side by side', () => {
  const ALL = [...CLEARED, ...NOT_CLEARED];
  const nameOf = (what) => `PC${ALL.findIndex(([known]) => known === what)}`;
  const verdictOf = (what) => report.hosts.find(({ name }) => name === nameOf(what)).verdict;
  let report;
  beforeAll(() => {
    ({ report } = investigated(Object.fromEntries(ALL.flatMap(([what, files]) => files(nameOf(what))))));
  });

  it.each(CLEARED)('clears one with %s, for the period that is covered', (what, _, first, last) => {
    const { label, statement, period } = verdictOf(what);
    const [from, to] = [first, last].map((hour) => at(hour * HOUR).slice(0, 19));
    expect(statement).toContain(`from ${from.replace('T', ' ')} UTC to ${to.replace('T', ' ')} UTC`);
    expect({ label, period }).toEqual({ label: 'BENIGN', period: { from: `${from}.0000000Z`, to: `${to}.0000000Z` } });
  });

  it('says that the time before a rollover is not cleared', () => {
    expect(verdictOf('a Security log that rolled over').statement).toContain(
      'go back to 2024-05-06, but the earlier time is not cleared',
    );
  });

  it.each(NOT_CLEARED)('does not clear one with %s', (what, _, said) => {
    expect(verdictOf(what)).toMatchObject({ label: 'UNCERTAIN', statement: expect.stringMatching(said) });
  });

  it('gives an unread file to its host, in the list of files and among the gaps', () => {
    const host = nameOf('a zeroed Sysmon log');
    const path = join(host, LOGS, SYSMON);
    expect(report.coverage.sources.find((source) => source.path === path).hosts).toEqual([host]);
    expect(report.coverage.gaps).toContainEqual(
      expect.objectContaining({ host, message: expect.stringContaining(path) }),
    );
    expect(verdictOf('a zeroed Sysmon log').reason_codes).toContain('UNREAD_EVIDENCE');
  });
});

describe('a case with one sound host', () => {
  const sound = Object.fromEntries(windows()('WS1'));
  const labels = ({ hosts }) => Object.fromEntries(hosts.map(({ name, verdict }) => [name, verdict.label]));

  it('is not cleared beside a machine of which nothing could be read', () => {
    const { report } = investigated({ ...sound, [`WS2/${LOGS}/Security.evtx`]: Buffer.alloc(CHUNK) });
    expect(labels(report)).toEqual({ WS1: 'BENIGN', WS2: 'UNCERTAIN' });
    expect(report.verdict.label).toBe('UNCERTAIN');
  });

  it('loses its clearance when a batch with an unreadable archive is added', () => {
    const { folder, report } = investigated(sound);
    expect(report.verdict.label).toBe('BENIGN');
    const { stdout } = probative(['add', '--case', folder, '--evidence', scratch({ ...sound, 'more.rar': RAR })]);
    expect(stdout).toContain('UNCERTAIN');
  });

  it('holds a playbook that states no period to the default one, and obeys one that does', () => {
    const hour = Object.fromEntries(both(spaced(121, 60))('WS1'));
    const labelWith = (more) => {
      const coverage = `{expected: [security_log], minimum: [[security_log]]${more}}`;
      const playbook = join(scratch({ 'own.yaml': `extends: senior-analyst\ncoverage: ${coverage}\n` }), 'own.yaml');
      return investigated(hour, ['--playbook', playbook]).report.verdict.label;
    };
    expect(labelWith('')).toBe('UNCERTAIN');
    expect(labelWith(', period: {min_hours: 2, min_active_hours: 2}')).toBe('BENIGN');
  });
});

it.each([
  [{ 'triage.rar': RAR, 'disk.bin': VDI }, 'disk.bin (a VirtualBox disk); triage.rar (a RAR archive)'],
  [
    { 'Security.evtx': writeEvtx([]), 'a.log': '', 'b.txt': 'Hello.' },
    '(it holds no records); a.log (empty); b.txt (in no known format)',
  ],
])('refuses evidence of which nothing could be read, names its formats, and leaves no case', (files, said) => {
  const folder = join(scratch(), 'case');
  const { status, stdout, stderr } = probative(['investigate', '--evidence', scratch(files), '--case', folder]);
  expect(stderr).toContain(said);
  expect({ failed: status !== 0, stdout, isLeft: existsSync(folder) }).toEqual({
    failed: true,
    stdout: '',
    isLeft: false,
  });
});

it('refuses to add a batch of which nothing could be read, and leaves the case as it was', () => {
  const folder = join(scratch(), 'case');
  const line = (minute) => `2024-03-14T09:0${minute}:00+00:00 web1 cron[7]: started\n`;
  const run = (command, files) => probative([command, '--evidence', scratch(files), '--case', folder]);
  const kept = () => ['report.json', 'case.json'].map((name) => readFileSync(join(folder, name), 'utf8'));
  run('investigate', { syslog: line(1) + line(2) });
  const before = kept();
  const { status, stderr } = run('add', { 'triage.rar': RAR });
  expect([status, stderr]).toEqual([2, expect.stringContaining('could be read: triage.rar (a RAR archive).')]);
  expect(kept()).toEqual(before);
  expect(probative(['verify', folder]).status).toBe(0);
  expect(run('add', { syslog: line(3) + line(4) }).stderr).not.toContain('could be read');
  expect(JSON.parse(kept()[1]).evidence).toHaveLength(2);
});
