import { setImmediate } from 'node:timers/promises';

const TURN_MS = 10;

/** Like `Promise.all`, but a failure is thrown only once the rest have ended, so that cleaning up is safe. */
export async function allFinished(work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}

/** Works on a few items at a time, and gives the results in the items' order. It stops at the first failure. */
export async function mapInLanes<T, R>(
  items: readonly T[],
  lanes: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  let next = 0;
  async function lane(): Promise<void> {
    try {
      while (next < items.length) {
        const at = next++;
        results[at] = await work(items[at]!);
      }
    } finally {
      next = items.length;
    }
  }
  await allFinished(Array.from({ length: lanes }, lane));
  return results;
}

let turnBegan = performance.now();

/** For long work on the main thread, which also serves the window: lets the event loop run if its turn is due. */
export async function giveWay(): Promise<void> {
  if (performance.now() - turnBegan < TURN_MS) return;
  // The first may fire within this turn of the loop, before any timer or message.
  await setImmediate();
  await setImmediate();
  turnBegan = performance.now();
}

export async function inTurn<R>(work: () => R): Promise<R> {
  await giveWay();
  return work();
}

export async function mapInTurns<T, R>(items: readonly T[], work: (item: T) => R): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await inTurn(() => work(item)));
  return results;
}
