import { askIfPossible } from '../evidence/containers/passwords';
import type { Mount } from '../evidence/mount';
import { InputError } from '../system/errors';
import { containersAmong, type Contents } from './containers';
import { checkStatedHashes } from './hash-checks';
import type { Pool } from './pool';
import type { SurveyedBatch } from './sources';
import type { Survey } from './survey';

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
  firstBatch = 1,
): Promise<SurveyedBatch[]> {
  const total = mounts.reduce((sum, mount) => sum + mount.files.length, 0);
  let done = 0;
  const batches: SurveyedBatch[] = [];
  for (const [at, mount] of mounts.entries()) {
    const groups = Array.from({ length: Math.ceil(mount.files.length / FILES_PER_SURVEY) }, (_, group) => group);
    const surveyed: Survey[][] = [];
    await pool.each(groups, async (group) => {
      const some = mount.files.slice(group * FILES_PER_SURVEY, (group + 1) * FILES_PER_SURVEY);
      surveyed[group] = await pool.run('survey', some);
      onHashed((done += some.length), total, some.at(-1)?.path);
    });
    const surveys = surveyed.flat();
    const contents: Contents[] = [];
    await pool.each([...containersAmong(surveys).entries()], async ([place, container]) => {
      onHashed(done, total, container.parts[0].file.path);
      contents[place] = await pool.run('openContainer', { container, scratch });
    });
    for (const { locked } of contents.flatMap((content) => content.openings)) askIfPossible(locked);
    refuseIfShut(mount, contents);
    const all = surveys.concat(contents.flatMap((content) => content.surveys));
    batches.push({
      batch: firstBatch + at,
      surveys: all,
      hashChecks: await checkStatedHashes(pool, all, scratch, (path) => onHashed(done, total, path)),
      skipped: mount.skipped.concat(contents.flatMap((content) => content.skipped)),
      openings: contents.flatMap((content) => content.openings),
    });
  }
  return batches;
}
