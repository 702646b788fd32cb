import { type ColumnTypes, joined, Sql, sql, tableOf } from './sql';
import type { StoreReader } from './store';

/** A small table that is costly to work out and that many queries read. It is worked out once for each store. */
export function keptTable(name: string, query: Sql, types: ColumnTypes): (store: StoreReader) => Promise<Sql> {
  // A JavaScript number would lose the last digits of a time.
  const columns = Object.entries(types).map(
    ([column, type]) => new Sql(`"${column}"${type === 'BIGINT' ? '::VARCHAR' : ''} AS "${column}"`, []),
  );
  return (store) =>
    store.remember(`table ${name}`, async () =>
      tableOf(await store.rows<object>(sql`SELECT ${joined(columns)} FROM (${query})`), types),
    );
}
