import { Clock, Scale, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../api';
import { SeverityBadge, VerdictBadge } from '../../components/badge';
import { Button, Link } from '../../components/button';
import { AuditLink, RecordLinks, Statements } from '../../components/citation';
import { Facts, Section } from '../../components/layout';
import { ModelMark, ModelQuotes } from '../../components/model';
import { RunButton } from '../../components/run-dialog';
import { EvidenceText, Time } from '../../components/text';
import { counted, words } from '../../format';
import type { ListedFinding } from '../../stores/findings';
import { show, showAround, showInTimeline } from '../../stores/navigation';
import { ExceptionDialog } from '../exceptions/exception-dialog';
import { ExceptionBadge } from '../exceptions/exceptions';
import { FindingReview } from './review';

function Rule({ rule }: { rule: Finding['rules'][number] }): ReactNode {
  const { title, description, author, built_in, false_positives } = rule;
  return (
    <div>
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
  );
}

function EntityLink({ type, value }: Finding['entities'][number]): ReactNode {
  // Records give an account's domain and name apart as often as together.
  const text = type === 'account' ? value.split('\\').at(-1) : value;
  return (
    <Link
      title="Search the timeline for this"
      onClick={() => showInTimeline(type === 'file' ? { path: value } : { text })}
    >
      <EvidenceText mono>{value}</EvidenceText>
    </Link>
  );
}

function Particulars({ finding }: { finding: ListedFinding }): ReactNode {
  const { hosts, first_seen, last_seen, techniques, audit_ids, machine, own } = finding;
  const nameOf = (id: string): string => machine?.attack.find((technique) => technique.id === id)?.name ?? '';
  return (
    <Facts>
      {[
        ['Made by', own && <EvidenceText>{own.examiner}</EvidenceText>],
        ['Host', <EvidenceText>{hosts.join(', ')}</EvidenceText>],
        ['First seen', <Time iso={first_seen} precise />],
        ['Last seen', last_seen !== first_seen && <Time iso={last_seen} precise />],
        ...(machine?.entities ?? []).map((entity) => [words(entity.type), <EntityLink {...entity} />] as const),
        ['ATT&CK', techniques.length > 0 && techniques.map((id) => <div key={id}>{`${id} ${nameOf(id)}`}</div>)],
        ['Attested by', machine?.artifacts.join(', ')],
        [
          'Audit entries',
          <span className="row">
            {audit_ids.map((id) => (
              <AuditLink key={id} id={id} />
            ))}
          </span>,
        ],
      ]}
    </Facts>
  );
}

export function FindingDetail({ finding, alike }: { finding: ListedFinding; alike: string[] }): ReactNode {
  const { id, hosts, first_seen, record_refs, machine } = finding;
  const { corroboration = [], context = [], rules = [], count = 0, panel, second_panel, model_written } = machine ?? {};
  const cited =
    count > record_refs.length
      ? `${record_refs.length} cited of ${counted(count, 'match', 'matches')}`
      : counted(record_refs.length, 'record');
  return (
    <>
      <header className="stack">
        <div className="row">
          <SeverityBadge level={finding.severity} />
          {panel && <VerdictBadge label={panel.convergence.label} />}
          {machine?.exception && <ExceptionBadge kind={machine.exception.kind} />}
          {model_written && <ModelMark />}
          <span className="muted mono">{id}</span>
        </div>
        <h2 className="finding-title">
          <EvidenceText>{finding.title}</EvidenceText>
        </h2>
        <p>
          <EvidenceText>{finding.summary}</EvidenceText>
        </p>
        <div className="row">
          {first_seen && (
            <Button
              icon={Clock}
              onClick={() => showAround(first_seen, { host: machine && hosts[0], record_ref: record_refs[0] })}
            >
              Show in the timeline
            </Button>
          )}
          {(panel ?? second_panel) && (
            <Button icon={Scale} onClick={() => show('panel', { subject: id })}>
              Read the panel's claims
            </Button>
          )}
          {panel && !machine?.exception && (
            <RunButton
              label="Mark as known good…"
              icon={ShieldCheck}
              dialog={(onClose) => <ExceptionDialog finding={machine} onClose={onClose} />}
            />
          )}
        </div>
      </header>
      {model_written && (
        <Section title="What the model quoted">
          <p className="muted">
            <EvidenceText>{`${model_written.model} wrote this finding. Its quotes are in the records; its reading of them is for you to judge.`}</EvidenceText>
          </p>
          <ModelQuotes quotes={model_written.quotes} />
        </Section>
      )}
      <FindingReview finding={finding} alike={alike} />
      <Section title="Records" aside={<small className="muted">{cited}</small>}>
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
        <Particulars finding={finding} />
      </Section>
      {rules.length > 0 && !model_written && (
        <Section title="Raised by">
          {rules.map((rule) => (
            <Rule key={rule.id} rule={rule} />
          ))}
        </Section>
      )}
    </>
  );
}
