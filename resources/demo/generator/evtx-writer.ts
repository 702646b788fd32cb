/** Writes synthetic event logs in the real format: chunks, shared templates and names, nested XML and checksums. */
import { createHash } from 'node:crypto';
import { MORE, NAME, nameHash, TOKEN } from '../../../src-main/parsers/evtx/binxml';
import { CHUNK_SIZE } from '../../../src-main/parsers/evtx/chunk';
import {
  CHUNK,
  chunkChecksum,
  FILE,
  fileChecksum,
  RECORD,
  recordsChecksum,
} from '../../../src-main/parsers/evtx/frames';
import { TYPE } from '../../../src-main/parsers/evtx/values';
import { ticksFromIso } from '../../../src-main/system/ticks';

/** A value in its stored form, for types other than text. */
export interface TypedValue {
  readonly type: number;
  readonly bytes: Buffer;
}

export interface WrittenEvent {
  /** ISO 8601. */
  readonly time: string;
  readonly computer: string;
  readonly channel: string;
  readonly provider: string;
  readonly id: number;
  /** `EventRecordID`. Without it, one more than the event before. */
  readonly number?: number;
  /** The number in the record's header. Without it, frames count from 1, as in an exported log. */
  readonly frame?: number;
  readonly userSid?: string;
  /** The process that logged the event. */
  readonly processId?: number;
  /** The name `Data` stands for a classic event's unnamed value. */
  readonly data?: Record<string, string | TypedValue>;
  readonly userData?: { readonly root: string; readonly values: Record<string, string> };
}

/** Literal text, or the index of a value. */
type Content = string | number;
type Element = readonly [name: string, attributes: Record<string, Content>, ...children: (Element | Content)[]];
type Value = TypedValue | Instance;
interface Instance {
  readonly root: Element;
  readonly values: readonly Value[];
}

const NAMESPACE = 'http://schemas.microsoft.com/win/2004/08/events/event';
const NO_DEPENDENCY = 0xffff;
const NAME_BUCKETS = 64;
const TEMPLATE_BUCKETS = 32;

function integer(type: number, size: number, value: number | bigint): TypedValue {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return { type, bytes: bytes.subarray(0, size) };
}

function text(value: string | TypedValue): TypedValue {
  return typeof value === 'string' ? { type: TYPE.string, bytes: Buffer.from(value, 'utf16le') } : value;
}

function sid(value: string): TypedValue {
  const [revision = 1, authority = 0, ...parts] = value.split('-').slice(1).map(Number);
  const bytes = Buffer.alloc(8 + parts.length * 4);
  bytes.set([revision, parts.length]);
  bytes.writeUIntBE(authority, 2, 6);
  parts.forEach((part, index) => bytes.writeUInt32LE(part, 8 + index * 4));
  return { type: TYPE.sid, bytes };
}

function payloadOf({ data = {}, userData }: WrittenEvent): Instance {
  const values = Object.values(userData?.values ?? data).map(text);
  if (userData) {
    const leaves = Object.keys(userData.values).map((name, index): Element => [name, {}, index]);
    return { root: ['UserData', {}, [userData.root, {}, ...leaves]], values };
  }
  const items = Object.keys(data).map((Name, index): Element => ['Data', Name === 'Data' ? {} : { Name }, index]);
  return { root: ['EventData', {}, ...items], values };
}

function instanceOf(event: WrittenEvent, number: number, ticks: bigint): Instance {
  const values: Value[] = [];
  const value = (stored: Value): number => values.push(stored) - 1;
  const system: Element = [
    'System',
    {},
    ['Provider', { Name: value(text(event.provider)) }],
    ['EventID', {}, value(integer(TYPE.uint16, 2, event.id))],
    ['Version', {}, '0'],
    ['Level', {}, '4'],
    ['TimeCreated', { SystemTime: value(integer(TYPE.filetime, 8, ticks)) }],
    ['EventRecordID', {}, value(integer(TYPE.uint64, 8, number))],
    ['Execution', { ProcessID: value(integer(TYPE.uint32, 4, event.processId ?? 4)), ThreadID: '8' }],
    ['Channel', {}, value(text(event.channel))],
    ['Computer', {}, value(text(event.computer))],
    ['Security', { UserID: value(event.userSid ? sid(event.userSid) : integer(TYPE.null, 0, 0)) }],
  ];
  return { root: ['Event', { xmlns: NAMESPACE }, system, value(payloadOf(event))], values };
}

function typeOf(value: Value): number {
  return 'root' in value ? TYPE.binaryXml : value.type;
}

class ChunkWriter {
  /** Room to spare, so that a record can be written before it is known to fit. */
  private readonly bytes = Buffer.alloc(CHUNK_SIZE * 2);
  private readonly names = new Map<string, number>();
  private readonly templates = new Map<string, number>();
  private readonly records: { at: number; number: number }[] = [];
  private at: number = CHUNK.records;
  private end: number = CHUNK.records;

  /** After a record that does not fit, the chunk can only be finished. */
  add(instance: Instance, number: number, ticks: bigint): boolean {
    const start = this.at;
    try {
      this.u32(RECORD.signature);
      this.at = start + RECORD.xml;
      this.instance(instance);
      this.at += (8 - ((this.at + RECORD.trailer) % 8)) % 8;
      this.u32(this.at + RECORD.trailer - start);
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
    if (this.at >= CHUNK_SIZE) return false;
    this.bytes.writeUInt32LE(this.at - start, start + RECORD.size);
    this.bytes.writeBigUInt64LE(BigInt(number), start + RECORD.number);
    this.bytes.writeBigUInt64LE(ticks, start + RECORD.written);
    this.records.push({ at: start, number });
    this.end = this.at;
    return true;
  }

  finish(): Buffer {
    const bytes = this.bytes.subarray(0, CHUNK_SIZE).fill(0, this.end);
    const [first, last] = [this.records[0], this.records.at(-1)];
    bytes.write(CHUNK.signature, 'latin1');
    for (const at of [CHUNK.firstIndex, CHUNK.firstNumber]) bytes.writeBigUInt64LE(BigInt(first?.number ?? 0), at);
    for (const at of [CHUNK.lastIndex, CHUNK.lastNumber]) bytes.writeBigUInt64LE(BigInt(last?.number ?? 0), at);
    bytes.writeUInt32LE(CHUNK.names, CHUNK.headerSize);
    bytes.writeUInt32LE(last?.at ?? 0, CHUNK.lastRecord);
    bytes.writeUInt32LE(this.end, CHUNK.freeSpace);
    for (const [name, at] of this.names) this.link(CHUNK.names + (nameHash(name) % NAME_BUCKETS) * 4, at);
    for (const [key, at] of this.templates) this.link(CHUNK.templates + (nameHash(key) % TEMPLATE_BUCKETS) * 4, at);
    bytes.writeUInt32LE(recordsChecksum(bytes, this.end), CHUNK.recordsChecksum);
    bytes.writeUInt32LE(1, CHUNK.flags);
    bytes.writeUInt32LE(chunkChecksum(bytes), CHUNK.checksum);
    return bytes;
  }

  /** Names and templates start with the offset of the next one in their bucket. */
  private link(bucket: number, at: number): void {
    if (at >= this.end) return;
    this.bytes.writeUInt32LE(this.bytes.readUInt32LE(bucket), at);
    this.bytes.writeUInt32LE(at, bucket);
  }

  private instance({ root, values }: Instance): void {
    const types = values.map(typeOf);
    const key = JSON.stringify([root, types]);
    const guid = createHash('sha256').update(key).digest().subarray(0, 16);
    this.u8(TOKEN.fragment, 1, 1, 0, TOKEN.templateInstance, 1, ...guid.subarray(0, 4));
    if (this.refer(this.templates, key)) {
      this.u8(0, 0, 0, 0, ...guid);
      this.sized(() => {
        this.u8(TOKEN.fragment, 1, 1, 0);
        this.element(root, types);
        this.u8(0);
      });
    }
    this.u32(values.length);
    const descriptors = this.at;
    for (const type of types) this.u8(0, 0, type, 0);
    values.forEach((value, index) => {
      const start = this.at;
      if ('root' in value) this.instance(value);
      else this.raw(value.bytes);
      this.bytes.writeUInt16LE(this.at - start, descriptors + index * 4);
    });
    this.u8(0);
  }

  private element([name, attributes, ...children]: Element, types: number[]): void {
    const entries = Object.entries(attributes);
    this.u8(TOKEN.element | (entries.length > 0 ? MORE : 0));
    this.u16(NO_DEPENDENCY);
    this.sized(() => {
      this.name(name);
      if (entries.length > 0) {
        this.sized(() =>
          entries.forEach(([attribute, content], index) => {
            this.u8(TOKEN.attribute | (index < entries.length - 1 ? MORE : 0));
            this.name(attribute);
            this.content(content, types);
          }),
        );
      }
      if (children.length === 0) return this.u8(TOKEN.closeEmpty);
      this.u8(TOKEN.closeStart);
      for (const child of children) {
        if (typeof child === 'object') this.element(child, types);
        else this.content(child, types);
      }
      this.u8(TOKEN.endElement);
    });
  }

  private content(content: Content, types: number[]): void {
    if (typeof content === 'number') {
      this.u8(TOKEN.optionalSubstitution, content & 0xff, content >> 8, types[content]!);
    } else {
      this.u8(TOKEN.text, TYPE.string);
      this.u16(content.length);
      this.raw(Buffer.from(content, 'utf16le'));
    }
  }

  private name(name: string): void {
    if (!this.refer(this.names, name)) return;
    this.at += NAME.hash;
    this.u16(nameHash(name));
    this.u16(name.length);
    this.raw(Buffer.from(`${name}\0`, 'utf16le'));
  }

  /** Writes the offset of a name or template, and says whether this is its first use, which must define it. */
  private refer(offsets: Map<string, number>, key: string): boolean {
    const isNew = !offsets.has(key);
    if (isNew) offsets.set(key, this.at + 4);
    this.u32(offsets.get(key)!);
    return isNew;
  }

  private sized(write: () => void): void {
    const start = (this.at += 4);
    write();
    this.bytes.writeUInt32LE(this.at - start, start - 4);
  }

  private raw(bytes: ArrayLike<number>): void {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  private u8(...bytes: number[]): void {
    this.raw(bytes);
  }

  private u16(value: number): void {
    this.at = this.bytes.writeUInt16LE(value, this.at);
  }

  private u32(value: number): void {
    this.at = this.bytes.writeUInt32LE(value, this.at);
  }
}

function fileHeader(chunks: number, nextNumber: number): Buffer {
  const header = Buffer.alloc(FILE.size);
  header.write(FILE.signature, 'latin1');
  header.writeBigUInt64LE(BigInt(chunks - 1), FILE.lastChunk);
  header.writeBigUInt64LE(BigInt(nextNumber), FILE.nextNumber);
  header.writeUInt32LE(FILE.checksum + 4, FILE.headerSize);
  header.writeUInt16LE(1, FILE.minorVersion);
  header.writeUInt16LE(3, FILE.majorVersion);
  header.writeUInt16LE(FILE.size, FILE.blockSize);
  header.writeUInt16LE(Math.min(chunks, 0xffff), FILE.chunkCount);
  header.writeUInt32LE(fileChecksum(header), FILE.checksum);
  return header;
}

export function writeEvtx(events: readonly WrittenEvent[]): Buffer {
  const chunks: Buffer[] = [];
  let writer = new ChunkWriter();
  let number = 0;
  events.forEach((event, index) => {
    const ticks = ticksFromIso(event.time);
    if (ticks === undefined) throw new Error(`Event ${index} has the time "${event.time}", which is not ISO 8601.`);
    number = event.number ?? number + 1;
    const instance = instanceOf(event, number, ticks);
    const frame = event.frame ?? index + 1;
    if (writer.add(instance, frame, ticks)) return;
    chunks.push(writer.finish());
    writer = new ChunkWriter();
    if (!writer.add(instance, frame, ticks)) throw new Error(`Event ${index} is too big for a chunk of 64 KB.`);
  });
  chunks.push(writer.finish());
  return Buffer.concat([fileHeader(chunks.length, events.length + 1), ...chunks]);
}
