import type { StoreReader } from './store';

/** Gives a value for each key that has one. */
export type LookUp<Value> = (store: StoreReader, keys: Iterable<string>) => Promise<Map<string, Value>>;

/**
 * Remembers what `read` gave for the `most` latest keys, and asks it only for the others. Planning a query costs more than
 * a thousand of its rows, so looking many keys up ahead of time spares each later call its own query.
 * A key's value must not depend on which other keys are read with it.
 */
export function lookUp<Value>(
  name: string,
  most: number,
  read: (store: StoreReader, keys: string[]) => Promise<ReadonlyMap<string, Value>>,
): LookUp<Value> {
  type Slot = { value?: Value; filling?: Promise<void> };

  return async (store, keys) => {
    const known = await store.remember(`look-up ${name}`, () => Promise.resolve(new Map<string, Slot>()));
    const slots = new Map([...keys].map((key) => [key, known.get(key) ?? {}]));
    const fresh = [...slots].filter(([key]) => !known.has(key));

    async function fill(): Promise<void> {
      try {
        const values = await read(
          store,
          fresh.map(([key]) => key),
        );
        for (const [key, slot] of fresh) Object.assign(slot, { value: values.get(key), filling: undefined });
      } catch (error) {
        for (const [key] of fresh) known.delete(key);
        throw error;
      }
    }

    const filling = fresh.length > 0 ? fill() : undefined;
    for (const [key, slot] of fresh) known.set(key, Object.assign(slot, { filling }));
    for (const key of known.keys()) {
      if (known.size <= most) break;
      known.delete(key);
    }
    await Promise.all(new Set([...slots.values()].flatMap((slot) => slot.filling ?? [])));
    const found = new Map<string, Value>();
    for (const [key, { value }] of slots) if (value !== undefined) found.set(key, value);
    return found;
  };
}
