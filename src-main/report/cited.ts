import type { Entry } from '../custody/chain';
import { type CaseReader, readOutput } from '../custody/case-reader';
import { getRecord } from '../tools/case/get-record';
import type { RowOf } from '../tools/tool';
import { buildReview, type Review } from './review';
import { readRun, storedRows } from './run-record';

export type CitedRecord = RowOf<typeof getRecord> & { audit_id: string };

export function examinersRecords(reader: CaseReader, { own_findings }: Review): CitedRecord[] {
  return own_findings.flatMap(({ output, audit_ids }) =>
    storedRows(getRecord, readOutput(reader, output)).map((row) => ({ ...row, audit_id: audit_ids[0]! })),
  );
}

/** Every whole record that the case stores, by `record_ref`: those the agent fetched, and those an examiner cited. */
export function citedRecords(
  reader: CaseReader,
  log: readonly Entry[],
  fetched = readRun(reader, log).rows(getRecord),
): Map<string, CitedRecord> {
  const records = [...examinersRecords(reader, buildReview(log)), ...fetched];
  return new Map(records.map((record) => [record.record_ref, record]));
}

type Placed = Pick<CitedRecord, 'source_path' | 'source_offset' | 'source_length' | 'fields'>;

/** Where a record's bytes lie. A database row that exists only in the write-ahead log has none in its own file. */
export function bytesPlace({ source_path, source_offset, source_length, fields }: Placed): {
  path: string;
  offset: number;
  length: number;
} {
  return fields.FromWal !== undefined && source_length === 0
    ? { path: `${source_path}-wal`, offset: Number(fields.WalOffset), length: Number(fields.WalLength) }
    : { path: source_path, offset: source_offset, length: source_length };
}
