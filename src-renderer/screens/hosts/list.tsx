import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { RebuildHost, Report, ToldHost } from '../../api';
import { Badge, VerdictBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { type Sortable, useSorted } from '../../components/sorting';
import { EvidenceText, Time } from '../../components/text';
import { counted } from '../../format';
import { changePlace } from '../../stores/places';

export interface Views {
  host: Report['hosts'][number];
  /** As reviewed. */
  told: ToldHost;
  /** The machine's own view, if that is another. */
  machines: ToldHost | undefined;
  rebuild: RebuildHost | undefined;
  isFirst: boolean;
}

const WORST_FIRST = ['MALICIOUS', 'UNCERTAIN', 'BENIGN'];
/** It sorts after any time or name. */
const NONE = '\uffff';

const jumpsBack = ({ host }: Views): number => host.clock.jumps.filter(({ direction }) => direction === 'back').length;

const COLUMNS: Sortable<Views>[] = [
  { title: 'Host', sortKey: ({ told }) => told.name },
  { title: 'Verdict', sortKey: ({ told }) => WORST_FIRST.indexOf(told.label) },
  { title: 'First attacker activity', sortKey: ({ told }) => told.first_seen ?? NONE },
  { title: 'Last attacker activity', sortKey: ({ told }) => told.last_seen ?? NONE },
  { title: 'Reached from', sortKey: ({ rebuild }) => rebuild?.reached_from ?? NONE },
  { title: 'Steps', sortKey: ({ told }) => -told.steps },
  { title: 'Coverage', sortKey: ({ host }) => -host.coverage.missing.length },
  { title: 'Clock', sortKey: (views) => -jumpsBack(views) },
];

const timeOrDash = (iso: string | null): ReactNode => (iso ? <Time iso={iso} /> : '–');

const Row = memo(function Row({ views, isChosen }: { views: Views; isChosen: boolean }): ReactNode {
  const { host, told, machines, rebuild, isFirst } = views;
  const { name, coverage, clock } = host;
  const back = jumpsBack(views);
  const row = useRef<HTMLTableRowElement>(null);
  useEffect(() => void (isChosen && row.current!.scrollIntoView({ block: 'nearest' })), [isChosen]);
  return (
    <tr ref={row}>
      <td>
        <Link aria-current={isChosen} onClick={() => changePlace('hosts', { host: name })}>
          <EvidenceText>{name}</EvidenceText>
        </Link>
        {told.other_names.length > 0 && (
          <div className="muted">
            <EvidenceText>{`also ${told.other_names.join(', ')}`}</EvidenceText>
          </div>
        )}
      </td>
      <td>
        <VerdictBadge label={told.label} /> {isFirst && <Badge tone="accent">First host</Badge>}
        {machines && <div className="muted">Machine's view: {machines.label.toLowerCase()}</div>}
      </td>
      {(['first_seen', 'last_seen'] as const).map((end) => (
        <td key={end}>
          {timeOrDash(told[end])}
          {machines && <div className="muted">{timeOrDash(machines[end])}</div>}
        </td>
      ))}
      <td>
        <EvidenceText>{rebuild?.reached_from ?? '–'}</EvidenceText>
      </td>
      <td>{told.steps || '–'}</td>
      <td>{`${counted(coverage.present.length, 'artifact')}, ${coverage.missing.length} missing`}</td>
      <td>
        {[clock.offset, clock.zone].filter(Boolean).join(', ') || 'As recorded'}{' '}
        {back > 0 && <Badge tone="warn">{counted(back, 'jump back', 'jumps back')}</Badge>}
      </td>
    </tr>
  );
});

export function HostList({ hosts, chosen }: { hosts: readonly Views[]; chosen: Views | undefined }): ReactNode {
  const { rows, ariaSort, heading } = useSorted('Hosts', COLUMNS, hosts);
  return (
    <div className="host-list">
      <table className="plain-table" aria-label="Hosts">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column.title} aria-sort={ariaSort(column)}>
                {heading(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((views) => (
            <Row key={views.told.name} views={views} isChosen={views === chosen} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
