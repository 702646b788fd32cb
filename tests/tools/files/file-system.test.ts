import { beforeAll, describe, expect, it } from 'vitest';
import { allAt, mftPlaces, writeMft } from '../../../resources/demo/generator/mft-writer';
import { writeUsn } from '../../../resources/demo/generator/usn-writer';
import { corpus, describeCorpus } from '../../support/corpus';
import { toolsOver } from '../../support/tools';

const OLD = '2019-05-06T07:08:10.0000000Z';
const SHIPPED = '2021-02-03T04:05:06.7654321Z';
const at = (hour, rest = '00:00') => `2024-03-01T${hour}:${rest}.1234567Z`;
const backdated = (path, hour, time) => ({
  path,
  size: 900,
  si: { ...allAt(at(hour)), created: time, modified: time },
  fn: allAt(at(hour)),
});
const [BORROWER, RENAMED] = ['C:\\Windows\\System32\\borrower.exe', 'C:\\ProgramData\\renamed.exe'];
const FILES = [
  { path: 'C:\\Windows\\System32\\donor.dll', size: 5, si: allAt(SHIPPED) },
  backdated(BORROWER, '01', SHIPPED),
  { ...backdated(RENAMED, '03', '2018-01-01T00:00:00Z'), fn: allAt('2018-01-01T00:00:00Z') },
  backdated('C:\\Users\\ana\\unzipped.exe', '05', OLD),
  backdated('C:\\Windows\\System32\\mirrored.exe', '07', '2020-01-01T01:01:01.5550001Z'),
  { path: 'C:\\Windows\\copied.exe', si: { ...allAt(at('09')), modified: OLD }, zoneIdentifier: 'ZoneId=3' },
  ...Array.from({ length: 30 }, (_, n) =>
    backdated(`C:\\Windows\\System32\\setup${n}.dll`, '11', '2017-01-01T01:01:01Z'),
  ),
  {
    path: 'C:\\Windows\\System32\\hotfix.dll',
    si: { ...allAt(at('06')), created: '2016-01-01T00:00:00Z', modified: OLD },
    fn: { ...allAt(at('06')), modified: OLD },
  },
  { path: 'C:\\Users\\ana\\gone.txt', si: allAt(at('13')), deleted: true },
];
const place = mftPlaces(FILES);
const change = (path, time, ...reasons) => ({ ...place(path), name: path.split('\\').at(-1), time, reasons });
const JOURNAL = writeUsn([
  change(RENAMED, at('03'), 'FILE_CREATE', 'CLOSE'),
  change(RENAMED, at('03', '00:40'), 'BASIC_INFO_CHANGE'),
  change('C:\\Users\\ana\\unzipped.exe', at('05'), 'FILE_CREATE', 'CLOSE'),
  change('C:\\Users\\ana\\unzipped.exe', at('05'), 'BASIC_INFO_CHANGE'),
  { ...change('C:\\Users\\ana\\gone.txt', at('14'), 'FILE_DELETE'), parentSequence: 9 },
]);
const RECYCLED = Buffer.concat([
  Buffer.from('0200000000000000' + '0a00000000000000' + '00803ed5deb19d01' + '09000000', 'hex'),
  Buffer.from('C:\\a.txt\0', 'utf16le'),
]);

describe('file system tools', () => {
  let tools;
  const paths = async (tool, args) => (await tools.rows(tool, args)).map((row) => row.path);
  beforeAll(async () => {
    tools = await toolsOver({
      'C/$MFT': writeMft(FILES),
      'C/$Extend/$J': JOURNAL,
      'D/$Extend/$J': writeUsn([change(BORROWER, at('20'), 'DATA_EXTEND')]),
      'C/$Recycle.Bin/S-1-5-21-1-2-3-1001/$IABC.txt': RECYCLED,
    });
  });

  it('calls borrowed times and a journaled reset strong, but no installer, copy or unzipped file', async () => {
    const strong = (await tools.rows('detect_timestomping', { min_score: -100 })).filter((row) => row.strong);
    expect(strong.map((row) => row.path).sort()).toEqual([RENAMED, BORROWER]);
    expect(strong.find((row) => row.path === BORROWER).signals.join()).toContain('donor.dll');
    expect(strong.find((row) => row.path === RENAMED)).toMatchObject({
      datetime: at('03'),
      journal_record_refs: [expect.any(String), expect.any(String)],
    });
  });

  it("leaves out an installer's files unless asked, and then says why", async () => {
    expect((await paths('detect_timestomping')).join()).not.toMatch(/setup|copied/);
    const [row] = await tools.rows('detect_timestomping', { path: 'setup3.dll' });
    expect(row.signals.join()).toContain('one of 30 backdated files');
  });

  it('completes journal paths only from the same volume and the same use of an entry', async () => {
    expect(await paths('parse_usn_journal', { closed: true })).toEqual([RENAMED, 'C:\\Users\\ana\\unzipped.exe']);
    expect(await paths('parse_usn_journal', { folder: '%ProgramData%\\' })).toEqual([RENAMED, RENAMED]);
    expect(await paths('parse_usn_journal', { reasons: ['FILE_DELETE', 'DATA_EXTEND'] })).toEqual([
      expect.stringMatching(/^C:\\<unknown folder \d+-9>\\gone.txt$/),
      'D:\\<unknown folder 25-1>\\borrower.exe',
    ]);
  });

  it('gives one timeline row for each distinct time of a file', async () => {
    expect(await tools.rows('extract_mft_timeline', { downloaded: true })).toMatchObject([
      { datetime: OLD, timestamp_desc: '$SI M...', zone_id: '3' },
      { datetime: at('09'), timestamp_desc: '$SI .ACB $FN MACB' },
    ]);
    expect(await paths('extract_mft_timeline', { deleted: true })).toEqual(['C:\\Users\\ana\\gone.txt']);
    const born = { created: true, extensions: ['.EXE'], from: at('08') };
    expect(await paths('extract_mft_timeline', born)).toEqual(['C:\\Windows\\copied.exe']);
  });

  it("lists recycled files by the bin's owner", async () => {
    expect(await tools.rows('parse_recycle_bin', { sid: 's-1-5-21-1-2-3-1001' })).toMatchObject([
      { path: 'C:\\a.txt', size: 10, datetime: '1970-01-01T00:00:00.0000000Z', content_file: '$RABC.txt' },
    ]);
    expect(await paths('parse_recycle_bin', { sid: 'S-1-5-18' })).toEqual([]);
  });
});

describeCorpus('detect_timestomping on a real intrusion', () => {
  it('ranks the model-labelled files in the first ten of at most 150', async () => {
    const rows = await (await toolsOver(corpus('formats/mft/xp-intrusion'))).rows('detect_timestomping');
    expect(rows.length).toBeLessThanOrEqual(150);
    const strong = rows.filter((row) => row.strong).map((row) => row.entry);
    expect(strong).toEqual(expect.arrayContaining([3022, 4736]));
    expect(strong.length).toBeLessThanOrEqual(6);
  });
});
