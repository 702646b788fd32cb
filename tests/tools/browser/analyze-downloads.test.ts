import { beforeAll, expect, it } from 'vitest';
import { writeEvtx } from '../../../resources/demo/generator/evtx-writer';
import { writeChromiumHistory } from '../../../resources/demo/generator/history-writer';
import { allAt, writeMft } from '../../../resources/demo/generator/mft-writer';
import { ticksFromIso } from '../../../src-main/system/ticks';
import { toolsOver } from '../../support/tools';

const FOLDER = 'C:\\Users\\ann\\Downloads\\';
const LURE = `${FOLDER}invoice.pdf.exe`;
const ADDRESS = 'http://203.0.113.9/i';
const SHA256 = 'ab'.repeat(32);
const start = ticksFromIso('2024-03-01T09:00:00Z');
const download = (name, url, more = {}) => ({ start, end: start, path: FOLDER + name, url, size: 9, ...more });
let rows;

beforeAll(async () => {
  const si = allAt('2024-03-01T09:00:02Z');
  const events = [
    { TargetFilename: LURE, Hash: `MD5=00,SHA256=${SHA256.toUpperCase()}` },
    {
      TargetFilename: `${LURE}:Zone.Identifier`,
      Hash: `SHA256=${'CD'.repeat(32)}`,
      Contents: `[ZoneTransfer]  ZoneId=3  ReferrerUrl=https://mail.example/?a=b  HostUrl=${ADDRESS}  `,
    },
    { TargetFilename: `${FOLDER}local.exe:other` },
  ].map((data) => ({
    time: '2024-03-01T09:00:03Z',
    computer: 'PC1',
    channel: 'Microsoft-Windows-Sysmon/Operational',
    provider: 'Microsoft-Windows-Sysmon',
    id: 15,
    data,
  }));
  const tools = await toolsOver({
    'C/Windows/System32/winevt/Logs/Sysmon.evtx': writeEvtx(events),
    'C/Users/ann/History': await writeChromiumHistory({
      downloads: [
        download('invoice.pdf.exe', ADDRESS, { dangerType: 6, opened: true }),
        download('report.pdf', 'https://10.0.0.1.example/report.exe'),
        download('setup.exe', 'https://vendor.example/setup.exe', { dangerType: 4 }),
      ],
    }),
    'C/$MFT': writeMft([
      { path: LURE, si, zoneIdentifier: `[ZoneTransfer]\r\nZoneId=3\r\nHostUrl=${ADDRESS}\r\n` },
      { path: `${FOLDER}setup.exe`, si: allAt('2024-04-01T09:00:00Z'), zoneIdentifier: '[ZoneTransfer]\r\nZoneId=3' },
      { path: `${FOLDER}local.exe`, si },
    ]),
  });
  rows = (args) => tools.rows('analyze_downloads', args);
});

it('gives each witness of a download, with the others beside it', async () => {
  const [browser, stream, sysmon, ...rest] = await rows({ path: 'INVOICE.pdf.exe' });
  expect(rest).toEqual([]);
  expect(browser).toMatchObject({
    witness: 'browser',
    opened: true,
    signals: ['runnable', 'disguised_name', 'browser_warning', 'bare_ip_address'],
    corroborating_record_refs: [stream.record_ref, sysmon.record_ref],
  });
  expect(stream).toMatchObject({ witness: 'zone_identifier', zone: 3, url: ADDRESS });
  expect(sysmon).toMatchObject({ path: LURE, zone: 3, url: ADDRESS, referrer: 'https://mail.example/?a=b' });
});

it("takes the file's hash from Sysmon, not its stream's", async () => {
  expect((await rows({ path: LURE })).map((row) => row.sha256)).toEqual([null, null, SHA256]);
});

it('does not flag a document, nor list a file with no mark', async () => {
  expect(await rows({ contains: 'report' })).toMatchObject([{ signals: [] }]);
  expect(await rows({ contains: 'report', flagged_only: true })).toEqual([]);
  expect(await rows({ path: 'local.exe' })).toEqual([]);
});

it('does not take a file made a month later as corroboration', async () => {
  const installer = { signals: ['runnable'], corroborating_record_refs: [] };
  expect(await rows({ path: 'setup.exe' })).toMatchObject([installer, installer]);
});
