import { periodOf } from '../../agent/periods';
import { groupBy, sortedBy } from '../../system/order';
import { isSideFile } from '../../system/side-files';
import { counted, figure, listed } from '../../system/words';
import type { Report } from '../report';
import { folded } from '../view/alike';
import { hostsInBrief } from '../wording';
import { aside, bullets, capped, code, type Content, folding, headed, html, period, table } from './html';
import type { CaseView } from './view';

const MAX_LISTED_FILES = 100;
const MAX_LISTED_GAPS = 500;
const MAX_LISTED_HOLDINGS = 50;

type Source = Report['coverage']['sources'][number];

const STATUSES: Record<Source['status'], string> = {
  parsed: 'read in full',
  partial: 'read with warnings',
  companion: 'read with another file',
  container: 'unpacked',
  duplicate: 'the same as another',
  empty: 'empty',
  memory_image: 'kept for Volatility',
  not_understood: 'not understood',
  unread: 'unreadable',
};

function problemOf({ status, note, warnings, warning_count }: Source): string {
  const [first] = warnings;
  if (!first) return note ?? STATUSES[status];
  return `${counted(warning_count, 'warning')}. At offset ${first.offset}: ${first.message}`;
}

/** One table for each host, or for many that have the same kinds of artifact. */
function holdingsOf(artifacts: Report['coverage']['artifacts']): Content {
  const groups = folded(
    [...groupBy(artifacts, ({ host }) => host!)],
    ([, rows]) => rows.map(({ subject }) => subject).join(),
    ([host]) => host,
  );
  const tableOf = (group: (typeof groups)[number]): Content => {
    const hosts = group.map(([host]) => host);
    const kinds = groupBy(
      group.flatMap(([, rows]) => rows),
      ({ message }) => message,
    );
    const rows = [...kinds].map(([kind, all]) => {
      const span = periodOf(all);
      return [
        kind,
        figure(all.reduce((sum, { count }) => sum + count, 0)),
        period(span?.from ?? null, span?.to ?? null),
      ];
    });
    return headed(`What the evidence holds for ${hostsInBrief(hosts)}`, [
      hosts.length > 1 && aside('In all. One host may cover less: report.json has the counts and spans of each.'),
      table(['Artifact', 'Records', 'Span (UTC)'], rows),
      whichHosts(hosts),
    ]);
  };
  return capped(groups, MAX_LISTED_HOLDINGS, (some) => some.map(tableOf), 'report.json');
}

const whichHosts = (hosts: string[]): Content => hosts.length > 1 && folding('Which hosts', aside(listed(hosts)));

export function coverageOf({ report, reviewed }: CaseView): Content {
  const { artifacts, sources } = report.coverage;
  const gaps = reviewed.folded.gaps.map(({ message, hosts }) => [
    message,
    hosts.length < report.hosts.length && whichHosts(hosts),
  ]);
  const tally = Object.entries(STATUSES).flatMap(([status, words]) => {
    const count = sources.filter((source) => source.status === status).length;
    return count > 0 ? `${figure(count)} ${words}` : [];
  });
  const troubled = sortedBy(
    sources.filter((source) => ['partial', 'unread', 'not_understood'].includes(source.status) && !isSideFile(source)),
    ({ status }) => Number(status === 'not_understood'),
  );
  const files = (some: Source[]): Content =>
    table(
      ['File', 'What went wrong'],
      some.map((source) => [code(source.path), problemOf(source)]),
    );
  return [
    headed('What could not be seen, and what was assumed', capped(gaps, MAX_LISTED_GAPS, bullets, 'report.json')),
    holdingsOf(artifacts),
    headed('Files', [
      html`<p>${counted(sources.length, 'file')}: ${tally.join(', ')}.</p>`,
      capped(troubled, MAX_LISTED_FILES, files, 'report.json'),
    ]),
  ];
}
