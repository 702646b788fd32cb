/**
 * Copies, counts and acts are worked out host by host. A host is *settled* while what they were worked out from has not
 * changed, so adding to a large case works out only the hosts that it touches.
 */
import { DERIVED_BATCH } from '../custody/derived';
import { Sql, sql } from './sql';
import type { Store } from './store';

/** A file's id stands for its content, and a store is added to only under the same rules and options. */
const INPUTS = sql`
  SELECT host, sum(md5_number_lower(concat_ws(' ', source_hosts::VARCHAR, clock_offset))::HUGEINT)::VARCHAR AS inputs
  FROM source_hosts LEFT JOIN hosts USING (host) GROUP BY host`;

const SETTLED_SOURCES = 'SELECT source FROM source_hosts SEMI JOIN settled USING (host)';

/** Whether the file with this id is not, or no longer, of settled hosts. */
export const isUnsettledSource = (source: string): Sql => new Sql(`${source} NOT IN (${SETTLED_SOURCES})`, []);

/** A file that names several hosts is worked out as a whole, so they are settled together or not at all. */
export async function unsettleSharers(store: Store): Promise<void> {
  const sharers = sql`
    SELECT host FROM source_hosts SEMI JOIN settled USING (host)
    WHERE source IN (SELECT source FROM source_hosts ANTI JOIN settled USING (host))`;
  while ((await store.rows(sql`${sharers} LIMIT 1`)).length > 0) {
    await store.run(sql`DELETE FROM settled WHERE host IN (${sharers})`);
  }
}

/** Call it once files have their hosts. A sensor's records become any host's acts, and a program's output is read anew in each run. */
export async function unsettleChanged(store: Store): Promise<void> {
  if ((await store.rows(sql`FROM settled LIMIT 1`)).length === 0) return;
  await store.run(sql`
    DELETE FROM settled WHERE (host, inputs) NOT IN (SELECT (host, inputs) FROM (${INPUTS})) OR EXISTS (FROM sensors)
      OR host IN (SELECT host FROM source_hosts JOIN sources USING (source) WHERE batch = ${DERIVED_BATCH})`);
  await unsettleSharers(store);
}

export async function settleAll(store: Store): Promise<void> {
  await store.run(sql`INSERT INTO settled FROM (${INPUTS}) ANTI JOIN settled USING (host)`);
}
