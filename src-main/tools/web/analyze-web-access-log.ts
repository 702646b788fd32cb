import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { DETECTIONS, detections, fieldColumns, WITH_DETECTIONS } from '../columns';
import { CITATION, citation, inScope, scope, text } from '../common';
import { defineTool } from '../tool';

const columns = fieldColumns({
  client_address: 'ClientAddress',
  forwarded_for: 'ForwardedFor',
  user: 'User',
  site: 'Site',
  method: 'Method',
  target: 'Target',
  decoded: 'Decoded',
  referrer: 'Referrer',
  user_agent: 'UserAgent',
});

export const analyzeWebAccessLog = defineTool({
  name: 'analyze_web_access_log',
  area: 'browser, web',
  description:
    'Requests to Apache, nginx or IIS in time order, with the rules that matched each. A log holds no request body, ' +
    'and status 200 does not show that an attack worked: many sites answer anything with it.',
  input: {
    ...scope,
    client_address: text.optional(),
    method: text.optional(),
    status: z.int().optional(),
    contains: text.optional().describe('Text in the decoded address, the referrer or the user agent'),
    flagged_only: z.boolean().optional().describe('Only requests that a rule matched'),
  },
  row: { ...citation, ...columns.row, status: z.int().nullable(), bytes: z.number().nullable(), detections },
  draws: ['web_logs'],
  answer: (args) => sql`
    SELECT * FROM (
      SELECT ${CITATION}, ticks, ${columns.select}, try_cast(fields->>'Status' AS INTEGER) AS status,
        try_cast(fields->>'Bytes' AS UBIGINT)::DOUBLE AS bytes, ${DETECTIONS}
      FROM records ${WITH_DETECTIONS} WHERE artifact = 'web_request' AND ${inScope(args)})
    WHERE ${allOf(
      args.client_address && sql`client_address = ${args.client_address}`,
      args.method && sql`method = upper(${args.method})`,
      args.status !== undefined && sql`status = ${args.status}`,
      args.contains && sql`has_text(concat_ws(chr(10), decoded, referrer, user_agent), ${args.contains})`,
      args.flagged_only && sql`len(detections) > 0`,
    )}
    ORDER BY ticks, record_ref`,
});
