const MOST_ANSWERS = 256;

/** Gives what `make` gave when this key was last asked for. `bytesOf` is for an answer that grows with the case. */
export type Memo = <T>(key: string, make: () => Promise<T>, bytesOf?: (answer: T) => number) => Promise<T>;

/** Forgets the answers that were longest unused, once there are too many or they pass `mostBytes`. */
export function createMemo(mostBytes: number): Memo {
  const known = new Map<string, { answer: Promise<unknown>; bytes: number }>();

  function trim(): void {
    let bytes = [...known.values()].reduce((sum, entry) => sum + entry.bytes, 0);
    for (const [key, entry] of [...known].slice(0, -1)) {
      if (known.size <= MOST_ANSWERS && (bytes <= mostBytes || entry.bytes === 0)) continue;
      known.delete(key);
      bytes -= entry.bytes;
    }
  }

  return <T>(key: string, make: () => Promise<T>, bytesOf?: (answer: T) => number) => {
    const entry = known.get(key) ?? { answer: make(), bytes: 0 };
    const answer = entry.answer as Promise<T>;
    if (!known.delete(key)) {
      answer.then(
        (made) => {
          entry.bytes = bytesOf?.(made) ?? 0;
          trim();
        },
        () => known.delete(key),
      );
    }
    known.set(key, entry);
    return answer;
  };
}
