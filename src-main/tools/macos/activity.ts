import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { fieldColumns, UNDATED, undated } from '../columns';
import { CITATION, citation, inScope, isFile, onHost, scope, text } from '../common';
import { defineTool } from '../tool';

const log = fieldColumns({
  program: 'Program',
  pid: 'Pid',
  image: 'Image',
  subsystem: 'Subsystem',
  category: 'Category',
  level: 'Level',
  message: 'Message',
});

export const parseUnifiedLog = defineTool({
  name: 'parse_unified_log',
  area: 'macOS',
  description: 'Entries of the unified log that `log show` exported, in time order. Only its JSON styles give `image`.',
  input: {
    ...scope,
    program: text.optional(),
    subsystem: text.optional(),
    contains: text.optional().describe('Text in the message'),
  },
  row: { ...citation, ...log.row },
  draws: ['unified_log'],
  answer: (args) => sql`
    SELECT * FROM (SELECT ${CITATION}, ticks, ${log.select} FROM records WHERE artifact = 'unified_log' AND ${inScope(args)})
    WHERE ${allOf(
      args.program && sql`lower(program) = lower(${args.program})`,
      args.subsystem && sql`subsystem = ${args.subsystem}`,
      args.contains && sql`has_text(message, ${args.contains})`,
    )}
    ORDER BY ticks, record_ref`,
});

const knowledge = fieldColumns({
  stream: 'Stream',
  value: 'Value',
  title: 'Title',
  url: 'Url',
  user: 'User',
  ended: 'EndTime',
  synced_from: 'SyncedFrom',
});

export const parseKnowledgec = defineTool({
  name: 'parse_knowledgec',
  area: 'macOS',
  description:
    'Which application was in use, what Safari showed and when the screen was lit, in time order. ' +
    'A row with `synced_from` may have happened on another device of the same Apple account.',
  input: {
    ...scope,
    stream: text.optional().describe('Such as /app/inFocus, /app/usage or /safari/history'),
    contains: text.optional().describe('Text in the value, title or address'),
  },
  row: { ...citation, ...knowledge.row, seconds: z.number().nullable() },
  draws: ['knowledgec'],
  answer: (args) => sql`
    SELECT *, (ticks_of(ended) - ticks) / seconds(1) AS seconds
    FROM (SELECT ${CITATION}, ticks, ${knowledge.select} FROM records WHERE artifact = 'knowledgec' AND ${inScope(args)})
    WHERE ${allOf(
      args.stream && sql`stream = ${args.stream}`,
      args.contains && sql`has_text(concat_ws(chr(10), value, title, url), ${args.contains})`,
    )}
    ORDER BY ticks, record_ref`,
});

const event = fieldColumns({ event_id: 'EventId', node_id: 'NodeId' });

export const parseFsevents = defineTool({
  name: 'parse_fsevents',
  area: 'macOS',
  description:
    'Files and folders that were created, changed, renamed or removed, in the order of their event ids. FSEvents keeps ' +
    'no times and no account, and merges close changes to one path into one event.',
  input: {
    host: scope.host,
    path: text.optional().describe('Only this file: a full path or a bare name'),
    contains: text.optional().describe('Text in the path'),
    flag: text.optional().describe('Such as Created, Removed or Renamed'),
  },
  row: { ...undated, path: z.string(), flags: z.array(z.string()), ...event.row },
  draws: ['fsevents'],
  answer: (args) => sql`
    SELECT * FROM (
      SELECT ${UNDATED}, path, file_key, regexp_extract_all(fields->>'Flags', '\\w+') AS flags, ${event.select}
      FROM records WHERE artifact = 'fsevents' AND ${onHost(args.host)})
    WHERE ${allOf(
      args.path && isFile(args.path),
      args.contains && sql`has_text(path, ${args.contains})`,
      args.flag && sql`list_contains(flags, ${args.flag})`,
    )}
    ORDER BY host, event_id::UBIGINT, record_ref`,
});
