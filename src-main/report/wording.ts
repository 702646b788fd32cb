/** What the page and the client's report say alike. */
import type { Entity } from '../agent/results';
import type { Label } from '../panel/artifacts';
import { groupBy } from '../system/order';
import { counted, figure, someOf } from '../system/words';
import type { Report } from './report';
import { decisionsOf, type Review } from './review';
import { standingOwnFindings } from './standing';
import { MANY_HOSTS } from './view/alike';
import type { FindingLine, FoldedIncident, LeftOutStep, ReviewedCase, Span, ToldStep } from './view/types';

/** In UTC, which a report states once. */
export function toTheSecond(iso: string | null): string {
  return iso ? iso.slice(0, 19).replace('T', ' ') : 'undated';
}

export function spanText({ first_seen, last_seen }: Span): string {
  return [...new Set([first_seen, last_seen ?? first_seen].map(toTheSecond))].join(' to ');
}

export const LABEL_WORDS: Record<Label, string> = {
  MALICIOUS: 'Compromised',
  UNCERTAIN: 'Not settled',
  BENIGN: 'No compromise found',
};

export const TEXT_LABEL_WORDS: Record<Label, string> = {
  MALICIOUS: 'Malicious activity',
  UNCERTAIN: 'Not settled',
  BENIGN: 'Explained or harmless',
};

export const decodedText = ({ decoded }: ToldStep): string | undefined => decoded && `Decoded, it reads: ${decoded}`;

/** Why a step belongs, with the number of the step that it is linked to. */
export function whyText({ why, link }: ToldStep, numbers: ReadonlyMap<string, number>): string {
  return link ? `Linked to step ${numbers.get(link.from)}. ${why}` : why;
}

export function whereTo({ to_hosts }: FoldedIncident['movements'][number]): string {
  return to_hosts.length > 1 ? `${counted(to_hosts.length, 'host')} (${someOf(to_hosts, 3)})` : to_hosts[0]!;
}

export function firstHostText({ first_host, rebuild: [first] }: ReviewedCase): string | null {
  return (
    first_host &&
    `The first host is ${first_host}, entered at ${toTheSecond(first!.entered)} UTC. No machine in the evidence shows the intruder earlier.`
  );
}

/** A line's hosts where there is room for few. */
export function hostsInBrief(hosts: readonly string[]): string {
  return hosts.length < MANY_HOSTS ? hosts.join(', ') : counted(hosts.length, 'host');
}

/** Whether the account is the software's alone. */
export function whoseWord({ machine, seeds }: ReviewedCase, review: Review): string {
  if (machine) return `This account follows the examiner’s review. The software’s own view is given further on.`;
  if (seeds.length > 0) return 'The examiner named some of the intruder’s acts, and the software followed them.';
  return review.findings.some(({ decision }) => decision !== 'undecided')
    ? 'This account is the software’s, and the examiner’s review leaves it as it is.'
    : 'This account is the software’s. No examiner has changed it.';
}

export const MACHINES_VIEW = 'The software’s own view, before the review';

export const LEFT_OUT_WORDS: Record<LeftOutStep['because'], string> = {
  cut: 'The examiner cut it.',
  rejected: 'The examiner rejected its finding.',
  hung_on: 'Only steps that were left out led to it.',
};

/** Each type of entity as a heading, with its values. */
export function entitiesByType(entities: readonly Entity[]): [heading: string, values: string[]][] {
  return [...groupBy(entities, ({ type }) => type)].map(([type, group]) => [
    type[0]!.toUpperCase() + type.slice(1),
    group.map(({ value }) => value),
  ]);
}

export function reviewState(report: Report, review: Review): string {
  const decisions = decisionsOf(review);
  const count = (wanted: string): number =>
    report.findings.filter(({ id }) => (decisions.get(id) ?? 'undecided') === wanted).length;
  const [confirmed, rejected, own] = [count('confirmed'), count('rejected'), standingOwnFindings(review).length];
  if (confirmed + rejected + own === 0)
    return 'This verdict is the software’s. No examiner has confirmed or rejected a finding.';
  return (
    `${confirmed} confirmed, ${rejected} rejected and ${count('undecided')} not decided; ${counted(own, 'finding')} added. ` +
    'The summary follows the review; this verdict is the software’s.'
  );
}

/** So that the one finding which differs is not passed over with its line. */
export function differingText({ differing }: Pick<FindingLine, 'differing'>): string {
  return differing > 0 ? `, of which ${figure(differing)} with another account, source, program or wording` : '';
}
