import { runLoop } from '../../agent/loop';
import { playbookPolicy } from '../../agent/policy';
import type { RunStart } from '../../agent/results';
import { createRun } from '../../agent/run';
import { valuesOf } from '../../agent/template';
import { RUN_FINISHED, RUN_STARTED } from '../../custody/chain';
import type { CaseFolder } from '../../custody/case-folder';
import { CASE_FILES, type ManifestLine } from '../../custody/layout';
import type { Mount } from '../../evidence/mount';
import type { DoneWork } from '../../ingest/parts/done-work';
import type { Pool } from '../../ingest/pool';
import type { Source } from '../../model/transcript';
import { publish } from '../publish';
import { citedRecords } from '../../report/cited';
import { type CaseView, viewOf } from '../../report/page/view';
import { buildReport, reportText } from '../../report/report';
import { readRun, restatedDigests } from '../../report/run-record';
import { stampStore, type Store } from '../../store/store';
import { thisBuild } from '../../system/build';
import { jsonLines, sha256 } from '../../system/digest';
import { PRODUCT_VERSION } from '../../system/install';
import { getRecord } from '../../tools/case/get-record';
import { lookAhead } from '../../tools/look-ahead';
import { createRegistry } from '../../tools/registry';
import { yaraOutputsOf } from '../adapters/derived-input';
import type { Controls } from './controls';
import { fillStore, storeStamp } from './fill-store';
import { beginLive } from './live';
import { listedIndicators } from '../inputs/plan';
import type { RunPlan } from '../inputs/run-plan';
import { playbookOf } from '../inputs/playbook';
import type { OpenReuse } from './reuse';

export interface RunRequest extends Controls {
  folder: CaseFolder;
  /** Empty, or filled with the batches before `mounts`. The caller closes it. */
  store: Store;
  number: number;
  plan: RunPlan;
  mounts: readonly Mount[];
  pool?: Pool;
  doneWork?: DoneWork;
  /** A live run's model, or the replies that it once gave. */
  replies?: Source;
  /** Asked once the store is filled: what of the last run's answers can be used again. */
  reuse?: () => Promise<OpenReuse | undefined>;
  /** Sees the filled store before anything is made of it, and may throw. */
  onFilled?: () => Promise<void>;
  /** Sees the hashes before anything is parsed or logged, and may throw. */
  onManifest?: (manifest: ManifestLine[]) => void;
}

export type FinishedRun = Pick<CaseView, 'report' | 'reviewed'>;

/** Pins a run's inputs in the case, and logs its start. */
export function startRun(folder: CaseFolder, number: number, { subject, options, inputs }: RunPlan): RunStart {
  const pinned = Object.entries(inputs).map(
    ([role, { name, content }]) => [role, folder.putInput(name, content)] as const,
  );
  const start = { product: PRODUCT_VERSION, subject, options, inputs: Object.fromEntries(pinned) };
  folder.log.append({
    kind: 'investigation',
    type: RUN_STARTED,
    caller: 'agent',
    run: number,
    body: { ...start, ...thisBuild() },
  });
  return start;
}

/** Builds the report from the log, writes it, and only then logs the run as finished. */
export function finishRun(folder: CaseFolder, number: number): FinishedRun {
  const { entries } = folder.log;
  const run = readRun(folder, entries, number);
  const fetched = run.rows(getRecord);
  const report = buildReport(run, fetched);
  const bytes = Buffer.from(reportText(report));
  folder.write(CASE_FILES.report, bytes);
  const body = { report: sha256(bytes), files: restatedDigests(folder) };
  folder.log.append({ kind: 'investigation', type: RUN_FINISHED, caller: 'agent', body });
  const view = viewOf(folder, entries, { report, records: citedRecords(folder, entries, fetched) });
  publish(folder, view);
  return { report, reviewed: view.reviewed };
}

/** One whole run, from evidence to `report.json`. An investigation and its replay both go through here. */
export async function executeRun(request: RunRequest): Promise<FinishedRun> {
  const { folder, store, number, plan, mounts, workers, pool, signal, onProgress } = request;
  const playbook = playbookOf(plan);
  await fillStore(store, plan, {
    reader: folder,
    mounts,
    doneWork: request.doneWork,
    workers,
    pool,
    signal,
    onProgress,
    onManifest(lines) {
      request.onManifest?.(lines);
      const manifest = { name: CASE_FILES.manifest, content: jsonLines(lines) };
      startRun(folder, number, { ...plan, inputs: { ...plan.inputs, manifest } });
      folder.write(CASE_FILES.manifest, manifest.content);
    },
  });
  await request.onFilled?.();
  let policy = playbookPolicy(
    playbook,
    valuesOf({ indicators: listedIndicators(plan), yara_outputs: yaraOutputsOf(plan) }),
  );
  if (plan.options.live) {
    const { livePolicy } = await import('../../agent/live/policy');
    policy = livePolicy(policy, await beginLive(plan.options.live, request));
  }
  const reuse = await request.reuse?.();
  const registry = createRegistry(store, folder, undefined, reuse);
  let ahead: ReturnType<typeof lookAhead> | undefined;
  try {
    await stampStore(store, storeStamp(readRun(folder, folder.log.entries, number).start));
    ahead = lookAhead(store, reuse);
    await runLoop({
      run: createRun(folder, registry),
      playbook,
      inputs: Object.fromEntries(Object.entries(plan.inputs).map(([role, { content }]) => [role, content])),
      policy,
      budget: plan.options,
      signal,
      onIteration: (done, total, path) => onProgress?.({ phase: 'investigating', done, total, path }),
    });
  } finally {
    await registry.settled();
    await ahead?.stop();
    reuse?.part.close();
  }
  onProgress?.({ phase: 'reporting', done: 0, total: 1 });
  return finishRun(folder, number);
}
