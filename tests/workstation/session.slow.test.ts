import { randomUUID } from 'node:crypto';
import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { CONTRACT } from '../../src-main/workstation/contract';
import { CALL_NAMES } from '../../src-main/workstation/names';
import { createWorkstation } from '../../src-main/workstation/session/workstation';
import { review } from '../../src-main/workstation/review/review';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseOf, newKey, PASSPHRASE, unzipped, zipped } from '../support/cases';
import { jsonLinesOf, probative } from '../support/cli';
import { logCleared, processStart, writeEvtx } from '../support/events';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';

const LOG = writeEvtx([processStart(0, 'C:\\Windows\\System32\\notepad.exe'), logCleared(60)]);
const running = [];
afterEach(() => Promise.all(running.splice(0).map((workstation) => workstation.close())));

/** A workstation whose host answers every dialog with the path last given to `answerWith`. */
function start(home = scratch(), onEvent = () => {}) {
  let answer;
  const host = {
    settingsFolder: home,
    casesFolder: join(home, 'cases'),
    warnings: [],
    pick: async () => answer,
    send: onEvent,
  };
  const workstation = createWorkstation(host);
  running.push(workstation);
  async function call(name, input) {
    const reply = await workstation.answer(name, input);
    if (!reply.ok) throw new Error(reply.message);
    return reply.value;
  }
  const answerWith = (path) => (answer = path);
  const choose = async (picker, path) => answerWith(path) && (await call('pick', { picker })).handle;
  const open = async (path, more) => workstation.answer('openCase', { case: await choose('case', path), ...more });
  return { ...workstation, home, call, choose, answerWith, open };
}

let original;
let evidence;
beforeAll(async () => {
  evidence = scratch({ 'Security.evtx': LOG });
  const first = start();
  original = (
    await first.call('investigate', { evidence: await first.choose('evidence-folder', evidence), name: 'One' })
  ).place.path;
  await first.close();
});

function copyOfCase() {
  const copy = join(scratch(), 'case');
  cpSync(original, copy, { recursive: true });
  return copy;
}

describe("a reviewer's notes on a bundle", () => {
  it("stay apart from the examiner's, and travel in the countersigned copy under the reviewer's signature", async () => {
    const made = await caseOf();
    const [{ id, record_refs }] = made.json('report.json').findings;
    await review({ case: made.folder, command: { action: 'decide_finding', finding_id: id, decision: 'confirmed' } });
    const bundle = await bundleOf(made.folder);
    const { call, open, choose, answerWith } = start();
    await call('saveSettings', { examiner: 'Ria' });
    await open(bundle);
    await call('rebuildStore', {});
    const before = await call('getReview');
    for (const command of [
      { action: 'decide_finding', finding_id: id, decision: 'rejected', note: 'Our own backup job' },
      { action: 'note_record', record_ref: record_refs[0], note: 'See change 7' },
      { action: 'make_finding', title: 'Missed', summary: 'Look here.', severity: 'high', record_refs },
    ]) {
      await call('review', { command });
    }
    const notes = [
      { author: 'Ria', act: 'rejected', finding_id: id, text: 'Our own backup job' },
      { author: 'Ria', act: 'noted', record_refs: [record_refs[0]], text: 'See change 7' },
      { author: 'Ria', act: 'made_finding', record_refs, text: 'Missed (high)\nLook here.' },
    ];
    const during = await call('getReview');
    expect(during).toMatchObject({ findings: before.findings, leading: before.leading });
    expect(during.records.flatMap((record) => record.notes)).toEqual([]);
    expect(during.reviewers_notes).toMatchObject(notes.map((note) => ({ ...note, signed_by: null })));

    async function countersigned(key) {
      const handle = await choose('key', key.private_key);
      answerWith(join(scratch(), 'reviewed.zip'));
      return (await call('countersign', { key: handle, passphrase: PASSPHRASE })).file;
    }
    const key = newKey();
    const copy = await countersigned(key);
    expect(await verify({ case: copy, key: key.public_key })).toMatchObject({
      ok: true,
      signers: [{ notes: [] }, { notes }],
    });
    expect(probative(['verify', copy]).stdout).toContain(`Ria rejected ${id}: Our own backup job`);

    const elsewhere = start();
    await elsewhere.open(copy);
    const signed = notes.map((note) => ({ ...note, signed_by: key.fingerprint }));
    expect((await elsewhere.call('getReview')).reviewers_notes).toMatchObject(signed);

    await open(copy);
    expect((await call('getReview')).reviewers_notes).toMatchObject(signed);
    const twice = await verify({ case: await countersigned(newKey()) });
    expect(twice).toMatchObject({ ok: true, signers: [{}, { notes }, { notes: [] }] });

    const files = await unzipped(copy);
    const name = 'countersignatures/1.jsonl';
    const edited = new Map(files).set(name, String(files.get(name)).replace('rejected', 'confirmed'));
    const removed = [...files].filter(([other]) => other !== name);
    for (const changed of [edited, removed]) {
      expect((await verify({ case: await zipped(changed) })).faults).toMatchObject([
        { path: 'countersignatures/1.txt' },
      ]);
    }
  });
});

describe('the contract', () => {
  it('gives the preload exactly its own names', () => {
    expect([...CALL_NAMES].sort()).toEqual(Object.keys(CONTRACT).sort());
  });

  it.each(['execute_shell', 'constructor', '__proto__'])('refuses a call named %s', async (name) => {
    expect(await start().answer(name, {})).toMatchObject({ ok: false, kind: 'refused' });
  });

  it('takes no path, no invented handle, and no handle that was given for another purpose', async () => {
    const { answer, choose, home } = start();
    for (const given of [
      evidence,
      randomUUID(),
      await choose('playbook', join(process.cwd(), 'playbooks', 'insider.yaml')),
    ]) {
      expect(await answer('investigate', { evidence: given, name: 'x' })).toMatchObject({ ok: false, kind: 'refused' });
    }
    expect(await answer('saveSettings', { playbook: join(evidence, 'Security.evtx') })).toMatchObject({ ok: false });
    expect(readdirSync(home)).toEqual([]);
  });

  it('keeps a case inside the cases folder whatever its name, and never reuses a finished one', async () => {
    const { call, home } = start();
    const request = { name: '../../up', text: 'Mimikatz dumped credentials from LSASS.' };
    const paths = [(await call('analyze', request)).place.path, (await call('analyze', request)).place.path];
    expect(paths).toEqual([join(home, 'cases', 'up'), join(home, 'cases', 'up-2')]);
  });
});

describe('a job', () => {
  it('runs alone, can be cancelled, and is taken up again in the same case', async () => {
    let onProgress;
    const began = new Promise((resolve) => (onProgress = resolve));
    const { answer, call, choose, home } = start(scratch(), ({ job }) => job?.progress && onProgress());
    const request = { evidence: await choose('evidence-folder', evidence), name: 'Two' };
    const first = answer('investigate', request);
    expect((await answer('investigateDemo', {})).message).toMatch(/Another job is under way: Investigating Two/);
    await began;
    await call('cancelJob');
    expect(await first).toMatchObject({ ok: false, kind: 'cancelled' });
    expect((await call('investigate', request)).place.path).toBe(join(home, 'cases', 'Two'));
  });
});

describe('an open case', () => {
  it('logs a tool call and a reading of bytes as browsing, by the examiner in the settings', async () => {
    const { call, open } = start();
    const copy = copyOfCase();
    await call('saveSettings', { examiner: 'second examiner' });
    await open(copy);
    const { rows } = await call('callTool', { tool: 'search_timeline', args: { text: 'notepad', host: undefined } });
    const { source, offset, hex } = await call('readBytes', { record_ref: rows[0].record_ref, length: 512 });
    // The first record of an event log follows its 4096-byte header and the 512-byte header of its chunk.
    expect(source.offset).toBe(4608);
    expect(hex).toBe(LOG.subarray(offset, offset + 512).toString('hex'));
    const logged = jsonLinesOf(join(copy, 'audit.jsonl')).filter(({ kind }) => kind === 'browsing');
    expect(logged.map(({ type, caller }) => `${type} ${caller}`)).toEqual([
      'call second examiner',
      'bytes_read second examiner',
    ]);
  });

  it('lets no call that was under way write to it after it is closed', async () => {
    const { answer, call, open } = start();
    const copy = copyOfCase();
    await open(copy);
    const late = answer('callTool', { tool: 'search_timeline', args: {} });
    await call('closeCase');
    const atClosing = readFileSync(join(copy, 'audit.jsonl'), 'utf8');
    expect(await late).toMatchObject({ ok: false });
    expect(readFileSync(join(copy, 'audit.jsonl'), 'utf8')).toBe(atClosing);
  });

  it('is read without its evidence and store, and works again once the same evidence is located', async () => {
    const workstation = start();
    const { answer, call, choose, open } = workstation;
    const copy = copyOfCase();
    const moved = join(scratch(), 'moved');
    rmSync(join(copy, 'store.duckdb'));
    renameSync(evidence, moved);
    try {
      const { value: view } = await open(copy);
      expect(view).toMatchObject({ has_store: false, evidence: [{ is_present: false }] });
      const [record_ref] = view.report.findings[0].record_refs;
      expect((await call('getRecord', { record_ref })).fields.EventID).toBe('1102');
      expect((await answer('callTool', { tool: 'search_timeline', args: {} })).kind).toBe('no-store');
      expect((await answer('readBytes', { record_ref, length: 16 })).kind).toBe('no-evidence');

      const locate = async (path) =>
        answer('locateEvidence', { batch: 1, evidence: await choose('evidence-folder', path) });
      expect((await locate(scratch({ 'Security.evtx': 'other' }))).message).toMatch(/Security.evtx is changed/);
      await locate(moved);
      await call('rebuildStore');
      expect((await call('callTool', { tool: 'search_timeline', args: {} })).total).toBe(2);
      await workstation.close();
      expect((await start(workstation.home).open(copy)).value.evidence).toMatchObject([
        { location: moved, is_present: true },
      ]);
    } finally {
      renameSync(moved, evidence);
    }
  });

  it('shows no bytes of a large file that has changed', async () => {
    const { answer, call, choose } = start();
    const root = scratch({ 'Security.evtx': Buffer.concat([LOG, Buffer.alloc(33 * 2 ** 20)]) });
    const view = await call('investigate', { evidence: await choose('evidence-folder', root), name: 'Large' });
    const request = { record_ref: view.report.findings[0].record_refs[0], offset: 0, length: 7 };
    expect(Buffer.from((await call('readBytes', request)).hex, 'hex').toString()).toBe('ElfFile');
    await call('openCase', { case: view.place.handle });
    appendFileSync(join(root, 'Security.evtx'), 'x');
    expect((await answer('readBytes', request)).message).toMatch(/has changed/);
  });
});

describe('bytes that were shown before', () => {
  it.each([
    ['overwritten', (file) => writeFileSync(file, Buffer.from(LOG).fill(1, LOG.length - 1))],
    ['replaced', (file) => renameSync(join(scratch({ other: 'other' }), 'other'), file)],
    ['deleted', (file) => rmSync(file)],
  ])('are refused once their file is %s, and shown once it is put back', async (_, change) => {
    const { answer, call, choose } = start();
    const root = scratch({ 'Security.evtx': LOG, 'note.txt': 'stays' });
    const view = await call('investigate', { evidence: await choose('evidence-folder', root), name: 'Small' });
    const request = { record_ref: view.report.findings[0].record_refs[0], length: 7 };
    const before = await call('readBytes', request);
    expect((await call('readBytes', request)).hashed_at).toBe(before.hashed_at);
    change(join(root, 'Security.evtx'));
    expect((await answer('readBytes', request)).message).toMatch(/has changed|is no longer in/);
    writeFileSync(join(root, 'Security.evtx'), LOG);
    expect((await call('readBytes', request)).hex).toBe(before.hex);
  });
});

describe('a call that names its case', () => {
  const conclusion = { command: { action: 'conclude', text: 'Meant for the first.' } };

  it('acts on no other case, not even a copy, nor on the same one opened read-only', async () => {
    const { answer, call, open, choose } = start();
    const [one, other] = [copyOfCase(), copyOfCase()];
    const { value: meant } = await open(one);
    const record_ref = meant.report.findings[0].record_refs[0];
    await open(other);
    const log = readFileSync(join(other, 'audit.jsonl'));
    const key = { key: await choose('key', join(scratch(), 'key.pem')), passphrase: '' };
    const calls = {
      review: conclusion,
      callTool: { tool: 'list_hosts', args: {} },
      readBytes: { record_ref, length: 1 },
      addToCase: { withdraw: ['X-1'] },
      exportTable: { what: 'iocs', format: '.csv' },
      exportBundle: key,
      countersign: key,
      ...Object.fromEntries(
        [
          'previewReport',
          'exportReport',
          'replay',
          'verify',
          'rebuildStore',
          'getCase',
          'getReview',
          'listAudit',
          'listRuns',
          'closeCase',
        ].map((name) => [name, {}]),
      ),
    };
    for (const [name, input] of Object.entries(calls)) {
      expect([name, (await answer(name, input, meant)).kind]).toEqual([name, 'other-case']);
    }
    expect(readFileSync(join(other, 'audit.jsonl')).equals(log)).toBe(true);
    await open(one, { read_only: true });
    expect((await answer('getReview', {}, meant)).kind).toBe('other-case');
    await open(one);
    expect((await answer('review', conclusion, meant)).ok).toBe(true);
    expect((await call('getReview')).conclusion.text).toBe('Meant for the first.');
  });

  it('acts on no later run', async () => {
    const { answer, call, open } = start();
    const { value: meant } = await open(copyOfCase());
    await call('addToCase', { exception: { account: 'clerk', reason: 'Known.' } });
    expect((await answer('review', conclusion, meant)).message).toMatch(/is at run 2, not run 1/);
  });

  it('stays with the case that it began on, even unnamed, when another is opened while it asks for a place', async () => {
    const { answer, call, open, choose, answerWith } = start();
    const other = await choose('case', copyOfCase());
    await open(copyOfCase());
    const out = scratch();
    let chosen;
    answerWith(new Promise((resolve) => (chosen = resolve)));
    const exporting = answer('exportTable', { what: 'iocs', format: '.csv' });
    await call('openCase', { case: other });
    chosen(join(out, 'iocs.csv'));
    expect((await exporting).kind).toBe('other-case');
    expect(readdirSync(out)).toEqual([]);
  });

  it('does not verify or replay another case that has taken the place of a read-only one', async () => {
    const { answer, call, open, choose } = start();
    const other = await call('investigate', { evidence: await choose('evidence-folder', evidence), name: 'Two' });
    const copy = copyOfCase();
    await open(copy, { read_only: true });
    rmSync(copy, { recursive: true });
    renameSync(other.place.path, copy);
    for (const name of ['verify', 'replay'])
      expect((await answer(name, {})).message).toMatch(/no longer holds the case/);
  });
});

describe('a case that will not open', () => {
  it('says that it is locked, and then opens read-only', async () => {
    const copy = copyOfCase();
    await start().open(copy);
    const second = start();
    expect(await second.open(copy)).toMatchObject({ ok: false, kind: 'locked' });
    expect((await second.open(copy, { read_only: true })).value.reviewer).not.toBeNull();
  });

  it.each([
    ['audit.jsonl', (text) => text.replace('list_hosts', 'list_hostz'), 'damaged', /was edited/],
    ['audit.jsonl', (text) => text.replace(/[^\n]*\n$/, ''), 'damaged', /tail was cut/],
    ['report.json', (text) => text.replace('WS1', 'WS2'), 'damaged', /report.json/],
    ['case.json', (text) => text.replace('"One"', '"Uno"'), 'damaged', /case.json/],
    ['case.json', (text) => text.replace(/"format": \d+/, '"format": 99'), 'refused', /newer release/],
  ])('says what is wrong with an altered %s, and leaves the open case open', async (name, alter, kind, message) => {
    const { call, open } = start();
    const [sound, altered] = [copyOfCase(), copyOfCase()];
    writeFileSync(join(altered, name), alter(readFileSync(join(altered, name), 'utf8')));
    await open(sound);
    expect(await open(altered)).toMatchObject({ ok: false, kind, message: expect.stringMatching(message) });
    expect((await call('getCase')).place.path).toBe(sound);
    expect(readdirSync(altered)).not.toContain('case.lock');
  });
});

describe('a bundle', () => {
  it("is never written: a reviewer's work goes into their own log, which goes on from the signed head", async () => {
    const examiner = start();
    const out = scratch();
    await examiner.open(copyOfCase());
    examiner.answerWith(join(out, 'key.pem'));
    const { key } = await examiner.call('createKey', { passphrase: 'secret' });
    examiner.answerWith(join(out, 'bundle'));
    expect((await examiner.answer('exportBundle', { key: key.handle, passphrase: 'wrong' })).kind).toBe('refused');
    const { file } = await examiner.call('exportBundle', { key: key.handle, passphrase: 'secret' });
    expect(file).toBe(join(out, 'bundle.zip'));
    const signed = readFileSync(file);

    const reviewer = start();
    const { value: view } = await reviewer.open(file);
    const finding_id = view.report.findings[0].id;
    await reviewer.call('review', { command: { action: 'decide_finding', finding_id, decision: 'rejected' } });
    await reviewer.open(file);
    expect(await reviewer.call('getReview')).toMatchObject({
      findings: [],
      standing: [finding_id],
      reviewers_notes: [{ finding_id, act: 'rejected', signed_by: null }],
    });
    const { ok, head } = await reviewer.call('verify');
    expect(ok).toBe(true);
    expect(jsonLinesOf(view.reviewer.log).slice(head.seq)).toMatchObject([{ type: 'decide_finding', prev: head.hash }]);
    const resigning = { key: await reviewer.choose('key', key.path), passphrase: 'secret' };
    expect((await reviewer.answer('exportBundle', resigning)).message).toMatch(/read-only/);
    expect(readFileSync(file).equals(signed)).toBe(true);
  });
});

describe('settings', () => {
  it('refuse a bad zone or playbook, and fall back to the defaults if their file is damaged', async () => {
    const { answer, call, choose } = start(scratch({ 'settings.json': '{"theme": ' }));
    const file = join(scratch({ 'p.yaml': 'extends: senior-analyst' }), 'p.yaml');
    const playbook = await choose('playbook', file);
    writeFileSync(file, 'phases: 3');
    await expect(choose('playbook', file)).rejects.toThrow(/p.yaml is not valid/);
    expect((await answer('saveSettings', { playbook })).message).toMatch(/p.yaml is not valid/);
    expect((await answer('saveSettings', { display_zone: 'Mars/Olympus' })).message).toMatch(/not a time zone/);
    expect((await call('getState')).settings).toMatchObject({
      theme: 'system',
      display_zone: 'UTC',
      playbook: 'senior-analyst',
    });
  });
});

itWith(
  'zip',
  'asks for the password of an archive among other evidence, and may be told to go on without it',
  async () => {
    const folder = scratch({ '.bash_history': 'ls\n' });
    output('zip', ['-q', '-P', 'right', join(folder, 'a.zip'), 'Security.evtx'], { cwd: evidence });
    const { answer, call, choose } = start();
    const request = { evidence: await choose('evidence-folder', folder), name: 'Locked' };
    async function after(password) {
      await call('givePassword', { password });
      return answer('investigate', request);
    }
    const statusIn = ({ value }) => value.report.coverage.sources.find(({ path }) => path === 'a.zip').status;
    const asked = { kind: 'password', message: 'a.zip is protected by a password.' };
    expect(await answer('investigate', request)).toMatchObject(asked);
    expect(statusIn(await after(null))).toBe('unread');
    expect(await answer('investigate', request)).toMatchObject(asked);
    expect(statusIn(await after('right'))).toBe('container');
  },
);
