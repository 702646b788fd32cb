import type { Command } from 'commander';
import { type Difference, differenceText } from '../../../workstation/verify/differences';
import type { Signer } from '../../../custody/countersignatures';
import { noteText } from '../../../custody/reviewers-notes';
import { faultText } from '../../../custody/faults';
import { counted } from '../../../system/words';
import { replay, type Replay } from '../../../workstation/verify/replay';
import { type Verification, verify } from '../../../workstation/verify/verify';
import { repeated, MOVED_EVIDENCE, positiveInteger, WORKERS } from '../options';
import { EXIT, type JsonOption, print, subcommand, terminalControls } from '../output';

/** One changed file of evidence alters hundreds of rows. The files are the news, and a few of their effects show the kind. */
const ON_CHANGED_EVIDENCE = { causes: 10, effects: 3 };

export function signerLines({ role, fingerprint, name, time, note, notes }: Signer, standing = ''): string[] {
  return [
    `${role === 'examiner' ? 'Signer' : 'Countersigner'}: ${fingerprint}${standing}`,
    ...(name === null ? [] : [`  Stated: ${name}, ${time}${note === null ? '' : `. ${note}`}`]),
    ...notes.map((one) => `  ${one.author} ${noteText(one).replaceAll('\n', ' ')}`),
  ];
}

function verificationLines({ subject, summary, faults, notes, head, signers, evidence }: Verification): string[] {
  const advice = ". Compare it with its owner's, or give --key";
  return [
    `The ${subject} is ${summary}.`,
    ...faults.map((fault) => `  ${faultText(fault)}`),
    ...signers.flatMap((signer) => signerLines(signer, signer.trusted ? ', a trusted key' : advice)),
    `Head: entry ${head.seq}, ${head.hash}`,
    ...evidence
      .filter(({ checked }) => checked)
      .map(
        ({ files, location }) => `Evidence: ${location} was compared with the manifest's ${counted(files, 'file')}.`,
      ),
    ...notes,
  ];
}

/** At most `most` of the lines, and how many of `total` that leaves out. */
function someLines(lines: readonly string[], total: number, most = Infinity): string[] {
  const shown = lines.slice(0, most);
  return [...shown, ...(total > shown.length ? [`and ${total - shown.length} more`] : [])].map((line) => `  ${line}`);
}

function conclusionLines({ identical, conclusions }: Replay, most?: number): string[] {
  if (identical || !conclusions) return [];
  return Object.entries(conclusions).flatMap(([name, { same, changes, change_count }]) => [
    `The ${name} ${same ? 'are the same' : same === null ? 'are new in this release' : 'differ'}${change_count > 0 ? ':' : '.'}`,
    ...someLines(changes, change_count, most),
  ]);
}

const isCause = ({ kind }: Difference): boolean => kind === 'case' || kind === 'evidence';

/** What follows the summary, which names the first difference. */
function differenceLines(replayed: Replay): string[] {
  const { differences, difference_count } = replayed;
  const further = differences.slice(1);
  if (further.length === 0) return conclusionLines(replayed);
  if (!differences.some(({ kind }) => kind === 'evidence')) {
    return [
      ...conclusionLines(replayed),
      'Further differences in wording, rows and files, causes first:',
      ...someLines(further.map(differenceText), difference_count - 1),
    ];
  }
  const examples = [
    ...further.filter(isCause).slice(0, ON_CHANGED_EVIDENCE.causes),
    ...further.filter((one) => !isCause(one)).slice(0, ON_CHANGED_EVIDENCE.effects),
  ];
  return [
    'The evidence is not what was investigated. Replay with the original evidence to check the case itself.',
    ...conclusionLines(replayed, ON_CHANGED_EVIDENCE.effects),
    'Some further differences, causes first (--json lists more):',
    ...someLines(examples.map(differenceText), difference_count - 1),
  ];
}

function replayLines(replayed: Replay): string[] {
  const { summary, compared } = replayed;
  return [
    `Replay: ${summary}`,
    ...differenceLines(replayed),
    ...(compared
      ? [
          `Run ${compared.run}: ${compared.entries} entries, ${compared.verdicts} verdicts and ` +
            `${compared.cited_calls} calls cited by examiners were compared.`,
          ...compared.programs.map(({ message }) => message),
          `report.json as replayed: SHA-256 ${compared.report_sha256.replayed}`,
        ]
      : []),
  ];
}

export function addChecks(program: Command): void {
  subcommand(program, 'verify <case-or-bundle>', 'check the log, the stored files, the signature and the evidence')
    .option('--key <public.pem>', 'a public key that must have signed or countersigned; may be repeated', repeated)
    .option(...MOVED_EVIDENCE)
    .option('--head <hash>', 'the hash of an entry, noted earlier, that the log must still hold')
    .action(async (path: string, options: JsonOption & { key?: string[]; evidence?: string[]; head?: string }) => {
      const result = await verify({ ...options, case: path }, terminalControls());
      print(options, result, () => verificationLines(result));
      if (!result.ok) process.exitCode = EXIT.checkFailed;
    });

  subcommand(program, 'replay <case-or-bundle>', 'run the investigation again, and name each difference')
    .option(...MOVED_EVIDENCE)
    .option('--run <n>', 'an earlier run, in place of the last', positiveInteger)
    .option(...WORKERS)
    .action(async (path: string, options: JsonOption & { evidence?: string[]; run?: number; workers?: number }) => {
      const controls = terminalControls(options.workers);
      const result = await replay({ ...options, case: path }, controls);
      print(options, result, () => replayLines(result));
      if (!result.identical) process.exitCode = EXIT.checkFailed;
    });
}
