import { isRealTime, type Ticks } from '../../system/ticks';

const COMMON = { length: 0, major: 4, minor: 6, file: 8 } as const;
/** Version 3 widens file references to 128 bits for ReFS. Version 4 lists changed ranges, with no name or time. */
const NAMED = {
  2: { parent: 16, usn: 24, time: 32, reasons: 40, attributes: 52, nameLength: 56, nameOffset: 58, name: 60 },
  3: { parent: 24, usn: 40, time: 48, reasons: 56, attributes: 68, nameLength: 72, nameOffset: 74, name: 76 },
} as const;
const RANGES = { parent: 24, usn: 40, reasons: 48, extentCount: 60, extentSize: 62, extents: 64 } as const;
const EXTENT_SIZE = 16;
const SMALLEST_RECORD = 64;

export const ALIGNMENT = 8;
/** Records never cross a page: the rest of a page is zeros. */
export const PAGE_SIZE = 4096;

export interface FileId {
  readonly entry: string;
  readonly sequence: number;
}

export interface UsnRecord {
  readonly file: FileId;
  readonly parent: FileId;
  readonly usn: bigint;
  readonly reasons: number;
  readonly ticks?: Ticks;
  readonly name?: string;
  readonly attributes?: number;
  /** `offset+length` of each changed range. */
  readonly extents?: string;
}

/** The length of the record at `at`, or 0 if no whole and coherent record is there. */
export function recordLength(bytes: Buffer, at: number): number {
  if (at + SMALLEST_RECORD > bytes.length) return 0;
  const declared = bytes.readUInt32LE(at + COMMON.length);
  if (declared < SMALLEST_RECORD || declared > PAGE_SIZE || declared % ALIGNMENT !== 0) return 0;
  if (at + declared > bytes.length || bytes.readUInt16LE(at + COMMON.minor) !== 0) return 0;

  const major = bytes.readUInt16LE(at + COMMON.major);
  let used: number;
  if (major === 2 || major === 3) {
    const layout = NAMED[major];
    if (declared < layout.name || bytes.readUInt16LE(at + layout.nameOffset) !== layout.name) return 0;
    const nameLength = bytes.readUInt16LE(at + layout.nameLength);
    if (nameLength % 2 !== 0) return 0;
    used = layout.name + nameLength;
  } else if (major === 4 && bytes.readUInt16LE(at + RANGES.extentSize) === EXTENT_SIZE) {
    used = RANGES.extents + EXTENT_SIZE * bytes.readUInt16LE(at + RANGES.extentCount);
  } else {
    return 0;
  }
  // Stepping by the content keeps a damaged length from swallowing the records that follow.
  return used <= declared ? Math.ceil(used / ALIGNMENT) * ALIGNMENT : 0;
}

/** The file attributes of a record that `recordLength` accepted, without decoding the rest. */
export function attributesAt(bytes: Buffer, at: number): number {
  const major = bytes.readUInt16LE(at + COMMON.major);
  return major === 2 || major === 3 ? bytes.readUInt32LE(at + NAMED[major].attributes) : 0;
}

function fileIdAt(bytes: Buffer, at: number, wide: boolean): FileId {
  const high = wide ? bytes.readBigUInt64LE(at + 8) : 0n;
  // A ReFS identifier has no entry and sequence number.
  if (high) return { entry: `0x${((high << 64n) | bytes.readBigUInt64LE(at)).toString(16)}`, sequence: 0 };
  return { entry: String(bytes.readUIntLE(at, 6)), sequence: bytes.readUInt16LE(at + 6) };
}

/** Decodes a record that `recordLength` accepted. */
export function readUsnRecord(bytes: Buffer, at: number): UsnRecord {
  const major = bytes.readUInt16LE(at + COMMON.major);
  const named = major === 2 || major === 3 ? NAMED[major] : undefined;
  const layout = named ?? RANGES;
  const file = fileIdAt(bytes, at + COMMON.file, major > 2);
  const parent = fileIdAt(bytes, at + layout.parent, major > 2);
  const usn = bytes.readBigUInt64LE(at + layout.usn);
  const reasons = bytes.readUInt32LE(at + layout.reasons);
  if (!named) {
    const extents = Array.from({ length: bytes.readUInt16LE(at + RANGES.extentCount) }, (_, index) => {
      const extent = at + RANGES.extents + index * EXTENT_SIZE;
      return `${bytes.readBigUInt64LE(extent)}+${bytes.readBigUInt64LE(extent + 8)}`;
    });
    return { file, parent, usn, reasons, extents: extents.join('|') };
  }
  const ticks = bytes.readBigUInt64LE(at + named.time);
  const nameStart = at + named.name;
  const name = bytes.toString('utf16le', nameStart, nameStart + bytes.readUInt16LE(at + named.nameLength));
  const attributes = attributesAt(bytes, at);
  return { file, parent, usn, reasons, ticks: isRealTime(ticks) ? ticks : undefined, name, attributes };
}
