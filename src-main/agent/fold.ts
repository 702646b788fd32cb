import { levelRank } from '../system/levels';
import { sortedBy } from '../system/order';
import type { Lead as Row } from '../tools/hunts/leads';
import type { KnownLead } from './casefile';

type Lead = Row & Pick<KnownLead, 'exception'>;

/** A rule of our own is about its first technique. An added pack's tags come in no particular order. */
function subjectsOf({ techniques, built_in }: Lead): string[] {
  return (built_in ? techniques.slice(0, 1) : techniques).map((technique) => technique.slice(0, 5));
}

/** Whether a lead adds nothing to one that is at least as severe. */
function repeats(lead: Lead, leader: Lead): boolean {
  if (lead.exception?.id !== leader.exception?.id) return false;
  // Our own rules can tell what happened in a sentence, so they never give way to an added one.
  if (lead.host !== leader.host || (lead.built_in && !leader.built_in)) return false;
  const leading = lead.built_in ? subjectsOf(leader) : leader.techniques.map((technique) => technique.slice(0, 5));
  const isRelated = subjectsOf(lead).some((subject) => leading.includes(subject));
  if (lead.records_digest === leader.records_digest) return isRelated || !lead.built_in;
  const allCited = lead.count === lead.record_refs.length;
  return allCited && isRelated && lead.record_refs.every((ref) => leader.record_refs.includes(ref));
}

/**
 * Groups leads that tell the same fact, so that five rules on one command make one finding. The first of a group is
 * its most severe.
 */
export function foldLeads<L extends Lead>(leads: Iterable<L>): [L, ...L[]][] {
  const ranked = sortedBy(
    leads,
    (lead) => -levelRank(lead.level),
    (lead) => (lead.built_in ? 0 : 1),
    (lead) => -lead.count,
    (lead) => lead.rule_id,
    (lead) => lead.host,
    (lead) => lead.exception?.id ?? '',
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
