/** The findings, gaps and hosts of a case in few lines: what is the same on many hosts is told once. */
import { periodOf } from '../../agent/periods';
import type { Contradiction, Gap } from '../../agent/results';
import { groupBy, sortedBy } from '../../system/order';
import type { Report, ReportFinding } from '../report';
import type { Decisions } from '../review';
import { distinct, folded, MANY_HOSTS, placeOf, saidOfAll, withoutHost, type Wording, type WordingOf } from './alike';
import type { Account, FindingLine, GapLine, ToldHost } from './types';

type Placed = Pick<Account, 'incidents' | 'apart' | 'hosts'>;

/** The commonest wording leads. The rarest come next, so that no long list hides the one that differs. */
function findingLine(group: readonly ReportFinding[], wordsOf: (finding: ReportFinding) => Wording): FindingLine {
  const inTime = sortedBy(group, ({ first_seen }) => first_seen ?? 'undated');
  const hosts = distinct(inTime.map(({ host }) => host));
  // What came to many hosts from one, and to a single host from another, is not the same there.
  const shapeOf = (finding: ReportFinding): string => {
    const { shape, named } = wordsOf(finding);
    return [
      shape,
      ...(hosts.length < MANY_HOSTS ? [] : distinct(named).filter((host) => host !== finding.host)),
    ].join();
  };
  const wordings = [...groupBy(inTime, (finding) => (group.length > 1 ? shapeOf(finding) : '')).values()];
  const [usual, ...unusual] = sortedBy(wordings, ({ length }) => -length);
  const [lead, ...same] = usual!;
  const differing = sortedBy(unusual, ({ length }) => length).flat();
  const period = periodOf(group);
  return {
    title: lead.title,
    severity: lead.severity,
    first_seen: period?.from ?? null,
    last_seen: period?.to ?? null,
    hosts,
    finding_ids: [lead, ...differing, ...same].map(({ id }) => id),
    differing: differing.length,
  };
}

/** Findings share a line only if all that is said of them is the same: by the rule, the panel, the story and the examiner. */
function findingLines(
  { findings, records }: Report,
  { incidents, apart }: Placed,
  decisions: Decisions,
  wordingOf: WordingOf,
): FindingLine[] {
  const homes = new Map(incidents.flatMap(({ id, finding_ids }) => finding_ids.map((one) => [one, id] as const)));
  const outside = new Set(apart.map(({ id }) => id));
  // A summary shortens a long command, whose end may be all that differs.
  const wordsOf = ({ summary, record_refs: [ref] }: ReportFinding): Wording => {
    const { CommandLine, ScriptBlockText, ImagePath } = records[ref!]?.fields ?? {};
    return wordingOf([summary, CommandLine, ScriptBlockText, ImagePath].join('\n'));
  };
  const keyOf = ({ id, title, severity, outcome, rules, panel, exception, model_written }: ReportFinding): string =>
    JSON.stringify([
      ...[title, severity, outcome, rules[0]?.id, model_written && id],
      ...[panel?.convergence.label, exception?.id, homes.get(id), outside.has(id), decisions.get(id) ?? 'undecided'],
    ]);
  return folded(findings, keyOf, ({ host, summary }) => placeOf(host, wordingOf(summary).named)).map((group) =>
    findingLine(group, wordsOf),
  );
}

/** An examiner's own finding is in no line of the run's. */
function apartLines({ apart }: Placed, lines: readonly FindingLine[]): FindingLine[] {
  const lineOf = new Map(lines.flatMap((line) => line.finding_ids.map((id) => [id, line] as const)));
  return distinct(apart.map(({ id, ...own }) => lineOf.get(id) ?? { ...own, finding_ids: [id], differing: 0 }));
}

/** What was assumed in reading files is said of their folder, before any host is known. */
const folderIn = ({ host, message }: Gap): string | undefined =>
  host ? undefined : / under "([^"]+)"/.exec(message)?.[1];

export function gapLines(gaps: readonly Gap[]): GapLine[] {
  const keyOf = (gap: Gap): string => {
    const [{ kind, subject, host, message }, folder] = [gap, folderIn(gap)];
    return JSON.stringify([
      kind,
      subject,
      host ? withoutHost(message, host) : folder ? message.split(folder) : message,
    ]);
  };
  return folded(gaps, keyOf, (gap) => gap.host ?? folderIn(gap) ?? []).map((group) => {
    const [{ kind, subject, message }, hosts] = [group[0], distinct(group.flatMap(({ host }) => host ?? []))];
    const inFolders = group.length > 1 && folderIn(group[0]) !== undefined;
    const said = inFolders
      ? message.replace(/ under ("[^"]+")/, ` under ${group.length} folders, such as $1,`)
      : message;
    return { kind, subject, message: saidOfAll(said, hosts), hosts };
  });
}

/** A host that is compromised, in an incident, renamed or corrected is told by itself. The compromised come in time order. */
function hostLines(hosts: readonly ToldHost[], report: Report, wordingOf: WordingOf): string[][] {
  const known = new Map(report.hosts.map((host) => [host.name, host]));
  const keyOf = ({ name, other_names, label, statement, incident_ids }: ToldHost): string => {
    const { clock, verdict } = known.get(name)!;
    const isPlain = incident_ids.length + other_names.length === 0 && !clock.offset && !clock.zone;
    return isPlain && label === verdict.label ? `${label} ${wordingOf(statement).shape}` : `alone ${name}`;
  };
  const inOrder = sortedBy(hosts, ({ label, first_seen }) => (label === 'MALICIOUS' ? (first_seen ?? 'undated') : 'z'));
  return folded(inOrder, keyOf, ({ name }) => name).map((group) => group.map(({ name }) => name));
}

export type ContradictionLine = [Contradiction, ...Contradiction[]];

export function contradictionLines(contradictions: readonly Contradiction[]): ContradictionLine[] {
  return folded(
    contradictions,
    ({ title, status }) => `${status} ${title}`,
    ({ host }) => host,
  );
}

export function foldedCase(
  told: Placed,
  report: Report,
  decisions: Decisions,
  wordingOf: WordingOf,
): Account['folded'] {
  const findings = findingLines(report, told, decisions, wordingOf);
  return {
    findings,
    apart: apartLines(told, findings),
    gaps: gapLines(report.coverage.gaps),
    hosts: hostLines(told.hosts, report, wordingOf),
  };
}
