/** An incident as shapes: hosts are lanes, and time runs from left to right. HTML and Word each draw these. */
import { secondsBetween } from '../../agent/periods';
import { counted, shortened } from '../../system/words';
import { toTheSecond } from '../wording';
import { leadingSteps } from './leading';
import type { ToldIncident, ToldStep } from './types';

type Point = [x: number, y: number];

/** Colours are six hexadecimal digits. A text's `y` is its middle. */
export type Shape =
  | { kind: 'band'; y: number; height: number; fill: string }
  | { kind: 'line'; points: Point[]; colour: string; width: number; is_dashed: boolean }
  | { kind: 'dot'; x: number; y: number; radius: number; colour: string; fill: string }
  | {
      kind: 'text';
      x: number;
      y: number;
      text: string;
      size: number;
      colour: string;
      align: 'start' | 'middle';
      is_bold: boolean;
    };

export interface Drawing {
  width: number;
  height: number;
  /** For a reader who cannot see it. */
  description: string;
  shapes: Shape[];
}

const WIDTH = 720;
const MARGIN = 34;
const LANE = { height: 60, middle: 42, most: 12 };
const AXIS_HEIGHT = 32;
const LEGEND_HEIGHT = 26;
/** A dot of this radius holds its number. Steps that are too many for that get small dots. */
const RADIUS = { foot: 2, numbered: 8, small: 3 };
const TICK_DISTANCE = 72;
const LONGEST_NAME = 100;
const COLOURS = { ink: '1B2330', soft: '566173', band: 'F2F4F6', white: 'FFFFFF', red: 'A31621', blue: '1D4F91' };

const DOTS: Record<ToldStep['basis'], { colour: string; fill: string; words: string }> = {
  finding: { colour: COLOURS.red, fill: COLOURS.red, words: 'A rule matched it' },
  link: { colour: COLOURS.red, fill: COLOURS.white, words: 'Found by a link' },
  examiner: { colour: COLOURS.blue, fill: COLOURS.blue, words: 'The examiner’s word' },
};

const text = (x: number, y: number, words: string, more: Partial<Extract<Shape, { kind: 'text' }>> = {}): Shape => ({
  ...{ kind: 'text', x, y, text: words, size: 10, colour: COLOURS.soft, align: 'start', is_bold: false },
  ...more,
});
const linkLine = (points: Point[], isInferred: boolean): Shape => ({
  kind: 'line',
  points,
  colour: COLOURS.soft,
  width: 1.1,
  is_dashed: isInferred,
});

/** Every step gets room of its own. The rest of the width goes to the pauses, by the logarithm of their length. */
function placesOf(steps: readonly ToldStep[], least: number): number[] {
  const width = WIDTH - 2 * MARGIN;
  if (steps.length === 1) return [WIDTH / 2];
  const pauses = steps.slice(1).map(({ datetime }, at) => {
    const seconds = secondsBetween(steps[at]!.datetime, datetime);
    return 0.01 + (Number.isFinite(seconds) ? Math.log1p(seconds / 10) : datetime === steps[at]!.datetime ? 0 : 5);
  });
  const room = Math.min(least, width / pauses.length);
  const share = (width - room * pauses.length) / pauses.reduce((sum, pause) => sum + pause);
  let x = MARGIN;
  return [x, ...pauses.map((pause) => (x += room + pause * share))];
}

/** Within a lane a link is an arc, which passes over the steps between its ends. */
function route([x1, y1]: Point, [x2, y2]: Point): Point[] {
  if (y1 !== y2)
    return [
      [x1, y1],
      [x2, y2],
    ];
  const rise = Math.min(24, 9 + Math.abs(x2 - x1) / 12);
  return Array.from({ length: 17 }, (_, at): Point => {
    const angle = (Math.PI * at) / 16;
    return [x1 + ((x2 - x1) * (1 - Math.cos(angle))) / 2, y1 - rise * Math.sin(angle)];
  });
}

function axis(steps: readonly ToldStep[], places: readonly number[], bottom: number): Shape[] {
  let [last, day] = [-Infinity, ''];
  const end = steps.length - 1;
  return steps.flatMap(({ datetime }, at): Shape[] => {
    const x = places[at]!;
    if (x - last < TICK_DISTANCE || (at > 0 && at < end && places[end]! - x < TICK_DISTANCE)) return [];
    const [date, time] = toTheSecond(datetime).split(' ') as [string, string?];
    const isNewDay = time !== undefined && date !== day;
    [last, day] = [x, date];
    return [
      {
        kind: 'line',
        points: [
          [x, bottom - 6],
          [x, bottom + 3],
        ],
        colour: COLOURS.soft,
        width: 0.75,
        is_dashed: false,
      },
      text(x, bottom + 11, time ?? date, { align: 'middle' }),
      ...(isNewDay ? [text(x, bottom + 23, date, { align: 'middle' })] : []),
    ];
  });
}

function legend(y: number): Shape[] {
  const dots = Object.values(DOTS).flatMap(({ colour, fill, words }, at): Shape[] => [
    { kind: 'dot', x: 14 + at * 125, y, radius: 5, colour, fill },
    text(24 + at * 125, y, words),
  ]);
  const lines = ['Proven link', 'Inferred link'].flatMap((words, at) => [
    linkLine(
      [
        [420 + at * 125, y],
        [450 + at * 125, y],
      ],
      at === 1,
    ),
    text(456 + at * 125, y, words),
  ]);
  return [...dots, ...lines];
}

const machinesIn = (steps: readonly ToldStep[]): string[] => [
  ...new Set(steps.flatMap(({ from_host, host }) => [from_host ?? host, host])),
];

const ABOUT_THE_DRAWING =
  'Each lane is a machine, and each numbered dot a step. Time runs left to right in UTC, with long pauses shortened. An upright line shows where a logon came from.';

const ABOUT_FOLDING =
  'A step that was done alike on many machines is drawn and told once, and machines that were treated alike share a lane. The export of steps has each by itself.';

export const captionOf = ({ folded }: ToldIncident): string =>
  folded.drawn ? `${ABOUT_THE_DRAWING} ${ABOUT_FOLDING}` : ABOUT_THE_DRAWING;

export function drawingOf(incident: ToldIncident, numbers: ReadonlyMap<string, number>): Drawing {
  const steps = incident.folded.drawn ?? incident.steps;
  // A dot has the number under which the table tells its line.
  const leads = leadingSteps({ incidents: [incident] });
  const names = machinesIn(steps);
  const shown =
    names.length > LANE.most
      ? [...names.slice(0, LANE.most - 1), counted(names.length - LANE.most + 1, 'other machine')]
      : names;
  const lanes = new Map(names.map((name, at) => [name, Math.min(at, LANE.most - 1) * LANE.height + LANE.middle]));
  const isNumbered = steps.length * (2 * RADIUS.numbered + 1) <= WIDTH - 2 * MARGIN;
  const places = placesOf(steps, isNumbered ? 2 * RADIUS.numbered + 6 : 2 * RADIUS.small + 1);
  const points = new Map(steps.map(({ id, host }, at): [string, Point] => [id, [places[at]!, lanes.get(host)!]]));
  const bottom = shown.length * LANE.height;

  const bands = shown.flatMap((name, at): Shape[] => [
    { kind: 'band', y: at * LANE.height, height: LANE.height - 3, fill: COLOURS.band },
    text(6, at * LANE.height + 9, shortened(name, LONGEST_NAME), { size: 11, colour: COLOURS.ink, is_bold: true }),
  ]);
  const links = steps.flatMap(({ id, link, from_host }): Shape[] => {
    const [to, from] = [points.get(id)!, points.get(link?.from ?? '')];
    const isInferred = link?.strength === 'inferred';
    if (from_host === null) return from ? [linkLine(route(from, to), isInferred)] : [];
    // A hop is drawn from the machine that it came from. The table says to which step there it is linked.
    const [x, y] = [to[0], lanes.get(from_host)!];
    const foot: Shape = { kind: 'dot', x, y, radius: RADIUS.foot, colour: COLOURS.soft, fill: COLOURS.soft };
    return [linkLine([[x, y], to], isInferred), foot];
  });
  const lastLabels = new Map<number, number>();
  const dots = steps.flatMap(({ id, basis }): Shape[] => {
    const [[x, y], { colour, fill }, number] = [points.get(id)!, DOTS[basis], `${numbers.get(leads.get(id) ?? id)}`];
    const dot: Shape = { kind: 'dot', x, y, radius: isNumbered ? RADIUS.numbered : RADIUS.small, colour, fill };
    const inDot = { size: number.length > 2 ? 7 : 9, align: 'middle', is_bold: true } as const;
    if (isNumbered)
      return [dot, text(x, y, number, { ...inDot, colour: fill === COLOURS.white ? colour : COLOURS.white })];
    if (x - (lastLabels.get(y) ?? -Infinity) < 24) return [dot];
    lastLabels.set(y, x);
    return [dot, text(x, y + 10, number, { size: 8, align: 'middle' })];
  });
  return {
    width: WIDTH,
    height: bottom + AXIS_HEIGHT + LEGEND_HEIGHT,
    description: `A drawing of ${counted(incident.steps.length, 'step')} on ${counted(machinesIn(incident.steps).length, 'machine')} over time. The table of steps says the same in words.`,
    shapes: [
      ...bands,
      ...axis(steps, places, bottom),
      ...links,
      ...dots,
      ...legend(bottom + AXIS_HEIGHT + LEGEND_HEIGHT / 2),
    ],
  };
}
