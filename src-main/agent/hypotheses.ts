import { reaches } from '../system/levels';
import { sortedBy, sortedUnique } from '../system/order';
import { spokenTime } from '../system/ticks';
import type { Story } from './incidents/schema';
import { hostsEntered } from './incidents/story';
import { periodOf } from './periods';
import type { Playbook, Signal } from './playbook';
import { type Contradiction, ENTITY_TYPES, type Finding, type Hypothesis } from './results';
import { fill, valuesOf } from './template';

type Template = Playbook['hypotheses'][number];
export type Assessment = Omit<Hypothesis, 'version' | 'iteration' | 'changes' | 'reason' | 'contradiction_ids'>;

/** A change of confidence below this makes no new version. */
const NOTABLE_CHANGE = 0.05;

export function bearsOn({ techniques, tactics, defining }: Signal, finding: Finding): boolean {
  // An added pack's tags say what a tool can do, not what it did here. They can support a story but not define one.
  if (defining && !finding.rules.some((rule) => rule.built_in)) return false;
  return (
    finding.techniques.some((technique) => techniques.some((wanted) => technique.startsWith(wanted))) ||
    tactics.some((tactic) => finding.tactics.includes(tactic))
  );
}

/** A signal counts once, at the strength of its best finding, so repeats add nothing. */
function scoreOf(template: Template, playbook: Playbook, findings: Finding[], open: Contradiction[]): number {
  const strengths = template.signals.map((signal) => {
    let strength = open.some(({ kind }) => signal.contradictions.includes(kind)) ? 1 : 0;
    for (const finding of findings) {
      const own = playbook.severity_weights[finding.severity] * finding.confidence;
      if (own > strength && bearsOn(signal, finding)) strength = own;
    }
    return { signal, strength };
  });
  const defining = strengths.filter(({ signal }) => signal.defining);
  if (defining.length > 0 && defining.every(({ strength }) => strength === 0)) return template.prior;
  return Math.max(
    0,
    strengths.reduce((sum, { signal, strength }) => sum + signal.weight * strength, template.prior),
  );
}

/** What stands when findings are open and nothing joins them. No playbook's account would be true of that. */
const NO_ACCOUNT = {
  id: 'no-account',
  title: 'No account of an intrusion',
  statement: 'Findings remain unexplained, but the evidence joins none of them into an incident.',
};

/** An account that nothing can speak for, such as ordinary work, is what remains when all is explained. */
const isInnocent = ({ signals }: Template): boolean => signals.every(({ weight }) => weight <= 0);

function isEligible(template: Template, story: Story | undefined): boolean {
  return !story || (!isInnocent(template) && (!template.ways_in || story.way_in.kind in template.ways_in));
}

/**
 * Weighs the playbook's rival hypotheses against the findings, which come most severe first. Given an incident, it is an
 * account of that alone, with its hosts and dates.
 */
export function assess(
  playbook: Playbook,
  findings: readonly Finding[],
  contradictions: Contradiction[],
  story?: Story,
): Assessment {
  const [ownHosts, ownFindings] = [story && new Set(story.hosts), story && new Set(story.finding_ids)];
  const open = contradictions.filter(({ status, host }) => status === 'UNRESOLVED' && (ownHosts?.has(host) ?? true));
  const weighty = findings.filter(
    ({ id, severity }) => playbook.severity_weights[severity] > 0 && (ownFindings?.has(id) ?? true),
  );
  const eligible = playbook.hypotheses.filter((template) => isEligible(template, story));
  const scored = (eligible.length > 0 ? eligible : playbook.hypotheses).map((template, at) => ({
    template,
    at,
    score: scoreOf(template, playbook, weighty, open) + ((story && template.ways_in?.[story.way_in.kind]) ?? 0),
  }));
  const total = scored.reduce((sum, { score }) => sum + score, 0) || 1;
  const [leader, ...others] = sortedBy(
    scored,
    ({ score }) => -score,
    ({ at }) => at,
  ).map(({ template, score }) => ({
    template,
    summary: { id: template.id, title: template.title, confidence: Math.round((100 * score) / total) / 100 },
  }));
  const { template, summary } = leader!;
  // The signals' order says whose accounts and addresses the statement should name.
  const signals = template.signals.filter(({ weight }) => weight > 0);
  const support = [
    ...new Set([
      ...signals.flatMap((signal) => weighty.filter((finding) => bearsOn(signal, finding))),
      ...(story ? weighty : []),
    ]),
  ];
  const window = periodOf(story ? [story] : support);
  const entities = support.flatMap((finding) => finding.entities);
  const named = Object.fromEntries(ENTITY_TYPES.map((type) => [type, entities.find((e) => e.type === type)?.value]));
  const ofStory = story && { account: story.way_in.account ?? story.accounts[0], address: story.way_in.address };
  const hosts = story ? hostsEntered(story) : sortedUnique(support.map((finding) => finding.host));
  return {
    ...summary,
    statement: fill(template.statement, valuesOf(named, ofStory ?? {}, window ?? {}, { hosts })),
    rivals: others.map((rival) => rival.summary),
    window,
    finding_ids: sortedUnique(support.map((finding) => finding.id)),
    ...(story && { incident_id: story.id }),
  };
}

/** The run's last word. Without an incident it tells no story of an intruder, and claims no innocence that is not shown. */
export function conclude(
  playbook: Playbook,
  open: readonly Finding[],
  contradictions: Contradiction[],
  story: Story | undefined,
): Assessment {
  const assessment = assess(playbook, open, contradictions, story);
  if (story) return assessment;
  const significant = open.filter(({ severity }) => reaches(severity, playbook.panel.host.significant_severity));
  // Lesser findings decide no verdict, so a playbook that weighs them may still offer its account of them.
  if (significant.length === 0) return assess(playbook, open, [], undefined);
  const { id, title, confidence, rivals } = assessment;
  return {
    ...NO_ACCOUNT,
    confidence: 0,
    rivals: [{ id, title, confidence }, ...rivals],
    window: null,
    finding_ids: sortedUnique(significant.map((finding) => finding.id)),
  };
}

/** What a new version would change, in words. Empty if nothing of note. */
export function changesBetween(before: Assessment, after: Assessment): string[] {
  const changes: string[] = [];
  if (before.id !== after.id) changes.push(`"${after.title}" replaces "${before.title}".`);
  const [was, is] = [before.window?.from, after.window?.from];
  if (was !== undefined && is !== undefined && was !== is) {
    changes.push(
      `The window ${is < was ? 'widens' : 'narrows'}: it starts at ${spokenTime(is)}, not ${spokenTime(was)}.`,
    );
  }
  const [ended, ends] = [before.window?.to, after.window?.to];
  if (after.incident_id && ends !== undefined && ended !== ends) changes.push(`It now ends at ${spokenTime(ends)}.`);
  if (Math.abs(after.confidence - before.confidence) >= NOTABLE_CHANGE) {
    changes.push(`Confidence goes from ${before.confidence} to ${after.confidence}.`);
  }
  return changes;
}
