/** Gives each drafted step its sentence, severity, link and proof. */
import { contentId } from '../../system/digest';
import { type Level, levelRank } from '../../system/levels';
import { sortedBy } from '../../system/order';
import { type KnownAct } from '../casefile';
import type { Finding } from '../results';
import { isWeighty } from './weight';
import type { Step } from './schema';
import type { Edge } from './trail';
import { type Draft, gravityOf } from './drafts';
import { linksOf } from './step-links';
import { summaryOf } from './summary';
import { uncollectedTargets } from './uncollected';

const CITED_RECORDS = 10;

/** A step with the acts behind it. */
export interface StepWithActs {
  step: Step;
  acts: KnownAct[];
}

/** `findingsOf` gives the incident's findings that an act belongs to. */
export function stepsOf(
  drafts: readonly Draft[],
  edges: readonly Edge[],
  findingsOf: (act: KnownAct) => readonly Finding[],
): Step[] {
  const { links, leftOutOf } = linksOf(drafts, edges);
  const idOf = (at: number): string => contentId('S', drafts[at]!.acts[0]!.id);

  return drafts.map((draft, at): Step => {
    const { acts, repeats, sequel = [] } = draft;
    const [first, last] = [acts[0]!, sequel.at(-1) ?? repeats.at(-1)!];
    const link = links.get(at);
    const findings = [...new Set(acts.flatMap(findingsOf))];
    const levels: Level[] = [
      ...findings.map(({ severity }) => severity),
      ...acts.flatMap(({ matches }) => matches.map(({ level }) => level)),
    ];
    const [severity = null] = sortedBy(levels, (level) => -levelRank(level));
    const cited = [
      ...new Set([first, ...sequel, ...sortedBy(acts, (act) => -gravityOf(act)).slice(0, CITED_RECORDS - 2), last]),
    ];
    const leftOut = leftOutOf.get(at) ?? 0;
    const uncollected = uncollectedTargets(acts);
    const isGrave = (act: KnownAct): boolean =>
      gravityOf(act) >= levelRank('medium') || findingsOf(act).some(isWeighty);
    return {
      id: idOf(at),
      datetime: first.datetime,
      until: last.datetime === first.datetime ? null : last.datetime,
      host: first.host,
      account: first.account,
      summary: summaryOf(draft, leftOut),
      kind: first.kind,
      action: first.action,
      outcome: first.outcome,
      severity,
      got_in: acts.some(
        (act) =>
          act.shows_control ||
          (act.outcome === 'done' &&
            !['request', 'accept'].includes(act.action) &&
            (isGrave(act) || (act.action === 'logon' && act.is_public))),
      ),
      ...(first.in_cloud && { in_cloud: true as const }),
      ...(uncollected.length > 0 && { uncollected }),
      acts: acts.length + leftOut,
      link: link
        ? {
            from: idOf(link.other),
            kind: link.edge.kind,
            strength: link.edge.strength,
            reason: link.reason,
            confirm_by: link.edge.confirm_by,
            record_refs: link.edge.record_refs,
          }
        : null,
      finding_ids: findings.map(({ id }) => id),
      record_refs: [...new Set(cited.flatMap(({ record_refs }) => record_refs))],
      audit_ids: [...new Set([...cited.map(({ audit_id }) => audit_id), ...(link?.edge.audit_ids ?? [])])],
    };
  });
}
