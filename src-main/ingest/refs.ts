const OFFSET_DIGITS = 10;

function includes(ascending: readonly number[], value: number): boolean {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === value;
}

/**
 * Names records as `<source>:<offset in hex>`, which sorts in file order. Later records at the same offset, such as
 * the entries of one registry value, add `.1`, `.2` and so on.
 */
export function refMinter(source: string): (offset: number) => string {
  // Most parsers move forward only, and a list of millions costs far less than a map.
  const ascending: number[] = [];
  const uses = new Map<number, number>();
  return (offset) => {
    const ref = `${source}:${offset.toString(16).padStart(OFFSET_DIGITS, '0')}`;
    if (offset > (ascending.at(-1) ?? -1)) {
      ascending.push(offset);
      return ref;
    }
    const earlier = uses.get(offset) ?? (includes(ascending, offset) ? 1 : 0);
    uses.set(offset, earlier + 1);
    return earlier === 0 ? ref : `${ref}.${earlier}`;
  };
}
