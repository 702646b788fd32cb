import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { sql } from '../../src-main/store/sql';
import { canonicalJson } from '../../src-main/system/digest';
import { InputError } from '../../src-main/system/errors';
import { TOOLS } from '../../src-main/tools/catalogue';
import { DEMO } from '../support/cli';
import { security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';
import { toolsOver } from '../support/tools';

let tools;
beforeAll(async () => (tools = await toolsOver(DEMO, { rules: 'built-in' })));

it.each(['execute_shell', 'constructor', '__proto__', 'toString', ''])(
  'has no tool "%s", and logs the attempt',
  async (name) => {
    await expect(tools.call(name, { command: 'id' })).rejects.toMatchObject({ name: 'ToolNotFound' });
    expect(tools.folder.log.entries.at(-1)).toMatchObject({
      type: 'refusal',
      body: { tool: name, args: '{"command":"id"}' },
    });
  },
);

it.each([{ sql: 'SELECT 1' }, { limit: 0 }, { from: 'yesterday' }, []])(
  'refuses and logs the arguments %j',
  async (args) => {
    await expect(tools.call('search_timeline', args)).rejects.toThrow(/The call to search_timeline is not valid/);
    expect(tools.folder.log.entries.at(-1).type).toBe('refusal');
  },
);

it('logs a call with its caller, arguments and output digest before returning', async () => {
  const { audit_id, ...output } = await tools.call('list_hosts', { limit: 1 });
  const digest = createHash('sha256').update(canonicalJson(output)).digest('hex');
  expect(tools.folder.log.entries.at(-1)).toMatchObject({
    id: audit_id,
    kind: 'browsing',
    caller: 'test',
    body: { tool: 'list_hosts', args: { limit: 1 }, output: digest },
  });
});

it('fails a call that it cannot log', async () => {
  const { call, folder } = await toolsOver({ log: writeEvtx([security(4624, 0)]) });
  rmSync(join(folder.location, 'audit.jsonl'));
  mkdirSync(join(folder.location, 'audit.jsonl'));
  await expect(call('list_hosts')).rejects.toThrow(/audit log cannot be written/);
});

it('pages through every row once, and ties a cursor to its question', async () => {
  const whole = await tools.rows('search_timeline');
  const paged = [];
  let page = { next_cursor: undefined };
  do {
    page = await tools.call('search_timeline', { limit: 50, cursor: page.next_cursor });
    expect(page.total).toBe(whole.length);
    paged.push(...page.rows);
  } while (page.next_cursor);
  expect(whole.length).toBeGreaterThan(100);
  expect(paged).toEqual(whole);
  const { next_cursor } = await tools.call('search_timeline', { limit: 1 });
  await expect(tools.call('search_timeline', { text: 'x', cursor: next_cursor })).rejects.toThrow(/cursor/);
});

it('treats SQL in any argument of any tool as text', async () => {
  const attack = "x'); COPY records TO 'out.csv'; --";
  for (const tool of TOOLS.filter(({ adapter }) => !adapter)) {
    const takers = Object.entries(tool.input.shape).filter(
      ([name, type]) => name !== 'cursor' && type.safeParse(attack).success,
    );
    const args = Object.fromEntries(takers.map(([name]) => [name, attack]));
    if (takers.length > 0 && tool.input.safeParse(args).success) {
      // A host or field that the case does not have is refused by its name, and a search that is no query as such.
      const answer = await tools.call(tool.name, args).catch((error) => error);
      if (answer instanceof InputError) expect(answer.message, tool.name).not.toMatch(/Parser|Binder|Permission/);
      else expect(answer.rows, tool.name).toEqual([]);
    }
  }
});

it('gives the store no reach beyond its scratch folder', async () => {
  const outside = join(scratch({ secret: 'x' }), 'secret');
  await expect(tools.store.rows(sql`SELECT * FROM read_text(${outside})`)).rejects.toThrow(/Permission/);
  await expect(tools.store.run(sql`COPY (SELECT 1) TO ${`${outside}.csv`}`)).rejects.toThrow(/Permission/);
  await expect(tools.store.run(sql`SET enable_external_access = true`)).rejects.toThrow(/lock|Cannot/);
  expect(existsSync(`${outside}.csv`)).toBe(false);
});

it('tells an absent artifact from finding nothing', async () => {
  const kerberos = await tools.call('analyze_kerberos_events');
  expect(kerberos).toMatchObject({ rows: [], absent: [{ artifact: 'kerberos_events', hosts: ['SYNTHETIC-WS1'] }] });
  expect(await tools.call('parse_prefetch', { path: 'none.exe' })).toMatchObject({ rows: [], absent: [] });
});

describe('an expected call', () => {
  const agent = { kind: 'investigation', name: 'agent' };

  it('is not logged until it is made, and then gives what it would have given unexpected', async () => {
    const { registry, folder } = tools;
    const args = { newest_first: true, limit: 3 };
    const plain = await registry.call(agent, 'search_timeline', args);
    const logged = folder.log.entries.length;
    registry.expect('search_timeline', args);
    registry.expect('search_timeline', { ...args, limit: 1 });
    await registry.settled();
    expect(folder.log.entries).toHaveLength(logged);
    expect(plain.rows).toHaveLength(3);
    expect(await registry.call(agent, 'search_timeline', args)).toEqual(plain);
    expect(folder.log.entries.slice(logged).map(({ type, body }) => [type, body.args])).toEqual([['call', args]]);
  });

  it.each([
    ['search_timeline', { from: 'yesterday' }],
    ['execute_shell', {}],
  ])('to %s with %j is refused and logged only when it is made', async (name, args) => {
    const { registry, folder } = tools;
    const logged = folder.log.entries.length;
    registry.expect(name, args);
    await registry.settled();
    expect(folder.log.entries).toHaveLength(logged);
    await expect(registry.call(agent, name, args)).rejects.toBeInstanceOf(InputError);
    expect(folder.log.entries.slice(logged).map(({ type }) => type)).toEqual(['refusal']);
  });
});
