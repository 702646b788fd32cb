import { contentId } from '../system/digest';
import { groupBy, sortedBy } from '../system/order';
import { isoFromTicks, spokenTime, ticksFromIso } from '../system/ticks';
import { correlateLogons } from '../tools/correlation/correlate-logons';
import { activityOf, DAY } from './periods';
import type { Finding, Movement } from './results';
import type { Run } from './run';
import { spoken } from './template';

/** How long after its last sign an intruder is taken to be at work, and how soon a logon's consequences must show. */
const dayAfter = (time: string): string => isoFromTicks(ticksFromIso(time)! + DAY);

/** Logs each logon from a host with attacker activity to another of the case, while that activity lasted. */
export async function followMovements(run: Run, malicious: readonly Finding[]): Promise<void> {
  const byHost = groupBy(malicious, ({ host }) => host);
  const movements: Movement[] = [];
  for (const [host, findings] of byHost) {
    const activity = activityOf(findings);
    if (!activity) continue;
    const args = { host, from: activity.from, to: dayAfter(activity.to), outcome: 'success' };
    for (const link of await run.all(correlateLogons, args)) {
      const { from_host, to_host, account, first_seen, last_seen, basis, audit_id } = link;
      // A machine logs on to its servers all day.
      if (from_host !== host || account?.endsWith('$')) continue;
      const [next] = sortedBy(
        (byHost.get(to_host) ?? []).filter((finding) => {
          const start = activityOf([finding])?.from;
          return start !== undefined && start >= first_seen && start <= dayAfter(last_seen);
        }),
        (finding) => finding.first_seen ?? '',
        ({ id }) => id,
      );
      const sequel = next
        ? `"${next.title}" followed there at ${spokenTime(next.first_seen!)}. The records show this order, not who logged on.`
        : 'No attacker activity was found to begin there within a day.';
      const doubt =
        basis === 'workstation_name' ? ' The source is the name that the client gave, which can be forged.' : '';
      movements.push({
        id: contentId('M', link.record_refs),
        from_host,
        to_host,
        account,
        first_seen,
        statement: `${spoken(account ?? 'An unnamed account')} logged on to ${to_host} from ${host} at ${spokenTime(first_seen)}, after attacker activity began on ${host}. ${sequel}${doubt}`,
        followed_by: next?.id ?? null,
        audit_ids: [audit_id],
        record_refs: [...link.record_refs, ...link.source_record_refs],
      });
    }
  }
  const inOrder = sortedBy(
    movements,
    ({ first_seen }) => first_seen,
    ({ id }) => id,
  );
  for (const movement of inOrder) run.record('movement', movement);
}
