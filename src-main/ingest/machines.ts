/** Decides which machine each file and record belongs to, from the names that it logs, where it lies, and machine ids. */
import { shortName } from '../system/machine-names';
import { groupBy, sortedUnique } from '../system/order';
import { collectionOf, placeOfFile } from './collection';
import { type File, type Owner, ownerFinder, type ParsedFile } from './file-owners';
import type { LogConflict, MachineId } from './host-identity';
import { type KeyOf, nameKeys, type NameSpan, presentNames, type Rename, renamesShownBy } from './host-names';
import { type Collected, differenceFinder, namesakesAmong, placeName } from './namesakes';

/** The host of a file's records under one logged name, or of a whole file that has no records. */
export interface Attribution extends File, Owner {
  source: string;
  logged_host?: string;
  source_path: string;
  /** An examiner gave the file to its host. */
  isAssigned?: boolean;
}

export interface Machines {
  hosts: { host: string; aliases: string[]; clock_offset?: number; clock_zone?: string }[];
  attributions: Attribution[];
  assumptions: { kind: 'host' | 'correction'; host: string | null; message: string }[];
}

export interface HostEvidence {
  spans: readonly NameSpan[];
  renames: readonly Rename[];
  ids: readonly MachineId[];
  conflicts: readonly LogConflict[];
  /** The files that gave no records. */
  others: readonly (File & { source: string })[];
}

/** Where a system keeps its logs and settings. A log anywhere else on its disk is a file that somebody put there. */
const SYSTEM_PLACE =
  /^(?:windows\/system32\/(?:winevt|config|logfiles)|inetpub\/logs|(?:system\/volumes\/data\/)?(?:private\/)?(?:etc|var\/(?:log|adm|audit|db|run))|run|library\/logs)\//;
const NAME_FILE = /^(?:windows\/system32\/config\/system|etc\/hostname)$/;

function isStray(path: string): boolean {
  const { isMachine, onDisk } = collectionOf(path);
  return isMachine && !SYSTEM_PLACE.test(onDisk);
}

/** Windows names a log's file after its channel. Forwarded events lie in a file of another name. */
function isChannelFile({ path, channel }: NameSpan): boolean {
  const name = /(?:^|\/)(?:archive-)?([^/]+?)(?:-\d{4}(?:-\d+){6})?\.evtx$/i.exec(path)?.[1];
  return name !== undefined && name.toLowerCase() === channel?.replaceAll('/', '%4').toLowerCase();
}

/** Whether the machine that a file names wrote the file, by its kind and place. */
export function isOwnFile(span: NameSpan): boolean {
  return !isStray(span.path) && (isChannelFile(span) || NAME_FILE.test(collectionOf(span.path).onDisk));
}

/** An event that states a rename can be forged. It is not believed if it would lend a machine another one's name alone. */
function believedRenames(named: readonly NameSpan[], stated: readonly Rename[], keyOf: KeyOf): Rename[] {
  const byName = groupBy(named, (span) => keyOf(span.name));
  const placeOf = new Map(named.map((span) => [span.source, placeOfFile(span)]));
  return stated.filter(({ source, later }) => {
    const users = byName.get(keyOf(later)) ?? [];
    return (
      users.some((span) => span.source === source) || users.every((span) => placeOfFile(span) === placeOf.get(source))
    );
  });
}

/** The spans of one collection, by the present name of their machine. */
function machinesAt(
  here: readonly NameSpan[],
  renames: ReadonlyMap<string, Rename[]>,
  keyOf: KeyOf,
): Map<string, NameSpan[]> {
  const bySource = groupBy(here, (span) => span.source);
  const local = [...bySource.keys()].flatMap((source) => renames.get(source) ?? []);
  // A disk's own logs are one machine's, whatever names they hold. A log with several may collect other machines' events.
  const ofOneDisk = [...bySource.values()]
    .filter(([first, ...rest]) => rest.every((span) => keyOf(span.name) === keyOf(first.name)))
    .flatMap((spans) => spans.filter((span) => isOwnFile(span) && collectionOf(span.path).isMachine))
    .map((span) => span.name);
  const present = presentNames(here, local, ofOneDisk, keyOf);
  return groupBy(here, (span) => present.get(keyOf(span.name))!);
}

/** The owner of each span that names a host, in a file that lies where such files belong. */
function ownersOfLogs(inPlace: readonly NameSpan[], evidence: HostEvidence, keyOf: KeyOf): Map<NameSpan, Owner> {
  const renames = groupBy(
    [...believedRenames(inPlace, evidence.renames, keyOf), ...renamesShownBy(inPlace)],
    ({ source }) => source,
  );
  const idsOf = groupBy(evidence.ids, ({ source, name }) => `${source} ${name}`);
  const hivesAt = groupBy(
    evidence.spans.filter(({ name, path }) => name === '' && !isStray(path) && collectionOf(path).isMachine),
    placeOfFile,
  );

  const collected: (Collected & { spans: NameSpan[] })[] = [];
  const senders: [name: string, spans: NameSpan[]][] = [];
  for (const [place, here] of groupBy(inPlace, placeOfFile)) {
    for (const [name, spans] of machinesAt(here, renames, keyOf)) {
      const own = spans.filter(isOwnFile);
      const ids = [...own, ...(hivesAt.get(place) ?? [])].flatMap(
        (span) => idsOf.get(`${span.source} ${span.name}`) ?? [],
      );
      const [{ batch, path }] = spans as [NameSpan];
      if (own.length === 0) senders.push([name, spans]);
      else
        collected.push({
          name,
          batch,
          folder: collectionOf(path).folder,
          sources: own.map(({ source }) => source),
          ids,
          spans,
        });
    }
  }

  const owners = new Map<NameSpan, Owner>();
  const differenceOf = differenceFinder(evidence.conflicts);
  const namesakes = new Map(
    [...groupBy(collected, ({ name }) => name)].map(([name, all]) => [name, namesakesAmong(all, differenceOf)]),
  );
  for (const { host, members, assumption } of [...namesakes.values()].flat()) {
    for (const span of members.flatMap(({ spans }) => spans)) owners.set(span, { host, assumption });
  }
  for (const [name, spans] of senders) {
    const isAmbiguous = (namesakes.get(name)?.length ?? 0) > 1;
    const doubt = {
      host: `${name} (which one is not known)`,
      assumption: `Several machines are named ${name}, and some logs do not show which of them they are from.`,
    };
    for (const span of spans) owners.set(span, isAmbiguous ? doubt : { host: name });
  }

  return owners;
}

/** Adds the owner of each log that lies on a disk, but not where its system keeps logs. */
function addStrayLogs(owners: Map<NameSpan, Owner>, strays: readonly NameSpan[], keyOf: KeyOf): void {
  const inPlace = groupBy([...owners.keys()], placeOfFile);
  const inUse = new Set([...owners.keys()].map((span) => keyOf(span.name)));
  const renames = groupBy(renamesShownBy(strays), ({ source }) => source);
  for (const [place, here] of groupBy(strays, placeOfFile)) {
    const onDisk = inPlace.get(place) ?? [];
    const writers = new Set(onDisk.filter(isOwnFile).map((span) => owners.get(span)!.host));
    const ofDisk = onDisk.filter((span) => writers.size === 0 || writers.has(owners.get(span)!.host));
    for (const [name, spans] of machinesAt(here, renames, keyOf)) {
      const [{ batch, path }] = spans as [NameSpan];
      const own = ofDisk.find((span) => keyOf(span.name) === name);
      const apart = {
        host: `${name} (file found in ${placeName({ batch, folder: collectionOf(path).folder })})`,
        assumption: `${path} names ${name}, but lies outside the log folders of another machine's disk. It may be a sample or planted, so it is judged apart from both machines.`,
      };
      const owner = own ? owners.get(own)! : onDisk.length > 0 || inUse.has(name) ? apart : { host: name };
      for (const span of spans) owners.set(span, owner);
    }
  }
}

function hostsWithAliases(
  named: readonly NameSpan[],
  owners: ReadonlyMap<NameSpan, Owner>,
  keyOf: KeyOf,
): Map<string, string[]> {
  const byHost = groupBy(named, (span) => owners.get(span)!.host);
  // A name that another host goes by would lead searches and logons to the wrong one.
  const isFree = (name: string, host: string): boolean => keyOf(name) === host || !byHost.has(keyOf(name));
  return new Map(
    [...byHost].map(([host, spans]) => [
      host,
      sortedUnique(spans.map((span) => span.name.toUpperCase())).filter((name) => name !== host && isFree(name, host)),
    ]),
  );
}

export function resolveMachines(evidence: HostEvidence): Machines {
  const { spans } = evidence;
  const named = spans.filter((span) => span.name !== '' && span.live > 0);
  const keyOf = nameKeys(named.map((span) => span.name));
  const liesAstray = (span: NameSpan): boolean => [span.path, ...span.copies].every(isStray);
  const owners = ownersOfLogs(
    named.filter((span) => !liesAstray(span)),
    evidence,
    keyOf,
  );
  addStrayLogs(owners, named.filter(liesAstray), keyOf);
  const aliases = hostsWithAliases(named, owners, keyOf);
  const hostsByName = new Map(
    [
      ...groupBy(
        [...aliases].flatMap(([host, names]) =>
          [host, ...names, ...names.map(shortName)].map((name) => ({ name, host })),
        ),
        ({ name }) => name,
      ),
    ].map(([name, all]) => [name, aliases.has(name) ? [name] : sortedUnique(all.map(({ host }) => host))]),
  );
  const idsOf = groupBy(evidence.ids, ({ source, name }) => `${source} ${name}`);
  const hasLogsInPlace = new Set(named.filter(({ path }) => !isStray(path)).map(placeOfFile));
  const parsed = spans.map((span): ParsedFile => {
    const host = owners.get(span)?.host;
    const speaksForPlace = !isStray(span.path) || (host === keyOf(span.name) && !hasLogsInPlace.has(placeOfFile(span)));
    const ids = idsOf.get(`${span.source} ${span.name}`) ?? [];
    return { ...span, ids, host: speaksForPlace ? host : undefined, isOwn: isOwnFile(span) };
  });
  const ownerOfFile = ownerFinder(parsed, evidence.others, hostsByName);
  const bySource = groupBy(named, (span) => span.source);
  const byPlaceAndName = new Map(named.map((span) => [`${placeOfFile(span)} ${keyOf(span.name)}`, owners.get(span)!]));

  function ownerOfRest(span: NameSpan): Owner {
    const stated = span.derived?.host;
    // Later evidence may have shown the caller's name to be an earlier one.
    if (stated !== undefined)
      return { host: aliases.has(stated) ? stated : (hostsByName.get(keyOf(stated))?.[0] ?? stated) };
    const writers = sortedUnique(
      (bySource.get(span.derived?.from ?? span.source) ?? []).map((other) => owners.get(other)!.host),
    );
    // A name found only in slack is an earlier name of the machine that wrote the file, unless several wrote it.
    const host =
      byPlaceAndName.get(`${placeOfFile(span)} ${keyOf(span.name)}`)?.host ??
      (writers.length === 1 ? writers[0] : undefined);
    if (host !== undefined) return { host };
    return span.name === '' ? ownerOfFile(span) : { host: keyOf(span.name) };
  }

  const ofRecords = [...groupBy(spans, (span) => `${span.source} ${span.name}`).values()].map((same): Attribution => {
    const span = same.find((other) => owners.has(other)) ?? same[0];
    const { source, batch, path } = span;
    return {
      source,
      batch,
      path,
      logged_host: span.name,
      source_path: span.derived?.path ?? path,
      ...(owners.get(span) ?? ownerOfRest(span)),
    };
  });
  const hosts = new Set(ofRecords.map(({ host }) => host));
  const ofOthers = evidence.others.map((file): Attribution => ({
    ...file,
    source_path: file.path,
    host: ownerOfFile(file).host,
  }));
  return {
    hosts: sortedUnique(hosts).map((host) => ({ host, aliases: aliases.get(host) ?? [] })),
    attributions: [...ofRecords, ...ofOthers],
    assumptions: [],
  };
}
