import { randomBytes } from 'node:crypto';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { isSame, opened } from '../support/opened';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { toolsOver } from '../support/tools';

const line = (user) => `2024-05-06T10:00:00Z web1 sshd[7]: Accepted password for ${user} from 192.0.2.7 port 5 ssh2\n`;
const textsOf = ({ files }) => Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, String(bytes)]));

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ['xz', 'xz'],
  ['bzip2', 'bz2'],
  ['zstd', 'zst'],
])('%s', (program, ending) => {
  const packed = (input) => output(program, ['-c'], { input: Buffer.from(input), encoding: 'buffer' });

  itWith(program, "reads a machine's rotated log, also one that was appended to", async () => {
    const { rows } = await toolsOver({
      [`var/log/auth.log.2.${ending}`]: Buffer.concat([packed(line('ana')), packed(line('bo'))]),
    });
    expect(await rows('list_evidence')).toMatchObject([
      { status: 'container' },
      { path: `var/log/auth.log.2.${ending}/auth.log.2`, status: 'parsed', records: 2 },
    ]);
  });

  itWith(program, "opens a tarball, but not one in a user's downloads", async () => {
    const tarball = packed(output('tar', ['-c', 'a'], { cwd: scratch({ a: 'text' }), encoding: 'buffer' }));
    const folder = scratch({ [`u.tar.${ending}`]: tarball, [`home/ana/Downloads/b.tar.${ending}`]: tarball });
    expect(textsOf(await opened(folder))).toEqual({ [`u.tar.${ending}/a`]: 'text' });
  });

  itWith(program, 'names a cut file, and the program if that is missing', async () => {
    const folder = scratch({ log: packed(line('ana')).subarray(0, -6) });
    expect(await opened(folder)).toEqual({
      files: {},
      unread: { 'log/log': expect.stringContaining('not be unpacked') },
    });
    vi.stubEnv('PATH', scratch());
    expect((await opened(folder)).unread.log).toContain(`needs ${program} (sudo apt install`);
  });
});

describe('7z', () => {
  const FILES = { 'a/empty': '', 'a/naïve = x.log': 'first', 'etc/hostname': 'web1', '-z': 'last' };
  const UNPACKED = Object.fromEntries(Object.entries(FILES).map(([name, text]) => [`t.7z/${name}`, text]));
  function archived(cwd, ...options) {
    const archive = join(scratch(), 't.7z');
    output('7zz', ['a', '-snl', ...options, archive, '.'], { cwd, env: { ...process.env, LC_ALL: 'C.UTF-8' } });
    return archive;
  }

  itWith('7zz', "gives each file its own bytes, follows no link, and keeps the zone link's text", async () => {
    const folder = scratch(FILES);
    symlinkSync('../-z', join(folder, 'a/link'));
    symlinkSync('/usr/share/zoneinfo/Asia/Tokyo', join(folder, 'etc/localtime'));
    const found = await opened(archived(folder));
    expect(textsOf(found)).toEqual(UNPACKED);
    expect(found.unread).toEqual({
      't.7z/a/link': 'a link, which is never followed',
      't.7z/etc/localtime': '/usr/share/zoneinfo/Asia/Tokyo',
    });
  });

  for (const names of ['on', 'off']) {
    itWith('7zz', `needs the right password, with the encryption of names ${names}`, async () => {
      const archive = archived(scratch(FILES), '-popen sésame', `-mhe=${names}`);
      expect((await opened(archive)).unread).toEqual({ 't.7z': expect.stringContaining('protected by a password') });
      vi.stubEnv('PROBATIVE_ARCHIVE_PASSWORD', 'guess');
      expect((await opened(archive)).unread).toEqual({ 't.7z': expect.stringContaining('is wrong') });
      vi.stubEnv('PROBATIVE_ARCHIVE_PASSWORD', 'open sésame');
      expect(textsOf(await opened(archive))).toEqual(UNPACKED);
    });
  }

  itWith('7zz', 'joins the parts of a split archive', async () => {
    const big = randomBytes(5000);
    const { files } = await opened(`${archived(scratch({ big }), '-v2k')}.001`);
    expect(isSame(files['t.7z.001/big'], big)).toBe(true);
  });

  itWith('7zz', 'leaves out a damaged file and reads the rest, and names a cut archive', async () => {
    const archive = archived(scratch({ a: 'first', b: 'second', c: 'third' }), '-mx0');
    const bytes = readFileSync(archive);
    bytes[bytes.indexOf('second')] ^= 1;
    writeFileSync(archive, bytes);
    const found = await opened(archive);
    expect(textsOf(found)).toEqual({ 't.7z/a': 'first', 't.7z/c': 'third' });
    expect(found.unread).toEqual({ 't.7z/b': expect.stringContaining('CRC') });
    writeFileSync(archive, bytes.subarray(0, -20));
    expect((await opened(archive)).unread).toEqual({ 't.7z': expect.stringContaining('cut short') });
  });

  it('says which program it needs', async () => {
    vi.stubEnv('PATH', scratch());
    const { unread } = await opened(scratch({ 't.7z': Buffer.from("7z\xbc\xaf'\x1c", 'latin1') }));
    expect(unread['t.7z']).toContain('needs 7-Zip');
  });
});
