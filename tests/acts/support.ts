import { storeActs } from '../../src-main/acts/store-acts';
import { Sql } from '../../src-main/store/sql';

const ACT_TABLES = 'acts logoffs effects witnesses accounts addresses address_owners machine_names'.split(' ');

/** The rows of a query, each as a list of its values. */
export async function valuesOf({ store }, query) {
  return (await store.rows(new Sql(query, []))).map(Object.values);
}

/** The tables of acts, worked out from the observations as they lie, reversed and shuffled. */
export async function actsInEveryOrder(tools) {
  const results = [];
  for (const order of ['rowid', 'rowid DESC', 'hash(ref, position)']) {
    await tools.store.run(new Sql(`CREATE OR REPLACE TABLE observed AS FROM observed ORDER BY ${order}`, []));
    await tools.store.run(new Sql('DELETE FROM settled', []));
    await storeActs(tools.store);
    const tables = ACT_TABLES.map((table) => valuesOf(tools, `SELECT ${table}::VARCHAR FROM ${table} ORDER BY 1`));
    results.push(await Promise.all(tables));
  }
  return results;
}
