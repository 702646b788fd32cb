import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { readCase } from '../../src-main/workstation/case-access';
import { evidenceBytes } from '../../src-main/workstation/review/evidence-bytes';
import { review } from '../../src-main/workstation/review/review';
import { callTool } from '../../src-main/workstation/tools';
import { trace } from '../../src-main/workstation/review/trace';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseOf, digest, DUMP, intrusion } from '../support/cases';
import { probative } from '../support/cli';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';

let original, finding, harmless;
beforeAll(async () => {
  original = await caseOf();
  finding = original.json('report.json').findings.find(({ summary }) => summary.includes(DUMP));
  const call = { case: original.folder, tool: 'search_timeline', args: { text: 'notepad' }, caller: 'test' };
  harmless = (await callTool(call)).rows[0].record_ref;
});

const act = ({ folder }, command, examiner) => review({ case: folder, command, examiner });
const own = (record_refs) => ({ action: 'make_finding', title: 'Own', summary: 'Seen.', severity: 'low', record_refs });

describe('review', () => {
  it("keeps each decision beside the machine's view, and leaves report.json alone", async () => {
    const copy = original.copy();
    await act(copy, { action: 'decide_finding', finding_id: finding.id, decision: 'confirmed' });
    const reject = ['review', 'reject', finding.id, '--case', copy.folder, '--note', 'A drill.', '--examiner', 'two'];
    expect(probative(reject).status).toBe(0);
    expect(copy.json('review.json').findings).toMatchObject([
      {
        decision: 'rejected',
        decisions: [
          { decision: 'confirmed', examiner: 'examiner one' },
          { decision: 'rejected', examiner: 'two', note: 'A drill.', audit_id: copy.log().at(-1).id },
        ],
      },
    ]);
    expect(copy.log().at(-1).kind).toBe('examiner');
    expect(copy.text('report.json')).toBe(original.text('report.json'));
    const article = copy.text('report.html').split(`<article id="${finding.id}">`)[1].split('</article>')[0];
    for (const words of ['MALICIOUS', 'examiner rejected', 'Examiner confirmed', 'A drill.']) {
      expect(article).toContain(words);
    }
    expect((await verify({ case: copy.folder })).faults).toEqual([]);
  });

  it('notes, tags and untags records, and saves and deletes views', async () => {
    const copy = original.copy();
    await act(copy, { action: 'tag_records', record_refs: [harmless, ...finding.record_refs], tag: 'look' });
    await act(copy, { action: 'untag_records', record_refs: finding.record_refs, tag: 'look' });
    await act(copy, { action: 'note_record', record_ref: harmless, note: 'Ordinary.' });
    for (const name of ['a', 'b']) await act(copy, { action: 'save_view', name, view: { filter: { text: name } } });
    await act(copy, { action: 'delete_view', name: 'a' });
    expect(copy.json('review.json')).toMatchObject({
      records: [{ record_ref: harmless, tags: ['look'], notes: [{ note: 'Ordinary.' }] }],
      views: [{ name: 'b', view: { filter: { text: 'b' } } }],
    });
  });

  it.each([
    [{ action: 'annotate_finding', finding_id: 'F-0', note: 'x' }, 'no finding F-0'],
    [{ action: 'note_record', record_ref: 'nothing', note: 'x' }, 'no record nothing'],
    [own(['nothing']), 'no record nothing'],
    [own([]), 'record_refs'],
    [{ action: 'delete_view', name: 'x' }, 'no saved view'],
  ])('refuses %j', async (command, message) => {
    const copy = original.copy();
    await expect(act(copy, command)).rejects.toThrow(message);
    expect(copy.log().filter(({ type }) => type === command.action)).toEqual([]);
  });

  it('will not write over the sign that a log was cut', async () => {
    const copy = original.copy();
    const command = { action: 'annotate_finding', finding_id: finding.id, note: 'x' };
    await act(copy, command);
    copy.edit('audit.jsonl', (text) => text.replace(/[^\n]+\n$/, ''));
    await expect(act(copy, command)).rejects.toThrow('its tail was cut');
  });

  it('is no tool', async () => {
    const call = { case: original.copy().folder, tool: 'decide_finding', args: {}, caller: 'agent' };
    await expect(callTool(call)).rejects.toThrow('ToolNotFound');
  });
});

describe('trace', () => {
  it('leads from a finding through its calls to the very bytes', () => {
    const { entries, records } = probative(['trace', finding.id, '--case', original.folder, '--json']).json();
    const file = intrusion()['Security.evtx'];
    const [{ source, bytes_hex }] = records;
    const bytes = file.subarray(source.offset, source.offset + source.length);
    expect(entries.map(({ id }) => id)).toEqual([...finding.audit_ids, finding.audit_id]);
    expect(source).toMatchObject({ path: 'Security.evtx', sha256: digest(file) });
    expect(bytes_hex).toBe(bytes.toString('hex'));
    // An event record starts with two asterisks and its own length.
    expect([bytes.toString('latin1', 0, 2), bytes.readUInt32LE(4)]).toEqual(['**', source.length]);
    expect(bytes.includes(DUMP, 'utf16le')).toBe(true);
  });

  it("follows an examiner's finding in a bundle, and withholds bytes from a changed or absent file", async () => {
    const copy = original.copy();
    const { finding_id } = await act(copy, own([harmless]));
    const bundle = await bundleOf(copy.folder);
    const changed = scratch(intrusion());
    appendFileSync(join(changed, 'Security.evtx'), 'x');
    const traced = () => trace({ case: bundle, finding: finding_id, evidence: [changed] });
    expect(await traced()).toMatchObject({
      entries: [{ kind: 'browsing', body: { tool: 'get_record' } }, { type: 'make_finding' }],
      records: [{ record_ref: harmless, bytes_hex: null, bytes_unavailable: expect.stringContaining('has changed') }],
    });
    rmSync(changed, { recursive: true });
    expect((await traced()).records[0].bytes_unavailable).toContain('does not exist');
  });

  it('reads only files of the manifest', async () => {
    const { reader, log } = await readCase(original.folder);
    const read = (range) => evidenceBytes(reader, log).read({ batch: 1, offset: 0, length: 7, ...range });
    expect((await read({ path: 'Security.evtx' })).bytes.toString()).toBe('ElfFile');
    await expect(read({ path: '../case/case.json' })).rejects.toThrow('manifest has no file');
    await expect(read({ path: 'Security.evtx', offset: -1 })).rejects.toThrow('A range needs');
  });

  itWith('sqlite3', 'finds a row that only the write-ahead log holds in that log', async () => {
    const cwd = scratch();
    const input = `PRAGMA journal_mode = WAL; CREATE TABLE urls(id INTEGER PRIMARY KEY, url);
      CREATE TABLE downloads(id INTEGER PRIMARY KEY); CREATE TABLE visits(id INTEGER PRIMARY KEY, url, visit_time, mark);
      INSERT INTO urls VALUES (1, 'https://a.example/'); INSERT INTO visits VALUES (1, 1, 13353759000000000, 'needle');
.shell cp live History && cp live-wal History-wal\n`;
    output('sqlite3', ['live'], { input, cwd });
    const browser = await caseOf(
      Object.fromEntries(['History', 'History-wal'].map((name) => [name, readFileSync(join(cwd, name))])),
    );
    const { rows } = await callTool({ case: browser.folder, tool: 'search_timeline', args: {}, caller: 'test' });
    const { finding_id } = await act(browser, own([rows[0].record_ref]));
    const [{ source, bytes_hex }] = (await trace({ case: browser.folder, finding: finding_id })).records;
    expect(source.path).toBe('History-wal');
    expect(Buffer.from(bytes_hex, 'hex').toString('latin1')).toMatch(/needle$/);
  });
});
