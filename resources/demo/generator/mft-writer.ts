import { ticksFromIso } from '../../../src-main/system/ticks';

/** ISO 8601 times. */
export interface MftTimes {
  created: string;
  modified: string;
  changed: string;
  accessed: string;
}

export interface MftFile {
  /** Such as `C:\Windows\x.exe`. The drive is ignored. */
  path: string;
  size?: number;
  si: MftTimes;
  /** By default all four are `si.created`, as for a file that was never renamed. */
  fn?: MftTimes;
  deleted?: boolean;
  /** A folder with times of its own. List it before the files in it. */
  directory?: boolean;
  /** The stream's text, such as `[ZoneTransfer]\r\nZoneId=3\r\n`. */
  zoneIdentifier?: string;
}

/** Where a file is in the table. Every sequence number is 1, but for the root's 5. */
export interface MftPlace {
  entry: number;
  sequence: number;
  parentEntry: number;
  parentSequence: number;
}

const RECORD_SIZE = 1024;
const CLUSTER_SIZE = 4096;
const ROOT = 5;
const FIRST_USER_ENTRY = 24;
// prettier-ignore
const SYSTEM_FILES = [
  '$MFT', '$MFTMirr', '$LogFile', '$Volume', '$AttrDef', '.', '$Bitmap', '$Boot', '$BadClus', '$Secure', '$UpCase',
  '$Extend',
];

export function fileTime(iso: string): bigint {
  const ticks = ticksFromIso(iso);
  if (ticks === undefined) throw new Error(`Not an ISO 8601 time: ${iso}`);
  return ticks;
}

/** Four equal times, as a new file has. */
export function allAt(time: string): MftTimes {
  return { created: time, modified: time, changed: time, accessed: time };
}

function partsOf(path: string): string[] {
  return path.split('\\').filter((part, at) => part && !(at === 0 && part.endsWith(':')));
}

const keyOf = (parts: string[]): string => parts.join('\\').toLowerCase();
const padded = (length: number): number => Math.ceil(length / 8) * 8;

interface Planned extends MftPlace {
  name: string;
  file: Omit<MftFile, 'path'>;
}

/** Entries are given out in the order of `files`, each folder just before the first file in it. */
function plan(files: readonly MftFile[]): Map<string, Planned> {
  const planned = new Map<string, Planned>();
  for (const file of files) {
    const parts = partsOf(file.path);
    let parent = { entry: ROOT, sequence: ROOT };
    parts.forEach((name, at) => {
      const key = keyOf(parts.slice(0, at + 1));
      const isLast = at === parts.length - 1;
      if (isLast && planned.has(key)) throw new Error(`${file.path} is listed twice, or after a file inside it`);
      const place = planned.get(key) ?? {
        name,
        file: isLast ? file : { directory: true, si: allAt((file.fn ?? file.si).created) },
        entry: FIRST_USER_ENTRY + planned.size,
        sequence: 1,
        parentEntry: parent.entry,
        parentSequence: parent.sequence,
      };
      planned.set(key, place);
      parent = place;
    });
  }
  return planned;
}

/** Looks up where `writeMft(files)` puts a file or folder. The result can be spread into a journal change. */
export function mftPlaces(files: readonly MftFile[]): (path: string) => MftPlace {
  const planned = plan(files);
  return (path) => {
    const found = planned.get(keyOf(partsOf(path)));
    if (!found) throw new Error(`${path} is not in the table`);
    const { entry, sequence, parentEntry, parentSequence } = found;
    return { entry, sequence, parentEntry, parentSequence };
  };
}

function writeTimes(bytes: Buffer, at: number, { created, modified, changed, accessed }: MftTimes): void {
  [created, modified, changed, accessed].forEach((time, slot) => bytes.writeBigUInt64LE(fileTime(time), at + 8 * slot));
}

function resident(type: number, value: Buffer, name = ''): Buffer {
  const valueOffset = padded(0x18 + 2 * name.length);
  const bytes = Buffer.alloc(padded(valueOffset + value.length));
  bytes.writeUInt32LE(type, 0);
  bytes.writeUInt32LE(bytes.length, 4);
  bytes.writeUInt8(name.length, 9);
  bytes.writeUInt16LE(0x18, 0x0a);
  bytes.writeUInt32LE(value.length, 0x10);
  bytes.writeUInt16LE(valueOffset, 0x14);
  bytes.write(name, 0x18, 'utf16le');
  value.copy(bytes, valueOffset);
  return bytes;
}

/** An unnamed $DATA attribute whose content is one run of clusters. */
function data(size: number, firstCluster: number): Buffer {
  if (size === 0) return resident(0x80, Buffer.alloc(0));
  const clusters = Math.ceil(size / CLUSTER_SIZE);
  const bytes = Buffer.alloc(0x50);
  bytes.writeUInt32LE(0x80, 0);
  bytes.writeUInt32LE(bytes.length, 4);
  bytes.writeUInt8(1, 8);
  bytes.writeBigUInt64LE(BigInt(clusters - 1), 0x18);
  bytes.writeUInt16LE(0x40, 0x20);
  [clusters * CLUSTER_SIZE, size, size].forEach((value, slot) =>
    bytes.writeBigUInt64LE(BigInt(value), 0x28 + 8 * slot),
  );
  bytes.writeUInt8(0x44, 0x40);
  bytes.writeUInt32LE(clusters, 0x41);
  bytes.writeUInt32LE(firstCluster, 0x45);
  return bytes;
}

function attributesOf({ name, file, entry, parentEntry, parentSequence }: Planned): Buffer[] {
  const hiddenSystem = 0x6;
  const flags = entry < FIRST_USER_ENTRY ? hiddenSystem : file.directory ? 0 : 0x20;
  const standard = Buffer.alloc(0x48);
  writeTimes(standard, 0, file.si);
  standard.writeUInt32LE(flags, 0x20);

  const fileName = Buffer.alloc(0x42 + 2 * name.length);
  fileName.writeUInt32LE(parentEntry, 0);
  fileName.writeUInt16LE(parentSequence, 6);
  writeTimes(fileName, 8, file.fn ?? allAt(file.si.created));
  fileName.writeUInt32LE(file.directory ? flags | 0x10000000 : flags, 0x38);
  fileName.writeUInt8(name.length, 0x40);
  fileName.writeUInt8(entry < FIRST_USER_ENTRY ? 3 : 0, 0x41);
  fileName.write(name, 0x42, 'utf16le');

  const attributes = [resident(0x10, standard), resident(0x30, fileName)];
  if (name === '$Volume') {
    const version31 = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 3, 1, 0, 0]);
    attributes.push(resident(0x60, Buffer.alloc(0)), resident(0x70, version31));
  }
  if (!file.directory) attributes.push(data(file.size ?? 0, 1024 * (entry + 1)));
  if (file.zoneIdentifier) attributes.push(resident(0x80, Buffer.from(file.zoneIdentifier), 'Zone.Identifier'));
  return attributes;
}

function writeRecord(table: Buffer, planned: Planned): void {
  const { entry, sequence, file, name } = planned;
  const bytes = table.subarray(entry * RECORD_SIZE, (entry + 1) * RECORD_SIZE);
  const attributes = attributesOf(planned);
  attributes.forEach((attribute, id) => attribute.writeUInt16LE(id, 0x0e));
  const body = Buffer.concat([...attributes, Buffer.from('ffffffff00000000', 'hex')]);
  if (0x38 + body.length > RECORD_SIZE) throw new Error(`${name} and its stream do not fit in one record`);

  bytes.write('FILE');
  bytes.writeUInt16LE(0x30, 4);
  bytes.writeUInt16LE(3, 6);
  bytes.writeUInt16LE(file.deleted ? sequence + 1 : sequence, 0x10);
  bytes.writeUInt16LE(1, 0x12);
  bytes.writeUInt16LE(0x38, 0x14);
  bytes.writeUInt16LE((file.deleted ? 0 : 1) | (file.directory ? 2 : 0), 0x16);
  bytes.writeUInt32LE(0x38 + body.length, 0x18);
  bytes.writeUInt32LE(RECORD_SIZE, 0x1c);
  bytes.writeUInt16LE(attributes.length, 0x28);
  bytes.writeUInt32LE(entry, 0x2c);
  body.copy(bytes, 0x38);

  const stamp = 1;
  bytes.writeUInt16LE(stamp, 0x30);
  for (const sector of [1, 2]) {
    bytes.writeUInt16LE(bytes.readUInt16LE(sector * 512 - 2), 0x30 + 2 * sector);
    bytes.writeUInt16LE(stamp, sector * 512 - 2);
  }
}

/** A $MFT of 1 KB records with the system files, the given files and their folders. */
export function writeMft(files: readonly MftFile[]): Buffer {
  const planned = [...plan(files).values()];
  const table = Buffer.alloc(Math.ceil((FIRST_USER_ENTRY + planned.length) / 4) * CLUSTER_SIZE);
  const formatted = files
    .map((file) => (file.fn ?? file.si).created)
    .reduce((a, b) => (fileTime(b) < fileTime(a) ? b : a), files[0]?.si.changed ?? '2020-01-01T00:00:00Z');
  SYSTEM_FILES.forEach((name, entry) => {
    const file = { si: allAt(formatted), directory: ['.', '$Extend'].includes(name), size: entry ? 0 : table.length };
    writeRecord(table, { name, file, entry, sequence: entry || 1, parentEntry: ROOT, parentSequence: ROOT });
  });
  for (const record of planned) writeRecord(table, record);
  return table;
}
