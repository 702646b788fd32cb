import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { storeActs } from '../acts/store-acts';
import type { ManifestLine } from '../custody/layout';
import { refuseTooManyFiles } from '../evidence/mount';
import { unsettleChanged } from '../store/settled';
import { sql } from '../store/sql';
import type { Store } from '../store/store';
import { type OpenedBatch, surveyBatches } from './batches';
import { assignCodePages } from './code-pages';
import { compileRules } from './compile-rules';
import { markCopies } from './copies';
import { planDerived } from './derived';
import { storeDetections } from './detections';
import { DROP_REPEATED_ASSUMPTIONS, type Earlier, takeUpEarlier } from './earlier';
import type { FileJob } from './file-jobs';
import { assignHosts } from './hosts';
import { storeLocales } from './locales';
import { type Parsed, parseSources } from './parse-sources';
import { type Pool, startPool } from './pool';
import type { IngestRequest } from './request';
import { planImports, refuseIdleMapping } from './second-hand';
import { planSources } from './sources';
import { refuseChanged } from './unchanged';

/** One thread loads about as many records as this many workers parse. */
const WORKERS_PER_LOADER = 3;

export interface Ingested {
  manifest: ManifestLine[];
  /** The new batches, and how each of their files was parsed. */
  batches: OpenedBatch[];
  jobs: FileJob[];
}

const COUNT_PRESENCE = sql`
  DELETE FROM presence WHERE host NOT IN (SELECT host FROM settled);
  INSERT INTO presence
  SELECT host, source, artifact, channel, provider, event_id,
    count(*) FILTER (NOT recovered), count(*) FILTER (recovered),
    min(ticks) FILTER (NOT recovered), max(ticks) FILTER (NOT recovered)
  FROM unsettled_records GROUP BY host, source, artifact, channel, provider, event_id`;

/** The workers' share: hashing, unpacking, parsing and matching. */
async function readEvidence(
  store: Store,
  pool: Pool,
  earlier: Earlier,
  request: IngestRequest,
): Promise<Ingested & Parsed> {
  const [rules, batches] = await Promise.all([
    compileRules(pool, request.rules),
    surveyBatches(pool, request, store.scratch, earlier.batches + 1),
  ]);
  refuseTooManyFiles(
    batches.reduce((sum, { surveys, skipped }) => sum + surveys.length + skipped.length, earlier.sources.length),
  );
  const sources = planImports(planSources(batches, earlier.sources), request.mapping);
  const all = [...earlier.sources, ...sources];
  if (!request.isShare) refuseIdleMapping(all, request.mapping);
  const manifest = all.flatMap(({ batch, path, size, sha256, container }) =>
    sha256 ? [{ batch, path, size: size!, sha256, container }] : [],
  );
  request.onManifest?.(manifest);
  sources.push(...(await planDerived(pool, request.derived ?? [], all)));
  assignCodePages(sources, request.codepage);
  const rulesFile = join(store.scratch, 'rules.v8');
  await writeFile(rulesFile, serialize(rules));
  await store.insert(
    'sources',
    sources.map((source, at) => ({ ...source, position: earlier.sources.length + at, work: undefined })),
  );
  const readable = sources.filter((source) => source.status === 'parsed');
  const parsed = await store.withThreads(request.doneWork ? pool.size : Math.ceil(pool.size / WORKERS_PER_LOADER), () =>
    parseSources(store, pool, readable, rulesFile, request),
  );
  for (const { surveys } of batches) await refuseChanged(pool, surveys);
  return { ...parsed, manifest, batches };
}

/**
 * Fills a store from the evidence, or adds batches to one that was filled under the same rules and options. What it
 * holds afterwards depends neither on that, nor on the workers or their order.
 */
export async function ingest(store: Store, request: IngestRequest): Promise<Ingested> {
  const earlier = await takeUpEarlier(store);
  const pool = request.pool ?? startPool(request.workers, request.signal);
  const { catalogue, applied, ...ingested } = await readEvidence(store, pool, earlier, request).catch(
    async (error: unknown) => {
      await pool.close();
      throw error;
    },
  );
  const closing = pool.close();
  request.onProgress?.({ phase: 'detecting', done: 0, total: 1 });
  await store.run(DROP_REPEATED_ASSUMPTIONS);
  await assignHosts(store, request.corrections, request.derived);
  await unsettleChanged(store);
  await markCopies(store);
  await storeLocales(store, request);
  await store.run(COUNT_PRESENCE);
  await storeActs(store);
  await storeDetections(store, catalogue, new Set([...earlier.applied, ...applied]));
  await closing;
  return ingested;
}
