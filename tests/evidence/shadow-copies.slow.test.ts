import { closeSync, cpSync, openSync, readFileSync, readSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { expect } from 'vitest';
import { allowanceFor } from '../../src-main/evidence/containers/allowance';
import { shadowCopiesOf } from '../../src-main/evidence/containers/disks/shadow-copies';
import { unpack } from '../../src-main/evidence/containers/unpack';
import { mountEvidence } from '../../src-main/evidence/mount';
import { containersAmong } from '../../src-main/ingest/containers';
import { surveyFile } from '../../src-main/ingest/survey';
import { DEMO, investigated, probative } from '../support/cli';
import { corpus, describeCorpus } from '../support/corpus';
import { writeEvtx } from '../support/events';
import { isSame, opened } from '../support/opened';
import { e01Of, ntfsVolume, partitioned, splitRaw, virtualDisk } from '../support/packing';
import { hasProgram, itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { withShadowCopy } from '../support/shadow-writer';

const needing = ['fls', 'mkntfs', 'wimlib-imagex', 'ewfacquire'].find((program) => !hasProgram(program)) ?? 'qemu-img';
const LOG = 'Windows/System32/winevt/Logs/Security.evtx';
const VOLUME_BYTES = 16 * 2 ** 20;

let before, made;
/** The demo's volume, whose Security log was emptied after a shadow copy was made. */
function cleared() {
  if (made) return made;
  const folder = scratch();
  cpSync(DEMO, folder, { recursive: true });
  writeFileSync(join(folder, 'C', LOG), writeEvtx([]));
  return (made = withShadowCopy(ntfsVolume(folder, 16), (before = ntfsVolume(DEMO, 16))));
}
const diskOf = (volume) => join(scratch({ disk: partitioned(volume) }), 'disk');

itWith(needing, "finds an emptied log's events in a shadow copy, as its host's, and counts the rest once", () => {
  const accountOf = ({ hosts, findings }) => ({
    hosts: hosts.map(({ name, verdict }) => [name, verdict.label]),
    findings: findings.map(({ summary, record_refs }) => [summary, record_refs.length]),
  });
  const { report, folder } = investigated(diskOf(cleared()));
  expect(accountOf(report)).toEqual(accountOf(investigated(diskOf(before)).report));
  const { id } = report.findings.find(({ summary }) => summary.includes('remote desktop'));
  expect(probative(['trace', id, '--case', folder]).stdout).toMatch(/C\/vss1\/Windows[^]*2a ?2a ?00 ?00/);
});

for (const [form, pack] of [
  ['a split E01', e01Of],
  ['a split raw image', splitRaw],
  ['a VHDX', (raw) => virtualDisk(raw, 'vhdx')],
]) {
  itWith(needing, `reads a shadow copy in ${form}`, async () => {
    const { files, unread } = await opened(pack(diskOf(cleared())));
    const [, bytes] = Object.entries(files).find(([path]) => path.endsWith(`/C/vss1/${LOG}`)) ?? [];
    expect([isSame(bytes, readFileSync(join(DEMO, 'C', LOG))), unread]).toEqual([true, {}]);
  });
}

itWith(needing, 'reads the volume, and names the gap, if a catalog loops or a store is overwritten', async () => {
  const looping = Buffer.from(cleared());
  looping.writeBigUInt64LE(BigInt(VOLUME_BYTES), VOLUME_BYTES + 40);
  const overwritten = Buffer.from(cleared()).fill(0, cleared().length - 0x4000);
  for (const [volume, unread] of [
    [looping, { 'disk/C/vss': expect.stringContaining(`breaks at offset ${VOLUME_BYTES}`) }],
    [overwritten, { 'disk/C/vss1': expect.stringMatching(/copy of 2024-05-06 12:00:00 UTC.* breaks at offset/) }],
  ]) {
    const found = await opened(diskOf(volume));
    expect([`disk/C/${LOG}` in found.files, found.unread]).toEqual([true, unread]);
  }
});

/** Prints each copy's time and the CRC of its whole volume, and writes that volume out as a sparse file. */
const LIBVSHADOW = `
import json, pyvshadow, zlib
volume = pyvshadow.volume()
volume.open('raw')
copies = []
for number, store in enumerate(volume.stores, 1):
    crc = 0
    with open(f'vss{number}', 'wb') as out:
        for offset in range(0, store.size, 1 << 16):
            data = store.read_buffer_at_offset(1 << 16, offset)
            crc = zlib.crc32(data, crc)
            if data != bytes(len(data)):
                out.seek(offset)
                out.write(data)
        out.truncate(store.size)
    copies.append([store.creation_time.strftime('%F %T UTC'), crc])
print(json.dumps(copies))`;

describeCorpus('shadow copies that Windows made', () => {
  itWith(
    hasProgram('vshadowinfo') ? needing : 'vshadowinfo',
    "agree with libvshadow's, byte for byte and file for file",
    async () => {
      const image = corpus('artifacts/images/vsstest.qcow2');
      const cwd = scratch();
      output('qemu-img', ['convert', '-O', 'raw', image, 'raw'], { cwd });
      const expected = JSON.parse(output('/usr/bin/python3', ['-c', LIBVSHADOW], { cwd }));
      expect(expected).toHaveLength(2);

      const handle = openSync(join(cwd, 'raw'));
      const read = (offset, length) => {
        const bytes = Buffer.allocUnsafe(length);
        return bytes.subarray(0, readSync(handle, bytes, 0, length, offset));
      };
      const copies = shadowCopiesOf({ size: statSync(join(cwd, 'raw')).size, read }).map(({ created, open }) => {
        const volume = open();
        let crc = 0;
        for (let at = 0; at < volume.size; at += 0x4000) crc = crc32(volume.read(at, 0x4000), crc);
        return [created, crc];
      });
      closeSync(handle);
      expect(copies).toEqual(expected);

      const [container] = containersAmong((await mountEvidence(image)).files.map(surveyFile));
      const isWanted = (path) => /^(\$MFT|\$LogFile|[a-z][^/]*)$/.test(path);
      const { files } = await unpack(container, scratch(), allowanceFor(container), isWanted);
      for (const copy of ['vss1', 'vss2']) {
        const listed = [...output('fls', ['-u', copy], { cwd }).matchAll(/^r\/r (\S+):\t(.*)$/gm)];
        const wanted = listed.filter(([, , name]) => isWanted(name));
        expect(files.filter(({ path }) => path.includes(`/${copy}/`))).toHaveLength(wanted.length);
        expect(wanted.map(([, , name]) => name)).toContain('$MFT');
        for (const [, address, name] of wanted) {
          const { location } = files.find(({ path }) => path.endsWith(`/${copy}/${name}`));
          expect(isSame(readFileSync(location), output('icat', [copy, address], { cwd, encoding: 'buffer' }))).toBe(
            true,
          );
        }
      }
    },
  );
});
