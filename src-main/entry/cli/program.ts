/** Every command and option. docs/cli.md is generated from these declarations. */
import { Command } from 'commander';
import { PRODUCT_VERSION } from '../../system/install';
import { MEMORY_SETTING } from '../../system/memory';
import { addAdd } from './commands/add';
import { addAnalyze } from './commands/analyze';
import { addChecks } from './commands/checks';
import { addDemo } from './commands/demo';
import { addDoctor } from './commands/doctor';
import { addEngagement } from './commands/engagement';
import { addExport } from './commands/export';
import { addFindings } from './commands/findings';
import { addIncidents } from './commands/incidents';
import { addInvestigate } from './commands/investigate';
import { addMcp } from './commands/mcp';
import { addParts } from './commands/parts';
import { addPlaybook } from './commands/playbook';
import { addReview } from './commands/review';
import { addRules } from './commands/rules';
import { addServe } from './commands/serve';
import { addTools } from './commands/tools';
import { addTrace } from './commands/trace';

export function createProgram(): Command {
  const program = new Command('probative')
    .description('Was this host compromised? An answer that leads to its bytes, replays, and leaves signed.')
    .version(PRODUCT_VERSION)
    .option('--memory <megabytes>', "the memory to plan for; half of the machine's, up to 3072, unless given")
    .on('option:memory', (megabytes: string) => void (process.env[MEMORY_SETTING] = megabytes))
    .exitOverride();

  for (const add of [
    addInvestigate,
    addAdd,
    addParts,
    addEngagement,
    addAnalyze,
    addDemo,
    addTools,
    addDoctor,
    addIncidents,
    addFindings,
    addTrace,
    addReview,
    addChecks,
    addExport,
    addRules,
    addPlaybook,
    addMcp,
    addServe,
  ])
    add(program);
  return program;
}
