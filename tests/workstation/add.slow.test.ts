import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { addToCase } from '../../src-main/workstation/run/add';
import { replay } from '../../src-main/workstation/verify/replay';
import { verify } from '../../src-main/workstation/verify/verify';
import { caseOf, DUMP, intrusion, snapshot } from '../support/cases';
import { processStart, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const ONE = { workers: 1 };
const SHADOWS = 'vssadmin.exe delete shadows /all /quiet';
const second = {
  'Security.evtx': writeEvtx([
    { ...processStart(500, 'C:\\Windows\\System32\\vssadmin.exe', SHADOWS), computer: 'SRV2' },
  ]),
};
const under = (folder, files) => Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]);
const essence = ({ id, title, host, summary, count, record_refs, panel }) => {
  return { id, title, host, summary, count, record_refs, label: panel.convergence.label };
};

let first;
beforeAll(async () => {
  first = await caseOf();
});

describe('adding evidence', () => {
  let both;
  let added;
  const parsed = new Set();
  beforeAll(async () => {
    both = first.copy();
    const onProgress = ({ phase, path }) => phase === 'parsing' && parsed.add(path);
    renameSync(first.evidence, `${first.evidence}-away`);
    added = await addToCase({ case: both.folder, evidence: scratch(second) }, { ...ONE, onProgress }).finally(() =>
      renameSync(`${first.evidence}-away`, first.evidence),
    );
  });

  it('reads only the new files, and says what changed', () => {
    expect([...parsed]).toEqual(['Security.evtx']);
    expect(added.run).toBe(2);
    expect(added.changes.hosts).toMatchObject([{ name: 'SRV2', before: null }]);
    expect(added.changes.new.length).toBeGreaterThan(0);
    expect(new Set(added.changes.new.map(({ host }) => host))).toEqual(new Set(['SRV2']));
    expect(added.changes.gone).toEqual([]);
  });

  it('gives the findings of both batches given at once', async () => {
    const atOnce = await caseOf(Object.fromEntries([...under('a', intrusion()), ...under('b', second)]));
    expect(both.json('report.json').findings.map(essence)).toEqual(atOnce.json('report.json').findings.map(essence));
  });

  it('verifies, and replays each run', async () => {
    expect((await verify({ case: both.folder })).faults).toEqual([]);
    for (const run of [1, 2]) expect((await replay({ case: both.folder, run }, ONE)).summary).toBe('identical');
  });

  it('recognises evidence that it holds, wherever that lies', async () => {
    const before = both.text('report.json');
    const again = await addToCase(
      { case: both.folder, evidence: scratch(Object.fromEntries(under('x', second))) },
      ONE,
    );
    expect(again).toMatchObject({ run: 2, changes: null });
    expect(again.notices[0]).toMatch(/already in the case, as batch 2/);
    expect(both.text('report.json')).toBe(before);
  });
});

describe('an add that fails', () => {
  it('leaves the earlier run whole, and can be repeated', async () => {
    const failed = first.copy();
    const kept = (files) => ['case.json', 'manifest.jsonl', 'report.json', 'store.duckdb'].map((name) => files[name]);
    const before = kept(snapshot(failed.folder));
    const stop = new AbortController();
    const onProgress = ({ phase, done }) => phase === 'investigating' && done === 3 && stop.abort();
    const request = { case: failed.folder, evidence: scratch(second) };
    await expect(addToCase(request, { ...ONE, signal: stop.signal, onProgress })).rejects.toThrow(/abort/i);
    expect(kept(snapshot(failed.folder))).toEqual(before);
    expect(readdirSync(failed.folder)).not.toContain('next');
    const { faults, notes } = await verify({ case: failed.folder });
    expect(faults).toEqual([]);
    expect(notes.join()).toMatch(/stands as the run before left it/);

    expect((await addToCase(request, ONE)).run).toBe(2);
    expect((await verify({ case: failed.folder })).faults).toEqual([]);
  });

  it('refuses a bad input before it logs anything', async () => {
    const before = first.text('audit.jsonl');
    await expect(addToCase({ case: first.folder, iocs: join(scratch(), 'none.txt') })).rejects.toThrow(/none\.txt/);
    expect(first.text('audit.jsonl')).toBe(before);
  });
});

describe('adding other inputs', () => {
  it('keeps earlier indicators when more come, and earlier rules too', async () => {
    const { folder } = first.copy();
    const rule = `title: Notepad ran\nid: notepad\nlevel: medium\nlogsource: {product: windows, category: process_creation}\ndetection: {a: {Image|endswith: notepad.exe}, condition: a}`;
    const given = scratch({ 'a.txt': 'drop.example.net\n', 'b.txt': 'sam.hiv\n', 'rules/notepad.yml': rule });
    const one = await addToCase({ case: folder, iocs: join(given, 'a.txt'), rules: [join(given, 'rules')] }, ONE);
    expect(one.changes.new.map(({ title }) => title)).toContain('Notepad ran');
    const two = await addToCase({ case: folder, iocs: join(given, 'b.txt') }, ONE);
    expect(two.changes.gone).toEqual([]);
    expect(JSON.stringify(two.report.findings.map(({ title, summary }) => title + summary))).toMatch(/drop\.example/);
    expect((await addToCase({ case: folder, iocs: join(given, 'a.txt') }, ONE)).changes).toBeNull();
  });
});

describe("a small batch that changes another host's acts", () => {
  const SID = 'S-1-5-21-1-2-3-1105';
  const nameless = { SubjectUserName: '-', SubjectDomainName: '-', SubjectUserSid: SID };
  const dump = (second, data) => processStart(second, 'C:\\Windows\\System32\\reg.exe', DUMP, data);

  it('gives what a fresh run gives, though it only names a SID', async () => {
    const quiet = Array.from({ length: 20 }, (_, at) => processStart(200 + at, 'C:\\Windows\\notepad.exe'));
    const made = await caseOf({ 'Security.evtx': writeEvtx([dump(0, nameless), dump(60), ...quiet]) });
    expect(made.json('report.json').findings.map(({ count }) => count)).toEqual([1, 1]);
    const naming = { ...processStart(9, 'C:\\Windows\\notepad.exe', '', { SubjectUserSid: SID }), computer: 'SRV2' };
    const { report } = await addToCase(
      { case: made.folder, evidence: scratch({ 'S.evtx': writeEvtx([naming]) }) },
      ONE,
    );
    expect(report.findings.map(({ count }) => count)).toEqual([2]);
    expect((await replay({ case: made.folder }, ONE)).summary).toBe('identical');
  });
});
