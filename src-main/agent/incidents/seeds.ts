/** Which findings are strong enough to be followed: alone, or together with others that have the same origin. */
import type { PanelResult } from '../../panel/artifacts';
import { orderedTactics } from '../../system/attack';
import { reaches } from '../../system/levels';
import { groupBy, sortedBy } from '../../system/order';
import { actsOf, type Casefile } from '../casefile';
import { leansBenign, type Panel } from '../panel/convene';
import { secondsBetween } from '../periods';
import type { Playbook } from '../playbook';
import type { Finding } from '../results';
import { components, type LinkRow } from './trail';
import { ownRuleOf } from './weight';

/** A desktop session can last for weeks. Findings in one belong together only while they follow each other this closely. */
const SESSION_PAUSE_SECONDS = 2 * 3600;
/** How many causes deep a lesser finding is traced. */
const MOST_CAUSES = 6;

/** One iteration of the loop, which hands the links to `take`. False if the run has no room for it. */
export type AskLinks = (
  round: string,
  acts: string[],
  kinds: readonly string[],
  take: (links: LinkRow[]) => void,
) => Promise<boolean>;

interface Context {
  file: Casefile;
  playbook: Playbook;
  panel: Panel;
  ask: AskLinks;
}

/** Being guessed at, scanned or refused starts no story. It joins one if something came of it. */
export function isAttempt(finding: Finding): boolean {
  return finding.outcome === 'failed' || finding.outcome === 'denied';
}

export function standsAlone(finding: Finding, panel: PanelResult, { panel: { host } }: Playbook): boolean {
  if (panel.convergence.label === 'MALICIOUS') return true;
  const isOwnAndSevere = finding.rules.some(
    ({ built_in, level }) => built_in && reaches(level, host.decisive_severity),
  );
  return isOwnAndSevere && !leansBenign(panel) && !isAttempt(finding);
}

/** Pairs each act with its causes, as far back as they go. */
async function causesOf(acts: string[], { playbook, file, ask }: Context): Promise<[string, string][]> {
  const pairs: [string, string][] = [];
  const seen = new Set(acts);
  for (let depth = 0, next = acts; depth < MOST_CAUSES && next.length > 0; depth++) {
    let links: LinkRow[] = [];
    await ask('origins', next, playbook.links.origins, (found) => (links = found));
    for (const { asked, act } of links) pairs.push([asked, act.id]);
    next = [...new Set(links.map(({ act }) => act.id))].filter(
      (id) => !seen.has(id) && file.acts.get(id)!.kind !== 'logon',
    );
    for (const id of next) seen.add(id);
  }
  return pairs;
}

/** Splits findings, in time order, where one begins more than `seconds` after the one before. */
function runsOf(findings: readonly Finding[], seconds: number): Finding[][] {
  const runs: Finding[][] = [];
  for (const finding of sortedBy(
    findings,
    ({ first_seen }) => first_seen ?? '',
    ({ id }) => id,
  )) {
    const last = runs.at(-1)?.at(-1);
    if (last && secondsBetween(last.first_seen, finding.first_seen) <= seconds) runs.at(-1)!.push(finding);
    else runs.push([finding]);
  }
  return runs;
}

function sessionRuns(findings: readonly Finding[], file: Casefile): Finding[][] {
  const sessions = groupBy(findings, (finding) => `${finding.host} ${actsOf(finding, file)[0]?.session ?? finding.id}`);
  return [...sessions.values()].flatMap((all) => runsOf(all, SESSION_PAUSE_SECONDS));
}

/** Whether enough built-in rules matched, in enough tactics. */
function isChain(findings: readonly Finding[], { panel: { host } }: Playbook): boolean {
  const own = [...groupBy(findings.filter(ownRuleOf), (finding) => ownRuleOf(finding)!.id).values()];
  const tactics = orderedTactics(own.flatMap(([{ tactics: all }]) => all.slice(0, 1)));
  const isShort = tactics.some((tactic) => host.short_chain_tactics.includes(tactic));
  return own.length >= host.chain_findings - Number(isShort) && tactics.length >= host.chain_tactics;
}

/** Of the lesser findings that links reached, those that would have started a story without the links. */
export function chainsWithin(lesser: readonly Finding[], { file, playbook }: Context): Finding[] {
  return sessionRuns(lesser, file)
    .filter((run) => isChain(run, playbook))
    .flat();
}

/** Groups of lesser findings with one origin that are a chain by the playbook's count, or that the panel judges malicious. */
export async function chainsAmong(lesser: readonly Finding[], context: Context): Promise<Finding[][]> {
  const { file, playbook, panel } = context;
  const { chain_window_hours } = playbook.panel.host;
  const idsOf = (finding: Finding): string[] => actsOf(finding, file).map(({ id }) => id);
  const crowded = [...groupBy(lesser, ({ host }) => host).values()].filter((here) => here.length > 1).flat();
  const causes = await causesOf([...new Set(crowded.flatMap(idsOf))], context);
  const pairs = [
    ...causes,
    ...crowded.flatMap((finding) => idsOf(finding).map((id) => [finding.id, id] as const)),
    ...sessionRuns(crowded, file).flatMap((run) => run.map(({ id }) => [id, run[0]!.id] as const)),
  ];
  const placeOf = new Map(crowded.map(({ id }, at) => [id, at]));
  const findingOf = (id: string): Finding => crowded[placeOf.get(id)!]!;
  const groups = components(placeOf.keys(), pairs)
    .flatMap((ids) => runsOf(ids.map(findingOf), chain_window_hours * 3600))
    .filter(({ length }) => length > 1)
    .map((run) => sortedBy(run, ({ id }) => placeOf.get(id)!));
  const verdicts = await panel.onGroups(
    groups.map((findings) => ({
      findings,
      refs: findings.flatMap((finding) => actsOf(finding, file)[0]?.logon?.record_ref ?? []),
    })),
  );
  return groups.filter(
    (group, at) =>
      (isChain(group, playbook) && !leansBenign(verdicts[at]!)) || verdicts[at]!.convergence.label === 'MALICIOUS',
  );
}
