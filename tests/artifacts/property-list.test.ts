import { buildBinary } from 'plist';
import { expect, it, vi } from 'vitest';
import { safariDownloadsParser } from '../../src-main/artifacts/browser/safari';
import { launchdParser } from '../../src-main/artifacts/launchd/parser';
import { parseBytes } from '../support/parse';

/** A binary property list of these objects, with one-byte references, whose top is the first. */
function binaryList(...objects) {
  const parts = objects.map((object) => Buffer.from(object, 'latin1'));
  const table = Buffer.alloc(parts.length * 2);
  let end = 8;
  parts.forEach((part, at) => table.writeUInt16BE((end += part.length) - part.length, at * 2));
  const trailer = Buffer.alloc(32).fill(2, 6, 7).fill(1, 7, 8).fill(parts.length, 15, 16);
  trailer.writeUInt16BE(end, 30);
  return Buffer.concat([Buffer.from('bplist00'), ...parts, table, trailer]);
}
const ARGUMENTS = [[0xd1, 1, 2], '\x5f\x10\x10ProgramArguments'];

it.each([launchdParser, safariDownloadsParser])('$name warns of broken XML, and prints none of it', async (parser) => {
  const printed = vi.spyOn(console, 'error');
  const { warnings } = await parseBytes(parser, Buffer.from('<plist><dict></\x1b[2J></plist>'));
  expect(warnings).toEqual([{ offset: 0, message: expect.stringContaining('cannot be read') }]);
  expect(printed).not.toHaveBeenCalled();
  printed.mockRestore();
});

it('does not write out an argument whose shared parts double sixty times', async () => {
  const doubling = Array.from({ length: 60 }, (_, at) => [0xa2, at + 3, at + 3]);
  const { records } = await parseBytes(launchdParser, binaryList(...ARGUMENTS, ...doubling, '\x51a'));
  expect(records[0].data.CommandLine).toBe('… …');
});

it.each([
  ['holds itself', binaryList(...ARGUMENTS, [0xa1, 2]), 'circular'],
  ['nests without end', Buffer.from(`<plist>${'<array>'.repeat(12_000)}${'</array>'.repeat(12_000)}</plist>`), 'deep'],
])('warns of a list that %s', async (_, bytes, words) => {
  expect((await parseBytes(launchdParser, bytes)).warnings[0].message).toContain(words);
});

it('stops at 10,000 downloads', async () => {
  const list = { DownloadHistory: Array(10_001).fill({ DownloadEntryURL: 'https://example.com/' }) };
  const { records, warnings } = await parseBytes(safariDownloadsParser, Buffer.from(buildBinary(list)));
  expect([records.length, warnings[0].message]).toEqual([10_000, 'Only the first 10000 downloads were read.']);
});

it('reads an XML list past a bare ampersand and a damaged character, and prints nothing', async () => {
  const printed = vi.spyOn(console, 'error');
  const xml = `<plist><dict><!-- job --><key>ProgramArguments</key><array><string>sh</string>
    <string>a &amp;&amp; b & <![CDATA[<c>]]> \ufffd</string></array><key>StartInterval</key><integer>60</integer></dict></plist>`;
  const { records } = await parseBytes(launchdParser, Buffer.from(xml));
  expect(records[0].data).toMatchObject({ CommandLine: 'sh a && b & <c> \ufffd', Schedule: 'StartInterval: 60' });
  expect(printed).not.toHaveBeenCalled();
  printed.mockRestore();
});
