/** What the page and the client's report say alike. */
import type { Entity } from '../agent/results';
import { groupBy } from '../system/order';
import { counted } from '../system/words';
import type { Report } from './report';
import { decisionOn, type Review } from './review';
import { standingOwnFindings } from './standing';

/** In UTC, which a report states once. */
export function toTheSecond(iso: string | null): string {
  return iso ? iso.slice(0, 19).replace('T', ' ') : 'undated';
}

/** Each type of entity as a heading, with its values. */
export function entitiesByType(entities: readonly Entity[]): [heading: string, values: string[]][] {
  return [...groupBy(entities, ({ type }) => type)].map(([type, group]) => [
    type[0]!.toUpperCase() + type.slice(1),
    group.map(({ value }) => value),
  ]);
}

export function reviewState(report: Report, review: Review): string {
  const count = (wanted: string): number =>
    report.findings.filter(({ id }) => decisionOn(review, id) === wanted).length;
  const [confirmed, rejected, own] = [count('confirmed'), count('rejected'), standingOwnFindings(review).length];
  if (confirmed + rejected + own === 0)
    return 'This verdict is the software’s. No examiner has confirmed or rejected a finding.';
  return (
    `${confirmed} confirmed, ${rejected} rejected and ${count('undecided')} not decided; ${counted(own, 'finding')} added. ` +
    'The verdict above is the software’s, and review does not change it.'
  );
}
