import type { Command } from 'commander';
import { doctor, type ProgramState } from '../../../workstation/doctor';
import { type JsonOption, print, subcommand } from '../output';

function linesOf({ name, state, version, path, problem, purpose, install }: ProgramState): string[] {
  const told = { found: `${version}, at ${path}`, missing: 'not found', broken: `does not work: ${problem}` };
  const indent = ' '.repeat(16);
  return [
    name.padEnd(indent.length) + told[state],
    `${indent}It ${purpose}.`,
    ...(version !== null ? [] : [`${indent}To install it: ${install}`]),
  ];
}

export function addDoctor(program: Command): void {
  subcommand(program, 'doctor', 'list the optional programs, and how to install each missing one').action(
    async (options: JsonOption) => {
      const programs = await doctor();
      print(options, { programs }, () => [
        ...programs.flatMap(linesOf),
        '',
        'None of them is needed to investigate loose files, a zip or a tar.gz, or to verify or replay such a case.',
      ]);
    },
  );
}
