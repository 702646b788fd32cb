import { type Sql, sql } from '../../store/sql';
import type { Level } from '../../system/levels';

/** A detection that Sigma cannot express, or that would need a base rule matching most of a journal. */
export interface Analytic {
  id: string;
  title: string;
  level: Level;
  description: string;
  tactics: string[];
  techniques: string[];
  falsePositives: string[];
  /** A quick query for one value, which is false only if nothing can match. It spares most hosts the slow one. */
  isPossible: Sql;
  /** Its records: `ref`, `host`, `ticks`, `artifact`, and `told`, the sentence about the group that each belongs to. */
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
  told: Sql;
}

/** The rows of each group that meets `having`. */
export function groupsOf({ rows, pauseSeconds, having, told }: Grouping): Sql {
  const startsGroup =
    pauseSeconds === undefined
      ? sql`false`
      : sql`ticks - lag(ticks) OVER (PARTITION BY host, subject ORDER BY ticks, ref) > seconds(${pauseSeconds})`;
  return sql`
    WITH marked AS (SELECT *, ${startsGroup} AS starts FROM (${rows})),
    numbered AS (
      SELECT *, count(*) FILTER (starts) OVER (PARTITION BY host, subject ORDER BY ticks, ref) AS run FROM marked),
    kept AS (SELECT host, subject, run, ${told} AS told FROM numbered GROUP BY host, subject, run HAVING ${having})
    SELECT ref, host, artifact, min(ticks) AS ticks, first(told ORDER BY ticks) AS told
    FROM numbered JOIN kept USING (host, subject, run) GROUP BY ref, host, artifact`;
}
