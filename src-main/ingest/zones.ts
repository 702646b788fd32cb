import { FixedOffsetZone, Info } from 'luxon';
import { findIana } from 'windows-iana';
import { sql } from '../store/sql';
import type { Store, StoreReader } from '../store/store';
import { InputError } from '../system/errors';
import { groupBy, sortedUnique } from '../system/order';
import { zoneOfPath } from '../system/zone-names';
import { collectionOf, placeOfFile } from './collection';
import type { Correction, ZoneCorrection } from './corrections';
import type { PlannedSource } from './planned-source';

/** CLDR's territory for the principal zone of a Windows zone. */
const WORLD = '001';
/** The last value of event 6013: the bias, and the zone's name. */
const UPTIME_ZONE = String.raw`(-?\d+) ([^\n]+)\s*$`;
/** UAC keeps the output of commands beside the machine's files. */
const LIVE_RESPONSE = /(^|\/)live_response\/system\/[^/]+$/;
/** A container or a chroot has an `etc` of its own, which says nothing of its host. */
const HOSTS_OWN_ETC = /^(?:private\/)?etc\/(?:sysconfig\/)?[^/]+$/;

interface Setting {
  batch: number;
  path: string;
  name: string | null;
}

interface UnixSetting extends Setting {
  /** The name is the text of a link. */
  is_link: boolean;
}

interface WindowsSetting extends Setting {
  /** Minutes to add to standard time to get UTC. */
  bias: string | null;
}

export interface ZoneChoice {
  zone: string;
  basis: string;
  /** The examiner gave it for the whole case. */
  isDefault?: boolean;
  lacksSummerTime?: boolean;
}

const UNKNOWN: ZoneChoice = {
  zone: 'UTC',
  basis: "because the host's zone is not in the evidence. If it was another, give --timezone",
};

export function checkZone(zone: string): void {
  // Luxon's words for this machine's own zone would make the report depend on where it was made.
  if (!Info.normalizeZone(zone).isValid || /^(local|system|default)$/i.test(zone)) {
    throw new InputError(`"${zone}" is not a time zone. Give a name such as Europe/Paris, or an offset such as UTC+2.`);
  }
}

/** What Windows hosts state, best first: the registry's setting, then the latest that the daily uptime event gave. */
function windowsSettings(store: StoreReader): Promise<WindowsSetting[]> {
  return store.rows<WindowsSetting>(sql`
    SELECT batch, sources.path, name, bias FROM (
      SELECT source, true AS in_registry, NULL AS ticks,
        min(fields->>'Value') FILTER ((fields->>'Name') IN ('TimeZoneKeyName', 'StandardName')) AS name,
        min(fields->>'Value') FILTER ((fields->>'Name') = 'Bias') AS bias
      FROM parsed WHERE artifact = 'host_setting' AND NOT recovered GROUP BY source
      UNION ALL (
        SELECT source, false, ticks, regexp_extract(fields->>'Data', ${UPTIME_ZONE}, 2),
          regexp_extract(fields->>'Data', ${UPTIME_ZONE}, 1)
        FROM parsed WHERE event_id = 6013 AND provider = 'EventLog' AND NOT recovered
        QUALIFY row_number() OVER (PARTITION BY source ORDER BY record_number DESC, ref) = 1)
    ) JOIN sources USING (source)
    ORDER BY in_registry DESC, ticks DESC, source`);
}

/** What Unix hosts state, best first: `/etc/localtime`, which is what programs go by, and `/etc/timezone` last. */
async function unixSettings(store: StoreReader): Promise<UnixSetting[]> {
  const rows = await store.rows<UnixSetting>(sql`
    FROM (
      SELECT batch, path, link_target AS name, true AS is_link FROM sources WHERE link_target IS NOT NULL
      UNION ALL
      SELECT batch, sources.path, fields->>'Value', false FROM parsed JOIN sources USING (source)
      WHERE artifact = 'host_setting' AND CASE WHEN artifact = 'host_setting' THEN (fields->>'Name') = 'TimeZone' END
    ) ORDER BY path LIKE '%localtime' DESC, path LIKE '%.txt' DESC, path LIKE '%timezone', batch, path`);
  return rows.filter(({ path }) => LIVE_RESPONSE.test(path) || HOSTS_OWN_ETC.test(collectionOf(path).onDisk));
}

const placeOfSetting = ({ batch, path }: Setting): string =>
  placeOfFile({ batch, path: path.replace(LIVE_RESPONSE, '$1[root]/etc/localtime') });

/** The zone that each collection's own settings give, by `placeOfFile`. */
export async function ownZones(store: StoreReader): Promise<Map<string, ZoneChoice>> {
  const own = new Map<string, ZoneChoice>();
  function offer(setting: Setting, zone: string | undefined, more?: Partial<ZoneChoice>): void {
    const place = placeOfSetting(setting);
    if (zone && !own.has(place)) own.set(place, { zone, basis: `the host's own setting in ${setting.path}`, ...more });
  }
  for (const setting of await unixSettings(store)) {
    offer(setting, setting.is_link ? zoneOfPath(setting.name!) : setting.name!);
  }
  const windows = await windowsSettings(store);
  for (const setting of windows) offer(setting, findIana(setting.name ?? '', WORLD)[0]);
  // A zone's name may be in the host's language, but its offset in winter still holds.
  for (const setting of windows.filter(({ bias }) => /^-?\d{1,3}$/.test(bias ?? ''))) {
    const basis = `the host's standard offset in ${setting.path}. If it had summer time, give --timezone`;
    offer(setting, FixedOffsetZone.instance(-Number(setting.bias) || 0).name, { basis, lacksSummerTime: true });
  }
  return own;
}

/** The zone that an examiner gave a file's host: for a file that it had then, or one collected beside its logs since. */
async function correctedZones(
  store: Store,
  corrections: readonly Correction[],
): Promise<(source: PlannedSource) => ZoneChoice | undefined> {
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

/** The zones that an examiner gave to hosts, by the `placeOfFile` of their files. A place shared by hosts has none. */
export async function correctedPlaces(store: StoreReader): Promise<Record<string, string>> {
  const files = await store.rows<{ batch: number; path: string; zone: string | null }>(sql`
    SELECT DISTINCT batch, path, clock_zone AS zone FROM source_hosts JOIN sources USING (source) JOIN hosts USING (host)
    WHERE batch > 0 AND EXISTS (FROM hosts WHERE clock_zone IS NOT NULL) ORDER BY ALL`);
  return Object.fromEntries(
    [...groupBy(files, placeOfFile)].flatMap(([place, [first, ...others]]) =>
      first.zone && others.every(({ zone }) => zone === first.zone) ? [[place, first.zone]] : [],
    ),
  );
}

/** The zone of any file, if the examiner or the evidence gives one. */
export async function zoneChooser(
  store: Store,
  fallback?: string,
  corrections: readonly Correction[] = [],
): Promise<(source: PlannedSource) => ZoneChoice | undefined> {
  const own = await ownZones(store);
  const corrected = await correctedZones(store, corrections);
  const asked = fallback ? { zone: fallback, basis: 'as the examiner asked', isDefault: true } : undefined;
  return (source) => {
    const stated = own.get(placeOfFile(source));
    return corrected(source) ?? (stated?.lacksSummerTime ? (asked ?? stated) : (stated ?? asked));
  };
}

/** The zone for each file that writes local times. Each choice is stored as an assumption, for the report. */
export async function chooseZones(
  store: Store,
  sources: PlannedSource[],
  fallback?: string,
  corrections: readonly Correction[] = [],
): Promise<Map<string, string>> {
  const choose = await zoneChooser(store, fallback, corrections);
  const choices = sources.map((source) => ({ source, ...(choose(source) ?? UNKNOWN) }));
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
