import type { CaseFolder } from '../../custody/case-folder';
import type { Report } from '../../report/report';
import { buildReview } from '../../report/review';
import { allSteps } from '../../agent/incidents/schema';
import { cutOf } from '../../report/view/steps';
import { InputError } from '../../system/errors';
import { counted } from '../../system/words';
import { wholeRecords } from '../../tools/case/get-record';
import { requestedSeed, type SeedRequest } from '../inputs/seeds';
import { logAndPublish } from '../publish';
import { openCaseStore } from './case-store';

/** Checked before the run is logged, so that a mistyped reference costs nothing. */
export async function requireSeedRecord(
  folder: CaseFolder,
  { record_ref }: SeedRequest,
  options: Parameters<typeof openCaseStore>[1],
): Promise<void> {
  const store = await openCaseStore(folder, options);
  try {
    const found = await wholeRecords(store, [record_ref]);
    if (found.size === 0) throw new InputError(`The case has no record or step ${record_ref}.`);
  } finally {
    store.close();
  }
}

/** Takes back a cut of the seeded step, since the examiner's later word holds, and says what came of the seed. */
export function afterSeeding(folder: CaseFolder, report: Report, request: SeedRequest, examiner: string): string[] {
  const { id, record_ref } = requestedSeed(request, examiner);
  const steps = (report.incidents ?? [])
    .map(allSteps)
    .find((all) => all.some(({ seeded_by }) => seeded_by?.includes(id)));
  if (!steps) return [`The case has no record ${record_ref}, so the seed ${id} led nowhere. Withdraw it.`];
  const step = steps.find(({ seeded_by }) => seeded_by?.includes(id))!;
  const cut = cutOf(step, buildReview(folder.log.entries).cuts ?? []);
  if (cut) logAndPublish(folder, 'restore_step', { cut_id: cut.id }, examiner);
  return [
    `The seed ${id} is in an incident of ${counted(steps.length, 'step')}.`,
    ...(cut ? [`The earlier cut of that step, ${cut.id}, is taken back.`] : []),
  ];
}
