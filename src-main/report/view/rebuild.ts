/** The machines to rebuild, in the order that the intruder got into them. */
import { groupBy, sortedBy } from '../../system/order';
import type { Report } from '../report';
import type { Account, RebuildHost, ToldStep } from './types';

export function rebuildList({ incidents, hosts }: Account, report: Report): RebuildHost[] {
  const malicious = incidents.filter(({ label }) => label === 'MALICIOUS');
  const steps = groupBy(
    sortedBy(
      malicious.flatMap((incident) => incident.steps),
      ({ datetime }) => datetime ?? 'undated',
    ),
    ({ host }) => host,
  );
  const items = groupBy(
    malicious.flatMap(({ persistence }) => persistence),
    ({ host }) => host,
  );
  const profiles = new Map(report.hosts.map(({ name, profile }) => [name, profile]));
  const rows = hosts.flatMap(({ name, label, last_seen, incident_ids }) => {
    const own: ToldStep[] = steps.get(name) ?? [];
    // A tenant is not rebuilt.
    if (label !== 'MALICIOUS' || own.some(({ in_cloud }) => in_cloud)) return [];
    // A file that was only found there may have a time of its own.
    const entry = own.find(({ got_in, action }) => got_in && action !== 'present') ?? own.find(({ got_in }) => got_in);
    // The logon that came before it may not show by itself that the intruder got in.
    const before = own.slice(0, own.indexOf(entry!) + 1).reverse();
    const hop = before.find(({ from_host, outcome }) => from_host !== null && outcome === 'done');
    const profile = profiles.get(name);
    return {
      name,
      entered: entry?.datetime ?? null,
      last_seen,
      reached_from: hop?.from_host ?? null,
      account: (hop ?? entry)?.account ?? null,
      role: profile?.role ?? null,
      system: profile?.system ?? null,
      addresses: (profile?.addresses ?? []).map(({ address }) => address),
      steps: own.length,
      to_remove: (items.get(name) ?? []).map(({ text }) => text),
      incident_ids,
      step_id: entry?.id ?? null,
    };
  });
  return sortedBy(rows, ({ entered }) => entered ?? 'undated');
}
