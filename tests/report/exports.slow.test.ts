import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';
import { parse } from 'csv-parse/sync';
import { beforeAll, describe, expect, it } from 'vitest';
import { allAt, writeMft } from '../../resources/demo/generator/mft-writer';
import { exportTable } from '../../src-main/workstation/export/tables';
import { review } from '../../src-main/workstation/review/review';
import { verify } from '../../src-main/workstation/verify/verify';
import { caseOf, digest, DUMP, intrusion } from '../support/cases';
import { jsonLinesOf, probative } from '../support/cli';
import { processStart, systemLog, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const FORMULAS = ['=cmd|calc!A1', '+1+1', '-2+3', '@SUM(A1)'];
const MARKUP = `<script>alert(1)</script>"'><img src=x onerror=alert(2)>`;
const HIDDEN = 'gpj\u202eexe';
/** In microseconds since 1970, this has more digits than a double holds. */
const ANCIENT = '1601-01-01T00:00:01.0000010Z';
const MANY = 5000;

let hostile;
beforeAll(async () => {
  const event = processStart(0, 'C:\\Windows\\System32\\reg.exe', `${DUMP} ${MARKUP} ${HIDDEN};=1\r\nsecond line`);
  hostile = await caseOf({
    ...intrusion(),
    ...Object.fromEntries(FORMULAS.map((name, at) => [name, systemLog(200 + at)])),
    '<u>named.evtx': writeEvtx([{ ...event, computer: '<SCRIPT>ALERT(3)</SCRIPT>' }]),
    'many.evtx': systemLog(...Array.from({ length: MANY }, (_, at) => 1000 + at)),
    $MFT: writeMft([{ path: 'C:\\old.txt', si: { ...allAt('1601-01-01T00:00:00Z'), created: ANCIENT } }]),
  });
});

async function exported(what, ending, more = {}) {
  const result = await exportTable({ case: hostile.folder, what, out: join(scratch(), `out${ending}`), ...more });
  return { ...result, text: readFileSync(result.file, 'utf8') };
}

describe('the timeline', () => {
  it('has the same rows in time order in every format', async () => {
    const { file, rows, sha256, text } = await exported('timeline', '.jsonl');
    const lines = jsonLinesOf(file);
    const times = lines.map(({ datetime }) => datetime);
    expect([lines.length, sha256]).toEqual([rows, digest(text)]);
    expect(lines.filter(({ source_path }) => source_path === 'many.evtx')).toHaveLength(MANY);
    expect(times).toEqual(times.toSorted());
    expect(JSON.parse((await exported('timeline', '.json')).text)).toEqual(lines);

    const refs = lines.map(({ record_ref }) => record_ref);
    const csv = parse((await exported('timeline', '.csv')).text, { bom: true, columns: true });
    expect(csv.map(({ record_ref }) => record_ref)).toEqual(refs);
    const parquet = await exported('timeline', '.parquet');
    const reader = await (await DuckDBInstance.create()).connect();
    const read = await reader.runAndReadAll('SELECT record_ref FROM read_parquet(?)', [parquet.file]);
    expect([read.getRows().flat(), parquet.rows]).toEqual([refs, rows]);
  });

  it('neutralises formulas and shows hidden characters in CSV, while JSONL stays exact', async () => {
    const { text } = await exported('timeline', '.csv');
    const paths = parse(text, { bom: true, columns: true }).map(({ source_path }) => source_path);
    expect(paths).toEqual(expect.arrayContaining(FORMULAS.map((name) => `'${name}`)));
    expect(text.match(/gpj.*exe/)[0]).toBe('gpj<U+202E>exe');
    const exact = jsonLinesOf((await exported('timeline', '.jsonl')).file);
    expect(exact.map(({ source_path }) => source_path)).toEqual(expect.arrayContaining(FORMULAS));
    expect(exact.find(({ source_path }) => source_path === '<u>named.evtx').message).toContain(HIDDEN);
  });

  it('leaves zero timestamps out, and keeps every digit of a time before 1970', async () => {
    const filter = { text: 'old.txt' };
    const { text, rows } = await exported('timeline', '.jsonl', { filter });
    expect(rows).toBe(1);
    // 1601 began 11,644,473,600 seconds before 1970.
    expect(text).toContain(`"datetime":"${ANCIENT}","timestamp":-11644473598999999,`);
    expect((await exported('timeline', '.csv', { filter })).text).toContain(',-11644473598999999,');
  });

  it('is valid when no row matches', async () => {
    const filter = { text: 'no such text' };
    expect(JSON.parse((await exported('timeline', '.json', { filter })).text)).toEqual([]);
    expect((await exported('timeline', '.csv', { filter })).text).toMatch(/^\ufeffdatetime,timestamp,.*\r\n$/);
    expect((await exported('timeline', '.parquet', { filter })).rows).toBe(0);
  });

  it('leaves no file when it is cancelled, and the case still verifies', async () => {
    const [place, cancel] = [scratch(), new AbortController()];
    const request = { case: hostile.folder, what: 'timeline', out: join(place, 't.csv') };
    await expect(exportTable(request, { signal: cancel.signal, onProgress: () => cancel.abort() })).rejects.toThrow(
      'abort',
    );
    expect(readdirSync(place)).toEqual([]);
    expect(hostile.json('custody.json').exports.at(-1)).toMatchObject({ file: request.out, sha256: null });
    expect((await verify({ case: hostile.folder })).faults).toEqual([]);
  });

  it('refuses an unknown format or filter, and a place in the evidence', async () => {
    await expect(exported('timeline', '.xlsx')).rejects.toThrow('must end in');
    await expect(exported('timeline', '.csv', { filter: { sql: '1' } })).rejects.toThrow('filter is not valid');
    await expect(exported('timeline', '', { out: join(hostile.evidence, 't.csv') })).rejects.toThrow(
      'inside the evidence',
    );
  });
});

it('exports what a search finds from the command line, with its detections, tags and notes', async () => {
  const { folder } = await caseOf(intrusion());
  const call = (query) => probative(['call', 'search_timeline', '--case', folder, '--args', JSON.stringify({ query })]);
  const [{ record_ref }] = JSON.parse(call(`CommandLine:"${DUMP}"`).stdout).rows;
  await review({ case: folder, command: { action: 'tag_records', record_refs: [record_ref], tag: '=dump' } });
  await review({ case: folder, command: { action: 'note_record', record_ref, note: 'No ticket.' } });
  expect(JSON.parse(call('Note:ticket').stdout).rows).toMatchObject([{ record_ref }]);

  const write = (what, name) => {
    const out = join(scratch(), name);
    expect(probative(['export', what, '--case', folder, '--out', out, '--query', 'Tag:*dump']).status).toBe(0);
    return out;
  };
  expect(parse(readFileSync(write('timeline', 't.csv')), { bom: true, columns: true })).toMatchObject([
    { record_ref, level: 'high', rule_titles: expect.stringMatching(/hive/i), tags: "'=dump", notes: 'No ticket.' },
  ]);
  expect(jsonLinesOf(write('timesketch', 't.jsonl'))).toMatchObject([
    { tag: expect.arrayContaining(['sigma:high', '=dump']), notes: ['No ticket.'] },
  ]);
});

it('exports detections with the fixed fields, from the command line', () => {
  const out = join(scratch(), 'detections.jsonl');
  expect(probative(['export', 'detections', '--case', hostile.folder, '--out', out]).status).toBe(0);
  const { rules, record_refs } = hostile.json('report.json').findings.find(({ host }) => host === 'WS1');
  const [{ id: rule_id, title: rule_title, level }] = rules;
  expect(jsonLinesOf(out)).toContainEqual(
    expect.objectContaining({ rule_id, rule_title, level, source_path: 'Security.evtx', record_ref: record_refs[0] }),
  );
});

it('exports the indicators and techniques of standing findings only', async () => {
  const copy = hostile.copy();
  const { findings } = copy.json('report.json');
  const { id, record_refs } = findings.find(({ summary }) => summary.includes('sekurlsa'));
  const ids = findings.filter((other) => other.record_refs.includes(record_refs[0])).map((other) => other.id);
  const indicators = async () => jsonLinesOf((await exported('iocs', '.jsonl', { case: copy.folder })).file);
  const layer = async () => JSON.parse((await exported('navigator', '.json', { case: copy.folder })).text);
  expect(await indicators()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        type: 'url',
        value: 'https://drop.example.net/up',
        finding_ids: ids.toSorted(),
        caution: null,
      }),
      expect.objectContaining({
        value: 'c:\\windows\\system32\\reg.exe',
        caution: expect.stringContaining('legitimate'),
      }),
    ]),
  );
  expect(await layer()).toMatchObject({
    name: 'case',
    domain: 'enterprise-attack',
    versions: { layer: '4.5', navigator: '4.9.0' },
    techniques: expect.arrayContaining([
      expect.objectContaining({ techniqueID: 'T1003.001', score: 5, comment: expect.stringContaining(id) }),
      expect.objectContaining({ techniqueID: 'T1003', showSubtechniques: true }),
    ]),
  });

  await review({ case: copy.folder, command: { action: 'decide_finding', finding_id: id, decision: 'rejected' } });
  expect(JSON.stringify([await indicators(), await layer()])).not.toContain(id);
});

describe('report.html', () => {
  it('keeps markup from a computer name, a file name, a field and a note as text', async () => {
    const copy = hostile.copy();
    const finding_id = copy.json('report.json').findings[0].id;
    await review({
      case: copy.folder,
      examiner: MARKUP,
      command: { action: 'annotate_finding', finding_id, note: MARKUP },
    });
    const page = copy.text('report.html');
    for (const shown of ['&lt;SCRIPT&gt;ALERT(3)', '&lt;u&gt;named.evtx', '&lt;img src=x', 'gpj&lt;U+202E&gt;exe']) {
      expect(page).toContain(shown);
    }
    expect(page).not.toMatch(/<(script|img|u|link|iframe)\b|href="[^#]|(?!\n)[\p{Cc}\p{Cf}]/iu);
  });

  it('has a policy that allows its one style sheet and nothing else', () => {
    const page = hostile.text('report.html');
    const style = Buffer.from(digest(/<style>(.*)<\/style>/s.exec(page)[1]), 'hex').toString('base64');
    const policy = /http-equiv="Content-Security-Policy"\s+content="([^"]*)"/.exec(page)[1].replaceAll('&#39;', "'");
    expect(policy).toBe(`default-src 'none'; style-src 'sha256-${style}'; base-uri 'none'; form-action 'none'`);
  });

  it('leads with the summary and the story, and every link has its target', () => {
    const page = hostile.text('report.html');
    const all = (pattern) => [...page.matchAll(pattern)].map(([, id]) => id);
    expect(all(/<section id="(\w+)"/g).join(' ')).toBe(
      'summary story lists hosts collect indicators verdict hypotheses contradictions findings attack coverage acquisition custody',
    );
    expect(all(/ id="([^"]+)"/g)).toEqual(expect.arrayContaining(all(/href="#([^"]+)"/g)));
  });
});
