import { CsvError, parse } from 'csv-parse/sync';
import { decodeText } from '../../system/text';
import type { SealedFile } from '../sealed';
import { type StatedHash, statedHash } from './stated';

const HEAD_BYTES = 8192;
const MAX_LIST_BYTES = 256 * 2 ** 20;

export type Collector = 'KAPE' | 'Velociraptor' | 'UAC';
type Rows = (StatedHash | null)[];

export interface HashList {
  collector: Collector;
  /** Null for a row without a usable hash. */
  rows: Rows;
  /** Why it could not be read. */
  failure?: string;
}

const linesOf = (text: string): string[] => text.split(/\r\n|\r|\n/).filter((line) => line.trim() !== '');
const columnKey = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** A file's name and its hash. KAPE's skip log has the hash column too, but no destination. */
const COPY_LOG_COLUMNS = ['destinationfile', 'sourcefilesha1'];
const isCopyLogHeader = (line: string): boolean => COPY_LOG_COLUMNS.every((column) => columnKey(line).includes(column));

function kapeRows(text: string): Rows {
  const lines = linesOf(text);
  const top = lines.findIndex(isCopyLogHeader);
  const delimiter = /[,;\t|]/.exec(lines[top]!)?.[0];
  const options = {
    delimiter,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_empty_values: true,
    trim: true,
  };
  const [header, ...rows] = parse(lines.slice(top).join('\n'), options);
  const [name, hash] = COPY_LOG_COLUMNS.map((column) => header!.map(columnKey).indexOf(column));
  return rows.map((cells) => statedHash(cells[name!], cells[hash!]));
}

/** Its file collectors give the hash a column. Other artifacts keep the whole result of `upload()` in one. */
function velociraptorRows(text: string): Rows {
  return linesOf(text).flatMap((line): Rows => {
    let row: Record<string, unknown>;
    try {
      row = { ...(JSON.parse(line) as object) };
    } catch {
      return [null];
    }
    if ('SourceFileSha256' in row) return [statedHash(row.DestinationFile ?? row.SourceFile, row.SourceFileSha256)];
    return Object.values(row)
      .map((value): Record<string, unknown> => (typeof value === 'object' ? { ...value } : {}))
      .filter((upload) => 'StoredName' in upload)
      .map((upload) => statedHash(upload.StoredName, upload.sha256));
  });
}

/** As `md5sum` and its kin write a line, or as the BSDs, Solaris and OpenSSL do. */
function checksumRow(line: string): StatedHash | null {
  const [, isEscaped, hash, name] = /^(\\?)([0-9a-f]+) [ *]?(.+)$/is.exec(line) ?? [];
  if (name === undefined) {
    const tagged = /^[\w-]+ ?\((.+)\) ?= (\w+)$/s.exec(line.trim());
    return statedHash(tagged?.[1], tagged?.[2]);
  }
  const unescaped = name.replace(/\\(.)/g, (_, code: string) => ({ n: '\n', r: '\r' })[code] ?? code);
  return statedHash(isEscaped ? unescaped : name, hash);
}

/** The log that UAC leaves beside its archive. */
function uacLogRows(text: string): Rows {
  const output = text.slice(text.lastIndexOf('[Output Information]'));
  const name = /^File: (.+)$/m.exec(output)?.[1];
  return [...output.matchAll(/^\w+ checksum: (.*)$/gm)].map(([, hash]) => statedHash(name, hash));
}

const FORMATS: { collector: Collector; name: RegExp; is: (head: string) => boolean; read: (text: string) => Rows }[] = [
  { collector: 'KAPE', name: /\.(csv|tsv|txt)$/i, is: (head) => linesOf(head).some(isCopyLogHeader), read: kapeRows },
  {
    collector: 'Velociraptor',
    name: /(^|\/)results\/[^/]+\.json$/,
    is: (head) => /"(SourceFileSha256|StoredName)"/.test(head),
    read: velociraptorRows,
  },
  // Its other lists have the same form, but are of files that it did not collect.
  {
    collector: 'UAC',
    name: /(^|\/)hash_list\.(md5|sha1|sha256)$/,
    is: () => true,
    read: (text) => linesOf(text).map(checksumRow),
  },
  { collector: 'UAC', name: /\.log$/i, is: (head) => head.startsWith('Created by UAC'), read: uacLogRows },
];

export const mayBeHashList = (path: string): boolean => FORMATS.some(({ name }) => name.test(path));

/** The hashes in a collector's own record of what it collected, if the file is one. */
export function readHashList(source: SealedFile): HashList | undefined {
  const head = decodeText(source.read(0, HEAD_BYTES));
  const format = FORMATS.find(({ name, is }) => name.test(source.path) && is(head));
  if (!format) return undefined;
  const { collector, read } = format;
  if (source.size > MAX_LIST_BYTES) return { collector, rows: [], failure: 'it is over the limit of 256 MiB' };
  try {
    return { collector, rows: read(decodeText(source.read(0, source.size))) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { collector, rows: [], failure: `it is damaged (${error.message.slice(0, 200)})` };
  }
}
