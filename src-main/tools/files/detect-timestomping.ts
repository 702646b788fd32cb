import { z } from 'zod';
import { TIMESTOMP_RANKING } from '../../correlate/timestomp';
import { allOf, sql } from '../../store/sql';
import { citation, inPeriod, isFile, maybeText, onHost, scope, text } from '../common';
import { defineTool } from '../tool';

const DEFAULT_MIN_SCORE = 55;

export const detectTimestomping = defineTool({
  name: 'detect_timestomping',
  area: 'files',
  description:
    'Files whose $SI creation time is before they arrived, by $FN or the journal, most suspect first. Installers and ' +
    'archives also backdate files, so the score ranks and does not prove. datetime is the arrival.',
  input: {
    ...scope,
    path: text.optional().describe('Only this file, whatever its score: a full path in any spelling, or a bare name'),
    min_score: z.int().min(-100).max(200).optional().describe(`${DEFAULT_MIN_SCORE} unless given`),
  },
  row: {
    ...citation,
    path: z.string(),
    entry: z.int(),
    score: z.int(),
    strong: z.boolean().describe('An installer, a copy or an archive is unlikely to explain it'),
    signals: z.array(z.string()),
    in_use: z.boolean(),
    si_created: z.string(),
    si_modified: maybeText,
    si_changed: maybeText,
    fn_created: maybeText,
    journal_record_refs: z.array(z.string()),
    same_times_record_ref: maybeText.describe('The older file whose times it shares'),
  },
  draws: ['mft', 'usn'],
  answer: (args) => sql`
    SELECT ref AS record_ref, host, iso(arrived) AS datetime, path, entry, score, strong, signals, in_use,
      iso(si_created) AS si_created, iso(si_modified) AS si_modified, iso(si_changed) AS si_changed,
      iso(fn_created) AS fn_created, journal_refs AS journal_record_refs, donor_ref AS same_times_record_ref
    FROM (${TIMESTOMP_RANKING})
    WHERE ${allOf(
      onHost(args.host),
      inPeriod(args, sql`arrived`),
      args.path && isFile(args.path),
      (!args.path || args.min_score !== undefined) && sql`score >= ${args.min_score ?? DEFAULT_MIN_SCORE}`,
    )}
    ORDER BY strong DESC, score DESC, arrived, ref`,
});
