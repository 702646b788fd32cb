import { Info } from 'luxon';
import { findIana } from 'windows-iana';
import { sql } from '../store/sql';
import type { Store, StoreReader } from '../store/store';
import { InputError } from '../system/errors';
import { groupBy, sortedUnique } from '../system/order';
import { collectionOf, placeOfFile } from './collection';
import type { Correction, ZoneCorrection } from './corrections';
import type { PlannedSource } from './sources';

/** CLDR's territory for the principal zone of a Windows zone. */
const WORLD = '001';

interface Setting {
  batch: number;
  path: string;
  name: string;
  /** The name is one of Windows's own. */
  is_windows: boolean;
}

export function checkZone(zone: string): void {
  // Luxon's words for this machine's own zone would make the report depend on where it was made.
  if (!Info.normalizeZone(zone).isValid || /^(local|system|default)$/i.test(zone)) {
    throw new InputError(`"${zone}" is not a time zone. Give a name such as Europe/Paris, or an offset such as UTC+2.`);
  }
}

/**
 * The hosts' own settings, best first: the registry's, or `/etc/localtime` before `/etc/timezone`; then the latest that
 * the daily uptime event gave.
 */
function settings(store: StoreReader): Promise<Setting[]> {
  return store.rows<Setting>(sql`
    SELECT batch, sources.path, (fields->>'Name') IS DISTINCT FROM 'TimeZone' AS is_windows,
      coalesce(fields->>'Value', regexp_extract(fields->>'Data', '-?\\d+ ([^\\n]+)\\s*$', 1)) AS name
    FROM parsed JOIN sources USING (source)
    WHERE NOT recovered AND CASE
      WHEN artifact = 'host_setting' THEN (fields->>'Name') IN ('TimeZoneKeyName', 'TimeZone')
      ELSE event_id = 6013 AND provider = 'EventLog' END
    QUALIFY row_number() OVER (PARTITION BY source ORDER BY record_number DESC, ref) = 1
    ORDER BY artifact = 'host_setting' DESC, sources.path LIKE '%timezone', ticks DESC, ref`);
}

/** The zone that each collection's own settings give, by `placeOfFile`. */
export async function ownZones(store: StoreReader): Promise<Map<string, { zone: string; basis: string }>> {
  const own = new Map<string, { zone: string; basis: string }>();
  for (const setting of (await settings(store)).reverse()) {
    const [zone] = setting.is_windows ? findIana(setting.name ?? '', WORLD) : [setting.name];
    if (zone) own.set(placeOfFile(setting), { zone, basis: `the host's own setting in ${setting.path}` });
  }
  return own;
}

/** The zone that an examiner gave a file's host: for a file that it had then, or one collected beside its logs since. */
async function correctedZones(
  store: Store,
  corrections: readonly Correction[],
): Promise<(source: PlannedSource) => { zone: string; basis: string } | undefined> {
  const zones = corrections.filter((one): one is ZoneCorrection => one.kind === 'zone').reverse();
  if (zones.length === 0) return () => undefined;
  const logged = await store.rows<{ batch: number; path: string; name: string }>(sql`
    SELECT DISTINCT batch, sources.path, upper(logged_host) AS name FROM parsed JOIN sources USING (source)
    WHERE logged_host <> '' AND NOT recovered`);
  const namesAt = groupBy(logged, placeOfFile);
  return (source) => {
    const found =
      zones.find(({ files }) => files.includes(`${source.batch}/${source.path}`)) ??
      zones.find(({ names }) => namesAt.get(placeOfFile(source))?.every(({ name }) => names.includes(name)));
    return found && { zone: found.zone, basis: `as ${found.author} set for ${found.host}` };
  };
}

/** The zone for each file that writes local times. Each choice is stored as an assumption, for the report. */
export async function chooseZones(
  store: Store,
  sources: PlannedSource[],
  fallback?: string,
  corrections: readonly Correction[] = [],
): Promise<Map<string, string>> {
  const own = await ownZones(store);
  const otherwise = fallback
    ? { zone: fallback, basis: 'as the examiner asked' }
    : { zone: 'UTC', basis: "because the host's zone is not in the evidence. If it was another, give --timezone" };
  const corrected = await correctedZones(store, corrections);
  const choices = sources.map((source) => ({
    source,
    ...(corrected(source) ?? own.get(placeOfFile(source)) ?? otherwise),
  }));
  const messages = choices.map(({ source, zone, basis }) => {
    const { folder } = collectionOf(source.path);
    return `Local times in ${source.parser} files${folder && ` under "${folder}"`} were read as ${zone}, ${basis}.`;
  });
  await store.insert(
    'assumptions',
    sortedUnique(messages).map((message) => ({ kind: 'time_zone', message })),
  );
  return new Map(choices.map(({ source, zone }) => [source.source, zone]));
}
