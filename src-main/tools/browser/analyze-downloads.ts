import { z } from 'zod';
import { DOWNLOADS, WITNESSES } from '../../correlate/downloads';
import { allOf, isOneOf, joined, sql } from '../../store/sql';
import { CITATION, citation, inScope, isFile, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';
import { domainOf } from './address';

const RUNNABLE =
  'exe|dll|scr|com|pif|cpl|msi|msix|appx|bat|cmd|ps1|vbs|vbe|js|jse|wsf|hta|lnk|chm|jar|reg|xll|sh|command|pkg';
const DECOYS = 'pdf|docx?|xlsx?|pptx?|rtf|txt|jpe?g|png|gif|mp[34]';
/** Chromium's verdicts, then Firefox's. Chromium gives `maybe_dangerous_content` to programs that it has yet to check. */
// prettier-ignore
const WARNINGS = [
  'dangerous_file', 'dangerous_url', 'dangerous_content', 'uncommon_content', 'user_validated', 'dangerous_host',
  'potentially_unwanted', 'deep_scanned_opened_dangerous', 'dangerous_account_compromise',
  'Malware', 'PotentiallyUnwanted', 'Uncommon',
];

/** Reasons to look at a download. None proves harm: every installer is `runnable`. */
const SIGNALS = {
  runnable: sql`regexp_matches(file_key, ${`\\.(${RUNNABLE})$`})`,
  macro_document: sql`regexp_matches(file_key, ${String.raw`\.(docm|dotm|xlsm|xlam|pptm)$`})`,
  disk_image: sql`regexp_matches(file_key, ${String.raw`\.(iso|img|vhdx?|dmg)$`})`,
  disguised_name: sql`regexp_matches(file_name(file_key), ${`\\.(${DECOYS}) *\\.(${RUNNABLE})$|\\x{202e}`})`,
  browser_warning: isOneOf(sql`danger`, WARNINGS),
  bare_ip_address: sql`regexp_matches(domain, ${String.raw`^(\d+\.){3}\d+$|^\[`})`,
};
type Signal = keyof typeof SIGNALS;
const SIGNAL_NAMES = Object.keys(SIGNALS) as Signal[];

const signals = joined(SIGNAL_NAMES.map((name) => sql`CASE WHEN ${SIGNALS[name]} THEN ${name} END`));
const otherWitnesses = joined(
  WITNESSES.map(
    (other) => sql`
      CASE WHEN witness <> ${other} AND file_key IS NOT NULL AND ticks IS NOT NULL
        THEN min(ref) FILTER (witness = ${other}) OVER nearby END`,
  ),
);

export const analyzeDownloads = defineTool({
  name: 'analyze_downloads',
  area: 'browser, web',
  description:
    'Which files came from the network, and from where: browser downloads, Zone.Identifier streams in the $MFT, ' +
    'Sysmon event 15 and macOS quarantine events, in time order. A stream is also copied with its file, and onto files taken out of an archive.',
  input: {
    ...scope,
    path: text.optional().describe('Only this file: a full path or a bare name'),
    contains: text.optional().describe('Text in the path, address or referrer'),
    flagged_only: z.boolean().optional().describe('Only downloads with at least one signal'),
  },
  row: {
    ...citation,
    witness: z.enum(WITNESSES),
    path: maybeText,
    url: maybeText,
    domain: maybeText,
    referrer: maybeText,
    user: maybeText,
    program: maybeText,
    size: z.number().nullable(),
    sha256: maybeText,
    state: maybeText,
    danger: maybeText,
    opened: z.boolean().nullable().describe('Whether it was opened from within the browser'),
    zone: z.int().nullable().describe('1 is the intranet, 2 a trusted site, 3 the internet, 4 a restricted site'),
    signals: z.array(z.enum(SIGNAL_NAMES)).describe('Reasons to look closer; none proves harm'),
    corroborating_record_refs: z.array(z.string()).describe('Other witnesses of the same path within an hour'),
  },
  draws: ['browser', 'mft', 'sysmon_log', 'quarantine'],
  answer: (args) => sql`
    WITH witnessed AS (
      SELECT *, ${domainOf(sql`url`)} AS domain
      FROM (${DOWNLOADS})
    ), downloads AS (
      SELECT *, [name FOR name IN [${signals}] IF name IS NOT NULL] AS signals, [${otherWitnesses}] AS others
      FROM witnessed
      WINDOW nearby AS (
        PARTITION BY host, file_key ORDER BY ticks RANGE BETWEEN seconds(3600) PRECEDING AND seconds(3600) FOLLOWING)
    )
    SELECT ${CITATION}, * EXCLUDE (host), [other FOR other IN others IF other IS NOT NULL] AS corroborating_record_refs
    FROM downloads
    WHERE ${allOf(
      inScope(args),
      args.path && isFile(args.path),
      args.contains && sql`has_text(concat_ws(chr(10), path, url, referrer), ${args.contains})`,
      args.flagged_only && sql`len(signals) > 0`,
    )}
    ORDER BY ticks, ref, host`,
});
