import { z } from 'zod';
import { allOf, isOneOf, sql } from '../../store/sql';
import { inScope, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';

const LARGE_UPLOAD_BYTES = 100 * 2 ** 20;
/** Downloading sends acknowledgements, and a call sends about as much as it receives. */
const UPLOAD_RATIO = 3;
const CITED_RECORDS = 10;

export const parseSrum = defineTool({
  name: 'parse_srum',
  area: 'execution',
  description:
    'Which applications ran under which account, and how many bytes each sent and received, most sent first. SRUM ' +
    'records totals about once an hour, after the use, and does not say where the bytes went.',
  input: {
    ...scope,
    application: text.optional().describe("Text in the application's path or name"),
    user_sid: text.optional(),
    min_bytes_sent: z.int().min(0).optional(),
  },
  row: {
    host: z.string(),
    application: z.string(),
    user_sid: maybeText,
    first_seen: maybeText,
    last_seen: maybeText,
    records: z.int(),
    bytes_sent: z.number(),
    bytes_received: z.number(),
    bytes_read: z.number(),
    bytes_written: z.number(),
    peak_bytes_sent: z.number().describe('The most sent in one record'),
    peak_time: maybeText,
    large_upload: z.boolean().describe('Sent 100 MiB or more, and three times what it received. Backups do so too'),
    record_refs: z.array(z.string()).describe('Up to ten records, those that sent most first'),
  },
  draws: ['srum'],
  // A network row with no application is the whole interface's total, which would count every byte twice.
  answer: (args) => sql`
    WITH usage AS (
      SELECT ref, host, ticks, (fields->>'Application') AS application, (fields->>'UserSid') AS user_sid,
        coalesce((fields->>'BytesSent')::HUGEINT, 0) AS sent, (fields->>'BytesReceived')::HUGEINT AS received,
        (fields->>'BytesRead')::HUGEINT AS disk_read, (fields->>'BytesWritten')::HUGEINT AS disk_written
      FROM records WHERE ${isOneOf(sql`artifact`, ['srum_application', 'srum_network', 'srum_timeline'])} AND ${inScope(args)}
    ), totals AS (
      SELECT host, min(application) AS application, user_sid, iso(min(ticks)) AS first_seen,
        iso(max(ticks)) AS last_seen, count(*) AS records, sum(sent)::DOUBLE AS bytes_sent,
        coalesce(sum(received), 0)::DOUBLE AS bytes_received, coalesce(sum(disk_read), 0)::DOUBLE AS bytes_read,
        coalesce(sum(disk_written), 0)::DOUBLE AS bytes_written, max(sent)::DOUBLE AS peak_bytes_sent,
        iso(first(ticks ORDER BY sent DESC, ticks) FILTER (sent > 0)) AS peak_time,
        list(ref ORDER BY sent DESC, ticks, ref)[:${CITED_RECORDS}] AS record_refs
      FROM usage
      WHERE ${allOf(
        sql`usage.application IS NOT NULL`,
        args.application && sql`has_text(usage.application, ${args.application})`,
        args.user_sid && sql`user_sid = upper(${args.user_sid})`,
      )}
      GROUP BY host, lower(usage.application), user_sid
    )
    SELECT *, bytes_sent >= ${LARGE_UPLOAD_BYTES} AND bytes_sent >= ${UPLOAD_RATIO} * bytes_received AS large_upload
    FROM totals WHERE bytes_sent >= ${args.min_bytes_sent ?? 0}
    ORDER BY bytes_sent DESC, host, application, user_sid`,
});
