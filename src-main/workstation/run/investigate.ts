import { existsSync, rmSync } from 'node:fs';
import { type MountState } from '../../evidence/mount-state';
import { compileRules } from '../../ingest/compile-rules';
import { type Pool, startPool } from '../../ingest/pool';
import { readRulePacks } from '../../ingest/rule-packs';
import { EVIDENCE_MOUNTED } from '../../report/custody';
import { publish } from '../publish';
import { createStore } from '../../store/store';
import { type CaseRequest, mountNewBatch, beginCase } from './begin-case';
import { storePlace } from './case-store';
import { PartsRefused, takeParts } from './join-parts';
import { connectModel } from './live';
import { NothingRead, refuseNothingRead } from './nothing-read';
import { planRun, type PlanRequest } from '../inputs/plan';
import { executeRun, type FinishedRun } from './run';
import type { Controls } from './controls';

export interface InvestigateRequest extends CaseRequest, PlanRequest {
  evidence: string;
  /** A folder of parts that were made of this evidence. */
  parts?: string;
  requireReadOnly?: boolean;
}

export interface Investigation extends FinishedRun {
  /** The case folder. */
  case: string;
  mount: MountState;
}

export async function investigate(request: InvestigateRequest, controls: Controls = {}): Promise<Investigation> {
  // The workers start up, and then read the rules, while the case is made.
  const pool = startPool(controls.workers, controls.signal);
  const isNewFolder = !existsSync(request.case);
  try {
    return await investigateWith(pool, request, controls);
  } catch (error) {
    // The folder holds no work, and would be refused for other evidence.
    const isRefused = error instanceof NothingRead || error instanceof PartsRefused;
    if (isRefused && isNewFolder) rmSync(request.case, { recursive: true });
    throw error;
  } finally {
    await pool.close();
  }
}

async function investigateWith(pool: Pool, request: InvestigateRequest, controls: Controls): Promise<Investigation> {
  const { mount, state } = await mountNewBatch(request);
  const rules = await readRulePacks(request.rules ?? []);
  void compileRules(pool, rules);
  const plan = await planRun(request, rules);
  const replies = await connectModel(plan, request, controls.signal);
  const batch = { batch: 1, location: mount.root };
  const folder = beginCase(request, [batch]);
  try {
    folder.log.append({
      kind: 'examiner',
      type: EVIDENCE_MOUNTED,
      caller: folder.meta.examiner,
      body: { ...batch, state },
    });
    publish(folder);
    const joining = request.parts === undefined ? undefined : await takeParts(request.parts, mount, plan, folder);
    const store = await createStore(storePlace(folder));
    try {
      // YARA rules and listed hashes apply to files that no parser reads.
      const onFilled =
        (plan.inputs.yara ?? plan.inputs.iocs)
          ? undefined
          : () => refuseNothingRead(store, batch.batch, request.evidence);
      const finished = await executeRun({
        ...controls,
        pool,
        folder,
        store,
        number: 1,
        plan,
        mounts: [mount],
        replies,
        onFilled,
        doneWork: joining?.doneWork,
        onManifest: joining?.pin,
      });
      return { case: folder.location, ...finished, mount: state };
    } finally {
      store.close();
    }
  } finally {
    folder.close();
  }
}
