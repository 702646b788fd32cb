/**
 * Finds the records that the evidence holds more than once: in a log that grew between two collections, a shadow copy,
 * a forwarded log, slack or an export. One of each is the original. The others stay in the store, marked as copies.
 */
import { isOfKind } from '../artifacts/catalogue';
import { logicalPath } from '../evidence/logical-path';
import { isUnsettledSource } from '../store/settled';
import { type Sql, sql, textTableOf } from '../store/sql';
import type { Store } from '../store/store';
import { collectionOf } from './collection';

/** A forwarder may round an event's time. An export may also give the time at which the event was forwarded. */
const SAME_EVENT_SECONDS = { logged: 1, exported: 60 };
/** Some exporters give every event the same number. One that more events share tells them apart no longer. */
const MOST_WITH_ONE_NUMBER = 100;

const BOUND_TO_PLACE = isOfKind(({ isCopy }) => isCopy === 'in_same_place');
const OFTEN_EQUAL = isOfKind(({ isCopy }) => isCopy === 'with_neighbour');
const HAS_ID = isOfKind(({ isCopy }) => isCopy === 'by_id');
const IS_SCAN = isOfKind(({ isCopy }) => isCopy === 'never');

/** Fields that say where in the evidence, or where in a history that is trimmed at its start, a record lies. */
const fieldsWithout = (name: string): Sql => sql`regexp_replace(fields, ${`"${name}":"(?:[^"\\\\]|\\\\.)*"`}, '')`;

/** What two records with the same host, artifact and time must also share to be one record. */
const CONTENT = sql`CASE
  WHEN record_number IS NOT NULL THEN message
  WHEN artifact = 'usn' THEN concat_ws(' ', fields->>'Usn', fields->>'Entry', fields->>'Sequence', fields->>'Name')
  WHEN artifact = 'mft' THEN concat_ws(' ', fields->>'Entry', fields->>'Sequence', file_key, more_ticks::VARCHAR,
    fields->>'InUse', fields->>'Size', fields->>'Streams')
  WHEN starts_with(artifact, 'srum_') THEN coalesce(fields->>'EntryId', fields)
  WHEN artifact = 'shell_history' AND ticks IS NOT NULL THEN ${fieldsWithout('Position')}
  WHEN ${BOUND_TO_PLACE} THEN concat(more_ticks::VARCHAR, ${fieldsWithout('File')})
  ELSE concat(more_ticks::VARCHAR, fields) END`;

/**
 * Records that share a number or a time with another. This reads only narrow columns, and is all that is done when
 * nothing overlaps. An event's number is its own, so only a numbered event can have a copy in its own file.
 */
const FIND_SUSPECTS = sql`
  CREATE TABLE suspects AS
  WITH keyed AS NOT MATERIALIZED (
    SELECT row_id, hash(source) AS file, record_number IS NOT NULL AS is_numbered,
      hash(host, artifact, event_id, CASE WHEN record_number IS NULL THEN hash(ticks // 10000)
        ELSE hash(record_number, lower(channel)) END) AS key
    FROM unsettled_recorded WHERE NOT (${IS_SCAN}) AND NOT (${HAS_ID}) AND artifact <> 'prefetch'),
  unnumbered AS (
    SELECT DISTINCT host, event_id, ticks // 10000 AS millisecond FROM unsettled_recorded
    WHERE event_id IS NOT NULL AND record_number IS NULL),
  timed_alike AS MATERIALIZED (
    SELECT row_id, host, event_id, millisecond
    FROM (SELECT *, ticks // 10000 AS millisecond FROM unsettled_recorded WHERE record_number IS NOT NULL)
    SEMI JOIN unnumbered USING (host, event_id, millisecond))
  SELECT row_id FROM keyed WHERE key IN (
    SELECT key FROM keyed GROUP BY key HAVING count(*) > 1 AND (bool_or(is_numbered) OR min(file) <> max(file)))
  UNION SELECT row_id FROM timed_alike
  UNION SELECT row_id
    FROM (SELECT *, ticks // 10000 AS millisecond FROM unsettled_recorded WHERE event_id IS NOT NULL AND record_number IS NULL)
    SEMI JOIN timed_alike USING (host, event_id, millisecond)
  UNION (
    SELECT row_id FROM unsettled_recorded WHERE artifact = 'prefetch'
    QUALIFY count(*) OVER (PARTITION BY host, upper(fields->>'Executable'), fields->>'Hash') > 1)`;

/** Where a file lay on its volume, or its name if the evidence does not say. */
function placeOnVolume(path: string): string {
  const { folder } = collectionOf(path);
  return logicalPath(path)
    .slice(folder.length)
    .toLowerCase()
    .replace(/^\/?(?:(?:[a-z]:?|volume-\d+|\[root\])\/)?(?:vss\d+\/)?/, '');
}

/**
 * Ranks the suspects, and the lowest rank among equals is the original. The file that reaches furthest leads, so that
 * a log that grew is read from one file. Nothing here depends on the order in which evidence was added.
 */
async function rankSuspects(store: Store): Promise<void> {
  const files = await store.rows<{ source: string; path: string }>(sql`
    SELECT source, path FROM sources WHERE status = 'parsed'`);
  const places = files.map(({ source, path }) => ({ source, place: placeOnVolume(path) }));
  await store.run(sql`
    CREATE TABLE ranked AS
    WITH files AS (
      SELECT source, place, second_hand IS NOT NULL AS is_export, row_number() OVER (
        ORDER BY reach DESC NULLS LAST, held DESC, source IN (SELECT source FROM warnings),
          regexp_matches(path, '(^|/)vss\\d*/|shadowcopy\\d', 'i'), sha256, path, source) AS file_rank
      FROM (SELECT source, max(ticks) AS reach, count(*) AS held FROM parsed WHERE NOT recovered GROUP BY source)
      RIGHT JOIN sources USING (source) JOIN ${textTableOf(places, 'source', 'place')} USING (source)),
    described AS (
      SELECT row_id, ref, source, host, artifact, lower(channel) AS log, event_id, record_number, ticks, recovered,
        is_export, file_rank, hash(message) AS summary,
        record_number IS NOT NULL AND contains(fields, '"FrameNumber":') AS is_renumbered,
        md5_number(concat(${CONTENT},
          CASE WHEN NOT is_export AND (ticks IS NULL OR ${BOUND_TO_PLACE}) THEN place END)) AS content
      FROM unsettled_recorded SEMI JOIN suspects USING (row_id) JOIN files USING (source))
    SELECT *, row_number() OVER (
      ORDER BY recovered, is_export, record_number IS NULL, is_renumbered, file_rank, ref) AS rank
    FROM described`);
}

/** Of equal records in one file, the first is matched with the first in another file, and the second with the second. */
const EQUAL_RECORDS = sql`
  WITH counted AS (
    SELECT *, hash(host, artifact, log, event_id, record_number) AS kind,
      CASE WHEN record_number IS NULL THEN row_number() OVER (
        PARTITION BY source, host, artifact, log, event_id, record_number, ticks, content ORDER BY ref) END AS nth
    FROM ranked WHERE artifact <> 'prefetch'),
  matched AS MATERIALIZED (
    SELECT ref, artifact, arg_min(ref, rank) OVER equals AS original, count(*) OVER equals > 1 AS has_equal
    FROM counted WINDOW equals AS (PARTITION BY kind, ticks, content, nth)),
  lines AS (
    SELECT ref, coalesce(lag(is_shared) OVER file, lead(is_shared) OVER file, true)
      OR coalesce(lead(is_shared) OVER file, false) AS has_shared_neighbour
    FROM (
      SELECT ref, source, coalesce(has_equal, false) AS is_shared FROM unsettled_recorded LEFT JOIN matched USING (ref, artifact)
      WHERE ${OFTEN_EQUAL} AND source IN (SELECT source FROM ranked))
    WINDOW file AS (PARTITION BY source ORDER BY ref))
  SELECT ref, original FROM matched LEFT JOIN lines USING (ref)
  WHERE ref <> original AND coalesce(has_shared_neighbour, true)`;

const UNMATCHED = sql`(FROM ranked ANTI JOIN copies USING (ref))`;

/** Slack, a forwarder and an exporter each lose or respell some of an event, so its number and time must do. */
const RESPELLED_EVENTS = sql`
  WITH numbered AS (
    FROM ${UNMATCHED} WHERE record_number IS NOT NULL
    QUALIFY count(*) OVER (PARTITION BY host, log, record_number) <= ${MOST_WITH_ONE_NUMBER})
  SELECT copy.ref, arg_min(own.ref, [abs(own.ticks - copy.ticks), own.rank])
  FROM numbered AS copy JOIN numbered AS own
    ON own.host = copy.host AND own.record_number = copy.record_number
    AND (own.event_id, own.log) = (copy.event_id, copy.log)
  WHERE own.rank < copy.rank AND (copy.recovered OR own.source <> copy.source AND (copy.is_export OR copy.is_renumbered))
    AND abs(own.ticks - copy.ticks) < seconds(
      if(copy.is_export AND NOT own.is_export, ${SAME_EVENT_SECONDS.exported}, ${SAME_EVENT_SECONDS.logged}))
  GROUP BY copy.ref`;

/** An export that leaves out the events' numbers is matched by time and summary with a log that has them. */
const UNNUMBERED_EVENTS = sql`
  WITH events AS (
    SELECT *, row_number() OVER (PARTITION BY source, host, log, event_id, millisecond, summary ORDER BY ref) AS nth
    FROM (SELECT *, ticks // 10000 AS millisecond FROM ${UNMATCHED} WHERE event_id IS NOT NULL))
  SELECT copy.ref, arg_min(own.ref, own.rank)
  FROM events AS copy JOIN events AS own USING (host, log, event_id, millisecond, summary, nth)
  WHERE copy.record_number IS NULL AND own.record_number IS NOT NULL AND own.rank < copy.rank
  GROUP BY copy.ref`;

/** Each run that a suspect Prefetch file lists, with the best record that lists it. Exports cut times to seconds. */
const PREFETCH_RUNS = sql`(
  SELECT ref, ticks, position, arg_min(ref, rank) OVER (PARTITION BY host, program, ticks // 10000000) AS original
  FROM (
    SELECT ref, host, rank, program, unnest(runs) AS ticks, generate_subscripts(runs, 1) - 1 AS position
    FROM (
      SELECT ref, concat_ws(' ', upper(fields->>'Executable'), fields->>'Hash') AS program,
        list_prepend(ticks, more_ticks) AS runs
      FROM parsed WHERE artifact = 'prefetch' AND ticks IS NOT NULL) JOIN ranked USING (ref)))`;

/** A Prefetch file keeps the last eight runs. An older one is a copy only if others list all of its runs. */
const OUTGROWN_PREFETCH = sql`
  SELECT ref, arg_max(original, ticks) FROM ${PREFETCH_RUNS} GROUP BY ref HAVING bool_and(original <> ref)`;

/** A run that two originals list is kept where it is the last run, because that time is the record's own. */
const REPEATED_RUNS = sql`
  INSERT INTO repeated_times
  SELECT ref, position FROM (
    SELECT ref, position,
      first(ref) OVER (PARTITION BY original, ticks // 10000000 ORDER BY position > 0, ref <> original, ref) AS keeper
    FROM ${PREFETCH_RUNS} ANTI JOIN copies USING (ref))
  WHERE ref <> keeper`;

/**
 * One id can stand for several steps of a sign-in, so what was done and its outcome must agree too. The fullest record is the
 * original. One without an id is a copy of its like in another file only.
 */
const SAME_IDS = sql`
  INSERT INTO copies
  WITH keyed AS MATERIALIZED (
    SELECT ref, source, strlen(fields) AS size, id = '' AS lacks_id,
      md5_number(concat_ws(' ', host, ticks // seconds(1), if(id = '', fields, id))) AS key
    FROM (
      SELECT *, regexp_extract(fields[:400], '^\\{"RecordId":.*?"Outcome":"\\w+"') AS id FROM unsettled_recorded WHERE ${HAS_ID})),
  repeated AS (
    SELECT *, if(lacks_id, row_number() OVER (PARTITION BY key, source ORDER BY ref), 1) AS nth FROM keyed
    WHERE key IN (SELECT key FROM keyed GROUP BY key HAVING count(*) > 1))
  SELECT ref, first(ref) OVER (PARTITION BY key, nth ORDER BY size DESC, ref) AS original FROM repeated
  QUALIFY ref <> original`;

/** A later step can find an earlier step's original to be a copy itself. Ranks fall along such a chain, so it ends. */
async function shortenChains(store: Store): Promise<void> {
  const links = sql`SELECT 1 FROM copies WHERE original IN (SELECT ref FROM copies) LIMIT 1`;
  while ((await store.rows(links)).length > 0) {
    await store.run(
      sql`UPDATE copies SET original = next.original FROM copies AS next WHERE copies.original = next.ref`,
    );
  }
}

/** Slack always holds copies, so only those in other files are worth a reader's notice. */
const STATE_COPIES = sql`
  INSERT INTO assumptions
  SELECT 'copies', host, format('{:,} {} of {} also in other files of the evidence, and counted once.', count(*),
    if(count(*) = 1, 'record', 'records'), host || if(count(*) = 1, ' is', ' are'))
  FROM unsettled_recorded JOIN copies USING (ref) WHERE is_copy AND NOT recovered AND NOT starts_with(original, source)
  GROUP BY host`;

/** Finds the copies among the records of the hosts that are not settled, in place of any earlier result. */
export async function markCopies(store: Store): Promise<void> {
  const ofUnsettled = isUnsettledSource(`split_part(ref, ':', 1)`);
  await store.run(sql`
    DELETE FROM copies WHERE ${ofUnsettled}; DELETE FROM repeated_times WHERE ${ofUnsettled};
    DELETE FROM assumptions WHERE kind = 'copies' AND host NOT IN (SELECT host FROM settled);
    UPDATE parsed SET is_copy = false WHERE is_copy AND ${isUnsettledSource('source')}`);
  await store.run(FIND_SUSPECTS);
  if ((await store.rows(sql`FROM suspects LIMIT 1`)).length > 0) {
    await rankSuspects(store);
    for (const found of [EQUAL_RECORDS, RESPELLED_EVENTS, UNNUMBERED_EVENTS, OUTGROWN_PREFETCH]) {
      await store.run(sql`INSERT INTO copies ${found}`);
    }
    await store.run(REPEATED_RUNS);
    await shortenChains(store);
    await store.run(sql`DROP TABLE ranked`);
  }
  await store.run(SAME_IDS);
  if ((await store.rows(sql`FROM copies WHERE ${ofUnsettled} LIMIT 1`)).length > 0) {
    await store.run(sql`UPDATE parsed SET is_copy = true WHERE ref IN (SELECT ref FROM copies WHERE ${ofUnsettled})`);
    await store.run(STATE_COPIES);
  }
  await store.run(sql`DROP TABLE suspects`);
}
