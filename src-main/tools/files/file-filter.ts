import { z } from 'zod';
import { allOf, anyOf, type Sql, sql } from '../../store/sql';
import { isFile, text } from '../common';

export const fileFilter = {
  path: text.optional().describe('Only this file: a full path in any spelling, or a bare name'),
  folder: text.optional().describe('Only files at any depth below this folder'),
  text: text.optional().describe('Text that the path contains'),
  extensions: z.array(text).min(1).max(100).optional().describe('Only names with one of these endings, such as exe'),
};

/** The condition for `fileFilter`, over the columns `path` and `file_key`. */
export function matchesFile(args: z.output<z.ZodObject<typeof fileFilter>>): Sql {
  const endings = args.extensions?.map((ending) => sql`ends_with(file_key, '.' || ltrim(lower(${ending}), '.'))`);
  return allOf(
    args.path && isFile(args.path),
    args.folder && sql`starts_with(file_key, rtrim(coalesce(file_key(${args.folder}), ''), '\\') || '\\')`,
    args.text && sql`has_text(path, ${args.text})`,
    endings && anyOf(...endings),
  );
}

/** A size that damage has made too large for a JSON number is left out. */
export const SIZE = sql`CASE WHEN length(fields->>'Size') < 16 THEN (fields->>'Size')::BIGINT END`;
