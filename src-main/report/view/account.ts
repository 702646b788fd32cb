/** The story of a report under a review. Under an empty review, that is the machine's own view. */
import { allSteps, type Step } from '../../agent/incidents/schema';
import { spanOf } from '../../agent/incidents/story';
import { spoken } from '../../agent/template';
import type { Label } from '../../panel/artifacts';
import { compromisedShare, otherIntrusions } from '../../panel/verdicts';
import { techniqueOf } from '../../system/attack';
import { levelRank, reaches } from '../../system/levels';
import { sortedBy } from '../../system/order';
import type { CitedRecord } from '../cited';
import type { Report } from '../report';
import { decisionsOf, type Review } from '../review';
import { standingFindings, standingOwnFindings } from '../standing';
import { wordingAmong } from './alike';
import { confirmedStep, ownSteps, stepsBeforeIncidents } from './finding-steps';
import { foldedCase } from './folded-case';
import { toldHosts } from './hosts';
import { type IncidentDraft, toldIncident } from './incident';
import { cutOf, reviewedSteps } from './steps';
import type { Account, LeftOutStep, ToldHost, ToldIncident, ToldStep } from './types';

const WORST_FIRST: Label[] = ['MALICIOUS', 'UNCERTAIN', 'BENIGN'];
/** The id of the incident that findings make when no run's incident holds them. */
const OF_FINDINGS = 'I-findings';

export interface Sources {
  report: Report;
  review: Review;
  /** The records that the case stores. */
  records: ReadonlyMap<string, CitedRecord>;
  /** For the machine's own view: leaves out what only an examiner's seed led to. */
  is_unseeded?: boolean;
}

interface Drafts {
  drafts: IncidentDraft[];
  left_out: LeftOutStep[];
}

function withDecoded(step: ToldStep, { records }: Report): ToldStep {
  const decoded = spoken(step.record_refs.map((ref) => records[ref]?.fields.DecodedText).find(Boolean));
  return decoded && !step.summary.includes(decoded) ? { ...step, decoded } : step;
}

function draftsOfRun({ report, review, is_unseeded }: Sources): Drafts {
  const [decisions, cuts] = [decisionsOf(review), review.cuts ?? []];
  const titles = new Map(report.findings.map(({ id, title }) => [id, title]));
  const isVouchedFor = ({ finding_ids, seeded_by = [] }: Step): boolean =>
    finding_ids.some((id) => decisions.get(id) === 'confirmed') ||
    (!is_unseeded && seeded_by.some((id) => !titles.has(id)));
  const left_out: LeftOutStep[] = [];
  const drafts = (report.incidents ?? []).flatMap(({ verdict, ...story }): IncidentDraft[] => {
    const isSeeded = !is_unseeded && verdict.decided_by.kind === 'examiner';
    const judged = is_unseeded ? story.panel.convergence.label : verdict.label;
    if (judged === 'BENIGN') return [];
    const steps = allSteps(story).filter(({ is_examiners }) => !(is_unseeded && is_examiners));
    const reviewed = reviewedSteps(steps, { decisions, cuts, isVouchedFor, titleOf: (id) => titles.get(id)! });
    left_out.push(...reviewed.left_out);
    const standing = reviewed.standing.map((step) => withDecoded(step, report));
    const hasLostItsGrounds =
      reviewed.left_out.length > 0 && !standing.some(({ got_in, basis }) => (isSeeded ? basis === 'examiner' : got_in));
    const label = hasLostItsGrounds ? 'UNCERTAIN' : judged;
    return [{ id: story.id, label, is_examiners_word: isSeeded, steps: standing, story }];
  });
  return { drafts, left_out };
}

/** Adds the findings that are told as steps: each to the incident that it belongs with, or else to one of their own. */
function withFindings({ drafts, left_out }: Drafts, { report, review, records }: Sources): Drafts {
  const decisions = decisionsOf(review);
  const before = report.incidents ? [] : stepsBeforeIncidents(report);
  const told = new Set([...drafts.flatMap(({ steps }) => steps), ...left_out].flatMap((step) => step.finding_ids));
  const confirmed = report.findings.filter(({ id }) => decisions.get(id) === 'confirmed' && !told.has(id));
  const own = standingOwnFindings(review).filter(({ severity }) => reaches(severity, 'low'));
  const steps = [
    ...before.filter(({ id }) => decisions.get(id) !== 'confirmed'),
    ...confirmed.map(confirmedStep),
    ...own.flatMap((finding) => ownSteps(finding, records)),
  ];
  const label = before.length > 0 && report.verdict.label === 'MALICIOUS' ? 'MALICIOUS' : 'UNCERTAIN';
  const rest: IncidentDraft = { id: OF_FINDINGS, label, is_examiners_word: false, steps: [] };
  const [gone, all] = [[...left_out], [...drafts.map((draft) => ({ ...draft, steps: [...draft.steps] })), rest]];
  for (const step of steps) {
    const cut = cutOf(step, review.cuts ?? []);
    if (cut || decisions.get(step.id) === 'rejected') {
      gone.push({ ...step, because: cut ? 'cut' : 'rejected', cut_id: cut?.id ?? null });
    } else (homeOf(step, drafts, all) ?? rest).steps.push(step);
  }
  return { drafts: all.filter((draft) => draft.steps.length > 0).map(withExaminersWord), left_out: gone };
}

/** The incident that cites one of a step's records; or else the gravest that has a step on its host. */
function homeOf(step: ToldStep, ofRun: readonly IncidentDraft[], all: IncidentDraft[]): IncidentDraft | undefined {
  const refs = new Set(step.record_refs);
  const having = (test: (other: ToldStep) => boolean): IncidentDraft | undefined =>
    all[ofRun.findIndex(({ steps }) => steps.some(test))];
  return having((other) => other.record_refs.some((ref) => refs.has(ref))) ?? having(({ host }) => host === step.host);
}

/** An examiner who says that the intruder got in outweighs a panel that could not decide. */
function withExaminersWord(draft: IncidentDraft): IncidentDraft {
  const isVouchedFor = draft.steps.some(({ basis, got_in }) => basis === 'examiner' && got_in);
  if (draft.label === 'MALICIOUS' && draft.steps.some(({ basis }) => basis !== 'examiner')) return draft;
  if (isVouchedFor)
    return { ...draft, label: 'MALICIOUS', is_examiners_word: draft.is_examiners_word || draft.label !== 'MALICIOUS' };
  return draft;
}

function statementOf(label: Label, incidents: readonly ToldIncident[], hosts: readonly ToldHost[]): string {
  const alike = hosts.filter((host) => host.label === label);
  if (label === 'MALICIOUS') {
    const others = incidents.slice(1).filter((incident) => incident.label === label);
    const more = otherIntrusions(others.map(({ is_examiners_word }) => is_examiners_word));
    const names = alike.map(({ name }) => name);
    const share = hosts.length > 1 ? compromisedShare(names, hosts.length, incidents[0]!.statement) : '';
    return `${incidents[0]!.statement}${more}${share}`;
  }
  const share = hosts.length > 1 ? ` This applies to ${alike.length} of ${hosts.length} hosts.` : '';
  return `${alike[0]!.statement}${share}`;
}

export function accountOf(sources: Sources): Account & { left_out: LeftOutStep[]; is_changed: boolean } {
  const { report, review } = sources;
  const { drafts, left_out } = withFindings(draftsOfRun(sources), sources);
  const own = review.own_findings.map((one) => ({
    ...one,
    tactics: one.techniques.flatMap((id) => techniqueOf(id)?.tactics ?? []),
  }));
  const findings = new Map([...report.findings, ...own].map((one) => [one.id, one]));
  const wordingOf = wordingAmong(report.hosts);
  const incidents = sortedBy(
    drafts.map((draft) => toldIncident(draft, (id) => findings.get(id)!, wordingOf)),
    ({ label }) => WORST_FIRST.indexOf(label),
  );
  const steps = incidents.flatMap((incident) => incident.steps);
  const placed = new Set([...steps, ...left_out].flatMap(({ finding_ids }) => finding_ids));
  const standing = [
    ...standingFindings(report, review).map((finding) => ({ ...finding, hosts: [finding.host] })),
    ...standingOwnFindings(review),
  ];
  const apart = sortedBy(
    standing.filter(({ id }) => !placed.has(id)),
    ({ severity }) => -levelRank(severity),
  ).map(({ id, title, severity, hosts, first_seen, last_seen }) => ({
    id,
    title,
    severity,
    hosts,
    first_seen,
    last_seen,
  }));

  const decisions = decisionsOf(review);
  const rejected = report.findings.filter(({ id }) => decisions.get(id) === 'rejected');
  const decided = new Set([...decisions].flatMap(([id, decision]) => (decision === 'confirmed' ? id : [])));
  const added = steps.filter(({ kind, basis }) => kind === 'finding' && basis === 'examiner');
  const raised = incidents.filter(
    ({ is_examiners_word, finding_ids }) => is_examiners_word && finding_ids.some((id) => decided.has(id)),
  );
  const seeded = (report.incidents ?? []).flatMap((incident) =>
    allSteps(incident).filter(({ is_examiners }) => is_examiners ?? incident.verdict.decided_by.kind === 'examiner'),
  );
  const changed = new Set(
    [
      ...(sources.is_unseeded ? seeded : []),
      ...left_out,
      ...rejected,
      ...added,
      ...raised.flatMap((one) => one.steps),
    ].map(({ host }) => host),
  );
  const hosts = sortedBy(toldHosts(report.hosts, { incidents, apart, changed }), ({ label }) =>
    WORST_FIRST.indexOf(label),
  );
  // A finding on no host, such as a listed file outside every machine's folder, bears on the report's verdict alone.
  const worst = hosts[0]?.label ?? report.verdict.label;
  const isByHosts = report.hosts.some(({ verdict }) => verdict.label === report.verdict.label);
  const isRestated = changed.size > 0 && hosts.length > 0 && (isByHosts || worst === 'MALICIOUS');
  const label = isRestated ? worst : report.verdict.label;
  return {
    label,
    statement: isRestated ? statementOf(label, incidents, hosts) : report.verdict.statement,
    ...spanOf(incidents.flatMap((incident) => (incident.label === label ? incident.steps : []))),
    incidents,
    hosts,
    apart,
    folded: foldedCase({ incidents, apart, hosts }, report, decisions, wordingOf),
    left_out,
    is_changed: changed.size + seeded.length > 0,
  };
}
