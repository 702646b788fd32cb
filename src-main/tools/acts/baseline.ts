import { z } from 'zod';
import { CLOUD_COVERAGE } from '../../artifacts/catalogue';
import { loadActs, MOST_REMEMBERED } from '../../correlate/act';
import { baselineOf } from '../../correlate/baseline';
import { clockJumps } from '../../correlate/clock';
import { PERIOD_KINDS, periods } from '../../correlate/periods';
import { lookUp } from '../../store/look-up';
import { allOf, type Sql, sql } from '../../store/sql';
import { sortedUnique } from '../../system/order';
import { ticksFromIso } from '../../system/ticks';
import { maybeText, onHost, scope, time } from '../common';
import { defineTool } from '../tool';
import { actIds } from './rows';

const baselineRow = {
  act: z.string(),
  host: z.string(),
  times: z.int().describe('How often this account did the same on this host, numbers and GUIDs apart'),
  days: z.int(),
  first_seen: maybeText,
  since_logs_began: z
    .boolean()
    .describe('Whether it was already happening in the first week that such acts were logged'),
  other_hosts: z.int().describe('How many other hosts show the same act'),
  hosts: z.int(),
  earlier_sessions: z
    .int()
    .describe(
      'Remote desktops and shells that the account had opened from the machine that this act’s session is on or from',
    ),
  earlier_session_days: z.int().describe('On how many earlier days'),
  record_refs: z.array(z.string()).describe('The first such act, and the first such session'),
};

/** By the act's id. */
export const baselines = lookUp('baselines', MOST_REMEMBERED, async (store, ids) => {
  const acts = [...(await loadActs(store, ids)).values()];
  const rows = acts.length > 0 ? await store.rows<z.output<z.ZodObject<typeof baselineRow>>>(baselineOf(acts)) : [];
  return new Map(rows.map((row) => [row.act, row]));
});

export const getBaseline = defineTool({
  name: 'get_baseline',
  area: 'acts',
  description:
    "Is this how the place normally works? How often the case's own history and its other hosts show the same act.",
  input: { acts: actIds.min(1).describe('Ids from list_acts') },
  row: baselineRow,
  draws: ['logon_events', 'process_events', ...CLOUD_COVERAGE],
  answer: async ({ acts }, store) => [...(await baselines(store, sortedUnique(acts))).values()],
});

/** Whoever can set the clock can date an act within a period that is over. */
function holds(from: string, to: string, jumps: Sql): Sql {
  return sql`ticks_of("from") <= ${ticksFromIso(from)} AND ticks_of("to") >= ${ticksFromIso(to)} AND NOT EXISTS (
    FROM ${jumps} AS jump
    WHERE jump.host = period.host AND old_ticks > ticks_of(period."to") AND new_ticks <= ${ticksFromIso(to)})`;
}

export const listPeriods = defineTool({
  name: 'list_periods',
  area: 'acts',
  description: 'When was each host set up, promoted to a domain controller, renamed, updated and collected from?',
  input: {
    host: scope.host,
    from: time.optional().describe('Only a period that holds this time'),
    to: time.optional().describe('And all up to this one. With either, none into which the clock was later set back'),
  },
  row: { host: z.string(), during: z.enum(PERIOD_KINDS), from: z.string(), to: z.string(), record_ref: z.string() },
  draws: ['security_log', 'system_log'],
  answer: async ({ host, from, to = from }, store) => sql`
    FROM ${await periods(store)} AS period WHERE ${allOf(onHost(host), to && holds(from ?? to, to, await clockJumps(store)))} ORDER BY host, "from", during`,
});
