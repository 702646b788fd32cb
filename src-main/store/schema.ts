import { ACT_TABLES } from './act-tables';
import { AS_IT_IS, PACKED } from './column-types';
import { OBSERVED_TABLE } from './observations';

/** Raise it with any change to the tables or to what ingest puts in them. An older store is then rebuilt. */
export const STORE_VERSION = 11;

const MACROS = String.raw`
CREATE MACRO iso(ticks) AS
  strftime(make_timestamp((ticks // 10000000 - 11644473600) * 1000000), '%Y-%m-%dT%H:%M:%S.')
  || lpad((ticks % 10000000)::VARCHAR, 7, '0') || 'Z';
-- Reads back what iso() and the parsers write. Other text, which an imported table may hold, gives null.
CREATE MACRO ticks_of(text) AS
  try(epoch_us(try_cast(left(text, 19) AS TIMESTAMP)) * 10 + 116444736000000000 + try_cast(text[21:27] AS BIGINT));
CREATE MACRO seconds(amount) AS amount::BIGINT * 10000000;
-- With a clock's offset in seconds. A time outside the years 1970 to 2999 is a format's filler, not a clock's reading.
CREATE MACRO shifted(ticks, amount) AS
  CASE WHEN ticks BETWEEN 116444736000000000 AND 441481535999999999 THEN ticks + seconds(coalesce(amount, 0)) ELSE ticks END;
-- This hides DuckDB's own operator, which parses a whole record for each field and keeps some 16 MB for each use in
-- each thread: a query that reads dozens of fields ran out of memory. It relies on how batch.ts spells fields,
-- and takes only names of letters, digits and spaces.
CREATE MACRO field_like(fields, name, value) AS json_extract_string(
  '{' || regexp_extract(fields, '"' || name || '":"' || value || '"') || '}', '/' || name);
CREATE MACRO "->>"(fields, name) AS field_like(fields, name, '(?:[^"\\]|\\.)*');
-- Windows writes a dash for "none".
CREATE MACRO stated(fields, name) AS field_like(fields, name, '(?:[^"\\-]|-?\\.|-[^"\\])(?:[^"\\]|\\.)*');
CREATE MACRO has_text(text, part) AS contains(lower(text), lower(part));

-- Trimming is slow, and few paths need it.
CREATE MACRO unquoted(path) AS
  CASE WHEN ascii(path) IN (32, 34) OR suffix(path, ' ') OR suffix(path, '"') THEN trim(path, '" ') ELSE path END;
CREATE MACRO expand_path(p) AS CASE WHEN p[1] NOT IN ('%', 's') AND NOT starts_with(p, '\systemroot') THEN p ELSE
  regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(regexp_replace(p,
    '^(%systemroot%|%windir%|\\systemroot\b)', '\\windows'),
    '^(system32|syswow64)\\', '\\windows\\\1\\'),
    '^%(programfiles|programw6432)%', '\\program files'),
    '^%programfiles\(x86\)%', '\\program files (x86)'),
    '^%(programdata|allusersprofile)%', '\\programdata'),
    '^%public%', '\\users\\public'),
    '^%systemdrive%', '') END;
-- One identity for a file, however an artifact spells it. Artifacts name volumes in ways that cannot be matched
-- with each other, so the volume is left out.
-- A macro's argument is planned again for each use, so the list names it once.
CREATE MACRO any_file_key(path) AS [nullif(expand_path(on_volume), '') FOR on_volume IN [regexp_replace(
  regexp_replace(replace(lower(unquoted(path)), '/', '\'), '([^\\]\\)\\+', '\1', 'g'),
  '^(\\\?\?\\|\\\\[?.]\\)?([a-z]:|(globalroot)?\\device\\harddiskvolume(shadowcopy)?\d+|\\?volume\{[^}]*\}|<volume [^>]*>|sysvol\b)', '')]][1];
CREATE MACRO is_tidy(path) AS NOT (contains(path, '/') OR contains(path, '\\') OR suffix(path, ' ') OR suffix(path, '"'));
-- The commonest spellings need no replacing. A Unix path stays as it is, because its letter case matters.
CREATE MACRO file_key(path) AS CASE
  WHEN starts_with(path, '/') AND NOT starts_with(path, '//') THEN path
  WHEN starts_with(path, 'C:\') AND is_tidy(path) THEN lower(substr(path, 3))
  WHEN starts_with(path, '\') AND lower(left(path, 3)) NOT IN ('\??', '\de', '\vo', '\sy') AND is_tidy(path) THEN lower(path)
  ELSE any_file_key(path) END;
CREATE MACRO last_part(path) AS parse_filename(path, false, 'both_slash');
CREATE MACRO file_name(path) AS lower(last_part(unquoted(path)));
-- One identity for an account across DOMAIN\name, name@domain and letter case.
CREATE MACRO account_key(account) AS lower(regexp_replace(account, '^.*\\|@.*$', '', 'g'));
`;

const TABLES = `
CREATE TABLE stamp (value VARCHAR);
CREATE TABLE sources (
  source VARCHAR, batch INTEGER, path VARCHAR, size BIGINT, sha256 VARCHAR, parser VARCHAR,
  status VARCHAR, note VARCHAR, second_hand VARCHAR, hash_check JSON, container VARCHAR, position INTEGER,
  code_page VARCHAR, link_target VARCHAR
);
CREATE TABLE warnings (source VARCHAR, source_offset BIGINT, message VARCHAR);
CREATE TABLE assumptions (kind VARCHAR, host VARCHAR, message VARCHAR);
CREATE TABLE parsed (
  ref ${AS_IT_IS}, source VARCHAR, source_offset BIGINT, source_length BIGINT, artifact VARCHAR, logged_host VARCHAR,
  recovered BOOLEAN, ticks BIGINT, meaning VARCHAR, more_ticks BIGINT[], more_meanings VARCHAR[],
  channel VARCHAR, provider VARCHAR, event_id INTEGER, record_number UBIGINT,
  path ${PACKED}, message ${PACKED}, fields ${PACKED}, file_key ${PACKED}, is_copy BOOLEAN DEFAULT false
);
CREATE TABLE copies (ref VARCHAR, original VARCHAR);
-- Entries of more_ticks, counted from 1, that another record of the same thing gives too.
CREATE TABLE repeated_times (ref VARCHAR, position BIGINT);
${OBSERVED_TABLE}
CREATE TABLE hits (rule_id VARCHAR, ref VARCHAR, correlation_values VARCHAR, correlated BOOLEAN);
CREATE TABLE hosts (host VARCHAR, aliases VARCHAR[], clock_offset BIGINT, clock_zone VARCHAR);
-- See settled.ts.
CREATE TABLE settled (host VARCHAR, inputs VARCHAR);
-- Network sensors. Their names stand in records.host, but they are no hosts and get no verdict.
CREATE TABLE sensors (host VARCHAR);
-- Each value is null where neither the evidence nor the examiner gives it. A basis ends a sentence about its value.
CREATE TABLE host_locales (host VARCHAR, zone VARCHAR, zone_basis VARCHAR, code_page VARCHAR, code_page_basis VARCHAR);
CREATE TABLE exceptions (
  id VARCHAR, position INTEGER, rules VARCHAR[], machine VARCHAR, from_ticks BIGINT, to_ticks BIGINT,
  by_content BOOLEAN, definition VARCHAR
);
CREATE TABLE excepted (id VARCHAR, ref VARCHAR);
CREATE TABLE source_hosts (source VARCHAR, logged_host VARCHAR, host VARCHAR, source_path VARCHAR);
-- The host of each file that gave no records, where the evidence shows one.
CREATE TABLE file_hosts (source VARCHAR, host VARCHAR);
CREATE TABLE presence (
  host VARCHAR, source VARCHAR, artifact VARCHAR, channel VARCHAR, provider VARCHAR, event_id INTEGER,
  records BIGINT, recovered BIGINT, first_ticks BIGINT, last_ticks BIGINT
);
CREATE TABLE rules (
  rule_id VARCHAR, title VARCHAR, level VARCHAR, level_rank INTEGER, status VARCHAR, description VARCHAR,
  author VARCHAR, path VARCHAR, built_in BOOLEAN, logsource VARCHAR, techniques VARCHAR[], tactics VARCHAR[],
  false_positives VARCHAR[], narrative VARCHAR, reported BOOLEAN, applied BOOLEAN
);
CREATE TABLE rule_problems (path VARCHAR, rule_id VARCHAR, title VARCHAR, kind VARCHAR, reason VARCHAR);
CREATE TABLE detections (
  rule_id VARCHAR, ref VARCHAR, host VARCHAR, ticks BIGINT, artifact VARCHAR, source_path VARCHAR, recovered BOOLEAN
);
`;

const VIEWS = `
CREATE VIEW recorded AS SELECT parsed.*, parsed.rowid AS row_id, host, source_path FROM parsed JOIN source_hosts USING (source, logged_host);
-- Where an examiner has corrected a clock, clocks.ts replaces this.
CREATE VIEW records_with_copies AS FROM recorded;
CREATE VIEW records AS SELECT * EXCLUDE (is_copy) FROM records_with_copies WHERE NOT is_copy;
CREATE VIEW unsettled_recorded AS SELECT parsed.*, parsed.rowid AS row_id, host, source_path
  FROM parsed JOIN (FROM source_hosts ANTI JOIN settled USING (host)) USING (source, logged_host);
CREATE VIEW unsettled_records AS FROM records ANTI JOIN settled USING (host);
CREATE VIEW timeline AS
  SELECT * EXCLUDE (more_ticks, more_meanings) FROM records WHERE ticks IS NOT NULL
  UNION ALL BY NAME
  SELECT * EXCLUDE (position) FROM (
    SELECT * EXCLUDE (ticks, meaning, more_ticks, more_meanings), generate_subscripts(more_ticks, 1) AS position,
      unnest(more_ticks) AS ticks, unnest(more_meanings) AS meaning
    FROM records WHERE more_ticks IS NOT NULL
  ) ANTI JOIN repeated_times USING (ref, position);
`;

export const SCHEMA = MACROS + TABLES + VIEWS + ACT_TABLES;

/** The tables that are filled from plain rows. */
export type SmallTable =
  | 'stamp'
  | 'sources'
  | 'warnings'
  | 'assumptions'
  | 'hits'
  | 'hosts'
  | 'host_locales'
  | 'sensors'
  | 'exceptions'
  | 'source_hosts'
  | 'file_hosts'
  | 'rules'
  | 'rule_problems';
