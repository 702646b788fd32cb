/** The events that say when processes start and end, with the same columns for Sysmon and the Security log. */
import { happenedAt, isEvent, KERNEL, plainHex, SECURITY, SYSMON } from '../../correlate/events';
import { allOf, anyOf, isOneOf, Sql, sql } from '../../store/sql';

/** The first condition is applied during the scan, and spares reading the fields of other events. */
export const IS_PROCESS_EVENT = allOf(
  isOneOf(sql`event_id`, [1, 5, 12, 4688, 4689]),
  anyOf(isEvent(SYSMON, 1, 5), isEvent(SECURITY, 4688, 4689), isEvent(KERNEL, 12)),
);

// prettier-ignore
const NAMES = [
  'UtcTime', 'NewProcessId', 'ProcessId', 'ParentProcessId', 'ProcessGuid', 'ParentProcessGuid', 'Image', 'NewProcessName',
  'ProcessName', 'ParentImage', 'ParentProcessName', 'User', 'TargetDomainName', 'TargetUserName', 'SubjectUserSid',
  'SubjectDomainName', 'SubjectUserName', 'LogonId', 'TargetLogonId', 'SubjectLogonId',
] as const;
type Name = (typeof NAMES)[number];

/** A busy host has millions of these events, so each is parsed once for all its fields. */
const READ = new Sql(`json_extract_string(fields, [${NAMES.map((name) => `'/${name}'`).join()}])`, []);
const SAID = new Sql(
  NAMES.map((name, at) => `nullif(nullif(read[${at + 1}], ''), '-') AS "said_${name}"`).join(', '),
  [],
);

const said = (...names: Name[]): Sql => new Sql(`coalesce(${names.map((name) => `"said_${name}"`).join()})`, []);
const account = (domain: Name, name: Name): Sql => sql`coalesce(${said(domain)} || '\\', '') || ${said(name)}`;

export function plainGuid(guid: Sql): Sql {
  return sql`nullif(nullif(upper(trim(${guid}, '{}')), '00000000-0000-0000-0000-000000000000'), '')`;
}

export function processEvents(condition: Sql): Sql {
  return sql`(
    SELECT row_id, ref, host, channel, event_id, record_number, ticks, recovered, fields,
      ${happenedAt(said('UtcTime'))} AS happened,
      try_cast(${said('NewProcessId', 'ProcessId')} AS UINTEGER) AS pid,
      try_cast(CASE event_id WHEN 4688 THEN ${said('ProcessId')} ELSE ${said('ParentProcessId')} END AS UINTEGER) AS parent_pid,
      ${plainGuid(said('ProcessGuid'))} AS process_guid, ${plainGuid(said('ParentProcessGuid'))} AS parent_guid,
      ${said('Image', 'NewProcessName', 'ProcessName')} AS image, ${said('ParentImage', 'ParentProcessName')} AS parent_image,
      coalesce(${said('User')}, ${account('TargetDomainName', 'TargetUserName')},
        -- The Security log gives SYSTEM the name of the machine account.
        CASE ${said('SubjectUserSid')} WHEN 'S-1-5-18' THEN 'NT AUTHORITY\\SYSTEM' END,
        ${account('SubjectDomainName', 'SubjectUserName')}) AS "user",
      coalesce(nullif(${plainHex(said('LogonId', 'TargetLogonId'))}, '0x0'), ${plainHex(said('SubjectLogonId'))}) AS logon_id
    FROM (SELECT *, ${SAID} FROM (SELECT *, ${READ} AS read FROM records WHERE ${condition} AND ticks IS NOT NULL)))`;
}
