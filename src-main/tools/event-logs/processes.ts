/** Processes, from their creation events, each linked to its parent. */
import { z } from 'zod';
import { KERNEL } from '../../correlate/coverage';
import { SYSMON } from '../../correlate/events';
import { allOf, anyOf, type Sql, sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { groupBy } from '../../system/order';
import { ticksFromIso } from '../../system/ticks';
import { CITATION, inPeriod, maybeText, onHost, type Scope } from '../common';
import {
  agree,
  eventCitation,
  eventsWhere,
  isEvent,
  plainHex,
  qualified,
  secondsBetween,
  SECURITY,
  stated,
} from './events';

/** How far apart Sysmon and the Security log can put the start of one process. */
const SAME_START_SECONDS = 2;
const SYSTEM_PID = 4;
const DAY_SECONDS = 86_400;
const BOOT = isEvent(KERNEL, 12);

export const processColumns = {
  ...eventCitation,
  datetime: z.string(),
  record_refs: z.array(z.string()).describe('Its creation events: Sysmon 1, Security 4688 or both'),
  pid: z.int().nullable(),
  process_guid: maybeText,
  image: maybeText,
  command_line: maybeText,
  user: maybeText,
  logon_id: maybeText,
  integrity: maybeText,
  hashes: maybeText,
  parent_pid: z.int().nullable(),
  parent_image: maybeText,
  parent_command_line: maybeText,
  end_time: maybeText,
};

export interface Process extends z.output<z.ZodObject<typeof processColumns>> {
  parent?: Process;
  readonly children: Process[];
}

interface ProcessEvent extends Omit<Process, 'record_refs' | 'end_time' | 'parent' | 'children'> {
  event_id: number;
  parent_guid: string | null;
  name: string | null;
  parent_name: string | null;
}
type Started = Process & ProcessEvent;

const INTEGRITY: Readonly<Record<string, string>> = {
  'S-1-16-0': 'Untrusted',
  'S-1-16-4096': 'Low',
  'S-1-16-8192': 'Medium',
  'S-1-16-12288': 'High',
  'S-1-16-16384': 'System',
};

/** No process outlives a boot, so a period needs only the boots that it touches. A day more allows for a clock's jump. */
async function bootsAround(store: StoreReader, { host, from, to }: Scope): Promise<Sql | undefined> {
  if (host === undefined || (from ?? to) === undefined) return undefined;
  const [boots] = await store.rows<{ before: string | null; after: string | null }>(sql`
    SELECT iso(max(ticks) FILTER (ticks < ${from && ticksFromIso(from)}::BIGINT - seconds(${DAY_SECONDS}))) AS before,
      iso(min(ticks) FILTER (ticks > ${to && ticksFromIso(to)}::BIGINT + seconds(${DAY_SECONDS}))) AS after
    FROM records WHERE ${BOOT} AND ${onHost(host)} AND NOT recovered`);
  return inPeriod({ from: boots!.before ?? undefined, to: boots!.after ?? undefined });
}

function processEvents(store: StoreReader, host: string | undefined, period?: Sql): Promise<ProcessEvent[]> {
  const kinds = anyOf(isEvent(SYSMON, 1, 5), isEvent(SECURITY, 4688, 4689), BOOT);
  const guid = (name: string): Sql =>
    sql`nullif(upper(trim(${stated(name)}, '{}')), '00000000-0000-0000-0000-000000000000')`;
  // Sysmon logs an event some time after it happens, and says when that was.
  return store.rows<ProcessEvent>(sql`
    WITH events AS (
      SELECT * REPLACE (
        coalesce(epoch_us(try_cast(${stated('UtcTime')} AS TIMESTAMP)) * 10 + ticks_of('1970-01-01T00:00:00.0000000Z'), ticks) AS ticks)
      FROM ${eventsWhere(host, allOf(kinds, period))}
    )
    SELECT ${CITATION}, recovered, event_id,
      try_cast(${stated('NewProcessId', 'ProcessId')} AS UINTEGER) AS pid,
      try_cast(CASE event_id WHEN 4688 THEN ${stated('ProcessId')} ELSE ${stated('ParentProcessId')} END AS UINTEGER) AS parent_pid,
      ${guid('ProcessGuid')} AS process_guid, ${guid('ParentProcessGuid')} AS parent_guid,
      ${stated('Image', 'NewProcessName', 'ProcessName')} AS image, file_name(image) AS name,
      ${stated('ParentImage', 'ParentProcessName')} AS parent_image, file_name(parent_image) AS parent_name,
      ${stated('CommandLine')} AS command_line, ${stated('ParentCommandLine')} AS parent_command_line,
      coalesce(${stated('User')}, ${qualified('TargetDomainName', 'TargetUserName')},
        -- The Security log gives SYSTEM the name of the machine account.
        CASE ${stated('SubjectUserSid')} WHEN 'S-1-5-18' THEN 'NT AUTHORITY\\SYSTEM' END,
        ${qualified('SubjectDomainName', 'SubjectUserName')}) AS "user",
      coalesce(nullif(${plainHex(stated('LogonId', 'TargetLogonId'))}, '0x0'), ${plainHex(stated('SubjectLogonId'))}) AS logon_id,
      ${stated('IntegrityLevel', 'MandatoryLabel')} AS integrity, ${stated('Hashes')} AS hashes
    FROM events ORDER BY host, ticks, event_id IN (5, 4689), record_ref`);
}

/** Sysmon's account of a process is the fuller one, so it leads, and the Security log fills its gaps. */
function merge(known: Started, event: ProcessEvent): void {
  const [sysmon, security] = event.event_id === 1 ? [event, { ...known }] : [{ ...known }, event];
  const given = Object.entries(sysmon).filter(([, value]) => value !== null);
  Object.assign(known, security, Object.fromEntries(given), { record_refs: [sysmon.record_ref, security.record_ref] });
}

function isSameStart(known: Started, event: ProcessEvent): boolean {
  return (
    known.record_refs.length === 1 &&
    known.event_id !== event.event_id &&
    known.name === event.name &&
    known.parent_pid === event.parent_pid &&
    secondsBetween(known.datetime, event.datetime) <= SAME_START_SECONDS
  );
}

function isAncestor(process: Process, of: Process | undefined): boolean {
  if (process.children.length === 0) return process === of;
  for (let above = of; above; above = above.parent) if (above === process) return true;
  return false;
}

function hostProcesses(events: readonly ProcessEvent[]): Process[] {
  const started: Started[] = [];
  const byGuid = new Map<string | null, Started>();
  /** The latest process to have each id since the last boot. */
  const byPid = new Map<number | null, Started>();
  const pidParents = new Map<Started, Started | undefined>();

  for (const event of events) {
    const isFirstOfBoot = event.parent_pid === SYSTEM_PID && event.name === 'smss.exe';
    const holder = event.pid === null ? undefined : byPid.get(event.pid);
    if (event.event_id === 12) byPid.clear();
    else if (event.event_id === 5 || event.event_id === 4689) {
      const ended = event.process_guid ? byGuid.get(event.process_guid) : holder;
      if (ended && agree(ended.name, event.name)) ended.end_time ??= event.datetime;
    } else if (holder && isSameStart(holder, event)) {
      merge(holder, event);
      if (event.process_guid) byGuid.set(event.process_guid, holder);
    } else if (!byGuid.has(event.process_guid)) {
      if (isFirstOfBoot) byPid.clear();
      const process: Started = { ...event, record_refs: [event.record_ref], end_time: null, children: [] };
      if (event.parent_pid !== null) pidParents.set(process, byPid.get(event.parent_pid));
      started.push(process);
      byPid.set(event.pid, process);
      if (event.process_guid) byGuid.set(event.process_guid, process);
    }
  }

  for (const process of started) {
    process.integrity = Object.hasOwn(INTEGRITY, process.integrity ?? '')
      ? INTEGRITY[process.integrity!]!
      : process.integrity;
    // Ids are used again, so the last holder of the parent's id is the parent only if nothing says otherwise.
    const holder = pidParents.get(process);
    const fits =
      holder &&
      agree(holder.process_guid, process.parent_guid) &&
      agree(holder.name, process.parent_name) &&
      (holder.end_time === null || secondsBetween(holder.end_time, process.datetime) <= SAME_START_SECONDS);
    const parent = byGuid.get(process.parent_guid) ?? (fits ? holder : undefined);
    if (!parent || isAncestor(process, parent)) continue;
    process.parent = parent;
    process.parent_image ??= parent.image;
    process.parent_command_line ??= parent.command_line;
    parent.children.push(process);
  }
  return started;
}

/** Pivots ask about the same boots again and again, and a filled store never changes. */
const lastLoaded = new WeakMap<StoreReader, { key: string; processes: readonly Process[] }>();

/** By host, then in order of starting. It holds all that started in the scope, their relatives, and perhaps more. */
export async function loadProcesses(store: StoreReader, scope: Scope): Promise<readonly Process[]> {
  const period = await bootsAround(store, scope);
  const key = JSON.stringify([scope.host, period?.text, period?.values.join()]);
  const last = lastLoaded.get(store);
  if (last?.key === key) return last.processes;
  lastLoaded.delete(store);
  const events = await processEvents(store, scope.host, period);
  const processes = [...groupBy(events, (event) => event.host).values()].flatMap(hostProcesses);
  lastLoaded.set(store, { key, processes });
  return processes;
}
