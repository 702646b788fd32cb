import { cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import canonicalize from 'canonicalize';
import { beforeAll, describe, expect, it } from 'vitest';
import { replay } from '../../src-main/workstation/verify/replay';
import { review } from '../../src-main/workstation/review/review';
import { trace } from '../../src-main/workstation/review/trace';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseOf, digest, forgeOutput, DUMP, intrusion, rechained, snapshot } from '../support/cases';
import { DEMO, investigated, probative } from '../support/cli';
import { corpus, describeCorpus } from '../support/corpus';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';

const ELSEWHERE = { TZ: 'Pacific/Chatham', LC_ALL: 'tr_TR.UTF-8' };
const replayed = (folder, request = {}) => replay({ case: folder, ...request }, { workers: 1 });

let original;
beforeAll(async () => {
  original = await caseOf();
  const { record_refs } = original.json('report.json').findings[0];
  const command = { action: 'make_finding', title: 'Mine', summary: 'Seen.', severity: 'high', record_refs };
  await review({ case: original.folder, command });
});

function expectIdentical(args, env, reportText) {
  const { status, json } = probative(['replay', ...args, '--json'], env);
  expect(json()).toMatchObject({ identical: true, compared: { report_sha256: { replayed: digest(reportText) } } });
  expect(status).toBe(0);
}

it('repeats a case byte for byte, with the call that an examiner cited, and leaves it as it was', async () => {
  const before = snapshot(original.folder);
  const { findings } = original.json('report.json');
  expect(await replayed(original.folder)).toMatchObject({
    summary: 'identical',
    compared: {
      report_sha256: { replayed: digest(original.text('report.json')) },
      verdicts: findings.length,
      cited_calls: 1,
    },
  });
  expect(snapshot(original.folder)).toEqual(before);
});

it('repeats a bundle with the evidence moved, with several workers, in another zone and locale', async () => {
  const { folder, evidence, text } = await caseOf();
  const bundle = await bundleOf(folder);
  const moved = scratch();
  cpSync(evidence, moved, { recursive: true });
  rmSync(evidence, { recursive: true });
  await expect(replayed(bundle)).rejects.toThrow('Say where it is now with --evidence');
  expectIdentical([bundle, '--evidence', moved, '--workers', '3'], ELSEWHERE, text('report.json'));
});

describe('under another build', () => {
  function recordedByAnother() {
    const copy = original.copy();
    const { build } = copy.log().find(({ type }) => type === 'run_started').body;
    expect(copy.text('report.json')).not.toContain(build);
    copy.edit('audit.jsonl', (text) => text.replaceAll(build, 'f'.repeat(64)));
    writeFileSync(copy.path('audit.jsonl'), rechained(copy.log()));
    rmSync(copy.path('custody.json'));
    return copy;
  }
  const forged = (type, change) => {
    const copy = recordedByAnother();
    const entry = copy.log().find((one) => one.type === type);
    writeFileSync(copy.path('custody.json'), '');
    forgeOutput(copy, entry, (text) => canonicalize(change(JSON.parse(text))));
    return replayed(copy.folder);
  };

  it('is identical if all else is, and names both builds', async () => {
    expect((await replayed(recordedByAnother().folder)).summary).toMatch(
      /^identical, though .*build f{12}.*build \w{12}/,
    );
  });

  it('says that the conclusions are the same before it names the wording', async () => {
    const { summary, identical } = await forged('finding', (finding) => ({ ...finding, summary: 'Other words.' }));
    expect(summary).toMatch(/^the same verdicts, incidents and findings; .*field summary/);
    expect(identical).toBe(false);
  });

  it('says which incident began at another time', async () => {
    const { summary, conclusions, differences } = await forged('incident', (one) => ({
      ...one,
      first_seen: '2020-01-01T00:00:00.0000000Z',
    }));
    expect(summary).toMatch(/^the same verdicts and findings, but different incidents;/);
    expect(conclusions.incidents.changes).toEqual([
      expect.stringMatching(/on WS1: start 2020-01-01 .*, replayed 2024-05-06/),
    ]);
    expect(differences[0]).toMatchObject({ where: expect.stringContaining('incident'), field: 'first_seen' });
  });
});

it('names changed evidence first, then what it changed, and exits 1', () => {
  const files = intrusion();
  files['Security.evtx'].write('X', files['Security.evtx'].indexOf('sam.hiv', 'utf16le'), 'utf16le');
  const { status, json } = probative(['replay', original.folder, '--evidence', scratch(files), '--json']);
  expect(status).toBe(1);
  expect(json().summary).toContain('The first: Security.evtx: changed');
  expect(json().differences).toContainEqual(
    expect.objectContaining({ where: expect.stringContaining('list_evidence'), row: 1, field: 'sha256' }),
  );
});

it('prints changed evidence as the cause, with a few of its effects, on one screen', () => {
  const evidence = scratch({ ...intrusion(), 'Security.evtx': 'emptied' });
  const { status, stdout } = probative(['replay', original.folder, '--evidence', evidence]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Replay: different: .*Security\.evtx: changed.*\nThe evidence is not what was investigated/);
  expect(stdout).toMatch(/\n {2}and \d+ more\nRun 1: /);
  expect(stdout.trimEnd().split('\n').length).toBeLessThanOrEqual(24);
});

it('names the call, row and field of an output that was forged along with the chain', async () => {
  const copy = original.copy();
  const holds = ({ body }) =>
    body.tool === 'get_record' && copy.text(`outputs/${body.output}.json`).includes('sam.hiv');
  const call = copy.log().find(holds);
  const output = copy.json(`outputs/${call.body.output}.json`);
  const at = output.rows.findIndex(({ fields }) => fields.CommandLine === DUMP);
  output.rows[at].fields.CommandLine = 'reg.exe query';
  forgeOutput(copy, call, () => canonicalize(output));
  expect((await replayed(copy.folder)).differences[0]).toEqual({
    kind: 'call',
    where: `entry ${call.seq} (${call.id}, call get_record)`,
    row: at + 1,
    field: 'fields.CommandLine',
    problem: `recorded "reg.exe query", replayed ${JSON.stringify(DUMP)}`,
  });
});

it('names an entry that a forger left out', async () => {
  const copy = original.copy();
  const { seq } = copy.log().find(({ type }) => type === 'finding');
  writeFileSync(copy.path('audit.jsonl'), rechained(copy.log().filter((entry) => entry.seq !== seq)));
  rmSync(copy.path('custody.json'));
  expect((await replayed(copy.folder)).differences).toMatchObject([
    { where: 'finding', problem: 'only the replay has this entry' },
  ]);
});

it("names a forged record behind an examiner's finding", async () => {
  const copy = original.copy();
  const call = copy.log().find(({ kind }) => kind === 'browsing');
  forgeOutput(copy, call, (text) => text.replace('"SubjectUserName":"clerk"', '"SubjectUserName":"rival"'));
  expect((await replayed(copy.folder)).differences).toContainEqual(
    expect.objectContaining({ where: expect.stringContaining(call.id), field: 'fields.SubjectUserName' }),
  );
});

it("names an analyst's altered artifact, and the verdict that no longer follows from it", async () => {
  const copy = original.copy();
  const path = `outputs/${copy.log().find(({ type }) => type === 'panel').body.output}.json`;
  const panel = copy.json(path);
  for (const claim of panel.artifacts[2].claims) claim.direction = 'benign';
  writeFileSync(copy.path(path), canonicalize(panel));
  copy.edit('panel/benign.jsonl', (text) => text.replace('malicious', 'benign'));
  const { differences } = await replayed(copy.folder);
  expect(differences.slice(0, 2).map(({ where }) => where)).toEqual([path, 'panel/benign.jsonl']);
  expect(differences).toContainEqual(
    expect.objectContaining({ kind: 'result', field: 'artifacts.2.claims.0.direction' }),
  );
  expect(differences).toContainEqual({
    kind: 'verdict',
    where: expect.stringContaining(panel.finding_id),
    row: null,
    field: 'label',
    problem: 'recorded "MALICIOUS", replayed "UNCERTAIN"',
  });
});

it('does not run a playbook that was altered', async () => {
  const copy = original.copy();
  const path = `inputs/${copy.json('report.json').inputs.playbook.sha256}.yaml`;
  copy.edit(path, (text) => `${text}\n# changed`);
  expect(await replayed(copy.folder)).toMatchObject({
    identical: false,
    compared: null,
    differences: [{ where: path }],
  });
});

it('reports another release by its version and its differing calls, and never as tampering', async () => {
  const copy = original.copy();
  const { product } = copy.json('report.json');
  const aged = (text) => text.replace(new RegExp(`("product": ?)"${product}"`, 'g'), '$1"0.0.1"');
  const before = digest(copy.text('report.json'));
  copy.edit('report.json', aged);
  copy.edit('audit.jsonl', (text) => aged(text).replace(before, digest(copy.text('report.json'))));
  const call = copy.log().find(({ body }) => body.tool === 'list_hosts');
  forgeOutput(copy, call, (text) => text.replace(/"records":\d+/, '"records":99'));
  const { summary, differences } = await replayed(copy.folder);
  expect(summary).toContain(`recorded by release 0.0.1 and replayed by ${product}`);
  expect(summary).not.toMatch(/tamper|alter|damage/);
  expect(differences).toMatchObject([{ kind: 'call', where: expect.stringContaining('list_hosts'), field: 'records' }]);

  await review({ case: copy.folder, command: { action: 'save_view', name: 'all', view: { filter: {} } } });
  expect(await verify({ case: copy.folder })).toMatchObject({
    ok: true,
    notes: expect.arrayContaining([expect.stringContaining('0.0.1')]),
  });
});

it('names each differing call, however many differences come before it', async () => {
  const copy = original.copy();
  const [first, second] = ['list_evidence', 'list_hosts']
    .map((tool) => copy.log().find(({ body }) => body.tool === tool))
    .sort((a, b) => a.seq - b.seq);
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`field${at}`, at]));
  for (const call of [first, second]) {
    copy.edit(`outputs/${call.body.output}.json`, (text) => JSON.stringify({ ...JSON.parse(text), ...many }));
  }
  const { differences } = await replayed(copy.folder);
  expect(differences).toHaveLength(201);
  expect(differences.at(-1).where).toContain(second.body.tool);
});

describeCorpus('on real hosts', () => {
  it.each(['attacked-win10', 'clean-win10'])(
    '%s replays from its case with one worker, and from its bundle elsewhere with three',
    async (host) => {
      const { folder, root, text } = sharedCase(corpus('hosts', host));
      expectIdentical([folder, '--workers', '1'], { TZ: 'America/St_Johns' }, text);
      const moved = scratch();
      cpSync(root, moved, { recursive: true });
      expectIdentical([await bundleOf(folder), '--evidence', moved, '--workers', '3'], ELSEWHERE, text);
    },
  );
});

describe('evidence that is one file, handed over under another name', () => {
  let made, exhibit;
  beforeAll(() => {
    const given = join(scratch(), 'collected.evtx');
    cpSync(join(DEMO, 'C/Windows/System32/winevt/Logs/Security.evtx'), given);
    made = investigated(given);
    exhibit = join(scratch(), 'exhibit 1');
    renameSync(given, exhibit);
  });

  it('verifies, replays and shows its bytes', async () => {
    const request = { case: made.folder, evidence: [exhibit] };
    expect(await verify(request)).toMatchObject({ ok: true, evidence: [{ checked: true }] });
    expect(await replayed(made.folder, request)).toMatchObject({ identical: true });
    const { records } = await trace({ ...request, finding: made.report.findings[0].id });
    expect(records[0].bytes_hex).toMatch(/^2a2a0000/);
  });

  it('is still held to its hash, and the case is not blamed', async () => {
    const other = join(scratch({ other: 'other bytes' }), 'other');
    expect(await verify({ case: made.folder, evidence: [other] })).toMatchObject({
      faults: [{ path: 'collected.evtx', problem: expect.stringMatching(/^evidence changed/) }],
      ok: false,
      summary: 'unaltered, but its evidence is NOT intact: 1 fault',
      notes: [],
    });
  });
});
