import { reaches } from '../system/levels';
import { sortedUnique } from '../system/order';
import { TICKS_PER_SECOND } from '../system/ticks';
import type { Finding } from './results';

export const HOUR = 3600n * TICKS_PER_SECOND;
export const DAY = 24n * HOUR;

/** In ISO 8601. */
export interface Period {
  from: string;
  to: string;
}

/** From the first to the last time of these findings. Null if none is dated. */
export function periodOf(findings: readonly Pick<Finding, 'first_seen' | 'last_seen'>[]): Period | null {
  const times = sortedUnique(
    findings.flatMap(({ first_seen, last_seen }) => [first_seen ?? [], last_seen ?? []].flat()),
  );
  return times.length > 0 ? { from: times[0]!, to: times.at(-1)! } : null;
}

/** An attacker's activity: the period of the findings of medium severity or above among those judged malicious. */
export function activityOf(malicious: readonly Finding[]): Period | null {
  return periodOf(malicious.filter(({ severity }) => reaches(severity, 'medium')));
}
