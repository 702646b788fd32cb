import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../system/errors';
import type { CallArguments, LiveState } from '../contract';
import {
  checkedBaseUrl,
  checkedKey,
  DEFAULT_BASE_URL,
  DEFAULT_MODEL,
  defaultBaseUrl,
  liveNotice,
  type LiveRequest,
} from '../run/live';
import { remembered } from './remembered';

/** The operating system's key store. */
export interface KeyStore {
  /** Gives undefined where there is no real protection. */
  seal(secret: string): Promise<Buffer | undefined>;
  /** `isOutdated` if the store has a newer key to seal it with. */
  unseal(sealed: Buffer): Promise<{ secret: string; isOutdated: boolean }>;
}

export interface LiveSettings {
  state(): LiveState;
  change(given: CallArguments<'saveLiveSettings'>): Promise<void>;
  /** What a new case needs for live mode, or nothing if no notice was accepted. */
  request(subject: keyof LiveState['notices'], acceptedNotice: string | undefined): LiveRequest;
}

/** The address that `ANTHROPIC_API_KEY` is for. One that is refused may hold a password, and is not shown. */
function environmentUrl(): string | undefined {
  try {
    return checkedBaseUrl(defaultBaseUrl());
  } catch {
    return undefined;
  }
}

/** A key goes only to the address that it was given for, so a client that can change the address cannot collect it. */
export function openLiveSettings(folder: string, keyStore?: KeyStore): LiveSettings {
  const file = remembered(
    join(folder, 'live.json'),
    z.object({
      model: z.string().default(DEFAULT_MODEL),
      base_url: z.url().nullable().default(null),
      sealed_key: z.string().nullable().default(null),
    }),
  );
  let heldKey: string | undefined;
  const baseUrl = (): string => file.get().base_url ?? environmentUrl() ?? DEFAULT_BASE_URL;

  function keyPlace(): LiveState['key'] {
    if (heldKey !== undefined) return 'memory';
    if (file.get().sealed_key !== null) return 'key-store';
    return process.env.ANTHROPIC_API_KEY && baseUrl() === environmentUrl() ? 'environment' : null;
  }

  function state(): LiveState {
    const endpoint = { model: file.get().model, base_url: baseUrl() };
    const notices = { evidence: liveNotice(endpoint, 'evidence'), text: liveNotice(endpoint, 'text') };
    return { ...endpoint, key: keyPlace(), notices };
  }

  const sealedText = async (key: string): Promise<string | undefined> =>
    (await keyStore?.seal(key))?.toString('base64');

  async function unsealed(sealed: string): Promise<string> {
    const opened = await keyStore?.unseal(Buffer.from(sealed, 'base64')).catch(() => undefined);
    if (!opened?.secret) {
      throw new InputError("The system's key store did not give the API key back. Enter it again in Settings.");
    }
    const renewed = opened.isOutdated && (await sealedText(opened.secret));
    if (renewed && file.get().sealed_key === sealed) file.set({ sealed_key: renewed });
    return opened.secret;
  }

  return {
    state,
    async change({ model = file.get().model, base_url = baseUrl(), api_key }) {
      const address = checkedBaseUrl(base_url);
      const key = typeof api_key === 'string' ? checkedKey(api_key) : undefined;
      const sealed = key === undefined ? undefined : await sealedText(key);
      // The address and its key change in one step, after the wait, so that no other change can come between them.
      const replacesKey = api_key !== undefined || address !== baseUrl();
      if (replacesKey) heldKey = sealed ? undefined : key;
      file.set({ model, base_url: address, ...(replacesKey && { sealed_key: sealed ?? null }) });
    },
    request(subject, acceptedNotice) {
      if (acceptedNotice === undefined) return {};
      const { model, base_url, key, notices } = state();
      if (acceptedNotice !== notices[subject]) {
        throw new InputError('The settings of live mode have changed. Read the notice again.');
      }
      if (key === null) throw new InputError(`Live mode needs an API key for ${base_url}. Enter one in Settings.`);
      const { sealed_key } = file.get();
      const apiKey = sealed_key === null ? heldKey : (): Promise<string> => unsealed(sealed_key);
      return { mode: 'live', model, baseUrl: base_url, apiKey };
    },
  };
}
