/** The options that several commands take, and the readers of their values. */
import { type Command, InvalidArgumentError } from 'commander';

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number above zero.');
  return Number(text);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`Give a JSON object, such as '{"limit": 10}'.`);
  }
}

export const MOVED_EVIDENCE = [
  '--evidence <path>',
  'where the evidence is now; once for each batch',
  repeated,
] as const;
export const WORKERS = ['--workers <n>', 'how many threads parse; the result is the same', positiveInteger] as const;

/** How the evidence is to be read. */
export function withReadingOptions(command: Command): Command {
  return command
    .option('--rules <path>', 'add a folder, file or zip of Sigma rules; may be repeated', repeated)
    .option('--mapping <file>', "how to read other tools' tables: their columns, zone and order of dates")
    .option('--timezone <zone>', "the zone of local times, where the host's own is not in the evidence")
    .option('--year <year>', 'the year of the newest line in logs that write none, such as auth.log', positiveInteger)
    .option(
      '--codepage <name>',
      "the ANSI code page, such as windows-1251, where the host's own is not in the evidence",
    )
    .option('--require-read-only', 'refuse evidence that is mounted writable');
}

/** What a run may be given besides its evidence. */
export function withRunOptions(command: Command): Command {
  return withReadingOptions(command)
    .option('--playbook <file>', 'a playbook file, or senior-analyst, ransomware, insider or compromised-mailbox')
    .option('--yara <path>', 'pin a file or folder of YARA rules, for sift_yara_scan; may be repeated', repeated)
    .option('--iocs <file>', 'indicators to sweep for: one a line, or a CSV export')
    .option('--max-iterations <n>', "the cap on the loop, in place of the playbook's", positiveInteger);
}
