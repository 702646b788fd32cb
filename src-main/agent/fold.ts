import { levelRank } from '../system/levels';
import { sortedBy } from '../system/order';
import type { Lead } from '../tools/hunts/leads';

function sharesTechnique(a: Lead, b: Lead): boolean {
  const parent = (technique: string): string => technique.slice(0, 5);
  return a.techniques.some((mine) => b.techniques.some((theirs) => parent(mine) === parent(theirs)));
}

/** A lead adds nothing if it matched the same records, or only some of them and for the same technique. */
function repeats(lead: Lead, leader: Lead): boolean {
  if (lead.host !== leader.host) return false;
  if (lead.records_digest === leader.records_digest) return true;
  const allCited = lead.count === lead.record_refs.length;
  return allCited && sharesTechnique(lead, leader) && lead.record_refs.every((ref) => leader.record_refs.includes(ref));
}

/**
 * Groups leads that tell the same fact, so that five rules on one command make one finding. The first of a group is
 * its most severe, and among equals one of our own rules, since those can tell what happened in a sentence.
 */
export function foldLeads<L extends Lead>(leads: Iterable<L>): [L, ...L[]][] {
  const ranked = sortedBy(
    leads,
    (lead) => -levelRank(lead.level),
    (lead) => (lead.built_in ? 0 : 1),
    (lead) => -lead.count,
    (lead) => lead.rule_id,
    (lead) => lead.host,
  );
  const groups: [L, ...L[]][] = [];
  const groupsCiting = new Map<string, [L, ...L[]][]>();
  for (const lead of ranked) {
    const group = groupsCiting.get(lead.record_refs[0]!)?.find(([leader]) => repeats(lead, leader));
    if (group) {
      group.push(lead);
      continue;
    }
    const own: [L, ...L[]] = [lead];
    groups.push(own);
    for (const ref of lead.record_refs) groupsCiting.set(ref, [...(groupsCiting.get(ref) ?? []), own]);
  }
  return groups;
}
