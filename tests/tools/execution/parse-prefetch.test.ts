import { beforeAll, describe, expect, it } from 'vitest';
import { writePrefetch } from '../../../resources/demo/generator/prefetch-writer';
import { corpus, describeCorpus, expectedRows } from '../../support/corpus';
import { toolsOver } from '../../support/tools';

const RUNS = ['2024-03-09T10:00:00.1234567Z', '2024-03-01T10:00:00.0000000Z'];

describe('parse_prefetch', () => {
  let tools;
  const executables = async (args) => (await tools.rows('parse_prefetch', args)).map((row) => row.executable);
  beforeAll(async () => {
    const unsure = writePrefetch({ path: 'C:\\A\\setup.exe', runs: ['2024-02-01'], files: ['C:\\B\\setup.exe'] });
    tools = await toolsOver({
      'a.pf': writePrefetch({ path: 'C:\\Tools\\scan.exe', runs: RUNS, files: ['C:\\Tools\\hosts.txt'] }),
      'b.pf': writePrefetch({ path: 'C:\\Apps\\portscan.exe', runs: ['2024-03-05'], files: ['C:\\myhosts.txt'] }),
      'c.pf': unsure.fill(0, 76, 80),
    });
  });

  it('lists programs in order of last run, with every run time', async () => {
    const rows = await tools.rows('parse_prefetch');
    expect(rows.map((row) => row.executable)).toEqual(['SETUP.EXE', 'PORTSCAN.EXE', 'SCAN.EXE']);
    expect(rows[2]).toMatchObject({ datetime: RUNS[0], run_times: RUNS, run_count: 2, file_count: 3, files: [] });
  });

  it('matches a whole name or path, never a part of one', async () => {
    expect(await executables({ path: 'scan.exe' })).toEqual(['SCAN.EXE']);
    expect(await executables({ path: 'c:\\tools\\Scan.exe' })).toEqual(['SCAN.EXE']);
    expect(await executables({ path: 'C:\\Apps\\scan.exe' })).toEqual([]);
  });

  it('shows that a path is only possible', async () => {
    const [row] = await tools.rows('parse_prefetch', { path: 'C:\\B\\setup.exe' });
    expect([row.path, row.possible_paths.length]).toEqual([null, 2]);
    expect(await executables({ path: 'C:\\Other\\setup.exe' })).toEqual([]);
  });

  it('finds who loaded a file', async () => {
    expect(await tools.rows('parse_prefetch', { loaded_file: 'hosts.txt' })).toMatchObject([
      { executable: 'SCAN.EXE', files: [expect.stringMatching(/\\TOOLS\\HOSTS\.TXT$/)] },
    ]);
    const [row] = await tools.rows('parse_prefetch', { loaded_file: 'C:\\Tools\\hosts.txt', with_files: true });
    expect(row.files).toHaveLength(3);
  });

  it('matches a period by an earlier run, but not by the time between two runs', async () => {
    expect(await executables({ from: '2024-03-01', to: '2024-03-02' })).toEqual(['SCAN.EXE']);
    expect(await executables({ from: '2024-03-06', to: '2024-03-07' })).toEqual([]);
  });

  it('keeps to the host asked for', async () => {
    const [{ host }] = await tools.rows('parse_prefetch');
    expect([(await executables({ host })).length, await executables({ host: 'another' })]).toEqual([3, []]);
  });

  it('says when there is no Prefetch to ask', async () => {
    const result = await (await toolsOver({ 'ConsoleHost_history.txt': 'dir' })).call('parse_prefetch');
    expect(result).toMatchObject({ rows: [], absent: [{ artifact: 'prefetch' }] });
  });
});

describeCorpus('parse_prefetch on the corpus', () => {
  it("gives a host's expected run counts and last runs", async () => {
    const folder = 'hosts/attacked-win10/C/Windows/Prefetch';
    const rows = await (await toolsOver(corpus(folder))).rows('parse_prefetch');
    const expected = expectedRows('prefetch.tsv').filter(({ path }) => path.startsWith(folder));
    expect(expected.length).toBeGreaterThan(100);
    expect(rows.map((row) => `${row.executable} ${row.run_count} ${row.datetime}`).sort()).toEqual(
      expected.map((row) => `${row.executable} ${row.run_count} ${row.last_run_utc}`).sort(),
    );
  });
});
