import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { buildReview } from '../../src-main/report/review';
import { countersign } from '../../src-main/workstation/export/countersign';
import { review } from '../../src-main/workstation/review/review';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseOf, newKey, PASSPHRASE, unzipped, zipped } from '../support/cases';
import { probative } from '../support/cli';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';

const fresh = () => join(scratch(), 'countersigned.zip');
const signedBy = async (bundle, { private_key: key }, name, more = {}) =>
  (await countersign({ bundle, key, name, passphrase: PASSPHRASE, out: fresh(), ...more })).file;

let original, keys, bundle, once, twice;
beforeAll(async () => {
  original = await caseOf();
  keys = [newKey(), newKey(), newKey()];
  bundle = await bundleOf(original.copy().folder, keys[0]);
  const body = { finding_id: 'F-1', note: 'Agreed' };
  const reviewersEntries = [
    { kind: 'examiner', type: 'annotate_finding', time: '2025-01-02T03:04:05Z', caller: 'Ria', body },
  ];
  once = await signedBy(bundle, keys[1], 'first reviewer', { note: 'Replayed.\nIdentical.', reviewersEntries });
  twice = await signedBy(once, keys[2], 'second reviewer');
});

describe('the conclusion', () => {
  it('leads the page as text, leaves report.json alone, and can be revised and withdrawn', async () => {
    const copy = original.copy();
    const conclude = (...args) => probative(['review', 'conclude', ...args, '--case', copy.folder]).status;
    await review({ case: copy.folder, command: { action: 'conclude', text: 'A first wording.' } });
    const file = join(scratch(), 'conclusion.txt');
    writeFileSync(file, 'The host was <b>compromised</b>.\r\n\r\nRebuild it.\r\n');
    expect(conclude('--file', file)).toBe(0);

    const page = copy.text('report.html');
    const at = page.indexOf('The host was &lt;b&gt;compromised&lt;/b&gt;.\n\nRebuild it.');
    expect(at).toBeGreaterThan(0);
    expect(at).toBeLessThan(page.indexOf('<section id="verdict">'));
    expect(page).not.toContain('A first wording.');
    expect(copy.text('report.json')).toBe(original.text('report.json'));
    expect((await verify({ case: copy.folder })).faults).toEqual([]);

    expect(conclude('--withdraw')).toBe(0);
    expect(copy.json('review.json').conclusion).toBeNull();
    await expect(review({ case: copy.folder, command: { action: 'withdraw_conclusion' } })).rejects.toThrow(
      'no conclusion',
    );
  });

  it('is marked as outdated by a later run', async () => {
    const copy = original.copy();
    await review({ case: copy.folder, command: { action: 'conclude', text: 'Nothing more.' } });
    const log = copy.log();
    const later = { ...log.find(({ type }) => type === 'run_finished'), run: 2, seq: log.length + 1 };
    expect(buildReview(log).conclusion).toMatchObject({ run: 1, is_outdated: false, examiner: 'examiner one' });
    expect(buildReview([...log, later]).conclusion).toMatchObject({ run: 1, is_outdated: true });
  });
});

describe('a countersignature', () => {
  it('changes no file of the bundle, and verify lists each signer', async () => {
    const [before, after] = [await unzipped(bundle), await unzipped(twice)];
    for (const [name, bytes] of before) expect(after.get(name).equals(bytes), name).toBe(true);
    expect(await verify({ case: twice, key: [keys[0].public_key, keys[2].public_key] })).toMatchObject({
      ok: true,
      summary: 'intact, signed by the trusted key; countersigned by 1 trusted and 1 unchecked keys',
      signers: [
        { role: 'examiner', fingerprint: keys[0].fingerprint, name: 'examiner one', trusted: true },
        { role: 'countersigner', fingerprint: keys[1].fingerprint, note: 'Replayed.\nIdentical.', trusted: false },
        { role: 'countersigner', fingerprint: keys[2].fingerprint, name: 'second reviewer', trusted: true },
      ],
    });
  });

  it('is made and listed on the command line', () => {
    const out = fresh();
    const args = [bundle, '--key', keys[1].private_key, '--out', out, '--name', 'a reviewer'];
    expect(probative(['countersign', ...args], { PROBATIVE_KEY_PASSPHRASE: PASSPHRASE }).status).toBe(0);
    const { status, stdout } = probative(['verify', out, '--key', keys[1].public_key]);
    expect(status).toBe(0);
    expect(stdout).toContain('intact, signer not checked; countersigned by 1 trusted key');
    expect(stdout).toContain(`Countersigner: ${keys[1].fingerprint}, a trusted key\n  Stated: a reviewer, `);
  });

  itWith('openssl', "checks out with the stock commands on the bundle's own page", () => {
    const cwd = scratch();
    output('unzip', ['-q', twice], { cwd });
    const [loop] = /^ {3}for key[^]*done$/m.exec(readFileSync(join(cwd, 'HOW-TO-VERIFY.txt'), 'utf8'));
    const said = output('sh', ['-c', loop], { cwd });
    expect(said.match(/Signature Verified Successfully|FAILED/g)).toEqual(
      Array(2).fill('Signature Verified Successfully'),
    );
    for (const words of [keys[1].fingerprint, keys[2].fingerprint, 'first reviewer']) expect(said).toContain(words);
    expect(output('sha256sum', ['--check', '--strict', '--quiet', 'SHA256SUMS'], { cwd })).toBe('');
    appendFileSync(join(cwd, 'SHA256SUMS'), ' ');
    expect(output('sh', ['-c', loop], { cwd }).match(/FAILED: /g)).toHaveLength(2);
  });

  const partsOf = (number) => ['txt', 'sig', 'pem'].map((ending) => `countersignatures/${number}.${ending}`);

  it('is at fault if it is reworded, moved from another bundle, or one before it is taken out', async () => {
    const files = await unzipped(twice);
    const faultsOf = async (changed) => (await verify({ case: await zipped(changed) })).faults.map(({ path }) => path);
    const [statement, signature] = partsOf(1);
    const reworded = files.get(statement).toString().replace('Identical', 'Different');
    expect(await faultsOf(new Map(files).set(statement, reworded))).toContain(signature);

    const other = await unzipped(await bundleOf(original.copy().folder, keys[0]));
    for (const name of partsOf(1)) other.set(name, files.get(name));
    expect(await faultsOf(other)).toEqual([statement]);

    const renumbered = await unzipped(bundle);
    partsOf(2).forEach((name, at) => renumbered.set(partsOf(1)[at], files.get(name)));
    expect(await faultsOf(renumbered)).toEqual([statement]);
    expect(await faultsOf(new Map(files).set('countersignatures/notes.txt', 'x'))).toEqual([
      'countersignatures/notes.txt',
    ]);
  });

  it('is missed when its key is asked for', async () => {
    expect((await verify({ case: once, key: [keys[0].public_key, keys[2].public_key] })).ok).toBe(false);
  });

  it('is refused, and nothing is written, for a key that has signed, an altered bundle or an unexpected signer', async () => {
    const out = fresh();
    const altered = await zipped((await unzipped(bundle)).set('report.json', '{}'));
    await expect(signedBy(once, keys[0], 'again', { out })).rejects.toThrow('already');
    await expect(signedBy(altered, keys[1], 'r', { out })).rejects.toThrow('does not verify');
    await expect(signedBy(bundle, keys[1], 'r', { out, signer: [keys[2].public_key] })).rejects.toThrow('trusted key');
    await expect(signedBy(original.folder, keys[1], 'r', { out })).rejects.toThrow('case folder');
    await expect(signedBy(bundle, keys[1], 'r', { out: bundle })).rejects.toThrow('already exists');
    expect(existsSync(out)).toBe(false);
  });
});
