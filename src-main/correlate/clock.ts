import { keptTable } from '../store/kept-table';
import { fenced, isOneOf, type Sql, sql } from '../store/sql';
import type { StoreReader } from '../store/store';
import { WITNESS_REFS, withoutDomain } from './acts';
import { KERNEL } from './events';

/** Time synchronisation moves a healthy clock by seconds. */
const LEAST_JUMP = sql`seconds(120)`;

export const CLOCK_SETTERS = ['time_service', 'hypervisor', 'person', 'other'] as const;

/** The guest tools that set the clock themselves. Hyper-V's go through the time service. */
const GUEST_TOOLS = [
  String.raw`\program files\vmware\vmware tools\vmtoolsd.exe`,
  String.raw`\windows\system32\vboxservice.exe`,
  String.raw`\program files\qemu-ga\qemu-ga.exe`,
];

/** The time service runs in svchost as LOCAL SERVICE, and guest tools as SYSTEM. */
const SETTER = sql`CASE WHEN regexp_matches(actor_sid, '^S-1-(5-21|12)-') THEN 'person'
  WHEN actor_sid = 'S-1-5-19' AND file_key(by_image) = ${String.raw`\windows\system32\svchost.exe`} THEN 'time_service'
  WHEN actor_sid = 'S-1-5-18' AND ${isOneOf(sql`file_key(by_image)`, GUEST_TOOLS)} THEN 'hypervisor' ELSE 'other' END`;

const LOGGED = sql`
  SELECT host, ${WITNESS_REFS} AS refs, NULL AS before_ref, shifted(ticks_of(name), clock_offset) AS old_ticks,
    ticks AS new_ticks, ${withoutDomain(sql`actor`)} AS account, by_image AS program,
    ${SETTER} AS setter
  FROM changes JOIN hosts USING (host) WHERE action = 'clock_set' AND outcome = 'done'`;

/** A change in the firmware logs nothing, but the next boot is then dated before the record that precedes it. */
const WHILE_OFF = sql`
  SELECT boot.host, [boot.ref], previous.ref, previous.ticks, boot.ticks, NULL, NULL, NULL
  FROM records AS boot JOIN records AS previous
    ON previous.source = boot.source AND previous.host = boot.host AND previous.record_number + 1 = boot.record_number
  WHERE boot.event_id = 12 AND boot.provider = ${KERNEL} AND NOT boot.recovered AND previous.channel = 'System'
    AND NOT previous.recovered AND previous.record_number < 9e18`;

/** One row for each jump of a clock, either way. Time that passed while it was off is no jump. */
export const clockChanges = keptTable(
  'clock changes',
  sql`
    SELECT * FROM (${fenced(sql`${LOGGED} UNION ALL ${WHILE_OFF}`)})
    WHERE abs(new_ticks - old_ticks) >= ${LEAST_JUMP} AND (before_ref IS NULL OR new_ticks < old_ticks)`,
  {
    host: 'VARCHAR',
    refs: 'VARCHAR[]',
    before_ref: 'VARCHAR',
    old_ticks: 'BIGINT',
    new_ticks: 'BIGINT',
    account: 'VARCHAR',
    program: 'VARCHAR',
    setter: 'VARCHAR',
  },
);

/** One row for each time that a clock went back. The times from `new_ticks` to `old_ticks` may have passed twice. */
export async function clockJumps(store: StoreReader): Promise<Sql> {
  return sql`(FROM ${await clockChanges(store)} WHERE new_ticks < old_ticks)`;
}
