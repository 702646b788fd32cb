import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { exportTable } from '../../src-main/workstation/export/tables';
import { verify } from '../../src-main/workstation/verify/verify';
import { caseOf, digest, intrusion } from '../support/cases';
import { jsonLinesOf, probative } from '../support/cli';
import { itWithModule, itWith, output, READERS_PYTHON } from '../support/programs';
import { scratch } from '../support/scratch';
import { evtxecmdCsv } from '../support/tool-exports';

const ODD_HOST = 'A/B=É %';
const DATES = ['1650-01-01', '1969-12-31', '2024-03-14', '2300-01-01'];

let first;
beforeAll(async () => {
  const odd = DATES.map((day) => ({ Computer: ODD_HOST, TimeCreated: `${day} 23:59:59.9999999` }));
  first = await caseOf({ ...intrusion(), 'other/out.csv': evtxecmdCsv(...odd, { Computer: 'É'.repeat(300) }) });
});

const exported = (what, name, more = {}) =>
  exportTable({ case: first.folder, what, out: join(scratch(), name), ...more });

describe('the timeline for Timesketch', () => {
  it('has its three mandatory fields, tags detections, and says which dates it cannot hold', async () => {
    const out = join(scratch(), 'sketch.jsonl');
    const done = probative(['export', 'timesketch', '--case', first.folder, '--out', out]);
    expect(done.stdout).toContain('Left out 2 row(s) dated before 1700 or after 2261');
    const events = jsonLinesOf(out);
    expect(events).toHaveLength(8);
    for (const { message, datetime, timestamp_desc } of events) {
      expect([message, timestamp_desc].every(Boolean) && !Number.isNaN(Date.parse(datetime))).toBe(true);
    }
    expect(events.find(({ message }) => message.includes('sekurlsa')).tag).toContain('sigma:critical');
    expect(events.find(({ message }) => message.includes('notepad'))).toMatchObject({ tag: [], second_hand: false });
  });

  itWithModule('timesketch_import_client', "passes through Timesketch's own client unchanged", async () => {
    const { file } = await exported('timesketch', 'sketch.jsonl');
    const sent = JSON.parse(output(READERS_PYTHON, [join(__dirname, 'timesketch-client.py'), file]));
    const toMicroseconds = (event) => ({ ...event, datetime: event.datetime.replace(/(\.000000)?\dZ$/, '+00:00') });
    expect(sent).toEqual(jsonLinesOf(file).map(toMicroseconds));
  });
});

const READ_WITH_ARROW = `
import json, sys, pyarrow.dataset
rows = pyarrow.dataset.dataset(sys.argv[1], partitioning='hive').to_table().to_pylist()
print(json.dumps([[r['host'], r['day'], r['record_ref'], r['time'].isoformat()[:19]] for r in rows]))`;

describe('the timeline by host and day', () => {
  itWithModule('pyarrow', "opens in Arrow as one table, with another case's copied into it", async () => {
    const second = await caseOf({ 'out.csv': evtxecmdCsv({ Computer: ODD_HOST }) });
    const { file } = await exported('partitions', 'fleet');
    cpSync((await exported('partitions', 'fleet', { case: second.folder })).file, file, { recursive: true });
    const expected = [];
    for (const { folder } of [first, second]) {
      const rows = jsonLinesOf((await exported('timeline', 't.jsonl', { case: folder })).file);
      const name = (host) => (host.length > 80 ? `${host.slice(0, 15)}~${digest(host).slice(0, 16)}` : host);
      expected.push(
        ...rows.map((row) => [name(row.host), row.datetime.slice(0, 10), row.record_ref, row.datetime.slice(0, 19)]),
      );
    }
    expect(expected).toHaveLength(11);
    expect(JSON.parse(output(READERS_PYTHON, ['-c', READ_WITH_ARROW, file])).sort()).toEqual(expected.sort());
  });

  itWith('sha256sum', 'lists the digest of each file, and the chain has that of the list', async () => {
    const { file, rows, sha256 } = await exported('partitions', 'fleet', { filter: { host: ODD_HOST } });
    const [list, ...hosts] = readdirSync(file).sort();
    expect([rows, hosts]).toEqual([4, [`host=${encodeURIComponent(ODD_HOST)}`]]);
    expect(readdirSync(join(file, hosts[0])).sort()).toEqual(DATES.map((day) => `day=${day}`));
    expect(output('sha256sum', ['--check', list], { cwd: file }).match(/: OK$/gm)).toHaveLength(4);
    expect(digest(readFileSync(join(file, list)))).toBe(sha256);
    expect(first.json('custody.json').exports.at(-1)).toMatchObject({ file, sha256 });
    expect((await verify({ case: first.folder })).faults).toEqual([]);
  });

  it('may be empty, and is never written over a folder', async () => {
    expect((await exported('partitions', 'fleet', { filter: { text: 'no such text' } })).rows).toBe(0);
    await expect(exported('partitions', '.')).rejects.toThrow('exists');
  });
});
