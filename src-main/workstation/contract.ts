import { z } from 'zod';
import type { Entry, Head } from '../custody/chain';
import type { CitedRecord } from '../report/cited';
import type { Report } from '../report/report';
import { type ReviewCommand, reviewCommandSchema } from '../report/review';
import { TABLE_FORMATS } from './export/table-formats';
import { timelineColumns } from '../tools/case/search-timeline';
import { timelineFilter } from '../tools/case/timeline-filter';
import { recordRef } from '../tools/common';
import type { ToolResult } from '../tools/tool';
import { correctionRequestSchema } from './inputs/corrections';
import type { Countersigned } from './export/countersign';
import { exceptionRequestSchema } from './inputs/exceptions';
import { seedRequestSchema } from './inputs/seeds';
import type { ReviewedCase } from '../report/view/types';
import type { Exported } from './export/file';
import type { ExportedBundle } from './export/bundle';
import { clientReportChoices, type ExportedReport, type ReportPreview } from './export/report';
import { type ExportedTable, EXPORTS } from './export/tables';
import type { CallName, MenuCommand } from './names';
import type { Replay } from './verify/replay';
import type { Reviewed } from './review/review';
import type { RunSummary } from './run/runs';
import type { ToolDescription } from './tools';
import type { Verification } from './verify/verify';
import {
  type Bytes,
  type CaseName,
  type CaseView,
  type Job,
  type Place,
  type Review,
  type State,
  themeSchema,
} from './session/views';

export type { CitedStatement, Contradiction, Gap, Hypothesis } from '../agent/results';
export type { Artifact, Claim, EvidenceItem, Label, PanelResult, Verdict } from '../panel/artifacts';
export type { ReportFinding as Finding } from '../report/report';
export type { Seed } from '../agent/incidents/examiners-seeds';
export type { Cut } from '../report/review';
export type * from '../report/view/types';
export type { Level } from '../system/levels';
export type * from './session/tool-rows';
export type * from './session/views';
export type {
  CitedRecord as FullRecord,
  Entry,
  Replay,
  Report,
  ReviewCommand,
  RunSummary,
  ToolDescription,
  ToolResult,
  Verification,
};

const pickerName = z.enum([
  'evidence-folder',
  'evidence-file',
  'case',
  'bundle',
  'cases-folder',
  'rules-folder',
  'rules-file',
  'indicators',
  'exceptions',
  'playbook',
  'mapping',
  'yara-folder',
  'yara-file',
  'key',
  'public-key',
]);
export type PickerName = z.infer<typeof pickerName>;

export interface PickRequest {
  kind: 'file' | 'folder' | 'new-file';
  title: string;
  extensions?: string[];
  /** What the place is for. An export has none. */
  purpose?: Place['purpose'];
  /** A name or place for the dialog to start from. */
  suggested?: string;
}

const MAX_BYTES = 65_536;
const handle = z.uuid();
const line = z.string().trim().min(1).max(200);
/** How to read what the evidence does not say: local times, logs with no year, and non-Unicode text. */
const locale = { timezone: line.optional(), year: z.int().optional(), codepage: line.optional() };
const passphrase = z.string().max(1024);
const nothing = {};
const live_notice = z
  .string()
  .max(2000)
  .optional()
  .describe("Turns live mode on, by repeating the state's notice that the analyst was shown");

/** Declares a call. Its input is checked on arrival; its output is the engine's own, and only typed. */
function call<Input extends z.ZodRawShape, Output>(
  description: string,
  input: Input,
  output: z.ZodType<Output>,
): { description: string; input: z.ZodObject<Input, z.core.$strict>; output: z.ZodType<Output> } {
  return { description, input: z.strictObject(input), output };
}
const typed = z.custom;

/** All that a client can ask of the workstation. Every host derives its surface from this. */
export const CONTRACT = {
  getState: call('The settings, the recent cases and the job under way.', nothing, typed<State>()),
  pick: call('Asks the analyst for a file or folder.', { picker: pickerName }, typed<Place | null>()),
  saveSettings: call(
    'Changes the settings that are given.',
    {
      examiner: line.optional(),
      theme: themeSchema.optional(),
      display_zone: line.optional(),
      cases_folder: handle.optional(),
      key: handle.optional(),
      rule_packs: z.array(handle).max(100).optional(),
      playbook: line.optional().describe('The name of a built-in playbook, or a handle'),
    },
    typed<State>(),
  ),
  saveLiveSettings: call(
    'Changes the settings of live mode that are given. A new base URL, or a null key, forgets the key.',
    { model: line.optional(), base_url: line.optional(), api_key: passphrase.nullable().optional() },
    typed<State>(),
  ),
  forgetRecent: call('Takes a case off the recent list, and leaves its files.', { case: handle }, typed<State>()),
  givePassword: call(
    'Answers a failure of the kind `password`, after which the failed call is made again. It is never stored.',
    { password: passphrase.min(1).nullable().describe('Null goes on without the archive') },
    z.void(),
  ),
  cancelJob: call('Stops the job under way.', nothing, z.void()),

  investigate: call(
    'Investigates evidence into a new case, and opens it. A job.',
    { evidence: handle, name: line, ...locale, require_read_only: z.boolean().optional(), live_notice },
    typed<CaseView>(),
  ),
  investigateDemo: call('Investigates the synthetic demo evidence. A job.', nothing, typed<CaseView>()),
  analyze: call(
    'Has the panel judge an incident text in a new case, and opens it. A job.',
    { text: z.string(), name: line, live_notice },
    typed<CaseView>(),
  ),
  openCase: call(
    'Opens a case folder or a bundle, in place of the one that is open.',
    { case: handle, read_only: z.boolean().optional() },
    typed<CaseView>(),
  ),
  addToCase: call(
    "Starts the open case's next run, with what is added, corrected or withdrawn. If it fails, the last run stands. A job.",
    {
      evidence: handle.optional(),
      rules: z.array(handle).max(100).optional(),
      iocs: handle.optional(),
      exceptions: handle.optional(),
      playbook: handle.optional(),
      mapping: handle.optional(),
      yara: z.array(handle).max(100).optional(),
      ...locale,
      exception: exceptionRequestSchema.omit({ author: true }).optional(),
      correction: correctionRequestSchema.optional(),
      seed: seedRequestSchema.optional().describe('This is the intruder: the run follows the links from it'),
      withdraw: z.array(line).max(1000).optional().describe('The ids of exceptions, corrections and seeds'),
      require_read_only: z.boolean().optional(),
      live_notice,
    },
    typed<{ case: CaseView; is_new_run: boolean; notices: string[] }>(),
  ),
  listRuns: call("The open case's runs, and what changed in each.", nothing, typed<RunSummary[]>()),
  closeCase: call('Closes the open case, and releases its lock.', nothing, z.void()),
  getCase: call('The open case.', nothing, typed<CaseView | null>()),
  locateEvidence: call(
    'Says where a batch of evidence is now. Its files are checked against the manifest. A job.',
    { batch: z.int().positive(), evidence: handle },
    typed<CaseView>(),
  ),
  rebuildStore: call('Rebuilds the store from the evidence. A job.', nothing, typed<CaseView>()),

  listTools: call('Every tool, with its schemas.', nothing, typed<ToolDescription[]>()),
  callTool: call(
    'Calls a tool on the open case. The call is logged as browsing.',
    { tool: z.string(), args: z.record(z.string(), z.unknown()) },
    typed<ToolResult>(),
  ),
  getRecord: call(
    'One whole record: from the outputs that the run stored, or else from the store.',
    { record_ref: recordRef },
    typed<CitedRecord>(),
  ),
  readBytes: call(
    "Bytes of a record's source file, which is first checked against its recorded hash. Logged as browsing.",
    {
      record_ref: recordRef,
      offset: z.int().nonnegative().optional().describe('A little before the record unless given'),
      length: z.int().min(1).max(MAX_BYTES),
    },
    typed<Bytes>(),
  ),
  listAudit: call(
    'A page of the audit log.',
    {
      kind: z.enum(['investigation', 'browsing', 'examiner']).optional(),
      text: z.string().max(200).optional(),
      offset: z.int().nonnegative().default(0),
      limit: z.int().min(1).max(1000).default(200),
    },
    typed<{ entries: Entry[]; total: number; head: Head }>(),
  ),
  getAuditEntry: call(
    'One entry of the chain, with its output if that was stored.',
    { audit_id: line },
    typed<{ entry: Entry; output: unknown }>(),
  ),

  getReview: call("The examiners' decisions, notes, tags, saved views and own findings.", nothing, typed<Review>()),
  review: call(
    "Logs one act of an examiner, beside the machine's view. `reviewed` takes the place of the case view's.",
    { command: reviewCommandSchema },
    typed<Reviewed & { review: Review; reviewed: ReviewedCase }>(),
  ),
  verify: call(
    'Checks the open case, or another case or bundle, with its evidence if that is there. A job.',
    { case: handle.optional(), key: handle.optional().describe("A signer's or countersigner's public key") },
    typed<Verification>(),
  ),
  replay: call(
    'Repeats a run from the evidence, and names each difference. A job.',
    { run: z.int().positive().optional().describe('The one that is open unless given') },
    typed<Replay>(),
  ),
  createKey: call(
    'Asks for a place, and writes a new signing key there.',
    { passphrase },
    typed<{ key: Place; fingerprint: string } | null>(),
  ),
  checkKey: call(
    "A signing key's fingerprint, if the passphrase opens it.",
    { key: handle, passphrase },
    typed<{ fingerprint: string }>(),
  ),
  exportBundle: call(
    'Asks for a place, and writes the signed bundle there. A job.',
    { key: handle, passphrase },
    typed<ExportedBundle | null>(),
  ),
  countersign: call(
    "Asks for a place, and writes the open bundle there with this reviewer's signature and notes added. A job.",
    { key: handle, passphrase, note: z.string().trim().min(1).max(2000).optional() },
    typed<Countersigned | null>(),
  ),
  previewReport: call(
    "The client's report as it would be written, and each text that is withheld from it. It writes and logs nothing.",
    clientReportChoices,
    typed<ReportPreview>(),
  ),
  exportReport: call(
    "Asks for a place, and writes the client's report there as a redacted Word file. A job.",
    clientReportChoices,
    typed<ExportedReport | null>(),
  ),
  exportTable: call(
    'Asks for a place, and writes a table or a Navigator layer there. A job.',
    {
      what: z.enum(EXPORTS),
      format: z.enum(TABLE_FORMATS),
      filter: z.strictObject(timelineFilter).optional(),
      columns: timelineColumns.optional(),
    },
    typed<ExportedTable | null>(),
  ),
  exportToolRows: call(
    'Asks for a place, and writes every row of a tool call there. A job.',
    { tool: z.string(), args: z.record(z.string(), z.unknown()), format: z.enum(['.csv', '.jsonl']) },
    typed<ExportedTable | null>(),
  ),
  openFullReport: call(
    'Shows the full report in a window of its own. A host with no windows answers with the page.',
    nothing,
    typed<{ html: string } | null>(),
  ),
  exportFullReport: call(
    'Asks for a place, and writes the full report there, unredacted. Only the desktop app prints a PDF. A job.',
    { format: z.enum(['.html', '.pdf']) },
    typed<Exported | null>(),
  ),
} satisfies Record<CallName, unknown>;

export type CallInput<N extends CallName> = z.input<(typeof CONTRACT)[N]['input']>;
export type CallArguments<N extends CallName> = z.output<(typeof CONTRACT)[N]['input']>;
export type CallOutput<N extends CallName> = z.output<(typeof CONTRACT)[N]['output']>;

/** `refused` is the caller's or the input's fault; `failed` is the engine's. The others have a way on. */
export type FailureKind =
  'refused' | 'failed' | 'cancelled' | 'locked' | 'damaged' | 'no-store' | 'no-evidence' | 'password' | 'other-case';

/** An error as data, because a bridge or a socket keeps nothing of an `Error` but its message. */
export type Reply<T> = { ok: true; value: T } | { ok: false; kind: FailureKind; message: string };

export type WorkstationEvent =
  /** Also sent, with the job as it stands, when the open case, its review or the settings change. */
  | { type: 'progress'; job: Job | null }
  | { type: 'dropped'; places: Place[] }
  | { type: 'command'; command: MenuCommand };

/** A call that would act on another case or run than the one `meant` is refused. */
export type Bridge = { [N in CallName]: (input: CallInput<N>, meant?: CaseName) => Promise<Reply<CallOutput<N>>> } & {
  onEvent(listener: (event: WorkstationEvent) => void): void;
};
