const OFFSET_DIGITS = 10;
/** Spelling a number in hex is slow, and neighbouring offsets differ only in their last digits. */
const LAST_DIGITS = Array.from({ length: 0x1000 }, (_, value) => value.toString(16).padStart(3, '0'));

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
  let page = -1;
  let start = '';
  return (offset) => {
    if (Math.floor(offset / LAST_DIGITS.length) !== page) {
      page = Math.floor(offset / LAST_DIGITS.length);
      start = `${source}:${page.toString(16).padStart(OFFSET_DIGITS - 3, '0')}`;
    }
    const ref = start + LAST_DIGITS[offset % LAST_DIGITS.length]!;
    if (offset > (ascending.at(-1) ?? -1)) {
      ascending.push(offset);
      return ref;
    }
    const earlier = uses.get(offset) ?? (includes(ascending, offset) ? 1 : 0);
    uses.set(offset, earlier + 1);
    return earlier === 0 ? ref : `${ref}.${earlier}`;
  };
}
