import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Stack, StackRow } from '../../api';
import { Button } from '../../components/button';
import { Choice, SearchBox } from '../../components/filters';
import { Page } from '../../components/layout';
import { Answer, Empty } from '../../components/states';
import { type Column, Table } from '../../components/table';
import { EvidenceText, Time } from '../../components/text';
import { Absent, Pager, usePagedTool } from '../../components/tool-result';
import { formatCount } from '../../format';
import { exportToolRows } from '../../stores/exports';
import { usePlace } from '../../stores/places';
import { useCase, useSession } from '../../stores/session';
import { useSettled } from '../../stores/settled';
import { StackDetail } from './detail';

const TOOL = 'stack_across_hosts';
const PAGE_ROWS = 2000;

/** Each with the artifacts whose absence bears on it. */
const STACKS: Record<Stack, { title: string; draws: string[] }> = {
  programs: { title: 'Programs', draws: ['process_events', 'prefetch', 'amcache', 'system_hive'] },
  services: { title: 'Services and drivers', draws: ['system_hive'] },
  tasks: { title: 'Scheduled tasks', draws: ['scheduled_tasks'] },
  autostarts: { title: 'Autostarts', draws: ['autostarts'] },
  accounts: { title: 'Accounts kept or created', draws: ['sam'] },
  logons: { title: 'Accounts that logged on', draws: ['logon_events'] },
};

const clipped = (text: string): ReactNode => (
  <span title={text}>
    <EvidenceText mono>{text}</EvidenceText>
  </span>
);

function columnsOf(rows: readonly StackRow[]): Column<StackRow>[] {
  const command: Column<StackRow> = {
    title: 'Runs',
    width: 'minmax(120px, 2fr)',
    cell: (row) => clipped(row.command ?? ''),
    sortKey: (row) => row.command ?? '',
  };
  return [
    {
      title: 'Hosts',
      width: '68px',
      numeric: true,
      cell: ({ host_count }) => formatCount(host_count),
      sortKey: ({ host_count }) => host_count,
    },
    { title: 'Name', cell: ({ name }) => clipped(name), sortKey: ({ name }) => name },
    ...(rows.some((row) => row.command !== null) ? [command] : []),
    {
      title: 'First on',
      width: '120px',
      cell: ({ hosts }) => <EvidenceText>{hosts[0]!}</EvidenceText>,
      sortKey: ({ hosts }) => hosts[0]!,
    },
    {
      title: 'First seen',
      width: '156px',
      cell: ({ first_seen }) => <Time iso={first_seen} />,
      sortKey: ({ first_seen }) => first_seen ?? '',
    },
  ];
}

export function Stacking(): ReactNode {
  const { hosts } = useCase().report;
  const isBusy = useSession((session) => session.job !== null);
  const [{ stack = 'programs', text = '', host = '', selected }, change] = usePlace('stacking');
  const args = { stack, contains: useSettled(text.trim()) || undefined, host: host || undefined };
  const paged = usePagedTool<StackRow>(TOOL, args, PAGE_ROWS);
  const tools = (
    <>
      <Choice
        label="What to count"
        value={stack}
        options={Object.entries(STACKS).map(([name, { title }]) => [name, title])}
        onChange={(stack) => change({ stack: stack as Stack, selected: undefined })}
      />
      <Choice
        label="On which host"
        value={host}
        options={[['', 'On any host'], ...hosts.map(({ name }) => [name, name] as const)]}
        onChange={(host) => change({ host })}
      />
      <SearchBox label="Filter by name or command" value={text} onChange={(text) => change({ text })} />
      <span className="push" />
      <Pager of={paged} />
      <Button icon={Download} disabled={isBusy} onClick={() => exportToolRows({ tool: TOOL, args, format: '.csv' })}>
        Export…
      </Button>
    </>
  );
  return (
    <Page title="Stacking" tools={tools} fill>
      <Answer of={paged}>
        {(result) => {
          const current = result.rows.find(({ id }) => id === selected) ?? result.rows[0];
          const absent = result.absent.filter(({ artifact }) => STACKS[stack].draws.includes(artifact));
          return (
            <div className="stacked">
              <Absent result={{ ...result, absent }} />
              {current ? (
                <div className="list-and-detail">
                  <Table
                    label="The stack"
                    columns={columnsOf(result.rows)}
                    rows={result.rows}
                    keyOf={({ id }) => id}
                    selected={current.id}
                    onSelect={({ id }) => change({ selected: id })}
                  />
                  {!paged.loading && <StackDetail stack={stack} row={current} />}
                </div>
              ) : (
                <Empty title={text || host ? 'Nothing passes these filters' : 'The evidence shows none'} />
              )}
            </div>
          );
        }}
      </Answer>
    </Page>
  );
}
