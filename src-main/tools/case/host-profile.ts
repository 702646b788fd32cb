/** What kind of machine each host is, and which addresses and accounts it had. */
import { z } from 'zod';
import { ARTIFACT_KIND_NAMES, ARTIFACT_KINDS } from '../../artifacts/catalogue';
import type { Platform } from '../../artifacts/coverage';
import { occursOn } from '../../artifacts/platforms';
import { IS_CLOUD } from '../../correlate/cloud';
import { anyOf, fenced, type Sql, sql } from '../../store/sql';
import { maybeText } from '../common';

const MAX_LISTED = 50;
const period = { first_seen: maybeText, last_seen: maybeText };

export const hostProfile = z.object({
  system: maybeText,
  role: z.enum(['domain controller', 'web server', 'server', 'workstation', 'tenant', 'cloud account']).nullable(),
  zone: maybeText,
  code_page: maybeText,
  addresses: z.array(z.object({ address: z.string(), ...period })).describe(`The first ${MAX_LISTED} that it had`),
  address_count: z.int(),
  accounts: z
    .array(z.object({ account: z.string(), sid: maybeText, logons: z.int(), ...period }))
    .describe(`The ${MAX_LISTED} most active that logged on or ran something, less machines and built-in services`),
  account_count: z.int(),
});

function holdsKindOf(platform: Platform, butNot: Platform): Sql {
  const kinds = ARTIFACT_KIND_NAMES.filter((kind) => occursOn(kind, platform) && !occursOn(kind, butNot));
  return sql`bool_or(${anyOf(...kinds.map((kind) => ARTIFACT_KINDS[kind].where))})`;
}

/** Null for a host with only files that any system has, such as a web server's logs. */
const FAMILIES = sql`
  SELECT host, CASE
    WHEN ${holdsKindOf('windows', 'linux')} THEN 'Windows'
    WHEN ${holdsKindOf('macos', 'linux')} THEN 'macOS'
    WHEN ${holdsKindOf('linux', 'windows')} THEN 'Linux'
    WHEN ${holdsKindOf('m365', 'linux')} THEN 'Microsoft 365'
    WHEN ${holdsKindOf('aws', 'linux')} THEN 'AWS' END AS family
  FROM presence GROUP BY host`;

/** A disk may also hold older hives, in `Windows.old` or `RegBack`. The live one has the shortest path. */
const SETTINGS = sql`
  SELECT host, any_value(value) FILTER (name = 'ProductName') AS product,
    try_cast(any_value(value) FILTER (name = 'CurrentBuildNumber') AS INTEGER) AS build,
    any_value(lower(value)) FILTER (name = 'ProductType') AS product_type
  FROM (
    SELECT host, fields->>'Name' AS name, first(fields->>'Value' ORDER BY length(source_path), ref) AS value
    FROM records WHERE artifact = 'host_setting' AND NOT recovered GROUP BY ALL)
  GROUP BY host`;

/** At each boot, event 6009 gives the version and then the build. */
const BOOTED_BUILD = sql`
  SELECT host, try_cast(split_part(first(fields ORDER BY ticks DESC, ref)->>'Data', chr(10), 2) AS INTEGER) AS booted_build
  FROM records WHERE event_id = 6009 AND provider = 'EventLog' GROUP BY host`;

const SERVICES = sql`
  SELECT host, bool_or(action IN ('ticket', 'service_ticket')) AS issues_tickets,
    bool_or(artifact = 'web_request') AS serves_pages
  FROM acts WHERE action IN ('ticket', 'service_ticket', 'request') GROUP BY host`;

const ADDRESSES = sql`
  SELECT host, count(*) AS address_count,
    list({'address': address, 'first_seen': iso(first_ticks), 'last_seen': iso(last_ticks)}
      ORDER BY first_ticks, address)[:${MAX_LISTED}] AS addresses
  FROM addresses GROUP BY host`;

/** Windows gives people SIDs under S-1-5-21, or S-1-12-1 in Entra ID. Without a SID, the domain shows a built-in account. */
const BUILT_IN_DOMAIN = String.raw`^(nt[ -]aut\S*|autorit\S* nt|nt service|nt virtual machine|window manager|font driver host|iis apppool)\\`;
/** Counted first, so that the patterns are tried on each spelling and not on each act. */
const SPELLINGS = sql`
  SELECT host, actor, actor_sid, count(*) AS acts, count(*) FILTER (action = 'logon') AS logons, min(ticks) AS first_ticks,
    max(ticks) AS last_ticks
  FROM acts WHERE (action IN ('logon', 'start', 'command') OR ${IS_CLOUD}) AND outcome = 'done' GROUP BY host, actor, actor_sid`;
const ACCOUNTS = sql`
  SELECT host, count(*) AS account_count,
    list({'account': account, 'sid': sid, 'logons': logons, 'first_seen': iso(first_ticks), 'last_seen': iso(last_ticks)}
      ORDER BY activity DESC, account, sid)[:${MAX_LISTED}] AS accounts
  FROM (
    SELECT host, first(actor ORDER BY contains(actor, '\\') DESC, actor) AS account, min(actor_sid) AS sid, sum(acts) AS activity,
      sum(logons)::BIGINT AS logons, min(first_ticks) AS first_ticks, max(last_ticks) AS last_ticks
    FROM (${fenced(SPELLINGS)})
    WHERE NOT suffix(account_key(actor), '$')
      AND coalesce(regexp_matches(actor_sid, '^S-1-(5-21|12-1)-'), NOT regexp_matches(lower(actor), ${BUILT_IN_DOMAIN}))
    GROUP BY host, coalesce(actor_sid, lower(actor)))
  GROUP BY host`;

/** Windows 11 still calls itself Windows 10 in the registry. */
const FIRST_BUILD_OF_11 = 22_000;

/** `host` and `profile`, for each host. */
export const HOST_PROFILES = sql`
  SELECT host, {
    'system': nullif(concat_ws(', build ',
      coalesce(if(build >= ${FIRST_BUILD_OF_11}, replace(product, 'Windows 10', 'Windows 11'), product), family),
      coalesce(build, booted_build)), ''),
    'role': CASE
      WHEN family = 'Microsoft 365' THEN 'tenant'
      WHEN family = 'AWS' THEN 'cloud account'
      WHEN product_type = 'lanmannt' OR issues_tickets THEN 'domain controller'
      WHEN product_type = 'winnt' THEN 'workstation'
      WHEN serves_pages THEN 'web server'
      WHEN product_type = 'servernt' OR contains(product, 'Server') THEN 'server'
      WHEN product IS NOT NULL THEN 'workstation' END,
    'zone': zone, 'code_page': code_page,
    'addresses': coalesce(addresses, []), 'address_count': coalesce(address_count, 0),
    'accounts': coalesce(accounts, []), 'account_count': coalesce(account_count, 0)} AS profile
  FROM hosts LEFT JOIN host_locales USING (host) LEFT JOIN (${FAMILIES}) USING (host) LEFT JOIN (${SETTINGS}) USING (host)
    LEFT JOIN (${BOOTED_BUILD}) USING (host) LEFT JOIN (${SERVICES}) USING (host)
    LEFT JOIN (${ADDRESSES}) USING (host) LEFT JOIN (${ACCOUNTS}) USING (host)`;
