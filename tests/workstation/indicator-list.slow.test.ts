import { createHash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { toolsOver } from '../support/tools';
import { parseIndicatorList } from '../../src-main/workstation/inputs/indicator-list';
import { investigated, probative } from '../support/cli';
import { security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const read = (text) => parseIndicatorList(text, 'list.txt');

describe('an indicator list', () => {
  it.each([
    ['one a line', 'bad.example\n203.0.113.7'],
    [
      'comments, blanks and defanged values',
      '# Case 7\r\n\r\n BAD[.]example  # beacon\r\n// x\r\n203.0.113[.]7:443\r\n',
    ],
    ['sections', 'Domains:\n*.bad.example\n\nIP addresses:\n203.0.113.7\n'],
    [
      'a header and a reference',
      'type,value,source\ndomain,bad.example,https://blog.example/a\nip,203.0.113.7,x.example',
    ],
    ['semicolons under a title', 'Export of 1 March;\n;\n"Indicator";"Note"\n"bad.example";"a, b"\n"203.0.113.7";""'],
    ['a column for each kind', 'Domain\tIP_Address\tSeen\nbad.example\t\tMonday\n\t203.0.113.7\tFriday'],
    ['no header', 'bad.example,beacon\n203.0.113.7,scanner'],
    ['one line', 'bad.example, 203.0.113.7'],
  ])('is read with %s', (_, text) => {
    expect(read(text)).toEqual(['203.0.113.7', 'bad.example']);
  });

  it('keeps commas and spaces that belong to a value, and reads its own output back', () => {
    const values = read(
      'https://bad.example/a,b\nC:\\My Kit\\a b.exe\nbad.example/x\n10.1.2.3/8\n/tmp/.x\nHKLM:\\Software\\A B',
    );
    expect(values).toEqual([
      '/tmp/.x',
      '10.0.0.0/8',
      'c:\\my kit\\a b.exe',
      'hklm\\software\\a b',
      'http://bad.example/x',
      'https://bad.example/a,b',
    ]);
    expect(read(values.join('\n'))).toEqual(values);
  });

  it.each([
    ['bad.example\n\n203.0.113.777', /line 3: "203.0.113.777" holds no indicator/],
    [`value,note\n${'a'.repeat(31)},bad.example`, /line 2: "a{31}" is not an indicator/],
    ['bad.example,beacon,https://blog.example/a', /line 1: several columns/],
    ['bad.example, 203.0.113.777', /line 1: "203.0.113.777" is not an indicator/],
    ['a note on bad.example and more', /line 1/],
    ['value\n"bad.example', /cannot be read as a table/],
    ['# nothing\n', /holds no indicator\.$/],
  ])('refuses %j by its line', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('investigate --iocs', () => {
  const log = (computer) => writeEvtx([security(4624, 0, { IpAddress: '203.0.113.7' }, { computer })]);
  const listOf = (text) => join(scratch({ 'list.csv': text }), 'list.csv');

  it('makes a match a high finding, and replays without the file', () => {
    const list = listOf('\uFEFFindicator;note\r\n203.0.113[.]7;seen\r\nabsent.example;\r\n');
    const { report, folder } = investigated({ 'Security.evtx': log('WS1') }, ['--iocs', list]);
    expect(report.findings).toMatchObject([
      { severity: 'high', summary: expect.stringMatching(/203\.0\.113\.7 was seen .* rests on the examiner's list/) },
    ]);
    expect(report.verdict.label).toBe('MALICIOUS');
    rmSync(list);
    expect(probative(['replay', folder, '--json']).json().identical).toBe(true);
  });

  it('counts a listed file that belongs to no one machine towards the case', () => {
    const evidence = { 'a/Security.evtx': log('WS1'), 'b/Security.evtx': log('WS2'), 'sample.bin': 'MZ sample' };
    const list = listOf(createHash('sha256').update('MZ sample').digest('hex'));
    const { report } = investigated(evidence, ['--iocs', list]);
    expect(report.findings).toMatchObject([{ host: 'unnamed host' }]);
    expect(report.verdict.label).toBe('MALICIOUS');
    expect(report.hosts.map(({ verdict }) => verdict.label)).not.toContain('MALICIOUS');
  });

  it('refuses a bad list before it makes a case', () => {
    const folder = join(scratch(), 'case');
    const args = [
      '--evidence',
      scratch({ 'a.evtx': log('WS1') }),
      '--case',
      folder,
      '--iocs',
      listOf('a.example\nwhat'),
    ];
    expect(probative(['investigate', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining('line 2') });
    expect(existsSync(folder)).toBe(false);
  });
});

it('takes a name that could be a file for a domain where the list says so, and finds its subdomains', async () => {
  expect(parseIndicatorList('domain,file name\nfiles.zip,kit.zip\n', 'a')).toEqual(['*.files.zip', 'kit.zip']);
  const indicators = parseIndicatorList('*.files.zip\n', 'a');
  const { rows } = await toolsOver({ 'a.evtx': writeEvtx([security(1, 0, { QueryName: 'cdn.files.zip' })]) });
  expect(await rows('match_iocs', { indicators })).toMatchObject([{ indicator_type: 'domain' }]);
});
