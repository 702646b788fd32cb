import { z } from 'zod';
import { sql } from '../../store/sql';
import { detections, fieldColumns, undated } from '../columns';
import { entriesOf, entryFilter } from '../linux/entries';
import { defineTool } from '../tool';

const columns = fieldColumns({
  label: 'Label',
  kind: 'Kind',
  domain: 'Domain',
  user: 'User',
  image: 'Image',
  command_line: 'CommandLine',
  schedule: 'Schedule',
  inserted_libraries: 'InsertedLibraries',
});
const SWITCHES = sql`(fields->>'RunAtLoad') = 'true' AS run_at_load, (fields->>'KeepAlive') = 'true' AS keep_alive,
  (fields->>'Disabled') = 'true' AS disabled`;

export const parseLaunchdPlist = defineTool({
  name: 'parse_launchd_plist',
  area: 'macOS',
  description:
    "Launch agents and daemons: what each runs, as whom and when. `domain` is `system` for Apple's own folder, `local` " +
    "for /Library and `user` for a home folder. launchctl can override a file's `disabled`.",
  input: entryFilter,
  row: {
    ...undated,
    ...columns.row,
    run_at_load: z.boolean(),
    keep_alive: z.boolean(),
    disabled: z.boolean(),
    detections,
  },
  draws: ['launchd_jobs'],
  answer: (args) => sql`
    ${entriesOf('launchd_job', sql`${columns.select}, ${SWITCHES}`, args)} ORDER BY host, source_path, record_ref`,
});
