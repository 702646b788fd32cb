import { isOneOf, sql } from '../../store/sql';
import { type Analytic, groupsOf, PERIOD } from './analytic';

const programs = (names: string): string[] => names.split(/\s+/).map((name) => `${name}.exe`);

const SURVEY_PROGRAMS = programs(
  'whoami systeminfo ipconfig net nltest netstat tasklist quser qwinsta arp route hostname nslookup dsquery wmic',
);
/** Wherever these are installed, a large upload is not their daily work. */
const TRANSFER_PROGRAMS = programs(`powershell pwsh wscript cscript mshta rundll32 regsvr32 certutil curl ftp scp sftp
  pscp winscp filezilla rclone megasync azcopy`);
const INSTALLED = String.raw`^\\(program files|windows\\(system32|syswow64|systemapps)\\|programdata\\microsoft\\)|\\appdata\\(local|roaming)\\(microsoft\\(onedrive|teams)|google|dropbox|zoom|slack|discord|spotify|webex|mozilla firefox)\\`;
const LARGE_UPLOAD_BYTES = 250_000_000;

export const USAGE_ANALYTICS: Analytic[] = [
  {
    id: 'survey-burst',
    title: 'Prefetch shows many discovery programs in a short time',
    level: 'medium',
    description: 'Four or more survey programs ran, each within a minute of the last. Prefetch keeps no arguments.',
    tactics: ['discovery'],
    techniques: ['T1082', 'T1033', 'T1016'],
    falsePositives: ['Support and inventory scripts'],
    reads: ['prefetch'],
    matches: groupsOf({
      rows: sql`
        SELECT ref, host, ticks, artifact, '' AS subject, file_name(image) AS program
        FROM processes WHERE artifact = 'prefetch' AND ${isOneOf(sql`program`, SURVEY_PROGRAMS)}`,
      pauseSeconds: 60,
      having: sql`count(DISTINCT program) >= 4`,
      told: sql`'Prefetch shows that ' || string_agg(DISTINCT program, ', ' ORDER BY program) || ' ran ' || ${PERIOD} || '.'`,
    }),
  },
  {
    id: 'large-upload',
    title: 'Large upload by an unusual program',
    level: 'medium',
    description:
      'A transfer tool, a script host or a program that is not installed sent far more than it received. ' +
      'SRUM does not record where to.',
    tactics: ['exfiltration'],
    techniques: ['T1048'],
    falsePositives: ['Backups and publishing that the owner set up', 'Copies to a server on the local network'],
    reads: ['srum_network'],
    matches: groupsOf({
      rows: sql`
        SELECT ref, host, ticks, artifact, right(coalesce(file_key, lower(fields->>'Application')), 240) AS subject,
          try_cast(fields->>'BytesSent' AS HUGEINT) AS sent, try_cast(fields->>'BytesReceived' AS HUGEINT) AS received
        FROM records
        WHERE artifact = 'srum_network' AND ticks IS NOT NULL
          AND (${isOneOf(sql`file_name(subject)`, TRANSFER_PROGRAMS)} OR NOT regexp_matches(file_key, ${INSTALLED}))`,
      having: sql`sum(sent) >= ${LARGE_UPLOAD_BYTES} AND sum(sent) > 3 * sum(received)`,
      told: sql`'SRUM shows that ' || subject || ' sent ' || sum(sent) // 1000000 || ' MB and received '
        || sum(received) // 1000000 || ' MB, in totals recorded ' || ${PERIOD} || '.'`,
    }),
  },
  {
    id: 'removable-media-files',
    title: 'Many files opened from removable media',
    level: 'medium',
    description:
      'Shortcuts and jump lists name many files on one removable volume. They do not show how those got there.',
    tactics: ['collection', 'exfiltration'],
    techniques: ['T1025', 'T1052.001'],
    falsePositives: ['A user who works from a memory stick or camera card'],
    reads: ['lnk', 'jumplist'],
    matches: groupsOf({
      rows: sql`
        SELECT ref, host, ticks, artifact, file_key, (fields->>'VolumeSerial') AS subject
        FROM records
        WHERE ${isOneOf(sql`artifact`, ['lnk', 'jumplist'])} AND (fields->>'DriveType') = 'Removable'
          AND (fields->>'IsDirectory') = 'false'`,
      having: sql`count(DISTINCT file_key) >= 30`,
      told: sql`'Shortcuts and jump lists name ' || count(DISTINCT file_key) || ' files on the removable volume with serial '
        || subject || ', such as ' || left(min(file_key), 240) || '.'`,
    }),
  },
];
