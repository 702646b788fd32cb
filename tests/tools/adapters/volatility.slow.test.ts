import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { memoryImageKindOf } from '../../../src-main/evidence/memory-image';
import { volatilityParser } from '../../../src-main/artifacts/volatility';
import { PLUGINS } from '../../../src-main/artifacts/volatility/plugins';
import { findProgram } from '../../../src-main/system/programs';
import { VOLATILITY_QUESTIONS, volatilityArguments } from '../../../src-main/tools/adapters/volatility';
import { added, asLines, called, MEMORY_IMAGE, memoryProcess, onlyPrograms, succeeded } from '../../support/adapters';
import { investigated, probative } from '../../support/cli';
import { at, systemLog } from '../../support/events';
import { memorySource, parseBytes, recognises } from '../../support/parse';
import { itWith, output } from '../../support/programs';
import { scratch } from '../../support/scratch';

describe('the real Volatility', () => {
  const lists = VOLATILITY_QUESTIONS.flatMap((one) =>
    volatilityArguments(one, 'image', one.takesPid ? 4 : undefined).slice(0, 1),
  );
  let answers;
  function asked() {
    const [, python] = /^#!(\S+)/.exec(readFileSync(findProgram('vol'), 'utf8'));
    const cwd = scratch({ image: Buffer.alloc(8192) });
    const question = { plugins: PLUGINS.map(({ name }) => name), arguments: [...lists, [...lists[0], '--no-such']] };
    const options = { cwd, env: { HOME: cwd }, input: JSON.stringify(question) };
    return (answers ??= JSON.parse(output(python, [join(__dirname, 'ask-volatility.py')], options)));
  }

  itWith('vol', "takes each tool's arguments, goes offline, and gets as far as looking for a kernel", () => {
    const { endings } = asked();
    const looked = { status: 1, offline: true, said: expect.stringContaining('Unable to validate the plugin') };
    expect(endings).toMatchObject([...lists.map(() => looked), { status: 2 }]);
  });

  itWith('vol', 'declares the columns that the reader takes, and no others', () => {
    for (const { name, columns } of PLUGINS) {
      const declared = asked().samples[name].columns.filter((column) => column !== 'File output');
      // With --physical, one column has this name instead.
      const taken = Object.keys(columns).filter((column) => column !== 'Offset(P)');
      expect(taken.sort(), name).toEqual(declared.sort());
    }
  });

  itWith('vol', 'renders rows that the reader gives back, with 64-bit addresses whole', async () => {
    for (const plugin of PLUGINS) {
      const sample = asked().samples[plugin.name];
      for (const bytes of [Buffer.from(sample.json), Buffer.from(sample.jsonl)]) {
        const path = `${plugin.name}.json`;
        expect(recognises(volatilityParser, bytes, path), path).toBe(true);
        const { records, warnings } = await parseBytes(volatilityParser, bytes, { path });
        expect([records.map(({ artifact }) => artifact), warnings]).toEqual([[plugin.artifact, plugin.artifact], []]);
        const expected = sample.columns.flatMap((column, place) => {
          const [field, type] = plugin.columns[column] ?? [];
          const value = {
            count: String(100 + place),
            address: `0x${(0xffffa50c12345601n + BigInt(place)).toString(16)}`,
            flag: 'true',
            time: '2024-05-06T10:00:07.0000000Z',
          }[type];
          return field && !/Hexdump|Disasm/.test(column) ? [[field, value ?? `${column} é`]] : [];
        });
        expect(records[1].data).toMatchObject({ ...Object.fromEntries(expected), Plugin: plugin.name });
        expect(records[1].message).not.toContain('undefined');
      }
    }
  });
});

describe('the reader', () => {
  const rows = [memoryProcess(4, 'System', at(0)), memoryProcess(8, 'a}{"é.exe', at(9))];
  const lines = asLines(rows);
  const read = (bytes, path = 'pslist.json') => parseBytes(volatilityParser, Buffer.from(bytes), { path });

  it.each([
    ['a list', JSON.stringify(rows, null, 2)],
    ['a byte-order mark and CRLF', `\ufeff${lines.replaceAll('\n', '\r\n')}`],
    ["PowerShell's UTF-16", Buffer.from(`\ufeff${lines}`, 'utf16le')],
    ['the banner', `Volatility 3 Framework 2.28.2\n\n${lines}`],
  ])('gives the same records from %s, each at its own bytes', async (_, saved) => {
    const bytes = Buffer.from(saved);
    expect(recognises(volatilityParser, bytes)).toBe(true);
    const { records } = await read(bytes);
    expect(records.map(({ data }) => data)).toEqual((await read(lines)).records.map(({ data }) => data));
    const quoted = records.map(({ offset, length }) => bytes.subarray(offset, offset + length));
    expect(quoted.map((row) => JSON.parse(row.toString(typeof saved === 'string' ? 'utf8' : 'utf16le')))).toEqual(rows);
  });

  it('keeps the rows before a cut, and says where it is', async () => {
    const { records, warnings } = await read(lines.slice(0, -9));
    expect([records.length, warnings.map(({ offset }) => offset)]).toEqual([1, [lines.indexOf('\n') + 1]]);
  });

  it('does not guess whether rows are of the list or of the scan', async () => {
    const { records, warnings } = await read(lines, 'processes.json');
    expect(records.map(({ data }) => data.Plugin)).toEqual([undefined, undefined]);
    expect(warnings).toMatchObject([{ message: expect.stringContaining("plugin's name") }]);
  });
});

it.each([
  ['MEMORY.DMP', 'PAGEDU64', true],
  ['capture', 'EMiL', true],
  ['host.vmem', '', true],
  ['memory.dmp', 'MDMP', false],
  ['program.bin', '', false],
])('takes %s, starting with "%s", for a memory image: %s', (path, head, isImage) => {
  const bytes = Buffer.alloc(2 ** 24);
  bytes.write(head);
  expect(memoryImageKindOf(memorySource(bytes, path)) !== undefined).toBe(isImage);
});

describe('a case with a memory image', () => {
  const listed = [
    memoryProcess(4, 'System', at(0)),
    memoryProcess(9, 'lsass.exe', at(5)),
    memoryProcess(90, 'cmd.exe', at(60)),
  ];
  const command = 'rundll32.exe C:\\Windows\\System32\\comsvcs.dll, MiniDump 9 C:\\Temp\\l.dmp full';
  const printed = {
    'windows.pslist.PsList': asLines(listed),
    'windows.psscan.PsScan': asLines([...listed, memoryProcess(66, 'unseen.exe', at(30))]),
    'windows.cmdline.CmdLine': asLines([
      { Args: command, PID: 70, Process: 'rundll32.exe', __children: [] },
      { Args: 'cmd.exe', PID: 90, Process: 'cmd.exe', __children: [] },
    ]),
  };
  // No real image is at hand, so a stand-in prints what Volatility would.
  const standIn = onlyPrograms({
    vol: `console.error('Volatility 3 Framework 2.28.2');
      if (process.env.SECRET || !require('fs').readFileSync('image', 'latin1').startsWith('PAGEDU64')) process.exit(3);
      console.log(${JSON.stringify(printed)}[process.argv.at(-1)]);`,
  });
  let subject;
  beforeAll(() => {
    subject = investigated({
      'C/Windows/System32/winevt/Logs/System.evtx': systemLog(0),
      'taken/ram.dmp': MEMORY_IMAGE,
    });
  });

  it('says that it was not examined, and how to install Volatility', () => {
    expect(subject.report.coverage.gaps).toContainEqual(expect.objectContaining({ kind: 'memory_image' }));
    const refusal = called(subject, 'sift_vol3_pslist', {}, onlyPrograms());
    expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining('pipx install volatility3') });
  });

  itWith('vol', 'names the cause when the real program finds no kernel, and keeps nothing', () => {
    const refusal = called(subject, 'sift_vol3_pslist');
    expect(refusal).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no kernel that it knows in taken/ram.dmp'),
    });
    expect(subject.log().at(-1).type).toBe('refusal');
  });

  it("brings the output into the next run, on the machine's timeline, where it raises findings", () => {
    const [, scan] = ['pslist', 'psscan', 'cmdline'].map((name) =>
      succeeded(called(subject, `sift_vol3_${name}`, { host: 'ws1' }, { ...standIn, SECRET: 'kept' })),
    );
    expect(scan.derived).toMatchObject({ program: 'Volatility', version: '2.28.2', ran: true });
    expect(scan.rows[3]).toMatchObject({ pid: 66, process: 'unseen.exe', started: '2024-05-06T10:00:30.0000000Z' });
    const report = JSON.parse(readFileSync(added(subject).report, 'utf8'));
    expect(report.hosts.map(({ name }) => name)).toEqual(['WS1']);
    expect(report.contradictions).toMatchObject([{ kind: 'hidden_process', status: 'UNRESOLVED' }]);
    expect(report.findings.flatMap(({ techniques }) => techniques)).toEqual(
      expect.arrayContaining(['T1014', 'T1003.001']),
    );
    expect(report.coverage.gaps.map(({ kind }) => kind)).not.toContain('memory_image');
    const { rows } = succeeded(called(subject, 'search_timeline', { text: 'unseen.exe' }));
    expect(rows).toMatchObject([{ host: 'WS1', source_path: 'derived/1/taken/ram.dmp/windows.psscan.jsonl' }]);
    expect(rows[0].second_hand).toBe(true);
    expect(succeeded(called(subject, 'analyze_memory', { view: 'commands', pid: 90 })).rows).toMatchObject([
      { process: 'cmd.exe' },
    ]);
  });

  it('replays as different when the same version gives other output', () => {
    const other = onlyPrograms({ vol: `console.error('Volatility 3 Framework 2.28.2');` });
    const { status, json } = probative(['replay', subject.folder, '--json'], other);
    expect([status, json().difference_count]).toEqual([1, 3]);
    expect(json().differences[0].where).toContain('windows.pslist.jsonl of sift_vol3_pslist');
  });
});

/** A 32-bit Windows memory with only what Volatility needs to name its kernel: page tables, and a CodeView record. */
function kernelImage() {
  const image = Buffer.alloc(17 * 2 ** 20);
  const [directory, sharedData, kernel] = [0x39000, 0x40000, 0x50000];
  const point = (table, index, page) => image.writeUInt32LE(page | 3, table + 4 * index);
  point(directory, 0x300, directory);
  const pages = [
    [0x7ffe0000, sharedData],
    [0xffdf0000, sharedData],
    [0x80000000 + kernel, kernel],
  ];
  for (const [at, [address, page]] of pages.entries()) {
    const table = directory + 0x1000 * (at + 1);
    point(directory, address >>> 22, table);
    point(table, (address >>> 12) & 0x3ff, page);
  }
  image.write('MZ', kernel);
  image.write('RSDS', kernel + 256);
  image.write('00112233445566778899aabbccddeeff', kernel + 260, 'hex');
  image.writeUInt32LE(2, kernel + 276);
  image.write('ntkrnlmp.pdb', kernel + 280);
  return image;
}

describe('symbol tables', () => {
  // A GUID's first three parts are stored with their low byte first.
  const GUID = '33221100554477668899AABBCCDDEEFF';
  const TABLE = `windows/ntkrnlmp.pdb/${GUID}-2.json`;
  /** Volatility takes this table for the kernel's, so it asks for no PDB. It then gives up, since the table is empty. */
  const emptyTable = JSON.stringify({
    metadata: {
      format: '6.1.0',
      producer: { name: 'test', version: '1.0.0' },
      windows: { pdb: { GUID, age: 2, database: 'ntkrnlmp.pdb', machine_type: 332 } },
    },
    ...Object.fromEntries(['base_types', 'user_types', 'enums', 'symbols'].map((part) => [part, {}])),
  });
  let subject;
  beforeAll(() => {
    subject = investigated({ 'System.evtx': systemLog(0), 'ram.mem': kernelImage() });
  });
  const refusalWith = (env) =>
    called(
      subject,
      'sift_vol3_pslist',
      {},
      { HOME: scratch(), XDG_CACHE_HOME: '', PROBATIVE_VOLATILITY_SYMBOLS: '', ...env },
    ).stderr;

  itWith('vol', "names the PDB and GUID to carry in, and leaves the analyst's folder as it was", () => {
    const folder = scratch({ [`${TABLE}.xz`]: 'half copied' });
    expect(refusalWith({ PROBATIVE_VOLATILITY_SYMBOLS: folder })).toContain(`ntkrnlmp.pdb with GUID ${GUID} and age 2`);
    expect(readFileSync(join(folder, `${TABLE}.xz`), 'utf8')).toBe('half copied');
  });

  itWith('vol', "finds one in the analyst's own cache, or in a folder named by a relative path", () => {
    const HOME = scratch({ [`.cache/volatility3/symbols/${TABLE}`]: emptyTable });
    const PROBATIVE_VOLATILITY_SYMBOLS = relative('.', scratch({ [TABLE]: emptyTable }));
    for (const env of [{ HOME }, { PROBATIVE_VOLATILITY_SYMBOLS }])
      expect(refusalWith(env)).toContain('no kernel that it knows');
  });

  it('refuses a named folder that is not there', () => {
    const env = { ...onlyPrograms({ vol: '' }), PROBATIVE_VOLATILITY_SYMBOLS: 'no-such' };
    expect(refusalWith(env)).toContain(`${resolve('no-such')}, which is not a folder`);
  });

  it.each(['2.26.0', '2.8.0'])('stops Volatility %s as soon as it says so, and doctor calls it broken', (version) => {
    const old = onlyPrograms({
      vol: `console.error('Volatility 3 Framework ${version}');
        if (!process.argv.includes('--help')) setInterval(() => {}, 1000);`,
    });
    expect(refusalWith(old)).toContain(`release ${version}, and Probative needs 2.26.2 or later`);
    const { programs } = probative(['doctor', '--json'], old).json();
    expect(programs.find(({ name }) => name === 'Volatility')).toMatchObject({ state: 'broken', version });
  });
});
