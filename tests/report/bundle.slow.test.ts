import { createPrivateKey, sign } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { generateKey } from '../../src-main/workstation/export/keys';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseOf, digest, newKey, PASSPHRASE, snapshot, unzipped, zipped } from '../support/cases';
import { probative } from '../support/cli';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';

const PDF = Buffer.from('%PDF-1.7 a printed report');
let original, key, bundle, files;
beforeAll(async () => {
  original = await caseOf();
  key = newKey();
  bundle = await bundleOf(original.folder, key, { extras: { 'report.pdf': PDF } });
  files = await unzipped(bundle);
});

async function faultsAfter(change, patch, request = {}) {
  const changed = new Map(files);
  change(changed);
  return (await verify({ case: await zipped(changed, patch), ...request })).faults;
}

function resign(changed, { private_key, public_key }) {
  changed.set('signer.pem', readFileSync(public_key));
  const listed = [...changed].filter(([name]) => !name.startsWith('SHA256SUMS'));
  const sums = Buffer.from(listed.map(([name, bytes]) => `${digest(bytes)}  ${name}\n`).join(''));
  const signer = createPrivateKey({ key: readFileSync(private_key), passphrase: PASSPHRASE });
  changed.set('SHA256SUMS', sums).set('SHA256SUMS.sig', sign(null, sums, signer));
}

const renamed = (from, to) => (bytes) => Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');

describe('a key', () => {
  itWith('openssl', 'is Ed25519, encrypted, private to its owner, and has the fingerprint that openssl gives', () => {
    expect(statSync(key.private_key).mode & 0o777).toBe(0o600);
    const opened = (passphrase) => output('openssl', ['pkey', '-in', key.private_key, '-passin', passphrase, '-text']);
    expect(opened(`pass:${PASSPHRASE}`)).toContain('ED25519 Private-Key');
    expect(() => opened('pass:wrong')).toThrow();
    const der = output('openssl', ['pkey', '-pubin', '-in', key.public_key, '-outform', 'DER'], { encoding: 'buffer' });
    expect(key.fingerprint).toBe(digest(der));
  });

  it('never overwrites either file, and is never stored bare', () => {
    const folder = scratch({ a: 'mine', 'b.pub': 'mine' });
    for (const name of ['a', 'b']) {
      expect(() => generateKey({ out: join(folder, name), passphrase: 'x' })).toThrow('already exists');
    }
    expect(() => generateKey({ out: join(folder, 'c'), passphrase: '' })).toThrow('empty');
    expect(snapshot(folder)).toEqual({ a: digest('mine'), 'b.pub': digest('mine') });
  });
});

it('holds the whole case but its store, and the case logs its digest', () => {
  const inCase = Object.keys(snapshot(original.folder)).filter((name) => name !== 'store.duckdb');
  const added = ['HOW-TO-VERIFY.txt', 'SHA256SUMS', 'SHA256SUMS.sig', 'report.pdf', 'signer.pem'];
  expect([...files.keys()].sort()).toEqual([...inCase, ...added].sort());
  expect(original.json('custody.json').exports).toMatchObject([
    { what: 'bundle', examiner: 'examiner one', signer: key.fingerprint, sha256: digest(readFileSync(bundle)) },
  ]);
});

itWith('openssl', 'checks out with the stock commands on its own page, which fail once it is changed', () => {
  const cwd = scratch();
  output('unzip', ['-q', bundle], { cwd });
  const commands = files
    .get('HOW-TO-VERIFY.txt')
    .toString()
    .match(/^ {3}(openssl|sha256sum|find) .*/gm);
  const run = (at) => output('sh', ['-c', commands[at]], { cwd });
  expect(run(0)).toContain('Signature Verified Successfully');
  expect(run(1)).toBe('');
  expect(run(2).trim().split('\n').sort()).toEqual(['SHA256SUMS', 'SHA256SUMS.sig']);
  expect(run(3)).toContain(key.fingerprint);
  appendFileSync(join(cwd, 'report.json'), ' ');
  expect(() => run(1)).toThrow();
  appendFileSync(join(cwd, 'SHA256SUMS'), ' ');
  expect(() => run(0)).toThrow();
});

it('is exported and verified from the command line, and vouches for its signer only with a trusted key', () => {
  const [out, zip] = ['key', 'case.zip'].map((name) => join(scratch(), name));
  const env = { PROBATIVE_KEY_PASSPHRASE: 'secret' };
  expect(probative(['keygen', '--out', out], { PROBATIVE_KEY_PASSPHRASE: undefined }).status).toBe(2);
  const { fingerprint } = probative(['keygen', '--out', out, '--json'], env).json();
  expect(
    probative(['export', 'bundle', '--case', original.copy().folder, '--key', out, '--out', zip], env).status,
  ).toBe(0);
  expect(probative(['verify', zip]).stdout).toMatch(
    new RegExp(`intact, signer not checked.*\\nSigner: ${fingerprint}`),
  );
  expect(probative(['verify', zip, '--key', `${out}.pub`, '--json']).json().signer).toEqual({
    fingerprint,
    trusted: true,
  });
  expect(probative(['verify', zip, '--key', key.public_key]).status).toBe(1);
});

describe('verify locates', () => {
  it('a changed byte in any kind of file', async () => {
    expect(await faultsAfter(() => {})).toEqual([]);
    const oneOfEach = new Map([...files.keys()].map((name) => [name.split('/')[0], name]));
    oneOfEach.delete('SHA256SUMS');
    for (const name of oneOfEach.values()) {
      const bytes = Buffer.from(files.get(name));
      bytes[bytes.length >> 1] ^= 1;
      expect((await faultsAfter((changed) => changed.set(name, bytes))).map(({ path }) => path)).toContain(name);
    }
  });

  it.each([
    ['an added file', (changed) => changed.set('notes.txt', 'x'), 'notes.txt', 'was added'],
    ['a missing file', (changed) => changed.delete('report.pdf'), 'report.pdf', 'missing'],
    ['a missing signature', (changed) => changed.delete('SHA256SUMS.sig'), 'SHA256SUMS.sig', 'missing'],
    [
      'a list that was brought up to date',
      (changed) => {
        const sums = files.get('SHA256SUMS').toString().replace(digest(PDF), digest('other'));
        changed.set('report.pdf', 'other').set('SHA256SUMS', sums);
      },
      'SHA256SUMS.sig',
      'is not the signature',
    ],
    [
      'a swapped signer.pem',
      (changed) => changed.set('signer.pem', readFileSync(newKey().public_key)),
      'SHA256SUMS.sig',
      'is not the signature',
    ],
    [
      'another signer, with no key given',
      (changed) => resign(changed, newKey()),
      'signer.pem',
      'key that the log names',
    ],
    [
      'a file that the signer added later',
      (changed) => resign(changed.set('x.txt', 'x'), key),
      'x.txt',
      'the log does not',
    ],
  ])('%s', async (_, change, path, problem) => {
    expect((await faultsAfter(change))[0]).toMatchObject({ path, problem: expect.stringContaining(problem) });
  });

  it('a cut tail, against the signed head', async () => {
    const cut = files
      .get('audit.jsonl')
      .toString()
      .replace(/[^\n]+\n$/, '');
    expect(await faultsAfter((changed) => changed.set('audit.jsonl', cut))).toMatchObject([
      { path: 'audit.jsonl', problem: expect.stringContaining('SHA256SUMS') },
      { path: 'audit.jsonl', problem: expect.stringContaining('its tail was cut') },
    ]);
  });

  it.each([
    ['report.json', 'more than once'],
    ['REPORT.JSON', 'more than once'],
    ['../../a.txt', 'not a safe file name'],
    ['/tmp/aa.txt', 'not a safe file name'],
    ['..\\..\\a.txt', 'not a safe file name'],
  ])('an entry named %s', async (name, problem) => {
    const faults = await faultsAfter((changed) => changed.set('placeholder', 'x'), renamed('placeholder', name));
    expect(faults).toMatchObject([{ path: name, problem: expect.stringContaining(problem) }]);
  });

  it('data hidden after the zip', async () => {
    const faults = await faultsAfter(
      () => {},
      (bytes) => Buffer.concat([bytes, Buffer.from('more')]),
    );
    expect(faults).toMatchObject([{ problem: expect.stringContaining('read differently') }]);
  });
});

describe('a bomb', () => {
  // The unpacked size lies 8 bytes before the name in a local header, and 22 before it in the directory.
  const declaring = (size) => (bytes) => {
    bytes.writeUInt32LE(size, bytes.indexOf('bomb.bin') - 8);
    bytes.writeUInt32LE(size, bytes.lastIndexOf('bomb.bin') - 22);
    return bytes;
  };
  const withBomb = (changed) => changed.set('bomb.bin', Buffer.alloc(5_000_000));

  it('is refused by its declared size', async () => {
    await expect(faultsAfter(withBomb, declaring(2 ** 31))).rejects.toThrow('over the limit');
  });

  it('is not unpacked past a size that lies', async () => {
    expect(await faultsAfter(withBomb, declaring(10))).toMatchObject([
      { path: 'bomb.bin', problem: expect.stringContaining('cannot be unpacked') },
    ]);
  });
});

describe('export refuses, and writes and logs nothing, for', () => {
  async function refused(message, request, change = () => {}) {
    const copy = original.copy();
    change(copy);
    const [before, place] = [snapshot(copy.folder), scratch()];
    await expect(bundleOf(copy.folder, key, { out: join(place, 'b.zip'), ...request })).rejects.toThrow(message);
    expect([snapshot(copy.folder), readdirSync(place)]).toEqual([before, []]);
  }

  it('a case that does not verify', () =>
    refused('does not verify (report.html', {}, (copy) => appendFileSync(copy.path('report.html'), 'x')));
  it('a wrong passphrase', () => refused('passphrase does not open', { passphrase: 'wrong' }));
  it('a public key', () => refused('not an Ed25519 private key', { key: key.public_key }));
  it('an added file that takes a name of the case', () => refused('Report.HTML', { extras: { 'Report.HTML': PDF } }));
  it('a folder that is not there', () => refused('cannot be written', { out: join(scratch(), 'no', 'b.zip') }));

  it('an existing file', async () => {
    const out = join(scratch(), 'b.zip');
    writeFileSync(out, 'mine');
    await refused('already exists', { out });
    expect(readFileSync(out, 'utf8')).toBe('mine');
  });

  it('a place inside the evidence, even through a link', async () => {
    const link = join(scratch(), 'link');
    symlinkSync(original.evidence, link);
    await refused('inside the evidence', { out: join(link, 'b.zip') });
    expect(existsSync(join(original.evidence, 'b.zip'))).toBe(false);
  });
});
