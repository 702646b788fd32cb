import { z } from 'zod';
import { sql } from '../../store/sql';
import { maybeText } from '../common';
import { defineTool } from '../tool';

const IS_LOGGED = sql`
  event_id IS NOT NULL OR artifact IN ('syslog', 'auth_log', 'journal', 'auditd', 'utmp', 'unified_log', 'web_request')`;

export const listHosts = defineTool({
  name: 'list_hosts',
  area: 'case',
  description: 'The machines in the evidence, each with the other names it logged under and the span of its logs.',
  input: {},
  row: {
    host: z.string(),
    aliases: z.array(z.string()),
    records: z.int(),
    first_event: maybeText,
    last_event: maybeText,
    clock_offset: z.int().nullable().describe('The seconds that an examiner has added to its times'),
    clock_zone: maybeText.describe('The zone that an examiner gave it'),
  },
  draws: [],
  answer: () => sql`
    SELECT host, aliases, clock_offset, clock_zone, sum(records) AS records,
      iso(min(first_ticks) FILTER (${IS_LOGGED})) AS first_event,
      iso(max(last_ticks) FILTER (${IS_LOGGED})) AS last_event
    FROM hosts JOIN presence USING (host) GROUP BY host, aliases, clock_offset, clock_zone ORDER BY host`,
});
