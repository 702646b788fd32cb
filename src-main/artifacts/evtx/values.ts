import { isoFromTicks, LAST_TICK } from '../../system/ticks';
import { guidAt, sidAt } from '../shared/binary';
import type { Chunk } from './chunk';

export const TYPE = {
  null: 0x00,
  string: 0x01,
  ansi: 0x02,
  int8: 0x03,
  uint8: 0x04,
  int16: 0x05,
  uint16: 0x06,
  int32: 0x07,
  uint32: 0x08,
  int64: 0x09,
  uint64: 0x0a,
  float: 0x0b,
  double: 0x0c,
  boolean: 0x0d,
  binary: 0x0e,
  guid: 0x0f,
  size: 0x10,
  filetime: 0x11,
  systemtime: 0x12,
  sid: 0x13,
  hex32: 0x14,
  hex64: 0x15,
  binaryXml: 0x21,
  xml: 0x23,
} as const;
const ARRAY = 0x80;

/** The size of each type that has only one, by type. */
const WIDTHS = new Uint8Array(256);
for (const type of [TYPE.int8, TYPE.uint8]) WIDTHS[type] = 1;
for (const type of [TYPE.int16, TYPE.uint16]) WIDTHS[type] = 2;
for (const type of [TYPE.int32, TYPE.uint32, TYPE.float, TYPE.boolean, TYPE.hex32]) WIDTHS[type] = 4;
for (const type of [TYPE.int64, TYPE.uint64, TYPE.double, TYPE.filetime, TYPE.hex64]) WIDTHS[type] = 8;
for (const type of [TYPE.guid, TYPE.systemtime]) WIDTHS[type] = 16;

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const HEX_LEADS = Array.from({ length: 256 }, (_, byte) => `0x${byte.toString(16)}`);

function hexInteger({ bytes }: Chunk, at: number, size: number): string {
  let top = at + size - 1;
  while (top > at && bytes[top] === 0) top--;
  let text = HEX_LEADS[bytes[top]!]!;
  while (top > at) text += HEX_BYTES[bytes[--top]!]!;
  return text;
}

function hexBytes(chunk: Chunk, at: number, size: number): string {
  return chunk.bytes.toString('hex', at, at + size).toUpperCase();
}

function utf16(chunk: Chunk, at: number, size: number): string {
  let units = size >> 1;
  while (units > 0 && chunk.u16(at + units * 2 - 2) === 0) units--;
  return chunk.text(at, units);
}

function ansi(chunk: Chunk, at: number, size: number): string {
  let end = at + size;
  while (end > at && chunk.bytes[end - 1] === 0) end--;
  let bits = 0;
  for (let place = at; place < end; place++) bits |= chunk.bytes[place]!;
  // ASCII is the same in every code page.
  return bits < 0x80 ? chunk.bytes.toString('latin1', at, end) : chunk.ansi(chunk.bytes.subarray(at, end));
}

/** The shortest decimal that reads back as the same 32-bit number. */
function float(value: number): string {
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return String(short);
  }
  return String(Number(value.toPrecision(9)));
}

function systemTime(chunk: Chunk, at: number): string {
  const part = (index: number, digits = 2): string => String(chunk.u16(at + index * 2)).padStart(digits, '0');
  // Part 2 is the day of the week.
  return `${part(0, 4)}-${part(1)}-${part(3)}T${part(4)}:${part(5)}:${part(6)}.${part(7, 3)}0000Z`;
}

function sidSize(chunk: Chunk, at: number): number {
  return 8 + 4 * (chunk.bytes[at + 1] ?? 0);
}

function array(chunk: Chunk, type: number, at: number, size: number): string {
  if (type === TYPE.string || type === TYPE.ansi) return renderValue(chunk, type, at, size).replaceAll('\0', '\n');
  // The array does not say how wide its writer's pointers were.
  const width = type === TYPE.size ? (size % 8 === 0 ? 8 : 4) : WIDTHS[type] || size;
  const items: string[] = [];
  for (const end = at + size; at < end;) {
    const itemSize = Math.min(type === TYPE.sid ? sidSize(chunk, at) : width, end - at);
    items.push(renderValue(chunk, type, at, itemSize));
    at += itemSize;
  }
  return items.join('\n');
}

/**
 * A value as Windows shows it in an event's XML, with the items of an array on a line each. A value of an unknown type,
 * or of a size that its type cannot have, is shown as its bytes. The caller has checked that it lies in the chunk.
 */
export function renderValue(chunk: Chunk, type: number, at: number, size: number): string {
  if (size === 0 || type === TYPE.null) return '';
  if (type === TYPE.string || type === TYPE.xml) return utf16(chunk, at, size);
  const width = WIDTHS[type];
  if (width !== 0 && width !== size) return hexBytes(chunk, at, size);
  switch (type) {
    case TYPE.uint8:
      return `${chunk.u8(at)}`;
    case TYPE.uint16:
      return `${chunk.u16(at)}`;
    case TYPE.uint32:
      return `${chunk.u32(at)}`;
    case TYPE.uint64:
      return chunk.u32(at + 4) === 0 ? `${chunk.u32(at)}` : `${chunk.u64(at)}`;
    case TYPE.hex32:
    case TYPE.hex64:
    case TYPE.size:
      return hexInteger(chunk, at, size);
    case TYPE.guid:
      return `{${guidAt(chunk.bytes, at)}}`;
    case TYPE.sid:
      return size === sidSize(chunk, at) ? sidAt(chunk.bytes, at) : hexBytes(chunk, at, size);
    case TYPE.filetime:
      return chunk.u64(at) <= LAST_TICK ? isoFromTicks(chunk.u64(at)) : hexInteger(chunk, at, size);
    case TYPE.boolean:
      return chunk.u32(at) === 0 ? 'false' : 'true';
    case TYPE.ansi:
      return ansi(chunk, at, size);
    case TYPE.int8:
    case TYPE.int16:
    case TYPE.int32:
      return `${chunk.bytes.readIntLE(at, size)}`;
    case TYPE.int64:
      return `${chunk.view.getBigInt64(at, true)}`;
    case TYPE.float:
      return float(chunk.view.getFloat32(at, true));
    case TYPE.double:
      return `${chunk.view.getFloat64(at, true)}`;
    case TYPE.systemtime:
      return systemTime(chunk, at);
    default:
      return type & ARRAY ? array(chunk, type ^ ARRAY, at, size) : hexBytes(chunk, at, size);
  }
}
