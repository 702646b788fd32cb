import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { exportReport } from '../../src-main/workstation/export/report';
import { bundleOf, caseAt, intrusion, unzipped } from '../support/cases';
import { probative } from '../support/cli';
import { corpus, describeCorpus } from '../support/corpus';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { toolsOver } from '../support/tools';

/** The digests of "abc", from RFC 1321 and FIPS 180. */
const MD5 = '900150983cd24fb0d6963f7d28e17f72';
const SHA1 = 'a9993e364706816aba3e25717850c26c9cd0d89d';
const SHA256 = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';

const HEADER = ['CopiedTimestamp', 'SourceFile', 'DestinationFile', 'FileSize', 'SourceFileSha1', 'DeferredCopy'];
const copied = (name, hash = SHA1) => [
  '2025-03-04 09:00:00.0000000',
  `C:\\${name}`,
  `E:\\out\\C\\${name}`,
  3,
  hash.toUpperCase(),
  'False',
];
const csv = (rows, separator = ',') =>
  rows.map((cells) => `${cells.map((cell) => (/,/.test(cell) ? `"${cell}"` : cell)).join(separator)}\r\n`).join('');
const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

async function checksOf(evidence) {
  const sources = await (await toolsOver(evidence)).rows('list_evidence');
  return Object.fromEntries(
    sources.filter((source) => source.hash_check).map((source) => [source.path, source.hash_check]),
  );
}

it("checks KAPE's copy log however it was saved, and passes over one that lies on the machine", async () => {
  const rows = [
    HEADER,
    copied('Users\\é\\a, b.txt'),
    copied('Windows\\Temp\\changed'),
    copied('Windows\\Temp\\gone'),
    copied('x', ''),
  ];
  const saved = {
    'plain.csv': `\ufeff${csv(rows)}`,
    'semicolons.csv': csv(
      [['Copy log', ''], [], HEADER.map((name) => name.toUpperCase()), ['', ''], ...rows.slice(1)],
      ';',
    ),
    'tabs.txt': Buffer.from(`\ufeff${csv(rows, '\t')}`, 'utf16le'),
  };
  const checks = await checksOf({
    ...saved,
    'C/users/é/a, b.txt': 'abc',
    'C/Windows/Temp/changed': '',
    'C/Windows/Temp/planted.csv': csv(rows),
    'elsewhere/alone.csv': csv(rows),
    'cut.csv': `${csv(rows)}a,"b`,
  });
  const expected = {
    outcome: 'mismatched',
    statement: 'Hashes recorded by KAPE: 1 matching, 1 differing, 1 with no file. 1 row gave no usable hash.',
    problems: [
      {
        path: 'C/Windows/Temp/changed',
        problem: `has the SHA-1 da39a3ee5e6b4b0d3255bfef95601890afd80709, not ${SHA1}`,
      },
      { path: 'C/Windows/Temp/gone', problem: 'was collected, but is absent or unreadable' },
    ],
  };
  expect(checks).toEqual({
    ...Object.fromEntries(Object.keys(saved).map((name) => [name, expected])),
    'elsewhere/alone.csv': {
      outcome: 'unchecked',
      statement: expect.stringContaining('None of the files'),
      problems: [],
    },
    'cut.csv': { outcome: 'unchecked', statement: expect.stringContaining('damaged'), problems: [] },
  });
});

it("checks Velociraptor's results against its uploads", async () => {
  const row = (DestinationFile) => ({ SourceFile: DestinationFile, DestinationFile, SourceFileSha256: SHA256 });
  const upload = { Path: '/etc/hosts', StoredName: '/uploads/file/etc/hosts', sha256: SHA256 };
  const checks = await checksOf({
    'v/results/Files%2FUploads.json': jsonLines([
      row('C:\\Windows\\Temp\\a%4b'),
      row('\\\\.\\C:\\$Extend\\$UsnJrnl:$J'),
    ]),
    'v/results/Finder.json': jsonLines([{ OSPath: '/etc/hosts', Upload: upload }]),
    'v/uploads/auto/C%3A/Windows/Temp/a%254b': 'abc',
    'v/uploads/ntfs/%5C%5C.%5CC%3A/$Extend/$UsnJrnl%3A$J': 'abc',
    'v/uploads/file/etc/hosts': 'abd',
  });
  expect(checks).toMatchObject({
    'v/results/Files%2FUploads.json': { outcome: 'matched', statement: 'Hashes recorded by Velociraptor: 2 matching.' },
    'v/results/Finder.json': { outcome: 'mismatched', problems: [{ path: 'v/uploads/file/etc/hosts' }] },
  });
});

itWith('openssl', "checks UAC's lists in its archive, and its log beside it", async () => {
  const names = ['[root]/etc/a b', '[root]/etc/back\\slash', '[root]/etc/changed'];
  const cwd = scratch(Object.fromEntries(names.map((name) => [name, 'abc'])));
  writeFileSync(join(cwd, 'hash_list.md5'), output('md5sum', names, { cwd }));
  writeFileSync(join(cwd, 'hash_list.sha1'), output('openssl', ['dgst', '-sha1', names[0]], { cwd }));
  writeFileSync(join(cwd, 'hash_list.sha256'), output('sha256sum', ['--tag', names[0]], { cwd }));
  writeFileSync(join(cwd, names[2]), 'abd');
  const evidence = scratch();
  output('tar', ['-czf', join(evidence, 'u.tar.gz'), '.'], { cwd });
  const md5 = output('md5sum', ['u.tar.gz'], { cwd: evidence }).slice(0, 32);
  const log = `Created by UAC (Unix-like Artifacts Collector) 3.0.0\n[Output Information]\nFile: u.tar.gz\n\n[Computed Hashes]\n`;
  writeFileSync(join(evidence, 'u.log'), `${log}MD5 checksum: ${md5}\nSHA1 checksum: ${SHA1}\n`);
  expect(await checksOf(evidence)).toMatchObject({
    'u.log': { statement: 'Hashes recorded by UAC: 1 matching, 1 differing.', problems: [{ path: 'u.tar.gz' }] },
    'u.tar.gz/hash_list.md5': {
      statement: 'Hashes recorded by UAC: 2 matching, 1 differing.',
      problems: [{ path: `u.tar.gz/${names[2]}`, problem: expect.stringContaining(`not ${MD5}`) }],
    },
    'u.tar.gz/hash_list.sha1': { outcome: 'matched' },
    'u.tar.gz/hash_list.sha256': { outcome: 'matched' },
  });
});

itWith('ewfacquire', 'agrees with ewfverify on a sound E01 and on one with a changed byte', async () => {
  const raw = join(scratch({ raw: Buffer.alloc(2 ** 17, 'a sector of the disk ') }), 'raw');
  const cwd = scratch({ note: 'so that the evidence is more than images with no file system' });
  output('ewfacquire', ['-u', '-q', '-c', 'none', '-d', 'sha1', '-t', 'sound', raw], { cwd });
  const bytes = readFileSync(join(cwd, 'sound.E01'));
  bytes[bytes.indexOf('a sector') + 40_000] ^= 1;
  writeFileSync(join(cwd, 'changed.E01'), bytes);
  writeFileSync(join(cwd, 'cut.E01'), bytes.subarray(0, 50_000));
  expect(output('ewfverify', ['-q', 'sound.E01'], { cwd })).toContain('SUCCESS');
  expect(() => output('ewfverify', ['-q', 'changed.E01'], { cwd })).toThrow();
  const [md5, sha1] = ['md5sum', 'sha1sum'].map((program) => output(program, [raw]).split(' ')[0]);
  expect(await checksOf(cwd)).toMatchObject({
    'sound.E01': { outcome: 'matched', statement: expect.stringContaining(`MD5 ${md5} and SHA-1 ${sha1}`) },
    'changed.E01': { outcome: 'mismatched' },
    'cut.E01': { outcome: 'unchecked' },
  });
});

describeCorpus('real images', () => {
  itWith('ewfinfo', 'give the hash that ewfinfo reads from them, split or not', async () => {
    const checks = await checksOf(corpus('formats/images'));
    for (const name of ['image.E01', 'image-split.E01']) {
      const [, md5] = /MD5:\s+(\w+)/.exec(output('ewfinfo', [corpus(`formats/images/${name}`)]));
      expect(checks[name]).toMatchObject({ outcome: 'matched', statement: expect.stringContaining(md5) });
    }
  });
});

describe('on the command line', () => {
  it('records each batch, and puts a mismatch in the terminal and at the top of both reports', async () => {
    const folder = join(scratch(), 'case');
    const run = (...args) => probative([...args, '--case', folder]);
    const first = scratch({
      ...intrusion(),
      'C/Windows/Temp/a': 'abd',
      'CopyLog.csv': csv([HEADER, copied('Windows\\Temp\\a')]),
    });
    const refused = run('investigate', '--evidence', first, '--collected', '03/04/2025');
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('a time with its zone')]);

    const details = ['--exhibit', 'EX-1', '--collector', 'first responder', '--collected', '2025-03-04 14:30+01:00'];
    const warning = 'The evidence does not match the hashes that came with it.';
    expect(run('investigate', '--evidence', first, ...details).stderr).toContain(`WARNING: ${warning}`);
    expect(run('add', '--evidence', scratch({ '.bash_history': 'uptime\n' }), '--exhibit', 'EX-2').stderr).toContain(
      'C/Windows/Temp/a: has the SHA-1',
    );
    expect(run('review', 'acquisition', '--batch', '1', '--collector', '', '--notes', 'Sealed <bag> 7').status).toBe(0);

    const { json, text } = caseAt(folder);
    const [one, two] = json('review.json').acquisitions;
    expect([one, two]).toMatchObject([
      { batch: 1, exhibit: 'EX-1', collected: '2025-03-04 14:30+01:00', notes: 'Sealed <bag> 7' },
      { batch: 2, exhibit: 'EX-2' },
    ]);
    expect(one).not.toHaveProperty('collector');
    await bundleOf(folder);
    const { file } = await exportReport({ case: folder, out: join(scratch(), 'client.docx') });
    for (const report of [text('report.html'), String((await unzipped(file)).get('word/document.xml'))]) {
      expect(report.slice(0, report.indexOf('MALICIOUS'))).toContain(warning);
      expect(report).toMatch(/EX-1[^]*Sealed &lt;bag&gt; 7[^]*EX-2/);
    }
    expect(probative(['verify', folder])).toMatchObject({ status: 0, stdout: expect.stringContaining(warning) });
  });
});
