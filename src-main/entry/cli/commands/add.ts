import { join } from 'node:path';
import type { Command } from 'commander';
import { CASE_FILES } from '../../../custody/layout';
import type { Acquisition } from '../../../report/review';
import { InputError } from '../../../system/errors';
import { type Addition, type AddRequest, addToCase } from '../../../workstation/run/add';
import { readReviewed } from '../../../workstation/review/reviewed-case';
import { acquisitionIn, describeLastBatch, tellOfHashes, withAcquisitionOptions } from '../acquisition';
import { changeLines } from '../changes';
import { toolSetOption, warnOfModelFailure, withModeOptions } from '../live';
import { repeated, WORKERS, withRunOptions } from '../options';
import { type JsonOption, print, subcommand, terminalControls, warn } from '../output';
import { machineLines } from '../story';
import { warnOfWritableMount, warnOfIdleYara } from '../warnings';

export type AddOptions = AddRequest & Acquisition & JsonOption & { workers?: number };

async function printAddition(options: JsonOption, done: Addition): Promise<void> {
  const story = options.json ? null : await readReviewed(done.case, done.report);
  const page = join(done.case, CASE_FILES.page);
  const { verdict, hosts, findings, exceptions } = done.report;
  const files = { report: join(done.case, CASE_FILES.report), report_html: page };
  print(options, { ...done, ...files, verdict, hosts, exceptions, findings: findings.length }, () => [
    ...(done.changes ? [...changeLines(done.run, done.changes), ''] : []),
    ...(story && done.changes ? [`${story.label}: ${story.statement}`, ...machineLines(story), ''] : []),
    ...done.notices,
    `Report: ${page}`,
  ]);
}

/** Starts the next run, and prints what changed. */
export async function addAndPrint(options: AddOptions): Promise<void> {
  const controls = terminalControls(options.workers);
  const details = acquisitionIn(options);
  if (details && options.evidence === undefined) {
    throw new InputError('Acquisition details go with --evidence. For an earlier batch, use "review acquisition".');
  }
  const done = await addToCase({ ...options, announce: warn }, controls);
  if (done.mount !== null)
    await describeLastBatch({ case: done.case, examiner: options.examiner }, done.report, details);
  else if (details) warn('No batch was added, so the acquisition details were not recorded.');
  warnOfWritableMount(done.mount);
  await printAddition(options, done);
  warnOfIdleYara(done.report);
  if (done.changes) warnOfModelFailure(done.report);
  tellOfHashes(done.report);
}

/** A command that starts a case's next run. */
export function runCommand(parent: Command, usage: string, description: string): Command {
  return subcommand(parent, usage, description)
    .requiredOption('--case <dir>', 'a finished case')
    .option('--moved <path>', 'where the earlier evidence is now; once for each batch', repeated)
    .option('--examiner <name>', "who acts; the case's examiner unless given")
    .option(...WORKERS);
}

export function addAdd(program: Command): void {
  const command = runCommand(program, 'add', 'add to a case, and start its next run')
    .option('--evidence <path>', 'another batch: a folder, or one file')
    .option('--exceptions <file>', 'a YAML list of known-good activity')
    .addHelpText(
      'after',
      "\nRules and indicators are added to the case's. A playbook, mapping, zone, year, code page or cap replaces its own.",
    );
  withModeOptions(withAcquisitionOptions(withRunOptions(command)))
    .addOption(toolSetOption())
    .action((options: AddOptions) => addAndPrint(options));
}
