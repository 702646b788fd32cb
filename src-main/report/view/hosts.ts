import { restsOnExaminer } from '../../agent/incidents/schema';
import { spanOf } from '../../agent/incidents/story';
import type { Label } from '../../panel/artifacts';
import { during } from '../../panel/verdicts';
import { groupBy } from '../../system/order';
import { counted } from '../../system/words';
import type { ReportHost } from '../hosts';
import type { ToldFinding, ToldHost, ToldIncident, ToldStep } from './types';

interface Told {
  incidents: readonly ToldIncident[];
  apart: readonly ToldFinding[];
  /** The hosts on which the review left out a step or finding, or added one. */
  changed: ReadonlySet<string>;
}

/** A host's share of one incident. It has no steps where the intruder only came from it. */
interface Share {
  incident: ToldIncident;
  steps: ToldStep[];
}

/** A review can show a compromise, or take one back. It clears no host: only the coverage of a run does that. */
function toldHost({ name, aliases, verdict }: ReportHost, here: readonly Share[], { apart, changed }: Told): ToldHost {
  const malicious = here.filter(({ incident }) => incident.label === 'MALICIOUS');
  const steps = malicious.flatMap((share) => share.steps);
  const span = spanOf(steps);
  const entered = malicious.flatMap((share) => (share.steps.some(({ got_in }) => got_in) ? share.incident : []));

  function judged(): [Label, string] {
    if (entered.length > 0) {
      if (!changed.has(name) && verdict.label === 'MALICIOUS') return ['MALICIOUS', verdict.statement];
      const isExaminers =
        verdict.label !== 'MALICIOUS' || restsOnExaminer(steps) || entered.every((one) => one.is_examiners_word);
      const who = isExaminers ? `The examiner finds compromise of ${name}` : `The records of ${name} show compromise`;
      return ['MALICIOUS', `${who} ${during(span)}: ${counted(steps.length, 'step')} of an intrusion.`];
    }
    const stands = verdict.label === 'BENIGN' ? here.length === 0 : verdict.label === 'UNCERTAIN' && !changed.has(name);
    if (stands) return [verdict.label, verdict.statement];
    const left = apart.filter(({ hosts }) => hosts.includes(name)).length;
    const why =
      here.length > 0
        ? 'an incident involves it, but no step that stands shows that an intruder got in'
        : `it is in no incident that stands, and ${counted(left, 'other finding')} on it ${left === 1 ? 'stands' : 'stand'}`;
    return ['UNCERTAIN', `Compromise of ${name} is neither shown nor ruled out: ${why}.`];
  }

  const [label, statement] = judged();
  return {
    name,
    other_names: aliases.filter((alias) => !alias.startsWith(`${name.toUpperCase()}.`)),
    label,
    statement,
    ...span,
    incident_ids: here.map(({ incident }) => incident.id),
    steps: here.flatMap((share) => share.steps).length,
  };
}

export function toldHosts(hosts: readonly ReportHost[], told: Told): ToldHost[] {
  const shares = told.incidents.flatMap((incident) => {
    const steps = groupBy(incident.steps, ({ host }) => host);
    const names = new Set([...steps.keys(), ...incident.movements.map(({ from_host }) => from_host)]);
    return [...names].map((name) => ({ name, incident, steps: steps.get(name) ?? [] }));
  });
  const byHost = groupBy(shares, ({ name }) => name);
  return hosts.map((host) => toldHost(host, byHost.get(host.name) ?? [], told));
}
