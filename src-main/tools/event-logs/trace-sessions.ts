import { z } from 'zod';
import { IS_BOOT, plainAddress, plainHex, stated } from '../../correlate/events';
import { isRecord, sql } from '../../store/sql';
import { CITATION, citation, maybeText, recordRefs } from '../common';
import { defineTool } from '../tool';

/** A session's first events can be stamped just before its logon event. */
const LOGON_LAG_SECONDS = 2;
const SESSION = sql`coalesce(
  CASE WHEN event_id = 4624 THEN fields->>'TargetLogonId' END, fields->>'SubjectLogonId', fields->>'LogonId')`;
const ADDRESS = plainAddress(stated('IpAddress'));

export const traceSessions = defineTool({
  name: 'trace_sessions',
  area: 'event logs',
  description:
    'Who was behind these events, and from where? For each, the logon that opened its session, on the same host ' +
    'and since the same boot. Events of the built-in service accounts have none.',
  input: { record_refs: recordRefs },
  row: {
    seed: z.string().describe('The record that was asked about'),
    ...citation,
    account: maybeText,
    logon_id: z.string(),
    logon_type: z.int().nullable(),
    source_ip: maybeText,
    workstation: maybeText,
  },
  draws: ['logon_events'],
  answer: (args) => sql`
    WITH seeds AS MATERIALIZED (
      SELECT ref AS seed, host, ticks AS seed_ticks, ${plainHex(SESSION)} AS logon_id
      FROM records WHERE ${isRecord(args.record_refs)}
    ), logons AS (
      SELECT ref, host, ticks, fields, ${plainHex(sql`fields->>'TargetLogonId'`)} AS logon_id
      FROM records WHERE event_id = 4624 AND channel = 'Security'
    ), boots AS (
      SELECT host, ticks FROM records WHERE ${IS_BOOT}
    )
    SELECT seed, ${CITATION}, logon_id, try_cast(fields->>'LogonType' AS INTEGER) AS logon_type,
      concat_ws('\\', nullif(fields->>'TargetDomainName', ''), fields->>'TargetUserName') AS account,
      nullif(nullif(${ADDRESS}, '127.0.0.1'), '::1') AS source_ip,
      ${stated('WorkstationName')} AS workstation
    FROM seeds JOIN logons USING (host, logon_id)
    WHERE ticks <= seed_ticks + seconds(${LOGON_LAG_SECONDS})
      -- Compared with a column of each side, so that it is not tried on every record before the seeds are picked.
      AND NOT list_contains(['0x0', '0x3e4', '0x3e5', '0x3e7'], least(seeds.logon_id, logons.logon_id))
      AND NOT EXISTS (
        SELECT 1 FROM boots WHERE boots.host = logons.host AND boots.ticks > logons.ticks AND boots.ticks < seed_ticks)
    QUALIFY row_number() OVER (PARTITION BY seed ORDER BY ticks DESC, ref) = 1
    ORDER BY seed`,
});
