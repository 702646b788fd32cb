import { sortedBy, sortedUnique } from '../system/order';
import { type Artifact, type Convergence, type Direction, type Label, labelSchema, type ReasonCode } from './artifacts';
import type { PanelSettings } from './settings';

const LABELS = labelSchema.options;

/** Four decimals. Thresholds apply to the rounded figure, so a reader can check a verdict from the report. */
export function rounded(value: number): number {
  // Adding zero turns −0 into 0.
  return (Math.sign(value) * Math.round(Math.abs(value) * 10_000)) / 10_000 + 0;
}

/** Floating-point addition depends on order, so the order is fixed. */
function sum(values: number[]): number {
  return sortedBy(values, (value) => value).reduce((total, value) => total + value, 0);
}

function mean(values: number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

function standing({ role, claims }: Artifact, settings: PanelSettings): Convergence['analysts'][number] {
  const mass = (direction: Direction): number =>
    sum(claims.filter((claim) => claim.direction === direction).map((claim) => claim.confidence));
  const confidences = claims.map((claim) => claim.confidence);
  const divisor = Math.max(sum(confidences), settings.min_claim_mass);
  const score = divisor === 0 ? 0 : rounded((mass('malicious') - mass('benign')) / divisor);
  const label = Math.abs(score) < settings.label_threshold ? 'UNCERTAIN' : score > 0 ? 'MALICIOUS' : 'BENIGN';
  return { role, label, score, confidence: rounded(mean(confidences)) };
}

/** Two empty sets share nothing: silence is not agreement. */
function jaccard(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((item) => b.has(item)).length;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

function overlapOf(artifacts: Artifact[]): number {
  const sets = artifacts.map(
    ({ evidence }) => new Set(evidence.map(({ type, value }) => `${type}=${value.trim().toLowerCase()}`)),
  );
  return mean(sets.flatMap((a, index) => sets.slice(index + 1).map((b) => jaccard(a, b))));
}

function entropyOf(labels: Label[]): number {
  const shares = LABELS.map((label) => labels.filter((held) => held === label).length / labels.length);
  return -sum(shares.filter((share) => share > 0).map((share) => share * Math.log2(share))) / Math.log2(LABELS.length);
}

/** The verdict on one finding or text: arithmetic on the artifacts, and nothing else. */
export function converge(artifacts: Artifact[], settings: PanelSettings): Convergence {
  const analysts = sortedBy(artifacts, ({ role }) => role).map((artifact) => standing(artifact, settings));
  const labels = analysts.map(({ label }) => label);
  const unanimous = new Set(labels).size === 1;
  const majority = LABELS.find((label) => labels.filter((held) => held === label).length > labels.length / 2);

  const overlap = overlapOf(artifacts);
  const entropy = entropyOf(labels);
  const meanConfidence = mean(analysts.map(({ confidence }) => confidence));
  const { weights } = settings;
  const residual =
    weights.entropy * entropy + weights.overlap * (1 - overlap) + weights.confidence * (unanimous ? 0 : meanConfidence);

  const silent = artifacts.every(({ evidence }) => evidence.length === 0);
  const obstacles: [ReasonCode, boolean][] = [
    ['ANALYST_FAILED', artifacts.some(({ failure }) => failure !== null)],
    ['NO_EVIDENCE', silent],
    ['NO_MAJORITY', !silent && (majority ?? 'UNCERTAIN') === 'UNCERTAIN'],
    ['OPPOSED', labels.includes('MALICIOUS') && labels.includes('BENIGN')],
    ['HIGH_DISAGREEMENT', rounded(residual) > settings.max_residual],
    ['LOW_OVERLAP', !silent && rounded(overlap) < settings.min_overlap],
  ];
  const reasons = obstacles.filter(([, present]) => present).map(([code]) => code);
  // One analyst with nothing to say does not make the material unreadable.
  const abstained = artifacts.every(({ abstention }) => abstention !== null);
  const abstentions = abstained ? sortedUnique(artifacts.map(({ abstention }) => abstention!)) : [];
  const decided = reasons.length === 0;
  return {
    label: decided ? majority! : 'UNCERTAIN',
    confidence: rounded((decided ? meanConfidence : 1) * (1 - residual)),
    residual_disagreement: rounded(residual),
    reason_codes: decided ? [unanimous ? 'UNANIMOUS' : 'MAJORITY'] : [...abstentions, ...reasons],
    overlap: rounded(overlap),
    entropy: rounded(entropy),
    mean_confidence: rounded(meanConfidence),
    analysts,
  };
}
