import { z } from 'zod';
import { sightingsOf, STACKS } from '../../correlate/stacks';
import { allOf, sql } from '../../store/sql';
import { inPeriod, maybeText, onHost, scope, text } from '../common';
import { defineTool } from '../tool';

const MOST_NAMED = 10;

const stack = z
  .enum(STACKS)
  .describe('accounts are those that a host keeps or created; logons are the accounts that logged on to it');
const period = { from: scope.from, to: scope.to };
const span = {
  acts: z.int(),
  first_seen: maybeText.describe('For a hive or a file, a time by which it was there'),
  last_seen: maybeText,
};
const DRAWS = [
  'process_events',
  'prefetch',
  'amcache',
  'logon_events',
  'system_hive',
  'scheduled_tasks',
  'autostarts',
  'sam',
] as const;

export const stackAcrossHosts = defineTool({
  name: 'stack_across_hosts',
  area: 'acts',
  description:
    'Which programs, services, tasks, autostarts or accounts do few hosts have? Each is counted across hosts, rarest ' +
    'first. Profile folders, versions, SIDs, GUIDs and random parts of a name do not make it another. Rare is not hostile.',
  input: {
    stack,
    host: text.optional().describe('Only what this machine has. It is still counted across all'),
    ...period,
    contains: text.optional().describe('Text in the name or command, as counted or as any host spells it'),
    max_hosts: z.int().min(1).optional().describe('Only what at most this many hosts have'),
  },
  row: {
    id: z.string().describe('For list_stacked_hosts'),
    name: z.string().describe('As it is counted, with a mark such as {user} for each part that varies'),
    command: maybeText,
    host_count: z.int(),
    of_hosts: z.int().describe('How many hosts the case has. Not all may have evidence of this kind'),
    hosts: z.array(z.string()).describe(`The first ${MOST_NAMED} on which it was seen`),
    spellings: z.int().describe('How many different names and commands are counted as this one'),
    ...span,
    record_refs: z.array(z.string()).describe('The earliest record on each of those hosts'),
  },
  draws: DRAWS,
  answer: (args) => sql`
    WITH sightings AS MATERIALIZED (${sightingsOf(args.stack, inPeriod(args))}),
    on_hosts AS (
      SELECT id, host, min(first_ticks) AS first_ticks, arg_min(ref, (first_ticks, ref)) AS ref FROM sightings GROUP BY ALL),
    spread AS (
      SELECT id, count(*) AS host_count, arg_min(host, (first_ticks, host), ${MOST_NAMED}) AS hosts,
        arg_min(ref, (first_ticks, host), ${MOST_NAMED}) AS record_refs
      FROM on_hosts GROUP BY id),
    things AS (
      SELECT id, name, nullif(command, '') AS command, count(DISTINCT lower(raw_name || chr(0) || raw_command)) AS spellings,
        sum(acts)::BIGINT AS acts, iso(min(first_ticks)) AS first_seen, iso(max(last_ticks)) AS last_seen
      FROM sightings
      WHERE ${allOf(
        args.host && sql`id IN (SELECT id FROM sightings WHERE ${onHost(args.host)})`,
        args.contains &&
          sql`id IN (SELECT id FROM sightings
            WHERE has_text(concat_ws(chr(10), name, command, raw_name, raw_command), ${args.contains}))`,
      )}
      GROUP BY ALL)
    SELECT *, (SELECT count(*) FROM hosts) AS of_hosts FROM things JOIN spread USING (id)
    WHERE ${allOf(args.max_hosts !== undefined && sql`host_count <= ${args.max_hosts}`)}
    ORDER BY host_count, name, command, id`,
});

export const listStackedHosts = defineTool({
  name: 'list_stacked_hosts',
  area: 'acts',
  description: 'Every host that has one row of stack_across_hosts, the earliest first, with its own spelling of it.',
  input: { stack, id: text.describe("The row's id"), ...period },
  row: {
    host: z.string(),
    name: z.string(),
    command: maybeText,
    ...span,
    record_ref: z.string().describe('The earliest record'),
  },
  draws: DRAWS,
  answer: (args) => sql`
    SELECT host, raw_name AS name, nullif(raw_command, '') AS command, acts, iso(first_ticks) AS first_seen,
      iso(last_ticks) AS last_seen, ref AS record_ref
    FROM (${sightingsOf(args.stack, inPeriod(args))}) WHERE id = ${args.id}
    ORDER BY first_ticks, host, raw_name, raw_command`,
});
