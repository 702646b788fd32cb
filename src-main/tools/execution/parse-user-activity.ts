import { z } from 'zod';
import { allOf, isOneOf, sql } from '../../store/sql';
import { CITATION, citation, inScope, isFile, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';

const artifact = z.enum(['userassist', 'bam', 'recent_document', 'activity', 'powershell_history']);

/** BAM names accounts by SID, and the other artifacts by profile folder, so a profile's name is preferred. */
const NAMES_OF_SIDS = sql`
  SELECT host, fields->>'Sid' AS sid,
    first(if(artifact = 'sam_account', fields->>'Name', file_name(fields->>'Value')) ORDER BY artifact, ref) AS sid_name
  FROM records WHERE ${isOneOf(sql`artifact`, ['host_setting', 'sam_account'])} GROUP BY ALL`;

export const parseUserActivity = defineTool({
  name: 'parse_user_activity',
  area: 'execution',
  description:
    'What each user ran, opened and typed, in time order: UserAssist, BAM, recent items, Windows Timeline and ' +
    'PowerShell history. Rows with no time, which are all of PowerShell history, come last, and a period leaves them out.',
  input: {
    ...scope,
    artifact: artifact.optional(),
    user: text.optional().describe("A profile folder's name, or for BAM also a SID"),
    path: text.optional().describe('Only this file: a full path in any spelling, or a bare name'),
    contains: text.optional().describe('Text in the item or detail'),
  },
  row: {
    ...citation,
    artifact,
    timestamp_desc: maybeText,
    user: maybeText,
    sid: maybeText,
    item: maybeText.describe('The program, document or command'),
    detail: maybeText.describe('The list that it is in, or the type of activity and its application'),
    path: maybeText,
    run_count: z.int().nullable().describe('0 does not show that the program ran'),
    source_path: z.string(),
  },
  draws: ['user_hives', 'system_hive', 'activities', 'powershell_history'],
  answer: (args) => sql`
    WITH activity AS (
      SELECT ref, host, ticks, artifact, meaning, path, file_key, source_path, fields->>'User' AS profile,
        fields->>'Sid' AS sid, try_cast(fields->>'RunCount' AS BIGINT) AS run_count,
        coalesce(fields->>'Command', fields->>'Path', fields->>'Name', fields->>'Application') AS item,
        nullif(concat_ws(': ', fields->>'List', fields->>'ActivityType', fields->>'Application',
          fields->>'ClipboardText'), '') AS detail
      FROM records WHERE ${isOneOf(sql`artifact`, args.artifact ? [args.artifact] : artifact.options)} AND ${inScope(args)}
    )
    SELECT ${CITATION}, artifact, meaning AS timestamp_desc, coalesce(profile, sid_name) AS "user", sid, item, detail,
      path, run_count, source_path
    FROM activity LEFT JOIN (${NAMES_OF_SIDS}) USING (host, sid)
    WHERE ${allOf(
      args.user && sql`lower(coalesce(profile, sid_name)) = account_key(${args.user}) OR sid = upper(${args.user})`,
      args.path && isFile(args.path),
      args.contains && sql`has_text(concat_ws(chr(10), item, detail), ${args.contains})`,
    )}
    ORDER BY ticks NULLS LAST, ref`,
});
