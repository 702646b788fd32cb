import { z } from 'zod';
import { IS_BOOT, isEvent, plainAddress, plainHex, qualified, SECURITY, stated } from '../../correlate/events';
import { anyOf, sql } from '../../store/sql';
import { groupBy } from '../../system/order';
import { CITATION, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';
import { eventsWhere, namesAccount, overlaps } from './events';

const SERVICES = 'Microsoft-Windows-TerminalServices';
/** The events that open one connection follow each other within this time, as do those that close it. */
const SAME_STEP_SECONDS = 120;
const OPENS = new Set([1149, 4624, 4778, 21, 22, 25]);
const ENDS: Readonly<Record<number, 'logoff' | 'disconnect'>> = {
  23: 'logoff',
  4634: 'logoff',
  4647: 'logoff',
  24: 'disconnect',
  4779: 'disconnect',
};
const OUTBOUND = 1024;

const direction = z.enum(['inbound', 'outbound']);
const row = {
  record_ref: z.string(),
  host: z.string(),
  datetime: z.string(),
  direction,
  stage: z
    .enum(['attempted', 'connected', 'logon', 'reconnect', 'end_only'])
    .describe('The most that is shown. connected: the listener accepted it (1149), which proves no desktop session'),
  account: maybeText.describe('For an outbound attempt, the SID of the local user'),
  source_ip: maybeText,
  client_name: maybeText,
  destination: maybeText,
  session_id: maybeText,
  logon_id: maybeText,
  end_time: maybeText,
  ended_by: z.enum(['logoff', 'disconnect']).nullable(),
  event_ids: z.array(z.int()),
  record_refs: z.array(z.string()),
};
type Connection = z.output<z.ZodObject<typeof row>>;
const DETAILS = ['account', 'source_ip', 'client_name', 'destination', 'session_id', 'logon_id'] as const;
type RdpEvent = Pick<Connection, 'record_ref' | 'host' | 'datetime' | (typeof DETAILS)[number]> & { event_id: number };

function secondsBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / 1000;
}

/** Two values that are the same, as far as both are known. */
function agree(a: string | null, b: string | null): boolean {
  return a === null || b === null || a === b;
}

function continues(connection: Connection, event: RdpEvent): boolean {
  if (!agree(connection.source_ip, event.source_ip) || !agree(connection.session_id, event.session_id)) return false;
  if (connection.account && event.account && !namesAccount(connection.account, event.account.replace(/^.*\\/, '')))
    return false;
  if (OPENS.has(event.event_id)) {
    // An administrator's logon is logged twice, once for each token.
    const isRepeat =
      event.event_id === 1149 || (event.event_id !== 4624 && connection.event_ids.includes(event.event_id));
    return (
      !isRepeat && !connection.end_time && secondsBetween(connection.datetime, event.datetime) <= SAME_STEP_SECONDS
    );
  }
  if (event.event_id === 4634 || event.event_id === 4647) {
    return !connection.end_time && connection.stage === 'logon' && connection.logon_id === event.logon_id;
  }
  if (connection.stage === 'connected' || (event.event_id === 23 && connection.session_id === null)) return false;
  return !connection.end_time || secondsBetween(connection.end_time, event.datetime) <= SAME_STEP_SECONDS;
}

function add(connection: Connection, event: RdpEvent): void {
  const id = event.event_id;
  for (const detail of DETAILS) connection[detail] ??= event[detail];
  // A reconnection logs on briefly, then takes over the session of an earlier logon.
  if (id === 4778) connection.logon_id = event.logon_id;
  if (id === 25 || id === 4778) connection.stage = 'reconnect';
  else if (OPENS.has(id) && connection.stage !== 'reconnect') connection.stage = id === 1149 ? 'connected' : 'logon';
  if (ENDS[id] && !connection.end_time) [connection.end_time, connection.ended_by] = [event.datetime, ENDS[id]];
  connection.event_ids.push(id);
  connection.record_refs.push(event.record_ref);
}

/** Only this many of the latest connections are tried for each event, so that a flood of them stays linear. */
const MAX_OPEN = 1000;

function hostConnections(events: readonly RdpEvent[]): Connection[] {
  const connections: Connection[] = [];
  let recent: Connection[] = [];
  for (const event of events) {
    const id = event.event_id;
    if (!OPENS.has(id) && !ENDS[id] && id !== OUTBOUND) {
      recent = [];
      continue;
    }
    let connection = id === OUTBOUND ? undefined : recent.find((candidate) => continues(candidate, event));
    if (!connection) {
      // With no address, the event may be about the console.
      if (event.source_ip === null && ![OUTBOUND, 1149, 4624].includes(id)) continue;
      connection = {
        ...event,
        direction: id === OUTBOUND ? 'outbound' : 'inbound',
        stage: id === OUTBOUND ? 'attempted' : 'end_only',
        end_time: null,
        ended_by: null,
        event_ids: [],
        record_refs: [],
      };
      connections.push(connection);
      if (id !== OUTBOUND && recent.unshift(connection) > MAX_OPEN) recent.pop();
    }
    add(connection, event);
  }
  return connections;
}

export const analyzeRdpSessions = defineTool({
  name: 'analyze_rdp_sessions',
  area: 'event logs',
  description:
    'Who used Remote Desktop, from where and for how long? One row for each connection, joined from events 1149, ' +
    '21 to 25, 4624 of type 10, 4778 and 4779, and one for each outbound attempt (1024). Console sessions are left out.',
  input: { ...scope, account: text.optional(), source_ip: text.optional(), direction: direction.optional() },
  row,
  draws: ['rdp_log', 'logon_events'],
  async answer(args, store) {
    const wanted = anyOf(
      isEvent(`${SERVICES}-RemoteConnectionManager`, 1149),
      isEvent(`${SERVICES}-LocalSessionManager`, 21, 22, 23, 24, 25),
      isEvent(`${SERVICES}-ClientActiveXCore`, OUTBOUND),
      isEvent(SECURITY, 4778, 4779, 4647),
      sql`${isEvent(SECURITY, 4624, 4634)} AND ${stated('LogonType')} IN ('10', '12')`,
      IS_BOOT,
    );
    // The console's address is the word LOCAL in the host's language, so a remote one is told by its form.
    const events = await store.rows<RdpEvent>(sql`
      SELECT ${CITATION}, event_id,
        coalesce(${qualified('Param2', 'Param1')}, ${qualified('TargetDomainName', 'TargetUserName')},
          ${qualified('AccountDomain', 'AccountName')}, ${stated('User')},
          CASE event_id WHEN 1024 THEN ${stated('Security_UserID')} END) AS account,
        ${plainAddress(stated('Param3', 'Address', 'IpAddress', 'ClientAddress'))} AS source_ip,
        ${stated('ClientName')} AS client_name, ${stated('Value')} AS destination, ${stated('SessionID')} AS session_id,
        ${plainHex(stated('TargetLogonId', 'LogonID'))} AS logon_id
      FROM ${eventsWhere(args.host, wanted)}
      WHERE source_ip IS NULL OR regexp_matches(source_ip, '[.:]')
      ORDER BY host, ticks, record_ref`);
    const source = args.source_ip?.toLowerCase().replace(/^::ffff:/, '');
    return [...groupBy(events, (event) => event.host).values()]
      .flatMap(hostConnections)
      .filter(
        (connection) =>
          (!args.account || namesAccount(connection.account, args.account)) &&
          (!source || connection.source_ip === source) &&
          (!args.direction || connection.direction === args.direction) &&
          overlaps(args, connection.datetime, connection.end_time ?? undefined),
      );
  },
});
