import { z } from 'zod';
import type { Entry } from '../custody/chain';
import type { CaseFolder } from '../custody/case-folder';
import { type CaseReader, readOutput } from '../custody/case-reader';
import { canonicalJson } from '../system/digest';
import { messageOf } from '../system/errors';
import { type ModelClient, type ModelRequest, type Reply, replySchema, type Usage } from './client';

const ENTRY = { prompt: 'model_prompt', request: 'model_request', reply: 'model_reply' } as const;
const MAX_REFUSED_CHARACTERS = 4096;

const answerSchema = z.union([z.object({ reply: replySchema }), z.object({ failure: z.string() })]);
type Answer = z.infer<typeof answerSchema>;

/** Where replies come from: a model, or the log of an earlier run. `digest` names the stored request. */
export type Source = (request: ModelRequest, digest: string) => Promise<Answer>;

export function modelSource(client: ModelClient, signal?: AbortSignal): Source {
  return async (request) => {
    try {
      return { reply: await client.send(request, signal) };
    } catch (error) {
      signal?.throwIfAborted();
      return { failure: messageOf(error) };
    }
  };
}

/** Answers each request as it was answered then, failures included. It has no client, key or address. */
export function recordedSource(reader: CaseReader, entries: readonly Entry[]): Source {
  const replies = entries.filter(({ type }) => type === ENTRY.reply);
  const stored = new Map(replies.map(({ body }) => [body.request, String(body.output)]));
  return (_request, digest) => {
    try {
      return Promise.resolve(answerSchema.parse(readOutput(reader, stored.get(digest) ?? '')));
    } catch {
      return Promise.resolve({ failure: 'the case holds no sound reply to this request' });
    }
  };
}

export interface Spending extends Usage {
  requests: number;
  total: number;
}

/** All that passes between a run and its model. Each part is in the chain before it is sent or used. */
export interface Transcript {
  readonly spent: Readonly<Spending>;
  /** Where and why the model stopped answering, or declined to. After that it is asked nothing more. */
  readonly failure: string | undefined;
  /** Opens a conversation. Its sender gives undefined on a failure. */
  open(name: string): (request: ModelRequest) => Promise<Reply | undefined>;
  /** Logs something that the model tried and was not allowed. */
  refuse(attempt: string, given: unknown, reason: string): void;
}

export function openTranscript(
  folder: Pick<CaseFolder, 'log' | 'putOutput'>,
  source: Source,
  onSpent?: (spent: Spending, conversation: string) => void,
): Transcript {
  const spent: Spending = { requests: 0, input: 0, cache_write: 0, cache_read: 0, output: 0, total: 0 };
  const prompts = new Set<string>();
  let failure: string | undefined;
  const log = (type: string, caller: string, body: Entry['body']): void =>
    void folder.log.append({ kind: 'investigation', type, caller, body });

  function open(conversation: string): ReturnType<Transcript['open']> {
    let previous: { digest: string | null; turns: number } = { digest: null, turns: 0 };
    return async (request) => {
      if (failure !== undefined) return undefined;
      const prompt = folder.putOutput(request.prompt);
      if (!prompts.has(prompt)) log(ENTRY.prompt, 'agent', { output: prompt });
      prompts.add(prompt);
      // A request repeats all that came before it, so only what it adds is stored, with the digest of the rest.
      const number = ++spent.requests;
      const added = request.turns.slice(previous.turns);
      const digest = folder.putOutput({
        number,
        prompt,
        after: previous.digest,
        added,
        max_tokens: request.max_tokens,
      });
      previous = { digest, turns: request.turns.length };
      log(ENTRY.request, 'agent', { conversation, output: digest });
      onSpent?.({ ...spent }, conversation);

      // In its stored spelling, so that a replay meets the same keys in the same order.
      const answer = JSON.parse(canonicalJson(await source(request, digest))) as Answer;
      log(ENTRY.reply, 'model', { request: digest, output: folder.putOutput(answer) });
      if ('failure' in answer) {
        failure = `request ${number} (${conversation}) failed: ${answer.failure}`;
        return undefined;
      }
      for (const [kind, count] of Object.entries(answer.reply.usage)) {
        spent[kind as keyof Usage] += count;
        spent.total += count;
      }
      onSpent?.({ ...spent }, conversation);
      const { stop, stop_details } = answer.reply;
      // Every later request would be about the same evidence.
      if (stop === 'refused') {
        failure = `request ${number} (${conversation}) was declined${stop_details ? ` (${stop_details})` : ''}`;
      }
      return answer.reply;
    };
  }

  return {
    spent,
    open,
    get failure() {
      return failure;
    },
    refuse(attempt, given, why) {
      const cut = (text: string): string => text.slice(0, MAX_REFUSED_CHARACTERS);
      log('refusal', 'model', { tool: cut(attempt), args: cut(canonicalJson(given)), reason: cut(why) });
    },
  };
}
