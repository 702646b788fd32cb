/** When two texts say the same thing of different hosts, and how one line then speaks for them all. */
import { addressScope } from '../../acts/addresses';
import { shortName } from '../../system/machine-names';
import { groupBy } from '../../system/order';
import { counted } from '../../system/words';
import type { ReportHost } from '../hosts';

/** The same thing on this many hosts is one line. Fewer are read faster one by one. */
export const MANY_HOSTS = 4;

const ADDRESS = String.raw`\d{1,3}(?:\.\d{1,3}){3}`;
const WORDS = new RegExp(String.raw`${ADDRESS}|[\p{L}\p{N}_-]+`, 'gu');
/** A count, a time, a GUID or a long id in hexadecimal. */
const NUMBER = /^(?:[\d_-]+(?:T\d+|Z)?|0x[\da-f]+|[\da-f][\da-f-]{7,})$/i;
/** A port says what was done, so it is made part of the word before it. */
const PORT = /(port)[ =:]+(?=\d)/gi;
const [A_HOST, A_NUMBER] = ['\0host', '\0number'];

/** Equal for two texts that differ only in the name of the host that each is about. */
export function withoutHost(text: string, host: string): string {
  const own = shortName(host).toUpperCase();
  return text.replace(WORDS, (word) => (word.toUpperCase() === own ? A_HOST : word));
}

export interface Wording {
  /** Equal for two texts that differ only in hosts, numbers and times. An outside address or a port counts. */
  shape: string;
  /** The case's hosts that the text names. */
  named: string[];
}

export type WordingOf = (text: string) => Wording;

export function wordingAmong(hosts: readonly ReportHost[]): WordingOf {
  const known = new Map(
    hosts.flatMap(({ name, aliases, profile }) =>
      [name, ...aliases, ...(profile?.addresses ?? []).map(({ address }) => address)].map(
        (one) => [shortName(one).toUpperCase(), name] as const,
      ),
    ),
  );
  return (text) => {
    const named: string[] = [];
    const shape = text
      .replace(PORT, '$1')
      .replace(WORDS, (word) => {
        const host = known.get(word.toUpperCase());
        if (host !== undefined) named.push(host);
        return host !== undefined ? A_HOST : NUMBER.test(word) ? A_NUMBER : word;
      })
      .replaceAll(`,${A_NUMBER}`, '');
    return { shape, named };
  };
}

const ADDRESSES = new RegExp(String.raw`\b${ADDRESS}\b`, 'g');

/** For the shape of a command that names another host: the case need not know that host's address. */
export const withoutAddresses = (shape: string): string =>
  shape
    .replace(ADDRESSES, (address) => (addressScope(address) === 'private' ? A_HOST : address))
    .replaceAll(`${A_HOST} (${A_HOST})`, A_HOST);

/** Where something was done, for counting hosts. What one host does to each of many others is done in as many places. */
export const placeOf = (host: string, named: readonly string[]): string => [host, ...named].join('\n');

export const distinct = <T>(values: Iterable<T>): T[] => [...new Set(values)];

/**
 * Every item once, in the given order. Those with the same key come together, at the place of the first, if between
 * them they are on `least` hosts. Any other stands alone.
 */
export function folded<T>(
  items: readonly T[],
  keyOf: (item: T) => string,
  hostsOf: (item: T) => string | readonly string[],
  least = MANY_HOSTS,
): [T, ...T[]][] {
  const groups = new Map<T, [T, ...T[]]>();
  for (const group of groupBy(items, keyOf).values()) {
    if (new Set(group.flatMap(hostsOf)).size >= least) groups.set(group[0], group);
    else for (const item of group) groups.set(item, [item]);
  }
  return items.flatMap((item) => (groups.has(item) ? [groups.get(item)!] : []));
}

/**
 * A sentence about the first of some hosts, said of them all. Only its first mention of that host changes, and only in
 * prose: what it quotes from evidence must stay as it is, or the client's report could not redact it.
 */
export function saidOfAll(text: string, hosts: readonly string[]): string {
  if (hosts.length < 2) return text;
  const [first, all] = [hosts[0]!, counted(hosts.length, 'host')];
  const at = text.indexOf(first);
  const isProse = at >= 0 && /(?:^| )(?:on|of|for|from|to|in) $/i.test(text.slice(0, at));
  const rest = text.slice(at + first.length);
  if (!isProse || !/^(?:$|[ ,:]|\.(?: |$))/.test(rest)) return `On ${all}${at >= 0 ? `, as on ${first}` : ''}: ${text}`;
  const example = withoutHost(rest, first) === rest ? '' : ` (as on ${first})`;
  return `${text.slice(0, at)}${all}${example}${rest}`;
}
