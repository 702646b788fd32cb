import { beforeAll, describe, expect, it } from 'vitest';
import { at, writeEvtx } from '../support/events';
import { DAY, EXPLORER, machine, NAMES, office } from '../support/office';
import { scratch } from '../support/scratch';
import { investigator } from '../support/verdicts';

let investigate;
beforeAll(async () => {
  const run = await investigator();
  investigate = (files) => run(scratch(files));
});

const ofEvents = (...events) => investigate({ 'Security.evtx': writeEvtx(events.flat()) });
const storyOf = ({ incidents }) => incidents.flatMap(({ steps }) => steps.map(({ summary }) => summary)).join('\n');
const toSecond = (time) => time?.slice(0, 19);

/** All of an incident that does not depend on where its records lie in their files. */
function essenceOf({ incidents }) {
  return incidents.map(({ verdict, hosts, accounts, first_seen, last_seen, way_in, steps }) => ({
    ...{ label: verdict.label, hosts, accounts, first_seen, last_seen, way_in: way_in.kind },
    steps: steps.map(({ datetime, until, host, summary, link }) => ({
      datetime,
      until,
      host,
      summary,
      link: link?.kind,
    })),
  }));
}

describe('an intrusion across three machines', () => {
  let report;
  beforeAll(async () => {
    report = await investigate(office());
  });

  it('is one incident, from the first guess to the last run of the implant', () => {
    expect(report.incidents).toHaveLength(1);
    const [{ verdict, hosts, first_seen, last_seen, way_in }] = report.incidents;
    expect([verdict.label, hosts]).toEqual(['MALICIOUS', ['GATE1', 'STORE1', 'DESK1']]);
    expect([first_seen, last_seen].map(toSecond)).toEqual([at(0), at(2000)].map(toSecond));
    expect(way_in).toMatchObject({ kind: 'guessed_password', address: NAMES.outside, account: 'OFFICE\\manager' });
  });

  it.each([
    ['the hop', /manager logged on by Remote Desktop from GATE1/, 'onward_logon', 'inferred'],
    ['a service that no rule matched', /installed the service cachewarm/, 'in_session', 'proven'],
    [
      "the service's start",
      /ran C:\\ProgramData\\cachewarm\\cachewarm.exe, started by services/,
      'installed',
      'proven',
    ],
    ['what the implant ran', /whoami \/priv/, 'child', 'proven'],
    ['the run that only Prefetch shows', /CACHEWARM.EXE ran/, 'same_file', 'inferred'],
  ])('tells %s, and why it belongs', (_, words, kind, strength) => {
    const { steps } = report.incidents[0];
    const { link } = steps.find(({ summary }) => words.test(summary));
    expect(link).toMatchObject({ kind, strength, confirm_by: strength === 'proven' ? null : expect.any(String) });
    expect(steps.map(({ id }) => id)).toContain(link.from);
  });

  it("leaves out the administrator, the system's own work, and what every session does", () => {
    expect(storyOf(report)).not.toMatch(/helpdesk|notepad|defrag|rdpclip|calc/i);
  });

  it('derives the hosts, the movement, the hypothesis and what to remove from the steps', () => {
    const [incident] = report.incidents;
    const hosts = Object.fromEntries(report.hosts.map((host) => [host.name, host]));
    expect(report.hosts.map(({ verdict }) => verdict.label)).toEqual(['MALICIOUS', 'MALICIOUS', 'MALICIOUS']);
    expect([hosts.STORE1.first_activity, hosts.STORE1.last_activity].map(toSecond)).toEqual(
      [at(900), at(1400)].map(toSecond),
    );
    expect(report.movements).toMatchObject([{ from_host: 'GATE1', to_host: 'STORE1', account: 'OFFICE\\manager' }]);
    expect(report.hypotheses.at(-1)).toMatchObject({
      id: 'stolen-credential',
      window: { from: incident.first_seen, to: incident.last_seen },
    });
    expect(incident.persistence).toMatchObject([
      { type: 'service', host: 'STORE1' },
      { type: 'file', host: 'STORE1' },
      { type: 'file', host: 'DESK1' },
    ]);
  });

  it('is the same after a month of ordinary work that rules also match', async () => {
    const later = await investigate(office(NAMES, 30));
    expect(later.findings.filter(({ first_seen }) => first_seen < at(-DAY)).length).toBeGreaterThan(0);
    expect(essenceOf(later)).toEqual(essenceOf(report));
  });

  it('changes only in its names when every host, account, file and address is renamed', async () => {
    const others = {
      gateway: 'ZULU9',
      server: 'ALFA2',
      desk: 'MIKE4',
      victim: 'quentin',
      admin: 'ops',
      implant: 'telemetryx',
      outside: '203.0.113.8',
    };
    let renamed = JSON.stringify(essenceOf(await investigate(office(others))));
    for (const [role, name] of Object.entries(others)) {
      renamed = renamed.replaceAll(name, NAMES[role]).replaceAll(name.toUpperCase(), NAMES[role].toUpperCase());
    }
    expect(JSON.parse(renamed)).toEqual(JSON.parse(JSON.stringify(essenceOf(report))));
  });
});

describe("a real user's session", () => {
  const { logon, start } = machine('DESK1');
  const word = [60, 'C:\\Program Files\\Microsoft Office\\WINWORD.EXE'];
  const shell = [64, 'cmd.exe'];
  const dump = 'reg save HKLM\\SAM C:\\Users\\Public\\s.hiv';

  it.each([
    ['at the console', 2, undefined],
    ['by Remote Desktop', 10, '10.0.0.9'],
  ])('gives up only the hostile process and its descendants, %s', async (_, type, address) => {
    const report = await ofEvents(
      logon(0, 'clerk', 0x5001, type, address),
      start(100, 'clerk', 0x5001, word, EXPLORER, 'WINWORD.EXE C:\\Users\\clerk\\Downloads\\bill.docm'),
      start(130, 'clerk', 0x5001, shell, word),
      start(140, 'clerk', 0x5001, [68, 'reg.exe'], shell, dump),
      start(150, 'clerk', 0x5001, [72, 'notepad.exe'], EXPLORER, 'notepad shopping.txt'),
      start(400, 'clerk', 0x5001, [76, 'hostname.exe'], shell),
    );
    expect(storyOf(report)).toMatch(/bill\.docm[^]*reg save[^]*hostname/);
    expect(storyOf(report)).not.toMatch(/shopping|logged on/);
    expect(report.incidents[0].way_in.kind).toBe('lure');
  });

  it('does not tell someone at the console as a remote intruder', async () => {
    const report = await ofEvents(
      logon(0, 'clerk', 0x5001, 2),
      start(130, 'clerk', 0x5001, shell, EXPLORER),
      start(140, 'clerk', 0x5001, [68, 'reg.exe'], shell, dump),
    );
    expect(report.incidents[0].way_in.kind).toBe('console');
    expect(report.hypotheses.at(-1).id).not.toMatch(/stolen-credential|ordinary/);
  });
});

describe('what is no intrusion', () => {
  const { logon, start, event } = machine('GATE1');
  const anonymous = {
    SubjectUserName: 'ANONYMOUS LOGON',
    SubjectDomainName: 'NT AUTHORITY',
    SubjectUserSid: 'S-1-5-7',
  };
  const passwordReset = event(4742, 0, {
    ...anonymous,
    TargetUserName: 'GATE1$',
    PasswordLastSet: '5/6/2024 10:00:00 AM',
  });
  const domainCreated = event(4727, 1, {
    ...anonymous,
    TargetUserName: 'Domain Admins',
    TargetSid: 'S-1-5-21-7-8-9-512',
  });

  it('is being guessed at, which gets no account of an intruder either', async () => {
    const report = await ofEvents(Array.from({ length: 60 }, (_, n) => logon(n, 'manager', 0, 3, NAMES.outside, 4625)));
    expect([report.verdict.label, report.incidents, report.hypotheses.at(-1).id]).toEqual([
      'UNCERTAIN',
      [],
      'no-account',
    ]);
  });

  it.each([
    ['while the domain is being created', [domainCreated], 'BENIGN'],
    [
      'beside a group that only has that name',
      [{ ...domainCreated, data: { ...domainCreated.data, TargetSid: 'S-1-5-21-7-8-9-1512' } }],
      'UNCERTAIN',
    ],
  ])("judges an anonymous change of the controller's password %s", async (_, around, label) => {
    const { findings } = await ofEvents(passwordReset, around);
    expect(findings.find(({ summary }) => /anonymous/.test(summary)).panel.convergence.label).toBe(label);
  });

  it("is a nightly job, which does not hide the intruder's own use of the same command", async () => {
    const save = (second, user, session, parent, to) =>
      start(second, user, session, [68, 'reg.exe'], parent, `reg save HKLM\\SAM ${to}`);
    const nights = Array.from({ length: 10 }, (_, n) =>
      save(n * DAY, 'GATE1$', 0x3e7, [12, 'C:\\Program Files\\Vault\\agent.exe'], `D:\\b${n}.hiv`),
    );
    const report = await ofEvents(
      nights,
      logon(10.5 * DAY, 'manager', 0x7001, 10, NAMES.outside),
      save(10.5 * DAY + 60, 'manager', 0x7001, EXPLORER, 'C:\\s.hiv'),
    );
    expect(
      report.findings
        .filter(({ severity }) => severity === 'high')
        .map(({ count, episodes }) => [count, episodes])
        .sort(),
    ).toEqual([
      [1, undefined],
      [10, 10],
    ]);
    expect(report.incidents.map(({ first_seen }) => toSecond(first_seen))).toEqual([toSecond(at(10.5 * DAY))]);
  });
});

describe('a grave command with innocent uses', () => {
  const { logon, start } = machine('STORE1');
  const visits = Array.from({ length: 5 }, (_, n) => logon(n * DAY, 'helpdesk', 0x9000 + n, 10, '10.0.0.7'));
  const run = (second, pid, image, command) =>
    start(4 * DAY + second, 'helpdesk', 0x9004, [pid, image], EXPLORER, command);
  const save = run(120, 68, 'reg.exe', 'reg save HKLM\\SAM E:\\out\\SAM');

  it.each([
    ['in a first session', [visits[4], save], 'MALICIOUS'],
    ["alone in an administrator's usual session", [...visits, save], 'UNCERTAIN'],
    [
      'in that session, beside another',
      [...visits, save, run(200, 72, 'wevtutil.exe', 'wevtutil cl Security')],
      'MALICIOUS',
    ],
    [
      "beside a responder's collector",
      [visits[4], run(60, 64, 'E:\\kit\\kape.exe', 'kape.exe --tsource C:'), save],
      'UNCERTAIN',
    ],
  ])('is judged, %s', async (_, events, label) => {
    expect((await ofEvents(events)).verdict.label).toBe(label);
  });
});
