import { z } from 'zod';
import type { CallOutcome, ModelCall, OfferedTool, Prompt, Turn } from './client';
import type { Transcript } from './transcript';

/** A reply that is cut off is asked for again with the next allowance. The SDK refuses much more without streaming. */
const REPLY_TOKENS = [4096, 16_384];
const MAX_CALLS_A_REPLY = 10;
/** How many replies in a row may be unusable, or may try to end too early. */
const MAX_REMINDERS = 3;

/** Why a conversation ended, in words that follow "The model". */
export const ENDINGS = {
  finished: 'finished',
  failed: 'failed',
  turn_limit: 'reached its limit of requests',
  token_limit: 'reached its limit of tokens',
  truncated: 'wrote a reply too long to complete',
  refused: 'declined to answer',
  context_full: 'filled its context window',
  malformed: 'kept sending malformed replies',
  unfinished: 'would not complete its task',
} as const;
export type Ending = keyof typeof ENDINGS;

export interface Conversation {
  name: string;
  prompt: Prompt;
  opening: string;
  maxTurns: number;
  /** No request is sent once the run has spent this many tokens. */
  maxTokens: number;
  /** Carries out one call. A refusal is logged by whoever refuses. */
  act(call: ModelCall): Omit<CallOutcome, 'id'> | Promise<Omit<CallOutcome, 'id'>>;
  /** Why the model may not end yet, if there is a reason. */
  objection(): string | undefined;
  /** True once nothing more is wanted from the model. */
  isComplete?(): boolean;
}

/**
 * A text's greatest length is given in words. llama.cpp makes a grammar of the schemas, and where a length of 2,000 is
 * too much for that, it silently holds the model to no schema at all.
 */
export function offeredTool(name: string, description: string, input: z.ZodType): OfferedTool {
  const schema = z.toJSONSchema(input, {
    io: 'input',
    override({ jsonSchema: part }) {
      if (part.maxLength === undefined) return;
      part.description = [part.description, `At most ${part.maxLength} characters`].filter(Boolean).join('. ');
      delete part.maxLength;
    },
  });
  delete schema.$schema;
  return { name, description, input_schema: schema };
}

/** The API refuses half of a surrogate pair, which evidence and cut text can hold. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\ufffd');
}

async function outcomesOf(transcript: Transcript, talk: Conversation, calls: ModelCall[]): Promise<CallOutcome[]> {
  const outcomes: CallOutcome[] = [];
  // One at a time and in the model's order, so that the chain is the same on replay.
  for (const call of calls.slice(0, MAX_CALLS_A_REPLY)) {
    const { text, is_error } = await talk.act(call);
    outcomes.push({ id: call.id, text: wellFormed(text), is_error });
  }
  const surplus = calls.slice(MAX_CALLS_A_REPLY);
  const text = `Not run: a reply may make ${MAX_CALLS_A_REPLY} calls at most.`;
  if (surplus.length > 0) transcript.refuse('surplus_calls', surplus, text);
  return [...outcomes, ...surplus.map(({ id }) => ({ id, text, is_error: true }))];
}

/** Talks until the model is done or a limit is met. Only the calls of a whole, well-formed reply are carried out. */
export async function converse(transcript: Transcript, talk: Conversation): Promise<Ending> {
  const send = transcript.open(talk.name);
  const turns: Turn[] = [{ from: 'product', text: wellFormed(talk.opening) }];
  let allowance = 0;
  let reminders = 0;
  function remind(attempt: string, reason: string): void {
    transcript.refuse(attempt, {}, reason);
    turns.push({ from: 'product', text: wellFormed(reason) });
    reminders++;
  }

  for (let turn = 0; turn < talk.maxTurns; turn++) {
    if (transcript.spent.total >= talk.maxTokens) return 'token_limit';
    const reply = await send({ prompt: talk.prompt, turns, max_tokens: REPLY_TOKENS[allowance]! });
    if (!reply) return 'failed';
    const { stop, calls, raw } = reply;
    if (stop === 'refused' || stop === 'context_full') return stop;
    if (stop === 'truncated') {
      if (++allowance === REPLY_TOKENS.length) return stop;
      continue;
    }
    if (stop === 'malformed') {
      remind('malformed_reply', 'Your last reply was malformed, and none of its calls was run. Send it again.');
      if (reminders === MAX_REMINDERS) return stop;
      continue;
    }
    turns.push({ from: 'model', raw });
    if (calls.length > 0) {
      turns.push({ from: 'tools', outcomes: await outcomesOf(transcript, talk, calls) });
      reminders = 0;
      if (talk.isComplete?.()) return 'finished';
    } else if (stop === 'done') {
      const objection = talk.objection();
      if (objection === undefined) return 'finished';
      remind('finish', objection);
      if (reminders === MAX_REMINDERS) return 'unfinished';
    }
  }
  return 'turn_limit';
}
