import { writeFileSync } from 'node:fs';
import type { Fields, ParsedRecord, Timestamp } from '../parsers/parser';
import { isRealTime } from '../system/ticks';
import { type Sql, joined, sql } from './sql';

/*
 * Workers hand records to DuckDB as tab-separated files, which it loads faster than through an appender. The quote
 * is U+0001, which JSON never holds raw, so the wide `fields` column needs no second escaping.
 */
const QUOTE = '\x01';
const FLUSH_BYTES = 16 * 1024 * 1024;
const MAX_ROW_CHARACTERS = 1_000_000;
const CUT_VALUE_CHARACTERS = 32_768;

// eslint-disable-next-line no-control-regex -- these are the file's own separators
const SEPARATORS = /[\t\n\r\x01]/;
// eslint-disable-next-line no-control-regex -- what JSON escapes
const NEEDS_ESCAPE = /[\x00-\x1f"\\\ud800-\udfff]/;
const SURROGATE = /[\ud800-\udfff]/;

function cell(text: string | undefined): string {
  if (text === undefined) return '';
  return SEPARATORS.test(text) ? QUOTE + text.replaceAll(QUOTE, QUOTE + QUOTE) + QUOTE : text;
}

/** DuckDB refuses half of a surrogate pair, so one becomes U+FFFD. */
export function jsonText(text: string): string {
  if (!NEEDS_ESCAPE.test(text)) return `"${text}"`;
  return JSON.stringify(SURROGATE.test(text) ? Buffer.from(text).toString() : text);
}

const quotedNames = new WeakMap<readonly string[], string[]>();

function fieldsJson({ names, values }: Fields): string {
  let keys = quotedNames.get(names);
  if (!keys) quotedNames.set(names, (keys = names.map((name) => `${jsonText(name)}:`)));
  let json = '';
  for (let at = 0; at < keys.length; at++) {
    const value = values[at];
    if (value !== undefined) json += (json === '' ? '{' : ',') + keys[at]! + jsonText(value);
  }
  return json === '' ? '{}' : `${json}}`;
}

function timeCells(times: readonly Timestamp[]): string {
  const real = times.length === 1 && isRealTime(times[0]!.ticks) ? times : times.filter((t) => isRealTime(t.ticks));
  const first = real[0];
  if (!first) return '\t\t\t';
  if (real.length === 1) return `${first.ticks}\t${cell(first.meaning)}\t\t`;
  const more = real.slice(1);
  const ticks = more.map((time) => time.ticks).join();
  const meanings = more.map((time) => jsonText(time.meaning)).join();
  return `${first.ticks}\t${cell(first.meaning)}\t[${ticks}]\t[${meanings}]`;
}

function rowOf(ref: string, record: ParsedRecord): string {
  const { event } = record;
  const header = event ? `${cell(event.channel)}\t${cell(event.provider)}\t${event.id}\t${event.number}` : '\t\t\t';
  return (
    `${ref}\t${record.offset}\t${record.length}\t${record.artifact}\t${cell(record.host)}\t` +
    `${record.recovered ? 1 : 0}\t${timeCells(record.times)}\t${header}\t` +
    `${cell(record.path)}\t${cell(record.message)}\t${fieldsJson(record.fields)}\n`
  );
}

function shortened(record: ParsedRecord): ParsedRecord {
  const cut = (text?: string): string | undefined => text?.slice(0, CUT_VALUE_CHARACTERS);
  const fields = { names: record.fields.names, values: record.fields.values.map(cut) };
  return { ...record, fields, path: cut(record.path), message: cut(record.message)! };
}

export interface BatchWriter {
  /** Returns a warning if the record was too large to store whole. */
  add(ref: string, record: ParsedRecord): string | undefined;
  /** Writes what is left, and returns every file written. */
  finish(): string[];
}

const buffer = Buffer.allocUnsafeSlow(FLUSH_BYTES + MAX_ROW_CHARACTERS * 3);

/** Writers share one buffer, so a thread has one open at a time. */
export function createBatchWriter(prefix: string): BatchWriter {
  const files: string[] = [];
  let used = 0;

  function flush(): void {
    if (used === 0) return;
    const file = `${prefix}-${files.length}.tsv`;
    writeFileSync(file, buffer.subarray(0, used));
    files.push(file);
    used = 0;
  }

  return {
    add(ref, record) {
      let row = rowOf(ref, record);
      let warning: string | undefined;
      if (row.length > MAX_ROW_CHARACTERS) {
        row = rowOf(ref, shortened(record));
        if (row.length > MAX_ROW_CHARACTERS) return `A record of over ${MAX_ROW_CHARACTERS} characters was not stored.`;
        warning = `A record's values were cut to ${CUT_VALUE_CHARACTERS} characters each in the store.`;
      }
      used += buffer.write(row, used);
      if (used >= FLUSH_BYTES) flush();
      return warning;
    },
    finish() {
      flush();
      return files;
    },
  };
}

/** Loads files that batch writers wrote. They are named relative to the store's scratch folder. */
export function loadBatches(files: readonly string[]): Sql {
  return sql`
    INSERT INTO parsed
    SELECT ref, split_part(ref, ':', 1), source_offset, source_length, artifact, coalesce(logged_host, ''), recovered,
      ticks, meaning, more_ticks, from_json(more_meanings, '["VARCHAR"]'),
      channel, provider, try_cast(event_id AS INTEGER), try_cast(record_number AS UBIGINT),
      path, coalesce(message, ''), fields, file_key(path)
    FROM read_csv([${joined(files.map((file) => sql`${file}`))}],
      auto_detect = false, header = false, hive_partitioning = false, delim = ${'\t'}, quote = ${QUOTE},
      escape = ${QUOTE}, new_line = '\\n', max_line_size = ${MAX_ROW_CHARACTERS * 3},
      buffer_size = ${MAX_ROW_CHARACTERS * 6},
      columns = {
        ref: 'VARCHAR', source_offset: 'BIGINT', source_length: 'BIGINT', artifact: 'VARCHAR', logged_host: 'VARCHAR',
        recovered: 'BOOLEAN', ticks: 'BIGINT', meaning: 'VARCHAR', more_ticks: 'BIGINT[]', more_meanings: 'VARCHAR',
        channel: 'VARCHAR', provider: 'VARCHAR', event_id: 'VARCHAR', record_number: 'VARCHAR',
        path: 'VARCHAR', message: 'VARCHAR', fields: 'VARCHAR'
      })`;
}
