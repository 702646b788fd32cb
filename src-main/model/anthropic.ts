import Anthropic, { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { fetch } from 'undici';
import { z } from 'zod';
import { codeOf, messageOf } from '../system/errors';
import { isDeeperThan } from '../system/validate';
import type { ModelClient, ModelRequest, Reply, Turn } from './client';
import { dispatcherFor } from './connection';

/** The SDK retries 408, 409, 429 and 5xx (529 is overload), after the wait that `retry-after` asks for. */
const MAX_RETRIES = 4;
const MAX_REPLY_CHARACTERS = 500_000;
const MAX_DEPTH = 20;
const MAX_ERROR_CHARACTERS = 400;
/** Anything shorter is a placeholder for a server that checks no key, and would match ordinary words. */
const MIN_SECRET_LENGTH = 8;
const CACHED = { cache_control: { type: 'ephemeral' } } as const;
/** A prompt beyond the context window is a 400, in the words of the hosted API or of llama.cpp. */
const TOO_LONG = /prompt is too long|exceeds the available context/i;
/** OpenSSL's codes for a certificate that leads to no trusted authority. */
const UNTRUSTED = /^(UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|SELF_SIGNED_CERT|DEPTH_ZERO_SELF_SIGNED)/;

const STOPS = new Map<string | null | undefined, Reply['stop']>([
  ['end_turn', 'done'],
  ['tool_use', 'done'],
  ['stop_sequence', 'done'],
  ['pause_turn', 'paused'],
  ['max_tokens', 'truncated'],
  ['refusal', 'refused'],
  ['model_context_window_exceeded', 'context_full'],
]);

const tokens = z.int().min(0).max(100_000_000).catch(0);
const messageSchema = z.object({
  content: z.array(z.looseObject({ type: z.string() })),
  stop_reason: z.string().nullish(),
  stop_details: z.object({ category: z.string().nullish(), explanation: z.string().nullish() }).nullish().catch(null),
  usage: z
    .object({
      input_tokens: tokens,
      cache_creation_input_tokens: tokens,
      cache_read_input_tokens: tokens,
      output_tokens: tokens,
    })
    .prefault({} as never),
});
const toolUseSchema = z.object({
  id: z.string().min(1).max(200),
  name: z.string().min(1).max(200),
  input: z.record(z.string(), z.unknown()),
});

function blocksOf(turn: Turn): Anthropic.ContentBlockParam[] {
  if (turn.from === 'product') return [{ type: 'text', text: turn.text }];
  if (turn.from === 'tools') {
    return turn.outcomes.map(({ id, text, is_error }) => ({
      type: 'tool_result',
      tool_use_id: id,
      content: text,
      is_error,
    }));
  }
  // Thinking blocks must come back unchanged. A model may write a blank text block, but may not be sent one.
  const { content } = turn.raw as { content: Anthropic.ContentBlockParam[] };
  return content.filter((block) => block.type !== 'text' || (typeof block.text === 'string' && block.text.trim()));
}

function messagesOf(turns: readonly Turn[]): Anthropic.MessageParam[] {
  const messages: { role: 'user' | 'assistant'; content: Anthropic.ContentBlockParam[] }[] = [];
  for (const turn of turns) {
    const role = turn.from === 'model' ? 'assistant' : 'user';
    const content = blocksOf(turn);
    if (messages.at(-1)?.role === role) messages.at(-1)!.content.push(...content);
    else if (content.length > 0) messages.push({ role, content });
  }
  // Of four cache marks allowed, one ends the prompt, one reads what the last request wrote, and one writes anew.
  for (const { content } of messages.filter(({ role }) => role === 'user').slice(-2)) {
    Object.assign(content.at(-1)!, CACHED);
  }
  return messages;
}

function replyOf(raw: unknown): Reply {
  const message = messageSchema.safeParse(raw).data;
  if (!message) throw new Error('the answer is not a message of the Messages API');
  const uses = message.content.filter(({ type }) => type === 'tool_use');
  const calls = uses.flatMap((use) => toolUseSchema.safeParse(use).data ?? []);
  const stop = STOPS.get(message.stop_reason) ?? 'malformed';
  const isSound = new Set(calls.map(({ id }) => id)).size === uses.length;
  const { input_tokens, cache_creation_input_tokens, cache_read_input_tokens, output_tokens } = message.usage;
  const { category, explanation } = message.stop_details ?? {};
  const details = [category && `category ${category}`, explanation].filter(Boolean).join(': ');
  return {
    ...(stop === 'refused' && details && { stop_details: details.slice(0, MAX_ERROR_CHARACTERS) }),
    stop: !isSound && (stop === 'done' || stop === 'paused') ? 'malformed' : stop,
    calls,
    usage: {
      input: input_tokens,
      cache_write: cache_creation_input_tokens,
      cache_read: cache_read_input_tokens,
      output: output_tokens,
    },
    raw,
  };
}

function reasonOf(error: unknown): string {
  if (!(error instanceof APIConnectionError)) return messageOf(error);
  let cause: Error = error;
  while (cause.cause instanceof Error) cause = cause.cause;
  const code = codeOf(cause) ?? cause.message;
  const proxyStatus = /^Proxy response \((\d+)\)/.exec(cause.message)?.[1];
  if (proxyStatus) return `the proxy that HTTPS_PROXY names refused the connection with status ${proxyStatus}`;
  if (!UNTRUSTED.test(code)) return `no answer from the server (${code})`;
  return `the server's certificate is from no trusted authority (${code}). Name your company's in SSL_CERT_FILE`;
}

export interface Endpoint {
  model: string;
  base_url: string;
  key: string;
}

/** Any server that speaks the Messages API. */
export function anthropicClient({ model, base_url, key }: Endpoint): ModelClient {
  const sdk = new Anthropic({
    apiKey: key,
    baseURL: base_url,
    maxRetries: MAX_RETRIES,
    logLevel: 'off',
    openTelemetry: false,
    // Evidence goes to the address that the analyst was shown, and to no other.
    fetchOptions: { redirect: 'error', dispatcher: dispatcherFor(base_url) as never },
    // A dispatcher works only with the `fetch` of its own release of undici.
    fetch: fetch as unknown as typeof globalThis.fetch,
  });
  // A server can echo the key, and all that it says is stored in the case.
  const withoutKey = (text: string): string => (key.length < MIN_SECRET_LENGTH ? text : text.replaceAll(key, '[key]'));

  async function exchange({ prompt, turns, max_tokens }: ModelRequest, signal?: AbortSignal): Promise<Reply> {
    const body = {
      model,
      max_tokens,
      system: [{ type: 'text' as const, text: prompt.system, ...CACHED }],
      tools: prompt.tools as Anthropic.Tool[],
      messages: messagesOf(turns),
    };
    const answer: unknown = (await sdk.messages.create(body, { signal })) ?? null;
    if (isDeeperThan(answer, MAX_DEPTH)) throw new Error(`the answer nests more than ${MAX_DEPTH} deep`);
    const text = JSON.stringify(answer);
    if (text.length > MAX_REPLY_CHARACTERS) throw new Error(`the answer exceeds ${MAX_REPLY_CHARACTERS} characters`);
    return replyOf(JSON.parse(withoutKey(text)));
  }

  return {
    async send(request, signal) {
      try {
        return await exchange(request, signal);
      } catch (error) {
        const reason = withoutKey(reasonOf(error)).slice(0, MAX_ERROR_CHARACTERS);
        // eslint-disable-next-line preserve-caught-error -- the cause may hold the key
        if (!(error instanceof APIError && error.status === 400 && TOO_LONG.test(reason))) throw new Error(reason);
        const usage = { input: 0, cache_write: 0, cache_read: 0, output: 0 };
        return { stop: 'context_full', calls: [], usage, raw: reason };
      }
    },
  };
}
