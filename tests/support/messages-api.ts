import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { CLI, jsonLinesOf } from './cli';
import { scratch } from './scratch';

// No key, address or header of the machine that runs the tests may reach a client or a child process.
for (const name of Object.keys(process.env)) if (name.startsWith('ANTHROPIC_')) delete process.env[name];

export const KEY = 'made-up-key-4f1c9a77d2';

const blocksOf = ({ content }) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);
const idsOf = (message, type, key) =>
  (message ? blocksOf(message) : []).filter((block) => block.type === type).map((block) => block[key]);

/** The documented rules of the Messages API that a request breaks. */
export function brokenRules(body, headers) {
  const { model, max_tokens, system = [], tools = [], messages } = body;
  const blocks = messages.flatMap(blocksOf);
  const rules = {
    'names its version': /^\d{4}-\d\d-\d\d$/.test(headers['anthropic-version']),
    'has the key': headers['x-api-key'] === KEY || headers.authorization === `Bearer ${KEY}`,
    'has a model and max_tokens': typeof model === 'string' && Number.isInteger(max_tokens) && max_tokens > 0,
    'starts with the user': messages[0]?.role === 'user',
    'has no empty message': messages.every((message) => blocksOf(message).length > 0),
    'has no blank text': [...system, ...blocks].every(({ type, text }) => type !== 'text' || text.trim() !== ''),
    'has no lone surrogate': !/(?<!\\)\\ud[89a-f]/.test(JSON.stringify(body)),
    'has at most four cache marks': [...tools, ...system, ...blocks].filter((one) => one.cache_control).length <= 4,
    'names each tool once': new Set(tools.map(({ name }) => name)).size === tools.length,
    'names tools plainly': tools.every(({ name }) => /^[\w-]{1,64}$/.test(name)),
    'gives tools plain object schemas': tools.every(
      ({ input_schema: schema }) => schema.type === 'object' && !(schema.anyOf ?? schema.oneOf ?? schema.allOf),
    ),
    // llama.cpp's own: it cannot make a grammar of these, and then holds the model to no schema.
    'has no long repetition or class in a schema': !/"max(Length|Items)":\d{4}|"pattern":"[^"]*\\\\[dws]/.test(
      JSON.stringify(tools),
    ),
    'answers each tool_use in the next message, and nothing else': [...messages, undefined].every(
      (message, at) =>
        String(idsOf(message, 'tool_result', 'tool_use_id')) === String(idsOf(messages[at - 1], 'tool_use', 'id')),
    ),
    'puts tool results first': messages.every((message) =>
      blocksOf(message).every(({ type }, at, all) => type !== 'tool_result' || at === 0 || all[at - 1].type === type),
    ),
    'gives each error a text': blocks.every(({ is_error, content }) => !is_error || content.length > 0),
  };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

const USAGE = {
  input_tokens: 100,
  cache_creation_input_tokens: 20,
  cache_read_input_tokens: 3,
  output_tokens: 7,
};
let uses = 0;

export function message(content, stop_reason) {
  return { body: { id: 'msg_1', type: 'message', role: 'assistant', content, stop_reason, usage: USAGE } };
}
export const says = (text = 'Done.', stop = 'end_turn') => message([{ type: 'text', text }], stop);
export const use = (name, input = {}) => ({ type: 'tool_use', id: `toolu_${++uses}`, name, input });
export const calls = (...blocks) => message(blocks, 'tool_use');
export function apiError(status, type, text, headers = {}) {
  return { status, headers, body: { type: 'error', error: { type, message: text } } };
}

/** A request as a scripted model reads it. */
function asked(body) {
  const last = blocksOf(body.messages.at(-1));
  return {
    body,
    role: /^You are the (\w+) analyst/.exec(body.system[0].text)?.[1] ?? 'investigator',
    opening: blocksOf(body.messages[0])[0].text,
    results: last.filter(({ type }) => type === 'tool_result'),
    told: last.at(-1).text,
    at: performance.now(),
  };
}

/** A loopback server that refuses what the API would refuse, and otherwise answers as `script` says. */
export async function messagesApi(script, tls?) {
  const requests = [];
  const broken = [];
  async function scripted(request) {
    try {
      return await script(request);
    } catch (error) {
      broken.push(`the script failed: ${error.stack}`);
      return apiError(400, 'invalid_request_error', error.stack);
    }
  }
  const server = tls ? createTlsServer(tls) : createServer();
  server.on('request', async (request, response) => {
    const body = JSON.parse(await readAll(request));
    const faults = request.url === '/v1/messages' ? brokenRules(body, request.headers) : [`asks ${request.url}`];
    broken.push(...faults);
    requests.push(asked(body));
    const answer =
      faults.length > 0 ? apiError(400, 'invalid_request_error', faults[0]) : await scripted(requests.at(-1));
    response.writeHead(answer.status ?? 200, { 'content-type': 'application/json', ...answer.headers });
    response.end(typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  function close() {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  }
  return { url: `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`, requests, broken, close };
}

/** A script that gives these answers in turn, and then ends its turn. An answer may be a function of the request. */
export function inTurn(...answers) {
  return (request) => {
    const answer = answers.shift() ?? says();
    return typeof answer === 'function' ? answer(request) : answer;
  };
}

/** An analyst that makes one claim on one quote. */
export function opinion(direction, quote) {
  const claims = [{ direction, confidence: 0.9, statement: `It is ${direction}.`, cites: [1] }];
  return calls(use('submit_analysis', { evidence: [{ type: 'command', quote }], claims }));
}

/** Runs the built command in live mode against a scripted model, which is gone when this returns. */
export async function liveRun(args, script, env = { ANTHROPIC_API_KEY: KEY }) {
  const api = await messagesApi(script);
  const folder = join(scratch(), 'case');
  const all = [CLI, ...args, '--case', folder, '--mode', 'live', '--base-url', api.url];
  const ended = await new Promise((resolve) =>
    execFile(process.execPath, all, { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
  await api.close();
  const file = join(folder, 'report.json');
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  const log = report && jsonLinesOf(join(folder, 'audit.jsonl'));
  return { ...api, ...ended, folder, report, log, refusals: log?.filter(({ type }) => type === 'refusal') };
}
