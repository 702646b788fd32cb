import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { describeDesktop, launch } from '../desktop/app';
import { CLI, DEMO, jsonLinesOf, probative } from '../support/cli';
import { scratch } from '../support/scratch';
import { served } from '../support/served';
import { sharedCase } from '../support/shared-cases';

let made, expected;
const surface = (tools) => tools.map((tool) => [tool.name, tool.description, tool.input_schema, tool.output_schema]);

beforeAll(() => {
  made = sharedCase(DEMO);
  expected = surface(probative(['tools', '--json']).json());
  expect(expected.length).toBeGreaterThan(40);
});

/** `host` gives the host's list of tools, its message for a refused call, and the case folder that it works on. */
function behavesLikeTheOthers(host) {
  if (host.tools) {
    it("has exactly the command line's tools, with the same schemas", async () => {
      expect(surface(await host.tools())).toEqual(expected);
    });
  }
  it.each(['execute_shell', 'constructor'])('fails %s with ToolNotFound, and logs the attempt', async (name) => {
    const log = () => jsonLinesOf(join(host.folder(), 'audit.jsonl'));
    const before = log().length;
    expect(await host.refusal(name)).toContain('ToolNotFound');
    expect(JSON.stringify(log().slice(before))).toContain(name);
  });
}

describe('the command line', () => {
  behavesLikeTheOthers({
    folder: () => made.folder,
    refusal: (name) => probative(['call', name, '--case', made.folder]).stderr,
  });
});

describe('MCP', () => {
  const client = new Client({ name: 'tester', version: '1' });
  beforeAll(() =>
    client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [CLI, 'mcp', '--case', made.folder, '--full-schemas'],
      }),
    ),
  );
  afterAll(() => client.close());
  behavesLikeTheOthers({
    folder: () => made.folder,
    tools: async () =>
      (await client.listTools()).tools.map((tool) => ({
        ...tool,
        input_schema: tool.inputSchema,
        output_schema: tool.outputSchema,
      })),
    refusal: async (name) => (await client.callTool({ name, arguments: {} })).content[0].text,
  });
});

describe('HTTP', () => {
  let server, folder;
  beforeAll(async () => {
    server = await served(['--cases', scratch()]);
    folder = (await server.call('investigateDemo')).body.place.path;
  });
  behavesLikeTheOthers({
    folder: () => folder,
    tools: async () => (await server.call('listTools')).body,
    refusal: async (name) => (await server.post(`/api/tools/${name}`)).body.message,
  });

  it('documents one operation for each tool, and no other', async () => {
    const urls = Object.keys((await server.get('/api/openapi.json')).body.paths);
    expect(urls.filter((url) => url.startsWith('/api/tools/'))).toEqual(expected.map(([name]) => `/api/tools/${name}`));
  });
});

describeDesktop('IPC', () => {
  let window, folder;
  const call = (name, input = {}) => window.page.evaluate(([n, i]) => globalThis.probative[n](i), [name, input]);
  beforeAll(async () => {
    window = await launch(scratch());
    folder = (await call('investigateDemo')).value.place.path;
  });
  afterAll(() => window?.app.close());
  behavesLikeTheOthers({
    folder: () => folder,
    tools: async () => (await call('listTools')).value,
    refusal: async (tool) => (await call('callTool', { tool, args: {} })).message,
  });
});
