import { InputError } from './errors';

/** Whether `NO_PROXY` has `*`, the host or a domain above it, with no port or with this one. */
function isExempt({ hostname, port }: URL): boolean {
  const entries = (process.env.no_proxy || process.env.NO_PROXY || '').toLowerCase().split(/[\s,]+/);
  const spellings = [hostname, hostname.replace(/^\[|\]$/g, ''), `${hostname}:${port || 443}`];
  return entries.some((entry) => {
    const name = entry.replace(/^\*?\./, '');
    return entry === '*' || (name !== '' && spellings.some((own) => own === name || own.endsWith(`.${name}`)));
  });
}

/** What `HTTPS_PROXY` holds, if it applies to an address. Plain HTTP never uses a proxy, which could read all of it. */
export function proxySettingFor(address: string): string | undefined {
  const url = new URL(address);
  if (url.protocol !== 'https:' || isExempt(url)) return undefined;
  return process.env.https_proxy || process.env.HTTPS_PROXY || undefined;
}

export function proxyFor(address: string): URL | undefined {
  const setting = proxySettingFor(address);
  if (setting === undefined) return undefined;
  const spelled = setting.includes('://') ? setting : `http://${setting}`;
  try {
    const url = new URL(spelled);
    if (/^https?:$/.test(url.protocol)) return url;
  } catch {
    // Refused below, without the setting, which may hold a password.
  }
  throw new InputError('HTTPS_PROXY must be an http or https address, such as http://proxy.example:3128.');
}
