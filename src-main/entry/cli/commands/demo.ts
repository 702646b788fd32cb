import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { installed } from '../../../system/install';
import { investigate } from '../../../workstation/run/investigate';
import { type JsonOption, subcommand, terminalControls, warn } from '../output';
import { printInvestigation } from './investigate';

export function addDemo(program: Command): void {
  subcommand(program, 'demo', 'investigate the synthetic evidence that ships with Probative')
    .option('--case <dir>', 'a new or empty folder; a temporary one unless given')
    .action(async (options: JsonOption & { case?: string }) => {
      warn('This evidence is synthetic: the host, its accounts and the attack are invented.');
      const request = {
        evidence: installed('resources', 'demo', 'evidence'),
        case: options.case ?? mkdtempSync(join(tmpdir(), 'probative-demo-')),
        name: 'Synthetic demo',
      };
      printInvestigation(options, await investigate(request, terminalControls()));
    });
}
