import { z } from 'zod';

/** Why a reply ended, whatever the provider calls it. */
const stopSchema = z.enum(['done', 'paused', 'truncated', 'refused', 'context_full', 'malformed']);

const usageSchema = z.object({ input: z.int(), cache_write: z.int(), cache_read: z.int(), output: z.int() });
export type Usage = z.infer<typeof usageSchema>;

export const replySchema = z.object({
  stop: stopSchema,
  /** Why the model declined, if the provider says. */
  stop_details: z.string().optional(),
  calls: z.array(z.object({ id: z.string(), name: z.string(), input: z.record(z.string(), z.unknown()) })),
  usage: usageSchema,
  /** The provider's own answer. Only its client reads this, to hand it back in later requests. */
  raw: z.unknown(),
});
export type Reply = z.infer<typeof replySchema>;
export type ModelCall = Reply['calls'][number];

export interface CallOutcome {
  id: string;
  text: string;
  is_error: boolean;
}

export type Turn =
  | { from: 'product'; text: string }
  /** One outcome for each call of the reply before it, in the same order. */
  | { from: 'tools'; outcomes: CallOutcome[] }
  | { from: 'model'; raw: unknown };

export interface OfferedTool {
  name: string;
  description: string;
  input_schema: Record<string, unknown>;
}

/** The part of a conversation that never changes. */
export interface Prompt {
  system: string;
  tools: OfferedTool[];
}

export interface ModelRequest {
  prompt: Prompt;
  turns: readonly Turn[];
  max_tokens: number;
}

/** All that another provider must implement. It retries what is worth retrying, and throws when it gives up. */
export interface ModelClient {
  send(request: ModelRequest, signal?: AbortSignal): Promise<Reply>;
}
