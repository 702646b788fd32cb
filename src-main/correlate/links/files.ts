/** Links through a file: who wrote it, what starts it, and where else it is. */
import { WRITES } from '../../acts/observation';
import { fileName, lastPart } from '../../acts/spelling';
import { type Sql, sql, textTableOf } from '../../store/sql';
import { groupBy, sortedBy, sortedUnique } from '../../system/order';
import { literalPattern } from '../../system/pattern';
import type { Act } from '../act';
import {
  hasStockName,
  isAdministratorsTool,
  isForeign,
  isInstrument,
  isInSystem,
  isPacked,
  isRemoteService,
  isRunnable,
  isUnknownSoftware,
  roleOf,
  SOFTWARE_PLACE,
} from '../programs';
import { firstOfEach, hours, type LinkKind, NO_PROOF, ownHost, SUSPICIOUS_ACTS } from './link';

const IS_WRITE = sql`found.kind = 'file' AND found.action IN ('create', 'write', 'rename', 'download') AND found.outcome = 'done'`;
const IS_USE = sql`(found.action IN ('start', 'run', 'command', 'load') OR found.kind = 'install')`;
/** A full path with an extension. */
const NAMED_FILE =
  /(?<=")[a-z]:\\[^"<>|]{1,250}\.\w{1,5}(?=")|[a-z]:\\[^\s"'<>|,;]{1,250}\.\w{1,5}\b|(?<=^|\s)\/(?:tmp|var\/(?:tmp|www)|dev\/shm|home|root|usr\/local)\/[^\s"'<>|;]{1,250}/gi;
const MOST_NAMED = 8;
/** Names that unrelated software shares. */
const COMMON_NAME =
  /^(setup|install(er)?|unins\w*|updater?|launcher|agent|client|service|run|start|test|main|index|default)\.\w+$/i;

const isWrite = (act: Act): boolean => act.kind === 'file' && WRITES.includes(act.action) && act.outcome === 'done';
const isUse = (act: Act): boolean => ['start', 'run', 'command', 'load'].includes(act.action) || act.kind === 'install';

/** A program in a system or software folder is taken to belong there, unless the act brought it or installed it. */
function ownPath(act: Act): string[] {
  const isBrought = isWrite(act) || (act.kind === 'install' && act.action !== 'remove');
  if (isBrought && isUnknownSoftware(act.path) && isRunnable(act.path)) return [act.path];
  const isOwn = isBrought || !isInSystem(act.path);
  return isOwn && isForeign(act.path) && (isWrite(act) || isUse(act) || act.action === 'present') ? [act.path] : [];
}

function namedPaths({ command }: Act): string[] {
  const named = [...(command ?? '').matchAll(NAMED_FILE)].map(([path]) => path);
  return named.filter((path) => isForeign(path) && !isInSystem(path) && !isRemoteService(path)).slice(0, MOST_NAMED);
}

/** The acts that were asked about, with a row for each of their files as `key`. */
function withFiles(asked: Sql, acts: readonly Act[], pathsOf: (act: Act) => string[]): Sql {
  const files = acts.flatMap((act) => pathsOf(act).map((file) => ({ id: act.id, file })));
  return sql`(
    SELECT id, host, ticks, bound, hashes, file_key(file) AS key FROM ${asked} JOIN ${textTableOf(files, 'id', 'file')} USING (id))`;
}

const firstOfFile = (files: Sql): Sql => firstOfEach(files, sql`host, key`);

const usedPaths = (act: Act): string[] => (isUse(act) ? [...ownPath(act), ...namedPaths(act)] : []);

/** An older file was more likely put there by an administrator, and only used by the intruder. */
const writing: Omit<LinkKind, 'name' | 'reason' | 'causeReason'> = {
  direction: 'back',
  applies: (act) => usedPaths(act).length > 0,
  pairs: (asked, acts) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${withFiles(asked, acts, usedPaths)} AS asked JOIN acts AS found ON found.host = asked.host AND found.file_key = key
    WHERE ${IS_WRITE} AND found.ticks BETWEEN asked.ticks - ${hours(7 * 24)} AND asked.ticks
    QUALIFY found.ticks >= max(found.ticks) OVER (PARTITION BY asked.id, key) - seconds(60)`,
};
const isDownload = (act: Act): boolean => act.action === 'download' || roleOf(act.by_image) === 'application';

const written: LinkKind = {
  ...writing,
  name: 'written',
  reads: ownHost,
  reason: 'it uses the file which that step wrote',
  causeReason: 'it wrote the file which that step uses',
  holds: (found) => !isDownload(found),
};

const downloaded: LinkKind = {
  ...writing,
  name: 'downloaded',
  reads: ownHost,
  reason: 'it uses the file which that step downloaded or saved',
  causeReason: 'it downloaded or saved the file which that step uses',
  holds: isDownload,
};

const installed: LinkKind = {
  name: 'installed',
  reads: ownHost,
  direction: 'back',
  reason: 'it runs what that step installed',
  causeReason: 'it installed what that step runs',
  applies: (act, here) =>
    here.has_installs && act.action === 'start' && !(act.by_image !== null && isInstrument(act.by_image)),
  pairs: (asked, acts) => {
    const foreign = (act: Act): string[] => (isForeign(act.path) ? [act.path] : []);
    return sql`
      WITH set_up AS (FROM acts WHERE kind = 'install' AND action IN ('install', 'update') AND outcome = 'done')
      SELECT asked, first(found ORDER BY ticks DESC, found) AS found, ${NO_PROOF} FROM (
        SELECT asked.id AS asked, found.id AS found, found.ticks
        FROM ${withFiles(asked, acts, foreign)} AS asked JOIN set_up AS found ON found.host = asked.host AND found.file_key = key
        WHERE found.ticks <= asked.ticks + seconds(5)
        UNION ALL
        SELECT asked.id, found.id, found.ticks FROM ${asked} AS asked JOIN set_up AS found
          ON found.host = asked.host AND ${argumentsOf(sql`found.command`)} = ${argumentsOf(sql`asked.command`)}
        WHERE found.ticks <= asked.ticks + seconds(5))
      GROUP BY asked`;
  },
  holds: (found) => roleOf(found.path) !== 'shared',
};

/** A command without its program, whose spelling Windows changes. Too short a rest tells nothing apart. */
function argumentsOf(command: Sql): Sql {
  return sql`nullif(regexp_extract(lower(replace(${command}, '"', '')), '^\\S+\\s+(.{12,})', 1), '')`;
}

/** The starts whose command holds the longest word of an install's arguments. That spares respelling every command. */
function startsLike(acts: readonly Act[]): Sql {
  const words = acts.flatMap(({ kind, command }) =>
    kind === 'install'
      ? sortedBy((command ?? '').replace(/^\S*/, '').split(/[\s"]+/), ({ length }) => -length)[0] || []
      : [],
  );
  const pattern = `(?i)${sortedUnique(words.map((word) => literalPattern(word.slice(0, 40)))).join('|')}`;
  return sql`(FROM acts WHERE action = 'start' AND ${words.length > 0 ? sql`regexp_matches(command, ${pattern})` : sql`false`})`;
}

const lastingPath = (act: Act): string[] => ownPath(act).filter((path) => !isRemoteService(path));

/** A remote execution tool's service is the intruder's for that one use. The next may be an administrator's. */
function runsOfServices(asked: Sql, acts: readonly Act[]): Sql {
  const services = (act: Act): string[] => ownPath(act).filter(isRemoteService);
  if (acts.every((act) => services(act).length === 0)) return sql``;
  return sql`
    UNION ALL
    SELECT asked.id, found.id, NULL
    FROM ${withFiles(asked, acts, services)} AS asked JOIN acts AS found ON found.host = asked.host AND found.file_key = key
    WHERE ${IS_USE} AND found.id <> asked.id
      AND coalesce(found.ticks - asked.ticks BETWEEN -seconds(5) AND seconds(60), found.ticks IS NULL)`;
}

const ran: LinkKind = {
  name: 'ran',
  reads: ownHost,
  direction: 'forward',
  reason: 'it runs the file or command which that step put there',
  causeReason: 'it put there the file or command which that step runs',
  applies: (act) =>
    act.outcome === 'done' &&
    (act.kind === 'install' ? act.action !== 'remove' : isWrite(act) && ownPath(act).length > 0),
  pairs: (asked, acts) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${firstOfFile(withFiles(asked, acts, lastingPath))} AS asked JOIN acts AS found ON found.host = asked.host AND found.file_key = key
    WHERE ${IS_USE} AND found.id <> asked.id AND (found.ticks >= asked.ticks - seconds(5) OR found.ticks IS NULL)
      AND NOT (regexp_matches(key, ${SOFTWARE_PLACE}) AND EXISTS (
        SELECT 1 FROM acts AS earlier WHERE earlier.host = asked.host AND earlier.file_key = key
          AND earlier.action IN ('start', 'run') AND earlier.ticks < asked.ticks - ${hours(1)}))
    UNION ALL
    SELECT asked.id, found.id, NULL FROM ${asked} AS asked JOIN ${startsLike(acts)} AS found
      ON found.host = asked.host AND ${argumentsOf(sql`found.command`)} = ${argumentsOf(sql`asked.command`)}
    WHERE asked.kind = 'install' AND found.ticks >= asked.ticks - seconds(5)
    ${runsOfServices(asked, acts)}`,
  holds: (found) => found.action !== 'start' || isInstrument(found.path) || isUnknownSoftware(found.path),
};

const named: LinkKind = {
  name: 'named',
  reads: ownHost,
  direction: 'forward',
  reason: 'its command names a file that the intruder wrote',
  causeReason: 'it wrote a file which that step’s command names',
  confirmBy: 'Who gave the command: a responder also names such files',
  applies: (act) =>
    isWrite(act) && isForeign(act.path) && !isRemoteService(act.path) && (isRunnable(act.path) || isPacked(act.path)),
  pairs: (asked, acts) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF} FROM ${asked} AS asked JOIN (
      SELECT id, host, ticks, lower(command) AS command FROM acts AS found
      WHERE ${IS_USE} AND regexp_matches(command, ${`(?i)${sortedUnique(acts.map(({ path }) => literalPattern(lastPart(path!)))).join('|')}`})
    ) AS found ON found.host = asked.host
    WHERE found.ticks BETWEEN asked.ticks AND asked.ticks + ${hours(24)} AND contains(found.command, lower(asked.file_key))`,
  holds: (found) => found.action !== 'start' || isInstrument(found.path),
};

/** The names of the programs and scripts in a command, with or without their folders. */
function namedPrograms({ command }: Act): string[] {
  const words = (command ?? '').split(/[\s"'\\/,;]+/).slice(1);
  return words
    .filter((word) => isRunnable(word) && !hasStockName(word) && !COMMON_NAME.test(word) && !isRemoteService(word))
    .slice(0, MOST_NAMED);
}

/** The command made the file, or a rule matched it; or an autostart holds what the command was told to set up. */
const mentioned: LinkKind = {
  name: 'mentioned',
  reads: ownHost,
  direction: 'forward',
  reason: "the intruder's command names it",
  causeReason: 'its command names the file of that step',
  confirmBy: "The file's content, and which process wrote it",
  applies: (act) => act.kind === 'process' && namedPaths(act).length + namedPrograms(act).length > 0,
  pairs: (asked, acts) => sql`
    WITH unowned AS MATERIALIZED (
      SELECT id, host, ticks, file_key, ${IS_WRITE} AS is_write, id IN ${SUSPICIOUS_ACTS} AS is_suspicious FROM acts AS found
      WHERE process IS NULL AND session IS NULL AND action <> 'start' AND file_key IS NOT NULL AND (is_write OR is_suspicious)),
    paths AS MATERIALIZED ${withFiles(asked, acts, namedPaths)}
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM paths AS asked JOIN unowned AS found ON found.host = asked.host AND found.file_key = key
    WHERE is_write AND found.ticks BETWEEN asked.ticks AND asked.ticks + seconds(60)
    UNION ALL
    SELECT asked.id, found.id, NULL FROM ${firstOfFile(sql`paths`)} AS asked
      JOIN unowned AS found ON found.host = asked.host AND found.file_key = key AND is_suspicious
    UNION ALL
    SELECT asked.id, found.id, NULL FROM ${firstOfFile(withFiles(asked, acts, namedPrograms))} AS asked
      JOIN unowned AS found ON found.host = asked.host AND lower(last_part(found.file_key)) = key AND is_suspicious
    UNION ALL
    SELECT asked.id, found.id, NULL FROM ${firstOfFile(sql`paths`)} AS asked JOIN acts AS found ON found.host = asked.host AND found.file_key = key
    WHERE found.session IS NULL AND found.process IS NULL AND (found.action = 'run' OR found.kind = 'install')
    QUALIFY coalesce(min(found.ticks) OVER (PARTITION BY asked.id, key) >= asked.ticks, false)`,
};

/** Folders that hold the files of many people or programs. */
const SHARED_FOLDER =
  /^(\w:|\\\\[^\\]+)?(\\[^\\]+)?$|\\(users\\[^\\]+|desktop|downloads|documents|music|pictures|videos|te?mp(\\\d+)?|local|roaming|tasks|startup|wwwroot)$|^(\/var)?\/[^/]+(\/[^/]+)?$/i;

function ownFolders(act: Act): string[] {
  const folders = usedPaths(act).map((path) => path.replace(/[\\/]+[^\\/]*$/, ''));
  return folders.filter((folder) => !SHARED_FOLDER.test(folder) && !isInSystem(`${folder}\\`));
}

/** A kit is unpacked into a folder of its own, and a scanner often sees its other files before any is run. */
const sameFolder: LinkKind = {
  name: 'same_folder',
  reads: ownHost,
  direction: 'forward',
  reason: "a rule matched the file, and it lies in the folder of the intruder's tool",
  causeReason: 'its tool lies in the same folder as that file',
  confirmBy: 'When the folder was made, and from which archive or download',
  applies: (act, here) => here.has_suspicion_without_session && ownFolders(act).length > 0,
  pairs: (asked, acts) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
    FROM ${firstOfFile(withFiles(asked, acts, ownFolders))} AS asked JOIN (
      FROM acts WHERE kind = 'file' AND session IS NULL AND id IN ${SUSPICIOUS_ACTS}) AS found ON found.host = asked.host
    WHERE (starts_with(found.file_key, key || chr(92)) OR starts_with(found.file_key, key || '/'))
      AND abs(found.ticks - asked.ticks) <= ${hours(7 * 24)}`,
};

/** What was on any host a day before the intruder had it is not the intruder's. */
function elsewhere(candidates: Sql): Sql {
  return sql`
    WITH candidates AS MATERIALIZED (${candidates})
    SELECT asked, found, ${NO_PROOF} FROM candidates
    WHERE asked <> found AND mark NOT IN (SELECT mark FROM candidates GROUP BY mark HAVING min(found_ticks) < min(asked_ticks) - ${hours(24)})`;
}

const ownProgram = (act: Act): string[] =>
  ownPath(act).filter((path) => (isRunnable(path) || path.startsWith('/')) && !isAdministratorsTool(path));

/** Beyond this many hashes, a pattern of them is slower than what it spares. */
const MOST_IN_PATTERN = 300;

/** A cheap first test, which every act passes that has a hash of one of these. */
function mayShareHash(acts: readonly Act[]): Sql {
  const marks = sortedUnique(acts.flatMap(({ hashes }) => hashes!.split(' ')));
  return marks.length <= MOST_IN_PATTERN
    ? sql`regexp_matches(hashes, ${marks.map(literalPattern).join('|')})`
    : sql`hashes IS NOT NULL`;
}

const IS_TRACE = sql`(${IS_USE} OR found.kind = 'file' AND found.action IN ('create', 'rename', 'download', 'present'))`;
const CANDIDATE = sql`asked.id AS asked, found.id AS found, asked.ticks AS asked_ticks, found.ticks AS found_ticks`;

const sameHash: LinkKind = {
  name: 'same_hash',
  direction: 'forward',
  reason: "the file has the same hash as the intruder's",
  causeReason: 'the file of that step has the same hash',
  applies: (act) => act.hashes !== null && ownProgram(act).length > 0,
  pairs: (asked, acts) =>
    elsewhere(sql`
      SELECT ${CANDIDATE}, mark
      FROM (SELECT id, ticks, string_split(hashes, ' ') AS marks FROM ${firstOfEach(asked, sql`hashes`)}) AS asked
        CROSS JOIN unnest(marks) AS own(mark)
        JOIN (SELECT id, ticks, unnest(string_split(hashes, ' ')) AS mark FROM acts AS found
          WHERE ${mayShareHash(acts)} AND ${IS_TRACE})
          AS found USING (mark)
      WHERE NOT regexp_matches(mark, '^0+$')`),
  // A renamed copy of a system program has that program's hash.
  holds: (found) => isForeign(found.path) && !isInSystem(found.path),
};

/** Unrelated files share such a name, so it counts only in the same folder. */
const hasCommonName = (path: string): boolean => COMMON_NAME.test(lastPart(path)) || hasStockName(path);
const placeOf = (path: string): string => path.toLowerCase().replace(/^.:/, '');

/** A host's later acts with a file of one name would only lead to the same traces again. */
function firstOfEachName(acts: readonly Act[]): Act[] {
  const inOrder = sortedBy(
    acts,
    ({ datetime }) => datetime ?? 'undated',
    ({ id }) => id,
  );
  const markOf = ({ host, path }: Act): string => `${host} ${hasCommonName(path!) ? placeOf(path!) : fileName(path!)}`;
  return [...groupBy(inOrder, markOf).values()].map(([first]) => first);
}

const sameFile: LinkKind = {
  name: 'same_file',
  direction: 'forward',
  reason: "the file has the name of the intruder's, which no host of the case had before",
  causeReason: 'the file of that step has the same name, which no host of the case had before',
  confirmBy: 'The hashes of the two files',
  applies: (act) => ownProgram(act).length > 0,
  pairs: (asked, acts) =>
    elsewhere(sql`
      SELECT ${CANDIDATE}, mark
      FROM (SELECT *, file_name(key) AS mark FROM ${withFiles(asked, firstOfEachName(acts), ownProgram)}) AS asked
        JOIN acts AS found ON lower(last_part(found.file_key)) = mark
      WHERE ${IS_TRACE}`),
  holds(found, asked) {
    if (!isForeign(found.path) || (found.hashes !== null && asked.hashes !== null && found.action === 'start'))
      return false;
    return !hasCommonName(found.path) || placeOf(found.path) === placeOf(asked.path!);
  },
};

export const FILE_LINKS = [written, downloaded, installed, ran, named, mentioned, sameFolder, sameHash, sameFile];
