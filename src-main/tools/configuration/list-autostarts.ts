import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { CITATION, citation, inScope, isFile, isUser, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';
import { KEY_COLUMNS, keyColumns } from './registry-columns';

export const listAutostarts = defineTool({
  name: 'list_autostarts',
  area: 'configuration',
  description:
    "What the registry starts by itself: Run keys, Winlogon, debuggers, LSA packages and the like, Windows' own " +
    'included. The time is when the key was last written, so the entry is that old or older.',
  input: {
    ...scope,
    location: text.optional().describe('A kind of autostart, such as Run, RunOnce, Winlogon, IFEO or LSA package'),
    user: text.optional(),
    path: text.optional().describe('Only entries that start this program: a full path in any spelling, or a bare name'),
    contains: text.optional().describe("Text in the entry's name or command, arguments included"),
  },
  row: {
    ...citation,
    location: z.string(),
    name: z.string(),
    command: z.string(),
    path: maybeText,
    user: maybeText,
    ...keyColumns,
  },
  draws: ['autostarts', 'system_hive', 'user_hives'],
  answer: (args) => sql`
    SELECT ${CITATION}, fields->>'Location' AS location, fields->>'Name' AS name, fields->>'Command' AS command, path,
      fields->>'User' AS "user", ${KEY_COLUMNS}
    FROM records
    WHERE ${allOf(
      sql`artifact = 'autostart'`,
      inScope(args),
      args.location && sql`lower(location) = lower(${args.location})`,
      args.user && isUser(args.user),
      args.path && isFile(args.path),
      args.contains && sql`has_text(name || chr(10) || command, ${args.contains})`,
    )}
    ORDER BY ticks, ref`,
});
