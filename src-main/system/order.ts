type Key = string | number | bigint;

/** Orders text by code unit, so the result is the same in every locale. */
export function compare<T extends Key>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A sorted copy, by the first key, then the next. End with a unique key to make the order total. */
export function sortedBy<T>(items: Iterable<T>, ...keys: ((item: T) => Key)[]): T[] {
  return [...items].sort((a, b) => {
    for (const key of keys) {
      const order = compare(key(a), key(b));
      if (order !== 0) return order;
    }
    return 0;
  });
}

export function sortedUnique<T extends Key>(items: Iterable<T>): T[] {
  return [...new Set(items)].sort(compare);
}

/** Groups in order of first appearance. `Map.groupBy` needs Node 21. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
