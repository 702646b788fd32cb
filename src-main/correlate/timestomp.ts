import { joined, type Sql, sql } from '../store/sql';
import { DRIVE } from './files';

/** Backdated files that arrive this close together are one cohort, as from an installer, an archive or a restore. */
const COHORT_SECONDS = 120;
const SMALL_COHORT = 4;
const EXECUTABLE = String.raw`\.(exe|dll|sys|scr|com|cpl|ocx|ps1|bat|cmd|vbs|js|hta|aspx?|ashx|jspx?|php)$`;
const SYSTEM_FOLDER = String.raw`^\\windows\\((system32|syswow64)\\([^\\]+\\)?)?[^\\]+$`;
const STAGING_FOLDER = String.raw`^\\(programdata|users\\public|perflogs|\$recycle\.bin|recycler|inetpub)\\|\\temp\\`;

const SIGNALS: readonly { points: number; when: Sql; words: Sql }[] = [
  { points: 10, when: sql`si_created < fn_created - seconds(60)`, words: sql`'$SI creation is before $FN creation'` },
  {
    points: 10,
    when: sql`si_created < journal_created - seconds(60)`,
    words: sql`'the journal saw it created at ' || iso(journal_created)`,
  },
  { points: 15, when: sql`whole_seconds`, words: sql`'$SI creation is a whole second, unlike its arrival'` },
  {
    points: 20,
    when: sql`borrowed`,
    words: sql`'its creation and modification times equal those of an older file of another size, ' || donor_path`,
  },
  { points: 15, when: sql`changed_forged`, words: sql`'$SI change time is a whole second before its arrival'` },
  {
    points: 15,
    when: sql`set_later`,
    words: sql`'its times or attributes were set apart from writing it, at ' || iso(journal_set)`,
  },
  { points: 15, when: sql`executable`, words: sql`'it is a program or script'` },
  { points: 10, when: sql`executable AND system_folder`, words: sql`'it lies in a Windows system folder'` },
  {
    points: 5,
    when: sql`executable AND NOT system_folder AND regexp_matches(file_key, ${STAGING_FOLDER})`,
    words: sql`'it lies in a shared, temporary or web folder'`,
  },
  { points: 5, when: sql`recent_neighbour`, words: sql`'a neighbouring entry was created as it arrived, and says so'` },
  { points: 20, when: sql`cohort <= ${SMALL_COHORT}`, words: sql`'few or no other backdated files arrived with it'` },
  {
    points: -40,
    when: sql`cohort > ${5 * SMALL_COHORT}`,
    words: sql`'against: it is one of ' || cohort || ' backdated files that arrived together, as from an installer'`,
  },
  {
    points: -30,
    when: sql`NOT clock_arrival`,
    words: sql`'against: its $FN time is a whole second too, so it came from a package and not the clock'`,
  },
  {
    points: -20,
    when: sql`NOT modified_backdated`,
    words: sql`'against: it was modified on or after arrival, as when a file replaces one of the same name'`,
  },
  {
    points: -20,
    when: sql`staged`,
    words: sql`'against: $FN holds its old modification time too, as when an update is unpacked and moved into place'`,
  },
];

/** Each way in is something that an installer, a copy or an archive does not leave on a lone program. */
const STRONG = sql`executable AND cohort <= ${SMALL_COHORT} AND clock_arrival AND modified_backdated AND NOT staged
  AND si_created < arrived - seconds(86400)
  AND (changed_forged
    OR (borrowed AND (system_folder OR NOT archive_like))
    OR (whole_seconds AND (set_later OR (system_folder AND NOT archive_like))))`;

/** One row for each file. Of its hard links, the latest $FN is kept, as later links copy their times from $SI. */
const FILES = sql`
  SELECT ref, host, source, path, file_key, ${DRIVE} AS drive, (fields->>'Entry') AS entry,
    (fields->>'InUse') = 'true' AS in_use, (fields->>'Sequence')::INTEGER AS sequence,
    try_cast(fields->>'Size' AS BIGINT) AS size, source_offset,
    ticks_of(fields->>'SiCreated') AS si_created, ticks_of(fields->>'SiModified') AS si_modified,
    ticks_of(fields->>'SiChanged') AS si_changed, ticks_of(fields->>'FnCreated') AS fn_created,
    ticks_of(fields->>'FnModified') AS fn_modified
  FROM records WHERE artifact = 'mft' AND path IS NOT NULL AND (fields->>'IsDirectory') = 'false'
  QUALIFY row_number() OVER (PARTITION BY source, source_offset ORDER BY fn_created DESC, ref) = 1`;

const JOURNAL = sql`
  SELECT host, drive, entry, sequence, list(DISTINCT name) AS names,
    min(ticks) FILTER (creates) AS journal_created, first(ref ORDER BY ticks, ref) FILTER (creates) AS create_ref,
    max(ticks) FILTER (sets) AS journal_set, last(ref ORDER BY ticks, ref) FILTER (sets) AS set_ref,
    max(ticks) FILTER (creates OR writes) AS journal_written
  FROM (
    SELECT ref, host, ticks, ${DRIVE} AS drive, file_name(path) AS name, (fields->>'Entry') AS entry,
      (fields->>'Sequence')::INTEGER AS sequence, (fields->>'Reasons') AS reasons,
      contains(reasons, 'FILE_CREATE') AS creates, contains(reasons, 'DATA_') AS writes,
      contains(reasons, 'BASIC_INFO_CHANGE') AND NOT creates AND NOT writes AS sets
    FROM records WHERE artifact = 'usn' AND ticks IS NOT NULL AND host IN (SELECT host FROM files))
  GROUP BY host, drive, entry, sequence`;

/**
 * Every file whose $SI creation time is more than a minute before it arrived, by $FN or the journal. Unordered.
 * Columns: `ref`, `host`, `path`, `file_key`, `entry`, `in_use`, `size`; in ticks `arrived`, `si_created`,
 * `si_modified`, `si_changed`, `fn_created`, `journal_created`, `journal_set`; and `journal_refs`, `donor_ref`,
 * `score`, `signals`, `strong`.
 */
export const TIMESTOMP_RANKING = sql`
  WITH files AS MATERIALIZED (${FILES}),
  journal AS (${JOURNAL}),
  dated AS MATERIALIZED (
    SELECT files.*, journal_created, journal_set, journal_written,
      [cited FOR cited IN [create_ref, set_ref] IF cited IS NOT NULL] AS journal_refs,
      greatest(fn_created, journal_created) AS arrived,
      coalesce(abs(lag(si_created) OVER entries - arrived) < seconds(3600)
        OR abs(lead(si_created) OVER entries - arrived) < seconds(3600), false) AS recent_neighbour
    FROM files LEFT JOIN journal
      ON journal.host = files.host AND journal.drive = files.drive AND journal.entry = files.entry
      AND journal.sequence = files.sequence - (NOT in_use)::INTEGER AND list_contains(names, file_name(files.path))
    WINDOW entries AS (PARTITION BY source ORDER BY source_offset)),
  donors AS (
    SELECT source, si_created, si_modified,
      first({ref: ref, path: path, size: size, arrived: arrived} ORDER BY arrived, ref) AS donor
    FROM dated WHERE in_use GROUP BY source, si_created, si_modified),
  backdated AS (
    SELECT *, count(*) OVER (PARTITION BY source ORDER BY arrived
      RANGE BETWEEN seconds(${COHORT_SECONDS}) PRECEDING AND seconds(${COHORT_SECONDS}) FOLLOWING) AS cohort
    FROM dated WHERE si_created < arrived - seconds(60)),
  weighed AS (
    SELECT backdated.*, donor.path AS donor_path,
      arrived % seconds(1) <> 0 AS clock_arrival,
      clock_arrival AND si_created % seconds(1) = 0 AS whole_seconds,
      coalesce(si_modified < arrived - seconds(60), false) AS modified_backdated,
      coalesce(si_changed < arrived - seconds(60) AND si_changed % seconds(1) = 0, false) AS changed_forged,
      coalesce(fn_modified = si_modified AND fn_modified < fn_created, false) AS staged,
      -- Zip and cabinet files keep one time for a file, to two seconds.
      coalesce(si_created = si_modified AND si_created % seconds(2) = 0, false) AS archive_like,
      coalesce(donor.size <> size AND donor.arrived < arrived - seconds(3600), false) AS borrowed,
      CASE WHEN borrowed THEN donor.ref END AS donor_ref,
      coalesce(journal_set - journal_written BETWEEN seconds(2) AND seconds(86400), false) AS set_later,
      regexp_matches(file_key, ${EXECUTABLE}) AS executable,
      regexp_matches(file_key, ${SYSTEM_FOLDER}) AND NOT starts_with(file_key, '\\windows\\temp\\') AS system_folder
    FROM backdated LEFT JOIN donors USING (source, si_created, si_modified))
  SELECT ref, host, path, file_key, entry::BIGINT AS entry, in_use, size, arrived, si_created, si_modified, si_changed,
    fn_created, journal_created, journal_set, journal_refs, donor_ref,
    list_sum([${joined(SIGNALS.map(({ points, when }) => sql`if(${when}, ${points}::INTEGER, 0)`))}])::INTEGER AS score,
    [signal FOR signal IN [${joined(SIGNALS.map(({ when, words }) => sql`if(${when}, ${words}, NULL)`))}]
      IF signal IS NOT NULL] AS signals,
    ${STRONG} AS strong
  FROM weighed`;
