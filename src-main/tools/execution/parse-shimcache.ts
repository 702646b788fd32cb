import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { CITATION, citation, inScope, isFile, maybeText, scope, text } from '../common';
import { KEY_COLUMNS, keyColumns } from '../configuration/registry-columns';
import { defineTool } from '../tool';

export const parseShimcache = defineTool({
  name: 'parse_shimcache',
  area: 'execution',
  description:
    'The files in the Shimcache, newest entry first. An entry shows presence only, never execution, and its time is ' +
    "the file's modification time. Windows saves the cache at shutdown, so the last session may be missing.",
  input: {
    ...scope,
    path: text.optional().describe('Only this file: a full path in any spelling, or a bare name'),
    contains: text.optional().describe('Text in the path'),
  },
  row: {
    ...citation,
    path: z.string(),
    file_modified: maybeText,
    position: z.int().describe('0 is the newest entry'),
    control_set: maybeText,
    is_current: z.boolean().nullable().describe('From the control set in use; null if an import does not say'),
    ...keyColumns,
  },
  draws: ['system_hive'],
  answer: (args) => sql`
    SELECT ${CITATION}, fields->>'Path' AS path, fields->>'FileModified' AS file_modified,
      try_cast(fields->>'Position' AS BIGINT) AS position, fields->>'ControlSet' AS control_set,
      (fields->>'Current') = 'true' AS is_current, ${KEY_COLUMNS}
    FROM records
    WHERE ${allOf(
      sql`artifact = 'shimcache'`,
      inScope(args),
      args.path && isFile(args.path),
      args.contains && sql`has_text(fields->>'Path', ${args.contains})`,
    )}
    ORDER BY host, source_path, is_current DESC, control_set, position, ref`,
});
