import type { Command } from 'commander';
import { checkRules } from '../../../workstation/check-rules';
import { EXIT, type JsonOption, print, subcommand } from '../output';

export function addRules(program: Command): void {
  const rules = program.command('rules').description('work with Sigma rules');
  subcommand(rules, 'check <path>', 'name each rule in a folder, file or zip that cannot run, and why').action(
    async (path: string, options: JsonOption) => {
      const check = await checkRules(path);
      print(options, check, () => [
        ...check.problems.map((problem) => `${problem.path}: ${problem.reason}`),
        `${check.runnable} rules can run and ${check.problems.length} cannot, in ${check.files} files.`,
      ]);
      if (check.problems.length > 0) process.exitCode = EXIT.checkFailed;
    },
  );
}
