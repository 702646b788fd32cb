import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parsePlaybook } from '../../src-main/agent/playbook';
import { bind, fill, valuesOf } from '../../src-main/agent/template';
import { CONTRADICTION_KINDS } from '../../src-main/tools/correlation/find-contradictions';

const BASE = readFileSync('playbooks/senior-analyst.yaml', 'utf8');
const extending = (text) => parsePlaybook(`extends: senior-analyst\n${text}`, 'mine.yaml', BASE);
const pivot = (body) => `pivots: [{ id: p, when: { entity: file }, ${body} }]`;

it('answers every kind of contradiction with a pivot', () => {
  const answered = parsePlaybook(BASE, 'default').pivots.flatMap(({ when }) => when.contradiction ?? []);
  expect(new Set(answered)).toEqual(new Set(CONTRADICTION_KINDS));
});

it('puts its own items first, and replaces those of the same id', () => {
  const { phases } = extending('phases: [{ id: concealment, calls: [{ id: defense-evasion, call: list_hosts }] }]');
  expect(phases[0]).toMatchObject({ id: 'concealment', calls: [{ call: 'list_hosts' }] });
  expect(phases.filter(({ id }) => id === 'concealment')).toHaveLength(1);
  expect(phases.map(({ id }) => id)).toContain('entry');
});

it.each([
  ['a: [', /mine\.yaml is not valid YAML/],
  ['script: rm', /Unrecognized key: "script"/],
  [pivot('call: execute_shell'), /"execute_shell", which is not a tool/],
  [pivot('call: search_timeline, with: { sql: x }'), /"sql", which search_timeline does not take/],
  [pivot('call: search_timeline, with: { from: soon }'), /wrong value for "from"/],
  [pivot('call: search_timeline, with: { from: $time * 2 }'), /wrong value for "from"/],
  [pivot('call: count_by_field'), /must give count_by_field a value for "field"/],
  ['pivots: [{ id: p, when: { rows_of: nothing }, call: list_hosts }]', /no call or pivot has the id nothing/],
  ['pivots: [{ id: persistence, when: { entity: file }, call: list_hosts }]', /persistence is used twice/],
  ['contradictions: [{ kind: gossip }]', /contradictions\.0\.kind/],
])('refuses %s', (text, reason) => expect(() => extending(text)).toThrow(reason));

it('fills a sentence without reading evidence as a template', () => {
  const values = valuesOf({ a: '{b}\n x', b: 'secret', when: '2024-05-06T10:00:00.1234567Z', dash: '-' });
  expect(fill('{a}; {when}; {dash|nobody}; {constructor}', values)).toBe(
    '{b} x; 2024-05-06 10:00:00 UTC; nobody; (not recorded)',
  );
});

it('binds values and shifted times, and makes no call when one is missing', () => {
  const values = valuesOf({ time: '2024-03-01T00:02:00.0000001Z', name: '$time', none: null });
  expect(bind({ from: '$time - 5m', text: '$name', limit: 3 }, values)).toEqual({
    from: '2024-02-29T23:57:00.0000001Z',
    text: '$time',
    limit: 3,
  });
  expect(bind({ text: '$none' }, values)).toBeUndefined();
  expect(bind({ from: '$name + 1h' }, values)).toBeUndefined();
});
