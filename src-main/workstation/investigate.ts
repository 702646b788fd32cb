import { userInfo } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { type CaseFolder, createCaseFolder, isCase } from '../case/folder';
import { CASE_FILES, type CaseMeta } from '../case/layout';
import { type Mount, mountEvidence } from '../evidence/mount';
import { type MountState, mountStateOf } from '../evidence/mount-state';
import { compileRules } from '../ingest/compile-rules';
import { type Pool, startPool } from '../ingest/pool';
import { readRulePacks } from '../ingest/rule-packs';
import { publish, resumeCase } from '../report/publish';
import type { Report } from '../report/report';
import { finishedRuns } from '../report/run-record';
import { createStore } from '../store/store';
import { canonicalJson } from '../system/digest';
import { InputError } from '../system/errors';
import { isWithin } from '../system/files';
import { connectModel } from './live';
import { planRun, type PlanRequest } from './plan';
import { type Controls, executeRun } from './run';

export interface CaseRequest {
  case: string;
  name?: string;
  examiner?: string;
}

export interface InvestigateRequest extends CaseRequest, PlanRequest {
  evidence: string;
  requireReadOnly?: boolean;
}

export interface Investigation {
  /** The case folder. */
  case: string;
  report: Report;
  mount: MountState;
}

export function refuseInsideEvidence(path: string, what: string, roots: readonly string[]): void {
  const root = roots.find((candidate) => isWithin(path, candidate));
  if (root !== undefined) {
    throw new InputError(
      `${what} ${path} lies inside the evidence ${root}, which must not change. Choose another place.`,
    );
  }
}

/** A new case, or one whose first run was cut short on the same evidence. A finished case is never overwritten. */
export function beginCase(request: CaseRequest, evidence: CaseMeta['evidence']): CaseFolder {
  if (!isCase(request.case)) {
    const name = request.name ?? basename(resolve(request.case));
    return createCaseFolder(request.case, { name, examiner: request.examiner ?? userInfo().username, evidence });
  }
  const folder = resumeCase(request.case);
  const isFinished = finishedRuns(folder.log.entries).length > 0;
  if (!isFinished && canonicalJson(folder.meta.evidence) === canonicalJson(evidence)) return folder;
  folder.close();
  const state = isFinished ? 'is already finished' : 'was started on other evidence';
  const remedy = isFinished ? 'Name a new folder, or use "probative add"' : 'Name a new folder';
  throw new InputError(`The case ${request.case} ${state}, and was left as it is. ${remedy}.`);
}

/** Lists a new batch of evidence, unless the case lies in it or it must be read-only and is not. */
export async function mountNewBatch(
  request: Pick<InvestigateRequest, 'case' | 'evidence' | 'requireReadOnly'>,
): Promise<{ mount: Mount; state: MountState }> {
  const mount = await mountEvidence(request.evidence);
  refuseInsideEvidence(request.case, 'The case folder', [mount.root]);
  const state = mountStateOf(mount.root);
  if (request.requireReadOnly && state !== 'read-only') {
    throw new InputError(
      `The evidence ${request.evidence} is not on a read-only mount. Mount it read-only and run again.`,
    );
  }
  return { mount, state };
}

export async function investigate(request: InvestigateRequest, controls: Controls = {}): Promise<Investigation> {
  // The workers start up, and then read the rules, while the case is made.
  const pool = startPool(controls.workers, controls.signal);
  try {
    return await investigateWith(pool, request, controls);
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
      type: 'evidence_mounted',
      caller: folder.meta.examiner,
      body: { ...batch, state },
    });
    publish(folder);
    const store = await createStore({ file: join(folder.location, CASE_FILES.store), scratch: folder.scratch });
    try {
      const report = await executeRun({ ...controls, pool, folder, store, number: 1, plan, mounts: [mount], replies });
      return { case: folder.location, report, mount: state };
    } finally {
      store.close();
    }
  } finally {
    folder.close();
  }
}
