import { basename, resolve } from 'node:path';
import { type CaseFolder, createCaseFolder, isCase } from '../../custody/case-folder';
import { type CaseMeta } from '../../custody/layout';
import { type Mount, mountEvidence } from '../../evidence/mount';
import { type MountState, mountStateOf } from '../../evidence/mount-state';
import { resumeCase } from '../publish';
import { finishedRuns } from '../../report/run-record';
import { canonicalJson } from '../../system/digest';
import { InputError } from '../../system/errors';
import { userName } from '../../system/user';
import { refuseInsideEvidence } from '../refusals';

export interface CaseRequest {
  case: string;
  name?: string;
  examiner?: string;
}

/** A new case, or one whose first run was cut short on the same evidence. A finished case is never overwritten. */
export function beginCase(request: CaseRequest, evidence: CaseMeta['evidence']): CaseFolder {
  if (!isCase(request.case)) {
    const name = request.name ?? basename(resolve(request.case));
    return createCaseFolder(request.case, { name, examiner: request.examiner ?? userName(), evidence });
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
  request: { case: string; evidence: string; requireReadOnly?: boolean },
  what = 'The case folder',
): Promise<{ mount: Mount; state: MountState }> {
  const mount = await mountEvidence(request.evidence);
  refuseInsideEvidence(request.case, what, [mount.root]);
  const state = mountStateOf(mount.root);
  if (request.requireReadOnly && state !== 'read-only') {
    throw new InputError(
      `The evidence ${request.evidence} is not on a read-only mount. Mount it read-only and run again.`,
    );
  }
  return { mount, state };
}
