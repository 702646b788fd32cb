import { type Command, Option } from 'commander';
import type { Report } from '../../report/report';
import { TOOL_SETS } from '../../tools/for-models';
import { DEFAULT_BASE_URL, DEFAULT_MODEL } from '../../workstation/run/live';
import { positiveInteger } from './options';
import { EXIT, warn } from './output';

export function withModeOptions(command: Command): Command {
  return command
    .addOption(new Option('--mode <mode>', 'live also consults a language model').choices(['deterministic', 'live']))
    .option('--model <name>', `in live mode, the model; ${DEFAULT_MODEL} unless given`)
    .option('--base-url <url>', `in live mode, a Messages API server; else ANTHROPIC_BASE_URL or ${DEFAULT_BASE_URL}`)
    .option('--max-tokens <n>', 'in live mode, ask nothing more once this many tokens are used', positiveInteger);
}

/** For the commands in which a model investigates evidence. */
export const toolSetOption = (): Option =>
  new Option('--tools <set>', 'in live mode, the tools offered; core is a few, for a small model').choices(TOOL_SETS);

/** A script must be able to tell a finished live run from one whose model dropped out. */
export function warnOfModelFailure({ outcome }: Report): void {
  if (!outcome.model?.failure) return;
  warn(`probative: the model's ${outcome.model.failure}. The case is valid, and holds what was done without it.`);
  process.exitCode = EXIT.checkFailed;
}
