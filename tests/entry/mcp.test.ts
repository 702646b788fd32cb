import { spawnSync } from 'node:child_process';
import { Client as ModernClient } from '@modelcontextprotocol/client';
import { StdioClientTransport as ModernTransport } from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CORE_TOOLS } from '../../src-main/tools/for-models';
import { CLI, DEMO, probative } from '../support/cli';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';

let made;
const client = new Client({ name: 'tester', version: '1' });
const call = (name, args) => client.callTool({ name, arguments: args });

beforeAll(async () => {
  made = sharedCase(DEMO);
  const args = [CLI, 'mcp', '--case', made.folder];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
});
afterAll(() => client.close());

describe('the official MCP client', () => {
  it("lists the command line's tools and arguments, in under a quarter of the bytes", async () => {
    const { tools } = await client.listTools();
    const full = probative(['tools', '--json']).json();
    const outline = (name, { properties, required }) => [name, Object.keys(properties), required];
    expect(tools.map(({ name, inputSchema }) => outline(name, inputSchema))).toEqual(
      full.map(({ name, input_schema }) => outline(name, input_schema)),
    );
    expect(JSON.stringify(tools).length).toBeLessThan(JSON.stringify(full).length / 4);
  });

  it('is told that only the tools which run a program change the case, and only by adding to it', async () => {
    for (const { name, annotations } of (await client.listTools()).tools) {
      const adds = /^sift_(vol3_|yara_scan|plaso_parse)/.test(name);
      const expected = adds ? { readOnlyHint: false, destructiveHint: false } : { readOnlyHint: true };
      expect(annotations, name).toMatchObject({ ...expected, openWorldHint: false });
    }
  });

  it('pages a result to its end, and finds each page in the chain', async () => {
    const pages = [];
    let cursor;
    do {
      pages.push((await call('list_evidence', { limit: 5, cursor })).structuredContent);
      cursor = pages.at(-1).next_cursor ?? undefined;
    } while (cursor);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flatMap(({ rows }) => rows)).toEqual(made.report.coverage.sources);
    const browsed = made.log().filter(({ kind, caller }) => kind === 'browsing' && caller === 'MCP client tester');
    expect(browsed.map(({ id }) => id)).toEqual(pages.map(({ audit_id }) => audit_id));
  });

  it('is answered when it calls several tools at once, and leaves the case free between calls', async () => {
    const names = ['search_timeline', 'match_sigma_rules', 'find_contradictions', 'list_hosts'];
    for (const result of await Promise.all(names.map((name) => call(name, { limit: 3 })))) {
      expect(result.structuredContent.rows.length).toBeGreaterThan(0);
    }
    expect(probative(['call', 'list_hosts', '--case', made.folder]).status).toBe(0);
  });

  it.each([
    ['execute_shell', { command: 'id' }, /^ToolNotFound/],
    ['constructor', {}, /^ToolNotFound/],
    ['search_timeline', { sql: 'SELECT 1' }, /not valid/],
  ])('is refused %s, and the refusal is logged', async (name, args, reason) => {
    expect(await call(name, args)).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(reason) }] });
    expect(made.log().at(-1)).toMatchObject({ type: 'refusal', kind: 'browsing', body: { tool: name } });
  });

  it('leaves a chain that verifies', () => {
    expect(probative(['verify', made.folder, '--json']).json()).toMatchObject({ ok: true, faults: [] });
  });
});

describe('the official client of the 2026-07-28 revision', () => {
  const modern = new ModernClient(
    { name: 'newer', version: '1' },
    { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  );
  beforeAll(() => {
    const args = [CLI, 'mcp', '--case', made.folder, '--tools', 'core'];
    return modern.connect(new ModernTransport({ command: process.execPath, args }));
  });
  afterAll(() => modern.close());

  it('discovers the server', async () => {
    expect(await modern.discover()).toMatchObject({
      supportedVersions: ['2026-07-28'],
      capabilities: { tools: {} },
      instructions: expect.stringContaining('list_hosts'),
    });
  });

  it('gets a core set that fits a small model, and goes with it from a detection to its links', async () => {
    const { tools } = await modern.listTools();
    expect(tools.map(({ name }) => name).sort()).toEqual([...CORE_TOOLS].sort());
    expect(JSON.stringify(tools).length).toBeLessThan(10_000);
    const rowsOf = async (name, args) => (await modern.callTool({ name, arguments: args })).structuredContent.rows;
    const record_refs = (await rowsOf('match_sigma_rules', { min_level: 'high' })).map(({ record_ref }) => record_ref);
    const acts = (await rowsOf('list_acts', { record_refs })).map(({ id }) => id);
    expect((await rowsOf('follow_links', { acts })).length).toBeGreaterThan(0);
    expect(made.log().at(-1)).toMatchObject({ type: 'call', caller: 'MCP client newer' });
  });

  it('may still call a tool that is not listed', async () => {
    const { structuredContent } = await modern.callTool({ name: 'list_evidence', arguments: {} });
    expect(structuredContent.total).toBe(made.report.coverage.sources.length);
  });
});

describe('probative mcp', () => {
  it('answers malformed JSON-RPC with errors, lives on, and prints nothing but the protocol', () => {
    const request = (id, method, params) => JSON.stringify({ jsonrpc: '2.0', id, method, params });
    const lines = ['{"jsonrpc": ', 'null', '{"id": 7}', 'x'.repeat(11_000_000), request(8, 'no/such')];
    lines.push(request(9, 'tools/call', { name: 5 }), request(10, 'tools/call', { name: 'list_hosts' }));
    const options = { input: lines.join('\r\n'), encoding: 'utf8' };
    const { status, stdout } = spawnSync(process.execPath, [CLI, 'mcp', '--case', made.folder], options);
    const replies = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const to = (id) => replies.filter((reply) => reply.id === id);
    expect(status).toBe(0);
    expect(replies).toHaveLength(lines.length);
    expect([null, 7, 8].flatMap(to).map(({ error }) => error.code)).toEqual([-32700, -32600, -32600, -32600, -32601]);
    expect(to(9)[0].error.message).toContain('name');
    expect(to(10)[0].result.structuredContent.total).toBe(made.report.hosts.length);
  });

  it('refuses a folder that is no case, before it serves', () => {
    const { status, stdout, stderr } = probative(['mcp', '--case', scratch()]);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('is not a case');
  });
});
