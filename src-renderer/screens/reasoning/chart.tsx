import { AxisBottom, AxisLeft } from '@visx/axis';
import { useParentSize } from '@visx/responsive';
import { scaleLinear, scalePoint } from '@visx/scale';
import { Circle, Line, LinePath } from '@visx/shape';
import type { ReactNode } from 'react';
import type { Hypothesis } from '../../api';
import { EvidenceText } from '../../components/text';

/** A rival that never reaches this share would only crowd the axis. */
const LEAST_DRAWN = 0.1;
const TONES = ['accent', 'critical', 'good', 'neutral', 'bad', 'low'];
const MAX_LABELS = 12;
const [TOP, HEIGHT, LEFT, AXIS_HEIGHT] = [8, 120, 28, 22];
const SHARES = [0, 0.5, 1];
/** The style sheet sets the labels' font and colour. */
const LABELS = { fontFamily: 'inherit' };

const y = scaleLinear({ domain: [0, 1], range: [TOP + HEIGHT, TOP] });

/** Each rival's share at each version. A dashed line marks a version that a contradiction forced. */
export function ConfidenceChart({ versions }: { versions: Hypothesis[] }): ReactNode {
  const { parentRef, width } = useParentSize();
  const numbers = versions.map(({ version }) => version);
  const scale = scalePoint({ domain: numbers, range: [LEFT, Math.max(LEFT, width)], padding: 0.5 });
  const x = (at: number): number => scale(numbers[at]!)!;
  const last = versions.at(-1);
  const series = (last ? [last, ...last.rivals] : [])
    .map(({ id, title }) => ({
      id,
      title,
      shares: versions.map((version) => [version, ...version.rivals].find((one) => one.id === id)?.confidence ?? 0),
    }))
    .filter(({ shares }) => Math.max(...shares) >= LEAST_DRAWN)
    .map((line, at) => ({ ...line, tone: `tone-${TONES[at % TONES.length]}` }));
  return (
    <figure className="confidence">
      <div ref={parentRef}>
        <svg
          width="100%"
          height={TOP + HEIGHT + AXIS_HEIGHT}
          role="img"
          aria-label="The confidence of each hypothesis, by version"
        >
          <AxisLeft
            scale={y}
            left={LEFT}
            tickValues={SHARES}
            tickLabelProps={LABELS}
            hideAxisLine
            hideTicks
            tickLength={4}
          />
          <AxisBottom
            scale={scale}
            top={y(0)}
            tickValues={numbers.filter((_, at) => at % Math.ceil(numbers.length / MAX_LABELS) === 0)}
            tickFormat={(version) => `v${version}`}
            tickLabelProps={LABELS}
            tickLength={4}
            hideAxisLine
            hideTicks
          />
          {SHARES.map((share) => (
            <Line key={share} from={{ x: LEFT, y: y(share) }} to={{ x: width, y: y(share) }} className="rule" />
          ))}
          {versions.map(
            ({ version, contradiction_ids }, at) =>
              contradiction_ids.length > 0 && (
                <Line key={version} from={{ x: x(at), y: y(0) }} to={{ x: x(at), y: y(1) }} className="forced" />
              ),
          )}
          {series.map(({ id, shares, tone }) => (
            <g key={id} className={`series ${tone}`}>
              <LinePath data={shares} x={(_, at) => x(at)} y={(share) => y(share)} fill="none" />
              {shares.map((share, at) => (
                <Circle key={numbers[at]} cx={x(at)} cy={y(share)} r={versions[at]!.id === id ? 4 : 2} />
              ))}
            </g>
          ))}
        </svg>
      </div>
      <figcaption>
        {series.map(({ id, title, shares, tone }) => (
          <div key={id} className={tone}>
            <EvidenceText>{title}</EvidenceText>
            <span className="numeric push">{shares.at(-1)!.toFixed(2)}</span>
          </div>
        ))}
      </figcaption>
    </figure>
  );
}
