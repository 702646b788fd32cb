import type { Command } from 'commander';
import { InputError } from '../../../system/errors';
import { readText } from '../../../system/files';
import { counted } from '../../../system/words';
import { exportReport, previewReport, type ReportPreview } from '../../../workstation/export/report';
import { MOVED_EVIDENCE, repeated } from '../options';
import { type JsonOption, print, subcommand, terminalControls } from '../output';

const MAX_LIST_BYTES = 1_000_000;

interface Options extends JsonOption {
  case: string;
  out?: string;
  preview?: boolean;
  evidence?: string[];
  finding?: string[];
  redact?: string[];
  redactFile?: string;
  reveal?: string[];
  revealFile?: string;
}

function textsOf(given: string[] | undefined, file: string | undefined, what: string): string[] {
  const listed = file === undefined ? '' : readText(file, what, MAX_LIST_BYTES);
  // Bytes that are not UTF-8 would make a text that matches nothing.
  if (listed.includes('\ufffd')) throw new InputError(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return [...(given ?? []), ...listed.split(/[\r\n]/).flatMap((text) => text.trim() || [])];
}

function previewLines({ document, withheld, redactions, notes }: ReportPreview): string[] {
  const text = document.blocks.flatMap((block) => {
    if ('rows' in block)
      return block.rows.map(
        (row) => `  ${row.map((cell) => cell.text.replaceAll('.\n', '. ').replaceAll('\n', ', ')).join(' | ')}`,
      );
    return [...(block.style.startsWith('Heading') ? [''] : []), ...block.text.split('\n')];
  });
  return [
    ...text,
    '',
    `${counted(redactions, 'place')} redacted. To show a withheld text, give its id to --reveal.`,
    ...withheld.flatMap(({ id, text: hidden, is_password, is_revealed, places, context }) => [
      `${id}  ${hidden}  (${[counted(places, 'place'), is_password && 'a password', is_revealed && 'REVEALED'].filter(Boolean).join(', ')})`,
      `    ${context}`,
    ]),
    ...notes,
  ];
}

export function addClientReport(exporting: Command): void {
  subcommand(exporting, 'report', 'an editable, redacted report for the client')
    .requiredOption('--case <dir>', 'the case folder, or a bundle')
    .option('--out <file>', 'a new .docx file, outside the evidence')
    .option('--preview', 'write nothing, but print the report and what is withheld from it')
    .option(...MOVED_EVIDENCE)
    .option('--examiner <name>', "who exports it; the case's examiner unless given")
    .option('--finding <id>', 'a finding to give, in place of those of the story; may be repeated', repeated)
    .option('--redact <text>', 'a text to take out wherever it stands; may be repeated', repeated)
    .option('--redact-file <file>', 'more such texts, one a line')
    .option('--reveal <id>', 'a withheld text to show, by its id in the preview or in full; may be repeated', repeated)
    .option('--reveal-file <file>', 'more of them, one a line')
    .action(async ({ out, preview, ...options }: Options) => {
      const request = {
        ...options,
        findings: options.finding,
        redact: textsOf(options.redact, options.redactFile, 'The texts to redact'),
        reveal: textsOf(options.reveal, options.revealFile, 'The texts to reveal'),
      };
      if (preview) {
        const shown = await previewReport(request);
        return print(options, shown, () => previewLines(shown));
      }
      if (out === undefined) throw new InputError('Give --out with a new .docx file, or --preview.');
      const report = await exportReport({ ...request, out }, terminalControls());
      print(options, report, () => [
        `Wrote ${counted(report.findings.length, 'finding')}, with ${counted(report.redactions, 'place')} redacted, to ${report.file}`,
        `It names the bundle with the SHA-256 ${report.bundle_sha256}`,
        ...report.notes,
        ...(report.redactions > 0 ? ['--preview lists what is withheld, and --reveal shows more.'] : []),
      ]);
    });
}
