import { sortedBy, sortedUnique } from '../system/order';
import { spokenTime } from '../system/ticks';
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
    const ofFindings = findings
      .filter((finding) => bearsOn(signal, finding))
      .map((finding) => playbook.severity_weights[finding.severity] * finding.confidence);
    const ofContradictions = open.some(({ kind }) => signal.contradictions.includes(kind)) ? 1 : 0;
    return { signal, strength: Math.max(ofContradictions, ...ofFindings) };
  });
  const defining = strengths.filter(({ signal }) => signal.defining);
  if (defining.length > 0 && defining.every(({ strength }) => strength === 0)) return template.prior;
  return Math.max(
    0,
    strengths.reduce((sum, { signal, strength }) => sum + signal.weight * strength, template.prior),
  );
}

/** Weighs the playbook's rival hypotheses against the findings, which come most severe first. */
export function assess(playbook: Playbook, findings: Finding[], contradictions: Contradiction[]): Assessment {
  const open = contradictions.filter(({ status }) => status === 'UNRESOLVED');
  const weighty = findings.filter(({ severity }) => playbook.severity_weights[severity] > 0);
  const scored = playbook.hypotheses.map((template, at) => ({
    template,
    at,
    score: scoreOf(template, playbook, weighty, open),
  }));
  const total = scored.reduce((sum, { score }) => sum + score, 0) || 1;
  const [leader, ...rivals] = sortedBy(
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
  const support = [...new Set(signals.flatMap((signal) => weighty.filter((finding) => bearsOn(signal, finding))))];
  const window = periodOf(support);
  const entities = support.flatMap((finding) => finding.entities);
  const named = Object.fromEntries(ENTITY_TYPES.map((type) => [type, entities.find((e) => e.type === type)?.value]));
  const hosts = sortedUnique(support.map((finding) => finding.host));
  return {
    ...summary,
    statement: fill(template.statement, valuesOf(named, window ?? {}, { hosts })),
    rivals: rivals.map((rival) => rival.summary),
    window,
    finding_ids: sortedUnique(support.map((finding) => finding.id)),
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
  if (Math.abs(after.confidence - before.confidence) >= NOTABLE_CHANGE) {
    changes.push(`Confidence goes from ${before.confidence} to ${after.confidence}.`);
  }
  return changes;
}
