import './findings.css';
import { type ReactNode, useMemo } from 'react';
import { Badge, SeverityBadge, VerdictBadge } from '../../components/badge';
import { Button } from '../../components/button';
import { Choice, SearchBox } from '../../components/filters';
import { hostsInBrief } from '../../components/host-names';
import { Page, Scroller } from '../../components/layout';
import { ModelMark } from '../../components/model';
import { Empty } from '../../components/states';
import { type Column, Table } from '../../components/table';
import { MakerBadge } from '../../components/reviewers-notes';
import { EvidenceText, Time } from '../../components/text';
import { counted, formatCount, LEVELS, words } from '../../format';
import { type FindingRow, type ListedFinding, rowsOf, useFindings } from '../../stores/findings';
import { usePlace } from '../../stores/places';
import { useCase } from '../../stores/session';
import { useStory } from '../../stores/story';
import { ExceptionBadge } from '../exceptions/exceptions';
import { AlikeFindings, alikeOf } from './alike';
import { FindingDetail } from './detail';
import { DecisionMark } from './review';

const HOST: Column<FindingRow> = {
  title: 'Host',
  width: '130px',
  cell: ({ hosts }) => <EvidenceText>{hostsInBrief(hosts)}</EvidenceText>,
  sortKey: ({ hosts }) => hosts.join(),
};

const COLUMNS: Column<FindingRow>[] = [
  {
    title: 'Severity',
    width: '80px',
    cell: ({ severity }) => <SeverityBadge level={severity} />,
    sortKey: ({ severity }) => LEVELS.indexOf(severity),
  },
  {
    title: 'Finding',
    cell: ({ title, stands, reviewed, all }) => (
      <span className={stands ? '' : 'muted'} title={title}>
        <DecisionMark decision={reviewed?.decision} />
        {all.length > 1 && <Badge>{formatCount(all.length)} ×</Badge>} <EvidenceText>{title}</EvidenceText>
      </span>
    ),
    sortKey: ({ title }) => title,
  },
  {
    title: 'First seen',
    width: '156px',
    cell: ({ first_seen }) => <Time iso={first_seen} />,
    sortKey: ({ first_seen }) => first_seen ?? '',
  },
  {
    title: 'Panel',
    width: '116px',
    cell: ({ id, machine }) =>
      machine?.exception ? (
        <ExceptionBadge kind={machine.exception.kind} />
      ) : machine ? (
        machine.panel ? (
          <VerdictBadge label={machine.panel.convergence.label} />
        ) : (
          <ModelMark />
        )
      ) : (
        <MakerBadge id={id} />
      ),
    sortKey: ({ machine }) => machine?.panel?.convergence.label ?? '',
  },
];

const STATUSES: Record<string, (finding: ListedFinding) => boolean> = {
  'Not yet reviewed': ({ reviewed }) => (reviewed?.decision ?? 'undecided') === 'undecided',
  Confirmed: ({ reviewed }) => reviewed?.decision === 'confirmed',
  Rejected: ({ reviewed }) => reviewed?.decision === 'rejected',
  'Judged malicious': ({ machine }) => machine?.panel?.convergence.label === 'MALICIOUS',
  'Judged uncertain': ({ machine }) => machine?.panel?.convergence.label === 'UNCERTAIN',
  'Judged benign': ({ machine }) => machine?.panel?.convergence.label === 'BENIGN',
  'Under an exception': ({ machine }) => machine?.exception !== undefined,
  'Model-written': ({ machine }) => machine?.model_written !== undefined,
  "Examiners' own": ({ own }) => own !== undefined,
};

function searchable({ id, title, summary, hosts, techniques, machine }: ListedFinding): string {
  const names = [
    ...(machine?.attack ?? []).map(({ name }) => name),
    ...(machine?.entities ?? []).map(({ value }) => value),
  ];
  return [id, title, summary, ...hosts, ...techniques, ...(machine?.tactics ?? []), ...names].join('\n').toLowerCase();
}

export function Findings(): ReactNode {
  const findings = useFindings();
  const hasSeveralHosts = useCase().report.hosts.length > 1;
  const [{ finding: findingId, text = '', least = '', status = '', isUnfolded = false }, change] = usePlace('findings');
  const shown = useMemo(
    () =>
      findings
        .filter(({ severity }) => !least || LEVELS.indexOf(severity) <= LEVELS.findIndex((level) => level === least))
        .filter(STATUSES[status] ?? (() => true))
        .filter((finding) => !text || searchable(finding).includes(text.toLowerCase())),
    [findings, text, least, status],
  );
  const lines = useStory().folded.findings;
  const rows = useMemo(() => rowsOf(shown, isUnfolded ? [] : lines), [shown, lines, isUnfolded]);
  const row = rows.find(({ all }) => all.some(({ id }) => id === findingId)) ?? rows[0];
  const current = row?.all.find(({ id }) => id === findingId) ?? row?.all[0];
  const tools = (
    <>
      <SearchBox label="Filter the findings" value={text} onChange={(text) => change({ text })} />
      <Choice
        label="Severity"
        value={least}
        options={[
          ['', 'Any severity'],
          ...LEVELS.slice(0, -1).map((level) => [level, `${words(level)} or above`] as const),
        ]}
        onChange={(least) => change({ least })}
      />
      <Choice
        label="Status"
        value={status}
        options={[['', 'Any status'], ...Object.keys(STATUSES).map((status) => [status, status] as const)]}
        onChange={(status) => change({ status })}
      />
      {lines.some(({ finding_ids }) => finding_ids.length > 1) && (
        <Button aria-pressed={!isUnfolded} onClick={() => change({ isUnfolded: !isUnfolded })}>
          Fold alike findings
        </Button>
      )}
      <span className="muted push when-wide" role="status">
        {shown.length < findings.length && `${formatCount(shown.length)} of `}
        {counted(findings.length, 'finding')}
      </span>
    </>
  );
  return (
    <Page title="Findings" tools={tools} fill>
      {row && current ? (
        <div className="list-and-detail">
          <Table
            label="Findings"
            columns={hasSeveralHosts ? [...COLUMNS, HOST] : COLUMNS}
            rows={rows}
            keyOf={({ id }) => id}
            selected={row.id}
            onSelect={({ id }) => change({ finding: id })}
          />
          <Scroller key={row.id} label="The selected finding">
            <AlikeFindings row={row} selected={current.id} />
            <FindingDetail key={current.id} finding={current} alike={alikeOf(row, current)} />
          </Scroller>
        </div>
      ) : findings.length > 0 ? (
        <Empty title="No finding passes these filters">
          <Button onClick={() => change({ text: '', least: '', status: '' })}>Clear the filters</Button>
        </Empty>
      ) : (
        <Empty title="The run raised no finding">
          <p>That is not proof of a clean host. The overview says what the evidence could not show.</p>
        </Empty>
      )}
    </Page>
  );
}
