import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import { beforeAll, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { CALL_NAMES } from '../../src-main/workstation/names';
import { DEMO, investigated, probative } from '../support/cli';
import { scratch } from '../support/scratch';
import { served } from '../support/served';

const PASSPHRASE = 'a passphrase for this test';
const OUTSIDE = /outside the folders that were named at launch/;
const INCIDENT = 'An attacker ran mimikatz.exe to dump credentials from lsass on the file server.';

let root, server, document, byCommandLine;
const at = (...parts) => join(root, ...parts);
const handleOf = async (picker, path) => (await server.call('pick', { picker }, path)).body.handle;

/** The answer's body, once it has been checked against what the OpenAPI document says of it. */
function documented(url, { status, body }) {
  expect(status, body.message).toBe(200);
  const { schema } = Object.values(document.paths[url])[0].responses[200].content['application/json'];
  expect(schema).not.toEqual({});
  z.fromJSONSchema(schema).parse(body);
  return body;
}
const post = async (url, body, path) => documented(url, await server.post(url, body, path));

function expectRefusal({ status, body }, message) {
  expect([status, body.kind]).toEqual([400, 'refused']);
  expect(body.message).toMatch(message);
}

beforeAll(async () => {
  root = scratch({ 'evidence/incident.txt': INCIDENT, 'evidence-private/secret.txt': INCIDENT });
  cpSync(DEMO, at('evidence/host'), { recursive: true });
  cpSync(DEMO, at('evidence-private/host'), { recursive: true });
  symlinkSync(at('evidence-private'), at('evidence/way-out'));
  byCommandLine = investigated(at('evidence-private/host'));
  server = await served(['--evidence', at('evidence'), '--cases', at('cases')]);
  symlinkSync(at('evidence-private'), at('cases/way-out'));
  document = (await server.get('/api/openapi.json')).body;
});

describe('the OpenAPI document', () => {
  it('is valid, and has every call of the contract', async () => {
    const validator = new Validator();
    expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
    validator.resolveRefs();
    const calls = Object.keys(document.paths).filter((url) => url.startsWith('/api/calls/'));
    expect(calls).toEqual(CALL_NAMES.map((name) => `/api/calls/${name}`));
  });
});

describe('a program', () => {
  it("submits evidence by its path, follows the progress, and gets the command line's report", async () => {
    const events = await fetch(`${server.origin}/api/events`, { headers: { authorization: `Bearer ${server.token}` } });
    await post('/api/cases/from-evidence', { evidence: at('evidence/host'), name: 'By path' });
    let heard = '';
    for await (const chunk of events.body) {
      heard += Buffer.from(chunk);
      if (heard.includes('reporting') && heard.endsWith('"job":null}\n')) break;
    }
    const phases = heard.split('\n').map((line) => line && JSON.parse(line).job?.progress?.phase);
    expect(phases).toEqual(expect.arrayContaining(['hashing', 'parsing', 'investigating']));
    expect(documented('/api/report', await server.get('/api/report'))).toEqual(byCommandLine.report);
  });

  it('calls a tool, and finds the call in the chain', async () => {
    const { rows, audit_id } = await post('/api/tools/list_evidence', { limit: 2 });
    expect(rows).toEqual(byCommandLine.report.coverage.sources.slice(0, 2));
    const { entries } = await post('/api/calls/listAudit', { kind: 'browsing' });
    expect(entries.map(({ id }) => id)).toContain(audit_id);
  });

  it('is refused when it names another case or run than the open one', async () => {
    const { id, run } = await post('/api/calls/getCase');
    const statuses = async (query) => [
      (await server.get(`/api/report?${query}`)).status,
      (await server.post(`/api/tools/list_hosts?${query}`, {})).status,
      (await server.post(`/api/calls/getReview?${query}`, {})).status,
    ];
    expect(await statuses(`case=${id}&run=${run}`)).toEqual([200, 200, 200]);
    expect(await statuses(`case=${id}&run=${run + 1}`)).toEqual([409, 409, 409]);
    expect(await statuses(`case=C-other&run=${run}`)).toEqual([409, 409, 409]);
    expect(await statuses(`case=${id}`)).toEqual([400, 400, 400]);
  });

  it('replays, exports and downloads a bundle that the command line verifies', async () => {
    expect((await post('/api/calls/replay')).identical).toBe(true);
    const { key } = await post('/api/calls/createKey', { passphrase: PASSPHRASE }, at('cases/key.pem'));
    const bundle = await post(
      '/api/calls/exportBundle',
      { key: key.handle, passphrase: PASSPHRASE },
      at('cases/b.zip'),
    );
    const { bytes } = await server.get('/api/exports', bundle.file);
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(bundle.sha256);
    expect(probative(['verify', bundle.file, '--key', at('cases/key.pem.pub')]).status).toBe(0);
    expect((await server.get('/api/exports', at('cases/key.pem'))).status).toBe(404);
  });

  it('is told when a call needs a path', async () => {
    const { status, body } = await server.call('exportTable', { what: 'iocs', format: '.csv' });
    expect([status, body.pick]).toMatchObject([428, { kind: 'new-file', suggested: 'By-path-iocs.csv' }]);
  });
});

describe('the named folders', () => {
  it('are all that is listed, without links or the settings', async () => {
    const names = async (path) => (await server.get('/api/folders', path)).body.entries.map(({ name }) => name);
    expect(await names()).toEqual([at('evidence'), at('cases')]);
    expect(await names(at('evidence'))).toEqual(['host', 'incident.txt']);
    expect(await names(at('cases'))).toEqual(['By-path', 'b.zip', 'key.pem', 'key.pem.pub']);
  });

  it.each(['evidence-private', 'evidence/../evidence-private', 'evidence/way-out', 'cases/.probative'])(
    'are not left by way of %s',
    async (way) => {
      const path = `${root}/${way}`;
      expectRefusal(await server.get('/api/folders', path), OUTSIDE);
      expectRefusal(await server.call('pick', { picker: 'evidence-folder' }, path), OUTSIDE);
      expectRefusal(await server.post('/api/cases/from-evidence', { evidence: path, name: 'x' }), OUTSIDE);
      expectRefusal(await server.post('/api/cases/from-text', { file: `${path}/secret.txt`, name: 'x' }), OUTSIDE);
    },
  );

  it('take a new file under the cases folder only', async () => {
    const save = (path) => server.call('exportTable', { what: 'iocs', format: '.csv' }, at(path));
    expectRefusal(await save('evidence/iocs.csv'), /only read/);
    expectRefusal(await save('cases/way-out/iocs.csv'), OUTSIDE);
    // With its ending added, this would be cases.csv, beside the folder.
    expectRefusal(await save('cases'), OUTSIDE);
    const cases_folder = await handleOf('cases-folder', at('evidence'));
    expectRefusal(await server.call('saveSettings', { cases_folder }), /only read/);
    expect(readdirSync(root)).toEqual(['cases', 'evidence', 'evidence-private']);
    expect((await save('cases/iocs')).body.file).toBe(at('cases/iocs.csv'));
  });

  it('keep a case under --evidence read-only, and its evidence out of reach if that is elsewhere', async () => {
    cpSync(byCommandLine.folder, at('evidence/case'), { recursive: true });
    const { reviewer, evidence, report } = await post('/api/calls/openCase', {
      case: await handleOf('case', at('evidence/case')),
    });
    expect(reviewer.log).toContain(at('cases/.probative'));
    expect(evidence).toMatchObject([{ location: at('evidence-private/host'), is_present: false }]);
    const bytes = await server.call('readBytes', { record_ref: report.findings[0].record_refs[0], length: 16 });
    for (const { status, body } of [bytes, await server.call('replay'), await server.call('rebuildStore')])
      expect([status, body.kind]).toEqual([409, 'no-evidence']);
    expect((await post('/api/calls/verify')).evidence).toMatchObject([{ checked: false }]);
    const logOf = (folder) => readFileSync(join(folder, 'audit.jsonl'), 'utf8');
    expect(logOf(at('evidence/case'))).toBe(logOf(byCommandLine.folder));
  });

  it('are not left by a link inside a case or a folder of rules', async () => {
    cpSync(byCommandLine.folder, at('cases/linked'), { recursive: true });
    renameSync(at('cases/linked/audit.jsonl'), at('evidence-private/audit.jsonl'));
    symlinkSync(at('evidence-private/audit.jsonl'), at('cases/linked/audit.jsonl'));
    expectRefusal(await server.call('openCase', { case: await handleOf('case', at('cases/linked')) }), /is a link/);
    expectRefusal(await server.call('pick', { picker: 'rules-folder' }, at('evidence')), /way-out is a link/);
    cpSync('resources/rules', at('cases/rules'), { recursive: true });
    const rule_packs = [await handleOf('rules-folder', at('cases/rules'))];
    symlinkSync(at('evidence-private'), at('cases/rules/way-out'));
    expectRefusal(await server.call('saveSettings', { rule_packs }), /way-out is a link/);
  });

  it('give an incident text by its path', async () => {
    const { text } = await post('/api/cases/from-text', { file: at('evidence/incident.txt'), name: 'Text' });
    expect(text).toBe(INCIDENT);
  });
});

describe('a request', () => {
  const statusWith = async (headers) => (await server.send('POST', '/api/calls/getState', { headers })).status;

  it('is refused if it is not UTF-8', async () => {
    const body = Buffer.from('{"name":"a","text":"José"}', 'latin1');
    const headers = { authorization: `Bearer ${server.token}` };
    const response = await fetch(`${server.origin}/api/calls/analyze`, { method: 'POST', headers, body });
    expectRefusal({ status: response.status, body: await response.json() }, /not valid UTF-8/);
  });

  it('is refused without the token, on every operation', async () => {
    for (const [url, operations] of [...Object.entries(document.paths), ['/api/openapi.json', { get: {} }]]) {
      const { status } = await server.send(Object.keys(operations)[0], url, { headers: { authorization: null } });
      expect([url, status]).toEqual([url, 401]);
    }
    for (const authorization of ['Bearer', `Bearer ${server.token}x`, `Bearer ${server.token.slice(1)}`, server.token])
      expect(await statusWith({ authorization })).toBe(401);
  });

  it.each(['rebound.example', 'localhost.example:80', '127.0.0.1.example', 'localhost@rebound.example'])(
    'is refused with the Host %s, for the page too',
    async (host) => {
      expect(await statusWith({ host })).toBe(403);
      expect((await server.send('GET', '/', { headers: { host } })).status).toBe(403);
    },
  );

  it.each(['http://foreign.example', 'null', 'http://127.0.0.1:1'])('is refused with the Origin %s', async (origin) => {
    expect(await statusWith({ origin })).toBe(403);
  });

  it('is answered as it arrives through a tunnel from another port', async () => {
    expect(await statusWith({ host: 'localhost:9000', origin: 'http://localhost:9000' })).toBe(200);
  });

  it.each([
    ['a body that is not JSON', '/api/calls/getState', '{"a":', 400],
    ['a list for a body', '/api/calls/getState', '[]', 400],
    ['deep nesting', '/api/calls/getState', '['.repeat(100_000) + ']'.repeat(100_000), 400],
    ['an unknown field', '/api/calls/getState', '{"a":1}', 400],
    ['a body over the limit', '/api/calls/analyze', `{"text":"${'a'.repeat(4_000_000)}"}`, 413],
    ['an unknown call', '/api/calls/constructor', '{}', 404],
    ['a broken escape', '/api/tools/%E0%A4', '{}', 400],
    ['a NUL in its path', '/api/calls/pick?path=/a%00', '{"picker":"case"}', 400],
    ['two paths', '/api/calls/pick?path=/a&path=/b', '{"picker":"case"}', 400],
  ])('with %s gets an error, and the server lives', async (_, url, body, status) => {
    expect(await server.post(url, body)).toMatchObject({ status, body: { message: expect.any(String) } });
    expect(await statusWith({})).toBe(200);
  });

  it('that is not HTTP gets an error', async () => {
    const socket = connect(Number(new URL(server.origin).port), '127.0.0.1').end('not a request\r\n\r\n');
    expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 400/);
    expect(await statusWith({})).toBe(200);
  });

  it('gets the page under a strict policy, and no other file of the product', async () => {
    const { headers } = await server.send('GET', '/', { headers: { authorization: null } });
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect((await server.get('/assets/..%2F..%2Fmain%2Fcli.js')).status).toBe(404);
  });
});

it('replays no evidence outside its folders, though a case that it has open comes to name some', async () => {
  const folder = at('evidence/growing');
  const outside = scratch({
    'auth.log': '2024-03-19T02:00:00Z web1 sshd[7]: Connection closed by 192.0.2.9 port 22\n',
  });
  investigated(at('evidence/host'), [], {}, folder);
  await post('/api/calls/openCase', { case: await handleOf('case', folder), read_only: true });
  expect(probative(['add', '--case', folder, '--evidence', outside]).status).toBe(0);
  expectRefusal(await server.call('replay', { run: 2 }), `The evidence is no longer at ${outside}`);
});

describe('the command', () => {
  it('listens on loopback only', () => {
    const port = Number(new URL(server.origin).port).toString(16).toUpperCase().padStart(4, '0');
    const table = ['tcp', 'tcp6'].map((name) => `/proc/net/${name}`).filter(existsSync);
    const listening = new RegExp(`\\w+(?=:${port} \\w+:0000 0A)`, 'g');
    expect(table.flatMap((file) => readFileSync(file, 'utf8').match(listening) ?? [])).toEqual(['0100007F']);
  });

  it('refuses a port in use, and a folder that is not there', () => {
    const launch = (...args) => probative(['serve', '--cases', at('cases'), ...args]);
    expect(launch('--port', new URL(server.origin).port)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/address already in use/),
    });
    expect(launch('--evidence', at('absent'))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/is not a folder/),
    });
  });

  it('prints nothing after its launch, and releases the open case when it is stopped', async () => {
    await server.call('openCase', { case: await handleOf('case', at('cases/By-path')) });
    const call = () => probative(['call', 'list_hosts', '--case', at('cases/By-path')]).status;
    expect(call()).toBe(2);
    expect(await server.stop()).toEqual([0, null]);
    expect(JSON.parse(server.output()).token).toBe(server.token);
    expect(call()).toBe(0);
  });
});
