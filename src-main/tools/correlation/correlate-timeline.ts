import { z } from 'zod';
import { ACTIVITY_LINKS, CHANGES, fileActivity } from '../../correlate/file-activity';
import { allOf, isOneOf, sql } from '../../store/sql';
import { citation, inPeriod, isFile, maybeText, onHost, scope, text } from '../common';
import { fileFilter, matchesFile } from '../files/file-filter';
import { defineTool } from '../tool';

const row = {
  ...citation,
  artifact: z.enum(['mft', 'usn']),
  path: z.string(),
  change: z.enum(CHANGES),
  link: z
    .enum(ACTIVITY_LINKS)
    .describe(
      "The file then ran as this process; it is the process's Prefetch file; the command line has its name; or " +
        'only that no process started later. One that was already running may be the true cause',
    ),
  process_record_ref: z.string(),
  process_started: z.string(),
  seconds_after_start: z.number().describe('Negative for a file that then ran'),
  image: z.string(),
  pid: z.int().nullable(),
  command_line: maybeText,
  other_starts: z.int().describe('Other processes that started within the window of this one'),
};
type Row = z.output<z.ZodObject<typeof row>>;

export const correlateTimeline = defineTool({
  name: 'correlate_timeline',
  area: 'correlation',
  description:
    'What did the file system record just after each process started, and which process was likely behind a file? ' +
    'One row for each change in the $MFT or journal that follows a process start, and for each new file that then ran.',
  input: {
    ...scope,
    ...fileFilter,
    changes: z.array(z.enum(CHANGES)).min(1).optional(),
    process: text.optional().describe('Weigh only starts of this program: a full path or a bare name'),
    window_seconds: z.int().min(1).max(3600).default(15).describe('How long after a start a change may be'),
  },
  row,
  draws: ['mft', 'usn', 'process_events'],
  answer: (args, store) => async (start, limit) => {
    const question = {
      hosts: onHost(args.host),
      changes: allOf(inPeriod(args), matchesFile(args), args.changes && isOneOf(sql`change`, args.changes)),
      processes: allOf(args.process && isFile(args.process)),
      windowSeconds: args.window_seconds,
    };
    const rows = await store.rows<Row & { total: number }>(fileActivity(question, start, limit));
    const { total } = rows[0]!;
    return { rows: start < total ? rows : [], total };
  },
});
