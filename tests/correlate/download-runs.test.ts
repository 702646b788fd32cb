import { beforeAll, expect, test } from 'vitest';
import { at, caseOf, DAY, downloaded, journal, mft, prefetch, started, sysmon } from './evidence';

const FILE = 'C:\\Users\\ann\\Downloads\\a.exe';
const SCRIPT = 'C:\\Users\\ann\\Downloads\\my bill.js';
const sha256 = (digit) => `SHA256=${digit.repeat(64)}`;
const marked = (path, seconds) => mft([path, seconds, { zoneIdentifier: '[ZoneTransfer]\r\nZoneId=3\r\n' }]);

let all;
const on = (host) => all.filter((row) => row.host === host);

beforeAll(async () => {
  const { rows } = await caseOf({
    BOTH: [await downloaded(0, FILE), marked(FILE, 1), started(60, FILE), prefetch(FILE, 60.1, 900)],
    BEFORE: [marked(FILE, 0), started(-600, FILE)],
    DRIVE: [marked(FILE, 0), started(60, FILE.replace('C:', 'E:'))],
    NOTHING: [started(60, FILE)],
    AGAIN: [await downloaded(0, FILE), marked(FILE, DAY), started(DAY + 60, FILE)],
    REPLACED: [
      sysmon(15, 0, { TargetFilename: FILE, Hash: sha256('a') }),
      sysmon(15, 0, { TargetFilename: `${FILE}:Zone.Identifier` }),
      sysmon(1, 60, { Image: FILE, Hashes: sha256('b') }),
    ],
    CHAIN: [
      await downloaded(0, FILE),
      journal(
        [1, 50, 'a.exe', 'RENAME_NEW_NAME'],
        [10, 50, 'b.exe', 'RENAME_NEW_NAME'],
        [20, 50, 'c.exe', 'RENAME_NEW_NAME', 5],
      ),
      started(60, 'C:\\Other\\b.exe'),
      started(60, 'C:\\Other\\c.exe'),
      started(70, 'C:\\c.exe'),
    ],
    SCRIPT: [
      marked(SCRIPT, 0),
      started(30, 'C:\\Windows\\System32\\cmd.exe', { CommandLine: `cmd /c type "${SCRIPT}"` }),
      started(60, 'C:\\Windows\\System32\\wscript.exe', { CommandLine: `wscript "${SCRIPT}"` }),
    ],
  });
  all = await rows('correlate_download_to_execution');
});

test('several witnesses of one download and of its runs are one row', () => {
  expect(on('BOTH')).toMatchObject([
    { witness: 'browser', ran_as: FILE, ran_at: at(60), last_ran_at: at(900), run_seen_in: ['prefetch', 'security'] },
  ]);
});

test('a run before the download, on another drive or host, or of other content is not linked', () => {
  expect(['BEFORE', 'DRIVE', 'NOTHING', 'REPLACED'].flatMap(on)).toEqual([]);
});

test('a run belongs to the latest download to its path', () => {
  expect(on('AGAIN')).toMatchObject([{ datetime: at(DAY), seconds_to_run: 60 }]);
});

test('a chain of renames links only the name that the file had when it ran', () => {
  expect(on('CHAIN')).toMatchObject([{ link: 'renamed', path: FILE, ran_as: 'C:\\c.exe' }]);
});

test('a script runs when a script host is given it, not when a command mentions it', () => {
  expect(on('SCRIPT')).toMatchObject([{ link: 'script_argument', ran_at: at(60) }]);
});
