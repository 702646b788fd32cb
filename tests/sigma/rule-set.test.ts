import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { TextReader, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { describe, expect, it } from 'vitest';
import { readRuleFiles } from '../../src-main/sigma/files';
import { InputError } from '../../src-main/system/errors';
import { scratch } from '../support/scratch';
import { event, fires, load, rule } from './support';

const plain = (rest) => rule({ selection: { A: 1 } }, undefined, rest);
const entry = (key, value) => rule({ selection: { [key]: value } });
const condition = (text) => rule({ selection: { A: 1 }, condition: text });
const correlation = (body) => ({ title: 'C', id: 'c', correlation: { type: 'temporal', timespan: '1m', ...body } });

describe('loading rules', () => {
  it.each([
    [entry('A|contians', 'x'), 'invalid', 'unknown modifier "contians"'],
    [entry('A|cidr|contains', '10.0.0.0/8'), 'invalid', '"contains" has no meaning'],
    [entry('A|cidr', '10.0.0.0/33'), 'invalid', 'CIDR'],
    [entry('A|contains', null), 'invalid', 'has no value'],
    [entry('A|gt', 'many'), 'invalid', 'takes a number'],
    [entry('A|base64', 'a*'), 'invalid', 'wildcards'],
    [entry('A|re', '(a'), 'invalid', 'is not valid'],
    [entry('A|re', 'a(?!b)'), 'unsupported', 'linear time'],
    [entry('A|expand', '%Servers%'), 'unsupported', '%Servers%'],
    [condition('selection and other'), 'invalid', '"other"'],
    [condition('selection and not 1 of filter*'), 'invalid', '"filter*"'],
    [condition('(selection'), 'invalid', 'ends early'],
    [condition('('.repeat(9999)), 'invalid', 'nested'],
    [condition('selection | count() > 5'), 'unsupported', 'correlation'],
    [plain({ status: 'deprecated' }), 'deprecated', 'deprecated'],
    [plain({ level: 'severe' }), 'invalid', '"severe"'],
    [plain({ logsource: { product: 'okta' } }), 'unsupported-logsource', 'okta'],
    [correlation({ rules: ['absent'] }), 'invalid', '"absent"'],
    [correlation({ rules: ['c'] }), 'invalid', 'back to itself'],
    [correlation({ rules: ['c'], timespan: 'soon' }), 'invalid', 'timespan'],
    [correlation({ rules: ['c'], type: 'event_count' }), 'invalid', 'needs a condition'],
    ['title: [', 'invalid', 'not valid YAML'],
    ['detection: &a [*a]', 'invalid', 'not valid YAML'],
    ['name: a workflow', 'not-a-rule', 'no detection'],
  ])('names what cannot run (%#)', (document, kind, reason) => {
    const { rules, problems } = load(document);
    expect(rules).toEqual([]);
    expect(problems).toMatchObject([{ path: 'rules.yml', kind, reason: expect.stringContaining(reason) }]);
  });

  it('keeps the first of two rules with one id', () => {
    const { rules, problems } = load(plain({ id: 'a', title: 'First' }), plain({ id: 'a', title: 'Second' }));
    expect(rules).toMatchObject([{ title: 'First' }]);
    expect(problems).toMatchObject([{ id: 'a', title: 'Second', kind: 'duplicate' }]);
  });

  it('derives a missing id from the content', () => {
    const idOf = (title) => load(plain({ title })).rules[0].id;
    expect(idOf('One')).toBe(idOf('One'));
    expect(idOf('One')).not.toBe(idOf('Two'));
  });

  it.each(['defense_evasion', 'defense-evasion', 'stealth', 'defense-impairment'])('reads attack.%s', (tactic) => {
    const { rules } = load(plain({ tags: [`attack.${tactic}`, 'attack.t1003.001', 'attack.g0032', 'cve.2021-1'] }));
    expect(rules).toMatchObject([{ tactics: ['defense-evasion'], techniques: ['T1003.001'] }]);
  });

  it('reads a rule saved with a byte order mark and CRLF', () => {
    const text = 'title: T\nlogsource:\n  product: Windows\ndetection:\n  s:\n    A: x\n  condition: s\n';
    expect(load(`\ufeff${text.replaceAll('\n', '\r\n')}`).rules).toEqual(load(text).rules);
  });
});

describe('filters', () => {
  const filter = (rules, text, service = 'security') => ({
    title: 'Filter',
    logsource: { product: 'windows', service },
    filter: { rules, selection: { 'User|startswith': 'adm_' }, condition: text },
  });

  it.each([
    [['a'], 'selection'],
    [['by_name'], 'not selection'],
    ['any', 'selection'],
  ])('suppresses what it selects: rules %j, condition %s', (rules, text) => {
    const documents = [filter(rules, text), plain({ id: 'a', name: 'by_name' })];
    expect(fires(documents, event('Security', 1, { A: 1, User: 'adm_x' }))).toBe(false);
    expect(fires(documents, event('Security', 1, { A: 1, User: 'guest' }))).toBe(true);
  });

  it('leaves other rules alone, and says when it applies to none', () => {
    const documents = [filter(['a'], 'selection'), plain({ id: 'a' }), plain({ id: 'b' })];
    expect(fires(documents, event('Security', 1, { A: 1, User: 'adm_x' }))).toBe(true);
    expect(load(filter(['a'], 'selection', 'system'), plain({ id: 'a' })).problems).toMatchObject([
      { title: 'Filter' },
    ]);
  });
});

describe('reading rule files', () => {
  const files = { 'b/two.YAML': '2', 'a.yml': '1', 'notes.md': '', '.github/ci.yml': '' };
  const expected = [
    { path: 'a.yml', text: '1' },
    { path: 'b/two.YAML', text: '2' },
  ];

  it('reads a folder once even if a link leads back into it, or one file', async () => {
    const folder = scratch(files);
    symlinkSync(folder, join(folder, 'b', 'loop'));
    expect(await readRuleFiles(folder)).toEqual(expected);
    expect(await readRuleFiles(join(folder, 'a.yml'))).toEqual([expected[0]]);
  });

  it('reads a zip as it does a folder', async () => {
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    for (const [name, text] of Object.entries(files)) await zip.add(name, new TextReader(text));
    expect(await readRuleFiles(join(scratch({ 'rules.zip': await zip.close() }), 'rules.zip'))).toEqual(expected);
  });

  it('reads UTF-16, as Windows PowerShell saves a file, in a folder, alone or in a zip', async () => {
    const bytes = Buffer.from('\ufefftitle: Zoë', 'utf16le');
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    await zip.add('a.yml', new Uint8ArrayReader(new Uint8Array(bytes)));
    const folder = scratch({ 'a.yml': bytes, 'rules.zip': await zip.close() });
    for (const name of ['.', 'a.yml', 'rules.zip']) {
      expect(await readRuleFiles(join(folder, name))).toEqual([{ path: 'a.yml', text: 'title: Zoë' }]);
    }
  });

  it.each([
    ['absent', 'no such file'],
    ['empty', 'holds no Sigma rule'],
    ['broken.zip', 'Cannot read'],
    ['huge.yml', 'over 8 MB'],
  ])('refuses %s', async (name, message) => {
    const folder = scratch({ 'empty/notes.md': '', 'broken.zip': 'PK', 'huge.yml': Buffer.alloc(2 ** 23 + 1) });
    const reading = readRuleFiles(join(folder, name));
    await expect(reading).rejects.toThrow(InputError);
    await expect(reading).rejects.toThrow(message);
  });
});
