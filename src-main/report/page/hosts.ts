import { counted, listed } from '../../system/words';
import type { ReportHost } from '../hosts';
import { firstHostText, whereTo } from '../wording';
import { aside, bullets, capped, type Content, folding, headed, html, label, link, period, table, when } from './html';
import type { CaseView } from './view';

const MAX_LISTED = 20;
const MAX_HOSTS = 600;

function coverageCell({ records, first_event, last_event, coverage }: ReportHost): Content {
  return [
    first_event ? period(first_event, last_event) : 'No event log',
    aside(`${counted(records, 'record')} in ${counted(coverage.present.length, 'kind')} of artifact.`),
    coverage.missing.length > 0 &&
      aside(link('coverage', `${counted(coverage.missing.length, 'core artifact')} missing.`)),
  ];
}

function clocksOf(hosts: readonly ReportHost[]): Content {
  const jumps = hosts.flatMap(({ clock }) => clock.jumps);
  const jumpsIn = (some: typeof jumps): Content =>
    table(
      ['Host', 'Interval (UTC)', 'What the clock did'],
      some.map(({ host, direction, from, to }) => [
        host,
        period(from, to),
        direction === 'back'
          ? html`<b>Jumped back.</b> These times passed twice.`
          : 'Jumped forward, as after sleep or a correction.',
      ]),
    );
  const backFirst = ['back', 'forward'].flatMap((wanted) => jumps.filter(({ direction }) => direction === wanted));
  return headed('Where a clock jumped', capped(backFirst, MAX_LISTED, jumpsIn, 'report.json'));
}

export function hostsOf({ report, reviewed }: CaseView): Content {
  const known = new Map(report.hosts.map((host) => [host.name, host]));
  const toldOf = new Map(reviewed.hosts.map((told) => [told.name, told]));
  const rowOf = (name: string): Content[] => {
    const [host, told] = [known.get(name)!, toldOf.get(name)!];
    return [
      [
        html`<b>${host.name}</b>`,
        host.aliases.length > 0 && aside(`Also logged as ${host.aliases.join(', ')}`),
        known.size > 1 && aside(told.statement),
        host.clock.offset &&
          aside(html`<b>Its times are corrected by ${host.clock.offset} throughout this report.</b>`),
        host.clock.zone && aside(`Its local times were read as ${host.clock.zone}.`),
      ],
      [
        label(told.label),
        told.label !== host.verdict.label && aside(['The software said ', label(host.verdict.label)]),
      ],
      told.first_seen ? period(told.first_seen, told.last_seen) : told.label === 'MALICIOUS' ? 'Undated' : 'None shown',
      coverageCell(host),
    ];
  };
  const tableOf = (names: string[]): Content =>
    table(['Host', 'Verdict', 'Attacker activity (UTC)', 'Coverage (UTC)'], names.map(rowOf));
  const alone = reviewed.folded.hosts.filter(({ length }) => length === 1).flat();
  const groups = reviewed.folded.hosts.filter(({ length }) => length > 1);
  const together = groups.map((names) => {
    const { label: verdict, statement } = toldOf.get(names[0]!)!;
    const most = Math.ceil(MAX_HOSTS / groups.length);
    return html`<div class="alike">
      <p>${label(verdict)} <b>${counted(names.length, 'host')}:</b> ${listed(names)}.</p>
      ${aside(`The same is said of each, with its own times and numbers. For example: ${statement}`)}
      ${folding('Each host', capped(names, most, tableOf, 'the export of hosts'))}
    </div>`;
  });
  const first = firstHostText(reviewed);
  const hops = reviewed.incidents
    .flatMap(({ folded }) => folded.movements)
    .map((hop) => [
      when(hop.datetime),
      `: from ${hop.from_host} to ${whereTo(hop)}`,
      hop.account && `, as ${hop.account}`,
    ]);
  return [
    first && html`<p>${first}</p>`,
    capped(alone, MAX_HOSTS, tableOf, 'the export of hosts'),
    together,
    headed('From host to host', capped(hops, MAX_LISTED, bullets, 'the story')),
    clocksOf(report.hosts),
  ];
}
