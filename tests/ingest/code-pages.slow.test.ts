import { describe, expect, it } from 'vitest';
import { allAt, writeMft } from '../../resources/demo/generator/mft-writer';
import { evtxParser } from '../../src-main/artifacts/evtx/parser';
import { mftParser } from '../../src-main/artifacts/ntfs/mft';
import { setupapiParser } from '../../src-main/artifacts/setupapi/parser';
import { codePageNamed } from '../../src-main/artifacts/shared/code-page';
import { automaticDestinationsParser } from '../../src-main/artifacts/shortcuts/automatic-destinations';
import { customDestinationsParser } from '../../src-main/artifacts/shortcuts/custom-destinations';
import { lnkParser } from '../../src-main/artifacts/shortcuts/lnk';
import { sql } from '../../src-main/store/sql';
import { investigated, probative } from '../support/cli';
import { security, writeEvtx } from '../support/events';
import { derive, hiveOf, pack, short } from '../support/hive';
import { automaticDestinations, customDestinations, link } from '../support/link';
import { parseBytes } from '../support/parse';
import { toolsOver } from '../support/tools';

/** Bytes as Python's codecs give them, one character each. */
const bytesOf = (hex) => Buffer.from(hex, 'hex').toString('latin1');
const IVAN = bytesOf('c8e2e0ed');
const SHORTCUT = link({ path: `C:\\${IVAN}\\a.txt` });
const RECENT = 'C/Users/u/AppData/Roaming/Microsoft/Windows/Recent';

const systemHive = (name, ACP) =>
  hiveOf({
    Select: { Current: 2 },
    'ControlSet001\\Control\\Nls\\CodePage': { ACP: '1253' },
    'ControlSet002\\Control\\Nls\\CodePage': { ACP },
    'ControlSet002\\Control\\ComputerName\\ComputerName': { ComputerName: name },
    'ControlSet002\\Control\\TimeZoneInformation': { TimeZoneKeyName: 'Tokyo Standard Time' },
  });

it.each([
  ['1251', 'windows-1251'],
  ['CP1250', 'windows-1250'],
  ['windows-932', 'shift_jis'],
  ['Shift_JIS', 'shift_jis'],
  ['gb2312', 'gbk'],
  ['65001', 'utf-8'],
  ['utf-16le', undefined],
  ['437', undefined],
])('takes the code page %s for %s', (given, name) => expect(codePageNamed(given)).toBe(name));

it.each([
  ['windows-1251', 'c8e2e0ed', 'Иван'],
  ['windows-1252', '80928a', '€’Š'],
  // The second byte of 表 is a backslash.
  ['shift_jis', '955c8ea6', '表示'],
  ['gbk', 'd3c3bba7', '用户'],
  ['euc-kr', 'c7d1b1db', '한글'],
  ['big5', 'a4a4a4e5', '中文'],
  ['utf-8', 'c3a9', 'é'],
  // These are also the byte order mark of UTF-16.
  ['windows-1251', 'feff', 'юя'],
])('reads a shortcut in %s: %s', async (codePage, hex, text) => {
  const { records } = await parseBytes(lnkParser, link({ path: bytesOf(hex) }), { codePage });
  expect(records[0].path).toBe(text);
});

describe("the host's code page is used for", () => {
  const options = { codePage: 'windows-1251' };
  const first = async (parser, bytes) => (await parseBytes(parser, bytes, options)).records[0];

  it("an event's ANSI value", async () => {
    const log = writeEvtx([security(1, 0, { Name: { type: 2, bytes: Buffer.from(IVAN, 'latin1') } })]);
    expect((await first(evtxParser, log)).data.Name).toBe('Иван');
  });

  it('both kinds of jump list', async () => {
    const automatic = await first(automaticDestinationsParser, automaticDestinations({ path: `C:\\${IVAN}` }));
    expect(automatic.data.LocalPath).toBe('C:\\Иван');
    expect((await first(customDestinationsParser, customDestinations('a', [SHORTCUT]))).path).toBe('C:\\Иван\\a.txt');
  });

  it('a ShellBag', async () => {
    const item = pack(`\xc3\x01\x00\\\\srv\\${IVAN}\0`);
    const keys = { 'Software\\Microsoft\\Windows\\Shell\\BagMRU': { 0: pack(short(item.length + 2), item, short(0)) } };
    expect((await derive('shellbag', keys, options))[0].path).toBe('\\\\srv\\Иван');
  });

  it("a download's mark of origin", async () => {
    const zoneIdentifier = '[ZoneTransfer]\r\nReferrerUrl=C:\\NAME.zip\r\n';
    const table = writeMft([{ path: 'C:\\a.exe', si: allAt('2024-03-01T09:00:00Z'), zoneIdentifier }]);
    table.write(IVAN, table.indexOf('NAME.zip'), 'latin1');
    const { records } = await parseBytes(mftParser, table, options);
    expect(records.flatMap(({ data }) => data.ReferrerUrl ?? [])).toEqual(['C:\\Иван.zip']);
  });

  it('setupapi', async () => {
    const log = `>>>  [Import - C:\\${IVAN}\\a.inf]\r\n>>>  Section start 2024/01/02 03:04:05.000\r\n<<<  [Exit]\r\n`;
    expect((await first(setupapiParser, Buffer.from(log, 'latin1'))).path).toBe('C:\\Иван\\a.inf');
  });
});

it("takes each host's own code page before the examiner's, and stores it with its zone", async () => {
  const { rows, store } = await toolsOver(
    {
      'a/C/Windows/System32/config/SYSTEM': systemHive('A', '1251'),
      [`a/${RECENT}/a.lnk`]: SHORTCUT,
      'b/C/Windows/System32/winevt/Logs/Security.evtx': writeEvtx([security(1, 0, {}, { computer: 'B' })]),
      [`b/${RECENT}/b.lnk`]: SHORTCUT,
    },
    { codepage: 'windows-1253' },
  );
  const paths = Object.fromEntries((await rows('parse_lnk_files')).map(({ host, path }) => [host, path]));
  expect(paths).toEqual({ A: 'C:\\Иван\\a.txt', B: 'C:\\Θβΰν\\a.txt' });
  expect(await store.rows(sql`FROM host_locales ORDER BY host`)).toMatchObject([
    { host: 'A', zone: 'Asia/Tokyo', code_page: 'windows-1251' },
    { host: 'B', zone: null, code_page: 'windows-1253', code_page_basis: 'as the examiner asked' },
  ]);
});

it('says on a record, and only on one in doubt, that its code page is not known', async () => {
  const files = { 'a.customDestinations-ms': customDestinations('é', [SHORTCUT, link({ path: 'C:\\b.txt' })]) };
  const { rows, store } = await toolsOver(files);
  const records = await store.rows(sql`
    SELECT message, fields->>'AssumedCodePage' AS assumed FROM records ORDER BY source_offset`);
  expect(records.map(({ assumed }) => assumed)).toEqual(['windows-1252', null]);
  expect(records[0].message).toMatch(/Èâàí.*\[code page not known\]$/);
  expect(JSON.stringify(await rows('get_coverage', { kind: 'assumption' }))).toContain('Give --codepage');
});

it('takes --codepage on a later run, keeps it for the next, and replays it', () => {
  const { folder } = investigated({ [`${RECENT}/a.lnk`]: SHORTCUT });
  const path = () => probative(['call', 'parse_lnk_files', '--case', folder]).json().rows[0].path;
  expect(probative(['add', '--case', folder, '--codepage', 'klingon'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('windows-1251'),
  });
  expect(probative(['add', '--case', folder, '--codepage', '1251']).status).toBe(0);
  expect(probative(['add', '--case', folder, '--timezone', 'Asia/Tokyo']).status).toBe(0);
  expect(path()).toBe('C:\\Иван\\a.txt');
  expect(probative(['replay', folder]).status).toBe(0);
});
