import { z } from 'zod';
import { allOf, anyOf, type Sql, sql } from '../../store/sql';
import { CITATION, citation, anyTimeInPeriod, isFile, maybeText, onHost, scope, text } from '../common';
import { defineTool } from '../tool';

function linesOf(name: 'Files' | 'PossiblePaths' | 'RunTimes' | 'Volumes'): Sql {
  return sql`coalesce(string_split(nullif(json_extract_string(fields, ${name}), ''), chr(10)), [])`;
}

function matchingFiles(files: Sql, wanted: string): Sql {
  return sql`[listed FOR listed IN ${files} IF ${isFile(wanted, sql`file_key(listed)`)}]`;
}

function isExecutable(wanted: string): Sql {
  const byPath = anyOf(isFile(wanted), sql`len(${matchingFiles(linesOf('PossiblePaths'), wanted)}) > 0`);
  // A file whose path is unknown can only answer to a bare name.
  return anyOf(byPath, sql`path IS NULL AND lower(fields->>'Executable') = lower(${wanted})`);
}

export const parsePrefetch = defineTool({
  name: 'parse_prefetch',
  area: 'execution',
  description:
    'Which programs ran, how often and when, and which files they touched in their first seconds. One row for each ' +
    'Prefetch file, in order of last run. At most eight run times are kept; a period matches any of them.',
  input: {
    ...scope,
    path: text.optional().describe('Only this program: a full path in any spelling, or a bare name'),
    loaded_file: text.optional().describe('Only programs that loaded this file: a full path, or a bare name'),
    with_files: z.boolean().optional().describe('List every loaded file'),
  },
  row: {
    ...citation,
    executable: z.string(),
    path: maybeText,
    possible_paths: z.array(z.string()).describe('Loaded files of the same name, when the path cannot be told'),
    run_count: z.int().nullable(),
    run_times: z.array(z.string()).describe('As stored, last run first'),
    hash: maybeText,
    file_count: z.int().nullable(),
    files: z.array(z.string()).describe('All of them under with_files; otherwise those that match loaded_file'),
    volumes: z.array(z.string()),
    source_path: z.string(),
  },
  draws: ['prefetch'],
  answer(args) {
    const loaded = args.loaded_file ? matchingFiles(linesOf('Files'), args.loaded_file) : undefined;
    return sql`
      SELECT ${CITATION}, fields->>'Executable' AS executable, path, ${linesOf('PossiblePaths')} AS possible_paths,
        (fields->>'RunCount')::BIGINT AS run_count, ${linesOf('RunTimes')} AS run_times, fields->>'Hash' AS hash,
        (fields->>'FileCount')::BIGINT AS file_count, ${linesOf('Volumes')} AS volumes, source_path,
        ${args.with_files ? linesOf('Files') : (loaded ?? sql`[]`)} AS files
      FROM records
      WHERE ${allOf(
        sql`artifact = 'prefetch'`,
        onHost(args.host),
        anyTimeInPeriod(args),
        args.path && isExecutable(args.path),
        loaded && sql`len(${loaded}) > 0`,
      )}
      ORDER BY ticks, ref`;
  },
});
