import { describe, expect, it } from 'vitest';
import { sharesOf } from '../../src-main/ingest/parts/shares';

const sharing = (...paths) => sharesOf({ root: '/e', files: paths.map((path) => ({ path })), skipped: [] });
const divided = (...paths) =>
  Object.fromEntries(sharing(...paths).map(({ name, mount }) => [name, mount.files.length]));

describe('dividing evidence into parts', () => {
  it("keeps all that lies in a machine's folder together, at any depth", () => {
    expect(
      divided(
        'notes.txt',
        'site-a/ws1/C/Windows/System32/config/SYSTEM',
        'site-a/ws1/C/Temp/tools.zip',
        'site-a/ws1/2026_CopyLog.csv',
        'site-a/ws2/uploads/auto/C%3A/Windows/Prefetch/A.pf',
        'site-a/ws2/results/Uploads.json',
        'site-b/web/[root]/var/log/auth.log.2.gz',
        'site-b/web/live_response/system/date.txt',
      ),
    ).toEqual({ '.': 1, 'site-a/ws1': 3, 'site-a/ws2': 2, 'site-b/web': 2 });
  });

  it('gives each archive or image its own part, with its pieces and its log', () => {
    expect(
      divided(
        ...['a.zip', 'b.7z.001', 'b.7z.002', 'c.E01', 'c.E02', 'c.EAA', 'c.E01.txt', 'd.vmdk', 'd-s001.vmdk'],
        ...['uac-db.example-linux.tar.gz', 'uac-db.example-linux.log', 'ws-001.vhdx', 'ws-002.vhdx'],
        ...['vm-001.vmdk', 'vm-002.vmdk'],
      ),
    ).toEqual({
      a: 1,
      b: 2,
      c: 4,
      d: 2,
      'uac-db.example-linux': 2,
      'ws-001': 1,
      'ws-002': 1,
      'vm-001': 1,
      'vm-002': 1,
    });
  });

  it('takes evidence of one machine as one part', () => {
    expect(divided('C/Windows/System32/config/SAM', 'C/$MFT', 'memory/dump.raw')).toEqual({ '.': 3 });
  });

  it("names a part's folder safely, distinctly, and alike whatever else is there", () => {
    const folders = sharing('../a b/x.evtx', '../a_b/x.evtx', '_ö/x.evtx').map(({ folder }) => folder);
    expect(new Set(folders).size).toBe(3);
    for (const folder of folders) expect(folder).toMatch(/^[a-z0-9][\w-]*$/i);
    expect(sharing('_ö/x.evtx')[0].folder).toBe(folders[2]);
  });
});
