import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { askIfPossible } from '../../evidence/containers/passwords';
import { installed } from '../../system/install';
import type { Controls } from '../run/controls';
import { Obstacle } from './failure';
import type { ThreadJobs, ThreadMessage } from './job-thread';

/**
 * Does a whole run in a thread of its own. A large case keeps a thread busy for seconds at a time, and the main one
 * serves the window. It returns once the thread has ended, and with it the run's memory and its hold on the case.
 */
export async function inThread<Name extends keyof ThreadJobs>(
  name: Name,
  request: Parameters<ThreadJobs[Name]>[0],
  { signal, onProgress }: Controls,
): Promise<Awaited<ReturnType<ThreadJobs[Name]>>> {
  signal?.throwIfAborted();
  const thread = new Worker(installed('out', 'main', 'job.js'), { workerData: { name, request } });
  const cancel = (): void => thread.postMessage('cancel');
  let ending: Exclude<ThreadMessage, { progress: unknown }> | undefined;
  thread.on('message', (message: ThreadMessage) => {
    if ('progress' in message) onProgress?.(message.progress);
    else ending = message;
  });
  signal?.addEventListener('abort', cancel);
  await once(thread, 'exit').finally(() => signal?.removeEventListener('abort', cancel));
  if (!ending) throw new Error('worker exited before its work was done');
  if ('result' in ending) return ending.result as Awaited<ReturnType<ThreadJobs[Name]>>;
  const { kind, message, code, locked } = ending.failure;
  askIfPossible(locked);
  throw Object.assign(new Obstacle(kind, message), { code });
}
