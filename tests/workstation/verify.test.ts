import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { openCaseFolder } from '../../src-main/custody/case-folder';
import { exportBundle } from '../../src-main/workstation/export/bundle';
import { publish } from '../../src-main/workstation/publish';
import { review } from '../../src-main/workstation/review/review';
import { callTool } from '../../src-main/workstation/tools';
import { verify } from '../../src-main/workstation/verify/verify';
import { caseOf, digest, forgeOutput, newKey, PASSPHRASE, rechained, snapshot } from '../support/cases';
import { probative } from '../support/cli';
import { scratch } from '../support/scratch';

let original;
let finding;
beforeAll(async () => {
  original = await caseOf();
  finding = original.json('report.json').findings[0];
  await review({
    case: original.folder,
    command: { action: 'annotate_finding', finding_id: finding.id, note: 'Seen.' },
  });
});

async function faultsAfter(change, request = {}) {
  const copy = original.copy();
  await change(copy);
  const { ok, faults } = await verify({ case: copy.folder, ...request });
  expect(ok).toBe(faults.length === 0);
  return faults;
}

const withLines = (change) => (copy) => copy.edit('audit.jsonl', (text) => change(text.split(/(?<=\n)/)).join(''));

/** Makes the files that restate the log agree with a forged one. */
function republish(copy) {
  rmSync(copy.path('custody.json'), { force: true });
  const folder = openCaseFolder(copy.folder);
  publish(folder);
  folder.close();
}

it('passes an untouched case, with its evidence, and changes nothing', async () => {
  const before = snapshot(original.folder);
  expect(await verify({ case: original.folder })).toMatchObject({
    ok: true,
    summary: 'intact, not signed',
    notes: [],
    head: { hash: original.log().at(-1).hash },
    evidence: [{ location: original.evidence, checked: true, files: 2 }],
  });
  expect(snapshot(original.folder)).toEqual(before);
});

describe('locates in the log', () => {
  it.each([
    ['an edited entry', (lines) => lines.with(5, lines[5].replace('"agent"', '"other"')), 6, 'entry 6 was edited'],
    ['an inserted entry', (lines) => lines.toSpliced(5, 0, lines[3]), 6, 'entry 4 stands where entry 6 belongs'],
    ['a removed entry', (lines) => lines.toSpliced(5, 1), 6, 'entry 7 stands where entry 6 belongs'],
    ['reordered entries', (lines) => lines.toSpliced(5, 2, lines[6], lines[5]), 6, 'entry 7 stands where entry 6'],
    ['a cut tail', (lines) => lines.slice(0, -1), null, 'its tail was cut'],
    ['a tail cut inside a line', (lines) => lines.with(-1, lines.at(-1).slice(0, 40)), null, 'its tail was cut'],
    ['an emptied log', () => [], null, 'its tail was cut'],
  ])('%s', async (_, change, line, problem) => {
    expect(await faultsAfter(withLines(change))).toEqual([
      { path: 'audit.jsonl', line, problem: expect.stringContaining(problem) },
    ]);
  });

  it('a chain that was rewritten whole, by the recorded head', async () => {
    const forged = rechained(original.log().map((entry) => ({ ...entry, time: '2020-01-01T00:00:00.000Z' })));
    const [fault] = await faultsAfter((copy) => writeFileSync(copy.path('audit.jsonl'), forged));
    expect(fault.problem).toContain('the log was rewritten');
  });

  it('a cut that also moved the recorded head, but only by a head kept elsewhere', async () => {
    const cut = (copy) => [withLines((lines) => lines.slice(0, -1))(copy), republish(copy)];
    expect(await faultsAfter(cut)).toEqual([]);
    const head = original.log().at(-1).hash;
    expect(await faultsAfter(cut, { head })).toMatchObject([{ problem: expect.stringContaining('cut or rewritten') }]);
    expect(await faultsAfter(() => {}, { head: original.log()[3].hash })).toEqual([]);
  });
});

describe('names the file', () => {
  const stored = (folder) => `${folder}/${readdirSync(original.path(folder)).sort()[0]}`;
  const files = ['case.json', 'manifest.jsonl', 'progress.jsonl', 'report.json', 'review.json', 'report.html'];
  const named = [...files, 'custody.json', 'panel/skeptic.jsonl', 'panel/convergence.jsonl', 'outputs', 'inputs'];

  it.each(named)('when %s has a byte changed, or is missing', async (name) => {
    const path = name.includes('.') ? name : stored(name);
    const flip = (copy) => {
      const bytes = readFileSync(copy.path(path));
      bytes[bytes.length >> 2] ^= 1;
      writeFileSync(copy.path(path), bytes);
    };
    for (const change of [flip, (copy) => rmSync(copy.path(path))]) {
      expect((await faultsAfter(change)).map((fault) => fault.path)).toEqual([path]);
    }
  });

  it('and the line, when a note is changed in review.json', async () => {
    const line =
      original
        .text('review.json')
        .split('\n')
        .findIndex((text) => text.includes('Seen.')) + 1;
    const faults = await faultsAfter((copy) => copy.edit('review.json', (text) => text.replace('Seen.', 'No.')));
    expect(faults).toMatchObject([{ path: 'review.json', line }]);
  });

  it('of every fault at once, an added panel file among them', async () => {
    const faults = await faultsAfter((copy) => {
      for (const name of ['progress.jsonl', 'report.html', 'panel/fourth.jsonl']) appendFileSync(copy.path(name), '\n');
    });
    expect(faults.map(({ path }) => path).sort()).toEqual(['panel/fourth.jsonl', 'progress.jsonl', 'report.html']);
  });

  it('when report.json and its logged digest were both forged, by rebuilding it', async () => {
    const faults = await faultsAfter((copy) => {
      copy.edit('report.json', (text) => text.replace('"MALICIOUS"', '"BENIGN"'));
      const report = digest(copy.text('report.json'));
      const forge = (entry) => (entry.type === 'run_finished' ? { ...entry, body: { ...entry.body, report } } : entry);
      writeFileSync(copy.path('audit.jsonl'), rechained(copy.log().map(forge)));
      republish(copy);
    });
    expect(faults).toMatchObject([{ path: 'report.json', problem: expect.stringContaining('not what its log') }]);
  });

  it.each([
    ['verdict', ({ hosts }) => (hosts[0].host = 'ANOTHER'), 'no verdict for one of its hosts'],
    ['outcome', ({ gaps }) => (gaps.find(({ kind }) => kind === 'absent_artifact').subject = 'x'), 'no known kind'],
  ])('and the cause, when a forged %s does not fit the rest of its run', async (type, change, cause) => {
    const faults = await faultsAfter((copy) => {
      const entry = copy.log().find((one) => one.type === type);
      forgeOutput(copy, entry, (text) => {
        const forged = JSON.parse(text);
        change(forged);
        return JSON.stringify(forged);
      });
      republish(copy);
    });
    expect(faults).toMatchObject([{ path: 'report.json', problem: expect.stringContaining(cause) }]);
  });

  it('and the key, when a forged call has no arguments', async () => {
    const faults = await faultsAfter((copy) => {
      const log = copy.log();
      delete log.find(({ body }) => body.tool === 'list_hosts').body.args;
      writeFileSync(copy.path('audit.jsonl'), rechained(log));
      republish(copy);
    });
    expect(faults).toMatchObject([{ path: 'report.json', problem: expect.stringContaining('args') }]);
  });
});

describe('evidence', () => {
  it('that changed by a byte, went missing or was added is named', async () => {
    const moved = scratch({ 'new.txt': 'x' });
    const bytes = readFileSync(join(original.evidence, 'Security.evtx'));
    bytes[bytes.length - 1] ^= 1;
    writeFileSync(join(moved, 'Security.evtx'), bytes);
    expect(await faultsAfter(() => {}, { evidence: [moved] })).toMatchObject([
      { path: 'Security.evtx', problem: expect.stringContaining(`and is ${digest(bytes)}`) },
      { path: 'logs/System.evtx', problem: expect.stringContaining('missing') },
      { path: 'new.txt', problem: expect.stringContaining('not in the manifest') },
    ]);
  });

  it('that moved is said not to have been checked, until its place is given', async () => {
    const { folder, evidence } = await caseOf();
    const moved = scratch();
    cpSync(evidence, moved, { recursive: true });
    rmSync(evidence, { recursive: true });
    const { status, stdout } = probative(['verify', folder]);
    expect([status, stdout]).toEqual([0, expect.stringContaining('The evidence was NOT checked')]);
    expect((await verify({ case: folder, evidence: [moved] })).evidence[0].checked).toBe(true);
    await expect(verify({ case: folder, evidence: [evidence] })).rejects.toThrow('does not exist');
  });
});

describe('does not call it tampering when', () => {
  it('calls were made after the head was recorded', async () => {
    const browse = (copy) => callTool({ case: copy.folder, tool: 'list_hosts', args: {}, caller: 'someone' });
    expect(await faultsAfter(browse)).toEqual([]);
  });

  it.each([[['review.json', 'report.html', 'custody.json']], [['report.html', 'custody.json']], [['custody.json']]])(
    'a crash came before %j were rewritten',
    async (stale) => {
      const faults = await faultsAfter(async (copy) => {
        const command = { action: 'decide_finding', finding_id: finding.id, decision: 'confirmed' };
        await review({ case: copy.folder, command });
        for (const name of stale) writeFileSync(copy.path(name), original.text(name));
      });
      expect(faults).toEqual([]);
    },
  );

  it('a crash tore the last line, which custody.json then records', async () => {
    const copy = original.copy();
    appendFileSync(copy.path('audit.jsonl'), '{"body":{"no');
    expect(await verify({ case: copy.folder })).toMatchObject({ ok: true, notes: [expect.stringContaining('torn')] });
    await review({ case: copy.folder, command: { action: 'save_view', name: 'all', view: { filter: {} } } });
    expect(copy.json('custody.json').torn_lines).toMatchObject([{ sha256: digest('{"body":{"no') }]);
    expect((await verify({ case: copy.folder })).ok).toBe(true);
  });
});

it.each([
  ['deleted', (copy) => rmSync(copy.path('custody.json'))],
  ['damaged', (copy) => writeFileSync(copy.path('custody.json'), '{"head')],
])('says for good that custody.json was %s, after the next act has rebuilt it', async (_, lose) => {
  const copy = original.copy();
  lose(copy);
  const said = `missing or damaged before entry ${copy.log().length + 1}`;
  await review({ case: copy.folder, command: { action: 'save_view', name: 'all', view: { filter: {} } } });
  expect(await verify({ case: copy.folder })).toMatchObject({ ok: true, notes: [expect.stringContaining(said)] });
  expect(copy.text('report.html')).toContain(said);
});

it('exits 1 for a fault, and 2 for what is not a case', () => {
  const copy = original.copy();
  appendFileSync(copy.path('progress.jsonl'), ' ');
  const failed = probative(['verify', copy.folder, '--json']);
  expect([failed.status, failed.json().faults[0].path]).toEqual([1, 'progress.jsonl']);
  expect(probative(['verify', original.evidence]).status).toBe(2);
  expect(probative(['verify', original.path('report.json')]).status).toBe(2);
});

it('takes a tool call as ordinary, and has nothing to say of it on signing, which covers it', async () => {
  const { folder } = original.copy();
  await callTool({ case: folder, tool: 'list_hosts', args: {}, caller: 'test' });
  expect((await verify({ case: folder })).notes).toEqual([expect.stringMatching(/^The log ends in tool calls/)]);
  const out = join(scratch(), 'case.zip');
  const signed = await exportBundle({ case: folder, out, key: newKey().private_key, passphrase: PASSPHRASE });
  expect(signed.notes).toEqual([]);
  expect(await verify({ case: out })).toMatchObject({ ok: true, notes: [] });
});
