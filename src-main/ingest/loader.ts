import { rm } from 'node:fs/promises';
import { loadBatches } from '../store/batch';
import type { Store } from '../store/store';
import type { TaskResult } from './worker';

type Delivery = Omit<TaskResult, 'applied'>;

/** Parsing waits beyond this many unloaded batch files, which bounds the scratch space used. */
const MAX_WAITING_BATCHES = 64;

export interface Loader {
  /** A batch file may be added twice, early and with its task's result. It is loaded once. */
  add(result: Delivery): Promise<void>;
  /** Resolves when all that was added is in the store. */
  drain(): Promise<void>;
}

/** Loads workers' results while they go on parsing. Whatever arrives during one load goes in together in the next. */
export function createLoader(store: Store): Loader {
  const waiting: Delivery[] = [];
  const known = new Set<string>();
  let waitingBatches = 0;
  let loading: Promise<void> = Promise.resolve();

  async function loadWaiting(): Promise<void> {
    const results = waiting.splice(0);
    waitingBatches = 0;
    const batches = results.flatMap((result) => result.batches);
    if (batches.length > 0) await store.run(loadBatches(batches));
    await Promise.all(batches.map((file) => rm(file)));
    await store.insert(
      'hits',
      results.flatMap((result) => result.hits),
    );
    await store.insert(
      'warnings',
      results.flatMap((result) => result.warnings),
    );
  }

  return {
    async add(result) {
      const batches = result.batches.filter((file) => !known.has(file));
      for (const file of batches) known.add(file);
      if (waiting.push({ ...result, batches }) === 1) {
        loading = loading.then(loadWaiting);
        // A failure surfaces where `loading` is awaited.
        loading.catch(() => undefined);
      }
      waitingBatches += batches.length;
      if (waitingBatches > MAX_WAITING_BATCHES) await loading;
    },
    drain: () => loading,
  };
}
