import type { CallToolResult, ServerContext } from '@modelcontextprotocol/server';
import { messageOf } from '../../system/errors';
import { TOOLS } from '../../tools/catalogue';
import type { CallControls } from '../../workstation/adapters/derive';
import { type CallRequest, callTool } from '../../workstation/tools';

/** A result is sent twice, as text and as structure, and the SDK's client drops a connection at 10 MB. */
const MAX_RESULT_BYTES = 3_000_000;
const PROGRESS_SECONDS = 2;

const refusal = (text: string): CallToolResult => ({ isError: true, content: [{ type: 'text', text }] });

async function answer(request: CallRequest, controls: CallControls): Promise<CallToolResult> {
  try {
    controls.signal?.throwIfAborted();
    const result = await callTool(request, controls);
    const text = JSON.stringify(result);
    if (Buffer.byteLength(text) > MAX_RESULT_BYTES) {
      return refusal(`The ${result.rows.length} rows exceed ${MAX_RESULT_BYTES} bytes. Give a lower limit.`);
    }
    return { content: [{ type: 'text', text }], structuredContent: result };
  } catch (error) {
    return refusal(messageOf(error));
  }
}

/** Tells a client that asked for progress what its call is doing. No program says how far it is, so this counts seconds. */
function reportProgress({ mcpReq }: ServerContext, doing: () => string): NodeJS.Timeout | undefined {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return setInterval(() => {
    if (mcpReq.signal.aborted) return;
    const params = { progressToken, progress: (progress += PROGRESS_SECONDS), message: doing() };
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  }, PROGRESS_SECONDS * 1000);
}

export interface CallQueue {
  call(request: CallRequest, context: ServerContext): Promise<CallToolResult>;
  /** Stops the calls that are running or waiting: all of them, or those that run an outside program. */
  stop(which: 'all' | 'programs', reason: string): void;
}

/** One call at a time. Each takes the case's lock and gives it back, so the analyst can work while a client stays open. */
export function callQueue(): CallQueue {
  const unanswered = new Map<AbortController, { runsProgram: boolean }>();
  const stopped: Partial<Record<'all' | 'programs', Error>> = {};
  let last: Promise<unknown> = Promise.resolve();

  function abortStopped(): void {
    for (const [stopper, { runsProgram }] of unanswered) {
      const reason = stopped.all ?? (runsProgram ? stopped.programs : undefined);
      if (reason) stopper.abort(reason);
    }
  }

  return {
    call(request, context) {
      const program = TOOLS.find(({ name }) => name === request.tool)?.adapter?.program;
      const stopper = new AbortController();
      unanswered.set(stopper, { runsProgram: program !== undefined });
      abortStopped();
      // The client's own reason is its text, so it stays out of the chain.
      const cancel = (): void => stopper.abort(new Error('The client cancelled the call.'));
      if (context.mcpReq.signal.aborted) cancel();
      context.mcpReq.signal.addEventListener('abort', cancel);

      let doing = 'Waiting for an earlier call';
      const reports = reportProgress(context, () => doing);
      const result = last.then(async () => {
        doing = 'Reading the case';
        const answered = await answer(request, {
          signal: stopper.signal,
          onProgress: ({ phase }) => (doing = `Rebuilding the store: ${phase}`),
          onProgram: (name) => (doing = `Running ${name}`),
        });
        clearInterval(reports);
        unanswered.delete(stopper);
        return answered;
      });
      last = result;
      return result;
    },
    stop(which, reason) {
      stopped[which] = new Error(reason);
      abortStopped();
    },
  };
}
