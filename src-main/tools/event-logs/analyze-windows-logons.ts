import { z } from 'zod';
import { IS_BOOT, isEvent, plainAddress, plainHex, qualified, SECURITY, stated } from '../../correlate/events';
import { allOf, sql } from '../../store/sql';
import { CITATION, inPeriod, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';
import { eventCitation, eventsWhere, isAccount, lookUp } from './events';

export const LOGON_TYPES = {
  0: 'System',
  2: 'Interactive',
  3: 'Network',
  4: 'Batch',
  5: 'Service',
  7: 'Unlock',
  8: 'NetworkCleartext',
  9: 'NewCredentials',
  10: 'RemoteInteractive',
  11: 'CachedInteractive',
  12: 'CachedRemoteInteractive',
  13: 'CachedUnlock',
};

const FAILURES = {
  '0xc000005e': 'No logon server was available',
  '0xc0000064': 'No such account',
  '0xc000006a': 'Wrong password',
  '0xc000006d': 'Wrong account name or password',
  '0xc000006e': 'Refused by an account restriction',
  '0xc000006f': 'Outside the permitted hours',
  '0xc0000070': 'Not permitted from this workstation',
  '0xc0000071': 'Password expired',
  '0xc0000072': 'Account disabled',
  '0xc0000133': 'Clocks too far apart',
  '0xc000015b': 'Logon type not granted',
  '0xc000018c': 'Domain trust failed',
  '0xc000018d': 'Workstation trust failed',
  '0xc0000192': 'Netlogon was not running',
  '0xc0000193': 'Account expired',
  '0xc0000224': 'Password must be changed',
  '0xc0000234': 'Account locked out',
  '0xc0000413': 'Refused by the authentication firewall',
};

const outcome = z.enum(['success', 'failure']);

export const analyzeWindowsLogons = defineTool({
  name: 'analyze_windows_logons',
  area: 'event logs',
  description:
    'Who logged on or failed to, how, from where and until when? One row for each Security 4624 or 4625, in time ' +
    'order. A logon id is unique only on one host between two boots.',
  input: {
    ...scope,
    account: text.optional().describe('A name, DOMAIN\\name or SID'),
    source_ip: text.optional(),
    logon_id: text.optional().describe('Such as 0x3e7'),
    logon_type: z.int().min(0).optional(),
    outcome: outcome.optional(),
  },
  row: {
    ...eventCitation,
    outcome,
    account: maybeText,
    sid: maybeText,
    logon_id: maybeText,
    linked_logon_id: maybeText.describe("The other half of an administrator's split token"),
    logon_type: z.int().nullable(),
    logon_type_name: maybeText,
    source_ip: maybeText,
    source_port: z.int().nullable(),
    workstation: maybeText,
    auth_package: maybeText,
    logon_process: maybeText,
    process: maybeText,
    requested_by: maybeText,
    outbound_account: maybeText.describe('The account that a type 9 logon uses on the network'),
    elevated: z.boolean().nullable().describe('From the token, or else from a 4672; null if neither is logged'),
    logoff_time: maybeText,
    logoff_record_ref: maybeText,
    status: maybeText,
    failure_reason: maybeText,
  },
  draws: ['logon_events'],
  answer: (args) => sql`
    WITH events AS (
      SELECT *, ${plainHex(sql`CASE event_id WHEN 4672 THEN ${stated('SubjectLogonId')} ELSE ${stated('TargetLogonId')} END`)} AS logon_id,
        count(*) FILTER (${IS_BOOT}) OVER (PARTITION BY host ORDER BY ticks) AS boot
      FROM ${eventsWhere(args.host, sql`${isEvent(SECURITY, 4624, 4625, 4634, 4647, 4672)} OR ${IS_BOOT}`)}
    ), sessions AS (
      -- Without boot events, a second logon with the same id is the only sign that the id was used again.
      SELECT *, count(*) FILTER (event_id = 4624) OVER (PARTITION BY host, boot, logon_id ORDER BY ticks) AS reuse
      FROM events
    ), followed AS (
      SELECT host, boot, logon_id, reuse, bool_or(event_id = 4672) AS privileged,
        min({'ticks': ticks, 'ref': ref}) FILTER (event_id IN (4634, 4647)) AS logoff
      FROM sessions WHERE event_id IN (4634, 4647, 4672) GROUP BY ALL
    ), logons AS (
      SELECT ${CITATION}, ticks, recovered, logon_id,
        CASE event_id WHEN 4624 THEN 'success' ELSE 'failure' END AS outcome,
        ${qualified('TargetDomainName', 'TargetUserName')} AS account,
        nullif(${stated('TargetUserSid')}, 'S-1-0-0') AS sid,
        nullif(${plainHex(stated('TargetLinkedLogonId'))}, '0x0') AS linked_logon_id,
        try_cast(${stated('LogonType')} AS INTEGER) AS logon_type,
        ${lookUp(stated('LogonType'), LOGON_TYPES)} AS logon_type_name,
        ${plainAddress(stated('IpAddress'))} AS source_ip,
        nullif(try_cast(${stated('IpPort')} AS INTEGER), 0) AS source_port,
        ${stated('WorkstationName')} AS workstation,
        ${stated('LmPackageName', 'AuthenticationPackageName')} AS auth_package,
        trim(${stated('LogonProcessName')}) AS logon_process,
        ${stated('ProcessName')} AS process,
        ${qualified('SubjectDomainName', 'SubjectUserName')} AS requested_by,
        ${qualified('TargetOutboundDomainName', 'TargetOutboundUserName')} AS outbound_account,
        CASE ${stated('ElevatedToken')} WHEN '%%1842' THEN true WHEN '%%1843' THEN false
          ELSE nullif(privileged, false) END AS elevated,
        iso(logoff.ticks) AS logoff_time, logoff.ref AS logoff_record_ref,
        coalesce(nullif(${plainHex(stated('SubStatus'))}, '0x0'), ${plainHex(stated('Status'))}) AS status
      FROM sessions LEFT JOIN followed USING (host, boot, logon_id, reuse)
      WHERE event_id IN (4624, 4625)
    )
    SELECT *, ${lookUp(sql`status`, FAILURES)} AS failure_reason FROM logons
    WHERE ${allOf(
      inPeriod(args),
      args.account && sql`${isAccount(sql`account`, args.account)} OR sid = upper(${args.account})`,
      args.source_ip && sql`source_ip = ${plainAddress(sql`${args.source_ip}`)}`,
      args.logon_id && sql`logon_id = ${plainHex(sql`${args.logon_id}`)}`,
      args.logon_type !== undefined && sql`logon_type = ${args.logon_type}`,
      args.outcome && sql`outcome = ${args.outcome}`,
    )}
    ORDER BY ticks, record_ref`,
});
