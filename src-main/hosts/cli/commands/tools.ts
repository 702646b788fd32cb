import type { Command } from 'commander';
import { callTool, describeTools } from '../../../workstation/tools';
import { type JsonOption, print, subcommand, terminalControls } from '../output';
import { parsedJson, MOVED_EVIDENCE } from '../options';

export function addTools(program: Command): void {
  subcommand(program, 'tools', 'list the tools').action((options: JsonOption) => {
    const tools = describeTools();
    print(options, tools, () => tools.map(({ name, description }) => `${name.padEnd(32)}${description}`));
  });

  subcommand(program, 'call <tool>', 'call one tool on a case; the call is logged, and the result is always JSON')
    .requiredOption('--case <dir>', 'the case folder')
    .option('--args <json>', "the tool's arguments", parsedJson)
    .option(...MOVED_EVIDENCE)
    .action(async (tool: string, options: { case: string; args?: unknown; evidence?: string[] }) => {
      const request = { ...options, tool, args: options.args ?? {}, caller: 'command line' };
      print({ json: true }, await callTool(request, terminalControls()), () => []);
    });
}
