import { groupBy, sortedBy } from '../../system/order';
import { spokenTime } from '../../system/ticks';
import type { Clash } from './check';

const MAX_FOR_HOST = 6;
const MAX_CITED = 10;
const MAX_NAMED = 5;

type Group = [Clash, ...Clash[]];

function moreOf([first, ...rest]: Group): string {
  if (rest.length === 0) return '';
  const last = rest.at(-1)!.datetime;
  const others = rest.filter(({ subject }) => subject !== first.subject);
  const names = [...new Set(others.flatMap(({ values }) => values.name ?? values.path ?? values.log ?? []))];
  const among = names.length > 0 ? `, including ${names.slice(0, MAX_NAMED).join(', ')}` : '';
  const count = rest.length === 1 ? 'There is 1 more like it' : `There are ${rest.length} more like it`;
  return ` ${count}${last ? `, until ${spokenTime(last)}` : ''}${among}.`;
}

function merged(group: Group): Omit<Clash, 'subject'> {
  const { host, datetime, summary, sides, values } = group[0];
  return {
    host,
    datetime,
    summary: summary + moreOf(group),
    sides: sides.map(({ claim }, side) => ({
      claim,
      record_refs: [...new Set(group.flatMap((clash) => clash.sides[side]!.record_refs))].slice(0, MAX_CITED),
    })),
    values: { ...values, count: String(group.length) },
  };
}

/** One contradiction for each host and subject, told by its earliest instance. Subjects past the limit share the last. */
export function foldRepeats(clashes: readonly Clash[]): Omit<Clash, 'subject'>[] {
  const inOrder = sortedBy(
    clashes,
    ({ datetime }) => datetime ?? '',
    ({ summary }) => summary,
    ({ sides }) => JSON.stringify(sides),
  );
  return [...groupBy(inOrder, ({ host }) => host).values()].flatMap((own) => {
    const places = new Map([...new Set(own.map(({ subject }) => subject))].map((subject, place) => [subject, place]));
    const groups = groupBy(own, ({ subject }) => Math.min(places.get(subject)!, MAX_FOR_HOST - 1));
    return [...groups.values()].map(merged);
  });
}
