import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { anyTimeInPeriod, citation, isUser, maybeText, onHost, scope, text } from '../common';
import { defineTool } from '../tool';
import { KEY_COLUMNS, keyColumns } from './registry-columns';

export const parseShellbags = defineTool({
  name: 'parse_shellbags',
  area: 'configuration',
  description:
    'The folders that Explorer or a file dialog dealt with for each user, on disks, shares, phones and in zip files, ' +
    "whether or not they still exist. A period matches any of a row's times but folder_accessed.",
  input: { ...scope, user: text.optional(), contains: text.optional().describe("Text in the folder's path") },
  row: {
    ...citation,
    user: maybeText,
    path: z.string(),
    kind: z.string(),
    last_interacted: maybeText.describe('Known only for the latest folder among its siblings'),
    bag_last_written: maybeText,
    folder_created: maybeText,
    folder_modified: maybeText,
    folder_accessed: maybeText,
    mft_entry: z.int().nullable(),
    mft_sequence: z.int().nullable(),
    ...keyColumns,
  },
  draws: ['user_hives'],
  answer: (args) => sql`
    SELECT ref AS record_ref, host, fields->>'User' AS "user", path, fields->>'Kind' AS kind,
      fields->>'LastInteracted' AS last_interacted, fields->>'BagLastWritten' AS bag_last_written,
      coalesce(last_interacted, bag_last_written) AS datetime, fields->>'FolderCreated' AS folder_created,
      fields->>'FolderModified' AS folder_modified, fields->>'FolderAccessed' AS folder_accessed,
      try_cast(fields->>'MftEntry' AS BIGINT) AS mft_entry, try_cast(fields->>'MftSequence' AS BIGINT) AS mft_sequence,
      ${KEY_COLUMNS}
    FROM records
    WHERE ${allOf(
      sql`artifact = 'shellbag'`,
      onHost(args.host),
      anyTimeInPeriod(args),
      args.user && isUser(args.user),
      args.contains && sql`has_text(path, ${args.contains})`,
    )}
    ORDER BY host, "user", lower(path), ref`,
});
