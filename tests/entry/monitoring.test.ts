import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { beforeAll, expect, it, vi } from 'vitest';
import { version } from '../../package.json';
import { DUMP } from '../support/cases';
import { processStart, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';
import { served } from '../support/served';

const [CASE, HOST, FOLDER] = ['Quince', 'MEDLAR7', 'loquat'];
const WITHOUT_TOKEN = { headers: { authorization: null } };

let root, server;
const ask = (path, options = WITHOUT_TOKEN) => server.send('GET', path, options);
const metrics = async () => String((await ask('/metrics')).bytes);
const requests = (operation, status) =>
  `probative_http_request_duration_seconds_count{operation="${operation}",status="${status}"}`;

beforeAll(async () => {
  const log = writeEvtx([{ ...processStart(0, 'C:\\Windows\\System32\\reg.exe', DUMP), computer: HOST }]);
  root = scratch({ [`${FOLDER}/Security.evtx`]: log });
  server = await served(['--evidence', join(root, FOLDER), '--cases', join(root, 'cases'), '--metrics']);
});

it('says that it is up, and no more, without the token', async () => {
  const { status, bytes } = await ask('/healthz');
  expect([status, String(bytes)]).toEqual([200, 'ok\n']);
});

it('counts a job and its requests, and shows nothing of the case or of what was asked', async () => {
  const job = server.post('/api/cases/from-evidence', { evidence: join(root, FOLDER), name: CASE });
  const during = await vi.waitUntil(async () => /^probative_job_running 1$/m.exec(await metrics())?.input, 120_000);
  expect((await job).body.report.hosts).toMatchObject([{ name: HOST }]);
  await server.post('/api/tools/search_timeline', { host: HOST });
  await server.post(`/api/tools/${HOST}`, {});
  await server.get('/api/folders', join(root, FOLDER));
  await server.get(`/${CASE}/${FOLDER}`);
  await server.send(`POST`, `/api/calls/${CASE}`, WITHOUT_TOKEN);
  await ask(`/${FOLDER}`, { headers: { host: HOST } });

  const after = await metrics();
  expect(after.split('\n')).toEqual(
    expect.arrayContaining([
      'probative_job_running 0',
      expect.stringMatching(/^probative_cases_free_bytes [1-9]\d*$/),
      expect.stringContaining(`probative_build_info{product="${version}"`),
      ...[
        ['investigatePath', 200],
        ['callTool', 200],
        ['callTool', 400],
        ['other', 401],
        ['other', 403],
        ['other', 404],
      ].map((labels) => `${requests(...labels)} 1`),
    ]),
  );
  const shown = (during + after).toLowerCase();
  for (const secret of [CASE, HOST, FOLDER, basename(root), server.token, 'search_timeline', `"${hostname()}"`])
    expect(shown).not.toContain(secret.toLowerCase());
  expect(shown).not.toMatch(/="[^"]*[/\\]/);
});

it.each(['/healthz', '/metrics'])('refuses %s to another site, and opens no other way in', async (path) => {
  for (const foreign of [{ host: 'rebound.example' }, { origin: 'http://foreign.example' }])
    expect((await ask(path, { headers: foreign })).status).toBe(403);
  expect((await ask(`${path}/../api/report`)).status).toBe(401);
  expect((await server.send('POST', path, WITHOUT_TOKEN)).status).toBe(401);
});

it('has no metrics unless asked to', async () => {
  const plain = await served(['--cases', scratch()]);
  expect((await plain.send('GET', '/metrics', WITHOUT_TOKEN)).status).toBe(401);
  expect((await plain.get('/metrics')).status).toBe(404);
});
