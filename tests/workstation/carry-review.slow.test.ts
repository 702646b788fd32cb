import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { successionTo } from '../../src-main/report/succession';
import { listFindings } from '../../src-main/workstation/review/findings';
import { review } from '../../src-main/workstation/review/review';
import { addToCase } from '../../src-main/workstation/run/add';
import { verify } from '../../src-main/workstation/verify/verify';
import { caseOf, DUMP } from '../support/cases';
import { processStart, security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const MINUTE = 60;
const dumps = (...minutes) => ({
  'Security.evtx': writeEvtx(
    minutes.map((minute) => processStart(minute * MINUTE, 'C:\\Windows\\System32\\reg.exe', DUMP)),
  ),
});
const between = security(
  1,
  50 * MINUTE,
  { Image: 'C:\\Windows\\System32\\reg.exe', CommandLine: DUMP, User: 'WS1\\clerk' },
  { channel: 'Microsoft-Windows-Sysmon/Operational', provider: 'Microsoft-Windows-Sysmon' },
);
const add = ({ folder }, request) => addToCase({ case: folder, ...request }, { workers: 1 });
const decide = ({ folder }, finding_id, decision) =>
  review({ case: folder, command: { action: 'decide_finding', finding_id, decision, note: `Why ${decision}` } });

describe('two episodes that new evidence makes one', () => {
  async function joined(...decisions) {
    const made = await caseOf(dumps(0, 100));
    const episodes = await listFindings(made.folder);
    expect(episodes).toHaveLength(2);
    for (const [at, decision] of decisions.entries()) await decide(made, episodes[at].id, decision);
    const { notices } = await add(made, { evidence: scratch({ 'Sysmon.evtx': writeEvtx([between]) }) });
    const findings = await listFindings(made.folder);
    expect(findings).toHaveLength(1);
    return { made, notices, finding: findings[0] };
  }

  it('are not rejected because one of them was, and stay marked until they are decided again', async () => {
    const { made, notices, finding } = await joined('rejected');
    expect(finding).toMatchObject({ decision: 'undecided', caveat: expect.stringContaining('Only a part of it') });
    expect(notices).toContainEqual(expect.stringContaining('Decide again'));
    expect(made.text('report.html')).toMatch(/Why rejected[^]*Only a part of it was decided/);
    await decide(made, finding.id, 'confirmed');
    expect(await listFindings(made.folder)).toMatchObject([{ decision: 'confirmed', caveat: null }]);
    expect((await verify({ case: made.folder })).faults).toEqual([]);
  });

  it('stay rejected if both were, and say that a record was not decided on', async () => {
    const { made, finding } = await joined('rejected', 'rejected');
    expect(finding).toMatchObject({ decision: 'rejected', caveat: expect.stringContaining('more records') });
    expect(made.json('review.json').findings[0].decisions).toHaveLength(2);
  });
});

it('gives a decision to each part of a split finding, and keeps it once when they are joined again', async () => {
  const made = await caseOf(dumps(0, 10));
  await decide(made, (await listFindings(made.folder))[0].id, 'confirmed');
  const exceptions = join(scratch({ 'x.yaml': "- { to: '2024-05-06T10:05:00Z', reason: A drill }" }), 'x.yaml');
  const { report } = await add(made, { exceptions });
  const confirmed = { decision: 'confirmed', caveat: null };
  expect(await listFindings(made.folder)).toMatchObject([confirmed, confirmed]);
  await add(made, { withdraw: [report.exceptions[0].id] });
  expect(await listFindings(made.folder)).toMatchObject([confirmed]);
  expect(made.json('review.json').findings).toMatchObject([{ decisions: [{ note: 'Why confirmed' }] }]);
});

describe('a finding that cites only some of its records', () => {
  const [OLD, NEW] = ['a', 'b'].map((digit) => digit.repeat(16));
  const finding = (id, count, record_refs, more) => ({
    id,
    title: 'T',
    host: 'H',
    rules: [{ id: 'r', title: 'T' }],
    count,
    record_refs,
    outcome: 'done',
    ...more,
  });
  const parts = [finding('first', 30, [`${OLD}:1`]), finding('uncited', 1, [`${OLD}:50`])];
  const follow = (later) => successionTo(later, [], [{ sha256: OLD.repeat(4) }]);

  it("of 0.1.0 goes to every episode of its rule, but not to another host's or a new file's", () => {
    const whole = finding('old', 31, [`${OLD}:1`], { outcome: undefined });
    const succession = follow([
      ...parts,
      finding('new', 1, [`${NEW}:1`]),
      finding('far', 1, [`${OLD}:9`], { host: 'G' }),
    ]);
    expect(succession.successorsOf(whole)).toEqual(parts);
    expect(parts.map((part) => succession.isWithin(part, [whole]))).toEqual([true, true]);
    expect(follow(parts).isWithin(parts[0], [{ ...whole, count: 25 }])).toBe(false);
  });

  it("and is an episode does not go to another actor's episode", () => {
    expect(follow(parts).successorsOf(finding('old', 30, [`${OLD}:1`]))).toEqual([parts[0]]);
  });
});
