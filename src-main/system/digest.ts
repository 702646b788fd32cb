import { createHash } from 'node:crypto';
import { configure } from 'safe-stable-stringify';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** It sorts keys by code unit and spells values as JSON.stringify does, which is all that RFC 8785 asks. */
const stringify = configure({ strict: true });

/** RFC 8785: the one spelling of a JSON value, so that equal values have equal digests. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? 'null';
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
