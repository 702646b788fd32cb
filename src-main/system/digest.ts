import { createHash } from 'node:crypto';
import { configure } from 'safe-stable-stringify';
import { sortedBy } from './order';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** It sorts keys by code unit and spells values as JSON.stringify does, which is all that RFC 8785 asks. */
const stringify = configure({ strict: true });

/** RFC 8785: the one spelling of a JSON value, so that equal values have equal digests. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

const between = (opening: string, pieces: Buffer[], closing: string): Buffer =>
  Buffer.concat([Buffer.from(opening), ...pieces, Buffer.from(closing)]);

function memberBytes(value: unknown): Buffer {
  if (!Array.isArray(value)) return Buffer.from(canonicalJson(value));
  return between(
    '[',
    value.map((item, at) => Buffer.from((at > 0 ? ',' : '') + canonicalJson(item))),
    ']',
  );
}

/** The same as UTF-8, of plain JSON. Its outermost lists are spelled item by item, which takes long ones half the time. */
export function canonicalBytes(value: unknown): Buffer {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return memberBytes(value);
  const members = sortedBy(
    Object.entries(value).filter(([, member]) => member !== undefined),
    ([key]) => key,
  );
  const pieces = members.flatMap(([key, member], at) => [
    Buffer.from(`${at > 0 ? ',' : ''}${JSON.stringify(key)}:`),
    memberBytes(member),
  ]);
  return between('{', pieces, '}');
}

/** An id that depends on content alone, such as `F-3fa9c1e07b52`. */
export function contentId(prefix: string, content: unknown): string {
  return `${prefix}-${sha256(canonicalJson(content)).slice(0, 12)}`;
}

export function jsonLines(values: readonly unknown[]): string {
  return values.map((value) => `${canonicalJson(value)}\n`).join('');
}

/** A whole JSON file, for a person to read too. */
export function indentedJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A file of the evidence is named by this many hex digits of a hash. */
export const SOURCE_DIGITS = 16;
