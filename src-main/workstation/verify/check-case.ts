import { z } from 'zod';
import { runStartSchema } from '../../agent/results';
import {
  CASE_CREATED,
  type Entry,
  type Head,
  HEAD_MISSING,
  headFault,
  isRunEnd,
  isRunStart,
  readChain,
} from '../../custody/chain';
import { derivationSchema } from '../../custody/derived';
import { CASE_FILES, CASE_FOLDERS, derivedPath, inputPath, outputPath } from '../../custody/layout';
import type { CaseReader } from '../../custody/case-reader';
import { sha256 } from '../../system/digest';
import { InputError, messageOf } from '../../system/errors';
import { isThisBuild, releaseName } from '../../system/build';
import { buildCustody, recordedHead } from '../../report/custody';
import { type Fault, fault, firstDifferingLine } from '../../custody/faults';
import { isPublished, publishedFiles } from '../publish';
import { buildReport, reportText } from '../../report/report';
import { finishedRuns, readRun, restatedDigests, RUN_REQUESTED } from '../../report/run-record';

/** How many crashes in a row, each before `custody.json` was written, are told apart from an edit. */
const MAX_UNPUBLISHED = 20;

export interface CaseCheck {
  /** The entries before the chain's first fault. */
  entries: Entry[];
  faults: Fault[];
  /** What could not be checked, and what a reviewer should know that is no fault. */
  notes: string[];
  /** Every file that the log accounts for. */
  accounted: Set<string>;
}

interface Pin {
  sha256: string;
  by: Entry;
}

const finishSchema = z.object({ report: z.string(), files: z.record(z.string(), z.string()) });
const restatedPathSchema = z.string().regex(/^(progress|panel\/[\w-]+)\.jsonl$/);

function describe({ seq, id, type, body }: Entry): string {
  return `entry ${seq} (${id}, ${typeof body.tool === 'string' ? body.tool : type})`;
}

/** The digest that the log gives each file. A file that a later run rewrites answers to its latest entry. */
function pinsOf(log: readonly Entry[], check: CaseCheck): Map<string, Pin> {
  const pins = new Map<string, Pin>();
  // These hold only once their run has finished.
  const waiting = new Map<string, Pin>();
  let restated: string[] = [];
  for (const by of log) {
    const pin = (path: string, digest: unknown, among = pins): unknown =>
      among.set(path, { sha256: z.string().parse(digest), by });
    try {
      if (by.type === CASE_CREATED) pin(CASE_FILES.meta, by.body.sha256);
      if (by.kind === 'examiner' && by.type === RUN_REQUESTED) pin(CASE_FILES.meta, by.body.sha256, waiting);
      if (by.kind !== 'browsing' && 'output' in by.body) pin(outputPath(by.body.output as string), by.body.output);
      if (by.type === 'call' && 'derived' in by.body) {
        for (const file of derivationSchema.parse(by.body.derived).outputs) pin(derivedPath(file.sha256), file.sha256);
      }
      if (isRunStart(by)) {
        const { inputs } = runStartSchema.pick({ inputs: true }).parse(by.body);
        for (const input of Object.values(inputs)) pin(inputPath(input), input.sha256);
        if (inputs.manifest) pin(CASE_FILES.manifest, inputs.manifest.sha256, waiting);
      }
      if (isRunEnd(by)) {
        const { report, files } = finishSchema.parse(by.body);
        pin(CASE_FILES.report, report);
        for (const [path, held] of waiting) pins.set(path, held);
        for (const path of restated) pins.delete(path);
        restated = Object.keys(files);
        for (const [path, digest] of Object.entries(files)) pin(restatedPathSchema.parse(path), digest);
      }
    } catch {
      check.faults.push(fault(CASE_FILES.audit, `${describe(by)} does not have the form of its type`));
    }
  }
  return pins;
}

function checkPinned(reader: CaseReader, check: CaseCheck, isWhole: boolean): void {
  const pins = pinsOf(check.entries, check);
  const last = check.entries.filter((entry) => isRunStart(entry) || isRunEnd(entry)).at(-1);
  const restated = Object.keys(restatedDigests(reader));
  const isFinished = finishedRuns(check.entries).length > 0;
  if (isWhole && !(last && isRunEnd(last))) {
    const result = isFinished ? 'the case stands as the run before left it' : 'its working files were not checked';
    check.notes.push(`The last run did not finish, so ${result}.`);
  }
  for (const [path, { sha256: digest, by }] of pins) {
    check.accounted.add(path);
    const bytes = reader.read(path);
    if (!bytes) check.faults.push(fault(path, `is missing: ${describe(by)} names it`));
    else if (sha256(bytes) !== digest) check.faults.push(fault(path, `was altered since ${describe(by)} named it`));
  }
  if (!isWhole) return;
  if (!pins.has(CASE_FILES.meta)) check.faults.push(fault(CASE_FILES.audit, 'does not record the making of the case'));
  for (const path of isFinished ? restated.filter((name) => !pins.has(name)) : []) {
    check.faults.push(fault(path, 'was added: the log does not name it'));
  }
  const strays = [CASE_FOLDERS.outputs, CASE_FOLDERS.inputs, CASE_FOLDERS.derived]
    .flatMap((folder) => reader.list(folder))
    .filter((path) => !pins.has(path));
  if (strays.length > 0) {
    check.notes.push(
      `No entry names ${strays.length} stored file(s), such as ${strays[0]}. They are no part of the case.`,
    );
  }
}

/** The chain, and every file that an entry names by digest. This much holds under any release. */
export function checkLog(reader: CaseReader): CaseCheck {
  const text = reader.read(CASE_FILES.audit)?.toString();
  const { entries, fault: broken, torn } = readChain(text ?? '');
  const check: CaseCheck = { entries, faults: [], notes: [], accounted: new Set([CASE_FILES.audit]) };
  const head = recordedHead(reader);
  const cut = head && headFault(entries, head);
  if (text === undefined) check.faults.push(fault(CASE_FILES.audit, 'is missing'));
  else if (broken) {
    check.faults.push(fault(CASE_FILES.audit, broken.reason, broken.line));
    check.notes.push(`Nothing that rests on the log from line ${broken.line} on could be checked.`);
  } else if (cut) check.faults.push(fault(CASE_FILES.audit, `${cut} (the head is in ${CASE_FILES.custody})`));
  else if (torn !== undefined) {
    check.notes.push('The log ends in a torn line, as a crash leaves it. It will be kept and recorded on next use.');
  }
  for (const { seq } of entries.filter(({ type }) => type === HEAD_MISSING)) {
    check.notes.push(
      `${CASE_FILES.custody} was missing or damaged before entry ${seq}, so a cut of the log there would not show.`,
    );
  }
  checkPinned(reader, check, check.faults.length === 0);
  return check;
}

/** Runs a rebuild. One that fails on a file already at fault adds nothing to that fault. */
function rebuilding(check: CaseCheck, path: string, compare: () => void): void {
  try {
    compare();
  } catch (error) {
    if (error instanceof InputError && check.faults.length > 0) {
      check.notes.push(`${path} could not be rebuilt, because a file that it rests on is at fault.`);
    } else check.faults.push(fault(path, `cannot be rebuilt from the log: ${messageOf(error).slice(0, 200)}`));
  }
}

function checkReports(reader: CaseReader, check: CaseCheck): void {
  for (const { run, report_sha256, ...writer } of buildCustody(check.entries).attempts) {
    if (report_sha256 === null) continue;
    if (!isThisBuild(writer)) {
      check.notes.push(
        `Run ${run} was made by release ${releaseName(writer)}, so its report was checked by digest, not rebuilt.`,
      );
      continue;
    }
    rebuilding(check, CASE_FILES.report, () => {
      if (sha256(reportText(buildReport(readRun(reader, check.entries, run)))) === report_sha256) return;
      check.faults.push(fault(CASE_FILES.report, `of run ${run} is not what its log entries and outputs give`));
    });
  }
}

/** A later release may say more than an earlier one did, and nothing different. */
function isPartOf(earlier: unknown, later: unknown): boolean {
  if (typeof earlier !== 'object' || typeof later !== 'object' || !earlier || !later) return earlier === later;
  if (Array.isArray(later) && (!Array.isArray(earlier) || earlier.length !== later.length)) return false;
  return Object.entries(earlier).every(([key, value]) => isPartOf(value, (later as Record<string, unknown>)[key]));
}

/** Browsing does not move the recorded head, so a log that ends in it is the usual state of a case in use. */
export const ENDS_IN_CALLS =
  'The log ends in tool calls, as is usual after browsing. The next review or export adds them to the recorded head.';

function checkPublished(reader: CaseReader, check: CaseCheck, head: Head): void {
  const { entries } = check;
  const covered = entries.slice(0, head.seq);
  // A crash between two of the writes leaves a file ahead of the recorded head.
  const later = entries.slice(head.seq).filter((entry) => isPublished(entry) || entry === entries.at(-1));
  const states = [covered, ...later.slice(-MAX_UNPUBLISHED).map(({ seq }) => entries.slice(0, seq))];
  // It may also leave a page of the run before, whose report has been replaced.
  function readerAsOf(state: Entry[]): CaseReader {
    if (finishedRuns(state).length === finishedRuns(entries).length) return reader;
    const report = (): Buffer => Buffer.from(reportText(buildReport(readRun(reader, state))));
    return { ...reader, read: (path) => (path === CASE_FILES.report ? report() : reader.read(path)) };
  }
  for (const path of publishedFiles(reader, entries).keys()) {
    check.accounted.add(path);
    const found = reader.read(path);
    const writer = entries.filter(({ kind, body }) => kind !== 'browsing' && 'product' in body).at(-1)?.body;
    const isOlder = writer !== undefined && !isThisBuild(writer);
    if (found && path === CASE_FILES.page && isOlder) {
      check.notes.push(`${path} was written by release ${releaseName(writer)}, so it was not rebuilt.`);
      continue;
    }
    rebuilding(check, path, () => {
      const expected = (state: Entry[]): string | undefined => publishedFiles(readerAsOf(state), state).get(path)?.();
      const matches = (text?: string): boolean => {
        if (text === undefined || !found) return text === undefined && !found;
        if (found.equals(Buffer.from(text))) return true;
        return isOlder && isPartOf(JSON.parse(found.toString()), JSON.parse(text));
      };
      if (states.some((state) => matches(expected(state)))) return;
      const line = found ? firstDifferingLine(found.toString(), expected(covered) ?? '') : null;
      check.faults.push(fault(path, found ? 'is not what the log says' : 'is missing', line));
    });
  }
  const newer = entries.slice(head.seq);
  if (newer.some(({ kind }) => kind !== 'browsing')) {
    check.notes.push(`Entries after ${head.seq} are newer than the recorded head: a cut among them would not show.`);
  } else if (newer.length > 0) check.notes.push(ENDS_IN_CALLS);
}

/** All that can be checked from a case's own files, in a folder or a bundle. */
export function checkCase(reader: CaseReader): CaseCheck {
  const check = checkLog(reader);
  if (check.faults.some(({ path }) => path === CASE_FILES.audit)) return check;
  rebuilding(check, CASE_FILES.report, () => checkReports(reader, check));
  const head = recordedHead(reader);
  if (head) checkPublished(reader, check, head);
  else if (reader.read(CASE_FILES.custody) || finishedRuns(check.entries).length > 0) {
    check.faults.push(fault(CASE_FILES.custody, 'is missing or damaged, so no recorded head shows the log is whole'));
  }
  return check;
}
