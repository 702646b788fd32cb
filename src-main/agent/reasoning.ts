import { CASE_FILES } from '../custody/layout';
import { jsonLines } from '../system/digest';
import { assess, type Assessment, changesBetween, conclude } from './hypotheses';
import type { Story } from './incidents/schema';
import type { Playbook } from './playbook';
import type { Contradiction, Finding, Gap, Hypothesis } from './results';
import type { Run } from './run';

export interface Revision {
  iteration: number;
  /** The playbook's id for the call just made, or what else happened. */
  step: string;
  /** Why the hypothesis would change now. */
  reason: string;
  /** The same array for as long as they are the same. */
  findings: readonly Finding[];
  contradictions: Contradiction[];
  /** The gravest incident so far. */
  story?: Story;
  /** Contradictions raised just now. Any one forces a new version. */
  raised?: Contradiction[];
  /** The run's last word, which must state the hypothesis exactly as it stands. */
  final?: boolean;
  /** A model's account. It is logged as a version, but the playbook's own weighing goes on from where it was. */
  proposed?: Assessment;
}

/** `progress.jsonl` is written whole, so a long run brings it up to date only when it has grown by this factor. */
const PROGRESS_GROWTH = 1.5;

export interface Reasoner {
  /** Weighs the rivals again, logs a new version if it is due, notes the progress, and returns the confidence. */
  revise: (revision: Revision) => number;
  /** Writes the progress that has been noted. */
  writeProgress: () => void;
}

/** Keeps the hypothesis. */
export function reasoner(run: Run, playbook: Playbook, gaps: readonly Gap[]): Reasoner {
  const progress: object[] = [];
  let written = 0;
  let current: Hypothesis | undefined;
  let version = 0;
  let last: { basis: unknown[]; assessment: Assessment } | undefined;

  /** Most pivots add only context, and leave all that is weighed as it was. */
  function assessed({ findings, contradictions, story, final }: Revision, open: string[]): Assessment {
    const basis = [findings, story, final, open.join()];
    if (!last?.basis.every((part, at) => part === basis[at])) {
      last = { basis, assessment: (final ? conclude : assess)(playbook, findings, contradictions, story) };
    }
    return last.assessment;
  }

  function writeProgress(): void {
    if (progress.length > written) run.write(CASE_FILES.progress, jsonLines(progress));
    written = progress.length;
  }

  function revise(revision: Revision): number {
    const { iteration, step, reason, findings, contradictions, raised = [], final, proposed } = revision;
    if (proposed) {
      const changes = ['A language model gave its own account.'];
      run.record('hypothesis', { ...proposed, version: ++version, iteration, changes, reason, contradiction_ids: [] });
    }
    const open = contradictions.filter(({ status }) => status === 'UNRESOLVED').map(({ id }) => id);
    const assessment = assessed(revision, open);
    const changes = current ? changesBetween(current, assessment) : [];
    const isStale = (): boolean =>
      current?.version !== version || JSON.stringify({ ...current, ...assessment }) !== JSON.stringify(current);
    // There is nothing to account for until a finding carries weight.
    const isFirst = !current && findings.some(({ severity }) => playbook.severity_weights[severity] > 0);
    if (isFirst || changes.length > 0 || raised.length > 0 || (final && isStale())) {
      const forced = raised.slice(0, 3).map(({ summary }) => `Contradiction: ${summary}`);
      if (current && current.version !== version) changes.push("The playbook's account follows the model's.");
      if (current && changes.length === 0) {
        changes.push(
          raised.length > 0
            ? 'It stands, but must now answer the contradiction.'
            : 'Its supporting findings are brought up to date.',
        );
      }
      current = {
        ...assessment,
        version: ++version,
        iteration,
        changes,
        reason: forced.length > 0 ? forced.join(' ') : reason,
        contradiction_ids: raised.map(({ id }) => id),
      };
      run.record('hypothesis', current);
    }
    progress.push({
      iteration,
      step,
      hypothesis: assessment.id,
      hypothesis_version: version,
      confidence: assessment.confidence,
      findings: findings.length,
      open_contradictions: open,
      gaps: gaps.length,
    });
    if (progress.length >= written * PROGRESS_GROWTH) writeProgress();
    return assessment.confidence;
  }

  return { revise, writeProgress };
}
