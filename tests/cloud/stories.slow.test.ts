/** Whole investigations of tenants and cloud accounts. */
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { exportReport } from '../../src-main/workstation/export/report';
import { review } from '../../src-main/workstation/review/review';
import { bundleOf, unzipped } from '../support/cases';
import { investigated, probative } from '../support/cli';
import {
  awsCall,
  cloudRules,
  command,
  DAY,
  INTRUDER,
  linesOf,
  mailRead,
  OFFICE,
  officeDays,
  purviewCsv,
  roleAssumed,
  signIn,
  takeover,
  trailOf,
} from '../support/cloud';
import { writeEvtx } from '../support/events';
import { EXPLORER, machine } from '../support/office';
import { scratch } from '../support/scratch';
import { investigator } from '../support/verdicts';

const TENANT_NAME = 'Tenant example.com';
const HIDING = { Name: '.', DeleteMessage: 'True' };
const summariesOf = ({ steps }) => steps.map(({ summary }) => summary);

/** Credentials are dumped in a Remote Desktop session of Dana's. */
function brokenInto(address) {
  const { logon, start } = machine('WS1');
  const dump = 'reg save HKLM\\SAM C:\\Users\\Public\\s.hiv';
  return writeEvtx([
    logon(-900, 'dana', 0x7001, 10, address),
    start(-800, 'dana', 0x7001, [104, 'reg.exe'], EXPLORER, dump),
  ]);
}

describe('a case of one host and one tenant', () => {
  const KEY = 'AKIAIOSFODNN7EXAMPLE';
  let made, incident;

  beforeAll(() => {
    const audit = purviewCsv([...officeDays(-9, 2), ...takeover(50_000)]);
    made = investigated({ 'WS1/Security.evtx': brokenInto(INTRUDER.address), 'export.csv': audit }, [
      '--playbook',
      'compromised-mailbox',
    ]);
    [incident] = made.report.incidents;
  });

  it('is one incident, joined by the address', () => {
    expect(made.report.incidents).toHaveLength(1);
    expect(incident.hosts).toEqual(['WS1', TENANT_NAME]);
    expect(made.report.hosts.map(({ verdict }) => verdict.label)).toEqual(['MALICIOUS', 'MALICIOUS']);
  });

  it("tells all that the intruder did in the tenant, and nothing of Dana's own work", () => {
    const told = incident.steps.filter(({ host }) => host === TENANT_NAME).map(({ summary }) => summary);
    expect(told).toEqual(
      [
        /^Someone failed to sign in as staff0@example.com from 203.0.113.66, 9 times/,
        /^dana@example.com signed in from 203.0.113.66\.$/,
        /read 4 messages in dana@example.com\\Inbox .*Sent Items: 9 messages in all/,
        /synchronised the whole mail folder dana@example.com\\Contracts/,
        /downloaded https:.*payroll\.xlsx/,
        /set up the inbox rule "\." /,
        /set up forwarding from the mailbox dana .*drop@example.net/,
        /set up access for the application Mail Viewer \(Mail.Read offline_access\)/,
        /sent mail as dana@example.com, with the subject “New bank details”/,
        /read 5 messages in dana@example.com\\Archive from 192.0.2.99/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it('lists what was reached and what must be revoked', () => {
    expect(
      incident.data.filter(({ host }) => host === TENANT_NAME).map(({ type, value, count }) => [type, value, count]),
    ).toEqual([
      ['mail_read', 'dana@example.com\\Inbox', 7],
      ['mail_read', 'dana@example.com\\Sent Items', 2],
      ['mail_synced', 'dana@example.com\\Contracts', undefined],
      ['downloaded', 'https://example.sharepoint.com/sites/finance/payroll.xlsx', undefined],
      ['mail_forwarded', 'dana', undefined],
      ['mail_sent', 'dana@example.com', undefined],
      ['mail_read', 'dana@example.com\\Archive', 5],
    ]);
    expect(incident.persistence.map(({ type }) => type)).toEqual([
      'cloud_session',
      'inbox_rule',
      'forwarding',
      'consent',
    ]);
    expect(incident.indicators).toContainEqual(expect.objectContaining({ type: 'email', value: 'drop@example.net' }));
  });

  it("raises the mailbox playbook's own questions", () => {
    const titles = made.report.findings.flatMap(({ rules }) => rules.map(({ title }) => title));
    expect(titles).toEqual(
      expect.arrayContaining(['Whole mail folders were synchronised', 'Applications were given consent']),
    );
    expect(made.text).toContain('Messages sent from 203.0.113.66: 1');
  });

  it('replays', () => {
    expect(probative(['replay', made.folder])).toMatchObject({ status: 0 });
  });

  it("keeps tokens and keys out of the client's report, even where the examiner wrote them", async () => {
    const token = `eyJ${'a'.repeat(20)}.eyJ${'b'.repeat(40)}.${'c'.repeat(20)}`;
    const text = `The session was ${INTRUDER.session}, and the mail held ${KEY} and ${token} too.`;
    await review({ case: made.folder, command: { action: 'conclude', text } });
    await bundleOf(made.folder);
    const out = join(scratch(), 'client.docx');
    await exportReport({ case: made.folder, out });
    const words = String((await unzipped(out)).get('word/document.xml')).replace(/<[^>]+>/g, '');
    expect(words).toContain('The session was [redacted], and the mail held [redacted] and [redacted] too.');
    expect(words).toContain('revoke the sessions and tokens of dana@example.com');
    expect(words).toContain('dana@example.com. It was used on Tenant example.com');
    expect(words).toContain('payroll.xlsx');
    expect(words).toContain('on 1 machine and 1 tenant');
  });
});

describe('what a story takes in', () => {
  let investigate;
  beforeAll(async () => {
    investigate = await investigator([], { only: await cloudRules() });
  });

  it("joins a host and a tenant by an account that is suspect in both, and not by one's ordinary sign-in", async () => {
    const withAllRules = await investigator();
    const forwarding = command(4000, 'Set-Mailbox', INTRUDER, {
      Identity: 'dana',
      ForwardingSmtpAddress: 'drop@example.net',
    });
    const audit = linesOf([signIn(100, { user: INTRUDER.user, address: OFFICE }), forwarding]);
    const { incidents } = await withAllRules(
      scratch({ 'WS1/Security.evtx': brokenInto('192.0.2.200'), 'export.jsonl': audit }),
    );
    const inTenant = incidents[0].steps.filter(({ host }) => host === TENANT_NAME);
    expect(inTenant).toMatchObject([{ action: 'install', link: { kind: 'same_account', strength: 'inferred' } }]);
  });

  it("leaves out the owner's use of a token that was stolen, and the work of others", async () => {
    const thief = { ...INTRUDER, session: 'dana-0' };
    const audit = [...officeDays(-9, 1), mailRead(500, thief), command(600, 'New-InboxRule', thief, HIDING)];
    const { incidents } = await investigate(scratch({ 'export.jsonl': linesOf(audit) }));
    expect(summariesOf(incidents[0])).toEqual([0, 1].map(() => expect.stringContaining(`from ${INTRUDER.address}`)));
  });

  it('follows an intruder from the spraying address to a second and a third, and leaves out the owner’s travels', async () => {
    const from = (address, agent) => ({ user: INTRUDER.user, address, agent, session: `session of ${address}` });
    const [sprayer, second, third] = [
      from('203.0.113.5', 'curl/8'),
      from('203.0.113.66', 'Rare/1'),
      from('192.0.2.8', 'Rare/1'),
    ];
    const staff = Array.from({ length: 9 }, (_, n) => ({ ...sprayer, user: `staff${n}@example.com` }));
    const audit = [
      ...officeDays(-9, 2),
      ...staff.map((client, n) => signIn(10_000 + n, client, '50126')),
      signIn(10_020, sprayer),
      signIn(50_000, second),
      command(50_100, 'New-InboxRule', second, HIDING),
      signIn(50_000 + DAY, third),
      mailRead(50_060 + DAY, third, { '\\Clients': 9 }),
      signIn(60_000 + DAY, from('192.0.2.200')),
    ];
    const { incidents } = await investigate(scratch({ 'export.jsonl': linesOf(audit) }));
    const story = incidents.flatMap(summariesOf).join('\n');
    expect(incidents.map(({ way_in }) => way_in.kind)).toEqual(['guessed_password']);
    expect(story).toMatch(/203\.0\.113\.5\b.*203\.0\.113\.66.*Clients/s);
    expect(story).not.toContain('192.0.2.200');
  });

  it('takes only the hostile act from an address that the account has long used', async () => {
    const owner = { user: INTRUDER.user, address: OFFICE, session: 'dana-0' };
    const audit = [...officeDays(-9, 1, ['dana']), command(600, 'New-InboxRule', owner, HIDING)];
    const { incidents } = await investigate(scratch({ 'export.jsonl': linesOf(audit) }));
    expect(summariesOf(incidents[0])).toEqual([expect.stringContaining('inbox rule')]);
  });

  it('goes back weeks to an intruder who only read, however often they came', async () => {
    const visits = [-12, -10, -8, -6].map((day) => mailRead(day * DAY, { ...INTRUDER, session: `visit${day}` }));
    const audit = [...officeDays(-25, 1, ['dana']), ...visits, command(600, 'New-InboxRule', INTRUDER, HIDING)];
    const { incidents } = await investigate(scratch({ 'export.jsonl': linesOf(audit) }));
    expect(incidents[0]).toMatchObject({ first_seen: expect.stringMatching(/^2024-04-24/), steps: { length: 5 } });
  });

  it("follows keys through roles and into a new user's, but not into AWS's own calls", async () => {
    const dana = { user: 'dana', key: 'AKIAIOSFODNN7EXAMPLE', address: INTRUDER.address };
    const admin = { role: 'admin/s', key: 'ASIAADMIN', address: dana.address };
    const responseElements = { accessKey: { accessKeyId: 'AKIAI44QH8DHBEXAMPL2' } };
    const trail = [
      awsCall(0, 'ec2:DescribeInstances', dana),
      roleAssumed(10, dana, 'admin', admin.key),
      awsCall(20, 'cloudtrail:StopLogging', admin, { name: 'main' }),
      awsCall(30, 'iam:CreateAccessKey', admin, { userName: 'eve' }, { responseElements }),
      awsCall(35, 's3:GetObject', { ...admin, invokedBy: 'athena.amazonaws.com' }, { bucketName: 'b', key: 'own' }),
      awsCall(40, 'ec2:CreateTags', { user: 'lee', key: 'AKIALEE', address: OFFICE }),
      awsCall(
        9000,
        's3:GetObject',
        { user: 'eve', key: 'AKIAI44QH8DHBEXAMPL2', address: '192.0.2.7' },
        { bucketName: 'b', key: 'k' },
      ),
    ];
    const [incident] = (await investigate(scratch({ 'trail.json': trailOf(trail) }))).incidents;
    expect(summariesOf(incident)).toEqual([
      'dana assumed the role admin from 203.0.113.66.',
      'admin/s ran StopLogging in cloudtrail on main from 203.0.113.66.',
      'admin/s set up the new access key for eve (key ending in MPL2) from 203.0.113.66.',
      'eve downloaded s3://b/k from 192.0.2.7.',
    ]);
    expect(incident.steps.slice(1).map(({ link }) => link.strength)).toEqual(['proven', 'proven', 'proven']);
    expect(incident.persistence.slice(0, 3).map(({ value }) => value)).toEqual([
      'key ending in MPLE of dana',
      'admin',
      'eve (key ending in MPL2)',
    ]);
  });

  const week = officeDays(0, 9);
  it('clears a tenant for a quiet week, whatever Exchange did by itself', async () => {
    const exchange = { user: 'NT AUTHORITY\\SYSTEM (Microsoft.Exchange.ServiceHost)' };
    const own = command(DAY, 'Set-AdminAuditLogConfig', exchange, { UnifiedAuditLogIngestionEnabled: 'False' });
    const { verdict, findings } = await investigate(scratch({ 'export.csv': purviewCsv([...week, own]) }));
    expect(findings).toEqual([]);
    expect(verdict).toMatchObject({ label: 'BENIGN', collect_next: ['Entra ID sign-in log', 'Entra ID audit log'] });
  });

  it('leaves a tenant open for forwarding that nothing explains, and asks for nothing of a machine', async () => {
    const settings = { Identity: 'dana', ForwardingSmtpAddress: 'drop@example.net' };
    const audit = [...week, command(5 * DAY, 'Set-Mailbox', { user: INTRUDER.user, address: OFFICE }, settings)];
    const report = await investigate(scratch({ 'export.csv': purviewCsv(audit) }));
    expect(report.verdict.label).toBe('UNCERTAIN');
    expect(JSON.stringify([report.verdict, report.findings])).not.toMatch(/Prefetch|EDR/);
  });

  it.each([
    ['six days', { 'a.csv': purviewCsv(officeDays(0, 6)) }, /168 hours are needed/],
    ['one user', { 'a.csv': purviewCsv(officeDays(0, 30, ['dana'])) }, /1 account at work/],
    [
      'no mailbox records',
      { 'a.csv': purviewCsv(week.filter(({ Workload }) => Workload !== 'Exchange')) },
      /of access to mail/,
    ],
    ['a cut file', { 'a.csv': purviewCsv(week).slice(0, -300) }, /read with a warning/],
    ['an export that is not read', { 'a.csv': purviewCsv(week), 'UnifiedAuditLog.xlsx': 'lost' }, /xlsx was not read/],
  ])('does not clear a tenant on %s', async (_, files, why) => {
    const { verdict } = await investigate(scratch(files));
    expect(verdict).toMatchObject({ label: 'UNCERTAIN', statement: expect.stringMatching(why) });
    expect(JSON.stringify(verdict)).not.toMatch(/Prefetch|Security log/);
  });
});
