import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll } from 'vitest';
import { CLI } from './cli';

const running = [];
afterAll(() => Promise.all(running.splice(0).map((server) => server.stop())));

/** Starts `probative serve` on a free loopback port. It is stopped when the test file ends. */
export async function served(args, [program, ...before] = [process.execPath, CLI]) {
  const child = spawn(program, [...before, 'serve', '--port', '0', '--json', ...args]);
  const ended = once(child, 'exit');
  let printed = '';
  let warned = '';
  child.stderr.on('data', (chunk) => (warned += chunk));
  const launch = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => (printed += chunk).endsWith('\n}\n') && resolve(JSON.parse(printed)));
    ended.then(() => reject(new Error(warned)));
  });

  /** Node's `fetch` will not send a Host of the caller's choosing. A header given as null is left out. */
  async function send(method, path, { body, headers } = {}) {
    const all = Object.entries({ authorization: `Bearer ${launch.token}`, ...headers });
    const options = { method, path, agent: false, headers: Object.fromEntries(all.filter(([, value]) => value)) };
    const sent = request(launch.origin, options).end(typeof body === 'object' ? JSON.stringify(body) : body);
    const [response] = await once(sent, 'response');
    const bytes = Buffer.concat(await response.toArray());
    const isJson = response.headers['content-type']?.startsWith('application/json');
    return { status: response.statusCode, headers: response.headers, bytes, body: isJson && JSON.parse(bytes) };
  }
  const withPath = (url, path) => (path === undefined ? url : `${url}?${new URLSearchParams({ path })}`);
  const server = {
    ...launch,
    send,
    get: (url, path) => send('GET', withPath(url, path)),
    post: (url, body, path) => send('POST', withPath(url, path), { body }),
    call: (name, body, path) => server.post(`/api/calls/${name}`, body, path),
    output: () => printed + warned,
    stop() {
      child.kill();
      return ended;
    },
  };
  running.push(server);
  return server;
}
