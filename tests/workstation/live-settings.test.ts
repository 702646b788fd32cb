import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { systemKeyStore } from '../../src-main/entry/electron/key-store';
import { openLiveSettings } from '../../src-main/workstation/session/live-settings';
import { KEY } from '../support/messages-api';
import { scratch } from '../support/scratch';

// Chromium's marks on Linux: v11 under a keyring's password, v10 under the fixed one.
const keyring = vi.hoisted(() => ({ mark: 'v11', prompt: undefined }));
// As in Electron 46, which has only the asynchronous calls.
vi.mock('electron', () => ({
  safeStorage: {
    isAsyncEncryptionAvailable: async () => true,
    async encryptStringAsync(text) {
      await keyring.prompt?.();
      return Buffer.concat([Buffer.from(keyring.mark), Buffer.from(text).reverse()]);
    },
    decryptStringAsync: async (sealed) => ({
      result: Buffer.from(sealed.subarray(3)).reverse().toString(),
      shouldReEncrypt: sealed.toString('latin1', 0, 3) !== keyring.mark,
    }),
  },
}));
afterEach(() => vi.unstubAllEnvs());

const [HERE, THERE] = ['http://127.0.0.1:8001', 'http://127.0.0.1:8002'];
const requestOf = (live) => live.request('text', live.state().notices.text);

async function saved(mark, prompt) {
  Object.assign(keyring, { mark, prompt });
  const folder = scratch();
  const live = openLiveSettings(folder, systemKeyStore);
  await live.change({ base_url: `${HERE}/`, api_key: KEY });
  const file = JSON.parse(readFileSync(join(folder, 'live.json'), 'utf8'));
  return { live, folder, file, restarted: openLiveSettings(folder, systemKeyStore) };
}

describe('the settings of live mode', () => {
  it('seals the key, uses it after a restart, and never states it', async () => {
    const { file, restarted } = await saved('v11');
    const { apiKey, ...request } = requestOf(restarted);
    expect([request, await apiKey()]).toEqual([{ mode: 'live', model: 'claude-haiku-4-5', baseUrl: HERE }, KEY]);
    expect(JSON.stringify([file, restarted.state()])).not.toContain(KEY);
  });

  it.runIf(process.platform === 'linux')("refuses Chromium's fixed password, and keeps the key in memory", async () => {
    const { live, file, restarted } = await saved('v10');
    expect([live.state().key, requestOf(live).apiKey, file.sealed_key]).toEqual(['memory', KEY, null]);
    expect(() => requestOf(restarted)).toThrow('needs an API key');
  });

  it('keeps the key in memory when the keyring stays locked', async () => {
    const { live } = await saved('v11', () => Promise.reject(new Error('locked')));
    expect([live.state().key, requestOf(live).apiKey]).toEqual(['memory', KEY]);
  });

  it("seals the key again when the keyring's own has changed", async () => {
    const { live, folder } = await saved('v11');
    keyring.mark = 'v12';
    await requestOf(live).apiKey();
    expect(atob(JSON.parse(readFileSync(join(folder, 'live.json'), 'utf8')).sealed_key)).toMatch(/^v12/);
  });

  it('keeps a key with its address when the address is changed while the keyring asks for its password', async () => {
    const { live } = await saved('v11');
    keyring.prompt = () => live.change({ base_url: THERE });
    await live.change({ api_key: 'made-up-too' });
    expect(live.state()).toMatchObject({ base_url: HERE, key: 'key-store' });
  });

  it('sends no key to an address that it was not given for', async () => {
    vi.stubEnv('ANTHROPIC_BASE_URL', HERE);
    vi.stubEnv('ANTHROPIC_API_KEY', 'made-up-too');
    const { live } = await saved('v11');
    await live.change({ base_url: THERE });
    expect(() => requestOf(live)).toThrow(`needs an API key for ${THERE}`);
    await live.change({ base_url: HERE });
    expect(live.state().key).toBe('environment');
  });

  it('is off unless the notice is repeated, and refuses a notice of other settings', async () => {
    const { live } = await saved('v11');
    const shown = live.state().notices.text;
    await live.change({ model: 'another' });
    expect(live.request('text', undefined)).toEqual({});
    expect(() => live.request('text', shown)).toThrow('Read the notice again');
  });

  it('warns of an unencrypted connection that leaves the machine', async () => {
    const { live } = await saved('v11');
    expect(live.state().notices.evidence).not.toContain('not encrypted');
    await live.change({ base_url: 'http://localhost.example:8080' });
    expect(live.state().notices.evidence).toContain('not encrypted');
  });
});
