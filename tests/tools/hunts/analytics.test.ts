import { beforeAll, describe, expect, it } from 'vitest';
import { writePrefetch } from '../../../resources/demo/generator/prefetch-writer';
import { writeUsn } from '../../../resources/demo/generator/usn-writer';
import { writeSrum } from '../../support/ese';
import { link } from '../../support/link';
import { toolsOver } from '../../support/tools';

const at = (seconds) => new Date(Date.UTC(2024, 2, 1, 9) + seconds * 1000).toISOString();
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();
const document = (n) => `report${n}.${n % 2 ? 'docx' : 'pdf'}`;

/** Steps on the file numbered `n`, which lies in one of 25 folders. */
function steps(n, seconds, ...changes) {
  const place = { entry: 1000 + n, sequence: 1, parentEntry: 100 + (n % 25), parentSequence: 1 };
  return changes.map(([name, ...reasons]) => ({ ...place, time: at(seconds), name, reasons }));
}
const rewritten = (n) => steps(n, n, [document(n), 'DATA_OVERWRITE', 'CLOSE']);
const renamed = (n, name, seconds = n) =>
  steps(n, seconds, [document(n), 'RENAME_OLD_NAME'], [name, 'RENAME_NEW_NAME'], [name, 'RENAME_NEW_NAME', 'CLOSE']);
const created = (n, name) => steps(n, n % 1000, [name, 'DATA_EXTEND', 'FILE_CREATE', 'CLOSE']);
const deleted = (n) => steps(n, n, [document(n), 'FILE_DELETE', 'CLOSE']);
const newFolders = times(25, (n) => ({
  ...steps(n - 900, 0, [`f${n}`, 'FILE_CREATE', 'CLOSE'])[0],
  parentEntry: 50,
  directory: true,
}));

const JOURNALS = {
  'in-place': times(60, (n) => [...rewritten(n), ...renamed(n, `${n}.{User}`)]),
  'copy-and-delete': times(60, (n) => [...created(1000 + n, `${document(n)}.locked`), ...deleted(n)]),
  'too-few': times(49, (n) => [...rewritten(n), ...renamed(n, `${document(n)}.locked`)]),
  'renamed-only': times(60, (n) => renamed(n, `${document(n)}.done`)),
  'originals-kept': times(60, (n) => created(1000 + n, `${document(n)}.sig`)),
  compressed: times(60, (n) => [...created(1000 + n, `${document(n)}.gz`), ...deleted(n)]),
  'over-days': times(60, (n) => [
    ...steps(n, n * 3600, [document(n), 'DATA_OVERWRITE']),
    ...renamed(n, `${n}.axx`, n * 3600),
  ]),
  notes: times(25, (n) => [...rewritten(n), ...created(1000 + n, 'READ-THIS.txt')]),
  update: times(25, (n) => created(1000 + n, 'help.htm')),
  unpacked: [...newFolders, ...times(25, (n) => [...rewritten(n), ...created(1000 + n, 'READ-THIS.txt')])],
  deletion: times(200, deleted),
  'own-output': times(200, (n) => [...created(n, document(n)), ...deleted(n)]),
};

const survey = (host, apart) =>
  ['whoami', 'ipconfig', 'net', 'nltest'].map((name, n) => [
    `${host}/C/Windows/Prefetch/${name}.pf`,
    writePrefetch({ path: `C:\\Windows\\System32\\${name}.exe`, runs: [at(-86_400 * (n + 1)), at(n * apart)] }),
  ]);
const shortcuts = (host, pathOf, driveType) =>
  times(30, (n) => [[`${host}/C/Users/dana/Recent/${n}.lnk`, link({ path: pathOf(n), driveType, modified: at(0) })]]);
const usage = (host, ...rows) => [`${host}/C/Windows/System32/sru/SRUDB.dat`, writeSrum(rows)];
const sent = (path, megabytes, received = 1, day = 45352.5) => ({
  application: `\\device\\harddiskvolume3${path}`,
  sent: megabytes * 1e6,
  received: received * 1e6,
  day,
});

describe('the analytics behind the hunts', () => {
  let tools;
  const told = async (tool, args) =>
    Object.fromEntries((await tools.rows(tool, args)).map((lead) => [`${lead.host} ${lead.level}`, lead.told]));

  beforeAll(async () => {
    tools = await toolsOver(
      Object.fromEntries([
        ...Object.entries(JOURNALS).map(([host, changes]) => [`${host}/C/$Extend/$J`, writeUsn(changes)]),
        ...survey('burst', 10),
        ...survey('slow', 600),
        ...shortcuts('stick', (n) => `E:\\plans\\${n}.dwg`, 2),
        ...shortcuts('same-file', () => 'E:\\plans\\1.dwg', 2),
        ...shortcuts('fixed-disk', (n) => `D:\\plans\\${n}.dwg`, 3),
        usage('upload', sent('\\programdata\\s.exe', 200), sent('\\programdata\\s.exe', 100, 1, 45352.75)),
        usage(
          'usual',
          sent('\\program files\\backup\\b.exe', 900),
          sent('\\users\\dana\\appdata\\local\\microsoft\\onedrive\\onedrive.exe', 900),
          sent('\\games\\g.exe', 400, 900),
          sent('\\windows\\system32\\curl.exe', 20),
        ),
      ]),
    );
  });

  it('tell encryption, notes and deletion from renaming, packing, updating and tidying up', async () => {
    const minute = 'from 2024-03-01 09:00:00 UTC to 2024-03-01 09:00:59 UTC.';
    expect(await told('detect_ransomware_behavior')).toEqual({
      'in-place high': `The change journal shows 60 files in 25 folders, of 2 types, rewritten under the extension .{user} ${minute}`,
      'copy-and-delete high': `The change journal shows 60 files in 25 folders, of 2 types, rewritten under the extension .locked ${minute}`,
      'notes medium': expect.stringContaining('a file named read-this.txt created in 25 existing folders'),
      'deletion medium': expect.stringContaining('200 files in 25 folders, all documents, deleted'),
    });
  });

  it('find a burst of discovery among the run times that Prefetch keeps', async () => {
    expect(await told('detect_discovery')).toEqual({
      'burst medium':
        'Prefetch shows that ipconfig.exe, net.exe, nltest.exe, whoami.exe ran from 2024-03-01 09:00:00 UTC to 2024-03-01 09:00:30 UTC.',
    });
  });

  it('add up uploads by unusual programs, and count distinct files on removable media', async () => {
    expect(await told('detect_exfiltration')).toEqual({
      'upload medium': expect.stringContaining('\\programdata\\s.exe sent 300 MB and received 2 MB'),
      'stick medium': expect.stringContaining('30 files on the removable volume with serial 1234ABCD'),
    });
  });

  it('narrow by host, level and period', async () => {
    const hosts = async (args) => (await tools.rows('summarize_detections', args)).map(({ host }) => host);
    expect(await hosts({ min_level: 'high' })).toEqual(['copy-and-delete', 'in-place']);
    expect(await hosts({ host: 'notes' })).toEqual(['notes']);
    expect(await hosts({ from: at(100), to: at(300) })).toEqual(['deletion']);
  });

  it("cite twenty real records, and do not date a lead by a shortcut's target", async () => {
    const [lead] = await tools.rows('detect_exfiltration', { host: 'stick' });
    expect(lead).toMatchObject({ count: 30, first_seen: null, artifacts: ['lnk'] });
    expect(await tools.rows('get_record', { record_refs: lead.record_refs })).toHaveLength(20);
  });
});
