import { levelRank } from '../system/levels';
import { sortedBy } from '../system/order';
import type { KnownLead } from './casefile';

/** Leads that tell the same fact, the most severe first. */
export type LeadGroup = [KnownLead, ...KnownLead[]];

/** A rule of our own is about its first technique. An added pack's tags come in no particular order. */
function subjectsOf({ techniques, built_in }: KnownLead): string[] {
  return (built_in ? techniques.slice(0, 1) : techniques).map((technique) => technique.slice(0, 5));
}

/** Whether a lead adds nothing to one that is at least as severe. */
function repeats(lead: KnownLead, leader: KnownLead): boolean {
  if (lead.exception?.id !== leader.exception?.id) return false;
  // Our own rules can tell what happened in a sentence, so they never give way to an added one.
  if (lead.host !== leader.host || (lead.built_in && !leader.built_in)) return false;
  const leading = lead.built_in ? subjectsOf(leader) : leader.techniques.map((technique) => technique.slice(0, 5));
  const isRelated = subjectsOf(lead).some((subject) => leading.includes(subject));
  if (lead.records_digest === leader.records_digest) return isRelated || !lead.built_in;
  const allCited = lead.count === lead.record_refs.length;
  return allCited && isRelated && lead.record_refs.every((ref) => leader.record_refs.includes(ref));
}

/** Groups the leads, so that five rules on one command make one finding. */
export function foldLeads(leads: Iterable<KnownLead>): LeadGroup[] {
  const ranked = sortedBy(
    leads,
    (lead) => -levelRank(lead.level),
    (lead) => (lead.built_in ? 0 : 1),
    (lead) => -lead.count,
    (lead) => lead.rule_id,
    (lead) => lead.host,
    (lead) => lead.exception?.id ?? '',
  );
  const groups: LeadGroup[] = [];
  const groupsCiting = new Map<string, LeadGroup[]>();
  for (const lead of ranked) {
    const group = groupsCiting.get(lead.record_refs[0]!)?.find(([leader]) => repeats(lead, leader));
    if (group) {
      group.push(lead);
      continue;
    }
    const own: LeadGroup = [lead];
    groups.push(own);
    for (const ref of lead.record_refs) groupsCiting.set(ref, [...(groupsCiting.get(ref) ?? []), own]);
  }
  return groups;
}
