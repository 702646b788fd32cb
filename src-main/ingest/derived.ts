import { DERIVED_BATCH, type DerivedFile } from '../custody/derived';
import type { EvidenceFile } from '../evidence/mount';
import { sql } from '../store/sql';
import type { Pool } from './pool';
import { planImports } from './second-hand';
import { planSources } from './sources';
import type { PlannedSource } from './planned-source';

/** A program's output, ready to be read. */
export interface DerivedSource extends DerivedFile {
  made_by: string;
  file: EvidenceFile;
}

const OF_DERIVED = sql`(SELECT source FROM sources WHERE batch = ${DERIVED_BATCH})`;

/** A later output may replace an earlier one. So all are read anew in each run, after every batch. */
export const DROP_DERIVED = [
  sql`DELETE FROM hits WHERE split_part(ref, ':', 1) IN ${OF_DERIVED}`,
  sql`DELETE FROM observed WHERE split_part(ref, ':', 1) IN ${OF_DERIVED}`,
  sql`DELETE FROM parsed WHERE source IN ${OF_DERIVED}`,
  sql`DELETE FROM warnings WHERE source IN ${OF_DERIVED}`,
  sql`DELETE FROM sources WHERE batch = ${DERIVED_BATCH}`,
];

export async function planDerived(
  pool: Pool,
  derived: readonly DerivedSource[],
  before: readonly PlannedSource[],
): Promise<PlannedSource[]> {
  if (derived.length === 0) return [];
  const files = derived.map(({ file }) => file);
  const surveys = await pool.run('survey', files);
  const batch = { batch: DERIVED_BATCH, surveys, skipped: [], openings: [], hashChecks: new Map<string, never>() };
  return planImports(planSources([batch], before)).map((source, at) => {
    const { made_by, made_from } = derived[at]!;
    return { ...source, note: source.note ?? `made by ${made_by} from ${made_from.path}` };
  });
}
