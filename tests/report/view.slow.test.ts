import { beforeAll, describe, expect, it } from 'vitest';
import { drawingOf } from '../../src-main/report/view/drawing';
import { gapsForClient } from '../../src-main/report/view/to-collect';
import { previewReport } from '../../src-main/workstation/export/report';
import { sessionOf } from '../../src-main/workstation/review/logon-session';
import { review } from '../../src-main/workstation/review/review';
import { readReviewed } from '../../src-main/workstation/review/reviewed-case';
import { addToCase } from '../../src-main/workstation/run/add';
import { analyze } from '../../src-main/workstation/run/analyze';
import { callTool } from '../../src-main/workstation/tools';
import { replay } from '../../src-main/workstation/verify/replay';
import { verify } from '../../src-main/workstation/verify/verify';
import { caseOf, DUMP } from '../support/cases';
import { at, processStart, systemLog, writeEvtx } from '../support/events';
import { office } from '../support/office';
import { scratch } from '../support/scratch';

const second = (time) => time && `${time.slice(0, 19)}.000Z`;
const stepsOf = ({ incidents }) => incidents.flatMap(({ steps }) => steps);
const stepWith = (account, words) => stepsOf(account).find(({ summary }) => summary.includes(words));
const labels = ({ hosts }) => Object.fromEntries(hosts.map(({ name, label }) => [name, label]));
const wordsOf = ({ document }) => JSON.stringify(document.blocks);

async function recordWith({ folder }, text) {
  const { rows } = await callTool({ case: folder, tool: 'search_timeline', args: { text }, caller: 'test' });
  return rows[0].record_ref;
}

async function after({ folder }, command) {
  await review({ case: folder, command });
  return readReviewed(folder);
}

describe('the reviewed story of an intrusion into an office', () => {
  let original, before;
  beforeAll(async () => {
    original = await caseOf(office());
    before = await readReviewed(original.folder);
  });

  it('is the machine’s own until someone reviews it, and says what to remove and to reset', () => {
    const [incident] = before.incidents;
    expect([before.label, before.machine, second(before.first_seen)]).toEqual(['MALICIOUS', null, at(0)]);
    expect(incident.movements).toMatchObject([{ from_host: 'GATE1', to_host: 'STORE1' }]);
    expect(incident.persistence).toMatchObject([
      { host: 'STORE1', value: 'cachewarm' },
      { host: 'STORE1', value: expect.stringMatching(/cachewarm\.exe$/) },
      { host: 'DESK1', value: expect.stringMatching(/cachewarm\.exe$/i) },
    ]);
    expect(incident.credentials.map(({ who }) => who)).toEqual([
      'OFFICE\\manager',
      'The local accounts of GATE1',
      'The accounts that run services on GATE1',
    ]);
  });

  it('loses a cut step and what hung on it alone, and has them back when the cut is restored', async () => {
    const copy = original.copy();
    const hop = stepsOf(before).find(({ from_host }) => from_host === 'GATE1');
    const cut = await after(copy, { action: 'cut_step', step: hop.id });
    expect(stepWith(cut, 'sc start')).toBeUndefined();
    expect(stepWith(cut, 'reg save')).toBeDefined();
    expect(cut.left_out.find(({ summary }) => summary.includes('sc start')).because).toBe('hung_on');
    expect(cut.incidents.flatMap(({ movements }) => movements)).toEqual([]);
    expect(cut.machine.incidents).toEqual(before.incidents);
    expect(copy.text('report.json')).toBe(original.text('report.json'));
    expect((await verify({ case: copy.folder })).faults).toEqual([]);
    expect(await after(copy, { action: 'restore_step', cut_id: cut.cuts[0].id })).toEqual(before);
  });

  it('clears no host when every finding is rejected, and names no indicator', async () => {
    const copy = original.copy();
    let reviewed;
    for (const { id } of copy.json('report.json').findings)
      reviewed = await after(copy, { action: 'decide_finding', finding_id: id, decision: 'rejected' });
    expect(reviewed).toMatchObject({ label: 'UNCERTAIN', first_seen: null, incidents: [], indicators: [] });
    expect(labels(reviewed)).toMatchObject({ GATE1: 'UNCERTAIN', STORE1: 'UNCERTAIN' });
    expect(reviewed.machine.label).toBe('MALICIOUS');
  });

  it('takes its dates from an examiner’s own finding too', async () => {
    const copy = original.copy();
    const record_refs = [await recordWith(copy, 'calc.exe')];
    const command = { action: 'make_finding', title: 'A renamed tool', summary: 'It ran.', severity: 'high' };
    const reviewed = await after(copy, { ...command, record_refs });
    const desk = reviewed.hosts.find(({ name }) => name === 'DESK1');
    expect([second(reviewed.last_seen), second(desk.last_seen), desk.label]).toEqual([at(2001), at(2001), 'MALICIOUS']);
  });

  it('lists a session apart from one that was opened in the same second', async () => {
    const copy = original.copy();
    const { acts } = await sessionOf({ case: copy.folder, record_ref: await recordWith(copy, 'rota.txt') });
    expect(acts.map(({ account, action }) => `${account} ${action}`)).toEqual([
      'OFFICE\\helpdesk logon',
      'OFFICE\\helpdesk start',
    ]);
  });

  it('refuses a cut or a seed that names nothing, and logs nothing', async () => {
    const copy = original.copy();
    await expect(after(copy, { action: 'cut_step', step: 'S-0' })).rejects.toThrow('neither a step');
    await expect(addToCase({ case: copy.folder, seed: { record_ref: 'S-0' } })).rejects.toThrow('no record');
    expect(copy.log()).toEqual(original.log());
  });
});

describe('a seed on which no rule fired', () => {
  let original;
  beforeAll(async () => {
    const log = writeEvtx([processStart(0, 'C:\\Windows\\notepad.exe', 'notepad plans.txt')]);
    original = await caseOf({ 'Security.evtx': log, 'System.evtx': systemLog(50) });
  });

  it.each([
    ['an act', 'plans.txt', 0],
    ['a record that witnesses no act', 'ntp', 50],
  ])('on %s is told as the examiner’s word, replays, and can be withdrawn', async (_, text, seconds) => {
    const copy = original.copy();
    const { report } = await addToCase({ case: copy.folder, seed: { record_ref: await recordWith(copy, text) } });
    const reviewed = await readReviewed(copy.folder);
    expect(report.findings).toEqual([]);
    expect(report.verdict).toMatchObject({ label: 'MALICIOUS', reason_codes: ['EXAMINERS_WORD'] });
    expect(reviewed.statement).toMatch(/^The examiner finds/);
    expect(stepsOf(reviewed).map(({ datetime, basis }) => [second(datetime), basis])).toEqual([
      [at(seconds), 'examiner'],
    ]);
    expect((await replay({ case: copy.folder })).differences).toEqual([]);

    expect((await after(copy, { action: 'cut_step', step: stepsOf(reviewed)[0].id })).label).toBe('UNCERTAIN');
    await addToCase({ case: copy.folder, seed: { record_ref: reviewed.seeds[0].record_ref } });
    expect((await readReviewed(copy.folder)).label).toBe('MALICIOUS');

    await addToCase({ case: copy.folder, withdraw: [reviewed.seeds[0].id] });
    expect(copy.text('report.json')).toBe(original.text('report.json'));
  });
});

describe('the client’s story', () => {
  it('withholds a secret in any of the commands that one step joins', async () => {
    const run = (seconds, pid, image, command, parent = '0x10') =>
      processStart(seconds, `C:\\Windows\\System32\\${image}`, command, {
        NewProcessId: pid,
        ProcessId: parent,
        ParentProcessName: parent === '0x10' ? 'C:\\Windows\\System32\\cmd.exe' : 'C:\\Windows\\explorer.exe',
      });
    const secrets = ['orchard', 'lantern', 'pebble', 'walnut', 'meadow'];
    const quiet = secrets.map((secret, n) => run(100 + n, `0x2${n}`, `tool${n}.exe`, `tool${n}.exe login ${secret}`));
    const log = writeEvtx([run(0, '0x10', 'cmd.exe', 'cmd.exe', '0x4'), run(10, '0x14', 'reg.exe', DUMP), ...quiet]);
    const made = await caseOf({ 'Security.evtx': log });
    const words = wordsOf(await previewReport({ case: made.folder }));
    expect(stepWith(await readReviewed(made.folder), secrets[0]).summary).toContain(secrets[4]);
    expect(words).toContain('tool4.exe');
    for (const secret of secrets) expect(words).not.toContain(secret);
  });

  it('of a text case holds the text and the claims', async () => {
    const text = 'The attacker ran mimikatz and dumped credentials from LSASS on the file server.';
    const done = await analyze({ text, case: scratch() });
    const words = wordsOf(await previewReport({ case: done.case }));
    const claims = done.report.panel.artifacts.flatMap((artifact) => artifact.claims);
    expect(claims.length).toBeGreaterThan(0);
    for (const told of [text, ...claims.map(({ statement }) => statement)])
      expect(words).toContain(JSON.stringify(told).slice(1, -1));
  });

  it('gives no advice on options, commands or tools', () => {
    const gaps = [
      { kind: 'assumption', message: 'Times were read as UTC. If it was another, give --timezone.' },
      { kind: 'memory_image', message: 'a.raw was not examined. Call the sift_vol3 tools. Then "probative add" runs.' },
    ];
    expect(gapsForClient({ coverage: { gaps }, hosts: [] })).toEqual([
      'Times were read as UTC.',
      'a.raw was not examined.',
    ]);
  });
});

it.each([1, 3, 300])('draws %i steps within the page, in order, and dashes only the inferred links', (count) => {
  const steps = Array.from({ length: count }, (_, n) => ({
    ...{ id: `${n}`, datetime: at(n ** 2), host: `PC${n % 15}`, from_host: null, basis: 'link' },
    link: n > 0 ? { from: `${n - 1}`, strength: n === 2 ? 'inferred' : 'proven' } : null,
  }));
  const { shapes, width, height } = drawingOf(
    { steps, folded: { steps: [], drawn: null } },
    new Map(steps.map(({ id }, n) => [id, n + 1])),
  );
  const dots = shapes.filter(({ kind }) => kind === 'dot').slice(0, count);
  expect(dots.every(({ x, y }, n) => x > (dots[n - 1]?.x ?? 0) && x < width && y > 0 && y < height)).toBe(true);
  // The legend has one dashed line of its own.
  expect(shapes.filter(({ is_dashed }) => is_dashed)).toHaveLength(count > 2 ? 2 : 1);
});
