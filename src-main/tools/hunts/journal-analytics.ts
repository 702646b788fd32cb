import { anyOf, type Sql, sql } from '../../store/sql';
import { type Analytic, groupsOf, PERIOD } from './analytic';

const DOCUMENTS = 'docx?|xls[xm]?|pptx?|od[tsp]|pdf|msg|dwg';
const USER_FILES = `${DOCUMENTS}|rtf|txt|csv|jpe?g|png|mp[34]|zip|sql|mdb|accdb`;
/** What saving, backing up, packing and converting leave in a file's place. */
const ORDINARY_RESULTS = `${USER_FILES}|tmp|temp|bak|old|orig|rbf|lnk|gz|bz2|xz|zst|br|7z|rar|webp|avif|heic|icloud|part|partial`;
const SOFTWARE_FOLDERS = String.raw`^\\(windows|program files|programdata)|\\(appdata|temp|node_modules)\\`;
const STOCK_NOTES = '^(licen[cs]e|eula|index|notice|third.?party|copying|change|release|cmakelists)';

const LONGEST_ENDING = '.partial'.length;
const PAUSE_SECONDS = 60;
/** How far apart the steps of replacing one file may be. */
const STEP_SECONDS = 600;
/** A file or folder this young is a program's own work, not something that the user kept. */
const YOUNG_SECONDS = 3600;

const named = (extensions: string): Sql =>
  sql`regexp_matches(right(file_key, ${LONGEST_ENDING}::INTEGER), ${`\\.(${extensions})$`})`;

/** The message starts with the reasons, so most records are passed over before their fields are read. */
function journal(reasons: string, condition: Sql = sql`true`): Sql {
  const words = reasons.split('|').map((reason) => sql`contains(message, ${reason.split('\\')[0]})`);
  return sql`
    SELECT ref, host, source, ticks, artifact, last_part(file_key) AS name,
      (fields->>'Entry') || '-' || (fields->>'Sequence') AS file,
      (fields->>'ParentEntry') || '-' || (fields->>'ParentSequence') AS folder
    FROM records
    WHERE artifact = 'usn' AND CASE WHEN ${anyOf(...words)} THEN regexp_matches(message, ${`^\\S*(${reasons})`}) END
      AND ${condition}`;
}

const CREATED = 'FILE_CREATE\\S*CLOSE';

function isYoung(id: Sql, creations: Sql): Sql {
  return sql`EXISTS (
    SELECT 1 FROM (${creations}) AS birth
    WHERE birth.source = change.source AND birth.file = ${id} AND birth.ticks > change.ticks - seconds(${YOUNG_SECONDS}))`;
}

const OUTSIDE_SOFTWARE = sql`NOT regexp_matches(file_key, ${SOFTWARE_FOLDERS})`;
const GONE = journal('RENAME_OLD_NAME|FILE_DELETE', named(USER_FILES));
const HARMED = journal('RENAME_OLD_NAME|FILE_DELETE|DATA_OVERWRITE', named(`${DOCUMENTS}|jpe?g`));
const DELETED = journal('FILE_DELETE\\S*CLOSE', sql`${named(DOCUMENTS)} AND ${OUTSIDE_SOFTWARE}`);
const LEAST = { replaced: 50, harmedFolders: 5, deleted: 200 };

/** A file is replaced by renaming it, or by writing a copy beside it and deleting it. Either way data is written. */
const REPLACED_FILES = sql`
  WITH gone AS (${GONE}),
  arrived AS (
    SELECT *, regexp_extract(name, ${`^(.+?\\.(${USER_FILES}))\\.`}, 1) AS stem
    FROM (${journal(`RENAME_NEW_NAME|${CREATED}`, sql`NOT ${named(ORDINARY_RESULTS)}`)}) WHERE contains(name, '.')),
  pairs AS (
    SELECT arrived.*, gone.name AS old_name, gone.ticks AS gone_at FROM arrived JOIN gone USING (source, file)
    WHERE arrived.ticks >= gone.ticks
    UNION ALL
    SELECT arrived.*, gone.name, gone.ticks FROM arrived JOIN gone USING (source, folder) WHERE stem = gone.name)
  SELECT ref, host, ticks, artifact, folder, left(regexp_extract(name, '[^.]*$'), 80) AS subject,
    regexp_extract(old_name, '[^.]*$') AS old_type
  FROM pairs
  WHERE abs(ticks - gone_at) <= seconds(${STEP_SECONDS}) AND EXISTS (
    SELECT 1 FROM (${journal('DATA_OVERWRITE|DATA_EXTEND')}) AS written
    WHERE written.source = pairs.source AND written.file = pairs.file
      AND abs(written.ticks - pairs.ticks) <= seconds(${STEP_SECONDS}))
  QUALIFY row_number() OVER (PARTITION BY source, file ORDER BY ticks, ref, old_name) = 1`;

const FILES_IN_FOLDERS = sql`count(*) || ' files in ' || count(DISTINCT folder) || ' folders'`;

export const JOURNAL_ANALYTICS: Analytic[] = [
  {
    id: 'mass-encryption',
    title: 'Many files rewritten under one new extension',
    level: 'high',
    description: 'Ransomware rewrites documents of every type and marks each with its own extension.',
    tactics: ['impact'],
    techniques: ['T1486'],
    falsePositives: ['The owner encrypting folders with a file encryption program'],
    reads: ['usn'],
    isPossible: sql`SELECT count(*) >= ${LEAST.replaced} FROM (${GONE})`,
    matches: groupsOf({
      rows: REPLACED_FILES,
      pauseSeconds: PAUSE_SECONDS,
      having: sql`count(*) >= ${LEAST.replaced} AND count(DISTINCT folder) >= 3 AND count(DISTINCT old_type) >= 2`,
      told: sql`'The change journal shows ' || ${FILES_IN_FOLDERS} || ', of ' || count(DISTINCT old_type)
        || ' types, rewritten under the extension .' || subject || ' ' || ${PERIOD} || '.'`,
    }),
  },
  {
    id: 'note-in-many-folders',
    title: 'The same note left in many folders',
    level: 'medium',
    description:
      'Ransomware leaves its demand beside the files that it harms. Unpacking an archive fills new folders, and an ' +
      'update touches no documents.',
    tactics: ['impact'],
    techniques: ['T1486'],
    falsePositives: ['A script or update that writes one file to each folder of a tree'],
    reads: ['usn'],
    isPossible: sql`SELECT count(DISTINCT folder) >= ${LEAST.harmedFolders} FROM (${HARMED})`,
    matches: groupsOf({
      rows: sql`
        SELECT *, left(name, 120) AS subject, EXISTS (
            SELECT 1 FROM (${HARMED}) AS other
            WHERE other.source = change.source AND other.folder = change.folder AND other.name <> change.name
              AND abs(other.ticks - change.ticks) <= seconds(${STEP_SECONDS})) AS beside_harm
        FROM (${journal(CREATED, sql`${named('txt|html?|hta|rtf')} AND ${OUTSIDE_SOFTWARE}`)}) AS change
        WHERE NOT regexp_matches(name, ${STOCK_NOTES})
          AND NOT ${isYoung(sql`change.folder`, journal('FILE_CREATE', sql`contains(fields, 'DIRECTORY')`))}`,
      pauseSeconds: STEP_SECONDS,
      having: sql`count(DISTINCT folder) >= 20 AND count(DISTINCT folder) FILTER (beside_harm) >= ${LEAST.harmedFolders}`,
      told: sql`'The change journal shows a file named ' || subject || ' created in ' || count(DISTINCT folder)
        || ' existing folders ' || ${PERIOD} || '. In ' || count(DISTINCT folder) FILTER (beside_harm)
        || ' of them, documents or photographs were overwritten, renamed or deleted at about that time.'`,
    }),
  },
  {
    id: 'mass-deletion',
    title: 'Many documents deleted at once',
    level: 'medium',
    description: 'Hundreds of documents were deleted outright, or emptied from the Recycle Bin, with no long pause.',
    tactics: ['impact'],
    techniques: ['T1485'],
    falsePositives: ['A user clearing out old folders, or moving them to another volume'],
    reads: ['usn'],
    isPossible: sql`SELECT count(*) >= ${LEAST.deleted} FROM (${DELETED})`,
    matches: groupsOf({
      rows: sql`
        SELECT *, '' AS subject
        FROM (${DELETED}) AS change
        WHERE NOT ${isYoung(sql`change.file`, journal('FILE_CREATE', named(DOCUMENTS)))}`,
      pauseSeconds: PAUSE_SECONDS,
      having: sql`count(*) >= ${LEAST.deleted} AND count(DISTINCT folder) >= 5`,
      told: sql`'The change journal shows ' || ${FILES_IN_FOLDERS} || ', all documents, deleted ' || ${PERIOD} || '.'`,
    }),
  },
];
