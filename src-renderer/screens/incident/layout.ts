/** Where each part of an incident is drawn. Hosts are lanes, and time runs to the right. */
import { scaleLinear, scaleOrdinal } from '@visx/scale';
import type { ToldIncident, ToldStep } from '../../api';

/** Few lanes can afford to be tall. */
const laneHeight = (lanes: number): number => (lanes <= 3 ? 44 : 26);
/** What a numbered mark needs. With less, marks are dots. */
export const ROOMY = 22;
const MARGIN = 26;
const MINUTE_MS = 60_000;
/** The most that a pause adds to the distance between two steps, as a multiple of the least distance. */
const LONGEST_PAUSE = 3;

export interface Point {
  x: number;
  y: number;
}

export interface Mark extends Point {
  step: ToldStep;
  /** Its place in the story, from 1. */
  number: number;
}

export interface Line {
  /** The step that it leads to. */
  id: string;
  source: Point;
  target: Point;
  /** `entry` is the way in and `hop` a logon from another host. A `link` is why a step belongs. */
  kind: 'entry' | 'hop' | 'link';
  isInferred: boolean;
}

export interface Drawing {
  width: number;
  height: number;
  lane: number;
  /** The least distance between two marks. */
  spacing: number;
  lanes: { name: string; y: number; isOutside: boolean; from?: number; to?: number }[];
  marks: Mark[];
  lines: Line[];
}

/**
 * An attack comes in bursts, which a linear scale would draw as a few blots. So each step has room of its own,
 * and a pause adds to it by its logarithm.
 */
function positionsOf(steps: readonly ToldStep[]): number[] {
  let position = 0;
  return steps.map(({ datetime }, at) => {
    const pause = at === 0 ? 0 : Date.parse(datetime ?? '') - Date.parse(steps[at - 1]!.datetime ?? '');
    const extra = Number.isNaN(pause) ? 1 : 0.35 * Math.log10(1 + Math.max(0, pause) / MINUTE_MS) ** 2;
    position += at === 0 ? 0 : 1 + Math.min(LONGEST_PAUSE, extra);
    return position;
  });
}

/**
 * Fits the drawing to `room`, or with `isZoomed` makes it as wide as numbered marks need. `steps` are the incident's own,
 * or those of its folded drawing.
 */
export function draw(
  incident: ToldIncident,
  room: number,
  isZoomed: boolean,
  steps: readonly ToldStep[] = incident.steps,
): Drawing {
  const { way_in } = incident;
  const numbers = new Map(incident.steps.map(({ id }, at) => [id, at + 1]));
  const sources = new Map(incident.movements.map(({ step_id, from_host }) => [step_id, from_host]));
  // A folded step names the lane that it came from.
  const arrivals = steps.flatMap(({ id, from_host }) =>
    sources.has(id) ? { id, from_host: from_host ?? sources.get(id)! } : [],
  );
  const hosts = [...new Set([...steps.map(({ host }) => host), ...arrivals.map(({ from_host }) => from_host)])];
  const outside = way_in.address === null || hosts.includes(way_in.address) ? null : way_in.address;
  const names = outside === null ? hosts : [outside, ...hosts];
  const lane = laneHeight(names.length);
  const yOf = scaleOrdinal({ domain: names, range: names.map((_, at) => (at + 0.5) * lane) });
  const positions = positionsOf(steps);
  const length = Math.max(1, positions.at(-1) ?? 0);
  const width = Math.max(room, isZoomed ? length * ROOMY + 2 * MARGIN : 0);
  const xOf = scaleLinear({ domain: [0, length], range: [MARGIN, width - MARGIN] });
  const marks = steps.map((step, at) => ({
    step,
    number: numbers.get(step.id)!,
    x: xOf(positions[at]!),
    y: yOf(step.host),
  }));
  const markOf = new Map(marks.map((mark) => [mark.step.id, mark]));

  const arrival = (kind: Line['kind'], from: string | null, id: string | null): Line[] => {
    const target = markOf.get(id ?? '');
    if (!target || from === null || from === target.step.host) return [];
    const isInferred = target.step.link?.strength === 'inferred';
    return [{ id: id!, kind, source: { x: target.x, y: yOf(from) }, target, isInferred }];
  };
  const lines = [
    ...marks.flatMap((target): Line[] => {
      const { id, link } = target.step;
      const source = link && markOf.get(link.from);
      return source ? [{ id, kind: 'link', source, target, isInferred: link.strength === 'inferred' }] : [];
    }),
    ...arrival('entry', outside, way_in.step_id),
    ...arrivals.flatMap(({ from_host, id }) => arrival('hop', from_host, id)),
  ];
  const lanes = names.map((name) => {
    const own = marks.filter(({ step }) => step.host === name);
    return { name, y: yOf(name), isOutside: name === outside, from: own[0]?.x, to: own.at(-1)?.x };
  });
  return { width, height: names.length * lane, lane, spacing: xOf(1) - xOf(0), lanes, marks, lines };
}

/** A step, and each step by which it hangs on the first. */
export function chainOf(steps: readonly ToldStep[], id: string | undefined): Set<string> {
  const from = new Map(steps.map((step) => [step.id, step.link?.from]));
  const chain = new Set<string>();
  for (let at = id; at !== undefined && !chain.has(at); at = from.get(at)) chain.add(at);
  return chain;
}

/** The dated marks that are labelled on the axis, at least `apart` from each other. */
export function labelled(marks: readonly Mark[], apart: number): Mark[] {
  const chosen: Mark[] = [];
  for (const mark of marks) {
    if (mark.step.datetime !== null && mark.x - (chosen.at(-1)?.x ?? -Infinity) >= apart) chosen.push(mark);
  }
  return chosen;
}
