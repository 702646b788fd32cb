/** A real etcd, API server and Job controller. They listen on and advertise 127.0.0.1 only, and have no cloud provider. */
import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, vi } from 'vitest';
import { output } from '../support/programs';
import { scratch } from '../support/scratch';
import { freePorts } from './container';

export const CONTROL_PLANE_PROGRAMS = ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kubectl'];
export const PATIENTLY = { timeout: 300_000, interval: 200 };

const stoppers = [];
afterAll(() => Promise.all(stoppers.splice(0).map((stop) => stop())));

const asFlags = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);

export async function startControlPlane() {
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const home = scratch({
    'tokens.csv': `${token},examiner,examiner,system:masters\n`,
    'accounts.pem': privateKey.export({ type: 'pkcs1', format: 'pem' }),
  });
  const at = (name) => join(home, name);
  // Nothing of the caller's own cluster or proxy is passed on.
  const env = { PATH: process.env.PATH, HOME: home };
  const [store, peer, port] = await freePorts(3);
  const server = `https://127.0.0.1:${port}`;
  const certificate = at('certificates/apiserver.crt');

  /** Fails with the log of the first program that ends. */
  const failures = [];
  function start(program, settings) {
    const child = spawn(program, asFlags(settings), { env, stdio: ['ignore', 'ignore', 'pipe'] });
    const ended = Promise.all([text(child.stderr), once(child, 'close')]);
    failures.push(ended.then(([log]) => Promise.reject(new Error(`${program} ended: ${log.slice(-2000)}`))));
    failures.at(-1).catch(() => undefined);
    stoppers.push(() => child.kill('SIGKILL') && ended);
  }
  const until = (check) => Promise.race([vi.waitFor(check, PATIENTLY), ...failures]);

  async function api(path, patch?) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/merge-patch+json' };
    const options = { method: patch ? 'PATCH' : 'GET', headers, ca: readFileSync(certificate) };
    const [response] = await once(request(server + path, options).end(JSON.stringify(patch)), 'response');
    const body = await text(response);
    if (response.statusCode !== 200) throw new Error(`${path}: ${body}`);
    return response.headers['content-type'] === 'application/json' ? JSON.parse(body) : body;
  }

  start('etcd', {
    'data-dir': at('etcd'),
    'listen-client-urls': `http://127.0.0.1:${store}`,
    'advertise-client-urls': `http://127.0.0.1:${store}`,
    'listen-peer-urls': `http://127.0.0.1:${peer}`,
    'initial-advertise-peer-urls': `http://127.0.0.1:${peer}`,
    'initial-cluster': `default=http://127.0.0.1:${peer}`,
  });
  start('kube-apiserver', {
    'etcd-servers': `http://127.0.0.1:${store}`,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'external-hostname': '127.0.0.1',
    'secure-port': port,
    // The usual reconciler refuses to advertise loopback.
    'endpoint-reconciler-type': 'none',
    'cert-dir': at('certificates'),
    'token-auth-file': at('tokens.csv'),
    'authorization-mode': 'RBAC',
    'service-account-issuer': server,
    'service-account-key-file': at('accounts.pem'),
    'service-account-signing-key-file': at('accounts.pem'),
  });
  await until(() => api('/readyz'));

  const kubeconfig = at('kubeconfig');
  writeFileSync(
    kubeconfig,
    JSON.stringify({
      clusters: [{ name: 'test', cluster: { server, 'certificate-authority': certificate } }],
      users: [{ name: 'test', user: { token } }],
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
      'current-context': 'test',
    }),
  );
  start('kube-controller-manager', {
    kubeconfig,
    controllers: 'job-controller,serviceaccount-controller',
    'leader-elect': false,
    'bind-address': '127.0.0.1',
    'secure-port': 0,
  });

  const kubectl = (...args) =>
    output('kubectl', [`--kubeconfig=${kubeconfig}`, '--warnings-as-errors', ...args], { env });
  return { api, kubectl, until };
}
