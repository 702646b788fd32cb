/** Turns the workers' observations into acts, once records have their hosts. Nothing here depends on their order. */
import { settleAll, unsettleSharers } from '../store/settled';
import { Sql, sql, textsOf } from '../store/sql';
import type { Store } from '../store/store';
import { PLACE_OBSERVATIONS } from './place';
import { RESOLVE_ACTS } from './resolve';
import { FILL_TABLES, NAMES_OF_SIDS } from './tables';

const OF_ONE_HOST = ['acts', 'logoffs', 'accounts', 'address_claims'];
const OF_ALL_HOSTS = ['addresses', 'address_owners', 'machine_names'];

const FORGET_UNSETTLED = `
  DELETE FROM effects WHERE effect IN (SELECT id FROM unsettled_acts);
  DELETE FROM witnesses WHERE act IN (SELECT id FROM unsettled_acts);
  ${OF_ONE_HOST.map((table) => `DELETE FROM ${table} WHERE host NOT IN (SELECT host FROM settled);`).join(' ')}
  ${OF_ALL_HOSTS.map((table) => `DELETE FROM ${table};`).join(' ')}`;

async function workOutUnsettled(store: Store): Promise<void> {
  for (const statement of [FORGET_UNSETTLED, ...PLACE_OBSERVATIONS, ...RESOLVE_ACTS, ...FILL_TABLES]) {
    await store.run(new Sql(statement, []));
  }
}

async function namesOfSids(store: Store): Promise<Map<string, string>> {
  const rows = await store.rows<{ sid: string; name: string }>(new Sql(NAMES_OF_SIDS, []));
  return new Map(rows.map(({ sid, name }) => [sid, name]));
}

/** One host's record can give the name of a SID that another's acts hold alone. */
async function hostsNamingOtherwise(store: Store, before: Map<string, string>): Promise<string[]> {
  const after = await namesOfSids(store);
  const renamed = textsOf([...before.keys(), ...after.keys()].filter((sid) => before.get(sid) !== after.get(sid)));
  const rows = await store.rows<{ host: string }>(sql`
    SELECT DISTINCT host FROM acts SEMI JOIN settled USING (host) WHERE actor_sid IN ${renamed} OR target_sid IN ${renamed}`);
  return rows.map(({ host }) => host);
}

/** Works out the acts of the hosts that are not settled, and settles them. */
export async function storeActs(store: Store): Promise<void> {
  const isFirst = (await store.rows(sql`FROM settled LIMIT 1`)).length === 0;
  const before = isFirst ? undefined : await namesOfSids(store);
  await workOutUnsettled(store);
  const naming = before ? await hostsNamingOtherwise(store, before) : [];
  await settleAll(store);
  if (naming.length === 0) return;
  await store.run(sql`DELETE FROM settled WHERE host IN ${textsOf(naming)}`);
  await unsettleSharers(store);
  await workOutUnsettled(store);
  await settleAll(store);
}
