import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readRuleFiles } from '../../src-main/sigma/files';
import { readText } from '../../src-main/system/files';
import { zipped } from '../support/cases';
import { DEMO, probative } from '../support/cli';
import { scratch } from '../support/scratch';

const ANSI = Buffer.from('résumé.exe\n', 'latin1');
const REFUSAL = /a\.yml.* is not valid UTF-8 .*Windows-1252.* Save it as UTF-8/;
const saved = (bytes) => join(scratch({ 'a.yml': bytes }), 'a.yml');

it.each(['--iocs', '--rules', '--playbook', '--mapping', '--yara'])('refuses %s saved as Windows-1252', (flag) => {
  const run = probative(['investigate', '--evidence', DEMO, '--case', join(scratch(), 'case'), flag, saved(ANSI)]);
  expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(REFUSAL)]);
});

it('names such a rule in a folder or a zip', async () => {
  await expect(readRuleFiles(scratch({ 'a.yml': ANSI }))).rejects.toThrow(REFUSAL);
  await expect(readRuleFiles(await zipped([['a.yml', ANSI]]))).rejects.toThrow(REFUSAL);
});

it.each([
  ['UTF-8', Buffer.from('é')],
  ['UTF-8 with a mark', Buffer.from('\ufeffé')],
  ['UTF-16', Buffer.from('\ufeffé', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffé', 'utf16le').swap16()],
])('reads %s', (_name, bytes) => expect(readText(saved(bytes), 'The text', 100)).toBe('é'));

it('refuses UTF-16 that is cut', () => {
  expect(() => readText(saved(Buffer.from([0xff, 0xfe, 0xe9])), 'The text', 100)).toThrow('not valid UTF-16LE');
});
