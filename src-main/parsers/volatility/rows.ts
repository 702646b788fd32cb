import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeText } from '../../system/text';
import type { ByteRange } from '../parser';

/** A string, even one that a line's end cuts off; a brace; or an integer that a double would round. */
const TOKEN = /"(?:[^"\\\n]+|\\.)*"?|[{}]|(?<![\d.])-?\d{16,}/g;

export interface Row extends ByteRange {
  /** How many rows it is nested in. */
  depth: number;
  /** Its JSON, with each nested row replaced by `0` and each long integer quoted. Undefined if it is never closed. */
  json: string | undefined;
}

/** Each object of a JSON or JSON-lines text, however it is laid out, in the order in which they open. */
export function rowsOf(bytes: Buffer): Row[] {
  const text = decodeText(bytes);
  const mark = getBOMEncoding(bytes);
  const isWide = mark !== null && mark !== 'utf-8';
  const rows: Row[] = [];
  const open: { row: { -readonly [K in keyof Row]: Row[K] }; json: string }[] = [];
  let offset = mark === null ? 0 : isWide ? 2 : 3;
  let taken = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.startsWith('"')) continue;
    const before = text.slice(taken, index);
    taken = index + token.length;
    const start = offset + (isWide ? 2 * before.length : Buffer.byteLength(before));
    offset = start + token.length * (isWide ? 2 : 1);
    const inner = open.at(-1);
    if (inner) inner.json += before + (token === '{' ? '0' : token === '}' ? '}' : `"${token}"`);
    if (token === '{') {
      const row = { start, end: bytes.length, depth: open.length, json: undefined };
      rows.push(row);
      open.push({ row, json: '{' });
    } else if (token === '}' && inner) {
      Object.assign(inner.row, { end: offset, json: inner.json });
      open.pop();
    }
  }
  return rows;
}
