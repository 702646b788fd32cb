import { join } from 'node:path';
import { DuckDBInstance } from '@duckdb/node-api';

/** How many of the given rules a finished case loaded, and what they found in its event logs. It skips `copies`. */
export async function ownDetections(folder) {
  const instance = await DuckDBInstance.create(join(folder, 'store.duckdb'), { access_mode: 'READ_ONLY' });
  const connection = await instance.connect();
  const rows = async (query) => (await connection.runAndReadAll(query)).getRowObjectsJson();
  const [{ rules }] = await rows('SELECT count(*)::INTEGER AS rules FROM rules WHERE NOT built_in');
  const detections = await rows(`
    SELECT title, parse_filename(source_path) AS file, record_number::VARCHAR AS record, detections.recovered
    FROM detections JOIN rules USING (rule_id) JOIN parsed USING (ref)
    WHERE NOT built_in AND detections.artifact = 'evtx'`);
  const copies = await rows(`
    SELECT parse_filename(path) AS file FROM sources GROUP BY file HAVING bool_and(status = 'duplicate')`);
  connection.closeSync();
  instance.closeSync();
  return { rules, detections, copies: copies.map(({ file }) => file) };
}
