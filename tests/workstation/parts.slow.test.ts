import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { digest, intrusion, snapshot, zipped } from '../support/cases';
import { CLI, investigated, probative } from '../support/cli';
import { processStart, systemLog, writeEvtx } from '../support/events';
import { itWith, itWithModule, output, READERS_PYTHON } from '../support/programs';
import { scratch } from '../support/scratch';
import { taskXml, utf16File } from '../support/task';

const LOGS = 'C/Windows/System32/winevt/Logs';
const TASK = utf16File(taskXml());
const logOf = (computer, ...commands) =>
  writeEvtx(
    commands.map((command, at) => ({ ...processStart(at * 60, 'C:\\Windows\\System32\\cmd.exe', command), computer })),
  );

let evidence, parts;
const make = (from, into, ...args) =>
  probative(['parts', 'make', '--evidence', from, '--parts', into, '--json', ...args]);
const outcomes = (made) => made.json().parts.map(({ outcome }) => outcome);
const folderOf = (place, start) =>
  join(
    place,
    readdirSync(place).find((name) => name.startsWith(start)),
  );

function copyOf(folder) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function joined(from, of, ...args) {
  const folder = join(scratch(), 'case');
  return { ...probative(['parts', 'join', '--evidence', from, '--parts', of, '--case', folder, ...args]), folder };
}

beforeAll(async () => {
  // Equal files on several hosts get other ids in the case than in their parts, and an equal log is read only once.
  evidence = scratch({
    [`pca/${LOGS}/Security.evtx`]: intrusion()['Security.evtx'],
    [`pca/${LOGS}/System.evtx`]: systemLog(0, 100),
    'pca/C/Windows/System32/Tasks/Sync': TASK,
    [`pcb/${LOGS}/Security.evtx`]: logOf('WS-B', 'cmd /c dir', 'cmd /c m.exe sekurlsa::logonpasswords'),
    [`pcb/${LOGS}/Archive-System.evtx`]: systemLog(0, 100),
    'pcb/C/Windows/System32/Tasks/Sync': TASK,
    'pcc.zip': readFileSync(
      await zipped([
        [`${LOGS}/Security.evtx`, logOf('WS-C', 'cmd /c ver')],
        ['C/Windows/System32/Tasks/Sync', TASK],
      ]),
    ),
    'pcd/etc/timezone': 'Asia/Tokyo\n',
    'pcd/var/log/auth.log': 'Mar  3 10:00:00 web sshd[7]: Accepted password for ops from 10.0.0.9 port 5000 ssh2\n',
    'pce.zip': 'PK\x03\x04 cut short',
  });
  parts = scratch();
  expect(outcomes(make(evidence, parts, '--year', '2024'))).toEqual(Array(5).fill('made'));
});

describe('parts', () => {
  it('are listed from 0', () => {
    const { parts: listed } = probative(['parts', 'list', '--evidence', evidence, '--json']).json();
    expect(listed.map(({ index, name, files }) => `${index} ${name} ${files}`)).toEqual([
      '0 pca 3',
      '1 pcb 3',
      '2 pcc 1',
      '3 pcd 2',
      '4 pce 1',
    ]);
    expect(probative(['parts', 'list', '--evidence', evidence, '--count']).stdout).toBe('5\n');
    expect(make(evidence, parts, '--index', '5').stderr).toContain('There is no part 5: the evidence has 5 parts');
  });

  it('join into the report of one run, in a case that pins them, verifies and replays', () => {
    const { status, stderr, folder } = joined(evidence, parts, '--year', '2024');
    expect(status, stderr).toBe(0);
    const alone = investigated(evidence, ['--year', '2024']);
    expect(alone.report.findings.length).toBeGreaterThan(1);
    expect(readFileSync(join(folder, 'report.json'), 'utf8')).toBe(alone.text);
    const [{ parts: pinned }] = JSON.parse(readFileSync(join(folder, 'custody.json'), 'utf8')).joins;
    expect(pinned[1]).toEqual({
      name: 'pcb',
      sha256: digest(readFileSync(join(folderOf(parts, 'pcb-'), 'SHA256SUMS'))),
    });
    expect(probative(['verify', folder]).status).toBe(0);
    expect(probative(['replay', folder]).status).toBe(0);
  });

  it('are what the join takes its records from', () => {
    // Sealed anew with no hits, as only a forger would. The replay then shows it.
    const forged = copyOf(parts);
    const place = folderOf(forged, 'pcb-');
    const before = digest(readFileSync(join(place, 'hits.parquet')));
    cpSync(join(folderOf(forged, 'pce-'), 'hits.parquet'), join(place, 'hits.parquet'));
    const sums = readFileSync(join(place, 'SHA256SUMS'), 'utf8');
    writeFileSync(join(place, 'SHA256SUMS'), sums.replace(before, digest(readFileSync(join(place, 'hits.parquet')))));
    const { status, folder } = joined(evidence, forged, '--year', '2024');
    expect(status).toBe(0);
    expect(probative(['replay', folder]).status).toBe(1);
  });

  it('are made again only where the evidence is new or changed, or the part is damaged', () => {
    const [more, kept] = [copyOf(evidence), copyOf(parts)];
    writeFileSync(join(more, 'pcb', LOGS, 'Security.evtx'), logOf('WS-B', 'cmd /c ver'));
    cpSync(scratch({ [`${LOGS}/Security.evtx`]: logOf('WS-AA', 'cmd') }), join(more, 'pcaa'), { recursive: true });
    expect(joined(more, kept, '--year', '2024').stderr).toContain('part 1 (pcaa) is missing');
    expect(outcomes(make(more, kept, '--year', '2024', '--index', '1'))).toEqual(['made']);
    expect(joined(more, kept, '--year', '2024').stderr).toMatch(
      /part 2 \(pcb\) was made from other evidence: pcb\S+Security.evtx is changed/,
    );
    appendFileSync(join(folderOf(kept, 'pcd-'), 'acts.parquet'), 'x');
    expect(outcomes(make(more, kept, '--year', '2024'))).toEqual(['kept', 'kept', 'made', 'kept', 'made', 'kept']);
    expect(snapshot(folderOf(kept, 'pcd-'))).toEqual(snapshot(folderOf(parts, 'pcd-')));
  });

  it('are each named and refused if missing, altered or foreign, and no case is left', () => {
    const spoiled = copyOf(parts);
    appendFileSync(join(folderOf(spoiled, 'pca-'), 'records.parquet'), 'x');
    rmSync(join(folderOf(spoiled, 'pcb-'), 'hits.parquet'));
    cpSync(folderOf(parts, 'pca-'), folderOf(spoiled, 'pcc-'), { recursive: true });
    rmSync(folderOf(spoiled, 'pcd-'), { recursive: true });
    cpSync(folderOf(parts, 'pca-'), join(spoiled, 'stray'), { recursive: true });
    const { status, stderr, folder } = joined(evidence, spoiled);
    expect(status).toBe(2);
    for (const words of [
      'part 0 (pca) was altered: records.parquet',
      'part 1 (pcb) was altered: hits.parquet',
      'part 2 (pcc) is foreign: it was made from "pca"',
      'part 3 (pcd) is missing',
      'part 4 (pce) is foreign: it was made with --year 2024, and here there is no --year',
      'stray is foreign',
    ])
      expect(stderr).toContain(words);
    expect(existsSync(folder)).toBe(false);
  });

  it('appear whole or not at all when their job is killed, and the retry makes the same part', async () => {
    const [fresh, temporary] = [scratch(), scratch()];
    const args = ['parts', 'make', '--evidence', evidence, '--parts', fresh, '--index', '0', '--year', '2024'];
    const job = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, TMPDIR: temporary } });
    await expect.poll(() => readdirSync(temporary).length, { timeout: 120_000, interval: 5 }).toBe(1);
    job.kill('SIGKILL');
    await once(job, 'exit');
    expect(readdirSync(fresh)).toEqual([]);
    expect(probative(args).status).toBe(0);
    expect(snapshot(folderOf(fresh, 'pca-'))).toEqual(snapshot(folderOf(parts, 'pca-')));
  });

  it('are never written into the evidence', () => {
    expect(make(evidence, join(evidence, 'parts')).stderr).toContain('lies inside the evidence');
  });

  itWith('sha256sum', 'are checked by sha256sum', () => {
    expect(output('sha256sum', ['--check', '--strict', 'SHA256SUMS'], { cwd: folderOf(parts, 'pca-') })).toContain(
      'part.json: OK',
    );
  });

  itWithModule('pyarrow', 'are read across hosts by another engine', () => {
    const script = `
import glob, json, sys, pyarrow.dataset as ds
def rows(name, *columns):
    table = ds.dataset(sorted(glob.glob(f'{sys.argv[1]}/*/{name}.parquet'))).to_table()
    return [[str(row[column]) for column in columns] for row in table.select(columns).to_pylist()]
print(json.dumps([rows('acts', 'host', 'command'), rows('records', 'host', 'datetime'), rows('detections', 'source_path')]))`;
    const [acts, records, detections] = JSON.parse(output(READERS_PYTHON, ['-c', script, parts]));
    expect(acts).toContainEqual(['WS-C', 'cmd /c ver']);
    expect(records).toContainEqual(['WEB', '2024-03-03 01:00:00+00:00']);
    expect(detections).toContainEqual([`pcb/${LOGS}/Security.evtx`]);
  });
});
