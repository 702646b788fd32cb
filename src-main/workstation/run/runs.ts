import { z } from 'zod';
import { seedSchema } from '../../agent/incidents/examiners-seeds';
import type { Entry } from '../../custody/chain';
import { type CaseReader, parseJsonLines } from '../../custody/case-reader';
import type { Label } from '../../panel/artifacts';
import { type Changes, changesBetween } from '../../report/changes';
import { buildReport, type Report } from '../../report/report';
import { finishedRuns, readRun, RUN_REQUESTED } from '../../report/run-record';
import { listedCorrections } from '../inputs/examiners-inputs';
import { pinnedInputs } from '../inputs/plan';

export interface RunSummary {
  run: number;
  finished: string;
  examiner: string;
  /** The roles of the inputs that differ from the run before. */
  changed: string[];
  /** In words, the exceptions, corrections and seeds that this run has and the one before had not. */
  added: string[];
  /** And those that it no longer has. */
  withdrawn: string[];
  verdict: Label;
  findings: number;
  /** Null for the first run. */
  changes: Changes | null;
}

/** The examiners' inputs to a run, in words, by id. */
function examinersInputsOf(reader: CaseReader, report: Report): Map<string, string> {
  const because = (reason: string | null): string => (reason ? ` (${reason})` : '');
  const seeds = parseJsonLines(seedSchema, pinnedInputs(reader, report, 'seeds').seeds?.content ?? '');
  return new Map([
    ...report.exceptions.map(({ id, scope, reason }) => [id, `Known good: ${scope}${because(reason)}`] as const),
    ...listedCorrections(reader, report).map(
      ({ id, text, reason }) => [id, `Correction: ${text}${because(reason)}`] as const,
    ),
    ...seeds.map(
      ({ id, record_ref, reason }) =>
        [
          id,
          `The intruder: ${report.records[record_ref]?.message ?? `record ${record_ref}`}${because(reason)}`,
        ] as const,
    ),
  ]);
}

function onlyIn(some: Map<string, string>, others: Map<string, string>): string[] {
  return [...some].filter(([id]) => !others.has(id)).map(([, text]) => text);
}

/** Each finished run, rebuilt from the log, and how it differs from the one before. */
export function runsOf(reader: CaseReader, log: readonly Entry[]): RunSummary[] {
  const runs = finishedRuns(log).map((number) => readRun(reader, log, number));
  const reports = runs.map((run) => buildReport(run));
  const inputs = reports.map((report) => examinersInputsOf(reader, report));
  return runs.map(({ number, entries }, at) => {
    const report = reports[at]!;
    const [now, before = new Map<string, string>()] = [inputs[at]!, inputs[at - 1]];
    const request = log.filter(({ type, body }) => type === RUN_REQUESTED && body.run === number).at(-1);
    return {
      run: number,
      finished: entries.at(-1)!.time,
      examiner: (request ?? log[0]!).caller,
      changed: z
        .array(z.string())
        .parse(request?.body.changed ?? [])
        .filter((role) => role !== 'zones'),
      added: onlyIn(now, before),
      withdrawn: onlyIn(before, now),
      verdict: report.verdict.label,
      findings: report.findings.length,
      changes: at > 0 ? changesBetween(reports[at - 1]!, report) : null,
    };
  });
}
