import { CLOUD_RECORDS } from '../artifacts/catalogue';
import { CLOUD, type Platform, UNIX } from '../artifacts/coverage';
import { mappingsOf } from '../sigma/log-sources';
import { groupBy, sortedBy } from '../system/order';
import { isSideFile } from '../system/side-files';
import { counted } from '../system/words';
import { blockingFaults } from './coverage';
import { coverageFor, type Inventory, platformOfHost } from './inventory';
import type { Playbook } from './playbook';
import type { Gap } from './results';

const EXAMPLES = 3;

function gapOver(kind: Gap['kind'], subject: string, what: string, items: string[]): Gap[] {
  const examples = items.slice(0, EXAMPLES).join('; ') + (items.length > EXAMPLES ? '; …' : '.');
  return items.length > 0 ? [{ kind, host: null, subject, message: `${what}: ${examples}` }] : [];
}

function fileGaps(sources: Inventory['sources']): Gap[] {
  const byStatus = groupBy(
    sources.filter((source) => !isSideFile(source)),
    (source) => source.status,
  );
  const sideFiles = sources.filter(isSideFile);
  const sideKinds = [...groupBy(sideFiles, ({ note }) => note)].map(([note, files]) => `${note} (${files.length})`);
  const over = (status: Inventory['sources'][number]['status'], kind: Gap['kind'], what: string): Gap[] => {
    const files = byStatus.get(status) ?? [];
    const paths = files.map(({ path, note }) => (note === null ? path : `${path} (${note})`));
    return gapOver(kind, status, `${counted(files.length, 'file')} ${what}`, paths);
  };
  return [
    ...over('unread', 'unread_files', 'could not be read'),
    ...over('not_understood', 'unread_files', 'in no format that Probative reads'),
    ...over('partial', 'damaged_files', 'read with warnings'),
    ...gapOver(
      'unread_files',
      'side_files',
      `${counted(sideFiles.length, 'known side file')} not read, by kind`,
      sideKinds,
    ),
  ];
}

function coreFileGaps(inventory: Inventory, playbook: Playbook): Gap[] {
  return inventory.hosts.flatMap(({ host }) => {
    const files = blockingFaults(host, inventory, playbook).map(({ path, problem }) => `${path} ${problem}`);
    const what = `Unread or incomplete files that may hold a core source of ${host}`;
    return gapOver('unread_files', 'core_sources', what, files).map((gap) => ({ ...gap, host }));
  });
}

/** A warning about an export is often a question, such as which order its dates are in, so it is quoted. */
function importGaps(sources: Inventory['sources']): Gap[] {
  const imports = sources.filter(({ second_hand }) => second_hand);
  const doubts = imports.flatMap(({ path, warnings: [first] }) =>
    first ? `${path}: ${first.message.replace(/\.$/, '')}` : [],
  );
  return [
    ...gapOver('damaged_files', 'imports', `${counted(doubts.length, 'imported file')} to check`, doubts),
    ...gapOver(
      'assumption',
      'second_hand',
      `${counted(imports.length, 'file')} of second-hand records, which another tool wrote and may have filtered`,
      imports.map(({ path }) => path),
    ),
  ];
}

const PRODUCTS = new Map<string, Platform[]>(Object.entries({ windows: ['windows'], linux: UNIX, macos: ['macos'] }));

/** Rules for a platform that the case does not have miss nothing. A correlation rule may name several log sources. */
function bearsOn(logsources: string, held: ReadonlySet<Platform>): boolean {
  return logsources.split(', ').some((logsource) => {
    const mappings = mappingsOf(logsource);
    const isCloud = mappings.length > 0 && mappings.every(({ artifact }) => CLOUD_RECORDS.includes(artifact));
    const platforms = isCloud ? CLOUD : PRODUCTS.get(logsource.split('/')[0]!);
    return platforms?.some((platform) => held.has(platform)) ?? true;
  });
}

function ruleGaps(coverage: Inventory['coverage']): Gap[] {
  const byHost = groupBy(
    coverage.filter(({ kind }) => kind === 'present'),
    ({ host }) => host,
  );
  const held = new Set([...byHost].map(([host, rows]) => platformOfHost(host, rows)));
  const idle = coverage.filter(({ kind, subject }) => kind === 'rules_without_source' && bearsOn(subject, held));
  const broken = coverage.filter(({ kind }) => kind === 'rule_cannot_run');
  const idleRules = counted(
    idle.reduce((sum, { count }) => sum + count, 0),
    'rule',
  );
  return [
    ...gapOver(
      'rules_not_run',
      'no_source',
      `${idleRules} had no records to run on, by log source`,
      sortedBy(idle, ({ count }) => -count).map(({ subject, count }) => `${subject} (${count})`),
    ),
    ...gapOver(
      'rules_not_run',
      'cannot_run',
      `${counted(broken.length, 'rule')} cannot run ("probative rules check" lists them)`,
      broken.map(({ subject, message }) => `${subject} (${message})`),
    ),
  ];
}

/** What the run could not see. */
export function gapsOf(inventory: Inventory, playbook: Playbook): Gap[] {
  const { sources, coverage } = inventory;
  const absent = [...groupBy(coverage, ({ host }) => host)].flatMap(([host, rows]) => {
    const expected: readonly string[] = coverageFor(platformOfHost(host, rows), playbook).expected;
    return rows.filter(({ kind, subject }) => kind === 'absent' && expected.includes(subject));
  });
  const assumed = coverage.filter(({ kind }) => kind === 'assumption');
  return [
    ...coreFileGaps(inventory, playbook),
    ...importGaps(sources),
    ...absent.map(({ host, subject, message }): Gap => ({
      kind: 'absent_artifact',
      host,
      subject,
      message: `${message}: none in the evidence for ${host}.`,
    })),
    ...fileGaps(sources),
    ...assumed.map(({ host, subject, message }): Gap => ({ kind: 'assumption', host, subject, message })),
    ...ruleGaps(coverage),
  ];
}

export function cutShort(left: number, maxIterations: number): Gap {
  const message = `The run stopped at its cap of ${maxIterations} iterations with ${counted(left, 'pivot')} not followed. Raise --max-iterations to follow them.`;
  return { kind: 'cut_short', host: null, subject: 'iterations', message };
}

export function linksLeft(isTooLarge: boolean): Gap {
  const why = isTooLarge ? 'it passed the limit on its acts' : 'the run reached its cap of iterations';
  const message = `The story may be incomplete: links were left to follow when ${why}.`;
  return { kind: 'cut_short', host: null, subject: 'links', message };
}
