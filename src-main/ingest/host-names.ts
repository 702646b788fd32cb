/** Which of the names in one collection's logs are names of one machine. */
import { shortName } from '../system/machine-names';
import { groupBy, sortedBy, sortedUnique } from '../system/order';

/** The records that one file holds under one logged name (empty if they name no host) in one channel. */
export interface NameSpan {
  source: string;
  batch: number;
  path: string;
  parser: string;
  name: string;
  channel: string | null;
  /** Records not carved from slack. The numbers and the time are theirs. */
  live: number;
  first_number: number | null;
  last_number: number | null;
  last_time: string | null;
  /** The paths of files with the same bytes, which were not parsed again. */
  copies: string[];
  /** For a program's output: its own path, the source that it was made from, and the machine that the caller named. */
  derived?: { path: string; from: string | undefined; host: string | undefined };
}

/** A rename that an event in `source` states outright. */
export interface Rename {
  source: string;
  earlier: string;
  later: string;
}

export type KeyOf = (name: string) => string;

/** One identity for a name across letter case and its DNS suffix, unless the suffix is what tells two machines apart. */
export function nameKeys(names: readonly string[]): KeyOf {
  const qualified = sortedUnique(names.map((name) => name.toUpperCase())).filter((name) => shortName(name) !== name);
  const domains = groupBy(qualified, shortName);
  return (name) => {
    const short = shortName(name.toUpperCase());
    return (domains.get(short)?.length ?? 0) > 1 ? name.toUpperCase() : short;
  };
}

/** A log numbers its own events without a break, so a name that takes over at the next number is a new name. */
export function renamesShownBy(spans: readonly NameSpan[]): Rename[] {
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

/** Any program can write to the Application log. These files say best what a machine is called. */
const isAuthority = ({ channel, path }: NameSpan): boolean =>
  channel === 'Security' || channel === 'System' || path.endsWith('etc/hostname');

/**
 * The present name of the machine behind each name in one collection. `ofOneDisk` are names already known to be one
 * machine's. Renames hold only within a collection, because machines made from one image share their first names.
 */
export function presentNames(
  spans: readonly NameSpan[],
  renames: readonly Rename[],
  ofOneDisk: readonly string[],
  keyOf: KeyOf,
): Map<string, string> {
  const lastSeen = new Map(
    sortedBy(spans, (span) => span.last_time ?? '').map((span) => [keyOf(span.name), span.last_time ?? '']),
  );
  const families = new Map([...lastSeen.keys()].map((key) => [key, [key]]));
  function join(keys: readonly string[]): void {
    const family = sortedUnique([...new Set(keys)].flatMap((key) => families.get(key)!));
    for (const key of family) families.set(key, family);
  }
  const superseded = new Set<string>();
  for (const rename of renames) {
    const [earlier, later] = [keyOf(rename.earlier), keyOf(rename.later)];
    if (!families.has(earlier) || !families.has(later) || earlier === later) continue;
    superseded.add(earlier);
    join([earlier, later]);
  }
  join(ofOneDisk.map(keyOf));
  const vouchedFor = new Set(spans.filter(isAuthority).map((span) => keyOf(span.name)));
  const present = (family: string[]): string =>
    sortedBy(
      family,
      (key) => (superseded.has(key) ? 0 : 1),
      (key) => (vouchedFor.has(key) ? 1 : 0),
      (key) => lastSeen.get(key)!,
      (key) => key,
    ).at(-1)!;
  return new Map([...families].map(([key, family]) => [key, present(family)]));
}
