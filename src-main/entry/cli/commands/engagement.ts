import type { Command } from 'commander';
import type { ReportHost } from '../../../report/hosts';
import { readReport } from '../../../report/report';
import { reviewedCase, sourcesOf } from '../../../report/view/reviewed';
import type { ToldHost } from '../../../report/view/types';
import { firstHostText, MACHINES_VIEW } from '../../../report/wording';
import { spokenTime } from '../../../system/ticks';
import { counted } from '../../../system/words';
import { readCase } from '../../../workstation/case-access';
import { listedCorrections } from '../../../workstation/inputs/examiners-inputs';
import type { ExceptionRequest } from '../../../workstation/inputs/exceptions';
import { runsOf } from '../../../workstation/run/runs';
import { changeLines } from '../changes';
import { repeated } from '../options';
import { type JsonOption, print, subcommand } from '../output';
import { addAndPrint, type AddOptions, runCommand } from './add';

const MAX_JUMPS = 5;
const REASON = ['--reason <text>', 'why, for the report'] as const;

type Listing = JsonOption & { case: string };
type OptionsWithReason = AddOptions & { reason: string };

const span = (from: string, to: string): string => `${spokenTime(from)} to ${spokenTime(to)}`;

function hostLines({
  name,
  aliases,
  verdict,
  coverage,
  clock,
  profile,
  reviewed,
}: ReportHost & { reviewed: ToldHost }): string[] {
  const { system, role, zone, addresses = [] } = profile ?? {};
  const back = clock.jumps.filter(({ direction }) => direction === 'back');
  const forward = clock.jumps.length - back.length;
  return [
    `${reviewed.label.padEnd(9)}  ${name}${aliases.length > 0 ? `  (also ${aliases.join(', ')})` : ''}`,
    ...[
      [system, role, zone, ...addresses.map(({ address }) => address)].filter(Boolean).join('; '),
      reviewed.first_seen && `Attacker activity: ${span(reviewed.first_seen, reviewed.last_seen!)}`,
      verdict.label !== reviewed.label && `${MACHINES_VIEW}: ${verdict.label}`,
      `Artifacts: ${counted(coverage.present.length, 'kind')}.${coverage.missing.length > 0 ? ` Missing: ${coverage.missing.join('; ')}` : ''}`,
      ...back.slice(0, MAX_JUMPS).map(({ from, to }) => `Clock jumped back: ${span(from, to)} passed twice`),
      back.length > MAX_JUMPS && `Further jumps back: ${back.length - MAX_JUMPS}`,
      forward > 0 && `Jumps forward: ${forward}`,
    ].flatMap((line) => (line ? `           ${line}` : [])),
  ];
}

function addListings(program: Command): void {
  const listing = (name: string, description: string): Command =>
    subcommand(program, name, description).requiredOption('--case <path>', 'a case folder or a bundle');

  listing('hosts', 'list the machines, with verdict, coverage, attacker activity and clock').action(
    async (options: Listing) => {
      const { reader, log } = await readCase(options.case);
      const sources = sourcesOf(reader, log);
      const { report } = sources;
      const story = reviewedCase(sources);
      const told = new Map(story.hosts.map((host) => [host.name, host]));
      const hosts = report.hosts.map((host) => ({ ...host, reviewed: told.get(host.name)! }));
      const gone = new Set(story.left_out.map(({ id }) => id));
      const movements = report.movements.filter(({ step_id = '' }) => !gone.has(step_id));
      const corrections = listedCorrections(reader, report);
      print(options, { hosts, movements, corrections }, () => [
        ...hosts.flatMap(hostLines),
        ...[firstHostText(story) ?? []].flat(),
        ...movements.map(({ statement }) => statement),
        ...corrections.map((one) => `${one.id}  ${one.text}, by ${one.author}: ${one.reason}`),
      ]);
    },
  );
  listing('exceptions', 'list the exceptions, and what each explains').action(async (options: Listing) => {
    const { reader, log } = await readCase(options.case);
    const { exceptions } = readReport(reader, log);
    const lines = exceptions.flatMap(({ id, kind, scope, author, reason, finding_ids, warning }) => [
      `${id}  ${kind === 'collection' ? "responder's collection" : 'known good'}: ${scope}`,
      `  By ${author}: ${reason}`,
      ...(finding_ids.length > 0 ? [`  Explains ${finding_ids.join(' ')}`] : []),
      ...(warning ? [`  Warning: ${warning}`] : []),
    ]);
    print(options, { exceptions }, () => (lines.length > 0 ? lines : ['The case has no exceptions.']));
  });
  listing('runs', 'list the runs, and what changed in each').action(async (options: Listing) => {
    const { reader, log } = await readCase(options.case);
    const runs = runsOf(reader, log);
    print(options, { runs }, () =>
      runs.flatMap(({ run, finished, examiner, changed, verdict, findings, changes }) => [
        ...(changes ? [''] : []),
        `── ${spokenTime(finished)}, by ${examiner}${changes ? `. Changed: ${changed.join(', ')}` : ''}`,
        ...(changes ? changeLines(run, changes) : [`Run ${run}: ${verdict}. Findings: ${findings}.`]),
      ]),
    );
  });
}

function addExcept(program: Command): void {
  runCommand(program, 'except [finding]', 'explain records away as known good; a finding gives its rules and host')
    .requiredOption(...REASON)
    .option('--rule <id-or-title>', 'only under this rule; may be repeated', repeated)
    .option('--hash <hex>', 'only records that carry this MD5, SHA-1 or SHA-256')
    .option('--path <path>', 'only this program or file: a path, a folder or a name, with * for anything')
    .option('--account <name>', 'only what this account did: a name, DOMAIN\\name or a SID')
    .option('--host <name>', 'only on this machine')
    .option('--from <time>', 'only from this time (ISO 8601; UTC unless it has an offset)')
    .option('--to <time>', 'only up to this time')
    .option('--collection', "mark it as the responder's own collection")
    .action((finding: string | undefined, options: OptionsWithReason & ExceptionRequest & { collection?: boolean }) => {
      const { rule, hash, path, account, host, from, to, reason } = options;
      const kind = options.collection ? 'collection' : 'known_good';
      return addAndPrint({
        ...options,
        exception: { finding, kind, rule, hash, path, account, host, from, to, reason },
      });
    });
}

function addCorrect(program: Command): void {
  const correct = program.command('correct').description('put right which machines there are, or a clock');
  const command = (usage: string, description: string): Command =>
    runCommand(correct, usage, description).requiredOption(...REASON);
  command('join <host> <into>', 'take two hosts to be one machine, or give one its name').action(
    (host: string, into: string, options: OptionsWithReason) =>
      addAndPrint({ ...options, correction: { kind: 'join', host, into, reason: options.reason } }),
  );
  command('separate <host> <name>', "take one of a host's earlier names to be another machine").action(
    (host: string, name: string, options: OptionsWithReason) =>
      addAndPrint({ ...options, correction: { kind: 'separate', host, name, reason: options.reason } }),
  );
  command('assign <path> <host>', 'give a file or folder of the evidence to a host, old or new')
    .option('--batch <number>', 'the batch, if several hold that path', Number)
    .action((path: string, host: string, options: OptionsWithReason & { batch?: number }) => {
      const { batch, reason } = options;
      return addAndPrint({ ...options, correction: { kind: 'assign', path, batch, host, reason } });
    });
  command('clock <host>', "set a host's zone or offset")
    .option('--zone <zone>', 'the zone of its local times, whatever the evidence says')
    .option('--offset <amount>', 'added to its times: -1h30m for a clock that was 90 minutes ahead')
    .action((host: string, options: OptionsWithReason & { zone?: string; offset?: string }) => {
      const { zone, offset, reason } = options;
      return addAndPrint({ ...options, correction: { kind: 'clock', host, zone, offset, reason } });
    });
}

export function addEngagement(program: Command): void {
  addExcept(program);
  addCorrect(program);
  runCommand(program, 'withdraw <ids...>', 'take back exceptions, corrections or seeds').action(
    (withdraw: string[], options: AddOptions) => addAndPrint({ ...options, withdraw }),
  );
  addListings(program);
}
