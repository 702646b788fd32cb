import type { Live } from '../../agent/live/policy';
import type { LiveOptions, RunOptions } from '../../agent/results';
import type { CaseFolder } from '../../custody/case-folder';
import type { CaseReader } from '../../custody/case-reader';
import type { Source } from '../../model/transcript';
import type { RunRecord } from '../../report/run-record';
import { InputError } from '../../system/errors';
import { proxySettingFor } from '../../system/proxy';
import type { Controls } from './controls';

// Only live mode loads model/, so this file imports it by type or on demand.

export const DEFAULT_MODEL = 'claude-haiku-4-5';
export const DEFAULT_BASE_URL = 'https://api.anthropic.com';
const DEFAULT_TURNS = 25;
const DEFAULT_TOKENS = 2_000_000;

export interface LiveRequest {
  mode?: RunOptions['mode'];
  model?: string;
  baseUrl?: string;
  maxIterations?: number;
  maxTokens?: number;
  tools?: LiveOptions['tools'];
  /** From the host's key store. Without it, the key is `ANTHROPIC_API_KEY`. */
  apiKey?: string | (() => Promise<string>);
  /** Is told what will leave the machine, and to where, before any work. */
  announce?: (notice: string) => void;
}

export function defaultBaseUrl(): string {
  return process.env.ANTHROPIC_BASE_URL || DEFAULT_BASE_URL;
}

/** The address is written into the report, so it may hold no secret. */
export function checkedBaseUrl(given: string): string {
  const refusal = 'The base URL must be an http or https address with no user name, password, query or fragment.';
  let url: URL;
  try {
    url = new URL(given);
  } catch {
    throw new InputError(refusal);
  }
  const plain = url.origin + url.pathname;
  if (!/^https?:$/.test(url.protocol) || url.href !== plain) throw new InputError(refusal);
  return plain.replace(/\/$/, '');
}

export function checkedKey(given: string): string {
  if (/^[!-~]+$/.test(given.trim())) return given.trim();
  throw new InputError('The API key holds a space or a character that no key has. Copy it again.');
}

/** The options that a run pins. The key is never among them. */
export function modeOptions(request: LiveRequest): Pick<RunOptions, 'mode' | 'live'> {
  const { mode = 'deterministic', model, baseUrl, maxTokens, tools } = request;
  if (mode === 'deterministic') {
    if ([model, baseUrl, maxTokens, tools].every((option) => option === undefined)) return { mode };
    throw new InputError('--model, --base-url, --max-tokens and --tools need --mode live.');
  }
  if (model?.trim() === '') throw new InputError(`The model's name is empty. Give one, such as ${DEFAULT_MODEL}.`);
  const live = {
    model: model ?? DEFAULT_MODEL,
    base_url: checkedBaseUrl(baseUrl ?? defaultBaseUrl()),
    max_turns: request.maxIterations ?? DEFAULT_TURNS,
    max_tokens: maxTokens ?? DEFAULT_TOKENS,
    ...(tools && { tools }),
  };
  return { mode, live };
}

const SENT = {
  evidence:
    'host names, findings, contradictions, gaps and any records that it asks for. Records can hold account names, ' +
    'addresses, paths, command lines and passwords. No whole file is sent',
  text: 'the whole incident text',
};

export function liveNotice(
  { model, base_url }: Pick<LiveOptions, 'model' | 'base_url'>,
  subject: keyof typeof SENT,
): string {
  const isExposed = /^http:\/\/(?!(localhost|127(\.\d+){3}|\[::1\])([:/]|$))/.test(base_url);
  const warning = isExposed ? ' The connection is not encrypted.' : '';
  const route = proxySettingFor(base_url) ? ' It goes through the proxy that HTTPS_PROXY names.' : '';
  return `Live mode sends to the model ${model} at ${base_url}: your API key, and ${SENT[subject]}.${warning}${route}`;
}

/** A live run's model, or undefined in deterministic mode. It sends nothing yet. */
export async function connectModel(
  { subject, options: { live } }: { subject: keyof typeof SENT; options: RunOptions },
  { apiKey = process.env.ANTHROPIC_API_KEY, announce }: LiveRequest,
  signal?: AbortSignal,
): Promise<Source | undefined> {
  if (!live) return undefined;
  const given = typeof apiKey === 'function' ? await apiKey() : apiKey;
  if (!given?.trim()) {
    throw new InputError(
      'Live mode needs an API key. Set ANTHROPIC_API_KEY; a server that checks no key takes any word.',
    );
  }
  const key = checkedKey(given);
  announce?.(liveNotice(live, subject));
  const { anthropicClient } = await import('../../model/anthropic');
  const { modelSource } = await import('../../model/transcript');
  return modelSource(anthropicClient({ ...live, key }), signal);
}

/** A logged run's replies, in place of its model. */
export async function recordedModel(reader: CaseReader, { start, entries }: RunRecord): Promise<Source | undefined> {
  return start.options.live && (await import('../../model/transcript')).recordedSource(reader, entries);
}

export async function beginLive(
  options: LiveOptions,
  { folder, replies, signal, onProgress }: Controls & { folder: CaseFolder; replies?: Source },
): Promise<Live> {
  if (!replies) throw new Error('A live run was started without a model.');
  const { openTranscript } = await import('../../model/transcript');
  const transcript = openTranscript(folder, replies, ({ total }, path) =>
    onProgress?.({ phase: 'consulting', done: total, total: options.max_tokens, path }),
  );
  return { options, transcript, signal };
}
