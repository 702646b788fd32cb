import type { ReactNode } from 'react';
import type { Hypothesis } from '../../api';
import { EvidenceText } from '../../components/text';

/** A rival that never reaches this share would only crowd the axis. */
const LEAST_DRAWN = 0.1;
const TONES = ['accent', 'critical', 'good', 'neutral', 'bad', 'low'];
const MAX_LABELS = 12;
const [TOP, HEIGHT] = [8, 120];

const y = (share: number): number => TOP + HEIGHT * (1 - share);

/** Each rival's share at each version. A dashed line marks a version that a contradiction forced. */
export function ConfidenceChart({ versions }: { versions: Hypothesis[] }): ReactNode {
  const x = (at: number): string => `${7 + (90 * (at + 0.5)) / versions.length}%`;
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
      <svg
        width="100%"
        height={TOP + HEIGHT + 22}
        role="img"
        aria-label="The confidence of each hypothesis, by version"
      >
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <line x1="7%" x2="100%" y1={y(share)} y2={y(share)} className="rule" />
            <text x={0} y={y(share) + 4}>
              {share.toFixed(1)}
            </text>
          </g>
        ))}
        {versions.map(({ version, contradiction_ids }, at) => (
          <g key={version}>
            {contradiction_ids.length > 0 && <line x1={x(at)} x2={x(at)} y1={y(0)} y2={y(1)} className="forced" />}
            {at % Math.ceil(versions.length / MAX_LABELS) === 0 && (
              <text x={x(at)} y={y(0) + 17} textAnchor="middle">
                v{version}
              </text>
            )}
          </g>
        ))}
        {series.map(({ id, shares, tone }) =>
          shares.map((share, at) => (
            <g key={`${id} ${at}`} className={`series ${tone}`}>
              {at > 0 && <line x1={x(at - 1)} x2={x(at)} y1={y(shares[at - 1]!)} y2={y(share)} />}
              <circle cx={x(at)} cy={y(share)} r={versions[at]!.id === id ? 4 : 2} />
            </g>
          )),
        )}
      </svg>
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
