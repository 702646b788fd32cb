import { writeFileSync } from 'node:fs';
import type { ParsedRecord, Timestamp } from '../parsers/parser';
import { isRealTime } from '../system/ticks';
import { jsonText, type Packed, packed, QUOTE, RowBuffer } from './row-buffer';
import { type Sql, joined, sql } from './sql';

// Workers hand records to DuckDB as tab-separated files, which it loads faster than through an appender.

const FLUSH_BYTES = 16 * 1024 * 1024;
const MAX_RECORD_CHARACTERS = 500_000;
const CUT_VALUE_CHARACTERS = 32_768;
/** An escaped control character takes six bytes. */
const MAX_ROW_BYTES = 6 * MAX_RECORD_CHARACTERS + 4096;
const CHARACTERS_PER_TIME = 64;
const OPENING_BRACE = 0x7b;

interface Keys {
  /** Each as `,"Name":`. */
  spelled: Packed[];
  characters: number;
}

const knownKeys = new WeakMap<readonly string[], Keys>();

/** A quote inside a name is spelled as a code, so that `"Image":` can be nothing but the name Image. */
function keyText(name: string): string {
  return `"${jsonText(name).slice(1, -1).replaceAll('\\"', '\\u0022')}"`;
}

function keysOf(names: readonly string[]): Keys {
  let keys = knownKeys.get(names);
  if (!keys) {
    const spelled = names.map((name) => packed(`,${keyText(name)}:`));
    knownKeys.set(names, (keys = { spelled, characters: spelled.reduce((sum, { size }) => sum + size, 0) }));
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

const out = new RowBuffer(FLUSH_BYTES + MAX_ROW_BYTES);

function writeTimes(times: readonly Timestamp[]): void {
  const real = times.length === 1 && isRealTime(times[0]!.ticks) ? times : times.filter((t) => isRealTime(t.ticks));
  out.cell(real[0]?.ticks.toString());
  out.cell(real[0]?.meaning);
  if (real.length < 2) return out.raw('\t\t');
  const more = real.slice(1);
  out.cell(`[${more.map((time) => time.ticks).join()}]`);
  out.cell(JSON.stringify(more.map((time) => time.meaning)));
}

function writeRow(ref: string, record: ParsedRecord, { spelled }: Keys): void {
  const { event, message } = record;
  const { values } = record.fields;
  out.cell(ref);
  out.cell(String(record.offset));
  out.cell(String(record.length));
  out.cell(record.artifact);
  out.cell(record.host);
  out.raw(record.recovered ? '1\t' : '0\t');
  writeTimes(record.times);
  out.cell(event?.channel);
  out.cell(event?.provider);
  out.cell(event?.id.toString());
  out.cell(event?.number?.toString());
  out.cell(record.path);
  out.cell(message);
  const opening = out.used;
  for (let at = 0; at < spelled.length; at++) {
    const value = values[at];
    if (value === undefined) continue;
    out.put(spelled[at]!);
    out.jsonString(value);
  }
  out.raw(out.used === opening ? '{}\n' : '}\n');
  // In place of the first field's comma.
  out.bytes[opening] = OPENING_BRACE;
}

export interface BatchWriter {
  /** Returns a warning if the record was too large to store whole. */
  add(ref: string, record: ParsedRecord): string | undefined;
  /** Writes what is left, and returns every file written. */
  finish(): string[];
}

/** Writers share one buffer, so a thread has one open at a time. `onFile` hears of each file as soon as it is whole. */
export function createBatchWriter(prefix: string, onFile: (file: string) => void): BatchWriter {
  const files: string[] = [];
  out.used = 0;

  function flush(): void {
    if (out.used === 0) return;
    const file = `${prefix}-${files.length}.tsv`;
    writeFileSync(file, out.bytes.subarray(0, out.used));
    files.push(file);
    onFile(file);
    out.used = 0;
  }

  return {
    add(ref, whole) {
      const keys = keysOf(whole.fields.names);
      const record = charactersIn(whole, keys) > MAX_RECORD_CHARACTERS ? shortened(whole) : whole;
      if (record !== whole && charactersIn(record, keys) > MAX_RECORD_CHARACTERS) {
        return `A record of over ${MAX_RECORD_CHARACTERS} characters was not stored.`;
      }
      writeRow(ref, record, keys);
      if (out.used >= FLUSH_BYTES) flush();
      return record === whole ? undefined : `A record's values were cut to ${CUT_VALUE_CHARACTERS} characters each.`;
    },
    finish() {
      flush();
      return files;
    },
  };
}

/** Loads files that batch writers wrote in the store's scratch folder. */
export function loadBatches(files: readonly string[]): Sql {
  return sql`
    INSERT INTO parsed
    SELECT ref, left(ref, 16), source_offset, source_length, artifact, coalesce(logged_host, ''), recovered,
      ticks, meaning, more_ticks, from_json(more_meanings, '["VARCHAR"]'),
      channel, provider, try_cast(event_id AS INTEGER), try_cast(record_number AS UBIGINT),
      path, coalesce(message, ''), fields, file_key(path)
    FROM read_csv([${joined(files.map((file) => sql`${file}`))}],
      auto_detect = false, header = false, hive_partitioning = false, delim = ${'\t'}, quote = ${QUOTE},
      escape = ${QUOTE}, new_line = '\\n', max_line_size = ${MAX_ROW_BYTES}, buffer_size = ${2 * MAX_ROW_BYTES},
      columns = {
        ref: 'VARCHAR', source_offset: 'BIGINT', source_length: 'BIGINT', artifact: 'VARCHAR', logged_host: 'VARCHAR',
        recovered: 'BOOLEAN', ticks: 'BIGINT', meaning: 'VARCHAR', more_ticks: 'BIGINT[]', more_meanings: 'VARCHAR',
        channel: 'VARCHAR', provider: 'VARCHAR', event_id: 'VARCHAR', record_number: 'VARCHAR',
        path: 'VARCHAR', message: 'VARCHAR', fields: 'VARCHAR'
      })`;
}
