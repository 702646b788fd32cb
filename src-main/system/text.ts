import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A byte order mark decides the encoding; without one it is `encoding`. */
export function decodeText(bytes: Buffer, encoding = 'utf-8'): string {
  const mark = getBOMEncoding(bytes);
  // Neither decoder does for both: the library's UTF-16 needs a newer V8 than older Electron has, and Node's own
  // Windows-1252 differs between releases.
  return mark ? new TextDecoder(mark).decode(bytes) : legacyHookDecode(bytes, encoding);
}
