import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A byte order mark decides the encoding; without one it is `encoding`. */
export function decodeText(bytes: Buffer, encoding = 'utf-8'): string {
  const mark = getBOMEncoding(bytes);
  // The library's UTF-16 decoder needs Node 20, and Node's own Windows-1252 decoder differs between releases.
  return mark ? new TextDecoder(mark).decode(bytes) : legacyHookDecode(bytes, encoding);
}
