import { createHash } from 'node:crypto';
import { cpSync, readFileSync, renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect } from 'vitest';
import { isArtifactPlace } from '../../src-main/artifacts/catalogue';
import { allowanceFor } from '../../src-main/evidence/containers/allowance';
import { unpack } from '../../src-main/evidence/containers/unpack';
import { mountEvidence } from '../../src-main/evidence/mount';
import { openRecordedFile } from '../../src-main/evidence/recorded-file';
import { sealFile } from '../../src-main/evidence/sealed';
import { containersAmong } from '../../src-main/ingest/containers';
import { surveyFile } from '../../src-main/ingest/survey';
import { DEMO } from '../support/cli';
import { corpus, describeCorpus } from '../support/corpus';
import { isSame, opened } from '../support/opened';
import { ntfsDisk, ntfsVolume, partitioned, virtualDisk } from '../support/packing';
import { hasProgram, itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';

const needing = ['fls', 'mkntfs', 'wimlib-imagex', 'fdisk'].find((program) => !hasProgram(program)) ?? 'qemu-img';
const LOG = 'C/Windows/System32/winevt/Logs/Security.evtx';
const MEGABYTE = 2 ** 20;

let made;
const oneLog = () => scratch({ [LOG]: readFileSync(join(DEMO, LOG)), 'C/$Extend/$J': '' });
const raw = () => (made ??= ntfsDisk(oneLog(), 8));
const qemu = (cwd, ...args) => output('qemu-img', args, { cwd });
const holdsLog = ({ files }, disk) => isSame(files[`${disk}/${LOG}`], readFileSync(join(DEMO, LOG)));

/** A sparse disk whose GPT, written by fdisk, has one partition, with the log in it. */
function gptDisk(size, startMegabyte, sectorBytes) {
  const cwd = scratch({ disk: '', volume: ntfsVolume(oneLog(), 8, sectorBytes) });
  truncateSync(join(cwd, 'disk'), size);
  const input = `g\nn\n1\n${(startMegabyte * MEGABYTE) / sectorBytes}\n+8M\nw\n`;
  output('fdisk', ['--sector-size', String(sectorBytes), 'disk'], { cwd, input });
  output('dd', ['if=volume', 'of=disk', 'bs=1M', `seek=${startMegabyte}`, 'conv=notrunc'], { cwd });
  return join(cwd, 'disk');
}

for (const [format, options] of [
  ['vpc', 'subformat=dynamic'],
  ['vpc', 'subformat=fixed'],
  ['vmdk', 'subformat=streamOptimized'],
  ['vmdk', 'subformat=monolithicFlat'],
  ['vmdk', 'subformat=twoGbMaxExtentSparse'],
  ['qcow2', 'compat=0.10'],
]) {
  itWith(needing, `reads ${format} with ${options}, once`, async () => {
    const found = await opened(dirname(virtualDisk(raw(), format, options)));
    expect([holdsLog(found, `disk.${format}`), found.unread]).toEqual([true, {}]);
    expect(Object.keys(found.files).filter((path) => path.endsWith(LOG))).toHaveLength(1);
  });
}

itWith(needing, 'reads a GPT disk with 4096-byte sectors', async () => {
  expect(holdsLog(await opened(gptDisk(20 * MEGABYTE, 1, 4096)), 'disk')).toBe(true);
});

itWith(needing, 'reads a small partition at the far end of 100 GB without going through the rest', async () => {
  const disk = gptDisk(100 * 2 ** 30, 99 * 1024, 512);
  for (const format of ['vhdx', 'vmdk', 'qcow2']) {
    const { files } = await mountEvidence(virtualDisk(disk, format, format === 'vhdx' && 'block_size=1M'));
    const [container] = containersAmong(files.map(surveyFile));
    const allowance = allowanceFor(container);
    const unpacked = await unpack(container, scratch(), allowance, isArtifactPlace);
    const log = unpacked.files.find(({ path }) => path.endsWith(LOG));
    expect(isSame(readFileSync(log.location), readFileSync(join(DEMO, LOG)))).toBe(true);
    expect(allowanceFor(container).total - allowance.total).toBeLessThan(64 * MEGABYTE);
  }
});

describe.each(['vmdk', 'qcow2'])('a %s snapshot', (format) => {
  /** The parent holds the disk with its log's first bytes spoiled, and the snapshot mends them. */
  function snapshot(parentFolder, folder) {
    const spoiled = readFileSync(raw());
    const at = spoiled.indexOf(readFileSync(join(DEMO, LOG)).subarray(0, 8192));
    const parent = join(parentFolder, `base.${format}`);
    cpSync(virtualDisk(join(scratch({ raw: spoiled.fill(1, at, at + 512) }), 'raw'), format), parent);
    qemu(folder, 'create', '-f', format, '-F', format, '-b', parent, `top.${format}`);
    const patch = join(scratch({ patch: readFileSync(raw()).subarray(at, at + 512) }), 'patch');
    output('qemu-io', ['-f', format, '-c', `write -s ${patch} ${at} 512`, `top.${format}`], { cwd: folder });
    return folder;
  }

  itWith(needing, 'is read over the parent beside it', async () => {
    const folder = scratch();
    const found = await opened(snapshot(folder, folder));
    expect([holdsLog(found, `top.${format}`), found.unread]).toEqual([true, {}]);
  });

  itWith(needing, 'is not read over a parent outside the evidence', async () => {
    expect(await opened(snapshot(scratch(), scratch()))).toEqual({
      files: {},
      unread: { [`top.${format}`]: expect.stringContaining(`parent disk "base.${format}" is not beside it`) },
    });
  });
});

itWith(needing, 'finds a file again, from the manifest, in a disk of several files', async () => {
  const mount = await mountEvidence(dirname(virtualDisk(raw(), 'vmdk', 'subformat=twoGbMaxExtentSparse')));
  const log = readFileSync(join(DEMO, LOG));
  const lines = [
    ...mount.files.map((file) => ({ path: file.path, sha256: sealFile(file).sha256 })),
    { path: `disk.vmdk/${LOG}`, container: 'disk.vmdk', sha256: createHash('sha256').update(log).digest('hex') },
  ];
  const batch = { mount, lines: new Map(lines.map((line) => [line.path, line])), isArtifactPlace, seal: sealFile };
  const file = await openRecordedFile(batch, `disk.vmdk/${LOG}`);
  expect(isSame(file.read(0, file.size), log)).toBe(true);
  file.close();
});

itWith(needing, 'follows no extent or data file out of the evidence, and hides no file that a disk names', async () => {
  const outside = scratch({ 'flat.vmdk': readFileSync(raw()) });
  const descriptor = (path, type = 'FLAT') =>
    `# Disk DescriptorFile\nversion=1\nCID=1\nparentCID=ffffffff\ncreateType="monolithicFlat"\nRW 18432 ${type} "${path}" 0\n`;
  const disguised = Buffer.alloc(4096);
  disguised.write('KDMV\x01');
  disguised[28] = disguised[36] = 1;
  disguised.write(descriptor(join(outside, 'flat.vmdk')), 512);
  const folder = scratch({
    'absolute.vmdk': descriptor(join(outside, 'flat.vmdk')),
    'relative.vmdk': descriptor(`../../../../../..${outside}/flat.vmdk`),
    'outer.vmdk': descriptor('disguised.vmdk', 'SPARSE'),
    'disguised.vmdk': disguised,
    'log.gz': output('gzip', [], { input: Buffer.from('text'), encoding: 'buffer' }),
  });
  qemu(folder, 'create', '-f', 'qcow2', '-o', `data_file=${join(outside, 'data')}`, 'data.qcow2', '1M');
  qemu(folder, 'create', '-f', 'qcow2', '-u', '-F', 'raw', '-b', 'log.gz', 'hiding.qcow2', '1M');
  qemu(folder, 'create', '-f', 'qcow2', '-u', '-F', 'qcow2', '-b', 'loop.qcow2', 'renamed', '1M');
  renameSync(join(folder, 'renamed'), join(folder, 'loop.qcow2'));
  const { files, unread } = await opened(folder);
  expect(Object.keys(files)).toEqual(['log.gz/log']);
  expect(unread).toEqual({
    'absolute.vmdk': expect.stringContaining('extent "flat.vmdk" is not beside it'),
    'relative.vmdk': expect.stringContaining('extent "flat.vmdk" is not beside it'),
    'outer.vmdk': expect.stringContaining('never followed'),
    'data.qcow2': expect.stringContaining('never followed'),
    'hiding.qcow2': expect.stringContaining('"log.gz" is not beside it'),
    'loop.qcow2': expect.stringContaining('over 32 snapshots'),
  });
});

itWith(needing, 'reads what is left of a cut VHDX, and says where it breaks off', async () => {
  const disk = virtualDisk(raw(), 'vhdx', 'block_size=1M');
  truncateSync(disk, statSync(disk).size - MEGABYTE / 2);
  const found = await opened(disk);
  expect([holdsLog(found, 'disk.vhdx'), found.unread['disk.vhdx']]).toEqual([
    true,
    expect.stringMatching(/cut short.* offset \d+/),
  ]);
});

for (const format of ['vpc', 'vmdk', 'qcow2']) {
  itWith(needing, `says that a ${format} disk is cut short`, async () => {
    const disk = virtualDisk(raw(), format);
    truncateSync(disk, statSync(disk).size - 200_000);
    expect((await opened(disk)).unread[`disk.${format}`]).toContain('cut short');
  });
}

itWith(needing, 'does not take a differencing VHD for a whole disk', async () => {
  const disk = virtualDisk(raw(), 'vpc');
  writeFileSync(disk, readFileSync(disk).fill(4, 63, 64));
  expect((await opened(disk)).unread).toEqual({ 'disk.vpc': expect.stringContaining('differencing VHD') });
});

for (const [start, asDisk, said] of [
  ['\xeb\x58\x90-FVE-FS-', (volume) => partitioned(volume, 4096), /encrypted with BitLocker. Unlock it .*bdemount/],
  ['LUKS\xba\xbe', (volume) => volume, /encrypted with LUKS. Unlock it .*cryptsetup/],
]) {
  itWith(needing, `says what to do with a virtual disk that is ${said.source.split('.')[0]}`, async () => {
    const volume = Buffer.alloc(MEGABYTE);
    volume.write(start, 'latin1');
    const disk = virtualDisk(join(scratch({ raw: asDisk(volume) }), 'raw'), 'qcow2');
    expect((await opened(disk)).unread['disk.qcow2']).toMatch(said);
  });
}

describeCorpus('virtual disks by other writers', () => {
  itWith(needing, 'lists the same files in each', async () => {
    for (const name of ['image.qcow2', 'image.vhd', 'image.vmdk']) {
      const [container] = containersAmong(
        (await mountEvidence(corpus(`artifacts/images/${name}`))).files.map(surveyFile),
      );
      const { files, failure } = await unpack(container, scratch(), allowanceFor(container), () => true);
      expect([failure, files.map(({ path }) => path)]).toEqual([
        undefined,
        expect.arrayContaining([`${name}/volume-1/passwords.txt`]),
      ]);
    }
  });
});
