import { type Command, Option } from 'commander';
import { hostsInBrief, toTheSecond } from '../../../report/wording';
import { type Level, LEVELS, reaches } from '../../../system/levels';
import { groupBy } from '../../../system/order';
import { counted } from '../../../system/words';
import { type ListedFinding, listFindings } from '../../../workstation/review/findings';
import { type JsonOption, print, subcommand } from '../output';
import { tableLines } from '../table';

const HEADINGS = ['finding', 'severity', 'panel', 'examiner', 'first seen (UTC)', 'host', 'title'];
const MARKS = { software: '', model: '(model-written) ', examiner: "(examiner's) " };

function cellsOf({
  id,
  severity,
  verdict,
  decision,
  caveat,
  first_seen,
  hosts,
  author,
  title,
}: ListedFinding): string[] {
  const decided = caveat ? `${decision}, look again` : decision === 'undecided' ? '-' : decision;
  return [id, severity, verdict ?? '-', decided, toTheSecond(first_seen), hosts.join(', '), MARKS[author] + title];
}

function linesOf(findings: readonly ListedFinding[], isUnfolded: boolean): string[] {
  if (findings.length === 0) return ['No findings.'];
  const groups = [...groupBy(findings, ({ id, told_by }) => (isUnfolded ? id : told_by))];
  const rows = groups.map(([lead, all]) => {
    const finding = all.find(({ id }) => id === lead)!;
    if (all.length === 1) return cellsOf(finding);
    const hosts = [hostsInBrief([...new Set(all.flatMap((one) => one.hosts))])];
    const title = `${finding.title} (${counted(all.length, 'finding')})`;
    const caveat = all.find((one) => one.caveat)?.caveat ?? null;
    return cellsOf({ ...finding, first_seen: all[0].first_seen, hosts, title, caveat });
  });
  const note = ['', 'The same finding on many hosts is one line, under the id of one. --all lists each.'];
  return [...tableLines([HEADINGS, ...rows]), ...(groups.length < findings.length ? note : [])];
}

export function addFindings(program: Command): void {
  subcommand(program, 'findings', "list the findings, with the panel's verdict and the examiner's decision on each")
    .requiredOption('--case <path>', 'a case folder or a bundle')
    .addOption(new Option('--min-severity <level>', 'leave out lesser ones').choices(LEVELS))
    .option('--all', 'list the same finding on many hosts once for each')
    .action(async (options: JsonOption & { case: string; minSeverity?: Level; all?: true }) => {
      const { minSeverity = LEVELS[0] } = options;
      const findings = (await listFindings(options.case)).filter(({ severity }) => reaches(severity, minSeverity));
      print(options, { findings }, () => linesOf(findings, options.all === true));
    });
}
