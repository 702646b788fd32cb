import { z } from 'zod';
import { sameFileRecords } from '../../correlate/same-file';
import { sql } from '../../store/sql';
import { CITATION, citation, recordRefs } from '../common';
import { defineTool } from '../tool';

export const correlateEvents = defineTool({
  name: 'correlate_events',
  area: 'correlation',
  description:
    'Do independent artifacts back these records? For each, the nearest record of every other artifact that is about ' +
    'the same file on the same host.',
  input: {
    record_refs: recordRefs,
    window_seconds: z.int().min(0).max(86_400).default(15).describe('How far apart two records of one moment may be'),
  },
  row: {
    seed: z.string().describe('The record that was asked about'),
    ...citation,
    artifact: z.string(),
    relation: z
      .enum(['ran_then', 'seen_then', 'same_file'])
      .describe('It ran within the window; it was recorded within the window; it was recorded at another time'),
    seconds_apart: z.number().nullable(),
    path: z.string(),
    timestamp_desc: z.string().nullable(),
    message: z.string(),
  },
  draws: ['process_events', 'prefetch', 'amcache', 'usn', 'mft', 'system_hive'],
  answer: (args) => sql`
    SELECT seed, ${CITATION}, artifact, relation, seconds_apart, path, meaning AS timestamp_desc, message
    FROM (${sameFileRecords(args.record_refs, args.window_seconds)}) ORDER BY seed, artifact`,
});
