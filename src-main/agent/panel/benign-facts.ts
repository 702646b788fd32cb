/** The benign analyst's own evidence: the case's history and its other hosts. */
import type { Fact } from '../../panel/material';
import { reaches } from '../../system/levels';
import { groupBy, sortedUnique } from '../../system/order';
import { spokenTime } from '../../system/ticks';
import { counted } from '../../system/words';
import { getBaseline } from '../../tools/acts/baseline';
import type { RowOf } from '../../tools/tool';
import { type Casefile, commandOf, inCalls, type KnownLead } from '../casefile';
import type { Run } from '../run';
import type { Matter } from './matter';

type Baseline = RowOf<typeof getBaseline>;

/** The least usual of the acts speaks for all, since an intruder's could hide among the others. */
function factsOf(rows: Baseline[], inSessions: Baseline[], isPrivate: boolean, is_alone: boolean): Fact[] {
  const least = (column: 'days' | 'other_hosts' | 'earlier_sessions' | 'earlier_session_days', among = rows): number =>
    Math.min(...among.map((row) => row[column]));
  const [days, others, sessions, habitDays] = [
    least('days'),
    least('other_hosts'),
    least('earlier_sessions', inSessions),
    least('earlier_session_days', inSessions),
  ];
  const { hosts, first_seen } = rows.find((row) => row.days === days)!;
  const since = first_seen === null ? '' : `, first at ${spokenTime(first_seen)}`;
  const facts: (Fact | false)[] = [
    days > 0 && {
      kind: 'recurrence',
      value: `${days} days`,
      text: `This account did the same on this host on ${counted(days, 'day')}${since}.`,
      days,
      since_logs_began: rows.every((row) => row.since_logs_began),
    },
    hosts > 1 && {
      kind: 'other_hosts',
      value: `${others} hosts`,
      text: `Other hosts that show the same: ${others} of ${hosts - 1}.`,
      others,
      hosts,
    },
    sessions > 0 && {
      kind: 'habit',
      value: `${sessions} sessions`,
      text: `The account had opened ${counted(sessions, 'session')} from that machine before, on ${counted(habitDays, 'earlier day')}.`,
      sessions,
      is_alone,
      // Anyone on the internet can make a habit of coming back.
      days: isPrivate ? habitDays : 0,
    },
  ];
  return facts.filter((fact) => fact !== false);
}

/** How widely the case shows an added rule's matches. One that fires all over describes the place, not an intruder. */
function spreadOf(id: string, leads: KnownLead[]): Fact {
  const hosts = new Set(leads.map(({ host }) => host)).size;
  const episodes = leads.reduce((sum, lead) => sum + (lead.episodes ?? 1), 0);
  const text = `This added rule matches in ${counted(episodes, 'separate episode')} on ${counted(hosts, 'host')}.`;
  return { kind: 'rule_spread', value: id, text, hosts, episodes };
}

export function benignFacts(run: Run, file: Casefile): (matters: readonly Matter[]) => Promise<Fact[][]> {
  const known = new Map<string, Baseline>();
  const actsOf = ({ kind, findings, records }: Matter): string[] => {
    const significant = findings.filter(({ severity }) => reaches(severity, 'medium'));
    const refs =
      kind === 'finding'
        ? records.map(({ record_ref }) => record_ref)
        : significant.flatMap(({ record_refs }) => record_refs);
    return sortedUnique(refs.flatMap((ref) => file.actOf.get(ref)?.id ?? []));
  };
  return async (matters) => {
    const calls = inCalls(matters.flatMap(actsOf).filter((id) => !known.has(id))).map((acts) => ({ acts }));
    for (const row of (await run.each(getBaseline, calls, 'benign')).flat()) known.set(row.act, row);
    const leads = groupBy(file.leads.values(), ({ rule_id }) => rule_id);
    const spreads = new Map([...leads].map(([id, all]) => [id, spreadOf(id, all)]));
    const suspicious = [...file.acts.values()].filter(
      ({ matches: [first] }) => first?.built_in && reaches(first.level, 'medium'),
    );
    const commandsIn = new Map(
      [...groupBy(suspicious, ({ session }) => session)].map(([session, acts]) => [
        session,
        new Set(acts.map((act) => commandOf(act, file).id)).size,
      ]),
    );
    const isAlone = (id: string): boolean => (commandsIn.get(file.acts.get(id)!.session) ?? 0) <= 1;
    return matters.map((matter) => {
      // A record that stands in for an act has no history.
      const ids = actsOf(matter).filter((id) => known.has(id));
      const isPrivate = ids.every((id) => !file.acts.get(id)!.logon?.is_public);
      // What the system did in an incident, such as starting a service, it did for one of the incident's sessions.
      const inSessions = ids.filter((id) => file.acts.get(id)!.session !== null);
      const personal = matter.kind === 'incident' && inSessions.length > 0 ? inSessions : ids;
      const history =
        ids.length > 0
          ? factsOf(
              ids.map((id) => known.get(id)!),
              personal.map((id) => known.get(id)!),
              isPrivate,
              ids.every(isAlone),
            )
          : [];
      const { id: rule, built_in } = matter.findings[0]!.rules[0]!;
      return matter.kind !== 'finding' || built_in ? history : [...history, spreads.get(rule) ?? spreadOf(rule, [])];
    });
  };
}
