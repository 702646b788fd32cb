import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { mapInLanes } from '../system/concurrency';
import { installed } from '../system/install';
import { memoryShares } from '../system/memory';
import type * as tasks from './worker';

type Tasks = typeof tasks;

/** Beyond this, loading the store is the limit, and each worker only adds memory. */
const MAX_DEFAULT_WORKERS = 8;

export interface Pool {
  readonly size: number;
  run<N extends keyof Tasks>(name: N, task: Parameters<Tasks[N]>[0]): Promise<Awaited<ReturnType<Tasks[N]>>>;
  /** Runs `work` on a few items at a time, and gives the results in order. It stops at the first failure. */
  each<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]>;
  /** Hears of each batch file that a worker has written, perhaps before its task ends. */
  onBatch(listener: (file: string) => void): void;
  close(): Promise<void>;
}

/** For items too small to be worth a task each. */
export function inGroupsOf<T>(size: number, items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export function startPool(workers?: number, signal?: AbortSignal): Pool {
  const size = workers ?? Math.min(availableParallelism(), memoryShares().workers, MAX_DEFAULT_WORKERS);
  const piscina = new Piscina({
    filename: installed('out', 'main', 'worker.js'),
    name: 'survey',
    minThreads: size,
    maxThreads: size,
    recordTiming: false,
    // Records are short-lived garbage. In a smaller nursery more of them live long enough to be copied.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  const stopper = new AbortController();
  const stopped = stopper.signal;
  stopped.addEventListener('abort', () => void piscina.destroy());
  const cancel = (): void => stopper.abort(signal?.reason);
  if (signal?.aborted) cancel();
  signal?.addEventListener('abort', cancel);
  // A worker that dies between tasks fails none of them. Unheard, the event would end the process.
  piscina.on('error', (error: Error) => stopper.abort(new Error(`worker exited: ${error.message}`)));

  return {
    size,
    async run(name, task) {
      stopped.throwIfAborted();
      try {
        return (await piscina.run(task, { name })) as never;
      } finally {
        stopped.throwIfAborted();
      }
    },
    // Twice the workers, so that each has its next job waiting.
    each: (items, work) => mapInLanes(items, size * 2, work),
    onBatch: (listener) => void piscina.on('message', ({ batch }: { batch: string }) => listener(batch)),
    close() {
      signal?.removeEventListener('abort', cancel);
      return piscina.destroy();
    },
  };
}
