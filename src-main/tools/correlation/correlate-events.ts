import { z } from 'zod';
import { corroboratingRecords, RELATIONS } from '../../correlate/corroboration';
import { sql } from '../../store/sql';
import { CITATION, citation, maybeText, recordRefs } from '../common';
import { defineTool } from '../tool';

export { RELATIONS };

export const correlateEvents = defineTool({
  name: 'correlate_events',
  area: 'correlation',
  description:
    'Do independent artifacts back these records? For each, the best record of every other artifact that is about ' +
    'the same file, hash, registry value, service, task or account on the same host.',
  input: {
    record_refs: recordRefs,
    window_seconds: z.int().min(0).max(86_400).default(15).describe('How far apart two records of one moment may be'),
  },
  row: {
    seed: z.string().describe('The record that was asked about'),
    ...citation,
    artifact: z.string(),
    relation: z
      .enum(RELATIONS)
      .describe(
        'ran_then, seen_then: the same file within the window. same_file: at another time. same_name: within ten ' +
          'minutes, in a folder that is not known',
      ),
    named: z.boolean().describe("About a file that the seed names, as in its command line, and not the seed's own"),
    stock: z.boolean().describe('About a program of Windows or an installed one: it backs the start, not what it did'),
    seconds_apart: z.number().nullable(),
    path: maybeText,
    timestamp_desc: maybeText,
    message: z.string(),
  },
  draws: ['process_events', 'prefetch', 'amcache', 'usn', 'mft', 'system_hive', 'scheduled_tasks', 'sam'],
  answer: (args) => sql`
    SELECT seed, ${CITATION}, artifact, relation, named, stock, seconds_apart, path, meaning AS timestamp_desc, message
    FROM (${corroboratingRecords(args.record_refs, args.window_seconds)}) ORDER BY seed, artifact`,
});
