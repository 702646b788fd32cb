import type { ReactNode } from 'react';
import type { Stack, StackedHost, StackRow } from '../../api';
import { VerdictBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { Facts, Scroller, Section } from '../../components/layout';
import { Answer } from '../../components/states';
import { EvidenceText, Time } from '../../components/text';
import { Pager, usePagedTool } from '../../components/tool-result';
import { counted, formatCount } from '../../format';
import { inspectRecord } from '../../stores/inspector';
import { show } from '../../stores/navigation';
import { useSettled } from '../../stores/settled';
import { useStory } from '../../stores/story';

const PAGE_ROWS = 100;

/** One row of a stack, with each host that has it. */
export function StackDetail({ stack, row }: { stack: Stack; row: StackRow }): ReactNode {
  const { id, name, command, host_count, of_hosts, spellings } = row;
  const labels = new Map(useStory().hosts.map((host) => [host.name, host.label]));
  // Each call reads the whole stack, so none is made for a row that the arrow keys only pass.
  const isWanted = useSettled(id) === id;
  const paged = usePagedTool<StackedHost>('list_stacked_hosts', isWanted ? { stack, id } : null, PAGE_ROWS);
  const spelling = (one: StackedHost): ReactNode => (
    <EvidenceText mono>{[one.name, one.command].filter(Boolean).join('\n')}</EvidenceText>
  );
  return (
    <Scroller label="The selected row">
      <Facts>
        {[
          ['Counted as', <EvidenceText mono>{name}</EvidenceText>],
          ['Runs', command && <EvidenceText mono>{command}</EvidenceText>],
          ['Seen on', `${formatCount(host_count)} of the ${counted(of_hosts, 'host')} of the case`],
          ['Spellings', spellings > 1 && formatCount(spellings)],
        ]}
      </Facts>
      <Section title="Hosts, the earliest first" aside={<Pager of={paged} />}>
        <Answer of={paged}>
          {({ rows, audit_id }) => (
            <ul className="statements" aria-label="Hosts that have it">
              {rows.map((one, at) => (
                <li key={at}>
                  <div className="row">
                    <Link onClick={() => show('hosts', { host: one.host })}>
                      <EvidenceText>{one.host}</EvidenceText>
                    </Link>
                    {labels.get(one.host) === 'MALICIOUS' && <VerdictBadge label="MALICIOUS" />}
                    <span className="muted push">
                      <Time iso={one.first_seen} />, {counted(one.acts, 'time')}
                    </span>
                    <Link onClick={() => inspectRecord(one.record_ref, { auditId: audit_id })}>Record</Link>
                  </div>
                  {(at === 0 || spellings > 1) && <small className="muted">{spelling(one)}</small>}
                </li>
              ))}
            </ul>
          )}
        </Answer>
      </Section>
    </Scroller>
  );
}
