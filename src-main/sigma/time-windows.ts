import { sortedUnique } from '../system/order';
import { TICKS_PER_SECOND, type Ticks } from '../system/ticks';
import { COMPARISONS } from './expression';
import type { Correlation } from './rule';

/** One of a group's events, in time order, as a correlation sees it. */
export interface Member {
  ticks: Ticks;
  ref: string;
  /** Which of the correlation's inputs it came from. */
  step: number;
  /** What is counted or measured: text for the counting types, a number for the others. */
  value: string | number;
}

/** A run of members, both ends included, that meets the condition. */
export interface Window {
  from: number;
  to: number;
}

/** A figure over the members that are in the window now. */
interface Measure {
  change(value: Member['value'], by: 1 | -1): void;
  figure(size: number): number;
}

function tally(): Measure & { counts: Map<Member['value'], number> } {
  const counts = new Map<Member['value'], number>();
  return {
    counts,
    change(value, by) {
      const count = (counts.get(value) ?? 0) + by;
      if (count === 0) counts.delete(value);
      else counts.set(value, count);
    },
    figure: () => counts.size,
  };
}

function total(average: boolean): Measure {
  let sum = 0;
  return { change: (value, by) => (sum += by * Number(value)), figure: (size) => (average ? sum / size : sum) };
}

/** Interpolates between the two nearest ranks, which a Fenwick tree over the sorted values finds in log time. */
function percentile(members: Member[], percent: number): Measure {
  const sorted = sortedUnique(members.map(({ value }) => Number(value)));
  const places = new Map(sorted.map((value, at) => [value, at + 1]));
  const tree = new Int32Array(sorted.length + 1);
  function ranked(rank: number): number {
    let place = 0;
    for (let stride = 1 << (31 - Math.clz32(sorted.length)); stride > 0; stride >>= 1) {
      if (place + stride <= sorted.length && tree[place + stride]! <= rank) rank -= tree[(place += stride)]!;
    }
    return sorted[place]!;
  }
  return {
    change(value, by) {
      for (let place = places.get(Number(value))!; place < tree.length; place += place & -place) tree[place]! += by;
    },
    figure(size) {
      const rank = ((size - 1) * percent) / 100;
      const below = ranked(Math.floor(rank));
      return below + (rank % 1) * (ranked(Math.ceil(rank)) - below);
    },
  };
}

function meets({ limits }: Correlation, figure: number): boolean {
  return limits.every(([comparison, limit]) => COMPARISONS[comparison](figure, limit));
}

/**
 * Slides the timespan over the members, and visits the window that ends at each. It is `full` unless the next window
 * holds all of it and more.
 */
function slide(
  members: Member[],
  { seconds }: Correlation,
  measure: Measure,
  visit: (window: Window, full: boolean) => void,
): void {
  const span = BigInt(seconds) * TICKS_PER_SECOND;
  let from = 0;
  members.forEach(({ ticks, value }, to) => {
    measure.change(value, 1);
    while (ticks - members[from]!.ticks > span) measure.change(members[from++]!.value, -1);
    const next = members[to + 1];
    visit({ from, to }, !next || next.ticks - members[from]!.ticks > span);
  });
}

function measured(members: Member[], correlation: Correlation, measure: Measure): Window[] {
  // A count that has reached a lower limit keeps it. Any other condition must wait for the rest of the window, or
  // "fewer than five" would be true of the first event of every flood.
  const counting = !['value_sum', 'value_avg', 'value_percentile'].includes(correlation.type);
  const early = counting && correlation.limits.every(([comparison]) => comparison.startsWith('gt'));
  const windows: Window[] = [];
  slide(members, correlation, measure, (window, full) => {
    if ((early || full) && meets(correlation, measure.figure(window.to - window.from + 1))) windows.push(window);
  });
  return windows;
}

/** The members whose value has the stated share, in percent, of the first full window that holds them. */
function byShare(members: Member[], correlation: Correlation): Window[] {
  const measure = tally();
  const windows: Window[] = [];
  let judged = 0;
  slide(members, correlation, measure, ({ from, to }, full) => {
    for (; full && judged <= to; judged++) {
      const share = (100 * measure.counts.get(members[judged]!.value)!) / (to - from + 1);
      if (meets(correlation, share)) windows.push({ from: judged, to: judged });
    }
  });
  return windows;
}

/** Distinct records that came from ascending steps. */
interface Chain {
  start: Ticks;
  refs: string[];
}

function ordered(members: Member[], correlation: Correlation): Window[] {
  const steps = correlation.inputs.length;
  const needed = correlation.inputs.findIndex((_, at) => meets(correlation, at + 1)) + 1;
  if (needed === 0) return [];
  const span = BigInt(correlation.seconds) * TICKS_PER_SECOND;
  // By last step and length, the chains that started latest. The runner-up serves when a record is in the best one.
  const chains = correlation.inputs.map(() => Array.from({ length: needed + 1 }, (): Chain[] => []));
  const latestFirst = (a: Chain, b: Chain): number => Number(b.start - a.start);
  const windows: Window[] = [];
  let from = 0;
  members.forEach(({ ticks, ref, step }, to) => {
    for (let length = Math.max(1, needed - (steps - 1 - step)); length <= Math.min(needed, step + 1); length++) {
      const earlier = chains.slice(0, step).flatMap((byLength) => byLength[length - 1]!);
      const before = earlier.filter(({ refs }) => !refs.includes(ref)).sort(latestFirst)[0];
      const { start, refs } = before ?? { start: ticks, refs: [] };
      if (refs.length !== length - 1 || ticks - start > span) continue;
      const kept = chains[step]!;
      kept[length] = [{ start, refs: [...refs, ref] }, ...kept[length]!].sort(latestFirst).slice(0, 2);
      if (length < needed) continue;
      while (ticks - members[from]!.ticks > span || members[from]!.step > steps - needed) from++;
      windows.push({ from, to });
    }
  });
  return windows;
}

/** Every window of one group that meets the condition, in order. */
export function matchingWindows(members: Member[], correlation: Correlation): Window[] {
  switch (correlation.type) {
    case 'temporal_ordered':
      return ordered(members, correlation);
    case 'value_sum':
    case 'value_avg':
      return measured(members, correlation, total(correlation.type === 'value_avg'));
    case 'value_percentile':
      return correlation.percentile === undefined
        ? byShare(members, correlation)
        : measured(members, correlation, percentile(members, correlation.percentile));
    default:
      return measured(members, correlation, tally());
  }
}
