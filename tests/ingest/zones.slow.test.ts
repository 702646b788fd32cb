import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { describe, expect, it } from 'vitest';
import { sql } from '../../src-main/store/sql';
import { security, writeEvtx } from '../support/events';
import { hiveOf } from '../support/hive';
import { hasProgram, itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { toolsOver } from '../support/tools';

const LOGIN = 'Mar 14 19:20:30 srv sshd[900]: Accepted password for pat from 10.0.0.5 port 5000 ssh2\n';
const LOG = { 'var/log/secure': LOGIN };
const TOKYO = '../usr/share/zoneinfo/Asia/Tokyo';
const IN_TOKYO = '2025-03-14T10:20:30.0000000Z';

function withLinks(files, links) {
  const root = scratch(files);
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(target, join(root, path));
  }
  return root;
}

async function loginAt(evidence) {
  const { rows } = await toolsOver(evidence, { year: 2025, timezone: 'UTC' });
  return (await rows('analyze_unix_auth'))[0].datetime;
}

describe('/etc/localtime as a link gives the zone', () => {
  const host = () => withLinks(LOG, { 'etc/localtime': TOKYO });

  it.each([
    ['etc/localtime', '/usr/share/zoneinfo/posix/Asia/Tokyo'],
    ['private/etc/localtime', '/var/db/timezone/zoneinfo/Asia/Tokyo'],
  ])('in a folder, before a stale /etc/timezone: %s', async (path, target) => {
    expect(await loginAt(withLinks({ ...LOG, 'etc/timezone': 'Etc/UTC\n' }, { [path]: target }))).toBe(IN_TOKYO);
  });

  itWith('tar', 'in a tar', async () => {
    expect(await loginAt({ 'a.tar': output('tar', ['-cC', host(), '.'], { encoding: 'buffer' }) })).toBe(IN_TOKYO);
  });

  it('in a zip', async () => {
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    await zip.add('var/log/secure', new TextReader(LOGIN));
    await zip.add('etc/localtime', new TextReader(TOKYO), { externalFileAttributes: 0o120777 * 2 ** 16 });
    expect(await loginAt({ 'a.zip': Buffer.from(await zip.close()) })).toBe(IN_TOKYO);
  });

  itWith(hasProgram('fls') ? 'mke2fs' : 'fls', 'in a disk image', async () => {
    const image = join(scratch(), 'disk.raw');
    output('mke2fs', ['-q', '-t', 'ext4', '-d', host(), image, '4M']);
    expect(await loginAt({ 'disk.raw': readFileSync(image) })).toBe(IN_TOKYO);
  });
});

it.each([
  ['[root]/etc/sysconfig/clock', '# Set by the installer\nZONE="Asia/Tokyo"\nUTC=true\n'],
  ['live_response/system/timedatectl_status.txt', '   Local time: x\n    Time zone: Asia/Tokyo (JST, +0900)\n'],
])('takes the zone from %s, for the one host', async (path, content) => {
  const { store } = await toolsOver({ 'uac/[root]/var/log/secure': LOGIN, [`uac/${path}`]: content }, { year: 2025 });
  const hosts = sql`SELECT zone, iso((SELECT max(ticks) FROM records)) AS login FROM host_locales`;
  expect(await store.rows(hosts)).toEqual([{ zone: 'Asia/Tokyo', login: IN_TOKYO }]);
});

it("does not take a container's or a chroot's zone for its host's", async () => {
  const files = { ...LOG, 'var/spool/postfix/etc/localtime': 'Asia/Tokyo\n' };
  const root = withLinks(files, { 'var/lib/docker/overlay2/a/diff/etc/localtime': TOKYO });
  expect(await loginAt(root)).toBe('2025-03-14T19:20:30.0000000Z');
});

describe("a Windows host's zone", () => {
  const zoneOf = async (files, options) =>
    (await (await toolsOver(files, options)).store.rows(sql`SELECT zone FROM host_locales`))[0].zone;
  const uptime = { channel: 'System', provider: 'EventLog' };
  const german = {
    'System.evtx': writeEvtx([security(6013, 0, { Data: '1\n60\n-60 Mitteleuropäische Zeit' }, uptime)]),
  };

  it('is its standard name before Vista', async () => {
    const SYSTEM = hiveOf({ 'ControlSet001\\Control\\TimeZoneInformation': { StandardName: 'Tokyo Standard Time' } });
    expect(await zoneOf({ SYSTEM })).toBe('Asia/Tokyo');
  });

  it("is its offset where its name is translated, unless the examiner's zone adds summer time", async () => {
    expect(await zoneOf(german)).toBe('UTC+1');
    expect(await zoneOf(german, { timezone: 'Europe/Berlin' })).toBe('Europe/Berlin');
  });
});
