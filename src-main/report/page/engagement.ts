import type { ReportHost } from '../hosts';
import { examinersView } from './examiner';
import {
  aside,
  bullets,
  capped,
  code,
  type Content,
  counted,
  figure,
  headed,
  html,
  label,
  lines,
  link,
  period,
  table,
} from './html';
import type { CaseView } from './view';

const MAX_LISTED = 20;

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
  const listed = (some: typeof jumps): Content =>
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
  return headed('Where a clock jumped', capped(backFirst, MAX_LISTED, listed, 'report.json'));
}

export function hostsOf({ report: { hosts, movements } }: CaseView): Content {
  const rows = hosts.map((host) => [
    [
      html`<b>${host.name}</b>`,
      host.aliases.length > 0 && aside(`Also logged as ${host.aliases.join(', ')}`),
      hosts.length > 1 && aside(host.verdict.statement),
      host.clock.offset && aside(html`<b>Its times are corrected by ${host.clock.offset} throughout this report.</b>`),
      host.clock.zone && aside(`Its local times were read as ${host.clock.zone}.`),
    ],
    label(host.verdict.label),
    host.first_activity
      ? period(host.first_activity, host.last_activity)
      : host.verdict.label === 'MALICIOUS'
        ? 'Undated'
        : 'None shown',
    coverageCell(host),
  ]);
  const logons = movements.map(({ statement }) => statement);
  return [
    table(['Host', 'Verdict', 'Attacker activity (UTC)', 'Coverage (UTC)'], rows),
    headed('Logons from hosts with attacker activity', capped(logons, MAX_LISTED, bullets, 'report.json')),
    clocksOf(hosts),
  ];
}

export function exceptionsOf({ report, numbers }: CaseView): Content {
  return table(
    ['Exception', 'Author and reason', 'Explains'],
    report.exceptions.map(({ id, kind, scope, author, reason, finding_ids, matches, warning }) => [
      [html`<b>${kind === 'collection' ? 'The responder’s collection' : 'Known good'}:</b> ${scope}`, aside(code(id))],
      [html`<span class="note">${reason}</span>`, aside(author)],
      lines([
        finding_ids.map((finding) => [link(finding, `[${numbers.get(finding)}]`), ' ']),
        matches > 0 && aside(`Matches: ${figure(matches)}`),
        warning && html`<b>${warning}</b>`,
      ]),
    ]),
  );
}

/** A later run may no longer raise a finding. What examiners said of it is kept. */
export function reviewsLeftBehind(view: CaseView): Content {
  const gone = view.review.findings.filter(({ finding_id }) => !view.numbers.has(finding_id));
  return headed(
    'Notes on findings that are no longer raised',
    gone.map(({ finding_id, was }) => [
      html`<p><b>${was?.title}</b> ${was?.host} ${code(finding_id)}</p>`,
      examinersView(view, finding_id),
    ]),
  );
}
