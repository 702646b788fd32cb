import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { exceptionUses } from '../../src-main/report/exceptions';
import { addToCase } from '../../src-main/workstation/run/add';
import { replay } from '../../src-main/workstation/verify/replay';
import { review } from '../../src-main/workstation/review/review';
import { verify } from '../../src-main/workstation/verify/verify';
import { caseOf, DUMP } from '../support/cases';
import { at, processStart, security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const dump = (seconds, account) =>
  processStart(seconds, 'C:\\Windows\\System32\\reg.exe', DUMP, { SubjectUserName: account });
const onServer = (event) => ({ ...event, computer: 'SRV2' });
const LOGON = {
  TargetUserName: 'eve',
  TargetDomainName: 'CORP',
  TargetLogonId: '0x5001',
  LogonType: '3',
  WorkstationName: 'WS1',
};

let held;
let original, other;
const add = (request) => addToCase({ case: held.folder, ...request }, { workers: 1 });
const dumpsOn = ({ findings }, name) => findings.filter(({ host, title }) => host === name && title === original.title);
const brief = ({ count, first_seen, panel }) => [count, first_seen.slice(0, 19), panel.convergence.label];
const second = (seconds) => at(seconds).slice(0, 19);

beforeAll(async () => {
  held = await caseOf({
    'ws1.evtx': writeEvtx([dump(0, 'backup'), dump(60, 'eve'), dump(120, 'backup')]),
    'srv2.evtx': writeEvtx([security(4624, 200, LOGON), dump(300, 'eve')].map(onServer)),
  });
  [original, other] = held.json('report.json').findings.filter(({ host }) => host === 'WS1');
  await review({
    case: held.folder,
    command: { action: 'annotate_finding', finding_id: original.id, note: 'Ask IT.' },
  });
});

it('follows the attacker from one host to the next', () => {
  const report = held.json('report.json');
  expect(report.movements).toMatchObject([
    { from_host: 'WS1', to_host: 'SRV2', account: 'CORP\\eve', followed_by: dumpsOn(report, 'SRV2')[0].id },
  ]);
  expect(
    report.hosts.map((host) => [host.name, host.first_activity.slice(0, 19), host.last_activity.slice(0, 19)]),
  ).toEqual([
    ['SRV2', second(200), second(300)],
    ['WS1', second(0), second(120)],
  ]);
  expect(held.text('report.html')).toContain('from WS1 to SRV2');
});

it("explains one account's activity away, leaves the same by another standing, and points out an idle exception", async () => {
  const exceptions = join(scratch({ 'k.yaml': '- {account: nobody, reason: A slip}' }), 'k.yaml');
  const exception = { finding: original.id, account: 'backup', reason: 'The nightly backup' };
  const { report, notices } = await add({ exception, exceptions, examiner: 'ann' });
  const [standing, explained] = dumpsOn(report, 'WS1');
  expect([standing, explained].map(brief)).toEqual([
    [1, second(60), 'MALICIOUS'],
    [2, second(0), 'BENIGN'],
  ]);
  expect([standing, explained]).toMatchObject([other, original].map(({ id, record_refs }) => ({ id, record_refs })));
  expect(explained.summary).toMatch(/known good by ann .* The nightly backup/);
  expect(notices).toEqual([expect.stringMatching(/account nobody.*explains no finding/)]);
  expect((await replay({ case: held.folder }, { workers: 1 })).summary).toBe('identical');
});

it('takes an exception back, and keeps a note with its finding when the machine is renamed', async () => {
  const withdraw = held.json('report.json').exceptions.map(({ id }) => id);
  const correction = { kind: 'join', host: 'ws1', into: 'finance-7', reason: 'Its name in the inventory' };
  const { report } = await add({ withdraw, correction });
  const findings = dumpsOn(report, 'FINANCE-7');
  expect(findings.map(brief)).toEqual([original, other].map(brief));
  expect(held.json('review.json').findings).toMatchObject([
    { finding_id: findings[0].id, notes: [{ note: 'Ask IT.' }] },
  ]);
  expect((await verify({ case: held.folder })).faults).toEqual([]);
});

it.each([
  [{ withdraw: ['X-0'] }, /no exception or correction X-0/],
  [{ exception: { finding: 'F-0', reason: 'r' } }, /no finding F-0/],
  [{ correction: { kind: 'clock', host: 'WS9', offset: '1h', reason: 'r' } }, /Its machines are: .*SRV2/],
  [{ correction: { kind: 'clock', host: 'SRV2', offset: '60', reason: 'r' } }, /such as -1h30m/],
  [{ correction: { kind: 'clock', host: 'SRV2', zone: 'Mars', reason: 'r' } }, /not a time zone/],
  [{ correction: { kind: 'separate', host: 'SRV2', name: 'WS1', reason: 'r' } }, /not an earlier name/],
])('refuses %j', async (request, message) => {
  await expect(add(request)).rejects.toThrow(message);
});

it("points out an exception that explains nearly all of a host's findings", () => {
  const exception = {
    id: 'X-1',
    rules: [],
    hash: null,
    path: null,
    account: 'system',
    host: null,
    from: null,
    to: null,
  };
  const warningWith = (explained) => {
    const findings = Array.from({ length: 10 }, (_, n) => ({ ...original, ...(n < explained && { exception }) }));
    return exceptionUses([exception], findings)[0].warning;
  };
  expect(warningWith(9)).toMatch(/nearly everything: 9 of the 10 findings on WS1/);
  expect(warningWith(5)).toBeNull();
});
