import { AxisBottom } from '@visx/axis';
import { useParentSize } from '@visx/responsive';
import { scaleLinear } from '@visx/scale';
import { Line as Stroke, LinkHorizontal } from '@visx/shape';
import { Globe, Layers, Monitor, ZoomIn } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { ToldIncident } from '../../api';
import { Button } from '../../components/button';
import { EvidenceText } from '../../components/text';
import { formatTime } from '../../format';
import { usePlace } from '../../stores/places';
import { useZone } from '../../stores/session';
import { chainOf, draw, type Drawing, labelled, type Line, type Mark, type Point, ROOMY } from './layout';

const NAMES_WIDTH = 164;
const AXIS_HEIGHT = 32;
const TICKS_APART = 84;
const MOST_ARCS = 40;

function LineShape({
  line,
  lane,
  radius,
  isLit,
}: {
  line: Line;
  lane: number;
  radius: number;
  isLit: boolean;
}): ReactNode {
  const { kind, source, target, isInferred } = line;
  const look = { className: `line ${kind}`, 'data-inferred': isInferred || undefined, 'data-lit': isLit || undefined };
  if (kind !== 'link') {
    const to = { x: target.x, y: target.y - Math.sign(target.y - source.y) * (radius + 1) };
    return (
      <>
        <circle className="departure" cx={source.x} cy={source.y} r={2.5} />
        <Stroke {...look} from={source} to={to} markerEnd="url(#incident-arrow)" />
      </>
    );
  }
  if (source.y !== target.y) {
    return <LinkHorizontal {...look} data={line} x={({ x }: Point) => x} y={({ y }: Point) => y} />;
  }
  const top = source.y - Math.min(lane * 0.62, radius + 3 + Math.abs(target.x - source.x) / 12);
  return (
    <path {...look} d={`M${source.x},${source.y} C${source.x},${top} ${target.x},${top} ${target.x},${target.y}`} />
  );
}

function MarkShape(props: { mark: Mark; radius: number; isChosen: boolean; onChoose: () => void }): ReactNode {
  const { mark, radius, isChosen, onChoose } = props;
  const { step, number, x, y } = mark;
  return (
    <g
      className={`mark tone-${step.basis === 'examiner' ? 'accent' : (step.severity ?? 'neutral')}`}
      transform={`translate(${x} ${y})`}
      data-inferred={step.link?.strength === 'inferred' || undefined}
      data-chosen={isChosen || undefined}
      onClick={onChoose}
    >
      <title>{`${number}. ${step.summary}`}</title>
      <circle className="halo" r={radius + 3} />
      <circle r={radius} />
      {radius > 7 && <text fontSize={number > 99 ? 8 : 10}>{number}</text>}
    </g>
  );
}

function Axis({ drawing: { marks, width } }: { drawing: Drawing }): ReactNode {
  const zone = useZone();
  const ticks = labelled(marks, TICKS_APART).map(({ x, step }) => {
    const [day, time] = formatTime(step.datetime!, zone).split(' ');
    return { x, day, time };
  });
  return (
    <svg className="axis" width={width} height={AXIS_HEIGHT}>
      <AxisBottom
        scale={scaleLinear({ domain: [0, width], range: [0, width] })}
        tickValues={ticks.map(({ x }) => x)}
        tickLength={4}
        tickFormat={(_, at) => ticks[at]!.time}
        tickLabelProps={{ fontFamily: undefined, dy: 0 }}
      />
      {ticks.map(
        ({ x, day }, at) =>
          (at === 0 || ticks[0]!.day !== ticks.at(-1)!.day) && (
            <text key={x} x={Math.min(x - 24, width - 62)} y={AXIS_HEIGHT - 5} fontSize={10}>
              {day}
            </text>
          ),
      )}
    </svg>
  );
}

function Legend({ isCrowded }: { isCrowded: boolean }): ReactNode {
  const [{ isZoomed = false }, change] = usePlace('incident');
  const sample = (isInferred?: true): ReactNode => (
    <svg width={40} height={12} aria-hidden>
      <path className="line hop" data-inferred={isInferred} d="M0,6 H28" />
      <g className="mark tone-neutral" data-inferred={isInferred}>
        <circle cx={33} cy={6} r={5} />
      </g>
    </svg>
  );
  return (
    <figcaption>
      <span>{sample()} Proven link</span>
      <span>{sample(true)} Inferred link</span>
      <span className="when-wide">Arrows are logons from elsewhere. Colour is severity. Pauses are shortened.</span>
      <span className="push" />
      {(isCrowded || isZoomed) && (
        <Button variant="quiet" icon={ZoomIn} aria-pressed={isZoomed} onClick={() => change({ isZoomed: !isZoomed })}>
          Number the steps
        </Button>
      )}
    </figcaption>
  );
}

interface Props {
  incident: ToldIncident;
  selected: string | undefined;
  onSelect: (step: string) => void;
}

/** The picture is for the eye and the pointer. The list of steps holds the same for the keyboard and a screen reader. */
export function Chart({ incident, selected: asked, onSelect }: Props): ReactNode {
  const [{ isZoomed = false, isUnfolded = false }] = usePlace('incident');
  const folded = isUnfolded ? null : incident.folded.drawn;
  const steps = folded ?? incident.steps;
  const selected = folded?.find(({ stands_for }) => stands_for.includes(asked ?? ''))?.id ?? asked;
  const groups = new Map(folded && incident.folded.groups.map(({ lane: name, hosts }) => [name, hosts]));
  const { parentRef, width: room } = useParentSize({ debounceTime: 50 });
  const scroller = useRef<HTMLDivElement>(null);
  // The scroll bar's width is left free.
  const drawing = useMemo(
    () => draw(incident, Math.max(200, room - NAMES_WIDTH - 12), isZoomed, steps),
    [incident, steps, room, isZoomed],
  );
  const { width, height, lane, spacing, lanes, marks, lines } = drawing;
  const radius = spacing >= ROOMY - 4 ? 8.5 : Math.max(3, Math.min(6, spacing / 2 - 1));
  const chain = chainOf(steps, selected);
  const arrivals = new Set(lines.filter(({ kind }) => kind !== 'link').map(({ id }) => id));
  // Beside the selected step's chain, a link is left out if an arrow stands for it, or if it would crowd its lane.
  const isDrawn = ({ id, kind, source, target }: Line): boolean =>
    kind !== 'link' || chain.has(id) || (!arrivals.has(id) && (source.y !== target.y || marks.length <= MOST_ARCS));
  const chosen = marks.find(({ step }) => step.id === selected);
  useEffect(() => {
    scroller.current?.querySelector('[data-chosen]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [selected, isZoomed]);
  return (
    <figure className="incident-chart" ref={parentRef}>
      <div ref={scroller} className="lanes" role="group" aria-label="The hosts over time" tabIndex={0}>
        <ul style={{ width: NAMES_WIDTH }}>
          {lanes.map(({ name, isOutside }) => (
            <li
              key={name}
              style={{ height: lane }}
              title={isOutside ? `${name}, the way in` : (groups.get(name)?.join(', ') ?? name)}
            >
              {isOutside ? (
                <Globe size={13} aria-hidden />
              ) : groups.has(name) ? (
                <Layers size={13} aria-hidden />
              ) : (
                <Monitor size={13} aria-hidden />
              )}
              <span className="clip">
                <EvidenceText>{name}</EvidenceText>
              </span>
            </li>
          ))}
        </ul>
        <div aria-hidden>
          <svg width={width} height={height}>
            <marker
              id="incident-arrow"
              viewBox="0 0 8 8"
              refX="7"
              refY="4"
              markerWidth="7"
              markerHeight="7"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0,0 L8,4 L0,8 z" />
            </marker>
            {lanes.map(({ name, y, from, to }) => (
              <g key={name}>
                <Stroke className="lane" from={{ x: 0, y }} to={{ x: width, y }} />
                {from !== undefined && <Stroke className="stay" from={{ x: from, y }} to={{ x: to!, y }} />}
              </g>
            ))}
            {lines
              .filter(isDrawn)
              .sort((a, b) => Number(chain.has(a.id)) - Number(chain.has(b.id)))
              .map((line) => (
                <LineShape
                  key={`${line.kind} ${line.id} ${line.source.y}`}
                  line={line}
                  lane={lane}
                  radius={radius}
                  isLit={chain.has(line.id)}
                />
              ))}
            {[...marks.filter((mark) => mark !== chosen), ...(chosen ? [chosen] : [])].map((mark) => (
              <MarkShape
                key={mark.step.id}
                mark={mark}
                radius={mark === chosen ? 8.5 : radius}
                isChosen={mark === chosen}
                onChoose={() => onSelect(mark.step.id)}
              />
            ))}
          </svg>
          <Axis drawing={drawing} />
        </div>
      </div>
      <Legend isCrowded={radius < 7} />
    </figure>
  );
}
