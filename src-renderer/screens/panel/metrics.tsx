import type { ReactNode } from 'react';
import type { PanelResult } from '../../api';
import { useCase } from '../../stores/session';

const percent = (share: number): string => `${100 * share}%`;

interface MetricProps {
  name: string;
  value: number;
  note: string;
  threshold?: { at: number; isMet: boolean };
}

/** Four decimals, as the thresholds are applied, so that a near miss does not look like a pass. */
function Metric({ name, value, note, threshold }: MetricProps): ReactNode {
  const tone = !threshold ? 'neutral' : threshold.isMet ? 'accent' : 'warn';
  return (
    <li className={`stack tone-${tone}`}>
      <div className="row">
        {name} <strong className="numeric push">{value.toFixed(4)}</strong>
      </div>
      <div className="meter">
        <span style={{ width: percent(value) }} />
        {threshold && <i style={{ left: percent(threshold.at) }} />}
      </div>
      <small className="muted">
        {note}
        {threshold && (threshold.isMet ? ': met' : ': not met')}
      </small>
    </li>
  );
}

export function Metrics({ convergence }: Pick<PanelResult, 'convergence'>): ReactNode {
  const { max_residual, min_overlap, weights } = useCase().thresholds;
  const { residual_disagreement: residual, overlap, entropy, confidence, label } = convergence;
  return (
    <ul className="metrics" aria-label="Metrics">
      <Metric
        name="Residual disagreement"
        value={residual}
        note={`At most ${max_residual}`}
        threshold={{ at: max_residual, isMet: residual <= max_residual }}
      />
      <Metric
        name="Evidence overlap"
        value={overlap}
        note={`At least ${min_overlap}`}
        threshold={{ at: min_overlap, isMet: overlap >= min_overlap }}
      />
      <Metric name="Entropy of the labels" value={entropy} note={`Weighs ${weights.entropy} in the residual`} />
      {label !== 'UNCERTAIN' && <Metric name="Agreement" value={confidence} note="Not a probability" />}
    </ul>
  );
}

/** An analyst's score on its scale from −1, benign, to +1, malicious, between the two thresholds of a label. */
export function Score({ score }: { score: number }): ReactNode {
  const threshold = useCase().thresholds.label_threshold;
  const place = (value: number): string => percent((value + 1) / 2);
  return (
    <>
      <div className={`meter tone-${score > 0 ? 'bad' : 'good'}`}>
        <span style={{ left: place(Math.min(0, score)), width: percent(Math.abs(score) / 2) }} />
        <i style={{ left: place(-threshold) }} />
        <i style={{ left: place(threshold) }} />
      </div>
      <small className="muted">
        Score {score.toFixed(2)}; a label needs ±{threshold}
      </small>
    </>
  );
}
