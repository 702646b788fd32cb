import { beforeAll, describe, expect, test } from 'vitest';
import { CONTRADICTION_KINDS, valueNamesOf } from '../../src-main/tools/correlation/find-contradictions';
import { device, EXAMPLES, hive, hostFor, installed, NOTEPAD, TOOL } from './contradiction-examples';
import { caseOf, HOUR, logon, mft, prefetch, started } from './evidence';

describe.each(CONTRADICTION_KINDS)('%s', (kind) => {
  const { raises, spares } = EXAMPLES[kind];
  let rows, all;
  const raisedBy = (example) => all.filter(({ host }) => host === hostFor(example));

  // Each example is a host of one case.
  beforeAll(async () => {
    const examples = [...Object.entries(raises).map(([name, [parts]]) => [name, parts]), ...Object.entries(spares)];
    ({ rows } = await caseOf(Object.fromEntries(examples.map(([name, parts]) => [hostFor(name), parts]))));
    expect(await rows('list_hosts')).toHaveLength(examples.length);
    all = await rows('find_contradictions', { kinds: [kind] });
  });

  test.each(Object.keys(raises))('is raised by %s', async (name) => {
    expect(raisedBy(name)).toMatchObject([{ kind, status: 'UNRESOLVED', values: raises[name][1] }]);
    const [{ sides, record_refs, summary, values }] = raisedBy(name);
    expect(Object.keys(values).sort()).toEqual(valueNamesOf(kind).sort());
    for (const side of sides) expect(side.record_refs.length).toBeOneOf([1, 2, 3, 10]);
    expect(await rows('get_record', { record_refs })).toHaveLength(record_refs.length);
    expect(summary).not.toMatch(/\.\d{7}|null|undefined/);
  });

  test.each(Object.keys(spares))('is not raised by %s', (name) => {
    expect(raisedBy(name)).toEqual([]);
  });
});

test('a hundred instances are six contradictions that count them all', async () => {
  const installs = Array.from({ length: 100 }, (_, n) => installed(n, `s${n}`, `C:\\Windows\\s${n}.exe`));
  const { rows } = await caseOf({ HOST: [...installs, hive()] });
  const raised = await rows('find_contradictions');
  expect(raised.map(({ values }) => values.count)).toEqual(['1', '1', '1', '1', '1', '95']);
  expect(raised[5].summary).toContain('There are 94 more like it, until 2024-05-06 10:01:39 UTC, including s6, s7');
  expect(raised[5].sides[0].record_refs).toHaveLength(10);
});

test("one host's records contradict nothing on another", async () => {
  const { rows } = await caseOf({
    ONE: [prefetch(TOOL, 100), installed(0, 'Sync', TOOL), device(400, 0)],
    TWO: [mft([TOOL, HOUR]), started(0, NOTEPAD), logon(90, 'ann', 2), started(200, NOTEPAD), hive()],
  });
  expect(await rows('find_contradictions')).toEqual([]);
});
