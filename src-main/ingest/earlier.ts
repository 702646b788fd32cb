import { sql } from '../store/sql';
import type { Store } from '../store/store';
import { DROP_DERIVED } from './derived';
import type { PlannedSource } from './planned-source';

/** What a store already holds when more evidence is added to it. */
export interface Earlier {
  /** In the order that they were planned. */
  sources: PlannedSource[];
  batches: number;
  /** The rules that have met their log source. */
  applied: string[];
}

/** Reads what earlier batches left, and empties the tables that are worked out anew from all of them. */
export async function takeUpEarlier(store: Store): Promise<Earlier> {
  if ((await store.rows(sql`FROM sources LIMIT 1`)).length === 0) return { sources: [], batches: 0, applied: [] };
  for (const statement of DROP_DERIVED) await store.run(statement);
  const rows = await store.rows<PlannedSource>(sql`SELECT * FROM sources ORDER BY position`);
  const applied = await store.rows<{ rule_id: string }>(sql`SELECT rule_id FROM rules WHERE applied`);
  await store.run(sql`DELETE FROM rules; DELETE FROM rule_problems; DELETE FROM detections`);
  return {
    sources: rows.map((row) => ({ ...row, container: row.container ?? undefined })),
    batches: rows.at(-1)?.batch ?? 0,
    applied: applied.map(({ rule_id }) => rule_id),
  };
}

/** Two batches can give rise to the same sentence. */
export const DROP_REPEATED_ASSUMPTIONS = sql`
  CREATE OR REPLACE TABLE assumptions AS SELECT DISTINCT * FROM assumptions`;
