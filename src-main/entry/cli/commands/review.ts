import { type Command, Option } from 'commander';
import type { Acquisition, ReviewCommand } from '../../../report/review';
import { InputError } from '../../../system/errors';
import { readText } from '../../../system/files';
import { type Level, LEVELS } from '../../../system/levels';
import { counted } from '../../../system/words';
import { findingsLike, readReviewed } from '../../../workstation/review/reviewed-case';
import { review } from '../../../workstation/review/review';
import { acquisitionIn, withAcquisitionOptions } from '../acquisition';
import { MOVED_EVIDENCE, positiveInteger, repeated } from '../options';
import { type JsonOption, print, subcommand, terminalControls } from '../output';

interface Options extends JsonOption {
  case: string;
  note: string;
}

interface FindingOptions extends Options {
  title: string;
  summary: string;
  severity: Level;
  technique?: string[];
}

const MAX_CONCLUSION_BYTES = 100_000;

const DECISIONS = [
  ['confirm', 'confirmed', 'agree with a finding'],
  ['reject', 'rejected', 'disagree with a finding; it leaves the story, and stays listed'],
  ['reopen', 'undecided', 'withdraw a decision on a finding'],
] as const;

async function act(options: Options, command: ReviewCommand): Promise<void> {
  const done = await review({ ...options, command }, terminalControls());
  const also = 'also' in command && command.also ? ` and ${counted(command.also.length, 'finding')} like it` : '';
  print(options, done, () => [
    `Logged as ${done.audit_id}${done.finding_id ? `, for ${done.finding_id}${also}` : ''}.`,
  ]);
}

/** As `act`, and says what the story is now. */
async function steer(options: Options, command: ReviewCommand): Promise<void> {
  const done = await review({ ...options, command }, terminalControls());
  const { label, statement, left_out } = await readReviewed(options.case);
  const cut = done.review.cuts?.find(({ audit_id }) => audit_id === done.audit_id);
  print(options, { ...done, cut_id: cut?.id ?? null }, () => [
    `Logged as ${done.audit_id}${cut ? `. "probative review restore ${cut.id}" takes it back` : ''}.`,
    `The review now leaves out ${counted(left_out.length, 'step')}.`,
    `${label}: ${statement}`,
  ]);
}

export function addReview(program: Command): void {
  const reviewing = program
    .command('review')
    .description("log an examiner's decisions, cuts, notes, tags, findings and conclusion");
  const command = (usage: string, description: string): Command =>
    subcommand(reviewing, usage, description)
      .requiredOption('--case <dir>', 'the case folder')
      .option('--examiner <name>', "who does it; the case's examiner unless given")
      .option(...MOVED_EVIDENCE);

  for (const [verb, decision, description] of DECISIONS) {
    command(`${verb} <finding>`, description)
      .option('--note <text>', 'the reason')
      .option('--alike', 'also the findings of its line that differ only in host, time or numbers')
      .action(async (finding_id: string, options: Options & { alike?: true }) => {
        const also = options.alike && (await findingsLike(options.case, finding_id));
        await act(options, { action: 'decide_finding', finding_id, decision, note: options.note, also });
      });
  }
  command(
    'cut <step>',
    'not the intruder: leave out a step, or the one that cites a record, and all that hung on it alone',
  )
    .option('--note <text>', 'the reason')
    .action((step: string, options: Options) => steer(options, { action: 'cut_step', step, note: options.note }));
  command('restore <cut>', 'take back a cut').action((cut_id: string, options: Options) =>
    steer(options, { action: 'restore_step', cut_id }),
  );
  command('annotate <finding> <note>', 'add a note to a finding').action(
    (finding_id: string, note: string, options: Options) =>
      act(options, { action: 'annotate_finding', finding_id, note }),
  );
  command('note <record> <note>', 'add a note to a record').action(
    (record_ref: string, note: string, options: Options) => act(options, { action: 'note_record', record_ref, note }),
  );
  for (const verb of ['tag', 'untag'] as const) {
    command(`${verb} <tag> <records...>`, `${verb} records`).action(
      (tag: string, record_refs: string[], options: Options) =>
        act(options, { action: `${verb}_records`, tag, record_refs }),
    );
  }
  withAcquisitionOptions(command('acquisition', 'record or correct how a batch of evidence was acquired'))
    .requiredOption('--batch <n>', 'the batch, counted from 1', positiveInteger)
    .action((options: Options & Acquisition & { batch: number }) => {
      const details = acquisitionIn(options);
      if (!details) throw new InputError('Give --exhibit, --collector, --collected or --notes.');
      return act(options, { action: 'describe_batch', batch: options.batch, details });
    });
  command('conclude [text]', "write the conclusion, which leads the report above the machine's verdict")
    .option('--file <file>', 'take the text from a file')
    .option('--withdraw', 'take the conclusion out of the report')
    .action((given: string | undefined, options: Options & { file?: string; withdraw?: true }) => {
      if ([given, options.file, options.withdraw].filter((one) => one !== undefined).length !== 1) {
        throw new InputError('Give one of the text, --file and --withdraw.');
      }
      if (options.withdraw) return act(options, { action: 'withdraw_conclusion' });
      const text = given ?? readText(options.file!, 'The conclusion', MAX_CONCLUSION_BYTES).replaceAll('\r\n', '\n');
      return act(options, { action: 'conclude', text });
    });
  command('finding <records...>', 'make a finding from records')
    .requiredOption('--title <text>', 'what happened, in a line')
    .requiredOption('--summary <text>', 'what the records show')
    .addOption(new Option('--severity <level>').choices(LEVELS).makeOptionMandatory())
    .option('--technique <id>', 'an ATT&CK id; may be repeated', repeated)
    .action((record_refs: string[], options: FindingOptions) => {
      const { title, summary, severity, technique: techniques } = options;
      return act(options, { action: 'make_finding', title, summary, severity, techniques, record_refs });
    });
}
