/** The incidents that a trail holds. Their dates, hosts, accounts and movements come from their steps alone. */
import { accountOn } from '../../acts/spelling';
import { contentId } from '../../system/digest';
import { levelRank } from '../../system/levels';
import { groupBy, sortedBy } from '../../system/order';
import { spokenTime } from '../../system/ticks';
import { actsOf, type Casefile, type KnownAct } from '../casefile';
import type { Finding, Movement } from '../results';
import { consequencesOf } from './consequences';
import { type Draft, draftSteps } from './drafts';
import { withGrounds } from './grounds';
import { indicatorsOf } from './indicators';
import type { Pursuit } from './pursuit';
import { allSteps, type Step, type Story } from './schema';
import { type StepWithActs, stepsOf } from './steps';
import { components, type Edge } from './trail';
import { wayInOf } from './way-in';
import { ownRuleOf } from './weight';

export interface Account {
  story: Story;
  /** Empty if only an examiner's seed starts it. */
  findings: Finding[];
  is_seeded: boolean;
  movements: Movement[];
}

/** From the first to the last moment of some steps. */
export function spanOf(steps: readonly Pick<Step, 'datetime' | 'until'>[]): Pick<Story, 'first_seen' | 'last_seen'> {
  const times = steps.flatMap(({ datetime, until }) => [datetime ?? [], until ?? []].flat()).sort();
  return { first_seen: times[0] ?? null, last_seen: times.at(-1) ?? null };
}

/** An artifact that says "by then" may have been written long after, so its time counts only within the known period. */
function withSoundTimes(drafts: Draft[]): Draft[] {
  const known = drafts.flatMap(({ acts: [first] }) => (first!.bound !== 'by' && first!.datetime) || []);
  const isSound = ({ bound, datetime }: KnownAct): boolean =>
    bound !== 'by' || known.length === 0 || (datetime! >= known[0]! && datetime! <= known.at(-1)!);
  const undated = (act: KnownAct): KnownAct => ({ ...act, datetime: null });
  const sound = drafts.map((draft) => {
    if (draft.acts[0]!.datetime === null || isSound(draft.acts[0]!)) return draft;
    const repeats = draft.repeats.map(undated);
    return { ...draft, repeats, acts: [...repeats, ...draft.acts.filter((act) => !draft.repeats.includes(act))] };
  });
  return sortedBy(sound, ({ acts }) => Number(acts[0]!.datetime === null));
}

/** That a session came from a host does not show that the host was broken into: its own user may have opened it. */
function withSourcesInDoubt(
  steps: Step[],
  edges: readonly Edge[],
  findings: readonly Finding[],
  file: Casefile,
): Step[] {
  const sources = new Set(edges.filter(({ kind }) => kind === 'client').map(({ from }) => file.acts.get(from)!.host));
  for (const { host, action } of steps) if (action === 'logon') sources.delete(host);
  for (const { host } of findings.filter(ownRuleOf)) sources.delete(host);
  return steps.map((step) => (sources.has(step.host) ? { ...step, got_in: false } : step));
}

/** The hosts that the intruder got into; or, if none, those that the story touches. */
export function hostsEntered(story: Story): string[] {
  const entered = [...new Set(allSteps(story).flatMap(({ got_in, host }) => (got_in ? host : [])))];
  return entered.length > 0 ? entered : story.hosts;
}

/** The first logon of each account from one host of the case to another. */
function movementsOf(withActs: readonly StepWithActs[]): Movement[] {
  const hops = withActs.filter(({ step }) => step.datetime && step.from_host);
  const flagged = groupBy(
    withActs.filter(({ step }) => step.finding_ids.length > 0),
    ({ step }) => step.host,
  );
  return [...groupBy(hops, ({ step }) => JSON.stringify([step.from_host, step.host, step.account])).values()].map(
    ([{ step, acts }]) => {
      const next = flagged.get(step.host)?.find((later) => (later.step.datetime ?? '') >= step.datetime!);
      const doubt =
        acts[0]!.remote_address === null ? ' The source is the name that the client gave, which can be forged.' : '';
      return {
        id: contentId('M', step.record_refs),
        from_host: step.from_host!,
        to_host: step.host,
        account: step.account,
        first_seen: step.datetime!,
        statement: `On ${step.host} at ${spokenTime(step.datetime!)}, ${step.summary}${doubt}`,
        followed_by: next?.step.finding_ids[0] ?? null,
        step_id: step.id,
        audit_ids: step.audit_ids,
        record_refs: step.record_refs,
      };
    },
  );
}

function accountOf(
  ids: string[],
  edges: readonly Edge[],
  pursuit: Pursuit,
  findings: Finding[],
  file: Casefile,
  isOutline: boolean,
): Account {
  const isMember = new Set(ids);
  const byAct = groupBy(
    findings.flatMap((finding) => actsOf(finding, file).map(({ id }) => ({ id, finding }))),
    ({ id }) => id,
  );
  const drafts = withSoundTimes(
    draftSteps(
      ids.map((id) => file.acts.get(id)!),
      edges,
      file,
    ),
  );
  const told = withSourcesInDoubt(
    stepsOf(drafts, edges, ({ id }) => byAct.get(id)?.map(({ finding }) => finding) ?? []),
    edges,
    findings,
    file,
  );
  const all = withGrounds(told, drafts, edges, pursuit);
  const withActs = all.map((step, at) => ({ step, acts: drafts[at]!.acts }));
  const steps = all.filter(({ datetime }) => datetime !== null);
  const listed = isOutline ? [] : withActs;
  const people = all.filter(({ account, outcome }) => account !== null && outcome === 'done');
  return {
    findings,
    is_seeded: pursuit.seeded.some(({ act }) => isMember.has(act.id)),
    movements: movementsOf(listed),
    story: {
      id: contentId('I', all[0]!.id),
      hosts: [...new Set(all.flatMap(({ from_host, host }) => [from_host ?? host, host]))],
      accounts: [...groupBy(people, ({ host, account }) => accountOn(host, account!)).values()].map(
        ([first]) => first.account!,
      ),
      ...spanOf(steps),
      way_in: wayInOf(withActs),
      steps,
      undated_steps: all.slice(steps.length),
      ...consequencesOf(listed),
      indicators: indicatorsOf(listed),
      finding_ids: findings.map(({ id }) => id),
      audit_ids: [...new Set(all.flatMap(({ audit_ids }) => audit_ids))],
    },
  };
}

/**
 * The gravest first. `findings` come most severe first. An outline, which is all that a hypothesis needs, lists no
 * movements, consequences or indicators.
 */
export function accountsOf(
  pursuit: Pursuit,
  findings: readonly Finding[],
  file: Casefile,
  { isOutline = false } = {},
): Account[] {
  const { members, edges } = pursuit.trail;
  const groups = components(
    members.keys(),
    edges.map(({ from, to }) => [from, to] as const),
  );
  const groupOf = new Map(groups.flatMap((ids, at) => ids.map((id) => [id, at] as const)));
  const edgesOf = groupBy(edges, ({ from }) => groupOf.get(from));
  // Work that recurs is not the intruder's because one of its many runs was.
  const shares = findings
    .filter(({ id, episodes }) => pursuit.seeds.has(id) || !episodes)
    .flatMap((finding) =>
      [...new Set(actsOf(finding, file).map(({ id }) => groupOf.get(id)))].map((at) => ({ at, finding })),
    );
  const findingsOf = groupBy(shares, ({ at }) => at);
  return sortedBy(
    groups
      .map((ids, at) => {
        const own = findingsOf.get(at)?.map(({ finding }) => finding) ?? [];
        return accountOf(ids, edgesOf.get(at) ?? [], pursuit, own, file, isOutline);
      })
      .filter((account) => account.findings.length > 0 || account.is_seeded),
    (account) => -levelRank(account.findings[0]?.severity ?? 'informational'),
    (account) => -account.story.steps.length,
    ({ story }) => story.id,
  );
}
