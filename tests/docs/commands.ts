/** Finds the commands that a page shows, and checks them against Commander's declarations. */
import { createProgram } from '../../src-main/entry/cli/program';
import { TOOLS } from '../../src-main/tools/catalogue';

/** Each `probative …` and `npm run …` in a block of shell or in a span of code. */
export function commandsIn(markdown) {
  const blocks = [...markdown.matchAll(/^```(\w*)\n(.*?)^```/gms)].filter(([, language]) =>
    ['', 'sh'].includes(language),
  );
  const spans = [...markdown.replace(/^```.*?^```/gms, '').matchAll(/`([^`]+)`/g)].map(([, span]) =>
    span.replace(/\s+/g, ' '),
  );
  return [...blocks.flatMap(([, , text]) => text.split('\n')), ...spans]
    .flatMap((line) => line.replace(/(^|\s)#.*/, '').split(/&&| -- (?=probative)/))
    .map((line) => line.trim())
    .filter((line) => /^(probative |npm run [a-z])/.test(line));
}

const everyOption = (command) => [...command.options, ...command.commands.flatMap(everyOption)];
export const EVERY_FLAG = new Set(everyOption(createProgram()).map(({ long }) => long));

/** The words of a `probative` command that are not declared. Placeholders, in capitals, stand for anything. */
export function undeclaredIn(line) {
  const [, ...words] = line.replace(/'[^']*'|"[^"]*"/g, 'TEXT').split(/[\s[\]]+/);
  const program = createProgram();
  let command = program;
  while (command.commands.length > 0 && /^[a-z]/.test(words[0] ?? '')) {
    const word = words.shift();
    command = command.commands.find((one) => one.name() === word);
    if (!command) return [word];
  }
  const flags = command.commands.length > 0 ? everyOption(command) : command.options;
  const known = ['--help', ...[...flags, ...program.options].map(({ long }) => long)];
  const tools = command.name() === 'call' && /^[a-z]/.test(words[0] ?? '') ? [words[0]] : [];
  return [
    ...words.filter((word) => word.startsWith('--') && !known.includes(word)),
    ...tools.filter((tool) => !TOOLS.some(({ name }) => name === tool)),
  ];
}
