import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { type Bucket, type TimelineFilter, useTool } from '../../api';
import { counted, formatCount, formatTime } from '../../format';
import { useZone } from '../../stores/session';
import { goToTime, useRows } from './rows';
import { narrow, useView } from './view';

const BUCKETS = 160;
const AXIS_LABELS = 5;

function describe(chosen: Bucket[], zone: string): string {
  const sum = (key: 'count' | 'detected'): number => chosen.reduce((total, bucket) => total + bucket[key], 0);
  const period = `${formatTime(chosen[0]!.from, zone)} to ${formatTime(chosen.at(-1)!.to, zone)}`;
  return `${period}: ${counted(sum('count'), 'row')}, ${formatCount(sum('detected'))} with a detection`;
}

function Axis({ buckets }: { buckets: Bucket[] }): ReactNode {
  const zone = useZone();
  const step = Math.ceil(buckets.length / AXIS_LABELS);
  // A bar of strays is not to scale, so the labels begin after it.
  const first = Number(buckets[0]!.strays);
  return buckets.map(
    ({ from }, at) =>
      at % step === first % step &&
      at / buckets.length < 0.86 && (
        <span key={from} style={{ left: `${(100 * at) / buckets.length}%` }}>
          {formatTime(from, zone)}
        </span>
      ),
  );
}

function Bars({ buckets }: { buckets: Bucket[] }): ReactNode {
  const zone = useZone();
  const newestFirst = useView((view) => view.newestFirst);
  const topTime = useRows(({ rows, top }) => rows.get(top)?.datetime ?? '');
  const [brush, setBrush] = useState<{ anchor: number; at: number }>();
  const [low, high] = brush ? [Math.min(brush.anchor, brush.at), Math.max(brush.anchor, brush.at)] : [0, -1];
  const chosen = buckets.slice(low, high + 1);
  const most = Math.max(...buckets.map(({ count }) => count));
  const within = (at: number): number => Math.max(0, Math.min(buckets.length - 1, at));
  const move = (to: number, extend: boolean): void =>
    setBrush({ anchor: extend && brush ? brush.anchor : within(to), at: within(to) });
  const zoom = (): void => narrow({ from: chosen[0]!.from, to: chosen.at(-1)!.to });
  const jump = (): void => goToTime(newestFirst ? chosen.at(-1)!.to : chosen[0]!.from);

  function onPointer(event: PointerEvent<HTMLElement>): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const isDragging = event.currentTarget.hasPointerCapture(event.pointerId);
    move(Math.floor(((event.clientX - left) / width) * buckets.length), isDragging);
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onKey(event: KeyboardEvent): void {
    const steps = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -BUCKETS * 2, End: BUCKETS * 2 };
    const step = new Map(Object.entries(steps)).get(event.key);
    if (step !== undefined && !event.altKey) move((brush?.at ?? 0) + step, event.shiftKey);
    else if (event.key === 'Enter' && brush) zoom();
    else if (event.key === ' ' && brush) jump();
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div
        className="histogram-bars"
        role="slider"
        aria-label="Activity over time. Shift and the arrows choose a period, Enter zooms to it, Space goes to it"
        aria-valuemin={0}
        aria-valuemax={buckets.length - 1}
        aria-valuenow={brush?.at ?? 0}
        aria-valuetext={brush && describe(chosen, zone)}
        tabIndex={0}
        onKeyDown={onKey}
        onFocus={() => brush ?? move(0, false)}
        onBlur={() => setBrush(undefined)}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerUp={() => brush && (low < high ? zoom() : jump())}
        onPointerLeave={() => setBrush(undefined)}
        onDoubleClick={() => brush && zoom()}
      >
        {buckets.map(({ from, to, count, level, strays }, at) => (
          <div
            key={from}
            className={`tone-${level ?? 'neutral'}`}
            data-brushed={(at >= low && at <= high) || undefined}
            data-in-view={(topTime >= from && topTime <= to) || undefined}
            data-strays={strays || undefined}
          >
            {/* By square root, so that a burst does not flatten the quiet periods. */}
            {count > 0 && <span className="bar" style={{ height: `${100 * Math.sqrt(count / most)}%` }} />}
            {level && <span className="detected" />}
          </div>
        ))}
      </div>
      <div className="histogram-axis">
        {brush ? (
          <strong>
            {describe(chosen, zone)} <span className="muted">· drag to zoom, click to go there</span>
          </strong>
        ) : (
          <Axis buckets={buckets} />
        )}
      </div>
    </>
  );
}

export function Histogram({ filter }: { filter: TimelineFilter }): ReactNode {
  const { value, loading } = useTool<Bucket>('timeline_histogram', { ...filter, buckets: BUCKETS, limit: 1000 });
  return (
    <div className="histogram" aria-busy={loading}>
      {value && value.rows.length > 0 && <Bars key={value.audit_id} buckets={value.rows} />}
    </div>
  );
}
