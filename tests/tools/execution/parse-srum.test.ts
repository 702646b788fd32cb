import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { corpus, describeCorpus } from '../../support/corpus';
import { writeSrum } from '../../support/ese';
import { toolsOver } from '../../support/tools';

const MIB = 2 ** 20;

it('totals each application, and marks an upload but not a download or a call', async () => {
  const { rows } = await toolsOver({
    'SRUDB.dat': writeSrum([
      { application: '\\Device\\HarddiskVolume2\\sync.exe', day: 45352.25, sent: 60 * MIB, received: MIB },
      { application: '\\device\\harddiskvolume2\\sync.exe', day: 45352.5, sent: 900 * MIB, received: MIB },
      { application: 'call.exe', sent: 500 * MIB, received: 450 * MIB },
      { application: 'update.exe', sent: 2 * MIB, received: 800 * MIB },
      { application: 'telemetry.exe', sent: MIB, received: 0 },
      { sent: 1463 * MIB, received: 1252 * MIB },
    ]),
  });
  expect(await rows('parse_srum')).toMatchObject([
    {
      user_sid: 'S-1-5-18',
      bytes_sent: 960 * MIB,
      bytes_received: 2 * MIB,
      first_seen: '2024-03-01T06:00:00.0000000Z',
      peak_time: '2024-03-01T12:00:00.0000000Z',
      large_upload: true,
      record_refs: [expect.any(String), expect.any(String)],
    },
    { application: 'call.exe', large_upload: false },
    { application: 'update.exe', large_upload: false },
    { application: 'telemetry.exe', large_upload: false },
  ]);
  expect(await rows('parse_srum', { application: 'SYNC', to: '2024-03-01T07:00Z' })).toMatchObject([
    { bytes_sent: 60 * MIB, large_upload: false },
  ]);
  expect(await rows('parse_srum', { min_bytes_sent: 3 * MIB, user_sid: 's-1-5-18' })).toHaveLength(2);
});

describeCorpus('parse_srum on the corpus', () => {
  it('counts each byte once, and finds no large upload on the clean host', async () => {
    const bytes = readFileSync(corpus('hosts/clean-win10/C/Windows/System32/sru/SRUDB.dat'));
    const usage = await (await toolsOver({ 'SRUDB.dat': bytes })).rows('parse_srum');
    // The sum of BytesSent in esedbexport's table, without the interface's own row.
    expect(usage.reduce((sum, row) => sum + row.bytes_sent, 0)).toBe(957_459);
    expect(usage.filter((row) => row.large_upload)).toEqual([]);
  });
});
