/** The timeline in the shapes in which other systems search many cases together. */
import { literal, Sql, sql } from '../../store/sql';
import type { Store } from '../../store/store';
import { ticksFromIso } from '../../system/ticks';
import { labelJoins, type MarkedStore } from '../../tools/case/labels';
import { TIMELINE_COLUMNS } from '../../tools/case/search-timeline';

/** Timesketch drops an earlier year, and its client, through pandas, dates a later one to 1970. */
const FITS_TIMESKETCH = sql`ticks >= ${ticksFromIso('1700-01-01')} AND ticks < ${ticksFromIso('2262-01-01')}`;

/** Fields stay one text: as attributes they would pass OpenSearch's limit on an index's names. */
const SEARCHED = sql`channel, provider, event_id, path, fields`;

export function timesketchQuery(store: MarkedStore, condition: Sql): Sql {
  return sql`
    SELECT ${TIMELINE_COLUMNS}, 'probative:' || artifact AS data_type, ${SEARCHED},
      list_concat(levels, tags, []) AS tag, coalesce(rule_titles, []) AS rule_titles, coalesce(notes, []) AS notes
    FROM (FROM timeline WHERE ${FITS_TIMESKETCH} AND (${condition})) ${labelJoins(store)} LEFT JOIN (
      SELECT ref, list_sort(list_distinct(list('sigma:' || level))) AS levels
      FROM detections JOIN rules USING (rule_id) GROUP BY ref
    ) USING (ref)
    ORDER BY ticks, ref, meaning`;
}

export async function timesketchNote(store: Store, condition: Sql): Promise<string | undefined> {
  const [{ count }] = (await store.rows(
    sql`SELECT count(*) AS count FROM timeline WHERE NOT (${FITS_TIMESKETCH}) AND (${condition})`,
  )) as [{ count: number }];
  return count > 0
    ? `Left out ${count} row(s) dated before 1700 or after 2261, which Timesketch cannot hold.`
    : undefined;
}

/** A folder's name has at most 255 bytes, and each byte of a host's name can take three. */
const FOLDER_HOST = sql`CASE WHEN strlen(host) <= 80 THEN host ELSE left(host, 15) || '~' || left(sha256(host), 16) END`;

/** Writes `host=…/day=…/<stem>-N.parquet` under a new folder in the store's scratch folder, and gives the count of rows. */
export function writePartitions(
  store: Store,
  { folder, stem, caseName }: { folder: string; stem: string; caseName: string },
  condition: Sql,
): Promise<number> {
  const rows = sql`
    SELECT * REPLACE (${FOLDER_HOST} AS host), left(datetime, 10) AS day,
      make_timestamptz("timestamp") AS "time", ${caseName} AS case_name
    FROM (SELECT ${TIMELINE_COLUMNS}, ${SEARCHED} FROM timeline WHERE ${condition})
    ORDER BY host, datetime`;
  return store.writeParquet(
    rows,
    folder,
    new Sql(`PARTITION_BY (host, day), FILENAME_PATTERN ${literal(`${stem}-{i}`)}`, []),
  );
}
