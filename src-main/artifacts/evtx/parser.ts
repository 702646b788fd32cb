import { messageOf } from '../../system/errors';
import { isoFromTicks, isRealTime } from '../../system/ticks';
import { hasSignature } from '../shared/binary';
import type { ByteRange, ParsedRecord, ParseInput, Parser, Sink, Source } from '../parser';
import { Chunk, CHUNK_SIZE } from './chunk';
import { CHUNK, FILE, fileChecksum, isUnused, RECORD, walkRecords } from './frames';
import { decodeByPlan } from './plan-decoder';
import { carveSlack } from './slack';
import { summaryOf } from './summary';
import { templateAt, type FindTemplate, type Template } from './templates';
import type { Decoded, Decoder } from './tree-decoder';

const SLICE_SIZE = 64 * CHUNK_SIZE;
/** Each slice is read into the same memory. A new buffer for each would have V8 collect its whole heap every few slices. */
let room: Buffer | undefined;
const DIGITS = /^\d{1,20}$/;

function hasChunkAt(source: Source, offset: number): boolean {
  return hasSignature(source.read(offset, CHUNK.signature.length), 0, CHUNK.signature);
}

/** Chunks carved from a disk come without a file header. */
function firstChunkOffset(source: Source): number {
  return hasChunkAt(source, 0) ? 0 : FILE.size;
}

function checkFileHeader(source: Source, sink: Sink): void {
  const header = source.read(0, FILE.size);
  if (!hasSignature(header, 0, FILE.signature)) {
    sink.warn(0, 'The file header is missing or damaged; the chunks were read without it.');
  } else if (header.length < FILE.size) {
    sink.warn(header.length, 'The file ends inside its header, so it holds no records.');
  } else if (![0, fileChecksum(header)].includes(header.readUInt32LE(FILE.checksum))) {
    sink.warn(0, 'The file header fails its checksum; the chunks were read without it.');
  } else {
    const stated = header.readUInt16LE(FILE.chunkCount);
    const present = Math.ceil((source.size - FILE.size) / CHUNK_SIZE);
    if (present < stated) sink.warn(source.size, `The file is cut short: it holds ${present} of ${stated} chunks.`);
  }
}

/** Where the chunks that the header counts end. Windows sets room aside after them, which is all zeros. */
function countedEnd(source: Source): number {
  const header = source.read(0, FILE.size);
  if (header.length < FILE.size || !hasSignature(header, 0, FILE.signature)) return 0;
  return FILE.size + header.readUInt16LE(FILE.chunkCount) * CHUNK_SIZE;
}

function toRecord(chunk: Chunk, at: number, size: number, decoded: Decoded, recovered: boolean): ParsedRecord {
  const { layout, values, created } = decoded;
  const { system } = layout;
  const id = Number(values[system.id] || NaN);
  if (!Number.isInteger(id) || id < 0 || id > 0x7fffffff) throw new Error('it has no event id');

  const written = chunk.u64(at + RECORD.written);
  const isTimed = created !== undefined && isRealTime(created);
  if (isTimed && written !== created && isRealTime(written)) values[system.written] = isoFromTicks(written);
  // An exported or forwarded log numbers its frames anew; the event keeps the number that its origin gave it.
  const number = values[system.number] ?? '';
  const frame = chunk.u64(at + RECORD.number);
  const event = {
    channel: values[system.channel] ?? '',
    provider: values[system.provider] ?? '',
    id,
    number: DIGITS.test(number) ? BigInt.asUintN(64, BigInt(number)) : frame,
  };
  if (event.number !== frame) values[system.frame] = String(frame);
  const fields = { names: layout.names, values };
  const summary = summaryOf(event, layout.names, layout.firstData);
  return {
    artifact: 'evtx',
    offset: chunk.offset + at,
    length: size,
    times: [isTimed ? { ticks: created, meaning: 'Event logged' } : { ticks: written, meaning: 'Event written' }],
    message: summary.message(values),
    fields,
    host: values[system.computer] || undefined,
    path: summary.path(values),
    event,
    recovered,
  };
}

/** The templates that the live records of one slice use, by id. An id that two different ones share names neither. */
class LiveTemplates {
  private readonly byId = new Map<number, Template | undefined>();

  readonly get = (id: number): Template | undefined => this.byId.get(id);

  finderFor(chunk: Chunk): FindTemplate {
    const byOffset = new Map<number, { id: number; template: Template }>();
    return (id, offset) => {
      const seen = byOffset.get(offset);
      if (seen?.id === id) return seen.template;
      const template = this.read(chunk, id, offset);
      byOffset.set(offset, { id, template });
      return template;
    };
  }

  private read(chunk: Chunk, id: number, offset: number): Template {
    const known = this.byId.get(id);
    try {
      const template = templateAt(chunk, id, offset);
      if (!this.byId.has(id)) this.byId.set(id, template);
      else if (known && known !== template && JSON.stringify(known.root) !== JSON.stringify(template.root)) {
        this.byId.set(id, undefined);
      }
      return template;
    } catch (error) {
      // Damage to the one record that defines a template need not cost every record that uses it.
      if (known) return known;
      throw error;
    }
  }
}

export function parseWith(decode: Decoder, { source, range, ansi }: ParseInput, sink: Sink): void {
  if (range.start === 0) checkFileHeader(source, sink);
  const start = range.start === 0 ? firstChunkOffset(source) : range.start;
  const templates = new LiveTemplates();
  const slack: { chunk: Chunk; from: number }[] = [];

  const counted = countedEnd(source);
  const bytes = source.read(start, Math.max(0, range.end - start), (room ??= Buffer.allocUnsafeSlow(2 * SLICE_SIZE)));
  for (let offset = start; offset < range.end; offset += CHUNK_SIZE) {
    const chunk = new Chunk(bytes.subarray(offset - start, offset - start + CHUNK_SIZE), offset, ansi);
    if (offset < counted && isUnused(chunk))
      sink.warn(offset, 'A chunk that the header counts is all zeros: its records are lost.');
    const find = templates.finderFor(chunk);
    const failures: { at: number; reason: string }[] = [];
    const from = walkRecords(chunk, sink, (at, size) => {
      let record: ParsedRecord;
      try {
        record = toRecord(chunk, at, size, decode(chunk, at + RECORD.xml, at + size - RECORD.trailer, find), false);
      } catch (error) {
        failures.push({ at, reason: error instanceof RangeError ? 'it points outside its chunk' : messageOf(error) });
        return;
      }
      sink.record(record);
    });
    if (failures[0]) {
      const others = failures.length > 1 ? ` Nor could ${failures.length - 1} more in this chunk.` : '';
      sink.warn(offset + failures[0].at, `A record could not be decoded: ${failures[0].reason}.${others}`);
    }
    // Anew, so that the chunk's text is not kept until the slice ends.
    slack.push({ chunk: new Chunk(chunk.bytes, offset, ansi), from });
  }

  for (const { chunk, from } of slack) {
    carveSlack(chunk, from, templates.get, (at, size, decoded) => {
      const { layout, values, created } = decoded;
      const isEvent = created !== undefined && /^\d{1,9}$/.test(values[layout.system.id] ?? '');
      if (isEvent) sink.record(toRecord(chunk, at, size, decoded, true));
    });
  }
}

export const evtxParser: Parser = {
  name: 'evtx',
  selfContained: true,

  recognises: (head, source) =>
    hasSignature(head, 0, FILE.signature) ||
    hasSignature(head, 0, CHUNK.signature) ||
    (source.size >= FILE.size + CHUNK_SIZE && hasChunkAt(source, FILE.size)),

  /** To the end of the file: the header of a log copied from a running host counts too few chunks. */
  slices(source): ByteRange[] {
    const ranges = [{ start: 0, end: Math.min(firstChunkOffset(source) + SLICE_SIZE, source.size) }];
    for (let start = ranges[0]!.end; start < source.size; start += SLICE_SIZE) {
      ranges.push({ start, end: Math.min(start + SLICE_SIZE, source.size) });
    }
    return ranges;
  },

  parse: (input, sink) => parseWith(decodeByPlan, input, sink),
};
