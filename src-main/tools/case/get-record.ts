import { z } from 'zod';
import { lookUp } from '../../store/look-up';
import { hasRef, isOneOf, sql } from '../../store/sql';
import { groupBy, sortedBy } from '../../system/order';
import { citation, maybeText, recordRef, recordRefs, secondHand } from '../common';
import { defineTool } from '../tool';
import { fileRecords, isFileRef } from './file-records';
import { otherWitnesses } from './witnesses';

/** As many as one call may ask for. */
const MOST_REMEMBERED = 10_000;

const row = {
  ...citation,
  artifact: z.string(),
  message: z.string(),
  path: maybeText.describe('The file that the record is about'),
  timestamps: z.array(z.object({ datetime: z.string(), timestamp_desc: z.string() })),
  as_recorded: z
    .array(z.string())
    .nullish()
    .describe("Where the host's clock is corrected: each timestamp without the correction, as the fields are"),
  fields: z.record(z.string(), z.string()),
  recovered: z.boolean(),
  second_hand: secondHand,
  parser: z.string(),
  batch: z.int(),
  source_path: z.string(),
  source_sha256: z.string(),
  source_offset: z.int(),
  source_length: z.int(),
  witnesses: z
    .array(
      z.object({
        record_ref: z.string(),
        relation: z.enum(['original', 'copy', 'same_act']),
        datetime: maybeText,
        message: z.string(),
        source_path: z.string(),
        recovered: z.boolean(),
      }),
    )
    .nullish()
    .describe('Its original if it is a copy, its copies, and the other records of the same act'),
};
type Row = z.output<z.ZodObject<typeof row>>;

/** By ref. */
export const wholeRecords = lookUp('records', MOST_REMEMBERED, async (store, refs) => {
  const files = refs.filter(isFileRef);
  const stored = sql`FROM recorded WHERE ${hasRef(refs)}`;
  const citable =
    files.length === 0 ? stored : sql`${stored} UNION ALL BY NAME ${fileRecords(isOneOf(sql`ref`, files))}`;
  const rows = await store.rows<Row>(sql`
    WITH related AS MATERIALIZED (FROM ${otherWitnesses(refs)}),
    witnessed AS (
      SELECT related.ref, list({'record_ref': other, 'relation': relation, 'datetime': iso(ticks), 'message': message,
        'source_path': source_path, 'recovered': recovered} ORDER BY relation = 'copy', relation, ticks, other) AS witnesses
      FROM related JOIN (
        FROM records_with_copies WHERE row_id IN (SELECT rowid FROM parsed WHERE ref IN (SELECT other FROM related))
      ) AS others ON others.ref = other GROUP BY related.ref)
    SELECT ref AS record_ref, host, iso(shifted(ticks, clock_offset)) AS datetime, artifact, message, records.path,
      fields::JSON AS fields, recovered, second_hand, coalesce(parser, 'none') AS parser, batch, source_path,
      sha256 AS source_sha256, source_offset, source_length, witnesses,
      CASE WHEN clock_offset <> 0
        THEN [iso(moment) FOR moment IN list_prepend(ticks, more_ticks) IF moment IS NOT NULL] END AS as_recorded,
      [{'datetime': iso(shifted(pair[1], clock_offset)), 'timestamp_desc': pair[2]}
        FOR pair IN list_zip(list_prepend(ticks, more_ticks), list_prepend(meaning, more_meanings))
        IF pair[1] IS NOT NULL] AS timestamps
    FROM (${citable}) AS records JOIN sources USING (source) LEFT JOIN hosts USING (host)
      LEFT JOIN witnessed USING (ref)`);
  return groupBy(rows, ({ record_ref }) => record_ref);
});

export const getRecord = defineTool({
  name: 'get_record',
  area: 'case',
  description: 'Whole records: every field and timestamp, and the file, hash, offset and length of their bytes.',
  input: { record_ref: recordRef.optional(), record_refs: recordRefs.optional() },
  row,
  draws: [],
  async answer({ record_ref, record_refs = [] }, store) {
    const records = await wholeRecords(store, record_ref === undefined ? record_refs : [record_ref, ...record_refs]);
    return sortedBy(
      [...records.values()].flat(),
      ({ datetime }) => datetime ?? 'undated',
      (record) => record.record_ref,
    );
  },
});
