import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { CITATION, citation, inScope, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';
import { fileFilter, matchesFile, SIZE } from './file-filter';

export const parseRecycleBin = defineTool({
  name: 'parse_recycle_bin',
  area: 'files',
  description: "What was moved to the Recycle Bin, when, from where, and into which account's bin.",
  input: { ...scope, ...fileFilter, sid: text.optional().describe("Only this account's bin") },
  row: {
    ...citation,
    path: maybeText,
    size: z.int().nullable(),
    sid: maybeText,
    content_file: maybeText.describe('The name under which the bin keeps the content'),
    source_path: z.string(),
  },
  draws: ['recycle_bin'],
  answer: (args) => sql`
    SELECT ${CITATION}, path, ${SIZE} AS size, fields->>'Sid' AS sid, fields->>'ContentFile' AS content_file, source_path
    FROM records
    WHERE ${allOf(
      sql`artifact = 'recycle_bin'`,
      inScope(args),
      matchesFile(args),
      args.sid && sql`(fields->>'Sid') = upper(${args.sid})`,
    )}
    ORDER BY ticks, ref`,
});
