import { FILE_ATTRIBUTES, USN_REASONS } from '../../../src-main/parsers/ntfs/flags';
import { fileTime, type MftPlace } from './mft-writer';

export interface UsnChange extends MftPlace {
  /** ISO 8601. */
  time: string;
  name: string;
  reasons: readonly (keyof typeof USN_REASONS)[];
  directory?: boolean;
}

const PAGE_SIZE = 4096;

function record(change: UsnChange, version: 2 | 3): Buffer {
  const referenceSize = version === 2 ? 8 : 16;
  const usn = 8 + 2 * referenceSize;
  const name = usn + 36;
  const bytes = Buffer.alloc(Math.ceil((name + 2 * change.name.length) / 8) * 8);
  bytes.writeUInt32LE(bytes.length, 0);
  bytes.writeUInt16LE(version, 4);
  bytes.writeUInt32LE(change.entry, 8);
  bytes.writeUInt16LE(change.sequence, 14);
  bytes.writeUInt32LE(change.parentEntry, 8 + referenceSize);
  bytes.writeUInt16LE(change.parentSequence, 14 + referenceSize);
  bytes.writeBigUInt64LE(fileTime(change.time), usn + 8);
  bytes.writeUInt32LE(change.reasons.reduce((all, reason) => all | USN_REASONS[reason], 0) >>> 0, usn + 16);
  bytes.writeUInt32LE(change.directory ? FILE_ATTRIBUTES.DIRECTORY : FILE_ATTRIBUTES.ARCHIVE, usn + 28);
  bytes.writeUInt16LE(2 * change.name.length, usn + 32);
  bytes.writeUInt16LE(name, usn + 34);
  bytes.write(change.name, name, 'utf16le');
  return bytes;
}

/** A `$UsnJrnl:$J` stream. As in Windows, a record's USN is its offset and no record crosses a page. */
export function writeUsn(changes: readonly UsnChange[], { version = 2 }: { version?: 2 | 3 } = {}): Buffer {
  const parts: Buffer[] = [];
  let offset = 0;
  for (const change of changes) {
    const bytes = record(change, version);
    const room = PAGE_SIZE - (offset % PAGE_SIZE);
    const padding = Buffer.alloc(bytes.length > room ? room : 0);
    offset += padding.length;
    bytes.writeBigUInt64LE(BigInt(offset), version === 2 ? 24 : 40);
    parts.push(padding, bytes);
    offset += bytes.length;
  }
  return Buffer.concat(parts);
}
