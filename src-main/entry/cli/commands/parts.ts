import { type Command, InvalidArgumentError } from 'commander';
import { counted, someOf } from '../../../system/words';
import { listParts, type MadePart, makeParts, type MakeRequest } from '../../../workstation/run/parts';
import { withReadingOptions, WORKERS } from '../options';
import { type JsonOption, print, subcommand, terminalControls, warn } from '../output';
import { withInvestigation } from './investigate';

const EVIDENCE = ['--evidence <path>', 'the folder that holds the evidence of every host'] as const;
const PARTS = ['--parts <dir>', 'the folder of parts, outside the evidence'] as const;

function partNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number, from 0.');
  return Number(text);
}

const partLine = ({ index, name, outcome, hosts }: MadePart): string =>
  `Part ${index} (${name}) was ${outcome === 'made' ? 'made' : 'already there'}: ${someOf(hosts) || 'no host'}.`;

export function addParts(program: Command): void {
  const parts = program.command('parts').description('read a large case host by host, on any machines, and join it');

  subcommand(parts, 'list', 'list the work: one part for each host’s folder, archive or image')
    .requiredOption(...EVIDENCE)
    .option('--count', 'print only how many parts there are')
    .action(async (options: JsonOption & { evidence: string; count?: boolean }) => {
      const all = await listParts(options.evidence);
      if (options.count) return print(options, all.length, () => [String(all.length)]);
      print(options, { parts: all }, () =>
        all.map(({ index, name, files }) => `${index}  ${name}  (${counted(files, 'file')})`),
      );
    });

  const make = subcommand(parts, 'make', 'make a part, unless it is already there; safe to stop and to repeat')
    .requiredOption(...EVIDENCE)
    .requiredOption(...PARTS)
    .option('--index <n>', 'its number in "parts list"; every part unless given', partNumber)
    .option(...WORKERS);
  withReadingOptions(make).action(async (options: MakeRequest & JsonOption & { workers?: number }) => {
    const { workers, signal } = terminalControls(options.workers);
    const done = await makeParts(options, { workers, signal, onPart: (part) => warn(partLine(part)) });
    const made = done.filter(({ outcome }) => outcome === 'made').length;
    print(options, { parts: done }, () => [`${counted(made, 'part')} made, and ${done.length - made} already there.`]);
  });

  withInvestigation(subcommand(parts, 'join', 'join the parts into a new case').requiredOption(...PARTS));
}
