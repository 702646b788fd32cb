import { z } from 'zod';
import { sql } from '../../store/sql';
import { maybeText } from '../common';

/** Where in the registry a record is. `KEY_COLUMNS` selects it from `records`. */
export const keyColumns = {
  key_path: maybeText.describe("Absent from some other tools' output"),
  key_last_written: maybeText,
  from_log: z.boolean().describe('A transaction log changed it: the hive file alone shows something else'),
  source_path: z.string(),
};

export const KEY_COLUMNS = sql`
  fields->>'KeyPath' AS key_path, fields->>'KeyLastWritten' AS key_last_written,
  (fields->>'FromLog') IS NOT NULL AS from_log, source_path`;
