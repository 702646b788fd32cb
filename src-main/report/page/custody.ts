import { sortedBy } from '../../system/order';
import { counted } from '../../system/words';
import { batchFacts, mismatchWarning } from '../acquisition';
import { lastFinished } from '../custody';
import { aside, bullets, capped, code, type Content, facts, headed, html, lines, table, when } from './html';
import type { CaseView } from './view';

const MAX_LISTED_FILES = 100;

const MOUNT_STATES: Record<string, string> = {
  'read-only': 'It was mounted read-only.',
  writable: 'It was mounted writable; Probative only read it.',
};

export function mismatchOf({ report }: CaseView): Content {
  const warning = mismatchWarning(report);
  return warning && html`<div class="alarm"><b>${warning.headline}</b>${bullets(warning.details)}</div>`;
}

export function acquisitionOf({ report, review }: CaseView): Content {
  return batchFacts(report, review).map((one) => {
    const shown = one.facts.map(([name, text]) => [name, text && html`<span class="note">${text}</span>`] as const);
    return headed(`Batch ${one.batch}`, facts(shown));
  });
}

function eventsOf({ custody, missingHeads }: CaseView): Content[][] {
  const events: { time: string; who: string; what: Content }[] = [
    { time: custody.case.created, who: custody.case.examiner, what: 'The case was made.' },
    ...custody.evidence.map(({ time, examiner, batch, location, state }) => ({
      time,
      who: examiner,
      what: [
        `Evidence batch ${batch} was opened at `,
        code(location),
        `. ${MOUNT_STATES[state] ?? 'Its mount state is unknown.'}`,
      ],
    })),
    ...(custody.joins ?? []).map(({ time, examiner, parts }) => ({
      time,
      who: examiner,
      what: `The records were taken from ${counted(parts.length, 'part')}, made beforehand from the same bytes. A replay reads the evidence itself.`,
    })),
    ...custody.attempts.map(({ run, product, started, finished }) => ({
      time: started,
      who: `Probative ${product}`,
      what: finished
        ? [`Run ${run} began, and finished at `, when(finished), '.']
        : `Run ${run} began, and did not finish.`,
    })),
    ...custody.torn_lines.map(({ found, before_entry }) => ({
      time: found,
      who: 'Probative',
      what: `A line cut short, as a crash leaves it, was found before entry ${before_entry} and kept.`,
    })),
    ...missingHeads.map(({ time, seq }) => ({
      time,
      who: 'Probative',
      what: `The custody record was found missing or damaged before entry ${seq}, and was rebuilt from the log. A cut of the log there would not show.`,
    })),
    ...custody.exports.map(({ time, examiner, what, file, signer, sha256 }) => ({
      time,
      who: examiner,
      what: lines([
        [`An export (${what}) ${sha256 ? 'was written' : 'was begun'}: `, code(file)],
        sha256 && ['SHA-256 ', code(sha256)],
        signer && ['Signing key ', code(signer)],
      ]),
    })),
  ];
  return sortedBy(events, ({ time }) => time).map(({ time, who, what }) => [
    when(time),
    html`<span class="whole">${who}</span>`,
    what,
  ]);
}

export function custodyOf(view: CaseView): Content {
  const { report, custody, records } = view;
  const { head, entries } = custody;
  const digest = lastFinished(custody)?.report_sha256;
  const quoted = new Set([...records.values()].map(({ batch, source_path }) => `${batch}/${source_path}`));
  const files = report.coverage.sources
    .filter(({ batch, path }) => quoted.has(`${batch}/${path}`) || quoted.has(`${batch}/${path.replace(/-wal$/i, '')}`))
    .map(({ path, sha256 }) => [path, html`<br />`, code(sha256)]);
  return [
    table(['Time (UTC)', 'By', 'What was done'], eventsOf(view)),
    aside(
      'These times come from the clock of the examiner’s machine, and the names are as given. Neither is independently attested.',
    ),
    headed(
      'SHA-256 of the result and of what it rests on',
      facts([
        ['report.json', code(digest)],
        ...Object.values(report.inputs).map(({ name, sha256 }) => [name, code(sha256)] as const),
        [`Audit entry ${head.seq}`, code(head.hash)],
      ]),
    ),
    html`<p>
      The audit log holds ${entries.investigation} steps of the investigation, ${entries.browsing} queries by people or
      their programs, and ${entries.examiner} acts of examiners, each sealed by the next. ${code('probative verify')}
      checks them and this page, and ${code('probative replay')} repeats the investigation. Only a signed bundle, or the
      last digest above kept in a safe place, shows that the log was not cut short or rewritten as a whole.
    </p>`,
    headed('SHA-256 of the evidence files that are quoted', capped(files, MAX_LISTED_FILES, bullets, 'manifest.jsonl')),
  ];
}
