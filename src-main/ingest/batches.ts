import { askIfPossible } from '../evidence/containers/passwords';
import type { Mount } from '../evidence/mount';
import { InputError } from '../system/errors';
import { containersAmong, type Contents } from './containers';
import { checkStatedHashes } from './hash-checks';
import { inGroupsOf, type Pool } from './pool';
import type { SurveyedBatch } from './sources';

const FILES_PER_SURVEY = 16;

/** Evidence that is nothing but containers which cannot be opened is refused, for the first one's reason. */
function refuseIfShut({ files }: Mount, contents: readonly Contents[]): void {
  const openings = contents.flatMap((content) => content.openings);
  const failed = openings.find(({ failure }) => failure !== undefined);
  const wrappers = new Set(openings.flatMap(({ path, segments }) => [path, ...segments]));
  const all = [...files, ...contents.flatMap(({ surveys }) => surveys.map(({ file }) => file))];
  if (failed && all.every(({ path }) => wrappers.has(path))) {
    throw new InputError(`The evidence ${failed.path} cannot be read: ${failed.failure}.`);
  }
}

/** Hashes and recognises every file of every batch, those in archives and disk images included. */
export async function surveyBatches(
  pool: Pool,
  mounts: readonly Mount[],
  scratch: string,
  onHashed: (done: number, total: number, path?: string) => void,
  firstBatch: number,
): Promise<SurveyedBatch[]> {
  const total = mounts.reduce((sum, mount) => sum + mount.files.length, 0);
  let done = 0;
  const batches: SurveyedBatch[] = [];
  for (const [at, mount] of mounts.entries()) {
    const surveyed = await pool.each(inGroupsOf(FILES_PER_SURVEY, mount.files), async (files) => {
      const some = await pool.run('survey', files);
      onHashed((done += files.length), total, files.at(-1)?.path);
      return some;
    });
    const surveys = surveyed.flat();
    const contents = await pool.each(containersAmong(surveys), (container) => {
      onHashed(done, total, container.parts[0].file.path);
      return pool.run('openContainer', { container, scratch });
    });
    const openings = contents.flatMap((content) => content.openings);
    for (const { locked } of openings) askIfPossible(locked);
    refuseIfShut(mount, contents);
    const all = surveys.concat(contents.flatMap((content) => content.surveys));
    batches.push({
      batch: firstBatch + at,
      surveys: all,
      hashChecks: await checkStatedHashes(pool, all, scratch, (path) => onHashed(done, total, path)),
      skipped: mount.skipped.concat(contents.flatMap((content) => content.skipped)),
      openings,
    });
  }
  return batches;
}
