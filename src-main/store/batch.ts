import type { Fields, ParsedRecord, Timestamp } from './record';
import { isRealTime } from '../system/ticks';
import { BatchFiles, rowsOfBatches } from './batch-files';
import { type ByteBuffer, jsonText, type Packed, packed } from './byte-buffer';
import { IntegerColumn, TextColumn } from './columns';
import { type Sql, sql } from './sql';

const MAX_RECORD_CHARACTERS = 500_000;
const CUT_VALUE_CHARACTERS = 32_768;
/** As JSON escapes a control character. */
const MOST_BYTES_OF_A_CHARACTER = 6;
const CHARACTERS_PER_TIME = 64;
const MAX_KNOWN_NAMES = 4096;
const COMMA = 0x2c;
const OPENING_BRACE = 0x7b;
const CLOSING_BRACE = 0x7d;

/** The records that share one list of names. */
interface Keys {
  /** Each as `,"Name":`. */
  spelled: Packed[];
  characters: number;
  /** The values of the last such record in the buffer, and where each of its fields starts there. */
  last: (string | undefined)[];
  starts: number[];
  filling: number;
}

const knownKeys = new WeakMap<readonly string[], Keys>();
const knownNames = new Map<string, Packed>();

/** A quote inside a name is spelled as a code, so that `"Image":` can be nothing but the name Image. */
function keyOf(name: string): Packed {
  let key = knownNames.get(name);
  if (!key) {
    if (knownNames.size >= MAX_KNOWN_NAMES) knownNames.clear();
    knownNames.set(name, (key = packed(`,"${jsonText(name).slice(1, -1).replaceAll('\\"', '\\u0022')}":`)));
  }
  return key;
}

function keysOf(names: readonly string[]): Keys {
  let keys = knownKeys.get(names);
  if (!keys) {
    const spelled = names.map(keyOf);
    const characters = spelled.reduce((sum, { size }) => sum + size, 0);
    knownKeys.set(names, (keys = { spelled, characters, last: [], starts: [], filling: -1 }));
  }
  return keys;
}

function charactersIn({ fields, times, message, path, host, event }: ParsedRecord, keys: Keys): number {
  let count = keys.characters + times.length * CHARACTERS_PER_TIME + message.length + (path?.length ?? 0);
  for (const value of fields.values) count += value?.length ?? 0;
  return count + (host?.length ?? 0) + (event ? event.channel.length + event.provider.length : 0);
}

function shortened(record: ParsedRecord): ParsedRecord {
  const cut = (text?: string): string | undefined => text?.slice(0, CUT_VALUE_CHARACTERS);
  const fields = { names: record.fields.names, values: record.fields.values.map(cut) };
  return { ...record, fields, path: cut(record.path), message: cut(record.message)! };
}

const columns = {
  ref: new TextColumn(),
  source_offset: new IntegerColumn(),
  source_length: new IntegerColumn(),
  artifact: new TextColumn(),
  logged_host: new TextColumn(),
  recovered: new IntegerColumn(),
  ticks: new IntegerColumn(),
  meaning: new TextColumn(),
  more_ticks: new TextColumn(),
  more_meanings: new TextColumn(),
  channel: new TextColumn(),
  provider: new TextColumn(),
  event_id: new IntegerColumn(),
  record_number: new IntegerColumn(true),
  path: new TextColumn(),
  message: new TextColumn(),
  fields: new TextColumn(),
};

function writeTimes(row: number, times: readonly Timestamp[]): void {
  const real = times.length === 1 && isRealTime(times[0]!.ticks) ? times : times.filter((t) => isRealTime(t.ticks));
  columns.ticks.set(row, real[0]?.ticks);
  columns.meaning.set(row, real[0]?.meaning);
  if (real.length < 2) return;
  const more = real.slice(1);
  columns.more_ticks.set(row, `[${more.map((time) => time.ticks).join()}]`);
  columns.more_meanings.set(row, JSON.stringify(more.map((time) => time.meaning)));
}

/** Neighbouring records repeat most of their values, so each run of unchanged fields is copied from the last one. */
function writeFields(out: ByteBuffer, values: Fields['values'], keys: Keys): void {
  const { spelled, last, starts } = keys;
  const { length } = spelled;
  const isKnown = keys.filling === out.filling;
  const opening = out.used;
  for (let at = 0; at < length;) {
    let end = at;
    while (isKnown && end < length && values[end] === last[end]) end++;
    if (end > at) {
      const moved = out.used - starts[at]!;
      out.repeat(starts[at]!, starts[end]!, COMMA);
      for (; at < end; at++) starts[at]! += moved;
      if (at === length) break;
    }
    const value = (last[at] = values[at]);
    starts[at] = out.used;
    if (value !== undefined) {
      out.put(spelled[at]!);
      out.jsonString(value);
    }
    at++;
  }
  starts[length] = out.used;
  keys.filling = out.filling;
  // In place of the first field's comma.
  out.bytes[opening] = OPENING_BRACE;
  out.used = Math.max(out.used, opening + 1);
  out.bytes[out.used++] = CLOSING_BRACE;
}

function writeRow(row: number, ref: string, record: ParsedRecord, keys: Keys, characters: number): void {
  const { event } = record;
  columns.ref.set(row, ref);
  columns.source_offset.set(row, record.offset);
  columns.source_length.set(row, record.length);
  columns.artifact.set(row, record.artifact);
  columns.logged_host.set(row, record.host);
  if (record.recovered) columns.recovered.set(row, 1);
  writeTimes(row, record.times);
  if (event) {
    const { id, number } = event;
    columns.channel.set(row, event.channel);
    columns.provider.set(row, event.provider);
    // An export can state any number.
    if ((id | 0) === id) columns.event_id.set(row, id);
    if (number !== undefined && BigInt.asUintN(64, number) === number) columns.record_number.set(row, number);
  }
  columns.path.set(row, record.path);
  columns.message.set(row, record.message);
  writeFields(columns.fields.begin(MOST_BYTES_OF_A_CHARACTER * characters), record.fields.values, keys);
  columns.fields.end(row);
}

export interface BatchWriter {
  /** Returns a warning if the record was too large to store whole. */
  add(ref: string, record: ParsedRecord): string | undefined;
  /** Writes what is left, and returns every file written. */
  finish(): string[];
}

/** Writers share their columns, so a thread has one open at a time. `onFile` hears of each file as soon as it is whole. */
export function createBatchWriter(prefix: string, onFile: (file: string) => void): BatchWriter {
  const batch = new BatchFiles(columns, (number) => `${prefix}-${number}.records`, onFile);
  return {
    add(ref, whole) {
      const keys = keysOf(whole.fields.names);
      let record = whole;
      let characters = charactersIn(whole, keys);
      if (characters > MAX_RECORD_CHARACTERS) characters = charactersIn((record = shortened(whole)), keys);
      if (characters > MAX_RECORD_CHARACTERS)
        return `A record of over ${MAX_RECORD_CHARACTERS} characters was not stored.`;
      writeRow(batch.row, ref, record, keys, characters);
      batch.endRow(characters);
      return record === whole ? undefined : `A record's values were cut to ${CUT_VALUE_CHARACTERS} characters each.`;
    },
    finish: () => batch.finish(),
  };
}

/** Loads files that batch writers wrote. */
export function loadBatches(files: readonly string[]): Sql {
  return sql`
    INSERT INTO parsed
    SELECT ref, left(ref, 16), source_offset, source_length, artifact, coalesce(logged_host, ''), recovered IS NOT NULL,
      ticks, meaning, more_ticks::BIGINT[], from_json(more_meanings, '["VARCHAR"]'),
      channel, provider, event_id, record_number, path, coalesce(message, ''), fields, file_key(path), false
    FROM ${rowsOfBatches(files)}`;
}
