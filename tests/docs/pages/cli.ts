/** docs/cli.md, from Commander's declarations. */
import { createProgram } from '../../../src-main/entry/cli/program';
import { blocks, code, codes, GENERATED, sentence, table } from './markdown';

const INTRODUCTION = `\`probative COMMAND --help\` prints the same text. With \`--json\`, a command prints one JSON value on standard output.
A required option is in bold. The exit status is 0 for work done, 1 for a check that failed, 2 for a wrong call, refused
input or a [fault](faults.md), and 130 if the command was cancelled.`;

const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());
const withSubcommands = (command) => [command, ...command.commands.flatMap(withSubcommands)];

function meaningOf({ description, argChoices }) {
  return [description, argChoices && `one of ${codes(argChoices)}`].filter(Boolean).join('; ');
}

function optionsOf(command) {
  const described = command.registeredArguments.filter(meaningOf).map((one) => [code(one.name()), meaningOf(one)]);
  const options = command.options
    .filter(({ long, hidden }) => long !== '--json' && !hidden)
    .map((one) => [one.mandatory ? `**${code(one.flags)}**` : code(one.flags), meaningOf(one)]);
  const rows = [...described, ...options];
  return rows.length > 0 && table(['option', 'meaning'], rows);
}

function section(command) {
  const usage =
    command.registeredArguments.length > 0 &&
    `Usage: ${code(`${nameOf(command)} ${command.usage().replace('[options] ', '')}`)}`;
  const level = command.parent.parent ? '###' : '##';
  return blocks(`${level} ${nameOf(command)}`, sentence(command.description()), usage, optionsOf(command));
}

export function cliPage() {
  const [program, ...commands] = withSubcommands(createProgram());
  return `${blocks('# Command line', GENERATED, INTRODUCTION, optionsOf(program), commands.map(section))}\n`;
}
