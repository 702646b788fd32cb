import { z } from 'zod';
import { type Result, RESULT_SCHEMAS, type ResultType, type RunStart, runStartSchema } from '../agent/results';
import { type Entry, isRunEnd, RUN_FINISHED, RUN_STARTED } from '../custody/chain';
import { CASE_FILES, CASE_FOLDERS } from '../custody/layout';
import { type CaseReader, readOutput } from '../custody/case-reader';
import { sha256 } from '../system/digest';
import { InputError } from '../system/errors';
import type { Tool } from '../tools/tool';

/** An examiner's request for a later run. It names the `case.json` that holds once that run has finished. */
export const RUN_REQUESTED = 'run_requested';

const stored = z.object({ output: z.string() });
const writerSchema = z.object({ product: z.string(), build: z.string().optional() });
const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;
const called = z.object({ args: z.looseObject({}) });

/** One run as its log tells it. */
export interface RunRecord {
  number: number;
  start: RunStart;
  /** The build is no part of `start`, and so of no report: two builds that agree give the same bytes. */
  writer: { product: string; build?: string };
  /** Its investigation entries, from `run_started` on. */
  entries: Entry[];
  /** The digest of its `report.json`, if it finished. */
  report: string | undefined;
  results<T extends ResultType>(type: T): (Result<T> & { audit_id: string })[];
  /** The rows of each of its calls to a tool whose arguments pass `filter`. A model's calls are left out. */
  rows<Row>(tool: Tool<Row>, filter?: (args: Record<string, unknown>) => boolean): (Row & { audit_id: string })[];
}

/** A stored output's rows. A column that may be null is so in the rows of a release that did not have it yet. */
export function storedRows<Row>(tool: Tool<Row>, output: unknown): Row[] {
  const columns = Object.entries((tool.row as unknown as z.ZodObject<Record<string, z.ZodType>>).shape);
  const nullable = columns.filter(([, column]) => column instanceof z.ZodNullable).map(([name]) => name);
  const { rows } = z.object({ rows: z.array(z.custom<Record<string, unknown>>(isObject)) }).parse(output);
  return rows.map((row) => {
    for (const name of nullable) row[name] ??= null;
    return tool.row.parse(row);
  });
}

/** The files that restate a run's reasoning. Its `run_finished` entry pins them. */
export function restatedDigests(reader: CaseReader): Record<string, string> {
  const paths = [CASE_FILES.progress, ...reader.list(CASE_FOLDERS.panel).filter((path) => path.endsWith('.jsonl'))];
  return Object.fromEntries(
    paths.flatMap((path) => {
      const bytes = reader.read(path);
      return bytes ? [[path, sha256(bytes)]] : [];
    }),
  );
}

/** What every sound run states. A forged log may not. */
export function stated<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`the run states no ${what}`);
  return value;
}

export function finishedRuns(log: readonly Entry[]): number[] {
  return log.filter(isRunEnd).map(({ run }) => run);
}

/** Reads a run, by default the last that finished. If it was started more than once, the last attempt counts. */
export function readRun(reader: CaseReader, log: readonly Entry[], number = finishedRuns(log).at(-1)): RunRecord {
  const all = log.filter(({ kind, run }) => kind === 'investigation' && run === number);
  const entries = all.slice(Math.max(0, all.map(({ type }) => type).lastIndexOf(RUN_STARTED)));
  if (number === undefined || entries[0]?.type !== RUN_STARTED) {
    throw new InputError(`The case ${reader.location} has no finished run. Repeat the command that started it.`);
  }
  const outputOf = (entry: Entry): unknown => readOutput(reader, stored.parse(entry.body).output);
  const ofType = (wanted: string): Entry[] => entries.filter(({ type }) => type === wanted);
  return {
    number,
    start: runStartSchema.parse(entries[0].body),
    writer: writerSchema.parse(entries[0].body),
    entries,
    report: z.string().optional().parse(ofType(RUN_FINISHED)[0]?.body.report),
    results: <T extends ResultType>(type: T) =>
      ofType(type).map((entry) => ({
        ...(RESULT_SCHEMAS[type].parse(outputOf(entry)) as Result<T>),
        audit_id: entry.id,
      })),
    rows(tool, filter = () => true) {
      const calls = ofType('call').filter(
        ({ caller, body }) => caller !== 'model' && body.tool === tool.name && filter(called.parse(body).args),
      );
      // A call that was repeated has the same id, and counts once.
      return [...new Map(calls.map((entry) => [entry.id, entry])).values()].flatMap((entry) =>
        storedRows(tool, outputOf(entry)).map((row) => ({ ...row, audit_id: entry.id })),
      );
    },
  };
}
