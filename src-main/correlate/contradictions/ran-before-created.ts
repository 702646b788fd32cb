import { sql } from '../../store/sql';
import { spokenTime } from '../../system/ticks';
import { RUNS } from '../acts';
import { clockJumps } from '../clock';
import { MAY_SHOW_RUN, someHostHas } from '../coverage';
import { fitsKey, isInstalled, JOURNAL, onSameDrive } from '../files';
import type { ContradictionCheck } from './check';

interface Row {
  host: string;
  path: string;
  run_ref: string;
  ran: string;
  created_ref: string;
  created: string;
  watched: boolean;
}

/** Beyond the installed folders: Windows itself, and the folders of programs that update themselves in a profile. */
const UPDATED = String.raw`^\\windows\\[^\\]+$|\\appdata\\(local|roaming)\\[^\\]+\\[^\\]+\\`;

/** The earliest file of each path that ran. The journal speaks only where the $MFT does not. */
const BIRTHS = sql`
  SELECT * FROM (
    SELECT host, ref, path, file_key, ticks_of(fields->>'SiCreated') AS created,
      ticks_of(fields->>'FnCreated') AS named, false AS by_journal
    FROM records WHERE artifact = 'mft' AND file_key IN (SELECT file_key FROM runs)
    UNION ALL
    SELECT host, ref, path, file_key, ticks, ticks, true FROM journal
    WHERE contains(reasons, 'FILE_CREATE') AND file_key IN (SELECT file_key FROM runs))
  WHERE created IS NOT NULL
  QUALIFY row_number() OVER (PARTITION BY host, file_key ORDER BY by_journal, created, ref) = 1`;

export const ranBeforeCreated: ContradictionCheck = {
  kind: 'ran_before_created',
  title: 'A program ran before its file was created',
  innocent_explanations: [
    'An update, or a second download, replaced an earlier file of the same path.',
    'It ran from the same folder of another volume, such as a USB disk, and was copied here later.',
  ],
  would_settle: 'Whether the journal, Amcache or a hash in a process event shows an earlier, different file there.',
  values: ['path', 'from', 'to'],
  async find(store) {
    if (!(await someHostHas(store, sql`artifact IN ('mft', 'usn')`, MAY_SHOW_RUN))) return [];
    const rows = await store.rows<Row>(sql`
      WITH runs AS MATERIALIZED (SELECT host, ref, ticks, image AS path, file_key FROM ${RUNS}),
      journal AS MATERIALIZED (SELECT * FROM ${JOURNAL} WHERE name IN (SELECT file_name(file_key) FROM runs)),
      early AS (
        SELECT births.*, min(runs.ticks) AS ran, first(runs.ref ORDER BY runs.ticks, runs.ref) AS run_ref,
          max(runs.ticks) AS last_ran
        FROM (${BIRTHS}) AS births JOIN runs USING (host, file_key)
        WHERE runs.ticks < created - seconds(60) AND ${onSameDrive(sql`runs.path`, sql`births.path`)} GROUP BY ALL),
      weighed AS (
        SELECT *, coalesce(named <= ran, false) AS forward_dated, EXISTS (
          FROM presence WHERE presence.host = early.host AND artifact = 'usn'
            AND first_ticks <= last_ran AND last_ticks >= created) AS watched
        FROM early)
      SELECT host, path, run_ref, iso(ran) AS ran, ref AS created_ref, iso(created) AS created, watched
      FROM weighed
      WHERE (forward_dated OR NOT (${isInstalled(sql`file_key`)} OR regexp_matches(file_key, ${UPDATED})))
        AND (watched OR NOT by_journal)
        AND NOT EXISTS (
          FROM journal WHERE journal.host = weighed.host AND name = file_name(weighed.file_key)
            AND ${fitsKey(sql`weighed.file_key`, sql`journal.file_key`)}
            AND regexp_matches(reasons, 'FILE_DELETE|RENAME_OLD_NAME') AND ticks >= weighed.ran
            AND NOT forward_dated)
        AND NOT EXISTS (
          FROM ${await clockJumps(store)} AS jumps
          WHERE jumps.host = weighed.host AND weighed.created <= old_ticks AND weighed.ran >= new_ticks)`);
    return rows.map(({ host, path, run_ref, ran, created_ref, created, watched }) => ({
      host,
      subject: path,
      datetime: ran,
      summary:
        `${path} ran at ${spokenTime(ran)}, but its file is dated ${spokenTime(created)}.` +
        (watched ? ' The journal shows no earlier file of that name going away.' : ''),
      sides: [
        { claim: `The program ran at ${spokenTime(ran)}.`, record_refs: [run_ref] },
        { claim: `Its file was created at ${spokenTime(created)}.`, record_refs: [created_ref] },
      ],
      values: { path, from: ran, to: created },
    }));
  },
};
