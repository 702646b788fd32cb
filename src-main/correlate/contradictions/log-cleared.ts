import { sql } from '../../store/sql';
import type { ContradictionCheck } from './check';

interface Row {
  host: string;
  ref: string;
  datetime: string;
  log: string;
  account: string | null;
  older: string;
  older_time: string;
}

export const logCleared: ContradictionCheck = {
  kind: 'log_cleared',
  title: 'A log was cleared while the host has older activity',
  innocent_explanations: ['An administrator or an imaging script cleared the log.', 'A full log was archived by hand.'],
  would_settle: 'Who was logged on at that moment, and what the other logs and artifacts show just before it.',
  async find(store) {
    const rows = await store.rows<Row>(sql`
      WITH clears AS (
        SELECT host, ref, ticks, fields->>'SubjectUserName' AS account,
          CASE WHEN event_id = 1102 THEN 'Security' ELSE coalesce(fields->>'Channel', 'System') END AS log
        FROM records WHERE event_id IN (104, 1102) AND provider = 'Microsoft-Windows-Eventlog' AND NOT recovered
        QUALIFY row_number() OVER (PARTITION BY host, log ORDER BY ticks DESC, ref) = 1
      )
      SELECT host, clears.ref, iso(clears.ticks) AS datetime, log, account,
        arg_max(records.ref, (records.ticks, records.ref)) AS older, iso(max(records.ticks)) AS older_time
      FROM clears JOIN records USING (host)
      WHERE records.ticks < clears.ticks AND event_id NOT IN (104, 1102) AND NOT recovered
      GROUP BY host, clears.ref, clears.ticks, log, account`);
    return rows.map(({ host, ref, datetime, log, account, older, older_time }) => ({
      host,
      datetime,
      summary: `The ${log} log of ${host} was cleared, so it says nothing of a period in which the host was active.`,
      sides: [
        { claim: `The ${log} log starts with its clearing at ${datetime}.`, record_refs: [ref] },
        { claim: `Other logs show the host active before that, until ${older_time}.`, record_refs: [older] },
      ],
      values: { log, account: account ?? '' },
    }));
  },
};
