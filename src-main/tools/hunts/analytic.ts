import { type Sql, sql } from '../../store/sql';
import type { Level } from '../../system/levels';

/** A detection that Sigma cannot express, or that would need a base rule matching most of a journal. */
export interface Analytic {
  id: string;
  title: string;
  level: Level;
  /** The lower level of a group that ordinary work could explain. */
  routineLevel?: Level;
  description: string;
  tactics: string[];
  techniques: string[];
  falsePositives: string[];
  /** Kinds of record. In a case with none of them, nothing is asked. */
  reads?: readonly string[];
  /** A quick query for one value, which is false only if nothing can match. It spares most hosts the slow one. */
  isPossible?: Sql;
  /** Whether what it finds on one host depends on the others. */
  comparesHosts?: true;
  /** Its records: `ref`, `host`, `ticks` and `artifact`, with the `subject`, `run`, `is_routine` and `told` of each one's group. */
  matches: Sql;
}

/** A time as it stands in a sentence. */
function spokenTicks(ticks: Sql): Sql {
  return sql`(replace(left(iso(${ticks}), 19), 'T', ' ') || ' UTC')`;
}

/** An aggregate over `ticks`, to end a sentence with. */
export const PERIOD = sql`('from ' || ${spokenTicks(sql`min(ticks)`)} || ' to ' || ${spokenTicks(sql`max(ticks)`)})`;

interface Grouping {
  /** Rows with `ref`, `host`, `ticks`, `artifact` and `subject`, and whatever the aggregates below need. */
  rows: Sql;
  /** A longer pause starts a new group. Without it, a host's rows with one subject are one group. */
  pauseSeconds?: number;
  having: Sql;
  /** Whether the group takes the analytic's `routineLevel`. */
  isRoutine?: Sql;
  /** The sentence about the group. */
  told: Sql;
}

/** The rows of each group that meets `having`. */
export function groupsOf({ rows, pauseSeconds, having, isRoutine = sql`false`, told }: Grouping): Sql {
  const startsGroup =
    pauseSeconds === undefined
      ? sql`false`
      : sql`ticks - lag(ticks) OVER (PARTITION BY host, subject ORDER BY ticks, ref) > seconds(${pauseSeconds})`;
  return sql`
    WITH marked AS (SELECT *, ${startsGroup} AS starts FROM (${rows})),
    numbered AS (
      SELECT *, count(*) FILTER (starts) OVER (PARTITION BY host, subject ORDER BY ticks, ref) AS run FROM marked),
    kept AS (SELECT host, subject, run, ${told} AS told, coalesce(${isRoutine}, true) AS is_routine
      FROM numbered GROUP BY host, subject, run HAVING ${having})
    SELECT ref, host, artifact, ticks, subject, run, is_routine, told
    FROM numbered JOIN kept USING (host, subject, run)
    QUALIFY row_number() OVER (PARTITION BY ref ORDER BY ticks, subject) = 1`;
}
