/** An incident's dates, hosts, accounts, movements and lists, from the steps that stand and from nothing else. */
import { allSteps, restsOnExaminer, type Story } from '../../agent/incidents/schema';
import { spanOf } from '../../agent/incidents/story';
import { incidentStatement } from '../../panel/verdicts';
import { groupBy, sortedBy } from '../../system/order';
import type { WordingOf } from './alike';
import { credentialsOf, identityOf } from './credentials';
import { foldedIncident } from './folded-incident';
import { dataOf, loggingToRestore, persistenceOf } from './items';
import type { ToldIncident, ToldMovement, ToldStep } from './types';

/** ATT&CK's techniques for Windows, the cloud and Linux. */
const LOGGING_TURNED_OFF = ['T1685.001', 'T1685.002', 'T1685.004'];

export interface IncidentDraft extends Pick<ToldIncident, 'id' | 'label' | 'is_examiners_word' | 'steps'> {
  /** Absent for an incident that is made of findings alone. */
  story?: Story;
}

/** A finding's ATT&CK tags, by its id. */
export type TagsOf = (id: string) => { techniques: readonly string[]; tactics: readonly string[] };

function movementsOf(steps: readonly ToldStep[]): ToldMovement[] {
  const hops = steps.flatMap(({ id, from_host, host, account, datetime }) =>
    from_host !== null && datetime !== null ? { from_host, to_host: host, account, datetime, step_id: id } : [],
  );
  const byRoute = groupBy(hops, ({ from_host, to_host, account }) => JSON.stringify([from_host, to_host, account]));
  return [...byRoute.values()].map(([first]) => first);
}

/** The run's account of the way in holds while its step and those before it stand, and nothing earlier got in. */
function wayInOf(steps: readonly ToldStep[], story: Story | undefined): Story['way_in'] {
  const told = story ? allSteps(story) : [];
  const opening = told.slice(0, told.findIndex(({ id }) => id === story?.way_in.step_id) + 1);
  const at = steps.findIndex(({ id }) => id === story?.way_in.step_id);
  const isFirst = at >= 0 && !steps.slice(0, at).some(({ got_in, action }) => got_in && action !== 'present');
  const lostGuesses =
    story?.way_in.kind === 'guessed_password' &&
    !steps.slice(0, at).some(({ id, outcome }) => outcome === 'failed' && opening.some((step) => step.id === id));
  if (story && isFirst && !lostGuesses) return story.way_in;
  if (story && isFirst) {
    const { host, summary } = steps[at]!;
    return { ...story.way_in, kind: 'remote_logon', statement: `With a valid credential, on ${host}: ${summary}` };
  }
  const first = steps.find(({ got_in }) => got_in);
  const sign = first ? ` The earliest sign is on ${first.host}: ${first.summary}` : '';
  return {
    kind: 'unknown',
    statement: `The evidence does not show how the intruder first got in.${sign}`,
    account: first?.account ?? null,
    address: null,
    step_id: first?.id ?? null,
  };
}

export function toldIncident(draft: IncidentDraft, tagsOf: TagsOf, wordingOf: WordingOf): ToldIncident {
  const { id, label, is_examiners_word, story } = draft;
  // The sort is stable, so steps of the same moment keep the run's order.
  const steps = sortedBy(draft.steps, ({ datetime }) => datetime ?? 'undated');
  const span = spanOf(steps);
  const byHost = groupBy(steps, ({ host }) => host);
  const hosts = [...byHost].map(([name, here]) => ({
    name,
    ...spanOf(here),
    got_in: here.some(({ got_in }) => got_in),
    steps: here.length,
  }));
  const entered = (hosts.some(({ got_in }) => got_in) ? hosts.filter(({ got_in }) => got_in) : hosts).map(
    ({ name }) => name,
  );
  const byExaminer = entered.filter((name) => restsOnExaminer(byHost.get(name)!));
  const people = steps.filter(({ account, outcome }) => account !== null && outcome === 'done');
  const serving = (...tactics: string[]): ToldStep[] =>
    steps.filter(({ finding_ids }) => finding_ids.some((one) => tactics.includes(tagsOf(one).tactics[0] ?? '')));
  const blinding = steps.filter(({ finding_ids }) =>
    finding_ids.some((one) => LOGGING_TURNED_OFF.includes(tagsOf(one).techniques[0] ?? '')),
  );
  const persistence = [
    ...loggingToRestore(blinding),
    ...persistenceOf(story?.persistence ?? [], steps, serving('persistence')),
  ];
  const incident = {
    id,
    label,
    is_examiners_word,
    statement: incidentStatement({ ...draft, ...span }, entered, byExaminer),
    ...span,
    way_in: wayInOf(steps, story),
    hosts,
    accounts: [...groupBy(people, identityOf).values()].map(([first]) => first.account!),
    steps,
    movements: movementsOf(steps),
    persistence,
    data: dataOf(story?.data ?? [], steps, serving('collection', 'exfiltration')),
    credentials: credentialsOf(steps, persistence, (finding) =>
      // Listing what could be stolen steals nothing.
      tagsOf(finding).tactics[0] === 'discovery' ? [] : tagsOf(finding).techniques,
    ),
    finding_ids: [...new Set(steps.flatMap(({ finding_ids }) => finding_ids))],
  };
  return { ...incident, folded: foldedIncident(incident, wordingOf) };
}
