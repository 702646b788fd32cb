import { fenced, recordsWhere, sql } from '../store/sql';
import { isEvent, KERNEL, SECURITY, stated } from './events';

/** Time synchronisation moves a healthy clock by seconds. */
const LEAST_JUMP = sql`seconds(120)`;

const LOGGED = sql`
  SELECT host, ref, NULL AS before_ref, ticks_of(${stated('PreviousTime', 'OldTime')}) AS old_ticks,
    ticks_of(${stated('NewTime')}) AS new_ticks, ${stated('SubjectUserName')} AS account,
    ${stated('ProcessName')} AS program, coalesce(starts_with(${stated('SubjectUserSid', 'Security_UserID')}, 'S-1-5-21-')
      OR starts_with(${stated('SubjectUserSid', 'Security_UserID')}, 'S-1-12-'), false) AS by_person
  FROM ${recordsWhere(isEvent(KERNEL, 1), isEvent(SECURITY, 4616))}`;

/** A change in the firmware logs nothing, but the next boot is then dated before the record that precedes it. */
const WHILE_OFF = sql`
  SELECT boot.host, boot.ref, previous.ref, previous.ticks, boot.ticks, NULL, NULL, false
  FROM records AS boot JOIN records AS previous
    ON previous.source = boot.source AND previous.host = boot.host AND previous.record_number + 1 = boot.record_number
  WHERE boot.event_id = 12 AND boot.provider = ${KERNEL} AND NOT boot.recovered AND previous.channel = 'System'
    AND NOT previous.recovered AND previous.record_number < 9e18`;

/** One row for each record of a clock jumping either way. Time that passed while it was off is no jump. */
export const CLOCK_CHANGES = sql`(
  SELECT * FROM (${fenced(sql`${LOGGED} UNION ALL ${WHILE_OFF}`)})
  WHERE abs(new_ticks - old_ticks) >= ${LEAST_JUMP} AND (before_ref IS NULL OR new_ticks < old_ticks))`;

/** One row for each record of a clock going back. The times from `new_ticks` to `old_ticks` may have passed twice. */
export const CLOCK_JUMPS = sql`(SELECT * FROM ${CLOCK_CHANGES} WHERE new_ticks < old_ticks)`;
