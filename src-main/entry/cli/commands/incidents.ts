import type { Command } from 'commander';
import { toTheSecond } from '../../../report/wording';
import { counted } from '../../../system/words';
import { sessionOf } from '../../../workstation/review/logon-session';
import { readReviewed, recordNamed } from '../../../workstation/review/reviewed-case';
import { MOVED_EVIDENCE } from '../options';
import { type JsonOption, print, subcommand, terminalControls } from '../output';
import { accountLines, machineLines, steeringLines } from '../story';
import { addAndPrint, type AddOptions, runCommand } from './add';

type Options = JsonOption & { case: string };

export function addIncidents(program: Command): void {
  subcommand(program, 'incidents', 'tell the story step by step, as the examiner has reviewed it')
    .requiredOption('--case <path>', 'a case folder or a bundle')
    .option('--machine', "tell the software's own view, without the review")
    .option('--all', 'tell what is the same on many hosts once for each')
    .action(async (options: Options & { machine?: true; all?: true }) => {
      const reviewed = await readReviewed(options.case);
      const account = (options.machine && reviewed.machine) || reviewed;
      const unknowns = reviewed.unknowns.map((sentence) => `  ${sentence}`);
      print(options, account, () => [
        ...accountLines(account, options.all === true),
        ...(account === reviewed
          ? [
              ...(unknowns.length > 0 ? ['', 'Not known', ...unknowns] : []),
              ...steeringLines(reviewed),
              ...machineLines(reviewed),
            ]
          : []),
      ]);
    });

  runCommand(
    program,
    'follow <record>',
    'this is the intruder: start a run that follows the links from a record, act or step',
  )
    .option('--reason <text>', 'why, for the report')
    .action(async (name: string, options: AddOptions & Options & { reason?: string }) =>
      addAndPrint({ ...options, seed: { record_ref: await recordNamed(options.case, name), reason: options.reason } }),
    );

  subcommand(program, 'session <record>', 'list all that was done in the logon session of a record, act or step')
    .requiredOption('--case <dir>', 'the case folder')
    .option(...MOVED_EVIDENCE)
    .action(async (name: string, options: Options & { evidence?: string[] }) => {
      const record_ref = await recordNamed(options.case, name);
      const found = await sessionOf({ ...options, record_ref }, terminalControls());
      print(options, found, () => [
        `A session on ${found.host}: ${counted(found.acts.length, 'act')}. Times are UTC.`,
        ...found.acts.map(
          (act) => `${toTheSecond(act.datetime).padEnd(19)}  ${act.doer} ${act.deed}.  [${act.record_refs[0]}]`,
        ),
      ]);
    });
}
