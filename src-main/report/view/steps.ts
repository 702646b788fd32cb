/** Which steps of an incident stand after the review, and why each belongs. */
import { reached } from '../../agent/incidents/grounds';
import type { Step } from '../../agent/incidents/schema';
import type { Cut, Decisions } from '../review';
import type { LeftOutStep, ToldLink, ToldStep } from './types';

/** A later run can give a step another id, or join more acts to it. Its leading record stays. */
export const cutOf = (step: Pick<Step, 'id' | 'record_refs'>, cuts: readonly Cut[]): Cut | undefined =>
  cuts.find(({ step_id, record_refs }) => step_id === step.id || record_refs.includes(step.record_refs[0]!));

/** The step's own link, or else the best other one to a step that stands. */
function linkAmong(step: Step, standing: ReadonlyMap<string, Step>): ToldLink | null {
  if (step.link === null || standing.has(step.link.from)) return step.link;
  const other = step.reached_from?.find(({ from }) => standing.has(from));
  return other ? { ...other, record_refs: [standing.get(other.from)!.record_refs[0]!, step.record_refs[0]!] } : null;
}

function whyOf(basis: ToldStep['basis'], link: ToldLink | null, title: string | undefined): string {
  const linked = link && `${link.strength === 'proven' ? 'Proven' : 'Inferred'} link: ${link.reason}.`;
  if (basis === 'examiner') return ['The examiner holds this to be the intruder’s.', linked ?? []].flat().join(' ');
  if (linked) return linked;
  return title === undefined ? 'Later steps lead back to it.' : `It is the finding “${title}”.`;
}

function toldStep(step: Step, link: ToldLink | null, isExaminers: boolean, { titleOf }: Verdicts): ToldStep {
  const { id, datetime, until, host, account, summary, kind, action, outcome, severity, got_in, acts } = step;
  const basis = isExaminers ? 'examiner' : step.finding_ids.length > 0 ? 'finding' : 'link';
  return {
    ...{ id, datetime, until, host, account, summary, kind, action, outcome, severity, got_in, acts, link, basis },
    why: whyOf(basis, link, step.finding_ids.slice(0, 1).map(titleOf)[0]),
    ...(step.in_cloud && { in_cloud: true }),
    ...(step.uncollected && { uncollected: step.uncollected }),
    ...(step.is_examiners && { is_examiners: true }),
    from_host: step.from_host ?? null,
    session: step.session ?? null,
    finding_ids: step.finding_ids,
    record_refs: step.record_refs,
    audit_ids: step.audit_ids,
  };
}

export interface Verdicts {
  decisions: Decisions;
  cuts: readonly Cut[];
  /** Whether an examiner has said that a step is the intruder's. */
  isVouchedFor(step: Step): boolean;
  titleOf: (findingId: string) => string;
}

/** Leaves out each step that was cut or whose findings were all rejected, and all that only such steps led to. */
export function reviewedSteps(
  steps: readonly Step[],
  verdicts: Verdicts,
): { standing: ToldStep[]; left_out: LeftOutStep[] } {
  const { decisions, cuts } = verdicts;
  const isRejected = (id: string): boolean => decisions.get(id) === 'rejected';
  const isDismissed = (step: Step): boolean =>
    step.finding_ids.length > 0 && step.finding_ids.every(isRejected) && !verdicts.isVouchedFor(step);
  const kept = steps.filter((step) => !cutOf(step, cuts) && !isDismissed(step));
  const before = reached(steps, ({ seeded_by }) => seeded_by !== undefined);
  const after = reached(
    kept,
    (step) => verdicts.isVouchedFor(step) || (step.seeded_by ?? []).some((id) => !isRejected(id)),
  );
  const standing = new Map(kept.filter(({ id }) => after.has(id) || !before.has(id)).map((step) => [step.id, step]));
  return {
    standing: [...standing.values()].map((step) =>
      toldStep(
        { ...step, finding_ids: step.finding_ids.filter((id) => !isRejected(id)) },
        linkAmong(step, standing),
        verdicts.isVouchedFor(step),
        verdicts,
      ),
    ),
    left_out: steps
      .filter(({ id }) => !standing.has(id))
      .map((step) => ({
        ...toldStep(step, step.link, false, verdicts),
        because: cutOf(step, cuts) ? 'cut' : isDismissed(step) ? 'rejected' : 'hung_on',
        cut_id: cutOf(step, cuts)?.id ?? null,
      })),
  };
}
