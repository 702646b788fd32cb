import { execFileSync } from 'node:child_process';
import { renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkEvidence } from '../../src-main/evidence/manifest';
import { mountEvidence } from '../../src-main/evidence/mount';
import { mountStateIn } from '../../src-main/evidence/mount-state';
import { openSealed, sealFile } from '../../src-main/evidence/sealed';
import { itWith } from '../support/programs';
import { scratch } from '../support/scratch';

itWith('mkfifo', 'lists regular files, and names the links and pipes that it leaves alone', async () => {
  const outside = scratch({ secret: 'x' });
  const root = scratch({ 'b/two': '2', 'a/one': '1' });
  symlinkSync(outside, join(root, 'out'));
  symlinkSync(root, join(root, 'a', 'loop'));
  execFileSync('mkfifo', [join(root, 'pipe')]);
  const { files, skipped } = await mountEvidence(root);
  expect(files.map(({ path }) => path)).toEqual(['a/one', 'b/two']);
  expect(skipped.map(({ path }) => path)).toEqual(['a/loop', 'out', 'pipe']);
});

it('reads a file whose name is not UTF-8', async () => {
  const root = scratch();
  writeFileSync(Buffer.concat([Buffer.from(`${root}/caf`), Buffer.from([0xe9])]), 'abc');
  const [file] = (await mountEvidence(root)).files;
  expect(file.path).toBe('caf%E9');
  // The first test vector of FIPS 180-2.
  expect(sealFile(file).sha256).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

it('gives files whose names are spelled alike a path each', async () => {
  const root = scratch({ 'caf%E9': 'plain' });
  writeFileSync(Buffer.from(`${root}/caf\xe9`, 'latin1'), 'raw');
  const { files } = await mountEvidence(root);
  expect(files.map((file) => [file.path, sealFile(file).size])).toEqual([
    ['caf%E9', 5],
    ['caf%E9~', 3],
  ]);
});

itWith(
  'mkfifo',
  'opens no pipe or device, whether it is given as the evidence or takes the place of a listed file',
  async () => {
    await expect(mountEvidence('/dev/zero')).rejects.toThrow('a device, pipe or socket');
    const root = scratch({ log: 'a' });
    const mount = await mountEvidence(root);
    execFileSync('mkfifo', [join(root, 'pipe')]);
    await expect(mountEvidence(join(root, 'pipe'))).rejects.toThrow('a device, pipe or socket');
    renameSync(join(root, 'pipe'), join(root, 'log'));
    expect(() => sealFile(mount.files[0])).toThrow('log changed');
    expect(await checkEvidence(mount, [{ path: 'log', sha256: 'any' }])).toMatchObject([{ path: 'log' }]);
  },
);

it('refuses a link that leads to itself, and names those that lead to each other', async () => {
  const root = scratch({ log: 'a' });
  symlinkSync('b', join(root, 'a'));
  symlinkSync('a', join(root, 'b'));
  await expect(mountEvidence(join(root, 'a'))).rejects.toThrow('does not exist');
  expect((await mountEvidence(root)).skipped.map(({ path }) => path)).toEqual(['a', 'b']);
});

it('mounts one file under its own name', async () => {
  const { files } = await mountEvidence(join(scratch({ one: '1', two: '2' }), 'one'));
  expect(files.map(({ path }) => path)).toEqual(['one']);
});

it('reads any range across blocks, and refuses bytes that changed since hashing', async () => {
  const bytes = Buffer.from(Array.from({ length: 1_700_000 }, (_, at) => at % 251));
  const root = scratch({ big: bytes });
  const [file] = (await mountEvidence(root)).files;
  const seal = sealFile(file);
  for (const length of [300_000, 1_100_000, 2_000_000]) {
    expect(
      openSealed(file, seal)
        .read(262_000, length)
        .equals(bytes.subarray(262_000, 262_000 + length)),
    ).toBe(true);
  }

  bytes[600_000] ^= 1;
  writeFileSync(join(root, 'big'), bytes);
  const sealed = openSealed(file, seal);
  expect(sealed.read(0, 3)).toEqual(Buffer.from([0, 1, 2]));
  expect(() => sealed.read(599_000, 10)).toThrow(/big changed while it was being read/);
  expect(() => openSealed(file, seal).read(0, 1_700_000)).toThrow(/big changed while it was being read/);
  expect(() => sealed.close()).toThrow(/big changed/);
});

it('does not follow a folder that became a link after the listing', async () => {
  const root = scratch({ 'a/one': '1' });
  const [file] = (await mountEvidence(root)).files;
  renameSync(join(root, 'a'), join(root, 'moved'));
  symlinkSync(scratch({ one: 'secret' }), join(root, 'a'));
  expect(() => sealFile(file)).toThrow(/a\/one changed/);
});

const MOUNTS = String.raw`
20 1 8:1 / / rw,relatime - ext4 /dev/sda1 rw
31 20 7:0 / /mnt/disk\040one ro,relatime - fuseblk /dev/loop0 ro,allow_other
32 20 8:1 /cases /mnt/bound ro,relatime - ext4 /dev/sda1 rw,errors=remount-ro
33 32 0:40 / /mnt/bound/inner rw - tmpfs tmpfs rw
34 20 8:2 / /srv rw - ext4 /dev/sda2 rw,errors=remount-ro`;

it.each([
  ['/mnt/disk one/Windows', 'read-only'],
  ['/mnt/disk one more', 'writable'],
  ['/mnt/bound/host', 'read-only'],
  ['/mnt/bound', 'writable'],
  ['/srv/evidence', 'writable'],
])('finds %s to be %s', (root, state) => expect(mountStateIn(MOUNTS, root)).toBe(state));
