import { join } from 'node:path';
import type { RuleCatalogue } from '../sigma/rule';
import { sql } from '../store/sql';
import type { Store } from '../store/store';
import { tallyMatches } from './early-matches';
import { bytesOf, type FileJob, fileJobs, tasksFor } from './file-jobs';
import { createLoader } from './loader';
import type { PlannedSource } from './planned-source';
import type { Pool } from './pool';
import type { IngestRequest } from './request';
import { parserNamed } from './survey';
import { chooseYears } from './years';
import { chooseZones } from './zones';

export interface Parsed {
  /** The rules that have met their log source. */
  applied: Set<string>;
  jobs: FileJob[];
  catalogue: RuleCatalogue;
}

/** Has the workers parse files into the store. Those that write local time wait until their host's zone is known. */
export async function parseSources(
  store: Store,
  pool: Pool,
  sources: PlannedSource[],
  rulesFile: string,
  { timezone, year, corrections, doneWork, onProgress }: IngestRequest,
): Promise<Parsed> {
  const cataloguing = pool.run('ruleCatalogue', rulesFile);
  const tallying = cataloguing.then(tallyMatches);
  // A failure surfaces where they are awaited.
  tallying.catch(() => undefined);
  const loader = createLoader(store);
  const parsed: Omit<Parsed, 'catalogue'> = { applied: new Set(), jobs: [] };
  const total = sources.reduce((sum, source) => sum + source.size!, 0);
  let done = 0;

  pool.onBatch(
    (file) => void loader.add({ batches: [file], hits: [], warnings: [], assumptions: [] }).catch(() => undefined),
  );

  async function parseAll(files: FileJob[]): Promise<void> {
    parsed.jobs = parsed.jobs.concat(files);
    if (doneWork) onProgress?.({ phase: 'parsing', done, total });
    // Within one transaction DuckDB writes rows to their final place as they come, and spills none.
    await store.run(sql`BEGIN`);
    const { left, applied } = (await doneWork?.load(store, files)) ?? { left: files, applied: [] };
    for (const id of applied) parsed.applied.add(id);
    try {
      await pool.each(tasksFor(left), async (jobs) => {
        const { source, range, evidence } = jobs[0]!;
        const prefix = join(store.scratch, `${source}-${range.start}`);
        const result = await pool.run('parse', { jobs, rulesFile, prefix });
        for (const id of result.applied) parsed.applied.add(id);
        const matches = (await tallying)(jobs, result.hits);
        for (const job of jobs) done += bytesOf(job);
        onProgress?.({ phase: 'parsing', done, total, path: evidence.file.path, matches });
        await loader.add(result);
      });
    } finally {
      await loader.drain();
    }
    await store.run(sql`COMMIT`);
  }

  const writesLocalTime = (source: PlannedSource): boolean => parserNamed(source.parser)?.localTime ?? false;
  await parseAll(fileJobs(sources.filter((source) => !writesLocalTime(source))));
  const local = sources.filter(writesLocalTime);
  if (local.length > 0) {
    const zones = await chooseZones(store, local, timezone, corrections);
    const dated = local.filter(({ work }) => !work!.calendar);
    const yearless = local.filter(({ work }) => work!.calendar);
    await parseAll(fileJobs(dated, zones));
    if (yearless.length > 0) await parseAll(fileJobs(yearless, zones, await chooseYears(store, yearless, year)));
  }
  return { ...parsed, catalogue: await cataloguing };
}
