import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { pack } from 'tar-stream';
import { buffer } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { logicalPath } from '../../src-main/evidence/logical-path';
import { DEMO, investigated, probative } from '../support/cli';
import { security, writeEvtx } from '../support/events';
import { velociraptorZip } from '../support/packing';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';
import { toolsOver } from '../support/tools';

const log = (computer = 'WS1') => writeEvtx([security(4624, 0, {}, { computer })]);
const statuses = async (evidence) =>
  (await (await toolsOver(evidence)).rows('list_evidence')).map(({ path, status, note }) => [path, status, note]);

async function zipOf(files, options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, bytes] of Object.entries(files)) await zip.add(name, new Uint8ArrayReader(new Uint8Array(bytes)));
  return Buffer.from(await zip.close());
}

function tarOf(entries) {
  const tar = pack();
  for (const [header, bytes] of entries) tar.entry(header, bytes);
  tar.finalize();
  return buffer(tar);
}

describe('the demo, packed by stock tools', () => {
  const storyOf = ({ report }) => report.findings.map(({ id, summary, record_refs }) => ({ id, summary, record_refs }));
  let expected;
  const plain = () => (expected ??= storyOf(sharedCase(DEMO)));

  itWith('zip', 'gives the same findings as a ZIP64 with a password, and verifies, traces and replays', () => {
    const archive = join(scratch(), 'triage.zip');
    output('zip', ['-qr', '-fz', '-P', 'open sesame', archive, 'C'], { cwd: DEMO });
    const env = { PROBATIVE_ARCHIVE_PASSWORD: 'open sesame' };
    const run = investigated(archive, [], env);
    expect(storyOf(run)).toEqual(plain());
    expect(readFileSync(join(run.folder, 'audit.jsonl'), 'utf8') + run.text).not.toContain('sesame');
    expect(probative(['verify', run.folder]).status).toBe(0);
    expect(probative(['replay', run.folder], env).status).toBe(0);
    // Each event record starts with these four bytes.
    expect(probative(['trace', run.report.findings[0].id, '--case', run.folder], env).stdout).toMatch(/2a ?2a ?00 ?00/);
  });

  itWith('tar', 'gives the same findings as a tarball', () => {
    const archive = join(scratch(), 'uac.tar.gz');
    output('tar', ['-czf', archive, '-C', DEMO, '.']);
    expect(storyOf(investigated(archive))).toEqual(plain());
  });

  itWith('zip', "gives the same findings in Velociraptor's layout, under several roots", () => {
    expect(storyOf(investigated(velociraptorZip(DEMO)))).toEqual(plain());
  });
});

it.each([
  ['x.zip/uploads/auto/C%3A/Logs/A%254Operational.evtx', 'x.zip/C/Logs/A%4Operational.evtx'],
  ['uploads/ntfs/%5C%5C.%5Cd%3A/$Extend/$UsnJrnl%3A$J', 'D/$Extend/$UsnJrnl:$J'],
  ['C/Logs/A%4Defender.evtx', 'C/Logs/A%4Defender.evtx'],
  ['var/log/auth.log.2.gz/auth.log.2', 'var/log/auth.log.2'],
])('reads the path %s as %s', (path, logical) => expect(logicalPath(path)).toBe(logical));

it('keeps the hosts of several archives apart, and opens nested and gzipped files', async () => {
  const inner = await zipOf({ 'C\\Windows\\System32\\log.gz': gzipSync(log('WS2')) });
  const { rows } = await toolsOver({
    'one.zip': await zipOf({ log: log() }),
    'two.zip': await zipOf({ 'data.zip': inner }),
  });
  expect((await rows('search_timeline')).map(({ host, source_path }) => [host, source_path]).sort()).toEqual([
    ['WS1', 'one.zip/log'],
    ['WS2', 'two.zip/data.zip/C/Windows/System32/log.gz/log'],
  ]);
});

it('leaves shut a zip that was found on a machine', async () => {
  const path = 'C/Users/clerk/Downloads/logs.zip';
  const found = await statuses({ [path]: await zipOf({ log: log() }) });
  expect(found).toEqual([[path, 'not_understood', expect.stringContaining('left shut')]]);
});

it('skips by name the entries that leave the root, links and second namesakes', async () => {
  const outside = scratch();
  const archive = await tarOf([
    [{ name: 'log' }, log()],
    [{ name: './log' }, log('OTHER')],
    [{ name: '../up' }, 'x'],
    [{ name: `${outside}/absolute` }, 'x'],
    [{ name: 'door', type: 'symlink', linkname: outside }],
    [{ name: 'door/through' }, 'x'],
  ]);
  const found = await statuses({ 'a.tar': archive, 'b.zip': await zipOf({ '..\\..\\up': Buffer.from('x') }) });
  expect(found.filter(([, status]) => status === 'unread').map(([path, , note]) => `${path}: ${note}`)).toEqual([
    'a.tar/../up: its name leads out of the archive',
    `a.tar/${outside}/absolute: its name leads out of the archive`,
    'a.tar/door: a link, which is never followed',
    'a.tar/log: a second entry of the same name; the first was read',
    'b.zip/..\\..\\up: its name leads out of the archive',
  ]);
  expect(readdirSync(outside)).toEqual([]);
});

it('stops at a bomb and at endless nesting, and reads the rest of the evidence', async () => {
  const bomb = Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 20, 'A'))));
  let nested = log('DEEP');
  for (let depth = 0; depth < 6; depth++) nested = gzipSync(nested);
  const found = await statuses({ 'bomb.gz': bomb, log: log(), n: nested });
  expect(found).toContainEqual(['bomb.gz', 'unread', expect.stringContaining('as a bomb does')]);
  expect(found).toContainEqual(['n/n/n/n/n', 'unread', 'it lies over 4 archives deep']);
  expect(found).toContainEqual(['log', 'parsed', null]);
});

it('keeps what comes before the cut in a truncated tarball', async () => {
  const whole = await tarOf([
    [{ name: 'first' }, log()],
    [{ name: 'second' }, log('WS2')],
  ]);
  const found = await statuses({ 'cut.tar': whole.subarray(0, whole.length - 40_000) });
  expect(found).toContainEqual(['cut.tar/first', 'parsed', null]);
  expect(found[0]).toEqual(['cut.tar', 'unread', expect.stringMatching(/damaged.*1 file was taken/)]);
});

it('names a missing or wrong password, and then carries on in the same case', async () => {
  const root = scratch();
  mkdirSync(join(root, 'evidence'));
  writeFileSync(join(root, 'evidence', 'aes.zip'), await zipOf({ log: log() }, { password: 'right' }));
  const attempt = (password) =>
    probative(['investigate', '--evidence', join(root, 'evidence'), '--case', join(root, 'case')], {
      PROBATIVE_ARCHIVE_PASSWORD: password,
    });
  expect(attempt('')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/aes\.zip .* protected by a password/),
  });
  expect(attempt('wrong')).toMatchObject({ status: 2, stderr: expect.stringMatching(/password .* is wrong/) });
  expect(attempt('right').status).toBe(0);
});
