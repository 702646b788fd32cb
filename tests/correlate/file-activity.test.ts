import { beforeAll, expect, test } from 'vitest';
import { allAt } from '../../resources/demo/generator/mft-writer';
import { at, caseOf, DAY, HOUR, journal, mft, started, sysmon } from './evidence';

const ZIP = 'C:\\Tools\\zip.exe';
const NOTEPAD = 'C:\\Windows\\System32\\notepad.exe';

let tools;
const linksOf = (path, args = {}) => tools.rows('correlate_timeline', { path, ...args });

beforeAll(async () => {
  tools = await caseOf({
    HOST: [
      started(100, ZIP, { NewProcessId: '0x10', CommandLine: 'zip.exe a "C:\\Out\\all files.zip" notes.txt' }),
      started(103, NOTEPAD, { NewProcessId: '0x20' }),
      // Sysmon logs this same start late, and says when it was.
      sysmon(1, 104.5, { Image: NOTEPAD, ProcessId: '32', UtcTime: '2024-05-06 10:01:43.123' }),
      started(HOUR, ZIP, { NewProcessId: '0x30' }),
      mft(
        [ZIP, 40],
        [NOTEPAD, -30 * DAY],
        ['C:\\Out\\all files.zip', 105],
        ['C:\\Out\\other.txt', 104],
        ['C:\\Out\\late.txt', 119],
        ['C:\\Out\\early.txt', 99],
        ['C:\\Out\\read.txt', -DAY, { si: { ...allAt(at(-DAY)), accessed: at(101) } }],
        ['C:\\Out\\notes.txt', -DAY, { si: { ...allAt(at(-DAY)), modified: at(106) } }],
        ['C:\\Windows\\Prefetch\\ZIP.EXE-0A1B2C3D.pf', 110],
      ),
      journal(
        [30, 60, 'zip.exe', 'FILE_CREATE'],
        [101, 61, 'a.tmp', 'FILE_CREATE'],
        [101.5, 61, 'a.tmp', 'DATA_EXTEND FILE_CREATE CLOSE'],
        [102, 61, 'a.tmp', 'FILE_DELETE CLOSE'],
      ),
    ],
    OTHER: [mft(['C:\\elsewhere.txt', 101])],
  });
});

test('a change belongs to the latest start, and one start in two logs is one process', async () => {
  expect(await linksOf('other.txt')).toMatchObject([
    { link: 'latest_start', change: 'created', image: NOTEPAD, pid: 32, other_starts: 1 },
  ]);
});

test('a command line that names the file, or its own Prefetch file, outweighs a later start', async () => {
  expect(await linksOf('all files.zip')).toMatchObject([{ link: 'named_in_command', pid: 16, seconds_after_start: 5 }]);
  expect(await linksOf('notes.txt')).toMatchObject([{ link: 'named_in_command', change: 'modified', pid: 16 }]);
  expect(await linksOf('ZIP.EXE-0A1B2C3D.pf')).toMatchObject([{ link: 'own_prefetch', pid: 16 }]);
});

test.each(['late.txt', 'early.txt', 'read.txt', 'elsewhere.txt', 'notepad.exe'])('%s is not joined', async (name) => {
  expect(await linksOf(name)).toEqual([]);
});

test('a wider window reaches a later change', async () => {
  expect(await linksOf('late.txt', { window_seconds: 20 })).toMatchObject([{ pid: 32 }]);
});

test('a new program is joined to its first run, by name where the journal does not know the folder', async () => {
  expect(await linksOf('zip.exe')).toMatchObject([
    { artifact: 'usn', link: 'ran_as_process', seconds_after_start: -70, pid: 16 },
    { artifact: 'mft', link: 'ran_as_process', seconds_after_start: -60, pid: 16 },
  ]);
});

test("the journal's records of one creation are one change", async () => {
  expect((await linksOf('a.tmp')).map(({ change }) => change)).toEqual(['created', 'deleted']);
});

test('asked about one program, it gives all that followed its start', async () => {
  expect(await linksOf('other.txt', { process: 'zip.exe' })).toMatchObject([{ pid: 16, other_starts: 1 }]);
});

test('pages of two give the rows of one page', async () => {
  const paged = [];
  let page = { next_cursor: undefined };
  do {
    page = await tools.call('correlate_timeline', { limit: 2, ...(page.next_cursor && { cursor: page.next_cursor }) });
    paged.push(...page.rows);
  } while (page.next_cursor);
  expect(paged).toEqual(await tools.rows('correlate_timeline'));
  // Two arrivals of zip.exe, two changes of a.tmp, four files and the two folders made for them.
  expect(page.total).toBe(10);
});

test('a start whose own time is impossible is dated by its event', async () => {
  const start = sysmon(1, 100, { Image: ZIP, ProcessId: '16', UtcTime: '200000-01-01 00:00:00.000' });
  const { rows } = await caseOf({ HOST: [start, mft(['C:\\made.txt', 105])] });
  expect(await rows('correlate_timeline', { path: 'made.txt' })).toMatchObject([{ process_started: at(100) }]);
});
