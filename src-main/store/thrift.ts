/** Thrift's compact protocol, as far as Parquet's headers need it. */

/** A number is an i32 and a bigint an i64. Neither is negative. A struct's keys are its field ids, at most 15 apart. */
type Value = number | bigint | string | readonly Value[] | Struct;
export interface Struct {
  readonly [field: number]: Value | undefined;
}

const TYPES = { number: 5, bigint: 6, string: 8, list: 9, struct: 12 } as const;
const LONG_LIST = 15;
const STOP = 0;

const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

function typeOf(value: Value): number {
  if (typeof value === 'object') return isList(value) ? TYPES.list : TYPES.struct;
  return TYPES[typeof value as 'number' | 'bigint' | 'string'];
}

/** Seven bits to a byte, the lowest first. */
export function varint(value: number, out: number[] = []): number[] {
  let rest = value;
  for (; rest > 0x7f; rest = Math.floor(rest / 0x80)) out.push(0x80 | (rest % 0x80));
  out.push(rest);
  return out;
}

function write(value: Value, out: number[]): void {
  if (typeof value === 'string') {
    const bytes = Buffer.from(value);
    varint(bytes.length, out).push(...bytes);
  } else if (typeof value !== 'object') varint(2 * Number(value), out);
  else if (isList(value)) {
    out.push((Math.min(value.length, LONG_LIST) << 4) | typeOf(value[0]!));
    if (value.length >= LONG_LIST) varint(value.length, out);
    for (const item of value) write(item, out);
  } else {
    let last = 0;
    for (const key in value) {
      const field = value[key];
      if (field === undefined) continue;
      out.push(((Number(key) - last) << 4) | typeOf(field));
      write(field, out);
      last = Number(key);
    }
    out.push(STOP);
  }
}

export function thrift(struct: Struct): Buffer {
  const out: number[] = [];
  write(struct, out);
  return Buffer.from(out);
}
