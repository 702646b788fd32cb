import './findings.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Finding } from '../../api';
import { SeverityBadge, VerdictBadge } from '../../components/badge';
import { Page } from '../../components/layout';
import { Empty } from '../../components/states';
import { type Column, Table } from '../../components/table';
import { EvidenceText, Time } from '../../components/text';
import { LEVELS, words } from '../../format';
import { showFinding, useNavigation } from '../../stores/navigation';
import { useCase } from '../../stores/session';
import { FindingDetail } from './detail';

const COLUMNS: Column<Finding>[] = [
  {
    title: 'Severity',
    width: '82px',
    cell: ({ severity }) => <SeverityBadge level={severity} />,
    sortKey: ({ severity }) => LEVELS.indexOf(severity),
  },
  { title: 'Finding', cell: ({ title }) => <EvidenceText>{title}</EvidenceText>, sortKey: ({ title }) => title },
  {
    title: 'First seen',
    width: '156px',
    cell: ({ first_seen }) => <Time iso={first_seen} />,
    sortKey: ({ first_seen }) => first_seen ?? '',
  },
  {
    title: 'Panel',
    width: '96px',
    cell: ({ panel }) => panel && <VerdictBadge label={panel.convergence.label} />,
    sortKey: ({ panel }) => panel?.convergence.label ?? '',
  },
];

function searchable({ id, title, summary, host, attack, entities }: Finding): string {
  const names = [
    ...attack.flatMap((technique) => [technique.id, technique.name]),
    ...entities.map(({ value }) => value),
  ];
  return [id, title, summary, host, ...names].join('\n').toLowerCase();
}

export function Findings(): ReactNode {
  const { findings } = useCase().report;
  const findingId = useNavigation((navigation) => navigation.findingId);
  const [text, setText] = useState('');
  const [least, setLeast] = useState(LEVELS.length - 1);
  const shown = useMemo(
    () =>
      findings.filter((one) => LEVELS.indexOf(one.severity) <= least && searchable(one).includes(text.toLowerCase())),
    [findings, least, text],
  );
  const current = shown.find(({ id }) => id === findingId) ?? shown[0];
  const tools = (
    <>
      <input
        type="search"
        aria-label="Filter the findings"
        placeholder="Filter"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <select aria-label="Least severity" value={least} onChange={(event) => setLeast(Number(event.target.value))}>
        {LEVELS.map((level, rank) => (
          <option key={level} value={rank}>
            {words(level)} or above
          </option>
        ))}
      </select>
    </>
  );
  return (
    <Page title="Findings" tools={tools} fill>
      {current ? (
        <div className="findings">
          <Table
            label="Findings"
            columns={COLUMNS}
            rows={shown}
            keyOf={({ id }) => id}
            selected={current.id}
            onSelect={({ id }) => showFinding(id)}
          />
          <FindingDetail key={current.id} finding={current} />
        </div>
      ) : (
        <Empty title={findings.length > 0 ? 'No finding passes these filters' : 'The run raised no finding'} />
      )}
    </Page>
  );
}
