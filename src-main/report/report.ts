import { allSteps, type Incident } from '../agent/incidents/schema';
import {
  type Contradiction,
  type Gap,
  type Hypothesis,
  type Movement,
  type Outcome,
  QUOTED_RECORDS,
  type RunStart,
} from '../agent/results';
import type { Entry } from '../custody/chain';
import { CASE_FILES } from '../custody/layout';
import type { CaseReader } from '../custody/case-reader';
import type { PanelResult, Verdict } from '../panel/artifacts';
import { techniqueOf } from '../system/attack';
import { indentedJson, sha256 } from '../system/digest';
import { InputError } from '../system/errors';
import { sortedBy } from '../system/order';
import { listExceptions } from '../tools/case/exceptions';
import { getCoverage } from '../tools/case/get-coverage';
import { getRecord } from '../tools/case/get-record';
import { listClockJumps } from '../tools/case/list-clock-jumps';
import { listEvidence } from '../tools/case/list-evidence';
import { listHosts } from '../tools/case/list-hosts';
import type { RowOf } from '../tools/tool';
import { type ExceptionUse, exceptionUses } from './exceptions';
import type { ReportFinding } from './finding';
import { type ReportHost, reportHost } from './hosts';
import { readRun, type RunRecord, stated } from './run-record';

export type { ReportFinding };

const REPORT_FORMAT = 1;

export { QUOTED_RECORDS };

export interface Report extends RunStart {
  format: number;
  verdict: Verdict;
  hosts: ReportHost[];
  /** The malicious ones first. A report of release 0.1.0 has none. */
  incidents?: (Incident & { audit_id: string })[];
  movements: Movement[];
  exceptions: ExceptionUse[];
  hypotheses: Hypothesis[];
  /** Most severe first; those that the panel explained away come last. */
  findings: ReportFinding[];
  contradictions: Contradiction[];
  /** The panel's work on an incident text. */
  panel: PanelResult | null;
  /** In live mode, the offline analysts' work on that text. */
  second_panel?: PanelResult;
  /** The quoted records, by `record_ref`. */
  records: Record<string, RowOf<typeof getRecord> & { audit_id: string }>;
  coverage: {
    sources: RowOf<typeof listEvidence>[];
    artifacts: RowOf<typeof getCoverage>[];
    gaps: Gap[];
  };
  outcome: Omit<Outcome, 'gaps'>;
}

function withoutAuditId<T>(cited: T & { audit_id: string }): T {
  return { ...cited, audit_id: undefined };
}

/** The rows of the run's opening inventory, which takes no arguments but paging. */
function isInventory(args: Record<string, unknown>): boolean {
  return Object.keys(args).every((name) => name === 'limit' || name === 'cursor');
}

type Panels = Map<string | null, PanelResult>;

function panelsOf(run: RunRecord, type: 'panel' | 'second_panel'): Panels {
  return new Map(
    run
      .results(type)
      .map(({ finding_id, artifacts, convergence, model }) => [finding_id, { artifacts, convergence, model }]),
  );
}

function findingsOf(run: RunRecord, panels: Panels, seconds: Panels): ReportFinding[] {
  const findings = run.results('finding').map((finding) => ({
    ...finding,
    attack: finding.techniques.map((id) => ({ id, name: techniqueOf(id)?.name ?? null })),
    panel: panels.get(finding.id) ?? null,
    second_panel: seconds.get(finding.id),
  }));
  // The sort is stable, and the findings were logged in a total order.
  return sortedBy(findings, ({ panel }) => Number(panel?.convergence.label === 'BENIGN'));
}

/** A pure function of one run's log entries and stored outputs. Nothing in it depends on when or where it is built. */
export function buildReport(run: RunRecord, fetched = run.rows(getRecord)): Report {
  const judged = stated(run.results('verdict').at(-1), 'verdict');
  const verdicts = new Map(judged.hosts.map(({ host, verdict }) => [host, verdict]));
  const { gaps, ...outcome } = withoutAuditId(stated(run.results('outcome').at(-1), 'outcome'));
  const [panels, seconds] = [panelsOf(run, 'panel'), panelsOf(run, 'second_panel')];
  const findings = findingsOf(run, panels, seconds);
  const contradictions = run.results('contradiction');
  const incidents = outcome.incidents === undefined ? undefined : run.results('incident');
  const steps = incidents?.flatMap(allSteps) ?? [];
  const citing = [...findings, ...steps, ...contradictions.flatMap(({ sides }) => sides)];
  const quoted = new Set(citing.flatMap(({ record_refs }) => record_refs.slice(0, QUOTED_RECORDS)));
  const records = fetched.filter(({ record_ref }) => quoted.has(record_ref));
  const artifacts = run
    .rows(getCoverage, isInventory)
    .filter(({ kind }) => kind === 'present')
    .map(withoutAuditId);
  const known = {
    findings,
    incidents,
    artifacts,
    gaps,
    jumps: run.rows(listClockJumps, isInventory).map(withoutAuditId),
  };
  return {
    format: REPORT_FORMAT,
    ...run.start,
    verdict: judged.verdict,
    hosts: run.rows(listHosts, isInventory).map((row) =>
      reportHost(withoutAuditId(row), {
        ...known,
        verdict: stated(verdicts.get(row.host), 'verdict for one of its hosts'),
      }),
    ),
    incidents,
    movements: run.results('movement'),
    exceptions: exceptionUses(
      run.rows(listExceptions, isInventory).map(withoutAuditId),
      findings,
      run.rows(listHosts, isInventory),
    ),
    hypotheses: run.results('hypothesis'),
    findings,
    contradictions,
    panel: panels.get(null) ?? null,
    second_panel: seconds.get(null),
    records: Object.fromEntries(records.map((record) => [record.record_ref, record])),
    coverage: {
      sources: run.rows(listEvidence, isInventory).map(withoutAuditId),
      artifacts,
      gaps,
    },
    outcome,
  };
}

export function reportText(report: Report): string {
  return indentedJson(report);
}

/** The last finished run's `report.json`, if it is still the one that the log names. */
export function readReport(reader: CaseReader, log: readonly Entry[]): Report {
  const digest = readRun(reader, log).report;
  const bytes = reader.read(CASE_FILES.report);
  if (bytes && sha256(bytes) === digest) return JSON.parse(bytes.toString()) as Report;
  throw new InputError(
    `${CASE_FILES.report} in ${reader.location} is not the one that the log names. Run "probative verify".`,
  );
}
