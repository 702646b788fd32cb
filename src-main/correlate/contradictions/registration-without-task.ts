import { sql } from '../../store/sql';
import { spokenTime } from '../../system/ticks';
import { hivesWith, someHostHas, wholeLogs } from '../coverage';
import { stated } from '../events';
import { IS_TASK_CHANGE, IS_TASK_DEFINITION, TASK_LOG, TASK_NAME } from '../task-traces';
import type { ContradictionCheck } from './check';

interface Row {
  host: string;
  ref: string;
  name: string;
  account: string | null;
  datetime: string;
  listing_ref: string;
  last_ref: string;
}

/** A collection takes minutes, so its logs can be that much newer than its task files. */
const COLLECTING = sql`seconds(900)`;

/** Every Windows has tasks in this subfolder, so one of them shows that the whole folder was collected. */
const LISTINGS = sql`
  SELECT host, min(ref) AS listing_ref, NULL AS listed FROM records
  WHERE artifact = 'scheduled_task' AND starts_with(${TASK_NAME}, '\\microsoft\\windows\\') GROUP BY host
  UNION ALL SELECT host, hive_ref, hive_ticks FROM ${hivesWith('task_cache')}`;

export const registrationWithoutTask: ContradictionCheck = {
  kind: 'registration_without_task',
  title: 'A scheduled task was registered and is gone, but its deletion was not logged',
  innocent_explanations: [
    'The collection skipped the task file, or an upgrade or a restore removed it.',
    'Task logging was switched off before the task was deleted.',
  ],
  would_settle: 'Whether the task ran, and when the journal shows its file deleted.',
  async find(store) {
    if (!(await someHostHas(store, IS_TASK_DEFINITION, IS_TASK_CHANGE))) return [];
    const rows = await store.rows<Row>(sql`
      WITH changes AS MATERIALIZED (
        SELECT host, source, channel, ref, ticks, event_id, ${TASK_NAME} AS task, trim(${stated('TaskName')}) AS name,
          ${stated('SubjectUserName', 'UserContext', 'UserName')} AS account,
          regexp_replace(lower(source_path), 'windows/system32/.*|[^/]*$', '') AS root
        FROM records WHERE ${IS_TASK_CHANGE}),
      present AS (SELECT host, ${TASK_NAME} AS task FROM records WHERE ${IS_TASK_DEFINITION})
      SELECT host, ref, name, account, iso(ticks) AS datetime, listing_ref, last_ref
      FROM changes AS made ANTI JOIN present USING (host, task)
        JOIN ${wholeLogs('Security', TASK_LOG)} USING (host, source, channel) JOIN (${LISTINGS}) USING (host)
      WHERE event_id IN (106, 4698) AND ticks < least(last_ticks - ${COLLECTING}, listed)
        AND NOT EXISTS (
          FROM changes WHERE host = made.host AND task = made.task AND event_id IN (141, 4699) AND ticks >= made.ticks)
        -- A task file that was collected but could not be read.
        AND NOT EXISTS (
          FROM sources WHERE status <> 'parsed' AND starts_with(lower(path), root)
            AND ends_with(replace(lower(path), '/', '\\'), '\\tasks' || task))
      QUALIFY row_number() OVER (PARTITION BY host, task ORDER BY ticks DESC, ref, listing_ref) = 1`);
    return rows.map(({ host, ref, name, account, datetime, listing_ref, last_ref }) => ({
      host,
      subject: name,
      datetime,
      summary: `The task ${name} was registered at ${spokenTime(datetime)}. It no longer exists, and no event deletes it.`,
      sides: [
        { claim: 'The log records its registration, and goes on with no deletion.', record_refs: [ref, last_ref] },
        { claim: "The host's task definitions were collected, and it is not among them.", record_refs: [listing_ref] },
      ],
      values: { name, account: account ?? '' },
    }));
  },
};
