import type { Command } from 'commander';
import type { McpRequest } from '../../mcp/server';
import { repeated, subcommand } from '../output';

export function addMcp(program: Command): void {
  subcommand(program, 'mcp', "serve a case's tools to an MCP client over standard input and output")
    .requiredOption('--case <dir>', 'the case folder')
    .option('--evidence <path>', 'where the evidence is now, if it moved and the store must be rebuilt', repeated)
    .action(async (options: McpRequest) => (await import('../../mcp/server')).serveMcp(options));
}
