import { z } from 'zod';
import { corroboratingRecords, RELATIONS } from '../../correlate/corroboration';
import { lookUp } from '../../store/look-up';
import { sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { groupBy, sortedUnique } from '../../system/order';
import { CITATION, citation, maybeText, recordRefs } from '../common';
import { defineTool } from '../tool';

export { RELATIONS };

const WINDOW_SECONDS = 15;
const MOST_REMEMBERED = 30_000;

const row = {
  seed: z.string().describe('The record that was asked about'),
  ...citation,
  artifact: z.string(),
  relation: z
    .enum(RELATIONS)
    .describe(
      'ran_then, seen_then: the same file within the window. same_file: at another time. same_name: within ten ' +
        'minutes, in a folder that is not known',
    ),
  named: z.boolean().describe("About a file that the seed names, as in its command line, and not the seed's own"),
  stock: z.boolean().describe('About a program of Windows or an installed one: it backs the start, not what it did'),
  seconds_apart: z.number().nullable(),
  path: maybeText,
  timestamp_desc: maybeText,
  message: z.string(),
};
type Row = z.output<z.ZodObject<typeof row>>;
type BySeed = Map<string, Row[]>;

async function corroborate(store: StoreReader, seeds: readonly string[], windowSeconds: number): Promise<BySeed> {
  const mixed = await store.remember('mixed hosts', () =>
    store.rows(sql`SELECT host FROM presence GROUP BY host HAVING count(DISTINCT artifact) > 1 LIMIT 1`),
  );
  if (seeds.length === 0 || mixed.length === 0) return new Map();
  const rows = await store.rows<Row>(sql`
    SELECT seed, ${CITATION}, artifact, relation, named, stock, seconds_apart, path, meaning AS timestamp_desc, message
    FROM (${corroboratingRecords(seeds, windowSeconds)}) ORDER BY seed, artifact`);
  return groupBy(rows, ({ seed }) => seed);
}

/** By seed, within the usual window. */
export const corroborations = lookUp('corroboration', MOST_REMEMBERED, (store, seeds) =>
  corroborate(store, seeds, WINDOW_SECONDS),
);

export const correlateEvents = defineTool({
  name: 'correlate_events',
  area: 'correlation',
  description:
    'Do independent artifacts back these records? For each, the best record of every other artifact that is about ' +
    'the same file, hash, registry value, service, task or account on the same host.',
  input: {
    record_refs: recordRefs,
    window_seconds: z
      .int()
      .min(0)
      .max(86_400)
      .default(WINDOW_SECONDS)
      .describe('How far apart two records of one moment may be'),
  },
  row,
  draws: ['process_events', 'prefetch', 'amcache', 'usn', 'mft', 'system_hive', 'scheduled_tasks', 'sam'],
  async answer({ record_refs, window_seconds }, store) {
    const seeds = sortedUnique(record_refs);
    const found = await (window_seconds === WINDOW_SECONDS
      ? corroborations(store, seeds)
      : corroborate(store, seeds, window_seconds));
    return seeds.flatMap((seed) => found.get(seed) ?? []);
  },
});
