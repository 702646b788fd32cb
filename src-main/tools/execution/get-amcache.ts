import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { citation, inPeriod, isFile, maybeText, onHost, scope, text } from '../common';
import { KEY_COLUMNS, keyColumns } from '../configuration/registry-columns';
import { defineTool } from '../tool';

const kind = z.enum(['file', 'program', 'driver']);

export const getAmcache = defineTool({
  name: 'get_amcache',
  area: 'execution',
  description:
    "The executables, drivers and installed programs in Windows' inventory, with hashes, in the order their entries " +
    'were written. An entry shows that a file was present, not that it ran.',
  input: {
    ...scope,
    kind: kind.optional(),
    path: text.optional().describe('Only this file: a full path in any spelling, or a bare name'),
    sha1: z
      .string()
      .regex(/^[0-9a-f]{40}$/i)
      .optional(),
    contains: text.optional().describe('Text in the path, name, publisher or product'),
  },
  row: {
    ...citation,
    kind,
    path: maybeText,
    name: maybeText,
    original_file_name: maybeText,
    sha1: maybeText.describe("Of the file's first 30 MiB"),
    size: z.int().nullable(),
    publisher: maybeText.describe('As the file states it; no signature was checked'),
    product: maybeText,
    version: maybeText,
    link_date: maybeText.describe('Often not a real date: reproducible builds put a hash there'),
    install_date: maybeText,
    file_modified: maybeText,
    program_id: maybeText,
    ...keyColumns,
  },
  draws: ['amcache'],
  answer: (args) => sql`
    SELECT ref AS record_ref, host, fields->>'KeyLastWritten' AS datetime, fields->>'Kind' AS kind, path,
      fields->>'Name' AS name, fields->>'OriginalFileName' AS original_file_name, fields->>'Sha1' AS sha1,
      try_cast(fields->>'Size' AS BIGINT) AS size, fields->>'Publisher' AS publisher, fields->>'Product' AS product,
      fields->>'Version' AS version, fields->>'LinkDate' AS link_date, fields->>'InstallDate' AS install_date,
      fields->>'FileModified' AS file_modified, fields->>'ProgramId' AS program_id, ${KEY_COLUMNS}
    FROM records
    WHERE ${allOf(
      sql`artifact = 'amcache'`,
      onHost(args.host),
      inPeriod(args, sql`ticks_of(datetime)`),
      args.kind && sql`kind = ${args.kind}`,
      args.path && isFile(args.path, sql`coalesce(file_key, name)`),
      args.sha1 && sql`sha1 = lower(${args.sha1})`,
      args.contains &&
        sql`has_text(concat_ws(chr(10), path, name, original_file_name, publisher, product), ${args.contains})`,
    )}
    ORDER BY datetime, ref`,
});
