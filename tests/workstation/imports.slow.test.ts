import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { addToCase } from '../../src-main/workstation/run/add';
import { investigate } from '../../src-main/workstation/run/investigate';
import { caseAt, caseOf, intrusion } from '../support/cases';
import { investigated, probative } from '../support/cli';
import { corpus, describeCorpus } from '../support/corpus';
import { linesOf } from '../support/imports';
import { scratch } from '../support/scratch';
import { COMMAND, evtxecmdCsv, EXPORTS } from '../support/tool-exports';
import { toolsOver } from '../support/tools';

const mappingFile = (text) => join(scratch({ 'mapping.yaml': text }), 'mapping.yaml');

it("feeds other tools' rows to the native tools and rules, marked as second-hand", async () => {
  const files = Object.entries(EXPORTS).map(([name, text]) => [`one/${name}/out.csv`, text]);
  const plaso = (data_type, more) => ({
    __container_type__: 'event',
    data_type,
    timestamp: 1e15,
    timestamp_desc: 'Seen',
    ...more,
  });
  files.push([
    'one/plaso/out.jsonl',
    linesOf(
      plaso('bash:history:entry', { command: 'uptime' }),
      plaso('firefox:places:page_visited', { url: 'https://example.org/' }),
      plaso('windows:prefetch:execution', { executable: 'Y.EXE' }),
      plaso('windows:registry:appcompatcache', { path: 'C:\\y.exe' }),
      plaso('windows:registry:amcache', { full_path: 'c:\\y.exe' }),
    ),
  ]);
  const other = ['two/logs/out.csv', evtxecmdCsv({ Computer: 'WS2' })];
  const { rows } = await toolsOver(Object.fromEntries([...files, other]), { rules: 'built-in' });
  const tools = {
    get_process_tree: COMMAND,
    extract_mft_timeline: 'svchost.exe',
    detect_timestomping: 'svchost.exe',
    parse_usn_journal: 'x.7z',
    parse_prefetch: 'MIMIKATZ.EXE',
    get_amcache: 'x.exe',
    parse_shimcache: 'x.exe',
    list_services: 'h.exe',
    list_autostarts: 'u.exe',
    query_registry: 'RunAsPPL',
    parse_shell_history: 'uptime',
    parse_browser_history: 'example.org',
  };
  for (const [tool, text] of Object.entries(tools)) {
    expect.soft(JSON.stringify(await rows(tool)), tool).toContain(JSON.stringify(text).slice(1, -1));
  }
  const detections = await rows('match_sigma_rules');
  expect(detections.map(({ source_path }) => source_path)).toEqual(
    expect.arrayContaining(['evtxecmd', 'pecmd', 'recmd'].map((name) => `one/${name}/out.csv`)),
  );
  expect((await rows('list_hosts')).map(({ host }) => host)).toEqual(['WS1', 'WS2']);
  expect(new Set((await rows('search_timeline')).map(({ second_hand }) => second_hand))).toEqual(new Set([true]));
  const { record_ref } = detections.find(({ source_path }) => source_path.includes('pecmd'));
  expect(await rows('get_record', { record_ref })).toMatchObject([{ second_hand: 'PECmd', host: 'WS1' }]);
});

it("counts an event once when its log is there too, and leaves a machine's own tables alone", async () => {
  const log = { 'Security.evtx': intrusion()['Security.evtx'] };
  const [, own] = await (await toolsOver(log)).rows('search_timeline');
  const copy = { EventRecordId: 2, TimeCreated: own.datetime };
  const table = 'date,item\n2024-01-01T00:00:00Z,milk\n';
  const { rows } = await toolsOver(
    {
      ...log,
      'out.csv': evtxecmdCsv(copy, { ...copy, EventRecordId: 9 }),
      'C/Users/ana/a.csv': table,
      'C/Users/ana/b.csv': `${table}\n`,
    },
    { mapping: [{ files: 'ana/B.*' }] },
  );
  expect(await rows('list_evidence')).toMatchObject([
    { path: 'C/Users/ana/a.csv', status: 'not_understood', note: expect.stringContaining('mapping') },
    { path: 'C/Users/ana/b.csv', records: 1 },
    { path: 'Security.evtx', records: 3, second_hand: null },
    { path: 'out.csv', records: 1, copies: 1, second_hand: 'EvtxECmd' },
  ]);
  expect(JSON.stringify(await rows('get_coverage'))).toContain('1 record of WS1 is also in other files');
});

describe('a mapping', () => {
  const ALERTS = `Tag;Uhr;Rechner;Id;Log;Quelle;Programm;Befehl\n01.02.2024;10:00:00;WS9;4688;Security;Microsoft-Windows-Security-Auditing;C:\\Windows\\System32\\reg.exe;reg.exe save HKLM\\SAM s.hiv\n`;
  const MAPPING = `
- files: '*.csv'
  time: [Tag, Uhr]
  date_order: day-first
  timezone: Europe/Berlin
  host: Rechner
  event: { id: Id, channel: Log, provider: Quelle }
  fields: { NewProcessName: Programm, CommandLine: Befehl }`;

  it('makes events of any table, and is pinned so that the case replays without it', () => {
    const { report, folder } = investigated({ 'alerts.csv': ALERTS }, ['--mapping', mappingFile(MAPPING)]);
    expect(report.findings).toContainEqual(
      expect.objectContaining({
        host: 'WS9',
        first_seen: '2024-02-01T09:00:00.0000000Z',
        summary: expect.stringContaining('second-hand'),
      }),
    );
    expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('Second-hand, from another tool.');
    expect(probative(['replay', folder]).status).toBe(0);
  });

  const AMBIGUOUS = { 'a.csv': 'time,message\n01/02/2024 10:00:00Z,hello\n' };

  it('is asked for by the refusal, where nothing else can be read', async () => {
    await expect(caseOf(AMBIGUOUS)).rejects.toThrow(
      /a\.csv.*--mapping.*date_order.*Repeat the command with that mapping/,
    );
  });

  it('is asked for by the report, and answers in the next run', async () => {
    const { folder, json } = await caseOf({ ...AMBIGUOUS, 'b.csv': 'time,message\n2024-01-02T10:00:00Z,hello\n' });
    expect(json('report.json').coverage.gaps[0].message).toMatch(/a\.csv.*--mapping.*date_order/);
    await addToCase(
      { case: folder, mapping: mappingFile('- {files: a.csv, date_order: month-first}') },
      { workers: 1 },
    );
    expect(caseAt(folder).json('report.json').coverage.sources).toMatchObject(
      Array(2).fill({ records: 1, warnings: [] }),
    );
  });

  it.each([
    ['- {files: a.csv, date_order: dmy}', 'date_order'],
    ['- {files: a.csv, timezone: Mars}', 'not a time zone'],
    ['- {files: b.csv}', 'no file in the evidence matches'],
  ])('is refused if it says %s', async (text, cause) => {
    const request = {
      evidence: scratch({ 'a.csv': ALERTS }),
      case: join(scratch(), 'case'),
      mapping: mappingFile(text),
    };
    await expect(investigate(request, { workers: 1 })).rejects.toThrow(cause);
  });
});

describeCorpus('Windows events as JSON lines', () => {
  it.each([
    ['psh_lsass_memory_dump_comsvcs.zip', 184, 'WORKSTATION5', /^T1003/, '2020-10-18T23:50'],
    ['empire_over_pth_patch_lsass.zip', 10_271, 'WORKSTATION6', /^T1(003|550)/, '2020-09-22T02:1'],
  ])('%s gives its %i lines and its attack on %s', async (zip, lines, host, technique, time) => {
    const report = (await caseOf(corpus('attacks', 'json-events', zip))).json('report.json');
    expect(report.coverage.sources.reduce((sum, { records }) => sum + records, 0)).toBe(lines);
    expect(report.hosts.filter(({ verdict }) => verdict.label === 'MALICIOUS').map(({ name }) => name)).toEqual([host]);
    const attack = report.findings.find(
      (found) => found.host === host && found.techniques.some((id) => technique.test(id)),
    );
    expect(attack.first_seen).toContain(time);
  });
});
