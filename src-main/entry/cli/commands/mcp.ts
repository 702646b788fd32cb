import { type Command, Option } from 'commander';
import { TOOL_SETS } from '../../../tools/for-models';
import type { McpRequest } from '../../mcp/server';
import { MOVED_EVIDENCE } from '../options';
import { subcommand } from '../output';

export function addMcp(program: Command): void {
  subcommand(program, 'mcp', "serve a case's tools to an MCP client over standard input and output")
    .requiredOption('--case <dir>', 'the case folder')
    .option(...MOVED_EVIDENCE)
    .addOption(new Option('--tools <set>', 'which tools to list; core is a few, for a small model').choices(TOOL_SETS))
    .option('--full-schemas', "list each tool with its result's schema and every bound of its arguments")
    .action(async (options: McpRequest) => (await import('../../mcp/server')).serveMcp(options));
}
