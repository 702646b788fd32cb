/** Like `Promise.all`, but a failure is thrown only once the rest have ended, so that cleaning up is safe. */
export async function allFinished(work: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
