/** How live mode gets through a company's network. Node's own `fetch` knows of neither its proxy nor its authorities. */
import { existsSync } from 'node:fs';
import { rootCertificates } from 'node:tls';
import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import { InputError } from '../system/errors';
import { readText } from '../system/files';
import { proxyFor } from '../system/proxy';

/** Where Debian, Red Hat and SUSE gather the authorities that the machine trusts. */
const SYSTEM_AUTHORITIES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
];
const AUTHORITY_VARIABLES = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'];
const MAX_PEM_BYTES = 2 ** 24;

function authoritiesNamedBy(variable: string): string[] {
  const path = process.env[variable];
  if (!path) return [];
  const pem = readText(path, `${variable}'s`, MAX_PEM_BYTES);
  if (pem.includes('CERTIFICATE-----')) return [pem];
  throw new InputError(`${variable}'s ${path} holds no certificate in PEM form. Convert it with "openssl x509".`);
}

function trustedAuthorities(): string[] {
  const system = SYSTEM_AUTHORITIES.find((path) => existsSync(path));
  return [
    ...rootCertificates,
    ...(system ? [readText(system, "The system's list of authorities", MAX_PEM_BYTES)] : []),
    ...AUTHORITY_VARIABLES.flatMap(authoritiesNamedBy),
  ];
}

export function dispatcherFor(baseUrl: string): Dispatcher {
  // The SDK times a request. A reply is not streamed, so a slow model sends no header until it has finished.
  const untimed = { headersTimeout: 0, bodyTimeout: 0 };
  if (!baseUrl.startsWith('https:')) return new Agent(untimed);
  const tls = { ca: trustedAuthorities() };
  const proxy = proxyFor(baseUrl);
  return proxy
    ? new ProxyAgent({ ...untimed, uri: proxy.href, requestTls: tls, proxyTls: tls })
    : new Agent({ ...untimed, connect: tls });
}
