import { join } from 'node:path';
import type { Command } from 'commander';
import { CASE_FILES } from '../../../custody/layout';
import type { Acquisition } from '../../../report/review';
import { investigate, type InvestigateRequest, type Investigation } from '../../../workstation/run/investigate';
import { acquisitionIn, describeLastBatch, tellOfHashes, withAcquisitionOptions } from '../acquisition';
import { toolSetOption, warnOfModelFailure, withModeOptions } from '../live';
import { WORKERS, withRunOptions } from '../options';
import { type JsonOption, print, subcommand, terminalControls, warn } from '../output';
import { storyLines } from '../story';
import { warnOfIdleYara, warnOfWritableMount } from '../warnings';

type Options = InvestigateRequest & Acquisition & JsonOption & { workers?: number };

export function printInvestigation(options: JsonOption, { reviewed, ...done }: Investigation): void {
  const story = options.json ? [] : storyLines(reviewed, done.report);
  const page = join(done.case, CASE_FILES.page);
  const { verdict, hosts, findings } = done.report;
  const value = {
    ...done,
    report: join(done.case, CASE_FILES.report),
    report_html: page,
    verdict,
    hosts,
    findings: findings.length,
  };
  print(options, value, () => [...story, '', `Report: ${page}`]);
  warnOfIdleYara(done.report);
  warnOfModelFailure(done.report);
  tellOfHashes(done.report);
}

/** Gives a command the options and the work of `investigate`. */
export function withInvestigation(command: Command): void {
  command
    .requiredOption('--evidence <path>', 'a folder, or one file')
    .requiredOption('--case <dir>', 'a new or empty folder, outside the evidence')
    .option('--name <name>', "the case's name; the folder's unless given")
    .option('--examiner <name>', 'who examines it; the login name unless given')
    .option(...WORKERS);
  withModeOptions(withAcquisitionOptions(withRunOptions(command)))
    .addOption(toolSetOption())
    .action(async (options: Options) => {
      const details = acquisitionIn(options);
      const done = await investigate({ ...options, announce: warn }, terminalControls(options.workers));
      await describeLastBatch({ case: done.case }, done.report, details);
      warnOfWritableMount(done.mount);
      printInvestigation(options, done);
    });
}

export function addInvestigate(program: Command): void {
  withInvestigation(subcommand(program, 'investigate', 'investigate evidence into a new case'));
}
