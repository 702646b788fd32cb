import { z } from 'zod';
import { ARTIFACT_KIND_NAMES, ARTIFACT_KINDS } from '../../artifacts/catalogue';
import { sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { groupBy, sortedUnique } from '../../system/order';
import { spokenTime } from '../../system/ticks';
import { defineTool } from '../tool';
import { type Hole, holesIn } from './holes';
import { type LoggedPeriod, loggedPeriods, periodSchema } from './periods';
import { unsoundFiles } from './unsound-files';

const faultSchema = z.object({
  path: z.string(),
  artifacts: z.array(z.string()).nullable().describe('The kinds that it may hold; null if it may hold any'),
  state: z.enum(['unread', 'damaged', 'empty']),
  problem: z.string(),
});
export type Fault = z.output<typeof faultSchema>;

function faultOf({ host, channel, path, missing, from, to }: Hole): (Fault & { host: string })[] {
  if (path === null) return [];
  const artifacts = ARTIFACT_KIND_NAMES.filter((name) => ARTIFACT_KINDS[name].channels?.includes(channel));
  const problem = `lacks ${missing} of the ${channel} log's records, between ${spokenTime(from)} and ${spokenTime(to)}`;
  return [{ host, path, artifacts, state: 'damaged', problem }];
}

/** A row for each host. Its `periods` depend on that host alone, but whose a faulty file is may depend on the others. */
export async function soundnessOf(
  store: StoreReader,
  periods: ReadonlyMap<string, LoggedPeriod[]>,
): Promise<{ host: string; periods: LoggedPeriod[]; faults: Fault[] }[]> {
  const holes = await holesIn(store);
  const files = (await unsoundFiles(store)).flatMap((file) => file.hosts.map((host) => ({ ...file, host })));
  const faults = groupBy<Fault & { host: string }, string>([...files, ...holes.flatMap(faultOf)], ({ host }) => host);
  const known = await store.rows<{ host: string }>(sql`SELECT host FROM hosts`);
  return sortedUnique([...known.map(({ host }) => host), ...faults.keys()]).map((host) => ({
    host,
    periods: periods.get(host) ?? [],
    faults: faults.get(host) ?? [],
  }));
}

export const assessCoverage = defineTool({
  name: 'assess_coverage',
  area: 'case',
  description:
    'For which period does silence in a log mean something? For each host, the latest period for which each of its ' +
    'logs is provably unbroken, and the files that may hold one of its sources but are unread, damaged or empty.',
  input: {},
  row: { host: z.string(), periods: z.array(periodSchema), faults: z.array(faultSchema) },
  draws: [],
  async answer(_, store) {
    return soundnessOf(store, await loggedPeriods(store, await holesIn(store)));
  },
});
