import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { yaraFilesIn, yaraInput } from '../../../src-main/workstation/inputs/yara-rules';
import { added, called, onlyPrograms, succeeded } from '../../support/adapters';
import { investigated, probative } from '../../support/cli';
import { systemLog } from '../../support/events';
import { itWith } from '../../support/programs';
import { scratch } from '../../support/scratch';

const RULE = String.raw`rule Marker : one two {
  meta: description = "Says \"é\", ] files/0" score = 80
  strings: $word = "MARKER" nocase
  condition: $word }`;
const ODD = 'C/Users/ann/--rules=$(x) é\n.bin';

describe('a case with YARA rules', () => {
  let subject, scan;

  itWith('yara', 'is scanned by the real program, inside archives too, whatever a file is called', () => {
    const rules = scratch({ 'index.yar': 'include "parts/marker.yar"', 'parts/marker.yar': RULE });
    const files = {
      'C/Windows/System32/winevt/Logs/System.evtx': systemLog(0),
      [ODD]: `\0\0${'marker'.repeat(12)}`,
      'C/Users/ann/packed.gz': gzipSync('one MARKER\n'),
      'C/Users/ann/clean.txt': 'mark er',
    };
    subject = investigated(files, ['--yara', rules]);
    expect(subject.report.coverage.gaps).toContainEqual(expect.objectContaining({ subject: 'yara' }));
    // Only the pinned copy is used.
    rmSync(rules, { recursive: true });
    scan = succeeded(called(subject, 'sift_yara_scan'));
    const meta = { description: 'Says "é", ] files/0', score: '80' };
    expect(scan.rows).toMatchObject([
      { file: ODD, yara_rule: 'Marker', rule_file: 'index.yar', tags: ['one', 'two'], meta, string_count: 12 },
      { file: 'C/Users/ann/packed.gz/packed', strings: [{ offset: 4, length: 6, name: '$word', text: 'MARKER' }] },
    ]);
  });

  itWith('yara', "logs the program's version and each output's hash, and leaves no scratch", () => {
    const { derived } = subject.log().at(-1).body;
    expect(derived).toMatchObject({ program: 'YARA', version: expect.stringMatching(/^\d+\.\d+/), outputs: [{}, {}] });
    for (const { sha256 } of derived.outputs) {
      const kept = readFileSync(join(subject.folder, 'derived', `${sha256}.jsonl`));
      expect(createHash('sha256').update(kept).digest('hex')).toBe(sha256);
    }
    expect(existsSync(join(subject.folder, 'scratch'))).toBe(false);
  });

  itWith('yara', 'answers from the stored output when the program is gone', () => {
    const again = succeeded(called(subject, 'sift_yara_scan', { limit: 1 }, onlyPrograms()));
    expect(again).toMatchObject({ rows: [scan.rows[0]], total: 2, derived: { ran: false } });
  });

  itWith('yara', 'has the matches in the next run, as a finding that leads to the kept bytes', () => {
    expect(succeeded(called(subject, 'sift_yara_matches')).rows).toEqual([]);
    const report = JSON.parse(readFileSync(added(subject).report, 'utf8'));
    expect(report.hosts).toMatchObject([{ name: 'WS1', verdict: { label: 'UNCERTAIN' } }]);
    expect(report.findings).toMatchObject([{ summary: expect.stringContaining('Marker'), record_refs: { length: 2 } }]);
    expect(report.coverage.gaps.map((gap) => gap.subject)).not.toContain('yara');
    const traced = probative(['trace', report.findings[0].id, '--case', subject.folder, '--json']);
    expect(JSON.stringify(succeeded(traced))).toContain(Buffer.from('{"yara_rule":"Marker"').toString('hex'));
    expect(added(subject).changes).toBeNull();
  });

  itWith('yara', 'replays after more evidence, running the program again on the batch that it saw', () => {
    added(subject, ['--evidence', scratch({ 'late.txt': 'MARKER' })]);
    const replayed = succeeded(probative(['replay', subject.folder, '--json']));
    expect(replayed).toMatchObject({ summary: 'identical', compared: { run: 3, programs: [{ compared: true }] } });
  });

  itWith('yara', 'replays from a bundle without the program, and says that it used the stored output', () => {
    const [key, bundle] = ['key.pem', 'case.zip'].map((name) => join(scratch(), name));
    const secret = { PROBATIVE_KEY_PASSPHRASE: 'a long passphrase' };
    succeeded(probative(['keygen', '--out', key, '--json'], secret));
    succeeded(
      probative(['export', 'bundle', '--case', subject.folder, '--key', key, '--out', bundle, '--json'], secret),
    );
    const { status, stdout } = probative(['replay', bundle], onlyPrograms());
    expect(stdout).toContain('Replay: identical, using the stored output of sift_yara_scan');
    expect([status, stdout]).toEqual([0, expect.stringContaining('because YARA is not installed')]);
  });

  itWith('yara', 'names the file of a rule that does not compile', () => {
    added(subject, ['--yara', scratch({ 'faulty.yar': 'rule Faulty { condition: nothing }' })]);
    expect(called(subject, 'sift_yara_scan')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/faulty\.yar\(1\).*"nothing"/),
    });
  });

  itWith('yara', 'refuses to scan changed evidence, and fails verification when kept output is edited', () => {
    writeFileSync(join(subject.root, 'C/Users/ann/clean.txt'), 'MARKER!');
    expect(called(subject, 'sift_yara_scan').stderr).toContain('clean.txt has changed');
    const kept = `derived/${scan.derived.outputs[0].sha256}.jsonl`;
    appendFileSync(join(subject.folder, kept), '\n');
    const { status, json } = probative(['verify', subject.folder, '--json']);
    expect([status, json().faults]).toEqual([1, expect.arrayContaining([expect.objectContaining({ path: kept })])]);
  });
});

describe('pinning YARA rules', () => {
  const pinned = (files, earlier) => yaraInput([scratch(files)], earlier).content;

  it('reads UTF-16, and passes over an include that is only quoted', () => {
    const text = `// include "a"\n/* include "b" */ rule A { strings: $a = /"include "c"/ condition: $a }`;
    expect(yaraFilesIn(pinned({ 'A.YARA': Buffer.from(`\ufeff${text}`, 'utf16le') }))).toEqual([
      { path: 'A.YARA', text },
    ]);
  });

  it('adds to earlier rules, and replaces a file of the same name', () => {
    const earlier = pinned({ 'a.yar': 'rule Old', 'b.yar': 'rule Kept' });
    expect(yaraFilesIn(pinned({ 'a.yar': 'rule New' }, earlier)).map(({ text }) => text)).toEqual([
      'rule New',
      'rule Kept',
    ]);
  });

  it.each([
    [{ 'a.txt': RULE }, 'no file ends in .yar'],
    [{ 'a.yar': '' }, 'holds no YARA rule'],
    [{ 'a.yar': 'YARA\0\0' }, 'Compiled rules'],
    [{ 'a.yar': 'include "../b.yar"' }, 'lies outside'],
    [{ 'a.yar': 'include "b.yar"' }, 'b.yar is not a file'],
    [{ 'a.yar': 'include "b.yar"', 'b.yar': 'include "a.yar"' }, 'include themselves'],
  ])('refuses %j', (files, cause) => {
    expect(() => pinned(files)).toThrow(cause);
  });
});
