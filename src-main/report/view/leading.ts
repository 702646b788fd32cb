/** What a report leads with, and which findings still count. */
import { reaches } from '../../system/levels';
import { decisionsOf } from '../review';
import type { Sources } from './account';
import type { Account, ToldIncident } from './types';

/** The malicious incidents; or, if there are none, the undecided ones. */
export function leadingIncidents({ incidents }: Account): ToldIncident[] {
  return incidents.filter(({ label }) => label === incidents[0]!.label);
}

/** Each step's place in the story, counted through all incidents, so that paper can refer to it. */
export function stepNumbers({ incidents }: Account): Map<string, number> {
  return new Map(incidents.flatMap(({ steps }) => steps).map(({ id }, at) => [id, at + 1]));
}

/** The step that speaks for each step: itself, or the first of those like it. */
export function leadingSteps({ incidents }: Pick<Account, 'incidents'>): Map<string, string> {
  const lines = incidents.flatMap(({ folded }) => folded.steps);
  return new Map(lines.flatMap(({ step_ids }) => step_ids.map((id) => [id, step_ids[0]!] as const)));
}

/** The findings of the steps that stand, and those that stand outside any incident. */
export function standingIds({ incidents, apart }: Account): Set<string> {
  return new Set([...incidents.flatMap(({ finding_ids }) => finding_ids), ...apart.map(({ id }) => id)]);
}

/** The findings that a report gives in detail: those that stand and are significant, confirmed or the examiner's own. */
export function leadingIds(account: Account, { report, review }: Pick<Sources, 'report' | 'review'>): Set<string> {
  const [standing, decisions] = [standingIds(account), decisionsOf(review)];
  const weighty = report.findings.filter(
    ({ id, severity }) => reaches(severity, 'medium') || decisions.get(id) === 'confirmed',
  );
  return new Set([...weighty, ...review.own_findings].map(({ id }) => id).filter((id) => standing.has(id)));
}

/** The machines that the intruder turned to, and that are not in the evidence. */
export function uncollectedOf(account: Account): string[] {
  const steps = leadingIncidents(account).flatMap((incident) => incident.steps);
  return [...new Set(steps.flatMap(({ uncollected = [] }) => uncollected))];
}
