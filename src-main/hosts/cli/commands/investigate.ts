import { join } from 'node:path';
import type { Command } from 'commander';
import { CASE_FILES } from '../../../case/layout';
import type { Acquisition } from '../../../report/review';
import { investigate, type InvestigateRequest, type Investigation } from '../../../workstation/investigate';
import { acquisitionIn, describeLastBatch, tellOfHashes, withAcquisitionOptions } from '../acquisition';
import { warnOfModelFailure, withModeOptions } from '../live';
import { type JsonOption, positiveInteger, print, repeated, subcommand, terminalControls, warn } from '../output';
import { storyLines } from '../story';
import { warnOfIdleYara, YARA_RULES } from '../yara';

type Options = InvestigateRequest & Acquisition & JsonOption & { workers?: number };

export function printInvestigation(options: JsonOption, done: Investigation): void {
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
  print(options, value, () => [...storyLines(done.report), '', `Report: ${page}`]);
  warnOfIdleYara(done.report);
  warnOfModelFailure(done.report);
  tellOfHashes(done.report);
}

export function addInvestigate(program: Command): void {
  const command = subcommand(program, 'investigate', 'investigate evidence into a new case')
    .requiredOption('--evidence <path>', 'a folder, or one file')
    .requiredOption('--case <dir>', 'a new or empty folder, outside the evidence')
    .option('--rules <path>', 'add a folder, file or zip of Sigma rules; may be repeated', repeated)
    .option('--playbook <file>', 'a playbook file, or senior-analyst, ransomware or insider')
    .option(...YARA_RULES)
    .option('--iocs <file>', 'indicators to sweep for: one a line, or a CSV export')
    .option('--mapping <file>', "how to read other tools' tables: their columns, zone and order of dates")
    .option('--timezone <zone>', "the zone of local times, where the host's own is not in the evidence")
    .option('--year <year>', 'the year of the newest line in logs that write none, such as auth.log', positiveInteger)
    .option('--max-iterations <n>', "the cap on the loop, in place of the playbook's", positiveInteger)
    .option('--require-read-only', 'refuse evidence that is mounted writable')
    .option('--name <name>', "the case's name; the folder's unless given")
    .option('--examiner <name>', 'who examines it; the login name unless given')
    .option('--workers <n>', 'how many threads parse; the result is the same', positiveInteger);
  withModeOptions(withAcquisitionOptions(command)).action(async (options: Options) => {
    const details = acquisitionIn(options);
    const done = await investigate({ ...options, announce: warn }, terminalControls(options.workers));
    await describeLastBatch({ case: done.case }, done.report, details);
    if (done.mount === 'writable') warn('Warning: the evidence is mounted writable. Probative only read it.');
    printInvestigation(options, done);
  });
}
