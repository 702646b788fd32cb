import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { CITATION, citation, inScope, maybeText, scope } from '../common';
import { defineTool } from '../tool';
import { fileFilter, matchesFile, SIZE } from './file-filter';

export const extractMftTimeline = defineTool({
  name: 'extract_mft_timeline',
  area: 'files',
  description:
    'File activity from the $MFT, one row for each distinct time of a file. timestamp_desc says which of the $SI and ' +
    '$FN times it is: Modified, Accessed, Changed, Born.',
  input: {
    ...scope,
    ...fileFilter,
    entry: z.int().min(0).optional(),
    deleted: z.boolean().optional().describe('Only deleted files, or only those in use'),
    created: z.boolean().optional().describe('Only creation times, or only the others'),
    downloaded: z.boolean().optional().describe('Only files with a Zone.Identifier stream, or only those without'),
  },
  row: {
    ...citation,
    timestamp_desc: z.string(),
    path: maybeText,
    entry: z.int(),
    sequence: z.int(),
    is_directory: z.boolean(),
    in_use: z.boolean(),
    size: z.int().nullable(),
    si_created: maybeText,
    si_modified: maybeText,
    fn_created: maybeText,
    streams: maybeText,
    zone_id: maybeText,
    host_url: maybeText,
    referrer_url: maybeText,
  },
  draws: ['mft'],
  answer: (args) => sql`
    SELECT ${CITATION}, meaning AS timestamp_desc, path, (fields->>'Entry')::BIGINT AS entry,
      (fields->>'Sequence')::INTEGER AS sequence, (fields->>'IsDirectory') = 'true' AS is_directory,
      (fields->>'InUse') = 'true' AS in_use, ${SIZE} AS size, fields->>'SiCreated' AS si_created,
      fields->>'SiModified' AS si_modified, fields->>'FnCreated' AS fn_created, fields->>'Streams' AS streams,
      fields->>'ZoneId' AS zone_id, fields->>'HostUrl' AS host_url, fields->>'ReferrerUrl' AS referrer_url
    FROM timeline
    WHERE ${allOf(
      sql`artifact = 'mft'`,
      inScope(args),
      matchesFile(args),
      args.entry !== undefined && sql`(fields->>'Entry') = ${String(args.entry)}`,
      args.deleted !== undefined && sql`((fields->>'InUse') = 'false') = ${args.deleted}`,
      args.created !== undefined && sql`contains(meaning, 'B') = ${args.created}`,
      args.downloaded !== undefined &&
        sql`has_text(coalesce(fields->>'Streams', ''), 'Zone.Identifier:') = ${args.downloaded}`,
    )}
    ORDER BY ticks, ref`,
});
