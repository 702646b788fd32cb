import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { RunStart } from '../../agent/results';
import { type CaseFolder, metaText } from '../../custody/case-folder';
import { CASE_FILES, type ManifestLine } from '../../custody/layout';
import { settleNextRun } from '../../custody/next-run';
import { forNextRun } from '../../custody/waiting-folder';
import { readManifest } from '../../custody/case-reader';
import { batchHolding } from '../../evidence/manifest';
import type { Mount } from '../../evidence/mount';
import type { MountState } from '../../evidence/mount-state';
import { type Changes, changesBetween } from '../../report/changes';
import { EVIDENCE_MOUNTED } from '../../report/custody';
import { exceptionWarnings, movedExceptions } from '../../report/exceptions';
import { publish, refuseCutLog } from '../publish';
import { readReport, type Report } from '../../report/report';
import { finishedRuns, readRun, RUN_REQUESTED, type RunRecord } from '../../report/run-record';
import { copyStore, createStore, type Store } from '../../store/store';
import { isThisBuild } from '../../system/build';
import { canonicalJson, sha256 } from '../../system/digest';
import { InputError } from '../../system/errors';
import { PRODUCT_VERSION } from '../../system/install';
import { sortedUnique } from '../../system/order';
import { withDerived } from '../adapters/derived-input';
import { mountNewBatch } from './begin-case';
import { carryReview } from './carry-review';
import { withCase } from '../case-access';
import { mountBatches, openCachedStore, refuseOtherEvidence, storePlace } from './case-store';
import { type ExaminersRequest, withExaminersInputs } from '../inputs/examiners-inputs';
import { readingStamp } from './fill-store';
import { connectModel } from './live';
import { refuseNothingRead } from './nothing-read';
import { nextPlan } from '../inputs/next-plan';
import { pinnedPlan, type PlanRequest } from '../inputs/plan';
import type { RunPlan } from '../inputs/run-plan';
import { afterSeeding, requireSeedRecord } from './seeding';
import { restateReview } from './restate-review';
import { prepareReuse } from './reuse';
import { executeRun } from './run';
import type { Controls } from './controls';

export interface AddRequest extends PlanRequest, ExaminersRequest {
  case: string | CaseFolder;
  /** A new batch. */
  evidence?: string;
  /** Where each earlier batch is now, if it moved. They are needed only when all must be read again. */
  moved?: readonly string[];
  requireReadOnly?: boolean;
  examiner?: string;
}

export interface Addition {
  /** The case folder. */
  case: string;
  /** The case's last run. */
  run: number;
  report: Report;
  /** Null if the request brought nothing new, so that no run was started. */
  changes: Changes | null;
  /** The new batch's. */
  mount: MountState | null;
  /** What the analyst should know of what they added. */
  notices: string[];
}

/** The inputs whose effect on the store shows in its hosts' digests, or that have none. */
const TRACKED = ['iocs', 'exceptions', 'corrections', 'seeds', 'playbook', 'base_playbook', 'options'];

/** Thrown to end a run before it is logged. */
class KnownEvidence extends Error {}

/** What a plan will be logged as, less its manifest. */
function startOf({ subject, options, inputs }: RunPlan): RunStart {
  const pinned = Object.entries(inputs).map(
    ([role, { name, content }]) => [role, { name, sha256: sha256(content) }] as const,
  );
  return { product: PRODUCT_VERSION, subject, options, inputs: Object.fromEntries(pinned) };
}

/** The roles of the inputs that differ, and `options` or `product` if they do. */
function differencesOf(last: RunRecord, next: RunStart): string[] {
  const partsOf = ({ options, inputs }: RunStart): Record<string, unknown> => ({
    ...inputs,
    manifest: null,
    // Leaving live mode off is no reason for a run.
    options: next.options.live ? options : { ...options, mode: null, live: null },
  });
  const [before, after] = [partsOf(last.start), partsOf(next)];
  const differing = Object.keys({ ...before, ...after }).filter(
    (part) => canonicalJson(before[part] ?? null) !== canonicalJson(after[part] ?? null),
  );
  return sortedUnique([...differing, ...(isThisBuild(last.writer) ? [] : ['product'])]);
}

interface NextRun {
  folder: CaseFolder;
  last: RunRecord;
  plan: RunPlan;
  /** From `differencesOf`. */
  changed: string[];
  added?: { mount: Mount; state: MountState };
}

/** A store for the next run, and the earlier batches that must be read into it. The case's own stays as it is. */
async function workingStore(
  { folder, last, plan }: NextRun,
  file: string,
  moved?: readonly string[],
): Promise<{ store: Store; mounts: Mount[] }> {
  const place = { file, scratch: folder.scratch };
  const readsAlike = isThisBuild(last.writer) && readingStamp(startOf(plan)) === readingStamp(last.start);
  const cached = readsAlike ? await openCachedStore(folder) : undefined;
  cached?.close();
  if (cached) return { store: await copyStore(storePlace(folder).file, place), mounts: [] };
  const mounts = await mountBatches(
    folder.meta.evidence,
    readManifest(folder, last.start.inputs.manifest!),
    moved,
    '--moved',
  );
  return { store: await createStore(place), mounts };
}

async function runNext(next: NextRun, request: AddRequest, controls: Controls): Promise<Report> {
  const { folder, last, plan, changed, added } = next;
  const replies = await connectModel(plan, request, controls.signal);
  const batch = { batch: folder.meta.evidence.length + 1, location: added?.mount.root ?? '' };
  const waiting = forNextRun(folder);
  const act = (type: string, body: Record<string, unknown>): unknown =>
    folder.log.append({ kind: 'examiner', type, caller: request.examiner ?? folder.meta.examiner, body });

  function onManifest(found: ManifestLine[]): void {
    const earlier = found.filter((line) => line.batch < batch.batch);
    refuseOtherEvidence(readManifest(folder, last.start.inputs.manifest!), earlier);
    const known = added && batchHolding(earlier, found.slice(earlier.length));
    if (known) throw new KnownEvidence(`${request.evidence} is already in the case, as batch ${known}.`);
    const meta = metaText({ ...folder.meta, evidence: [...folder.meta.evidence, ...(added ? [batch] : [])] });
    waiting.write(CASE_FILES.meta, meta);
    act(RUN_REQUESTED, {
      run: last.number + 1,
      changed: added ? ['evidence', ...changed] : changed,
      sha256: sha256(meta),
    });
    if (added) act(EVIDENCE_MOUNTED, { ...batch, state: added.state });
  }

  const file = join(folder.scratch, CASE_FILES.store);
  try {
    const { store, mounts } = await workingStore(next, file, request.moved);
    const mayReuse = mounts.length === 0 && changed.every((role) => TRACKED.includes(role));
    if (added) mounts.push(added.mount);
    // YARA rules and listed hashes apply to files that no parser reads.
    const mustBeRead = added && !(plan.inputs.yara ?? plan.inputs.iocs);
    const onFilled = mustBeRead ? () => refuseNothingRead(store, batch.batch, request.evidence!) : undefined;
    const run = { folder: waiting, store, number: last.number + 1, plan, mounts, replies, onManifest, onFilled };
    const { report } = await (mayReuse ? prepareReuse(folder, last, store) : Promise.resolve(undefined))
      .then((reuse) => executeRun({ ...controls, ...run, reuse }))
      .finally(() => store.close());
    renameSync(file, storePlace(folder).file);
    return report;
  } catch (error) {
    rmSync(file, { force: true });
    settleNextRun(folder.location, folder.log.entries);
    // So that the custody record shows the attempt.
    if (folder.log.entries.at(-1)!.run > last.number) publish(folder);
    throw error;
  }
}

/** Starts a case's next run, on the inputs of its last and whatever is added. If it fails, the last run stands. */
export function addToCase(request: AddRequest, controls: Controls = {}): Promise<Addition> {
  return withCase({ case: request.case }, controls, async (folder) => {
    refuseCutLog(folder);
    const last = readRun(folder, folder.log.entries);
    if (last.start.subject !== 'evidence') {
      throw new InputError(`The case ${folder.location} is about an incident text, so nothing can be added to it.`);
    }
    const before = readReport(folder, folder.log.entries);
    const { evidence } = request;
    let added =
      evidence === undefined ? undefined : await mountNewBatch({ ...request, evidence, case: folder.location });
    const plan = withDerived(await nextPlan(pinnedPlan(folder, last.start), request), folder.log.entries);
    const examiner = request.examiner ?? folder.meta.examiner;
    plan.inputs = withExaminersInputs(plan.inputs, request, before, examiner);
    if (request.seed && !added) await requireSeedRecord(folder, request.seed, { ...controls, evidence: request.moved });
    const changed = differencesOf(last, startOf(plan));
    const notices = carryReview(folder, examiner);
    let report: Report | undefined;
    while (!report && (added || changed.length > 0)) {
      try {
        report = await runNext({ folder, last, plan, changed, added }, request, controls);
      } catch (error) {
        if (!(error instanceof KnownEvidence)) throw error;
        notices.push(error.message);
        added = undefined;
      }
    }
    if (!report) notices.push('Nothing is new, so no run was started.');
    const changes = report && changesBetween(before, report);
    if (report)
      notices.push(
        ...carryReview(folder, examiner),
        ...movedExceptions(before, report),
        ...exceptionWarnings(before, report),
      );
    if (request.seed) notices.push(...afterSeeding(folder, report ?? before, request.seed, examiner));
    // Even with no new run, so that repeating a command that was killed after its run completes it.
    notices.push(...(await restateReview(folder, examiner)));
    return {
      case: folder.location,
      run: finishedRuns(folder.log.entries).at(-1)!,
      report: report ?? before,
      changes: changes ?? null,
      mount: added?.state ?? null,
      notices,
    };
  });
}
