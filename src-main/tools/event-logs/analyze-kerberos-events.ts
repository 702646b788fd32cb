import { z } from 'zod';
import { isEvent, plainAddress, plainHex, SECURITY, stated } from '../../correlate/events';
import { allOf, sql } from '../../store/sql';
import { CITATION, inPeriod, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';
import { eventCitation, eventsWhere, isAccount, lookUp } from './events';

const ENCRYPTION = {
  '0x1': 'DES-CBC-CRC',
  '0x3': 'DES-CBC-MD5',
  '0x11': 'AES128-CTS-HMAC-SHA1-96',
  '0x12': 'AES256-CTS-HMAC-SHA1-96',
  '0x17': 'RC4-HMAC',
  '0x18': 'RC4-HMAC-EXP',
};

/** The error codes of RFC 4120 that a domain controller logs. */
const FAILURES = {
  '0x6': 'No such account',
  '0x7': 'No such service',
  '0xc': 'Refused by policy',
  '0xd': 'Requested option not available',
  '0xe': 'Encryption type not supported',
  '0x10': 'Pre-authentication type not supported',
  '0x12': 'Account disabled, expired or locked out',
  '0x17': 'Password expired',
  '0x18': 'Wrong password',
  '0x19': 'Pre-authentication required',
  '0x1b': 'Service allows only user-to-user tickets',
  '0x1f': 'Integrity check failed',
  '0x20': 'Ticket expired',
  '0x21': 'Ticket not yet valid',
  '0x22': 'Request was a replay',
  '0x25': 'Clocks too far apart',
  '0x29': 'Message was modified',
};

const kind = z.enum(['tgt', 'service_ticket', 'pre_authentication']);
const outcome = z.enum(['success', 'failure']);

export const analyzeKerberosEvents = defineTool({
  name: 'analyze_kerberos_events',
  area: 'event logs',
  description:
    'Which Kerberos tickets were asked for, by whom and from where? One row for each Security 4768, 4769 or 4771. ' +
    'Weak encryption and missing pre-authentication allow offline cracking; old systems use both innocently.',
  input: {
    ...scope,
    account: text.optional(),
    service: text.optional(),
    source_ip: text.optional(),
    kind: kind.optional(),
    outcome: outcome.optional(),
    weak_encryption: z.boolean().optional(),
    no_preauth: z.boolean().optional(),
  },
  row: {
    ...eventCitation,
    event_id: z.int(),
    kind,
    outcome,
    account: maybeText,
    domain: maybeText,
    service: maybeText,
    source_ip: maybeText,
    encryption: maybeText,
    weak_encryption: z.boolean().describe('A ticket was issued with DES or RC4'),
    no_preauth: z.boolean().describe('A TGT was issued without pre-authentication'),
    ticket_options: maybeText,
    certificate_issuer: maybeText,
    status: maybeText,
    failure_reason: maybeText,
  },
  draws: ['kerberos_events'],
  answer: (args) => sql`
    WITH coded AS (
      SELECT *, ${plainHex(stated('Status'))} AS status, ${plainHex(stated('TicketEncryptionType'))} AS cipher,
        event_id != 4771 AND coalesce(status, '0x0') = '0x0' AS issued
      FROM ${eventsWhere(args.host, allOf(isEvent(SECURITY, 4768, 4769, 4771), inPeriod(args)))}
    ), tickets AS (
      SELECT ${CITATION}, ticks, recovered, event_id, status,
        CASE event_id WHEN 4768 THEN 'tgt' WHEN 4769 THEN 'service_ticket' ELSE 'pre_authentication' END AS kind,
        CASE WHEN issued THEN 'success' ELSE 'failure' END AS outcome,
        ${stated('TargetUserName')} AS account, ${stated('TargetDomainName')} AS domain,
        ${stated('ServiceName')} AS service, ${plainAddress(stated('IpAddress'))} AS source_ip,
        coalesce(${lookUp(sql`cipher`, ENCRYPTION)}, nullif(cipher, '0xffffffff')) AS encryption,
        coalesce(issued AND cipher IN ('0x1', '0x3', '0x17', '0x18'), false) AS weak_encryption,
        coalesce(issued AND event_id = 4768 AND ${stated('PreAuthType')} = '0', false) AS no_preauth,
        ${stated('TicketOptions')} AS ticket_options, ${stated('CertIssuerName')} AS certificate_issuer,
        ${lookUp(sql`status`, FAILURES)} AS failure_reason
      FROM coded
    )
    SELECT * FROM tickets
    WHERE ${allOf(
      args.account && isAccount(sql`account`, args.account),
      args.service && sql`has_text(service, ${args.service})`,
      args.source_ip && sql`source_ip = ${plainAddress(sql`${args.source_ip}`)}`,
      args.kind && sql`kind = ${args.kind}`,
      args.outcome && sql`outcome = ${args.outcome}`,
      args.weak_encryption !== undefined && sql`weak_encryption = ${args.weak_encryption}`,
      args.no_preauth !== undefined && sql`no_preauth = ${args.no_preauth}`,
    )}
    ORDER BY ticks, record_ref`,
});
