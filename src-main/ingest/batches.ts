import { askIfPossible } from '../evidence/containers/passwords';
import type { Mount } from '../evidence/mount';
import { InputError } from '../system/errors';
import { containersAmong, type Contents } from './containers';
import { checkStatedHashes } from './hash-checks';
import { inGroupsOf, type Pool } from './pool';
import type { IngestRequest } from './request';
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

export interface OpenedBatch extends SurveyedBatch {
  /** Of each archive or image that lies in no other. */
  contents: Contents[];
}

/** Hashes and recognises every file of every batch, those in archives and disk images included. */
export async function surveyBatches(
  pool: Pool,
  { mounts, doneWork, isShare, onProgress }: IngestRequest,
  scratch: string,
  firstBatch: number,
): Promise<OpenedBatch[]> {
  const total = mounts.reduce((sum, mount) => sum + mount.files.length, 0);
  let done = 0;
  const reached = (path?: string): void => onProgress?.({ phase: 'hashing', done, total, path });
  const batches: OpenedBatch[] = [];
  for (const [at, mount] of mounts.entries()) {
    const surveyed = await pool.each(inGroupsOf(FILES_PER_SURVEY, mount.files), async (files) => {
      const some = await pool.run('survey', files);
      done += files.length;
      reached(files.at(-1)?.path);
      return some;
    });
    const surveys = surveyed.flat();
    const openedHere = new Set<Contents>();
    const contents = await pool.each(containersAmong(surveys), async (container) => {
      reached(container.parts[0].file.path);
      const known = doneWork?.contentsOf(container);
      const content = known ?? (await pool.run('openContainer', { container, scratch }));
      if (!known) openedHere.add(content);
      return content;
    });
    const openings = contents.flatMap((content) => content.openings);
    for (const { locked } of openings) askIfPossible(locked);
    if (!isShare) refuseIfShut(mount, contents);
    const all = surveys.concat(contents.flatMap((content) => content.surveys));
    const unchecked = doneWork ? [...openedHere].flatMap((content) => content.surveys) : all;
    const hashChecks = await checkStatedHashes(pool, unchecked, scratch, reached);
    batches.push({
      batch: firstBatch + at,
      surveys: all,
      hashChecks: new Map([...(doneWork?.hashChecks ?? []), ...hashChecks]),
      skipped: mount.skipped.concat(contents.flatMap((content) => content.skipped)),
      openings,
      contents,
    });
  }
  return batches;
}
