import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { applyClockOffsets } from './clocks';
import { isOneOf, Sql, sql } from './sql';
import { createStore, type Store, type StoreReader } from './store';

/** Beyond these, copying some hosts' rows costs about as much as it saves. */
const MOST = { share: 0.25, records: 500_000 };

/**
 * For each host, a value that changes whenever its names, clock, files, detections, exceptions or acts do. Other hosts'
 * evidence can change its acts: it names a SID, shows who had an address, or is a sensor's view of its connections.
 */
export async function hostDigests(store: StoreReader): Promise<Map<string, string>> {
  const rows = await store.rows<{ host: string; digest: string }>(sql`
    SELECT host, sum(part::HUGEINT)::VARCHAR AS digest FROM (
      SELECT host, md5_number_lower(hosts::VARCHAR) AS part FROM hosts
      UNION ALL SELECT host, md5_number_lower(inputs) FROM settled
      UNION ALL SELECT hosts.host, md5_number_lower(inputs) FROM hosts, (FROM settled SEMI JOIN sensors USING (host))
      UNION ALL SELECT host, md5_number_lower(file_hosts::VARCHAR) FROM file_hosts
      UNION ALL SELECT host, md5_number_lower(detections::VARCHAR) FROM detections
      UNION ALL SELECT host, hash(actor, target, remote_address, remote_name, ticks, owner.machine, named.machine) FROM acts
        LEFT JOIN address_owners AS owner ON owner.address = remote_address AND owner.day = ticks // seconds(86400)
        LEFT JOIN machine_names AS named ON named.name = upper(remote_name)
      UNION ALL SELECT host, md5_number_lower(concat(id, position, machine)) FROM hosts JOIN exceptions
        ON coalesce(machine, host) = host)
    GROUP BY host`);
  return new Map(rows.map(({ host, digest }) => [host, digest]));
}

/**
 * A temporary store of some hosts alone, unless they are much of the whole or share a file with another host. A sensor's
 * records are its own while their acts are the hosts', so a case with one cannot be divided.
 */
export async function partOfStore(store: Store, hosts: readonly string[]): Promise<Store | undefined> {
  const isWanted = isOneOf(sql`host`, hosts);
  const ofTheirFiles = sql`source IN (SELECT source FROM source_hosts WHERE ${isWanted})`;
  const [size] = await store.rows<{ whole: number; part: number; shared: number; sensors: number }>(sql`
    SELECT coalesce(sum(records), 0) AS whole, coalesce(sum(records) FILTER (${isWanted}), 0) AS part,
      count(*) FILTER (${ofTheirFiles} AND NOT ${isWanted}) AS shared, (SELECT count(*) FROM sensors) AS sensors
    FROM presence`);
  if (hosts.length > 0 && size!.sensors > 0) return undefined;
  if (size!.shared > 0 || size!.part > Math.min(MOST.records, MOST.share * size!.whole)) return undefined;

  // Named one by one, so that the other files' records are passed over before their text is unpacked.
  const files = await store.rows<{ source: string }>(sql`SELECT DISTINCT source FROM source_hosts WHERE ${isWanted}`);
  const isTheirRecord = isOneOf(
    sql`source`,
    files.map(({ source }) => source),
  );
  const scratch = join(store.scratch, 'part');
  mkdirSync(scratch, { recursive: true });
  const part = await createStore({ scratch });
  try {
    const tables = await part.rows<{ name: string; has_host: boolean }>(sql`
      SELECT table_name AS name, bool_or(column_name = 'host') AS has_host
      FROM duckdb_columns() SEMI JOIN duckdb_tables() USING (table_oid) WHERE table_name NOT IN ('hits', 'observed') GROUP BY name`);
    for (const { name, has_host } of tables) {
      const [table, file] = [new Sql(name, []), join(scratch, `${name}.parquet`)];
      const kept = name === 'parsed' ? isTheirRecord : has_host ? isWanted : sql`true`;
      await store.writeParquet(sql`FROM ${table} WHERE ${kept}`, file);
      await part.run(sql`INSERT INTO ${table} FROM read_parquet(${file})`);
      rmSync(file);
    }
    await applyClockOffsets(part);
    return part;
  } catch (error) {
    part.close();
    throw error;
  }
}
