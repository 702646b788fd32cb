import { z } from 'zod';
import { programOf } from '../../parsers/registry/command';
import { allOf, sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { groupBy, sortedUnique } from '../../system/order';
import { CITATION, citation, inPeriod, isFile, maybeText, onHost, scope, text } from '../common';
import { defineTool } from '../tool';

const MAX_COUNTERPARTS = 20;

const stored = z.object({
  ...citation,
  source: z.enum(['registry', 'system_log', 'security_log']),
  name: maybeText.describe('Event 7045 gives the display name here'),
  display_name: maybeText,
  image_path: maybeText,
  service_dll: maybeText,
  path: maybeText.describe('The binary, without arguments. For a service hosted by svchost, its DLL'),
  start: maybeText,
  type: maybeText,
  account: maybeText,
  installed_by: maybeText,
  control_set: maybeText,
  source_path: z.string(),
});
type Service = z.infer<typeof stored> & { in_period: boolean; is_current: boolean };

function servicesOf(store: StoreReader, args: { host?: string; from?: string; to?: string }): Promise<Service[]> {
  return store.rows<Service>(sql`
    SELECT ${CITATION}, path, source_path, coalesce(${inPeriod(args)}, false) AS in_period,
      CASE event_id WHEN 7045 THEN 'system_log' WHEN 4697 THEN 'security_log' ELSE 'registry' END AS source,
      coalesce(fields->>'Name', fields->>'ServiceName') AS name, fields->>'DisplayName' AS display_name,
      coalesce(fields->>'ImagePath', fields->>'ServiceFileName') AS image_path, fields->>'ServiceDll' AS service_dll,
      coalesce(fields->>'Start', fields->>'StartType', fields->>'ServiceStartType') AS start,
      coalesce(fields->>'Type', fields->>'ServiceType') AS type,
      nullif(coalesce(fields->>'Account', fields->>'AccountName', fields->>'ServiceAccount'), '') AS account,
      fields->>'SubjectUserName' AS installed_by, fields->>'ControlSet' AS control_set,
      coalesce((fields->>'Current') = 'true', false) AS is_current
    FROM records
    WHERE ${onHost(args.host)} AND (artifact = 'service'
      OR (event_id = 7045 AND provider = 'Service Control Manager') OR (event_id = 4697 AND channel = 'Security'))
    ORDER BY ticks, ref`);
}

/**
 * What ties an install event to a key. A display name may be a resource reference that no event repeats, so the
 * command line counts too, except a host process's, which many services share.
 */
function identitiesOf({ host, name, display_name, image_path }: Service): string[] {
  const command = /svchost\.exe|lsass\.exe/i.test(image_path ?? '')
    ? null
    : image_path?.replace(/^\\SystemRoot\\/i, '');
  return [name, display_name, command].flatMap((value) => (value ? [`${host}\n${value.toLowerCase()}`] : []));
}

function finderAmong(services: Service[]): (service: Service) => Service[] {
  const entries = services.flatMap((service) => identitiesOf(service).map((identity) => ({ identity, service })));
  const byIdentity = groupBy(entries, ({ identity }) => identity);
  return (service) =>
    identitiesOf(service).flatMap((identity) =>
      (byIdentity.get(identity) ?? []).slice(-MAX_COUNTERPARTS).map((entry) => entry.service),
    );
}

async function pathsOfFile(store: StoreReader, services: Service[], wanted: string): Promise<Set<string | null>> {
  const paths = JSON.stringify(sortedUnique(services.flatMap(({ path }) => path ?? [])));
  const rows = await store.rows<{ path: string }>(sql`
    SELECT path FROM (SELECT unnest(from_json(${paths}, '["VARCHAR"]')) AS path)
    WHERE ${allOf(isFile(wanted, sql`file_key(path)`))}`);
  return new Set(rows.map(({ path }) => path));
}

export const listServices = defineTool({
  name: 'list_services',
  area: 'configuration',
  description:
    'Services and drivers in time order: one row for each key in the SYSTEM hive (at its last write) and each ' +
    'install event (7045, 4697). Rows of one service cite each other.',
  input: {
    ...scope,
    name: text.optional().describe("A service's name or display name"),
    path: text.optional().describe('Only services with this binary: a full path in any spelling, or a bare name'),
  },
  row: {
    ...stored.shape,
    in_registry: z.boolean().nullable().describe('Whether the control set in use has it. Null without a SYSTEM hive'),
    counterpart_record_refs: z
      .array(z.string())
      .describe("A key's latest install events, or an event's keys: the same name or command line"),
  },
  draws: ['system_hive', 'system_log', 'security_log'],
  async answer(args, store) {
    const services = (await servicesOf(store, args)).map((service) => ({
      ...service,
      path: service.source === 'registry' ? service.path : (programOf(service.image_path ?? '') ?? null),
    }));
    const keys = services.filter(({ source }) => source === 'registry');
    const hostsWithHive = new Set(keys.map(({ host }) => host));
    const keysOf = finderAmong(keys);
    const installsOf = finderAmong(services.filter(({ source }) => source !== 'registry'));
    const paths = args.path ? await pathsOfFile(store, services, args.path) : undefined;
    const isNamed = ({ name, display_name }: Service): boolean =>
      !args.name || [name?.toLowerCase(), display_name?.toLowerCase()].includes(args.name.toLowerCase());

    return services.flatMap((service) => {
      const isKey = service.source === 'registry';
      const counterparts = isKey ? installsOf(service) : keysOf(service);
      const isWanted = [service, ...counterparts].some(isNamed) && (!paths || paths.has(service.path));
      if (!service.in_period || !isWanted) return [];
      const isCurrent = [service, ...counterparts].some(({ is_current }) => is_current);
      return {
        ...service,
        in_registry: hostsWithHive.has(service.host) ? isCurrent : null,
        counterpart_record_refs: sortedUnique(counterparts.map(({ record_ref }) => record_ref)),
      };
    });
  },
});
