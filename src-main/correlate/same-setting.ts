/** Logged changes against the state that the host was left in. Each query reads the table `seeds`. */
import { isOneOf, recordsWhere, sql } from '../store/sql';
import { isEvent, SECURITY, stated, SYSMON } from './events';
import { IS_TASK_CHANGE, IS_TASK_DEFINITION, TASK_NAME } from './task-traces';

const IS_VALUE_SET = isEvent(SYSMON, 13);
const IS_INSTALL = sql`(${isEvent('Service Control Manager', 7045)} OR ${isEvent(SECURITY, 4697)})`;
const IS_ACCOUNT_CHANGE = isEvent(SECURITY, 4720, 4722, 4724, 4732, 4738, 4781);

/** A user's hive does not state its SID, so the profile is left out. The data must be the same too. */
const VALUE = sql`lower(regexp_replace(fields->>'TargetObject', '^HKU\\\\[^\\\\]+?(_Classes)?\\\\', 'HKU\\1\\\\'))
  || chr(10) || nullif(fields->>'Details', 'Binary Data')`;

/** What a record says is so, in words that the log and the hive or file share. */
const STATEMENTS = sql`CASE
  WHEN ${IS_VALUE_SET} OR artifact = 'registry' THEN [{relation: 'same_value', key: ${VALUE}}]
  WHEN ${IS_INSTALL} OR artifact = 'service' THEN [
    {relation: 'same_service', key: lower(called) || chr(10) || lower(${stated('ImagePath', 'ServiceFileName')})}
    FOR called IN [${stated('ServiceName', 'Name')}, ${stated('DisplayName')}]]
  WHEN ${IS_TASK_CHANGE} OR ${IS_TASK_DEFINITION} THEN [{relation: 'same_task', key: ${TASK_NAME}}]
  WHEN event_id = 4732 THEN [{relation: 'same_account', key: (fields->>'MemberSid') || ' in ' || (fields->>'TargetSid')}]
  WHEN artifact = 'sam_account' THEN [
    {relation: 'same_account', key: (fields->>'Sid') || membership}
    FOR membership IN list_prepend('', [' in ' || sid FOR sid IN regexp_extract_all(fields->>'GroupSids', 'S-[\\d-]+')])]
  ELSE [{relation: 'same_account', key: fields->>'TargetSid'}] END`;

/** A deleted task or account that still exists is not backed by its existence. */
const IS_CHANGE = sql`(${IS_INSTALL} OR ${IS_ACCOUNT_CHANGE} OR ${IS_TASK_CHANGE} AND event_id NOT IN (141, 4699))`;
const IS_STATE = sql`(${IS_TASK_DEFINITION} OR ${isOneOf(sql`artifact`, ['service', 'sam_account'])})`;

const STATING = recordsWhere(
  IS_CHANGE,
  IS_STATE,
  sql`artifact = 'registry' AND host IN (SELECT host FROM seeds WHERE ${IS_VALUE_SET})`,
  sql`${IS_VALUE_SET} AND host IN (SELECT host FROM seeds WHERE artifact = 'registry')`,
);

export const SAME_SETTING = sql`
  WITH asked AS MATERIALIZED (
    SELECT seed, host, unnest(${STATEMENTS}, recursive := true) FROM seeds
    WHERE ${IS_CHANGE} OR ${IS_STATE} OR ${IS_VALUE_SET} OR artifact = 'registry')
  SELECT seed, ref, artifact, ticks, meaning, message, path, false AS stock, false AS named, relation
  FROM asked JOIN (
    SELECT ref, host, artifact, coalesce(ticks, ticks_of(fields->>'KeyLastWritten')) AS ticks, meaning, message, path,
      unnest(${STATEMENTS}, recursive := true)
    FROM ${STATING}
  ) USING (host, relation, key)`;
