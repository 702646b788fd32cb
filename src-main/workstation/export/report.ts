import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { z } from 'zod';
import { type Entry, RUN_FINISHED } from '../../custody/chain';
import type { CaseReader } from '../../custody/case-reader';
import {
  type AnyFinding,
  type ClientDocument,
  clientDocument,
  type FullBundle,
  redactedDocument,
} from '../../report/client/content';
import { redactorFor, type Withheld } from '../../report/client/redaction/redactor';
import { buildCustody } from '../../report/custody';
import { type CaseView, viewOf } from '../../report/page/view';
import { FINDING_RESTATED, isReviewEntry } from '../../report/review';
import { sha256 } from '../../system/digest';
import { InputError } from '../../system/errors';
import { validated } from '../../system/validate';
import { counted } from '../../system/words';
import { readCase, readerAt, withCase } from '../case-access';
import { type Exported, type ExportRequest, refusePlace, writeExport, writeUnlogged } from './file';
import { findingNamed } from '../review/finding-named';
import type { Controls } from '../run/controls';
import { requireSound } from '../verify/verify';
import { isBundle } from '../verify/bundle';

export const clientReportChoices = {
  findings: z.array(z.string().max(200)).optional().describe('Ids; the findings of the story unless given'),
  redact: z.array(z.string().trim().min(2).max(2000)).max(1000).optional().describe('Texts to take out'),
  reveal: z.array(z.string().min(1).max(2000)).max(10_000).optional().describe('Withheld texts to show, or their ids'),
};

type Choices = z.infer<z.ZodObject<typeof clientReportChoices>>;
export type ClientReportRequest = ExportRequest & Choices;

interface Redacted {
  findings: string[];
  /** How many places read `[redacted]`. */
  redactions: number;
  notes: string[];
}

export interface ReportPreview extends Redacted {
  withheld: Withheld[];
  document: ClientDocument;
}

export interface ExportedReport extends Exported, Redacted {
  /** How many withheld texts the examiner chose to show. */
  revealed: number;
  bundle_sha256: string;
}

function chosenFindings({ report, review, leading }: CaseView, ids: readonly string[] | undefined): AnyFinding[] {
  const all: AnyFinding[] = [...report.findings, ...review.own_findings];
  const byId = new Map(all.map((finding) => [finding.id, finding]));
  return [...new Set(ids ?? leading)].map((id) => byId.get(id) ?? findingNamed(all, id));
}

/** The last bundle made of a case, if it still holds all that the client's report would say. */
export function currentBundle(log: readonly Entry[]): FullBundle {
  const last = buildCustody(log)
    .exports.filter(({ what, sha256 }) => what === 'bundle' && sha256 !== null)
    .at(-1);
  const remedy = "Export a signed bundle first: the client's report names its digest.";
  if (!last) throw new InputError(`The case has no bundle yet. ${remedy}`);
  const { seq, hash } = log.find(({ id }) => id === last.audit_id)!;
  const isNews = (entry: Entry): boolean =>
    entry.type === RUN_FINISHED ||
    entry.type === FINDING_RESTATED ||
    (isReviewEntry(entry) && !entry.type.endsWith('_view'));
  if (log.slice(seq).some(isNews)) throw new InputError(`The case has changed since its last bundle. ${remedy}`);
  const signers = [{ role: 'examiner' as const, name: last.examiner, fingerprint: last.signer! }];
  return { name: basename(last.file), sha256: last.sha256!, head: hash, signers };
}

/** The redacted document, and what the examiner should know of it. */
function compose(reader: CaseReader, log: readonly Entry[], choices: Choices, bundle?: FullBundle): ReportPreview {
  const { findings, redact, reveal } = validated(z.object(clientReportChoices), choices, "The client's report");
  const view = viewOf(reader, log);
  const chosen = chosenFindings(view, findings);
  const redactor = redactorFor(view.records, { marked: redact, revealed: reveal });
  const document = redactedDocument(clientDocument(view, chosen, bundle), redactor);
  const { marked, revealed } = redactor.unmet();
  const withheld = redactor.withheld();
  const shown = withheld.filter(({ is_password, is_revealed }) => is_password && is_revealed).length;
  const notes = [
    ...marked.map((text) => `The marked text "${text}" is nowhere in the report. Check its spelling.`),
    ...revealed.map((text) => `"${text}" is not among what is withheld, so it reveals nothing.`),
    ...(shown > 0 ? [`You have revealed ${counted(shown, 'text')} that a command takes for a password.`] : []),
  ];
  return { findings: chosen.map(({ id }) => id), redactions: redactor.count(), withheld, document, notes };
}

async function composeFile(
  reader: CaseReader,
  log: readonly Entry[],
  choices: Choices,
  bundle: FullBundle,
): Promise<{ bytes: Buffer; result: Omit<ExportedReport, keyof Exported> }> {
  const { document, withheld, ...result } = compose(reader, log, choices, bundle);
  const revealed = withheld.filter(({ is_revealed }) => is_revealed).length;
  const { wordFile } = await import('../../report/client/word');
  return { bytes: await wordFile(document), result: { ...result, revealed, bundle_sha256: bundle.sha256 } };
}

/** What the client would read, and what is withheld from them. It writes and logs nothing, and needs no bundle. */
export async function previewReport(request: { case: string | CaseReader } & Choices): Promise<ReportPreview> {
  const { reader, log } = await readCase(request.case);
  return compose(reader, log, request);
}

/** Writes the client's report as a Word file, from a bundle, or from a case folder that has a current one. */
export async function exportReport(request: ClientReportRequest, controls: Controls = {}): Promise<ExportedReport> {
  if (extname(request.out).toLowerCase() !== '.docx')
    throw new InputError(`The name ${request.out} must end in .docx.`);
  const source = await readerAt(request.case);
  if (isBundle(source)) {
    const { signers, head } = await requireSound(
      { case: source, evidence: request.evidence },
      'no report was made',
      controls,
    );
    refusePlace(source, request);
    const digest = sha256(readFileSync(source.location));
    const bundle = { name: basename(source.location), sha256: digest, head: head.hash, signers };
    const { bytes, result } = await composeFile(source, (await readCase(source)).log, request, bundle);
    return { ...writeUnlogged(request.out, bytes), ...result };
  }
  return withCase(request, controls, async (folder) => {
    refusePlace(folder, request);
    const log = folder.log.entries.slice(0, request.sealedEntries);
    const { bytes, result } = await composeFile(folder, log, request, currentBundle(log));
    // What was marked or revealed stays out of the log, which leaves in the next bundle.
    const announcement = {
      what: 'client report',
      findings: result.findings,
      revealed: result.revealed,
      bundle: result.bundle_sha256,
    };
    return { ...(await writeExport(folder, request, announcement, () => [bytes], controls.signal)), ...result };
  });
}
