import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client as ModernClient } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { MEMORY_IMAGE, onlyPrograms } from '../support/adapters';
import { CLI, investigated, probative } from '../support/cli';
import { systemLog } from '../support/events';
import { scratch } from '../support/scratch';

const SCAN = { name: 'sift_vol3_pslist', arguments: {} };
const PATIENCE = { timeout: 60_000 };
const beats = join(scratch(), 'beats');

// It prints a row and then never ends. Nor does the worker that it starts, which shares its output and keeps a count.
const worker = `let count = 0; setInterval(() => require('fs').writeFileSync(${JSON.stringify(beats)}, String(++count)), 20);`;
const env = onlyPrograms({
  vol: `console.error('Volatility 3 Framework 2.28.2'); console.log('{"PID": 4, "__children": []}');
    require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(worker)}], { stdio: 'inherit' });`,
});

let made;
beforeAll(() => {
  made = investigated({ 'System.evtx': systemLog(0), 'ram.dmp': MEMORY_IMAGE });
});

async function connected(client) {
  rmSync(beats, { force: true });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp', '--case', made.folder],
    env,
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return transport;
}

const programRuns = () => vi.waitUntil(() => existsSync(beats), PATIENCE);

async function expectStoppedWithNothingKept(reason) {
  const last = readFileSync(beats, 'utf8');
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(readFileSync(beats, 'utf8')).toBe(last);
  expect(existsSync(join(made.folder, 'derived'))).toBe(false);
  expect(made.log().findLast(({ body }) => body.tool === SCAN.name)).toMatchObject({
    type: 'refusal',
    body: { reason },
  });
}

const who = { name: 'tester', version: '1' };
const modern = () => new ModernClient(who, { versionNegotiation: { mode: { pin: '2026-07-28' } } });

it.each([
  ['2025', () => new Client(who), (client, options) => client.callTool(SCAN, undefined, options)],
  ['2026', modern, (client, options) => client.callTool(SCAN, options)],
])('tells a client of %s how its call goes, stops it when told, and answers the next', async (_, make, scan) => {
  const client = make();
  await connected(client);
  const [running, waiting] = [new AbortController(), new AbortController()];
  const heard = [];
  const before = made.log().length;
  const ended = Promise.allSettled([
    scan(client, { signal: running.signal, onprogress: (progress) => heard.push(progress) }),
    scan(client, { signal: waiting.signal }),
  ]);
  await programRuns();
  await vi.waitUntil(() => heard.length > 1 && heard.at(-1).message === 'Running Volatility', PATIENCE);
  expect(heard[1].progress).toBeGreaterThan(heard[0].progress);
  waiting.abort();
  running.abort();
  await ended;
  expect((await client.callTool({ name: 'list_hosts', arguments: {} })).structuredContent.total).toBe(1);
  expect(
    made
      .log()
      .slice(before)
      .map(({ type }) => type),
  ).toEqual(['refusal', 'call']);
  await expectStoppedWithNothingKept('The client cancelled the call.');
});

it.each([
  ['The client closed its connection.', (transport) => transport.close()],
  ['The server was stopped.', (transport) => process.kill(transport.pid, 'SIGTERM')],
])('stops the program and frees the case: %s', async (reason, end) => {
  const client = new Client(who);
  const transport = await connected(client);
  const ended = Promise.allSettled([client.callTool(SCAN)]);
  await programRuns();
  await end(transport);
  await ended;
  await vi.waitUntil(() => !existsSync(join(made.folder, 'case.lock')), PATIENCE);
  await expectStoppedWithNothingKept(reason);
  expect(probative(['verify', made.folder]).status).toBe(0);
});
