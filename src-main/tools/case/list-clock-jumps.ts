import { z } from 'zod';
import { CLOCK_SETTERS, clockChanges, clockJumps } from '../../correlate/clock';
import { allOf, type Sql, sql } from '../../store/sql';
import { ticksFromIso } from '../../system/ticks';
import { onHost, scope, time } from '../common';
import { defineTool } from '../tool';

/** The clock was wrong for at most this long, and then read as if it had never jumped. */
const UNDONE_WITHIN = sql`seconds(60)`;

function isUndoneAt(moment: string, jumps: Sql): Sql {
  return sql`new_ticks > old_ticks AND EXISTS (
    FROM ${jumps} AS back WHERE back.host = jump.host AND back.new_ticks = ${ticksFromIso(moment)}
      AND back.old_ticks - jump.new_ticks BETWEEN 0 AND ${UNDONE_WITHIN} AND abs(back.new_ticks - jump.old_ticks) <= ${UNDONE_WITHIN})`;
}

export const listClockJumps = defineTool({
  name: 'list_clock_jumps',
  area: 'case',
  description:
    "Where a Windows host's clock jumped by two minutes or more. After a jump back the interval passed twice, so its " +
    'records may be out of order. After a jump forward it never passed, or the machine was asleep.',
  input: {
    host: scope.host,
    undone_at: time
      .optional()
      .describe('Only a jump forward that was undone within a minute, by a jump back to exactly this time'),
  },
  row: {
    host: z.string(),
    direction: z.enum(['back', 'forward']),
    from: z.string().describe('The earlier end of the interval'),
    to: z.string(),
    setter: z.enum(CLOCK_SETTERS).nullable().describe('Null if the clock changed while the machine was off'),
    record_refs: z.array(z.string()),
  },
  draws: ['security_log', 'system_log'],
  answer: async (args, store) => sql`
    SELECT host, if(new_ticks < old_ticks, 'back', 'forward') AS direction, iso(least(old_ticks, new_ticks)) AS "from",
      iso(greatest(old_ticks, new_ticks)) AS "to", setter, list_sort(refs) AS record_refs
    FROM ${await clockChanges(store)} AS jump WHERE ${allOf(onHost(args.host), args.undone_at && isUndoneAt(args.undone_at, await clockJumps(store)))}
    ORDER BY host, "from", "to", record_refs`,
});
