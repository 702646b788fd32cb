import { sql } from '../store/sql';

export const WITNESSES = ['browser', 'zone_identifier', 'sysmon', 'quarantine'] as const;

const FROM_BROWSERS = sql`
  SELECT ref, host, ticks, 'browser' AS witness, path, file_key, (fields->>'Url') AS url,
    coalesce(fields->>'Referrer', fields->>'TabUrl') AS referrer, (fields->>'User') AS "user",
    (fields->>'Browser') AS program, try_cast(fields->>'Size' AS BIGINT) AS size, (fields->>'Sha256') AS sha256,
    (fields->>'State') AS state, (fields->>'Danger') AS danger, (fields->>'Opened') = 'true' AS opened
  FROM records WHERE artifact = 'browser_download'`;

/** macOS keeps the address of a download, but not the file's name. */
const FROM_QUARANTINE = sql`
  SELECT ref, host, ticks, 'quarantine' AS witness, (fields->>'Url') AS url, (fields->>'Referrer') AS referrer,
    (fields->>'User') AS "user", (fields->>'Program') AS program
  FROM records WHERE artifact = 'quarantine'`;

const FROM_STREAMS = sql`
  SELECT ref, host, coalesce(ticks_of(fields->>'FnCreated'), ticks) AS ticks, 'zone_identifier' AS witness, path,
    file_key, (fields->>'HostUrl') AS url, (fields->>'ReferrerUrl') AS referrer,
    try_cast(fields->>'Size' AS BIGINT) AS size, try_cast(fields->>'ZoneId' AS INTEGER) AS zone
  FROM records
  WHERE artifact = 'mft' AND contains(lower(fields), 'zone.identifier:')
    AND contains('|' || lower(fields->>'Streams'), '|zone.identifier:')`;

/** Sysmon logs the file and then its stream. Only the first event's hash is of the file's content. */
const FROM_SYSMON = sql`
  WITH events AS (
    SELECT ref, host, ticks, fields, (fields->>'TargetFilename') AS target,
      regexp_replace(target, '(?i):Zone\\.Identifier(:\\$DATA)?$', '') AS path,
      (fields->>'Hash') AS digests
    FROM records WHERE channel = 'Microsoft-Windows-Sysmon/Operational' AND event_id = 15
  ), streams AS (SELECT * FROM events WHERE path <> target),
  contents AS (SELECT host, path, ticks, max(digests) AS digests FROM events WHERE path = target GROUP BY ALL)
  SELECT ref, streams.host, streams.ticks, 'sysmon' AS witness, streams.path, file_key(streams.path) AS file_key,
    nullif(regexp_extract(fields->>'Contents', 'HostUrl=(\\S+)', 1), '') AS url,
    nullif(regexp_extract(fields->>'Contents', 'ReferrerUrl=(.*?)(\\s+[A-Z]\\w+=|\\s*$)', 1), '') AS referrer,
    try_cast(regexp_extract(fields->>'Contents', '\\bZoneId=(\\d+)', 1) AS INTEGER) AS zone,
    (fields->>'User') AS "user", (fields->>'Image') AS program,
    CASE WHEN streams.ticks - contents.ticks <= seconds(5) THEN contents.digests END AS content_digests,
    nullif(lower(regexp_extract(content_digests, '(?i)SHA256=([0-9a-f]{64})', 1)), '') AS sha256
  FROM streams ASOF LEFT JOIN contents
    ON streams.host = contents.host AND streams.path = contents.path AND streams.ticks >= contents.ticks`;

/** One row for each witness of a file that came from the network. Unordered. */
export const DOWNLOADS = sql`(${FROM_BROWSERS}) UNION ALL BY NAME (${FROM_STREAMS}) UNION ALL BY NAME (${FROM_SYSMON})
  UNION ALL BY NAME (${FROM_QUARANTINE})`;
