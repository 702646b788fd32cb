/**
 * Spells columns as a Parquet file of one row group, with one uncompressed page of each. The numbered keys are the
 * field ids of the format's `parquet.thrift`.
 */
import { type Columns, TextColumn } from './columns';
import { type Struct, thrift, varint } from './thrift';

const MAGIC = Buffer.from('PAR1');
const VERSION = 1;
const TYPE = { int64: 2, byteArray: 6 };
const CONVERTED_TYPE = { utf8: 0, uint64: 14 };
const ENCODING = { plain: 0, runs: 3, dictionary: 8 };
const PAGE = { data: 0, dictionary: 2 };
const OPTIONAL = 1;
const UNCOMPRESSED = 0;
const BITS_OF_A_PLACE = 16;

type Column = Columns[string];

const sizeOf = (pieces: readonly Uint8Array[]): number => pieces.reduce((sum, { length }) => sum + length, 0);
const typeOf = (column: Column): number => (column instanceof TextColumn ? TYPE.byteArray : TYPE.int64);

function lengthOf(pieces: readonly Uint8Array[]): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32LE(sizeOf(pieces));
  return length;
}

/** One bit-packed run, which holds whole groups of eight values. */
function packedRun({ buffer }: Uint8Array | Uint16Array, count: number, bits: number): Uint8Array[] {
  const groups = Math.ceil(count / 8);
  return [Buffer.from(varint(2 * groups + 1)), new Uint8Array(buffer, 0, groups * bits)];
}

function page(type: number, header: Struct, content: Uint8Array[]): Uint8Array[] {
  const size = sizeOf(content);
  return [thrift({ 1: type, 2: size, 3: size, [type === PAGE.data ? 5 : 7]: header }), ...content];
}

function pagesOf(column: Column, rows: number): { encoding: number; dictionary: Uint8Array[]; data: Uint8Array[] } {
  const plain = [column.plain.bytes.subarray(0, column.plain.used)];
  const hasDictionary = column instanceof TextColumn && column.entries < column.count;
  const encoding = hasDictionary ? ENCODING.dictionary : ENCODING.plain;
  const levels = packedRun(column.present, rows, 1);
  const values = hasDictionary
    ? [Buffer.of(BITS_OF_A_PLACE), ...packedRun(column.places, column.count, BITS_OF_A_PLACE)]
    : plain;
  const header = { 1: rows, 2: encoding, 3: ENCODING.runs, 4: ENCODING.runs };
  return {
    encoding,
    dictionary: hasDictionary ? page(PAGE.dictionary, { 1: column.entries, 2: ENCODING.plain }, plain) : [],
    data: page(PAGE.data, header, [lengthOf(levels), ...levels, ...values]),
  };
}

function schemaElement([name, column]: [string, Column]): Struct {
  const converted =
    column instanceof TextColumn ? CONVERTED_TYPE.utf8 : column.isUnsigned ? CONVERTED_TYPE.uint64 : undefined;
  return { 1: typeOf(column), 3: OPTIONAL, 4: name, 6: converted };
}

/** The file, in pieces that are good until the columns change. */
export function parquetOf(columns: Columns, rows: number): Uint8Array[] {
  const named = Object.entries(columns);
  const pieces: Uint8Array[] = [MAGIC];
  let end = BigInt(MAGIC.length);
  const chunks = named.map(([name, column]): Struct => {
    const { encoding, dictionary, data } = pagesOf(column, rows);
    const [start, size] = [end, BigInt(sizeOf(dictionary) + sizeOf(data))];
    pieces.push(...dictionary, ...data);
    end += size;
    const encodings = [...new Set([ENCODING.plain, ENCODING.runs, encoding])];
    const sizes = { 5: BigInt(rows), 6: size, 7: size };
    const offsets = { 9: start + BigInt(sizeOf(dictionary)), 11: dictionary.length > 0 ? start : undefined };
    return { 2: 0n, 3: { 1: typeOf(column), 2: encodings, 3: [name], 4: UNCOMPRESSED, ...sizes, ...offsets } };
  });
  const schema = [{ 4: 'schema', 5: named.length }, ...named.map(schemaElement)];
  const group = { 1: chunks, 2: end - BigInt(MAGIC.length), 3: BigInt(rows) };
  const footer = thrift({ 1: VERSION, 2: schema, 3: BigInt(rows), 4: [group] });
  return [...pieces, footer, lengthOf([footer]), MAGIC];
}
