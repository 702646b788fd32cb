/** Follows the playbook's links from the strong findings, back to the way in and forward, until nothing new appears. */
import { reaches } from '../../system/levels';
import { groupBy } from '../../system/order';
import { actsOf, type Casefile, type KnownAct, learnAct } from '../casefile';
import { leansBenign, type Panel } from '../panel/convene';
import { secondsBetween } from '../periods';
import type { Playbook } from '../playbook';
import type { Finding } from '../results';
import { disputedActs } from './disputes';
import { actOfRecord, type SeededAct } from './examiners-seeds';
import { type AskLinks, chainsAmong, chainsWithin, isAttempt, standsAlone } from './seeds';
import { inTimeOrder } from './drafts';
import { addEdge, type Edge, edgeBetween, edgeOf, emptyTrail, type LinkRow, type Trail } from './trail';
import { isWeighty, ownRuleOf } from './weight';

/** A run follows this many acts, and more for each further host that they are on. Beyond that it says that it was cut short. */
const MOST_ACTS = { first_host: 20_000, further_host: 1000 };
/** In a real user's session, a lesser finding is the intruder's only if it is this close to a hostile process. */
const BESIDE_SECONDS = 600;

export interface Pursuit {
  trail: Trail;
  /** The findings that the story starts from. */
  seeds: Set<string>;
  /** Those of them that are there only for sharing a session with a hostile process. */
  joined: Set<string>;
  /** The acts that examiners said to start from. */
  seeded: readonly SeededAct[];
  /** Takes up the findings that are new since the last time. False if it had to stop with links left to follow. */
  pursue(findings: readonly Finding[]): Promise<boolean>;
}

const OWN_LINKS = {
  same_episode: {
    strength: 'inferred',
    reason: 'one rule matched both, for the same actor and with no long pause',
    confirm_by: 'Process auditing that shows who started each',
  },
  same_session: { strength: 'proven', reason: 'both were done in one logon session', confirm_by: null },
  same_origin: { strength: 'proven', reason: 'both lead back to the same process or file', confirm_by: null },
} as const;

function ownEdge(kind: keyof typeof OWN_LINKS, one: KnownAct, other: KnownAct): Edge {
  const [from, to] = inTimeOrder([one, other]) as [KnownAct, KnownAct];
  return edgeBetween({ ...OWN_LINKS[kind], kind }, from, to);
}

export function createPursuit(
  file: Casefile,
  playbook: Playbook,
  panel: Panel,
  ask: AskLinks,
  seeded: readonly SeededAct[] = [],
): Pursuit {
  const trail = emptyTrail();
  const seeds = new Set<string>();
  const joined = new Set<string>();
  const { members } = trail;
  for (const { act } of seeded) members.set(act.id, 0);
  const { rounds, max_inferred } = playbook.links;
  const asked = new Map(rounds.map(({ id }) => [id, new Set<string>()]));
  const grouped = new Set<string>();

  function admit(finding: Finding): KnownAct[] {
    // A listed file or indicator may be in records that witness no act.
    for (const ref of actsOf(finding, file).length === 0 ? finding.record_refs : []) {
      learnAct(file, { ...actOfRecord(file.records.get(ref)!), outcome: 'done' });
    }
    const acts = actsOf(finding, file);
    seeds.add(finding.id);
    for (const [at, act] of acts.entries()) {
      members.set(act.id, 0);
      if (at > 0) addEdge(trail, ownEdge('same_episode', acts[at - 1]!, act));
    }
    return acts;
  }

  /** Brings `act` in beside `member`, unless too many inferred links would then lie behind it. */
  function join(member: string, act: string, edge: Edge): void {
    const doubt = members.get(member)! + Number(edge.strength === 'inferred');
    if (doubt > max_inferred) return;
    members.set(act, Math.min(doubt, members.get(act) ?? doubt));
    addEdge(trail, edge);
  }

  const take = (link: LinkRow): void => join(link.asked, link.act.id, edgeOf(link));

  function isTooLarge(): boolean {
    if (members.size < MOST_ACTS.first_host) return false;
    const hosts = new Set([...members.keys()].map((id) => file.acts.get(id)!.host));
    return members.size >= MOST_ACTS.first_host + (hosts.size - 1) * MOST_ACTS.further_host;
  }

  /** One call, for the first round that has an act to ask about. So causes are known before the way in is sought. */
  async function followNext(): Promise<'more' | 'done' | 'cut'> {
    for (const { id, kinds, unless } of rounds) {
      const done = asked.get(id)!;
      const acts = [...members.keys()].filter(
        (act) => !done.has(act) && !unless.some((kind) => trail.reachedBy.get(act)?.has(kind)),
      );
      if (acts.length === 0) continue;
      if (isTooLarge() || !(await ask(id, acts, kinds, (links) => links.forEach(take)))) return 'cut';
      for (const act of acts) done.add(act);
      return 'more';
    }
    return 'done';
  }

  /** Joins the findings that share a session with a hostile process. Says whether any was new. */
  function joinSessions(open: readonly Finding[]): boolean {
    const before = members.size;
    const hostile = groupBy(
      [...members.keys()]
        .map((id) => file.acts.get(id)!)
        .filter(({ session, kind }) => session !== null && kind === 'process'),
      ({ host, session }) => `${host} ${session}`,
    );
    for (const finding of open) {
      const [first] = actsOf(finding, file);
      if (!first || members.has(first.id) || !ownRuleOf(finding)) continue;
      const beside = hostile
        .get(`${first.host} ${first.session}`)
        ?.find(({ datetime }) => secondsBetween(datetime, first.datetime) <= BESIDE_SECONDS);
      if (!beside) continue;
      admit(finding);
      joined.add(finding.id);
      addEdge(trail, ownEdge('same_session', beside, first));
    }
    return members.size > before;
  }

  /** Findings that each stand by themselves are one story if they share a session, whatever lies between them. */
  function joinSeeds(findings: readonly Finding[]): void {
    const firsts = findings
      .flatMap((finding) => actsOf(finding, file).slice(0, 1))
      .filter(({ session }) => session !== null);
    for (const acts of groupBy(firsts, ({ host, session }) => `${host} ${session}`).values()) {
      const inOrder = inTimeOrder(acts);
      for (const [at, act] of inOrder.slice(1).entries()) {
        const isNear =
          secondsBetween(inOrder[at]!.datetime, act.datetime) <= playbook.panel.host.chain_window_hours * 3600;
        if (isNear && act !== inOrder[at]) addEdge(trail, ownEdge('same_session', inOrder[at]!, act));
      }
    }
  }

  /** Joins what the pivots of contradictions found. Says whether any was new. */
  function joinDisputed(): boolean {
    const before = members.size;
    for (const { member, act, edge } of disputedActs(file, (id) => members.has(id))) join(member, act.id, edge);
    return members.size > before;
  }

  async function exhaust(open: readonly Finding[]): Promise<boolean> {
    for (;;) {
      const state = await followNext();
      if (state === 'cut') return false;
      if (state === 'done' && !joinSessions(open) && !joinDisputed()) return true;
    }
  }

  async function pursue(findings: readonly Finding[]): Promise<boolean> {
    const significant = findings.filter(({ severity }) => reaches(severity, playbook.panel.host.significant_severity));
    const verdicts = await panel.onFindings(significant);
    const strong = significant.filter((finding) => standsAlone(finding, verdicts.get(finding.id)!, playbook));
    const fresh = strong.filter(({ id }) => !seeds.has(id));
    fresh.forEach(admit);
    if (fresh.length > 0) joinSeeds(strong);
    const open = significant.filter((finding) => !leansBenign(verdicts.get(finding.id)!));
    if (!(await exhaust(open))) return false;

    const isOutside = (finding: Finding): boolean => !actsOf(finding, file).some(({ id }) => members.has(id));
    const weighty = open.filter((finding) => isWeighty(finding) && !isAttempt(finding));
    // If an examiner rejects the finding that led to such a chain, the chain still stands.
    const isStrong = new Set(strong);
    const inside = weighty.filter((finding) => !isOutside(finding) && !finding.episodes && !isStrong.has(finding));
    for (const { id } of chainsWithin(inside, { file, playbook, panel, ask })) {
      seeds.add(id);
      joined.delete(id);
    }
    const lesser = weighty.filter(isOutside);
    if (lesser.every(({ id }) => grouped.has(id))) return true;
    for (const { id } of lesser) grouped.add(id);
    for (const chain of await chainsAmong(lesser, { file, playbook, panel, ask })) {
      const firsts = chain.flatMap((finding) => admit(finding).slice(0, 1));
      for (const act of firsts.slice(1)) {
        addEdge(
          trail,
          ownEdge(
            act.session !== null && act.session === firsts[0]!.session ? 'same_session' : 'same_origin',
            firsts[0]!,
            act,
          ),
        );
      }
    }
    return exhaust(open);
  }

  return { trail, seeds, joined, seeded, pursue };
}
