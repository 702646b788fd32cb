import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { isArtifactPlace } from '../../src-main/artifacts/catalogue';
import { laterSegments } from '../../src-main/evidence/containers/segments';
import { digest } from '../support/cases';
import { DEMO, investigated, probative } from '../support/cli';
import { corpus, describeCorpus } from '../support/corpus';
import { opened } from '../support/opened';
import { e01Of, ntfsDisk, partitioned, splitRaw, virtualDisk, velociraptorZip } from '../support/packing';
import { hasProgram, itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';
import { toolsOver } from '../support/tools';

const SAMPLE = '/usr/share/forensics-samples/fs.ntfs.xz';
const MAKERS = ['fls', 'mkntfs', 'wimlib-imagex', 'ewfacquire'];
const needing = MAKERS.find((program) => !hasProgram(program)) ?? 'fls';
const needingQemu = hasProgram('qemu-img') ? needing : 'qemu-img';

const sha256 = (path) => digest(readFileSync(path));
const refusal = (evidence, env) =>
  probative(['investigate', '--evidence', evidence, '--case', join(scratch(), 'case')], env);

it('names the parts of a split image in order', () => {
  const parts = laterSegments('a.E01', (name) => name !== 'a.EAC');
  expect([parts[0], ...parts.slice(-3)]).toEqual(['a.E02', 'a.E99', 'a.EAA', 'a.EAB']);
  expect(laterSegments('a.000', (name) => name < 'a.003')).toEqual(['a.001', 'a.002']);
  expect(laterSegments('a.raw', () => true)).toEqual([]);
});

it.each([
  ['Users/ana/Library/Safari/Downloads.plist', true],
  ['Users/ana/Library/Containers/com.apple.Safari/Data/Library/Safari/Downloads.plist', true],
  ['Users/ana/Library/Preferences/com.apple.LaunchServices.QuarantineEventsV2', true],
  ['Users/ana/Library/Application Support/com.apple.TCC/TCC.db', true],
  ['Library/Application Support/com.apple.TCC/TCC.db-wal', true],
  ['private/var/db/CoreDuet/Knowledge/knowledgeC.db', true],
  ['Users/ana/AppData/Local/Google/Chrome/User Data/Default/History-journal', true],
  ['Users/ana/Documents/Downloads.plist', false],
])('takes %s out of an image: %s', (path, isTaken) => expect(isArtifactPlace(path)).toBe(isTaken));

it('says that a disk image needs The Sleuth Kit when that is missing', () => {
  const { status, stderr } = refusal(scratch({ disk: partitioned(Buffer.alloc(2 ** 20)) }), { PATH: scratch() });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/disk cannot be read: .* needs The Sleuth Kit/)]);
});

itWith('fls', 'says that a volume is encrypted', () => {
  const volume = Buffer.alloc(2 ** 20);
  volume.write('\xeb\x58\x90-FVE-FS-', 'latin1');
  const { status, stderr } = refusal(scratch({ disk: partitioned(volume) }));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/disk cannot be read: it is encrypted with BitLocker/)]);
});

itWith(needing, "reads a split raw image, records its hash and each file's, and leads back to the bytes", () => {
  const first = splitRaw(ntfsDisk(DEMO, 16));
  const { report, folder } = investigated(first);
  const hashOf = (path) => report.coverage.sources.find((source) => source.path === path).sha256;
  const log = 'C/Windows/System32/winevt/Logs/Security.evtx';
  expect(hashOf('disk.001')).toBe(sha256(first));
  expect(hashOf('disk.002')).toBe(sha256(first.replace(/1$/, '2')));
  expect(hashOf(`disk.001/${log}`)).toBe(sha256(join(DEMO, log)));
  expect(hashOf('disk.001/C/$Extend/$UsnJrnl:$J')).toBe(sha256(join(DEMO, 'C/$Extend/$J')));
  expect(report.hosts).toMatchObject([{ name: 'SYNTHETIC-WS1', verdict: { label: 'MALICIOUS' } }]);
  expect(probative(['trace', report.findings[0].id, '--case', folder]).stdout).toMatch(/2a ?2a ?00 ?00/);
});

const hasSample = existsSync(SAMPLE) && ['xz', 'fls'].every((program) => hasProgram(program));

it.runIf(hasSample)("opens Debian's sample disk (needs forensics-samples-ntfs, xz and fls)", async () => {
  const { rows } = await toolsOver({ disk: output('xz', ['-dc', SAMPLE], { encoding: 'buffer' }) });
  expect(await rows('extract_mft_timeline', { text: 'debian.mp3' })).not.toEqual([]);
});

describeCorpus('real evidence in containers', () => {
  itWith('fls', 'opens a whole E01, and a split one whose first partition is blank', async () => {
    const sources = await (await toolsOver(corpus('formats/images'))).rows('list_evidence');
    expect(sources.map(({ path, status }) => [path, status])).toEqual([
      ['image-split.E01', 'container'],
      ['image-split.E01/volume-1', 'unread'],
      ['image-split.E02', 'companion'],
      ['image.E01', 'container'],
    ]);
  });

  const host = () => corpus('hosts/attacked-win10');
  let inFolder, raw;
  const folderReport = () => (inFolder ??= sharedCase(host()).report);
  const rawDisk = () => (raw ??= ntfsDisk(host(), 160));
  const packed = (program, ...args) => {
    const archive = join(scratch(), 'archive');
    output(program, [...args, `${archive}.x`, 'C'], { cwd: host() });
    return `${archive}.x`;
  };
  const conclusionsOf = ({ findings, incidents }) => ({
    findings: findings.map(({ id, record_refs }) => ({ id, record_refs })),
    incidents: incidents.map(({ verdict, hosts, steps }) => [
      verdict.label,
      hosts,
      steps.map(({ summary }) => summary),
    ]),
  });

  // One archive and one image are investigated. Of the other forms, it is enough that the same bytes come out.
  for (const [form, program, make] of [
    ["Velociraptor's zip", 'zip', () => velociraptorZip(host())],
    ['a split E01', needing, () => e01Of(rawDisk())],
  ]) {
    itWith(program, `finds the same on the attacked host in ${form} as in its folder`, () => {
      const expected = conclusionsOf(folderReport());
      expect(conclusionsOf(investigated(make()).report)).toEqual(expected);
      expect(expected.findings.length).toBeGreaterThan(10);
      expect(expected.incidents).not.toEqual([]);
    });
  }

  for (const [form, program, make] of [
    ['a zip', 'zip', () => packed('zip', '-qr1')],
    ['a tarball', 'tar', () => packed('tar', '-czf')],
    ['a 7z', '7zz', () => packed('7zz', 'a', '-t7z', '-mx1')],
    ['a raw NTFS image with 4096-byte sectors', needing, () => ntfsDisk(host(), 160, 4096)],
    ['a VHDX', needingQemu, () => virtualDisk(rawDisk(), 'vhdx')],
    ['a VMDK', needingQemu, () => virtualDisk(rawDisk(), 'vmdk')],
  ]) {
    itWith(program, `takes each file that is read of the attacked host out of ${form}, unchanged`, async () => {
      const { files, unread } = await opened(make());
      const asInFolder = (path) => path.slice(path.indexOf('/') + 1).replace('$UsnJrnl:', '');
      const taken = new Map(Object.entries(files).map(([path, bytes]) => [asInFolder(path), digest(bytes)]));
      const read = folderReport().coverage.sources.filter(({ status }) => ['parsed', 'companion'].includes(status));
      expect(read.length).toBeGreaterThan(100);
      expect(read.filter(({ path, sha256 }) => taken.get(path) !== sha256).map(({ path }) => path)).toEqual([]);
      expect(unread).toEqual({});
    });
  }
});
