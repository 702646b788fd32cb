import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../api';
import { SeverityBadge } from '../../components/badge';
import { Button, Link } from '../../components/button';
import { AuditLink, RecordLinks, Statements } from '../../components/citation';
import { Facts, Scroller, Section } from '../../components/layout';
import { EvidenceText, Time } from '../../components/text';
import { counted, words } from '../../format';
import { showAround, showInTimeline } from '../../stores/navigation';

function Rules({ rules }: Pick<Finding, 'rules'>): ReactNode {
  return rules.map(({ id, title, description, author, built_in, false_positives }) => (
    <div key={id}>
      <strong>
        <EvidenceText>{title}</EvidenceText>
      </strong>{' '}
      <small className="muted">
        <EvidenceText>{built_in ? 'built in' : `added rule, by ${author ?? 'an unnamed author'}`}</EvidenceText>
      </small>
      <p>
        <EvidenceText>{description ?? ''}</EvidenceText>
      </p>
      {false_positives.length > 0 && (
        <p className="muted">
          <EvidenceText>{`Innocent causes: ${false_positives.join('; ')}`}</EvidenceText>
        </p>
      )}
    </div>
  ));
}

function Entities({ entities }: Pick<Finding, 'entities'>): ReactNode {
  return (
    <Facts>
      {entities.map(({ type, value }) => [
        words(type),
        <Link
          title="Search the timeline for this"
          // Records give an account's domain and name apart as often as together.
          onClick={() => showInTimeline({ text: type === 'account' ? value.split('\\').at(-1) : value })}
        >
          <EvidenceText mono>{value}</EvidenceText>
        </Link>,
      ])}
    </Facts>
  );
}

export function FindingDetail({ finding }: { finding: Finding }): ReactNode {
  const { host, first_seen, last_seen, record_refs, corroboration, context, attack, count } = finding;
  return (
    <Scroller label="The selected finding">
      <header className="stack">
        <div className="row">
          <SeverityBadge level={finding.severity} />
          <span className="muted mono">{finding.id}</span>
          <span className="push" />
          {first_seen && (
            <Button icon={Clock} onClick={() => showAround(first_seen, { host, record_ref: record_refs[0] })}>
              Show in the timeline
            </Button>
          )}
        </div>
        <h2 className="finding-title">
          <EvidenceText>{finding.title}</EvidenceText>
        </h2>
        <p>
          <EvidenceText>{finding.summary}</EvidenceText>
        </p>
      </header>
      <Section
        title="Records"
        aside={
          <small className="muted">
            {count > record_refs.length
              ? `${record_refs.length} cited of ${counted(count, 'match', 'matches')}`
              : counted(record_refs.length, 'record')}
          </small>
        }
      >
        <RecordLinks refs={record_refs} auditId={finding.audit_ids[0]} />
      </Section>
      {corroboration.length > 0 && (
        <Section title="Corroboration">
          <Statements of={corroboration} />
        </Section>
      )}
      {context.length > 0 && (
        <Section title="What pivots showed">
          <Statements of={context} />
        </Section>
      )}
      <Section title="Particulars">
        <Facts>
          {[
            ['Host', <EvidenceText>{host}</EvidenceText>],
            ['First seen', <Time iso={first_seen} precise />],
            ['Last seen', last_seen !== first_seen && <Time iso={last_seen} precise />],
            ['ATT&CK', attack.length > 0 && attack.map(({ id, name }) => <div key={id}>{`${id} ${name ?? ''}`}</div>)],
            ['Attested by', finding.artifacts.join(', ')],
            [
              'Audit entries',
              <span className="row">
                {finding.audit_ids.map((id) => (
                  <AuditLink key={id} id={id} />
                ))}
              </span>,
            ],
          ]}
        </Facts>
      </Section>
      {finding.entities.length > 0 && (
        <Section title="Entities">
          <Entities entities={finding.entities} />
        </Section>
      )}
      {finding.rules.length > 0 && (
        <Section title="Raised by">
          <Rules rules={finding.rules} />
        </Section>
      )}
    </Scroller>
  );
}
