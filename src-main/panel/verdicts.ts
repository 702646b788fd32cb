import { levelRank, type Level, reaches } from '../system/levels';
import { sortedBy } from '../system/order';
import { spokenTime } from '../system/ticks';
import { counted, someOf } from '../system/words';
import { REASONS, type Label, type PanelResult, type ReasonCode, type Verdict } from './artifacts';
import { coverageReasons, type HostCoverage, judgeCoverage, toCollect } from './clearance';
import { rounded } from './converge';
import type { PanelSettings } from './settings';

export interface JudgedFinding {
  id: string;
  title: string;
  severity: Level;
  panel: PanelResult;
  /** Present if an examiner's exception explains it. */
  exception?: object;
}

export interface JudgedIncident {
  id: string;
  panel: PanelResult;
  /** The gravest first. */
  findings: Pick<JudgedFinding, 'id' | 'severity'>[];
  /** An examiner said of one of its acts that it is the intruder's. */
  is_seeded?: boolean;
  /** Nothing but that leads to the steps that got in. */
  rests_on_examiner?: boolean;
  first_seen: string | null;
  last_seen: string | null;
}

export interface JudgedHost {
  name: string;
  findings: JudgedFinding[];
  /** Those with a step on this host. Their times and number of steps are the host's share. */
  incidents: (JudgedIncident & { steps: number; got_in: boolean })[];
  coverage: HostCoverage;
}

const WORST_FIRST: Label[] = ['MALICIOUS', 'UNCERTAIN', 'BENIGN'];
const MAX_TO_COLLECT = 8;

const atLeast = (finding: Pick<JudgedFinding, 'severity'>, level: Level): boolean => reaches(finding.severity, level);

/** Malicious before undecided before explained, then by severity and agreement. */
function ranked(findings: JudgedFinding[]): JudgedFinding[] {
  return sortedBy(
    findings,
    ({ panel }) => WORST_FIRST.indexOf(panel.convergence.label),
    ({ severity }) => -levelRank(severity),
    ({ panel }) => -panel.convergence.confidence,
    ({ id }) => id,
  );
}

/** The evidence that would settle the analysts' doubts, for the most telling panel first. */
function toSettle(panels: PanelResult[]): string[] {
  const claims = panels.flatMap(({ artifacts }) => artifacts.flatMap((artifact) => artifact.claims));
  return [...new Set(claims.flatMap(({ settled_by }) => settled_by ?? []))].slice(0, MAX_TO_COLLECT);
}

const figuresOf = (
  label: Label,
  { convergence }: PanelResult,
): Pick<Verdict, 'label' | 'confidence' | 'residual_disagreement'> => ({
  label,
  confidence: label === 'UNCERTAIN' ? rounded(1 - convergence.residual_disagreement) : convergence.confidence,
  residual_disagreement: convergence.residual_disagreement,
});

export function during({ first_seen, last_seen }: Pick<JudgedIncident, 'first_seen' | 'last_seen'>): string {
  if (first_seen === null || last_seen === null) return 'at a time that the records do not give';
  const [from, to] = [spokenTime(first_seen), spokenTime(last_seen)];
  return from === to ? `at ${from}` : `from ${from} to ${to}`;
}

/** An examiner's seed makes an incident malicious whatever the panel says. The verdict then says whose word it is. */
const labelOf = ({ is_seeded, panel }: JudgedIncident): Label => (is_seeded ? 'MALICIOUS' : panel.convergence.label);

function groundsOf(
  incident: JudgedIncident,
  rules: PanelSettings['host'],
): { code: ReasonCode; kind: 'finding' | 'chain' | 'examiner' } {
  if (incident.rests_on_examiner || labelOf(incident) !== incident.panel.convergence.label)
    return { code: 'EXAMINERS_WORD', kind: 'examiner' };
  const isSevere = incident.findings.some((finding) => atLeast(finding, rules.decisive_severity));
  return isSevere ? { code: 'MALICIOUS_FINDING', kind: 'finding' } : { code: 'ATTACK_CHAIN', kind: 'chain' };
}

const INCIDENT_STATEMENTS: Record<Label, string> = {
  MALICIOUS: 'The records show an intrusion',
  UNCERTAIN: 'The records neither show nor rule out an intrusion',
  BENIGN: 'Ordinary work explains what happened',
};

/** A responder isolates machines from a verdict's sentence, so it names many. Of a longer list, a part is no use. */
const MOST_NAMED = 10;
const EXAMPLES = 3;

export const hostList = (names: readonly string[]): string =>
  someOf(names, names.length > MOST_NAMED + 1 ? EXAMPLES : MOST_NAMED);

/** `byExaminer` are those of the hosts that only an examiner's seed leads to. */
export function incidentStatement(
  incident: Pick<JudgedIncident, 'first_seen' | 'last_seen'> & { label: Label; is_examiners_word: boolean },
  hosts: readonly string[],
  byExaminer: readonly string[],
): string {
  const { label, is_examiners_word } = incident;
  const opening =
    label === 'MALICIOUS' && is_examiners_word ? 'The examiner finds an intrusion' : INCIDENT_STATEMENTS[label];
  const added =
    is_examiners_word || byExaminer.length === 0
      ? ''
      : ` For ${hostList(byExaminer)}, that rests on the examiner’s word.`;
  return `${opening} on ${hostList(hosts)}, ${during(incident)}.${added}`;
}

/** How many of a case's hosts are compromised. They are named unless the sentence before has named them all. */
export function compromisedShare(names: readonly string[], total: number, before: string): string {
  const unnamed = names.length <= MOST_NAMED + 1 && names.some((name) => !before.includes(name));
  return ` Compromised: ${names.length} of ${total} hosts${unnamed ? ` (${hostList(names)})` : ''}.`;
}

export function judgeIncident(
  incident: JudgedIncident,
  hosts: string[],
  { host: rules }: PanelSettings,
  byExaminer: string[] = [],
): Verdict {
  const { id, panel, findings } = incident;
  const [label, { reason_codes }] = [labelOf(incident), panel.convergence];
  const { code, kind } = groundsOf(incident, rules);
  return {
    ...figuresOf(label, panel),
    reason_codes: label === 'MALICIOUS' ? [code] : reason_codes,
    statement: incidentStatement({ ...incident, label, is_examiners_word: kind === 'examiner' }, hosts, byExaminer),
    decided_by: { kind, host: hosts[0] ?? null, finding_ids: findings.map((finding) => finding.id), incident_id: id },
    collect_next: toSettle([panel]),
  };
}

/** A host is malicious only through an incident. Whatever else stands against it keeps it from being cleared. */
export function judgeHost(
  { name, findings, incidents, coverage }: JudgedHost,
  { host: rules }: PanelSettings,
): Verdict {
  const significant = ranked(findings).filter((finding) => atLeast(finding, rules.significant_severity));
  const open = significant.filter(({ panel }) => panel.convergence.label !== 'BENIGN');
  const standing = incidents.filter((incident) => labelOf(incident) !== 'BENIGN');
  const panels = [...standing, ...open].map(({ panel }) => panel);
  const collect_next = [...new Set([...toSettle(panels), ...toCollect(coverage)])];
  const isMalicious = (incident: JudgedIncident): boolean => labelOf(incident) === 'MALICIOUS';

  const intrusion = standing.find((incident) => isMalicious(incident) && incident.got_in);
  if (intrusion) {
    const { code, kind } = groundsOf(intrusion, rules);
    const ids = new Set(intrusion.findings.map(({ id }) => id));
    const own = significant.filter(({ id }) => ids.has(id));
    const led = own[0]
      ? `, led by "${own[0].title}"`
      : intrusion.findings[0]
        ? ', linked to findings on another host'
        : '';
    const others = standing.filter((other) => other !== intrusion && isMalicious(other) && other.got_in);
    const also =
      others.length > 0 ? ` With no link to that, it was also entered ${someOf(others.map(during), 3)}.` : '';
    const who =
      kind === 'examiner' ? `The examiner finds compromise of ${name}` : `The records of ${name} show compromise`;
    return {
      ...figuresOf('MALICIOUS', intrusion.panel),
      reason_codes: [code],
      statement: `${who} ${during(intrusion)}: ${counted(intrusion.steps, 'step')} of an intrusion${led}.${also}`,
      decided_by: {
        kind,
        host: name,
        finding_ids: (own[0] ? own : intrusion.findings).map(({ id }) => id),
        incident_id: intrusion.id,
      },
      collect_next,
    };
  }

  const touched = standing.find(isMalicious) ?? (open[0] ? undefined : standing[0]);
  const thin = coverageReasons(coverage);
  const doubt = `Compromise of ${name} is neither shown nor ruled out`;
  if (touched) {
    const what = isMalicious(touched) ? 'an intrusion involves it' : 'an undecided incident involves it';
    return {
      ...figuresOf('UNCERTAIN', touched.panel),
      reason_codes: ['TOUCHED_BY_INCIDENT', ...thin],
      statement: `${doubt}: ${what} ${during(touched)}, but no step shows that an intruder got in.`,
      decided_by: { kind: 'finding', host: name, finding_ids: open.map(({ id }) => id), incident_id: touched.id },
      collect_next,
    };
  }
  if (open[0]) {
    const failed = open.some(({ panel }) => panel.convergence.reason_codes.includes('ANALYST_FAILED'));
    return {
      ...figuresOf('UNCERTAIN', open[0].panel),
      reason_codes: ['UNEXPLAINED_FINDINGS', ...thin, ...(failed ? ['ANALYST_FAILED' as const] : [])],
      statement: `${doubt}: ${counted(open.length, 'finding')} of ${rules.significant_severity} severity or above left unexplained, led by "${open[0].title}".`,
      decided_by: { kind: 'finding', host: name, finding_ids: open.map(({ id }) => id) },
      collect_next,
    };
  }

  const explained = significant.map(({ panel, exception }) => ({
    disagreement: panel.convergence.residual_disagreement,
    excepted: exception !== undefined,
  }));
  return judgeCoverage(name, coverage, explained);
}

/** The sentences on a case's further intrusions. Each is given by whether it rests on an examiner's word. */
export function otherIntrusions(areExaminers: readonly boolean[]): string {
  const sentence = (opening: string, { length }: readonly boolean[]): string =>
    length > 0 ? ` ${opening} ${counted(length, 'other intrusion')}, with no link to it.` : '';
  return (
    sentence(
      'The records also show',
      areExaminers.filter((one) => !one),
    ) + sentence('The examiner finds', areExaminers.filter(Boolean))
  );
}

/** The case takes its worst host's verdict. Among cleared hosts, that is the least well supported one. */
export function judgeCase(hosts: Verdict[], incidents: readonly Verdict[] = []): Verdict {
  const [worst] = sortedBy(
    hosts,
    ({ label }) => WORST_FIRST.indexOf(label),
    ({ decided_by }) => Number(decided_by.kind === 'coverage'),
    // The leading incident gives the hypothesis too, and the two must tell of the same one.
    ({ decided_by }) => Number(decided_by.incident_id !== incidents[0]?.decided_by.incident_id),
    ({ label, confidence }) => (label === 'BENIGN' ? confidence : -confidence),
    ({ decided_by }) => decided_by.host ?? '',
  );
  if (!worst) {
    return {
      label: 'UNCERTAIN',
      confidence: 1,
      residual_disagreement: 0,
      reason_codes: ['NO_HOSTS', 'INSUFFICIENT_COVERAGE'],
      statement: REASONS.NO_HOSTS,
      decided_by: { kind: 'coverage', host: null, finding_ids: [] },
      collect_next: ["The host's event or system logs, and its records of program execution"],
    };
  }
  if (hosts.length === 1) return worst;
  const alike = hosts.filter(({ label }) => label === worst.label).length;
  const intrusion = incidents.find(({ decided_by }) => decided_by.incident_id === worst.decided_by.incident_id);
  if (intrusion && worst.label === 'MALICIOUS') {
    const names = hosts.filter(({ label }) => label === 'MALICIOUS').map(({ decided_by }) => decided_by.host!);
    const more = otherIntrusions(
      incidents
        .filter((one) => one.label === 'MALICIOUS' && one !== intrusion)
        .map(({ decided_by }) => decided_by.kind === 'examiner'),
    );
    return {
      ...worst,
      statement: `${intrusion.statement}${more}${compromisedShare(names, hosts.length, intrusion.statement)}`,
    };
  }
  return { ...worst, statement: `${worst.statement} This verdict applies to ${alike} of ${hosts.length} hosts.` };
}

/** The verdict on an incident text, which speaks of the text alone: no evidence was examined. */
export function judgeText(panel: PanelResult): Verdict {
  const { label, confidence, residual_disagreement, reason_codes } = panel.convergence;
  const statements: Record<Label, string> = {
    MALICIOUS: 'The text describes malicious activity. The evidence behind it was not examined.',
    BENIGN: 'The text describes activity that is explained or harmless. The evidence behind it was not examined.',
    UNCERTAIN: `The text does not settle whether there was an attack. ${REASONS[reason_codes[0] ?? 'NO_MAJORITY']}`,
  };
  return {
    label,
    confidence,
    residual_disagreement,
    reason_codes,
    statement: statements[label],
    decided_by: { kind: 'text', host: null, finding_ids: [] },
    collect_next: toSettle([panel]),
  };
}
