import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Report } from '../../api';
import { Badge } from '../../components/badge';
import { FindingLink } from '../../components/finding-link';
import { Callout, Facts, Page } from '../../components/layout';
import { RunButton, WithdrawButton } from '../../components/run-dialog';
import { Empty } from '../../components/states';
import { EvidenceText } from '../../components/text';
import { useCase } from '../../stores/session';
import { ExceptionDialog } from './exception-dialog';

type Exception = Report['exceptions'][number];

export function ExceptionBadge({ kind }: Pick<Exception, 'kind'>): ReactNode {
  return <Badge tone="accent">{kind === 'collection' ? 'Own collection' : 'Known good'}</Badge>;
}

function Card({ id, kind, scope, author, reason, finding_ids, warning }: Exception): ReactNode {
  const explained = finding_ids.map((finding) => (
    <div key={finding}>
      <FindingLink id={finding} />
    </div>
  ));
  return (
    <section className="card stack" aria-label={id}>
      <div className="row">
        <ExceptionBadge kind={kind} />
        <span className="muted mono">{id}</span>
        <span className="push" />
        <WithdrawButton id={id} />
      </div>
      <Facts>
        {[
          ['Scope', <EvidenceText>{scope}</EvidenceText>],
          ['Reason', <EvidenceText>{reason}</EvidenceText>],
          ['Author', <EvidenceText>{author}</EvidenceText>],
          ['Explains', explained.length > 0 && explained],
        ]}
      </Facts>
      {warning && (
        <Callout tone="warn">
          <EvidenceText>{warning}</EvidenceText>
        </Callout>
      )}
    </section>
  );
}

export function Exceptions(): ReactNode {
  const { exceptions } = useCase().report;
  const tools = (
    <>
      <span className="push" />
      <RunButton
        label="New exception…"
        icon={ShieldCheck}
        dialog={(onClose) => <ExceptionDialog onClose={onClose} />}
      />
    </>
  );
  return (
    <Page title="Known good" tools={tools}>
      {exceptions.length === 0 && (
        <Empty title="The case has no exceptions" icon={ShieldCheck}>
          <p>Make one here or from a finding, or add a YAML file of them under Runs.</p>
        </Empty>
      )}
      {exceptions.map((exception) => (
        <Card key={exception.id} {...exception} />
      ))}
    </Page>
  );
}
