import { z } from 'zod';
import { finderAmong, type Service, serviceColumns, servicesOf } from '../../correlate/services';
import { sortedUnique } from '../../system/order';
import { inPeriod, onHost, pathsOfFile, scope, text } from '../common';
import { defineTool } from '../tool';

const BYTES_OF_A_SERVICE = 2000;

export const listServices = defineTool({
  name: 'list_services',
  area: 'configuration',
  description:
    'Services and drivers in time order: one row for each key in the SYSTEM hive (at its last write) and each ' +
    'installation (7045, 4697). Rows of one service cite each other.',
  input: {
    ...scope,
    name: text.optional().describe("A service's name or display name"),
    path: text.optional().describe('Only services with this binary: a full path in any spelling, or a bare name'),
  },
  row: {
    ...serviceColumns,
    in_registry: z.boolean().nullable().describe('Whether the control set in use has it. Null without a SYSTEM hive'),
    counterpart_record_refs: z
      .array(z.string())
      .describe("A key's latest install events, or an event's keys: the same name or command line"),
  },
  draws: ['system_hive', 'system_log', 'security_log'],
  async answer(args, store) {
    const selection = { hosts: onHost(args.host), period: inPeriod(args) };
    // The loop asks about one host's services name by name.
    const services = await store.remember(
      `services ${selection.hosts.key} ${selection.period.key}`,
      () => servicesOf(store, selection),
      ({ length }) => length * BYTES_OF_A_SERVICE,
    );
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
        counterpart_record_refs: sortedUnique(counterparts.flatMap(({ record_refs }) => record_refs)),
      };
    });
  },
});
