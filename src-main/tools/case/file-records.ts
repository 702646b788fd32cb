import { UNNAMED_HOST } from '../../ingest/machines';
import { type Sql, sql } from '../../store/sql';

const SUFFIX = ':file';

export function isFileRef(ref: string): boolean {
  return ref.endsWith(SUFFIX);
}

/** Each folder above `path`, from the top of the evidence down. */
function foldersAbove(path: Sql): Sql {
  return sql`unnest([array_to_string(string_split(${path}, '/')[:depth], '/')
    FOR depth IN range(len(string_split(${path}, '/')))])`;
}

/**
 * Evidence files in the shape of records, so that a finding can cite a file that no parser reads, such as a program.
 * A file belongs to the machine whose records lie nearest to it; if those of several do, to none.
 */
export function fileRecords(condition: Sql): Sql {
  return sql`(
    WITH files AS (
      SELECT source || ${SUFFIX} AS ref, * FROM sources WHERE sha256 IS NOT NULL AND ${condition}),
    folders AS (
      SELECT batch, folder, CASE WHEN min(host) = max(host) THEN min(host) END AS host
      FROM (SELECT batch, host, ${foldersAbove(sql`source_path`)} AS folder FROM source_hosts JOIN sources USING (source))
      GROUP BY batch, folder),
    placed AS (
      SELECT source, first(host ORDER BY length(folder) DESC) AS host
      FROM (SELECT source, batch, ${foldersAbove(sql`path`)} AS folder FROM files) JOIN folders USING (batch, folder)
      GROUP BY source)
    SELECT ref, source, coalesce(host, ${UNNAMED_HOST}) AS host, 'evidence_file' AS artifact, path AS source_path,
      0 AS source_offset, size AS source_length, false AS recovered, 'Evidence file ' || path AS message,
      json_object('EvidencePath', path, 'Sha256', sha256, 'Size', size::VARCHAR)::VARCHAR AS fields
    FROM files LEFT JOIN placed USING (source))`;
}
