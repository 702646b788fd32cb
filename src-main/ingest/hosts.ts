import { SENSOR_PARSERS } from '../artifacts/catalogue';
import { DERIVED_BATCH } from '../custody/derived';
import { applyClockOffsets } from '../store/clocks';
import { isOneOf, sql } from '../store/sql';
import type { Store, StoreReader } from '../store/store';
import { groupBy, sortedUnique } from '../system/order';
import { shortName } from '../system/machine-names';
import { placeOfFile } from './collection';
import { type Correction, correctMachines } from './corrections';
import type { DerivedSource } from './derived';
import { logConflicts, machineIds } from './host-identity';
import type { NameSpan, Rename } from './host-names';
import { type HostEvidence, isOwnFile, resolveMachines } from './machines';
import { dropRepeatedFiles } from './repeats';
import { sensorOf } from './sensors';
import { addTenants, IS_CLOUD_LOG } from './tenants';

const IS_UNIX_LOG = isOneOf(sql`artifact`, ['syslog', 'journal']);
const IS_SENSOR_LOG = sql`(${isOneOf(
  sql`coalesce(parser, '')`,
  SENSOR_PARSERS.map(({ name }) => name),
)})`;
const IS_OF_MACHINE = sql`NOT (${IS_SENSOR_LOG} OR ${IS_CLOUD_LOG})`;

/** A program's output is placed as the file that it was made from is. */
function placed(spans: NameSpan[], derived: readonly DerivedSource[]): NameSpan[] {
  const byPath = new Map(derived.map((file) => [file.path, file]));
  const sourceAt = new Map(spans.map(({ batch, path, source }) => [`${batch}/${path}`, source]));
  return spans.map((span) => {
    const file = span.batch === DERIVED_BATCH ? byPath.get(span.path) : undefined;
    if (!file) return span;
    const { batch, path } = file.made_from;
    return {
      ...span,
      batch,
      path,
      derived: { path: span.path, from: sourceAt.get(`${batch}/${path}`), host: file.host },
    };
  });
}

/** The logs that machines of one name, in several collections, wrote themselves. */
function logsOfNamesakes(spans: readonly NameSpan[]): string[] {
  const logs = groupBy(spans.filter(isOwnFile), ({ name, channel }) => `${shortName(name.toUpperCase())} ${channel}`);
  const shared = [...logs.values()].filter((same) => new Set(same.map(placeOfFile)).size > 1);
  return sortedUnique(shared.flat().map(({ source }) => source));
}

async function hostEvidence(store: StoreReader, derived: readonly DerivedSource[]): Promise<HostEvidence> {
  const logged = await store.rows<NameSpan>(sql`
    SELECT source, batch, sources.path, coalesce(parser, '') AS parser, name, channel, live, first_number, last_number,
      last_time, coalesce(copies, []) AS copies
    FROM (
      SELECT source, logged_host AS name, channel, count(*) FILTER (NOT recovered) AS live,
        min(record_number) FILTER (NOT recovered) AS first_number,
        max(record_number) FILTER (NOT recovered) AS last_number,
        iso(max(ticks) FILTER (NOT recovered)) AS last_time
      FROM parsed GROUP BY source, logged_host, channel
    ) JOIN sources USING (source)
    LEFT JOIN (
      SELECT sha256, list(path ORDER BY position) AS copies FROM sources
      WHERE starts_with(note, 'the same bytes as') GROUP BY sha256) USING (sha256)
    WHERE ${IS_OF_MACHINE} ORDER BY source, name, channel`);
  // Event 6011 holds the old name and then the new one.
  const renames = await store.rows<Rename>(sql`
    SELECT DISTINCT source, split_part(fields->>'Data', chr(10), 1) AS earlier,
      split_part(fields->>'Data', chr(10), 2) AS later
    FROM parsed WHERE event_id = 6011 AND provider = 'EventLog' AND (fields->>'Data') IS NOT NULL
    UNION
    SELECT source, logged_host, (fields->>'NewHostname') FROM parsed
    WHERE ${IS_UNIX_LOG} AND CASE WHEN ${IS_UNIX_LOG} THEN (fields->>'NewHostname') IS NOT NULL END
    ORDER BY ALL`);
  const spans = placed(logged, derived);
  const withRecords = new Set(spans.map(({ source }) => source));
  const files = await store.rows<HostEvidence['others'][number]>(sql`
    SELECT source, batch, path FROM sources WHERE ${IS_OF_MACHINE} AND batch <> ${DERIVED_BATCH} ORDER BY position`);
  const isOneCollection = new Set(spans.map(placeOfFile)).size === 1;
  return {
    spans,
    renames,
    ids: isOneCollection ? [] : await machineIds(store),
    conflicts: await logConflicts(store, logsOfNamesakes(spans)),
    others: files.filter(({ source }) => !withRecords.has(source)),
  };
}

async function storeSensors(store: Store): Promise<void> {
  const logs = await store.rows<{ source: string; path: string }>(sql`
    SELECT source, path FROM sources WHERE ${IS_SENSOR_LOG} ORDER BY position`);
  const rows = logs.map(({ source, path }) => ({ source, logged_host: '', host: sensorOf(path), source_path: path }));
  await store.insert('source_hosts', rows);
  await store.insert(
    'sensors',
    sortedUnique(rows.map(({ host }) => host)).map((host) => ({ host })),
  );
}

/** Assigns every file and record stored so far to a machine, a tenant or a sensor, in place of any earlier assignment. */
export async function assignHosts(
  store: Store,
  corrections: readonly Correction[] = [],
  derived: readonly DerivedSource[] = [],
): Promise<void> {
  const machines = resolveMachines(await hostEvidence(store, derived));
  await addTenants(store, machines);
  correctMachines(machines, corrections);
  const { hosts, attributions } = machines;
  const names = new Set(hosts.map(({ host }) => host));
  const inferred = new Map(attributions.flatMap(({ host, assumption }) => (assumption ? [[assumption, host]] : [])));
  await store.run(sql`
    DELETE FROM hosts; DELETE FROM sensors; DELETE FROM source_hosts; DELETE FROM file_hosts;
    DELETE FROM assumptions WHERE kind IN ('host', 'correction')`);
  await store.insert('hosts', hosts);
  await store.insert(
    'source_hosts',
    attributions.flatMap(({ source, logged_host, host, source_path }) =>
      logged_host === undefined ? [] : [{ source, logged_host, host, source_path }],
    ),
  );
  await store.insert(
    'file_hosts',
    attributions.flatMap(({ source, logged_host, host }) =>
      logged_host === undefined && names.has(host) ? [{ source, host }] : [],
    ),
  );
  await store.insert('assumptions', [
    ...[...inferred].map(([message, host]) => ({ kind: 'host', host, message })),
    ...machines.assumptions,
  ]);
  await storeSensors(store);
  await dropRepeatedFiles(store);
  await applyClockOffsets(store);
}
