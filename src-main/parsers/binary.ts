/** Values that several Windows formats store alike. Each read throws a `RangeError` past the end of the buffer. */

function within(bytes: Buffer, offset: number, length: number): void {
  if (offset < 0 || length < 0 || offset + length > bytes.length) {
    throw new RangeError(`${length} bytes at offset ${offset} lie outside a structure of ${bytes.length} bytes`);
  }
}

export function bytesAt(bytes: Buffer, offset: number, length: number): Buffer {
  within(bytes, offset, length);
  return bytes.subarray(offset, offset + length);
}

export function hasSignature(bytes: Buffer, offset: number, signature: string): boolean {
  return bytes.toString('latin1', offset, offset + signature.length) === signature;
}

/** UTF-16 text in a field of `length` bytes, up to its first NUL. */
export function utf16At(bytes: Buffer, offset: number, length: number): string {
  within(bytes, offset, length);
  const text = bytes.toString('utf16le', offset, offset + length);
  const end = text.indexOf('\0');
  return end < 0 ? text : text.slice(0, end);
}

/** In capitals and without braces. */
export function guidAt(bytes: Buffer, offset: number): string {
  within(bytes, offset, 16);
  const h = bytes.toString('hex', offset, offset + 16).toUpperCase();
  return (
    `${h.slice(6, 8)}${h.slice(4, 6)}${h.slice(2, 4)}${h.slice(0, 2)}-${h.slice(10, 12)}${h.slice(8, 10)}-` +
    `${h.slice(14, 16)}${h.slice(12, 14)}-${h.slice(16, 20)}-${h.slice(20)}`
  );
}

export function sidAt(bytes: Buffer, offset: number): string {
  let sid = `S-${bytes.readUInt8(offset)}-${bytes.readUIntBE(offset + 2, 6)}`;
  const parts = bytes.readUInt8(offset + 1);
  for (let part = 0; part < parts; part++) sid += `-${bytes.readUInt32LE(offset + 8 + part * 4)}`;
  return sid;
}
