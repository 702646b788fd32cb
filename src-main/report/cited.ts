import { z } from 'zod';
import type { Entry } from '../audit/chain';
import { type CaseReader, readOutput } from '../case/reader';
import { getRecord } from '../tools/case/get-record';
import type { RowOf } from '../tools/tool';
import { buildReview } from './review';
import { readRun } from './run-record';

export type CitedRecord = RowOf<typeof getRecord> & { audit_id: string };

/** Every whole record that the case stores, by `record_ref`: those the agent fetched, and those an examiner cited. */
export function citedRecords(reader: CaseReader, log: readonly Entry[]): Map<string, CitedRecord> {
  const byExaminers = buildReview(log).own_findings.flatMap(({ output, audit_ids }) =>
    z
      .object({ rows: z.array(getRecord.row) })
      .parse(readOutput(reader, output))
      .rows.map((row) => ({ ...row, audit_id: audit_ids[0]! })),
  );
  return new Map([...byExaminers, ...readRun(reader, log).rows(getRecord)].map((row) => [row.record_ref, row]));
}
