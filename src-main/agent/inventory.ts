import type { ArtifactKindName } from '../artifacts/catalogue';
import type { Platform } from '../artifacts/coverage';
import { platformOf } from '../artifacts/platforms';
import { groupBy } from '../system/order';
import { getCoverage } from '../tools/case/get-coverage';
import { listEvidence } from '../tools/case/list-evidence';
import { listHosts } from '../tools/case/list-hosts';
import { assessCoverage } from '../tools/coverage/assess-coverage';
import type { RowOf } from '../tools/tool';
import type { Playbook } from './playbook';
import type { Run } from './run';

/** What the case holds. Every run starts by asking, whatever its playbook, because the report rests on it. */
export interface Inventory {
  sources: RowOf<typeof listEvidence>[];
  hosts: RowOf<typeof listHosts>[];
  coverage: RowOf<typeof getCoverage>[];
  soundness: RowOf<typeof assessCoverage>[];
}

export async function takeInventory(run: Run): Promise<Inventory> {
  return {
    sources: await run.all(listEvidence),
    hosts: await run.all(listHosts),
    coverage: await run.all(getCoverage),
    soundness: await run.all(assessCoverage),
  };
}

const divided = new WeakMap<Inventory, (host: string) => Inventory>();

function byHost({ sources, hosts, coverage, soundness }: Inventory): (host: string) => Inventory {
  const rowsOf = <Row extends { host: string | null }>(rows: Row[]): Map<string | null, Row[]> =>
    groupBy(rows, ({ host }) => host);
  const files = rowsOf(sources.flatMap((source) => source.hosts.map((host) => ({ host, source }))));
  const [profiles, covered, sound] = [rowsOf(hosts), rowsOf(coverage), rowsOf(soundness)];
  return (host) => ({
    sources: files.get(host)?.map(({ source }) => source) ?? [],
    hosts: profiles.get(host) ?? [],
    coverage: covered.get(host) ?? [],
    soundness: sound.get(host) ?? [],
  });
}

/** One host's rows. Searching all rows for each host and finding would cost the square of a fleet's size. */
export function inventoryOf(host: string, inventory: Inventory): Inventory {
  if (!divided.has(inventory)) divided.set(inventory, byHost(inventory));
  return divided.get(inventory)!(host);
}

export function platformOfHost(host: string | null, coverage: Inventory['coverage']): Platform {
  const present = coverage.filter((row) => row.kind === 'present' && row.host === host);
  return platformOf(present.map(({ subject }) => subject as ArtifactKindName));
}

/** What the playbook expects of a platform. One that it does not list is held to its Windows lines, and is not cleared. */
export function coverageFor(platform: Platform, { coverage }: Playbook): Omit<Playbook['coverage'], 'platforms'> {
  const own = platform === 'windows' ? undefined : coverage.platforms[platform];
  return own ? { ...own, period: own.period ?? coverage.period } : coverage;
}
