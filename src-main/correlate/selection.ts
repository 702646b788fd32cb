import { type Sql, sql } from '../store/sql';

/** What every row that stands for one record carries, from `records`. */
export const CITATION = sql`ref AS record_ref, host, iso(ticks) AS datetime`;

/** Conditions on `records`. Those of `hosts` are loaded; those outside `period` too, as context, but marked. */
export interface Selection {
  hosts: Sql;
  period: Sql;
}

export const EVERYTHING: Selection = { hosts: sql`true`, period: sql`true` };
