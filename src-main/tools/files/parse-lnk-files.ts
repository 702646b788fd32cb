import { z } from 'zod';
import { allOf, isOneOf, sql } from '../../store/sql';
import { holdsText } from '../case/field-tests';
import { anyTimeInPeriod, CITATION, citation, isFile, isUser, maybeText, onHost, scope, text } from '../common';
import { defineTool } from '../tool';

const LOCATIONS = ['fixed', 'removable', 'optical', 'network'] as const;

const LOCATION = sql`CASE
  WHEN (fields->>'DriveType') IN ('Fixed', 'Removable', 'Optical', 'Network') THEN lower(fields->>'DriveType')
  WHEN (fields->>'NetworkShare') IS NOT NULL OR regexp_matches(path, '^\\\\\\\\[^?.]') THEN 'network' END`;

export const parseLnkFiles = defineTool({
  name: 'parse_lnk_files',
  area: 'files',
  description:
    "What shortcuts and jump lists point to, on which volume or share, and with which arguments. Only a jump list's " +
    "last_used is a time of use: the other times are the target's own. A period matches any of them.",
  input: {
    ...scope,
    path: text.optional().describe('Only this target: a full path in any spelling, or a bare name'),
    user: text.optional().describe("Only those in this account's profile"),
    text: text.optional().describe('Text that any field contains, such as an argument or a volume serial'),
    artifact: z.enum(['lnk', 'jumplist']).optional(),
    location: z
      .enum(LOCATIONS)
      .optional()
      .describe('Only targets on this kind of drive. USB hard disks count as fixed'),
  },
  row: {
    ...citation,
    timestamp_desc: maybeText,
    artifact: z.string(),
    user: maybeText,
    path: maybeText,
    arguments: maybeText,
    working_directory: maybeText,
    icon_location: maybeText,
    last_used: maybeText,
    use_count: z.int().nullable(),
    target_created: maybeText,
    target_modified: maybeText,
    target_accessed: maybeText,
    target_size: z.int().nullable(),
    location: z.enum(LOCATIONS).nullable(),
    volume_serial: maybeText,
    volume_label: maybeText,
    network_share: maybeText,
    machine_id: maybeText,
    mac_address: maybeText,
    app_id: maybeText,
    trailing_bytes: z.int().nullable().describe('The size of data appended to the shortcut'),
    recovered: z.boolean(),
    source_path: z.string(),
  },
  draws: ['shortcuts'],
  answer: (args) => sql`
    SELECT ${CITATION}, meaning AS timestamp_desc, artifact, fields->>'User' AS "user", path,
      fields->>'Arguments' AS arguments, fields->>'WorkingDirectory' AS working_directory,
      fields->>'IconLocation' AS icon_location, fields->>'LastUsed' AS last_used,
      (fields->>'UseCount')::BIGINT AS use_count, fields->>'TargetCreated' AS target_created,
      fields->>'TargetModified' AS target_modified, fields->>'TargetAccessed' AS target_accessed,
      (fields->>'TargetSize')::BIGINT AS target_size, ${LOCATION} AS location,
      fields->>'VolumeSerial' AS volume_serial, fields->>'VolumeLabel' AS volume_label,
      fields->>'NetworkShare' AS network_share, fields->>'MachineId' AS machine_id,
      fields->>'MacAddress' AS mac_address, fields->>'AppId' AS app_id,
      (fields->>'TrailingBytes')::BIGINT AS trailing_bytes, recovered, source_path
    FROM records
    WHERE ${allOf(
      args.artifact ? sql`artifact = ${args.artifact}` : isOneOf(sql`artifact`, ['lnk', 'jumplist']),
      onHost(args.host),
      anyTimeInPeriod(args),
      args.path && isFile(args.path),
      args.user && isUser(args.user),
      args.text && holdsText(args.text),
      args.location && sql`${LOCATION} = ${args.location}`,
    )}
    ORDER BY ticks, ref`,
});
