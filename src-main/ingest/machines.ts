import { groupBy, sortedBy, sortedUnique } from '../system/order';
import { collectionOf, placeOfFile } from './collection';

/** The records that one file holds under one logged name (empty if they name no host) in one channel. */
export interface NameSpan {
  source: string;
  batch: number;
  path: string;
  name: string;
  channel: string | null;
  /** Records not carved from slack. The numbers and the time are theirs. */
  live: number;
  first_number: number | null;
  last_number: number | null;
  last_time: string | null;
  /** For a program's output: its own path, the source that it was made from, and the machine that the caller named. */
  derived?: { path: string; from: string | undefined; host: string | undefined };
}

/** A rename that an event in `source` states outright. */
export interface Rename {
  source: string;
  earlier: string;
  later: string;
}

export interface Machines {
  hosts: { host: string; aliases: string[]; clock_offset?: number; clock_zone?: string }[];
  sourceHosts: { source: string; logged_host: string; host: string; source_path: string }[];
  assumptions: { kind: 'host' | 'correction'; host: string | null; message: string }[];
}

export const UNNAMED_HOST = 'unnamed host';

function shortName(name: string): string {
  return /^[\d.]+$/.test(name) ? name : name.replace(/\..*/s, '');
}

/** One identity for a name across letter case and its DNS suffix, unless the suffix is what tells two machines apart. */
function nameKeys(names: readonly string[]): (name: string) => string {
  const qualified = sortedUnique(names.map((name) => name.toUpperCase())).filter((name) => shortName(name) !== name);
  const domains = groupBy(qualified, shortName);
  return (name) => {
    const short = shortName(name.toUpperCase());
    return (domains.get(short)?.length ?? 0) > 1 ? name.toUpperCase() : short;
  };
}

/** A log numbers its own events without a break, so a name that takes over at the next number is a new name. */
function renamesShownBy(spans: readonly NameSpan[]): Rename[] {
  const numbered = spans.filter((span) => span.first_number !== null);
  return [...groupBy(numbered, (span) => `${span.source} ${span.channel}`).values()].flatMap((log) => {
    const inOrder = sortedBy(
      log,
      (span) => span.first_number!,
      (span) => span.name,
    );
    const changes = inOrder.slice(1).map((later, at) => ({ earlier: inOrder[at]!, later }));
    // Interleaved names are several machines, as in a forwarded log.
    if (changes.some(({ earlier, later }) => later.first_number! <= earlier.last_number!)) return [];
    return changes
      .filter(({ earlier, later }) => later.first_number === earlier.last_number! + 1)
      .map(({ earlier, later }) => ({ source: later.source, earlier: earlier.name, later: later.name }));
  });
}

/**
 * The machine behind each name that one collection logs. Renames hold only within a collection, because machines
 * made from one image share their first names.
 */
function machinesOfNames(spans: NameSpan[], renames: Rename[], keyOf: (name: string) => string): Map<string, string> {
  const lastSeen = new Map(
    sortedBy(spans, (span) => span.last_time ?? '').map((s) => [keyOf(s.name), s.last_time ?? '']),
  );
  const families = new Map([...lastSeen.keys()].map((key) => [key, [key]]));
  const superseded = new Set<string>();
  for (const rename of renames) {
    const [earlier, later] = [families.get(keyOf(rename.earlier)), families.get(keyOf(rename.later))];
    if (!earlier || !later || keyOf(rename.earlier) === keyOf(rename.later)) continue;
    superseded.add(keyOf(rename.earlier));
    const family = sortedUnique([...earlier, ...later]);
    for (const key of family) families.set(key, family);
  }
  const current = (family: string[]): string =>
    sortedBy(
      family,
      (key) => (superseded.has(key) ? 0 : 1),
      (key) => lastSeen.get(key)!,
      (key) => key,
    ).at(-1)!;
  return new Map([...families].map(([key, family]) => [key, current(family)]));
}

function commonest(hosts: readonly string[]): string | undefined {
  return sortedBy(
    groupBy(hosts, (host) => host),
    ([, uses]) => -uses.length,
    ([host]) => host,
  )[0]?.[0];
}

/** From the file's own folder up to its batch. */
function foldersAbove({ batch, path }: NameSpan): string[] {
  const parts = `${batch}/${path}`.split('/').slice(0, -1);
  return parts.map((_, up) => parts.slice(0, parts.length - up).join('/'));
}

/** Decides which machine each record belongs to, from the names that the evidence logs and where its files lie. */
export function resolveMachines(spans: readonly NameSpan[], stated: readonly Rename[]): Machines {
  const named = spans.filter((span) => span.name !== '' && span.live > 0);
  const keyOf = nameKeys(named.map((span) => span.name));
  const renames = groupBy([...stated, ...renamesShownBy(named)], (rename) => rename.source);
  const hostOf = new Map<NameSpan, string>();
  const namesAt = new Map<string, Map<string, string>>();
  const hostsAt = new Map<string, string[]>();
  for (const [place, here] of groupBy(named, placeOfFile)) {
    const local = sortedUnique(here.map((span) => span.source)).flatMap((source) => renames.get(source) ?? []);
    const machines = machinesOfNames(here, local, keyOf);
    for (const span of here) hostOf.set(span, machines.get(keyOf(span.name))!);
    namesAt.set(place, machines);
    hostsAt.set(
      place,
      here.map((span) => hostOf.get(span)!),
    );
  }
  const aliases = groupBy(named, (span) => hostOf.get(span)!);
  const bySource = groupBy(named, (span) => span.source);
  const hostsUnder = new Map<string, Set<string>>();
  for (const span of named) {
    for (const folder of foldersAbove(span))
      hostsUnder.set(folder, (hostsUnder.get(folder) ?? new Set<string>()).add(hostOf.get(span)!));
  }
  const hostnameFiles = groupBy(
    named.filter(({ path }) => path.endsWith('etc/hostname')),
    placeOfFile,
  );
  const assumptions = new Map<string, Machines['assumptions'][number]>();
  const owners = new Map<string, string>();

  /** The machines named under the closest folder above that has any. Tools write each kind of output to a folder of its own. */
  function nearestHosts(span: NameSpan): string[] {
    const hosts = foldersAbove(span)
      .map((folder) => hostsUnder.get(folder))
      .find(Boolean);
    return sortedUnique(hosts ?? []);
  }

  /** For files that do not name their host. */
  function ownerOf(span: NameSpan): string {
    const { folder, isMachine } = collectionOf(span.path);
    const beside = hostsAt.get(placeOfFile(span));
    // A log server holds the logs of many machines, and only this file says which is its own.
    const stated = hostnameFiles.get(placeOfFile(span))?.[0];
    if (isMachine && beside) return stated ? hostOf.get(stated)! : commonest(beside)!;
    const candidates = beside ? sortedUnique(beside) : nearestHosts(span);
    if (isMachine || candidates.length !== 1) {
      return folder || (span.batch > 1 ? `${UNNAMED_HOST} of batch ${span.batch}` : UNNAMED_HOST);
    }
    const host = candidates[0]!;
    const message = `Files in "${folder || '.'}" that name no host were taken to be from ${host}, the only machine named near them.`;
    assumptions.set(message, { kind: 'host', host, message });
    return host;
  }

  function hostOfRest(span: NameSpan): string {
    const stated = span.derived?.host;
    if (stated !== undefined) {
      // Later evidence may have shown that to be an earlier name.
      const latest = aliases.has(stated) ? undefined : named.find((other) => keyOf(other.name) === keyOf(stated));
      return latest ? hostOf.get(latest)! : stated;
    }
    const own = sortedUnique(
      (bySource.get(span.derived?.from ?? span.source) ?? []).map((other) => hostOf.get(other)!),
    );
    const place = placeOfFile(span);
    const known = namesAt.get(place)?.get(keyOf(span.name));
    // A name found only in slack is an earlier name of the machine that wrote the file, unless several wrote it.
    const host = known ?? (own.length === 1 ? own[0] : undefined);
    if (host !== undefined) return host;
    if (span.name !== '') return keyOf(span.name);
    const key = `${place} ${collectionOf(span.path).isMachine}`;
    if (!owners.has(key)) owners.set(key, ownerOf(span));
    return owners.get(key)!;
  }

  const sourceHosts = [...groupBy(spans, (span) => `${span.source} ${span.name}`).values()].map((same) => {
    const span = same.find((other) => hostOf.has(other)) ?? same[0];
    const host = hostOf.get(span) ?? hostOfRest(span);
    return { source: span.source, logged_host: span.name, host, source_path: span.derived?.path ?? span.path };
  });
  const hosts = sortedUnique(sourceHosts.map(({ host }) => host)).map((host) => ({
    host,
    aliases: sortedUnique((aliases.get(host) ?? []).map((span) => span.name.toUpperCase())).filter((n) => n !== host),
  }));
  return { hosts, sourceHosts, assumptions: [...assumptions.values()] };
}
