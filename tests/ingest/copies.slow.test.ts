import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { allAt, writeMft } from '../../resources/demo/generator/mft-writer';
import { writePrefetch } from '../../resources/demo/generator/prefetch-writer';
import { mountEvidence } from '../../src-main/evidence/mount';
import { ingest } from '../../src-main/ingest/ingest';
import { sql } from '../../src-main/store/sql';
import { journal } from '../correlate/evidence';
import { corpus, describeCorpus } from '../support/corpus';
import { at, security, systemLog, writeEvtx } from '../support/events';
import { csvOf, linesOf } from '../support/imports';
import { scratch } from '../support/scratch';
import { evtxecmdCsv } from '../support/tool-exports';
import { toolsOver } from '../support/tools';

const LOG = 'Windows/System32/winevt/Logs/Security.evtx';
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
const failure = (number, more = {}) =>
  security(
    4625,
    number,
    { TargetUserName: 'alice', SubStatus: '0xc000006a', LogonType: '3', IpAddress: '10.0.0.23' },
    { number, frame: number, ...more },
  );
const failures = (from, to) => writeEvtx(range(from, to).map((number) => failure(number)));

/** The file of each row of the timeline. */
async function filesShown(files, artifact) {
  const { rows } = await toolsOver(files);
  return (await rows('search_timeline', { artifact })).map(({ source_path }) => source_path);
}

describe('an event is counted once', () => {
  it('in a log that grew and wrapped, and is read from the newer file where it can be', async () => {
    const shown = await filesShown({ 'mon.evtx': failures(1, 4), 'tue.evtx': failures(3, 6) });
    expect(shown).toEqual(['mon.evtx', 'mon.evtx', 'tue.evtx', 'tue.evtx', 'tue.evtx', 'tue.evtx']);
  });

  it('when it was forwarded, even twice and with a rounded time', async () => {
    const forwarded = [failure(7, { frame: 1 }), failure(7, { frame: 2 }), failure(8, { frame: 3, time: at(8.002) })];
    const shown = await filesShown({ 'dc.evtx': failures(7, 8), 'wec.evtx': writeEvtx(forwarded) });
    expect(shown).toEqual(['dc.evtx', 'dc.evtx']);
  });

  it('when an export without record numbers lies beside its log', async () => {
    const { time, channel, provider, data } = failure(1);
    const exported = { TimeCreated: time, Channel: channel, SourceName: provider, EventID: 4625, Hostname: 'WS1' };
    const shown = await filesShown({ 'a.json': linesOf({ ...exported, ...data }), 'log.evtx': failures(1, 1) });
    expect(shown).toEqual(['log.evtx']);
  });

  it('in two exports that overlap', async () => {
    const exported = (...numbers) => evtxecmdCsv(...numbers.map((EventRecordId) => ({ EventRecordId })));
    expect(await filesShown({ 'a.csv': exported(1, 2), 'b.csv': exported(2, 3, 4) })).toHaveLength(4);
  });

  it('by Sigma correlations, so shadow copies of a few mistakes make no guessing', async () => {
    const guessed = async (files) => {
      const { rows } = await toolsOver(files, { rules: 'built-in' });
      return (await rows('match_sigma_rules')).length > 0;
    };
    const shadows = Object.fromEntries(range(3, 8).map((last) => [`VSS${last}/${LOG}`, failures(1, last)]));
    expect(await guessed(shadows)).toBe(false);
    expect(await guessed({ [LOG]: failures(1, 33) })).toBe(true);
  });
});

describe('events stay apart', () => {
  it('if they come from two machines', async () => {
    const other = writeEvtx([failure(1, { computer: 'WS2' })]);
    expect(await filesShown({ 'a/log.evtx': failures(1, 1), 'b/log.evtx': other })).toHaveLength(2);
  });

  it('if a cleared log used the number again', async () => {
    const later = writeEvtx([failure(1, { time: at(20) })]);
    expect(await filesShown({ 'a.evtx': failures(1, 1), 'b.evtx': later })).toHaveLength(2);
  });

  it('if one copy of the log was altered', async () => {
    const altered = writeEvtx([failure(1, { data: { ...failure(1).data, TargetUserName: 'bob' } })]);
    expect(await filesShown({ 'a.evtx': failures(1, 1), 'b.evtx': altered })).toHaveLength(2);
  });
});

describe('text logs', () => {
  const line = (second) => `${at(second)} web1 sshd[41]: Failed password for root from 192.0.2.9 port 5000 ssh2\n`;
  const lines = (...seconds) => seconds.map(line).join('');
  const request = (second, page) =>
    `192.0.2.9 - - [06/May/2024:10:00:0${second} +0000] "GET /${page} HTTP/1.1" 404 9 "-" "curl"\n`;

  it('keep the repeats of one file, and lose only those of the other', async () => {
    const shown = await filesShown({ 'auth.log': lines(1, 1, 1, 2), 'auth.log.old': lines(0, 1, 1) });
    expect(shown).toEqual(['auth.log.old', 'auth.log', 'auth.log', 'auth.log', 'auth.log']);
  });

  it('of one site overlap, but two sites that got one equal request do not', async () => {
    const first = request(1, 'a') + request(2, 'b') + request(3, 'c');
    expect(await filesShown({ 'access.log': first + request(4, 'd'), 'access.bak': first })).toHaveLength(4);
    const second = request(1, 'x') + request(2, 'b') + request(3, 'y');
    expect(await filesShown({ 'shop.log': first, 'blog.log': second })).toHaveLength(6);
  });

  it('are matched in a dated history that was trimmed at its start', async () => {
    const history = (...steps) => steps.map((step) => `#171498960${step}\necho ${step}\n`).join('');
    const files = { 'home/ann/.bash_history': history(2, 3, 4), 'home/ann/old/.bash_history': history(1, 2, 3) };
    expect(await filesShown(files)).toHaveLength(4);
  });
});

it('one table as CSV and as JSON gives each row once', async () => {
  const table = [1, 2, 2].map((second) => ({ timestamp: at(second), message: `step ${second}` }));
  expect(await filesShown({ 'a.csv': csvOf('timestamp,message', table), 'a.jsonl': linesOf(...table) })).toHaveLength(
    3,
  );
});

describe('two collections of a disk', () => {
  const twice = (path, monday, tuesday) => ({
    [`mon/C/${LOG}`]: systemLog(1),
    [`tue/C/${LOG}`]: systemLog(1, 2),
    [`mon/C/${path}`]: monday,
    [`tue/C/${path}`]: tuesday,
  });
  const runs = (...seconds) => writePrefetch({ path: 'C:\\Tools\\a.exe', runs: seconds.map(at) });

  it('give each change in $J once', async () => {
    const changes = (last) =>
      journal(...range(1, last).map((step) => [step, 50, 'a.txt', 'DATA_EXTEND']))['$Extend/$J'];
    expect(await filesShown(twice('$Extend/$J', changes(2), changes(3)), 'usn')).toHaveLength(3);
  });

  it('give an unchanged file in the $MFT once, and both states of a changed one', async () => {
    const table = (second) =>
      writeMft([
        { path: 'C:\\same.txt', si: allAt(at(1)) },
        { path: 'C:\\changed.txt', si: allAt(at(second)) },
      ]);
    const { rows } = await toolsOver(twice('$MFT', table(2), table(3)));
    expect(await rows('search_timeline', { path: 'same.txt' })).toHaveLength(1);
    expect(await rows('search_timeline', { path: 'changed.txt' })).toHaveLength(2);
  });

  it.each([
    ['gained runs', range(1, 2), range(1, 3), 1],
    ['forgot its oldest runs', range(1, 8), range(4, 11), 2],
  ])('give each run once when a Prefetch file %s', async (_, monday, tuesday, records) => {
    const { rows } = await toolsOver(twice('Windows/Prefetch/A.pf', runs(...monday), runs(...tuesday)));
    const shown = await rows('search_timeline', { artifact: 'prefetch' });
    expect(shown.map(({ datetime }) => Date.parse(datetime))).toEqual(
      range(1, tuesday.at(-1)).map((second) => Date.parse(at(second))),
    );
    expect(new Set(shown.map(({ record_ref }) => record_ref)).size).toBe(records);
  });
});

describe('a copy', () => {
  const [monday, tuesday] = [{ 'mon.evtx': failures(1, 2) }, { 'tue.evtx': failures(1, 3) }];
  const copiesIn = (store) => store.rows(sql`FROM copies ORDER BY ref`);
  async function added(first, second) {
    const tools = await toolsOver(first);
    await ingest(tools.store, { mounts: [await mountEvidence(scratch(second))], rules: [], workers: 1 });
    return tools;
  }

  it('is the same record whichever batch came first', async () => {
    const copies = await copiesIn((await toolsOver({ ...monday, ...tuesday })).store);
    expect(copies).toHaveLength(2);
    expect(await copiesIn((await added(monday, tuesday)).store)).toEqual(copies);
    expect(await copiesIn((await added(tuesday, monday)).store)).toEqual(copies);
  });

  it('is retrieved by its own ref, and stands for its original in the timeline', async () => {
    const { rows, store } = await toolsOver({ ...monday, ...tuesday });
    const [{ ref, original }] = await copiesIn(store);
    expect(await rows('get_record', { record_ref: ref })).toMatchObject([{ record_ref: ref, source_path: 'mon.evtx' }]);
    expect(await rows('search_timeline', { record_refs: [ref] })).toMatchObject([{ record_ref: original }]);
    expect(await rows('list_evidence')).toMatchObject([
      { path: 'mon.evtx', hosts: ['WS1'], records: 0, copies: 2 },
      { path: 'tue.evtx', records: 3, copies: 0 },
    ]);
  });

  it('neither makes a gap in its log nor hides one', async () => {
    const holed = (last) => writeEvtx([1, 2, ...range(5, last)].map((number) => failure(number)));
    const { rows } = await toolsOver({ 'a.evtx': failures(1, 6), 'b.evtx': holed(7), 'c.evtx': holed(8) });
    expect((await rows('find_contradictions')).map(({ kind }) => kind)).toEqual(['record_gap']);
  });
});

describeCorpus('SRUM', () => {
  it('has the same totals with a second copy of its database beside it', async () => {
    const database = readFileSync(corpus('hosts/clean-win10/C/Windows/System32/sru/SRUDB.dat'));
    const totals = async (files) => {
      const { rows } = await toolsOver(files);
      return (await rows('parse_srum')).map((row) => ({ ...row, record_ref: undefined, record_refs: undefined }));
    };
    const alone = await totals({ 'SRUDB.dat': database });
    expect(alone.length).toBeGreaterThan(0);
    const padded = Buffer.concat([database, Buffer.alloc(4096)]);
    expect(await totals({ 'SRUDB.dat': database, 'SRUDB-repaired.dat': padded })).toEqual(alone);
  });
});
