import { z } from 'zod';
import { sql } from '../../store/sql';
import { UNIX_EPOCH } from '../../system/ticks';
import { defineTool } from '../tool';
import { matching, timelineFilter } from './timeline-filter';

export const TIMELINE_COLUMNS = sql`
  iso(ticks) AS datetime, ticks // 10 - ${UNIX_EPOCH / 10n} AS timestamp, meaning AS timestamp_desc, message,
  artifact, host, source_path, source_offset, ref AS record_ref, recovered`;

export const searchTimeline = defineTool({
  name: 'search_timeline',
  area: 'case',
  description:
    'What happened, in time order, across every artifact. A record gives one row for each of its timestamps.',
  input: { ...timelineFilter, newest_first: z.boolean().optional() },
  row: {
    datetime: z.string(),
    timestamp: z.number().describe('Microseconds since 1970'),
    timestamp_desc: z.string(),
    message: z.string(),
    artifact: z.string(),
    host: z.string(),
    source_path: z.string(),
    source_offset: z.int(),
    record_ref: z.string(),
    recovered: z.boolean(),
  },
  draws: [],
  answer: (args) => sql`
    SELECT ${TIMELINE_COLUMNS} FROM timeline WHERE ${matching(args)}
    ORDER BY ${args.newest_first ? sql`ticks DESC, ref DESC, meaning DESC` : sql`ticks, ref, meaning`}`,
});
