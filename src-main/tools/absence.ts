import { ARTIFACT_KIND_NAMES, ARTIFACT_KINDS, type ArtifactKindName } from '../artifacts/catalogue';
import type { Platform } from '../artifacts/coverage';
import { occursOn, platformOf } from '../artifacts/platforms';
import { joined, sql } from '../store/sql';
import type { StoreReader } from '../store/store';
import { groupBy, sortedUnique } from '../system/order';
import { hostsNamed } from './common';
import type { ToolResult } from './tool';

const MAX_PARTLY_READ = 20;

/** How much of one kind of artifact a host has. */
export interface Holding {
  host: string;
  artifact: ArtifactKindName;
  records: number;
  first_seen: string | null;
  last_seen: string | null;
  partly_read: string[];
  platform: Platform;
}

function withPlatforms(rows: Omit<Holding, 'platform'>[]): Holding[] {
  return [...groupBy(rows, ({ host }) => host).values()].flatMap((own) => {
    const platform = platformOf(own.filter(({ records }) => records > 0).map(({ artifact }) => artifact));
    return own.map((row) => ({ ...row, platform }));
  });
}

/** One row for each host and kind of artifact. */
export function holdingsOf(store: StoreReader): Promise<Holding[]> {
  return store.remember('holdings', async () => {
    const kinds = ARTIFACT_KIND_NAMES.map((name) => sql`CASE WHEN ${ARTIFACT_KINDS[name].where} THEN ${name} END`);
    const rows = await store.rows<Omit<Holding, 'platform'>>(sql`
      WITH held AS (
        SELECT unnest([${joined(kinds)}]) AS kind, host, records, first_ticks, last_ticks,
          CASE WHEN source IN (SELECT source FROM warnings) THEN path END AS warned
        FROM presence JOIN sources USING (source)
      )
      SELECT host, kind AS artifact, coalesce(sum(records), 0) AS records,
        iso(min(first_ticks)) AS first_seen, iso(max(last_ticks)) AS last_seen,
        list_sort(list_distinct(list(warned))) AS partly_read
      FROM hosts CROSS JOIN (SELECT unnest([${joined(ARTIFACT_KIND_NAMES.map((name) => sql`${name}`))}]) AS kind)
      LEFT JOIN held USING (host, kind)
      GROUP BY host, kind ORDER BY host, kind`);
    return withPlatforms(rows);
  });
}

type Absence = Pick<ToolResult, 'absent' | 'partly_read'>;

/** What a tool could not see, which is different from finding nothing. */
export function absenceFor(
  store: StoreReader,
  draws: readonly ArtifactKindName[],
  host: string | undefined,
): Promise<Absence> {
  if (draws.length === 0) return Promise.resolve({ absent: [], partly_read: [] });
  return host
    ? absenceOn(store, draws, host)
    : store.remember(`absence ${draws.join()}`, () => absenceOn(store, draws));
}

async function absenceOn(store: StoreReader, draws: readonly ArtifactKindName[], host?: string): Promise<Absence> {
  const index = await store.remember('holdings by kind', async () =>
    groupBy(await holdingsOf(store), ({ artifact }) => artifact),
  );
  const asked = host && (await hostsNamed(store, host));
  const heldOf = (artifact: ArtifactKindName): Holding[] =>
    index.get(artifact)?.filter((holding) => !asked || asked.includes(holding.host)) ?? [];
  const absent = draws.flatMap((artifact) => {
    const held = heldOf(artifact);
    // A Linux host does not lack Prefetch, unless the question was about nothing that Linux has.
    const isMissed = ({ platform }: Holding): boolean =>
      occursOn(artifact, platform) || !draws.some((kind) => occursOn(kind, platform));
    const hosts = held.filter((holding) => holding.records === 0 && isMissed(holding)).map((holding) => holding.host);
    return hosts.length > 0 || held.length === 0 ? [{ artifact, label: ARTIFACT_KINDS[artifact].label, hosts }] : [];
  });
  const partlyRead = sortedUnique(draws.flatMap(heldOf).flatMap((holding) => holding.partly_read));
  return { absent, partly_read: partlyRead.slice(0, MAX_PARTLY_READ) };
}
