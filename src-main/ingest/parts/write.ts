/** Writes what a store holds of one share of the evidence as a part. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Sql, sql } from '../../store/sql';
import type { Store } from '../../store/store';
import { indentedJson } from '../../system/digest';
import { sortedBy } from '../../system/order';
import type { Contents } from '../containers';
import { readingOf } from '../file-jobs';
import type { Ingested } from '../ingest';
import {
  type Description,
  DESCRIPTION_FILE,
  DIGESTS_FILE,
  type Making,
  PART_FORMAT,
  PART_TABLES,
  type PartTable,
  tableFile,
} from './format';
import { digestLines } from './seal';

/** Other engines read a time to the microsecond. `ticks` keeps the exact one. */
const DATETIME = sql`make_timestamptz(ticks // 10 - 11644473600000000) AS datetime`;

/** In a fixed order, so that the same evidence gives the same part. */
const TABLES: Record<PartTable, Sql> = {
  // A file that was collected twice has no host. The join decides anew which is the copy.
  records: sql`
    SELECT parsed.* REPLACE (is_copy OR host IS NULL AS is_copy), host, sources.path AS source_path, ${DATETIME}
    FROM parsed LEFT JOIN source_hosts USING (source, logged_host) JOIN sources USING (source) ORDER BY ref`,
  acts: sql`SELECT *, ${DATETIME} FROM acts ORDER BY id`,
  detections: sql`
    SELECT detections.*, title, level, techniques, tactics, ${DATETIME}
    FROM detections JOIN rules USING (rule_id) ORDER BY ref, rule_id`,
  observations: sql`FROM observed ORDER BY ref, position`,
  hits: sql`SELECT rule_id, ref, correlation_values FROM hits ORDER BY ALL`,
  warnings: sql`FROM warnings ORDER BY ALL`,
  rules: sql`SELECT rule_id FROM rules WHERE applied ORDER BY ALL`,
};

function describeContents({ openings, surveys, skipped }: Contents): Description['containers'][number] {
  const files = surveys.map((survey) => {
    const { path, container } = survey.file;
    if ('failure' in survey) return { path, container: container!, found: { failure: survey.failure } };
    const { seal, ...rest } = survey;
    const identity = { ...rest, file: undefined };
    return { path, container: container!, found: { size: seal.size, sha256: seal.sha256, identity } };
  });
  return { openings, files, skipped };
}

/** `folder` lies in the store's scratch folder. */
export async function writePart(
  store: Store,
  { manifest, batches, jobs }: Ingested,
  part: { name: string; making: Making },
  folder: string,
): Promise<void> {
  for (const table of PART_TABLES) {
    await store.writeParquet(TABLES[table], join(folder, tableFile(table)), sql`COMPRESSION zstd`);
  }
  const hosts = await store.rows<{ host: string }>(sql`SELECT host FROM hosts ORDER BY host`);
  const notes = await store.rows<{ message: string }>(sql`
    SELECT message FROM assumptions WHERE kind = 'code_page' ORDER BY message`);
  const description: Description = {
    format: PART_FORMAT,
    name: part.name,
    made_with: part.making,
    hosts: hosts.map(({ host }) => host),
    manifest,
    containers: batches.flatMap(({ contents }) => contents.map(describeContents)),
    hash_checks: batches.flatMap(({ hashChecks }) => sortedBy(hashChecks, ([path]) => path)),
    readings: Object.fromEntries(jobs.map((job) => [readingOf(job), job.source])),
    code_page_notes: notes.map(({ message }) => message),
  };
  await writeFile(join(folder, DESCRIPTION_FILE), indentedJson(description));
  await writeFile(join(folder, DIGESTS_FILE), await digestLines(folder));
}
