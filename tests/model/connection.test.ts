import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { anthropicClient } from '../../src-main/model/anthropic';
import { proxyFor } from '../../src-main/system/proxy';
import { liveNotice } from '../../src-main/workstation/run/live';
import { KEY, messagesApi, says } from '../support/messages-api';
import { hasProgram, output } from '../support/programs';
import { scratch } from '../support/scratch';

const VARIABLES = ['HTTPS_PROXY', 'https_proxy', 'NO_PROXY', 'no_proxy', 'SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'];
beforeEach(() => {
  for (const name of VARIABLES) vi.stubEnv(name, '');
  return () => vi.unstubAllEnvs();
});

/** A company's authority, and the certificate that it gave a server on loopback. */
function company() {
  const cwd = scratch();
  const make = (name, ...more) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    output('openssl', ['req', '-x509', ...key, '-subj', `/CN=${name}`, '-out', `${name}.pem`, ...more], { cwd });
  };
  make('authority');
  make('server', '-CA', 'authority.pem', '-CAkey', 'authority.key', '-addext', 'subjectAltName=IP:127.0.0.1');
  const [key, cert] = ['server.key', 'server.pem'].map((name) => readFileSync(join(cwd, name)));
  return { authority: join(cwd, 'authority.pem'), tls: { key, cert } };
}

/** A scripted model, and a proxy that tunnels to that alone, for the user `ann` with the password `p@ss`. */
async function network(tls) {
  const api = await messagesApi(() => says(), tls);
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url, headers }, client) => {
    tunnels.push(url);
    client.on('error', () => undefined);
    if (headers['proxy-authorization'] !== `Basic ${btoa('ann:p@ss')}`) return client.end('HTTP/1.1 407 Who\r\n\r\n');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    const server = connect(new URL(api.url).port, '127.0.0.1').on('error', () => client.destroy());
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    proxy.close();
    await api.close();
  });
  const request = { prompt: { system: 'Look.', tools: [] }, turns: [{ from: 'product', text: 'Go.' }], max_tokens: 9 };
  const ask = () => anthropicClient({ model: 'scripted', base_url: api.url, key: KEY }).send(request);
  return { api, tunnels, ask, proxy: `127.0.0.1:${proxy.address().port}` };
}

describe.skipIf(!hasProgram('openssl'))("a company's network (needs openssl)", () => {
  it.each(['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'])('is crossed through HTTPS_PROXY, trusting %s', async (variable) => {
    const { authority, tls } = company();
    const { api, tunnels, ask, proxy } = await network(tls);
    vi.stubEnv(variable, authority).stubEnv('HTTPS_PROXY', `http://ann:p%40ss@${proxy}`);
    expect((await ask()).stop).toBe('done');
    expect(tunnels).toEqual([new URL(api.url).host]);
    expect(liveNotice({ model: 'scripted', base_url: api.url }, 'text')).toMatch(
      /through the proxy that HTTPS_PROXY names\.$/,
    );
    vi.stubEnv('NO_PROXY', '127.0.0.1');
    expect([(await ask()).stop, tunnels.length]).toEqual(['done', 1]);
  });

  it('sends nothing to a server of an unknown authority, or past a proxy that refuses, and says which', async () => {
    const { api, ask, proxy } = await network(company().tls);
    const untrusted = ask();
    vi.stubEnv('HTTPS_PROXY', proxy);
    await Promise.all([
      expect(untrusted).rejects.toThrow(/no trusted authority.*SSL_CERT_FILE/),
      expect(ask()).rejects.toThrow('refused the connection with status 407'),
    ]);
    expect(api.requests).toEqual([]);
  });
});

it('never hands an unencrypted request to a proxy', async () => {
  const { tunnels, ask, proxy } = await network();
  vi.stubEnv('HTTPS_PROXY', proxy).stubEnv('HTTP_PROXY', proxy);
  expect([(await ask()).stop, tunnels]).toEqual(['done', []]);
});

it.each([
  ['', true],
  ['*', false],
  ['other.example, corp.example', false],
  ['.corp.example', false],
  ['llm.corp.example:443', false],
  ['llm.corp.example:8443', true],
  ['orp.example', true],
])('with NO_PROXY=%j, chooses the proxy: %s', (exempt, isChosen) => {
  vi.stubEnv('HTTPS_PROXY', '127.0.0.1:3128').stubEnv('NO_PROXY', exempt);
  expect(proxyFor('https://llm.corp.example')?.href).toBe(isChosen ? 'http://127.0.0.1:3128/' : undefined);
});

it('refuses a proxy of another kind without repeating its password', () => {
  vi.stubEnv('HTTPS_PROXY', 'socks5://ann:secret@127.0.0.1:1080');
  expect(() => proxyFor('https://127.0.0.1')).toThrow(/^HTTPS_PROXY must be (?!.*secret)/);
});
