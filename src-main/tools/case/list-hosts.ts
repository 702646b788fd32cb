import { z } from 'zod';
import { sql } from '../../store/sql';
import { maybeText } from '../common';
import { defineTool } from '../tool';

export const listHosts = defineTool({
  name: 'list_hosts',
  area: 'case',
  description:
    'The machines in the evidence, each with the other names it logged under and the span of its event logs.',
  input: {},
  row: {
    host: z.string(),
    aliases: z.array(z.string()),
    records: z.int(),
    first_event: maybeText,
    last_event: maybeText,
  },
  draws: [],
  answer: () => sql`
    SELECT host, aliases, sum(records) AS records,
      iso(min(first_ticks) FILTER (event_id IS NOT NULL)) AS first_event,
      iso(max(last_ticks) FILTER (event_id IS NOT NULL)) AS last_event
    FROM hosts JOIN presence USING (host) GROUP BY host, aliases ORDER BY host`,
});
