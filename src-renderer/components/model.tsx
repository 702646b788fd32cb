import type { ReactNode } from 'react';
import type { Finding } from '../api';
import { counted } from '../format';
import { useCase } from '../stores/session';
import { Badge } from './badge';
import { RecordLink } from './citation';
import { Callout } from './layout';
import { EvidenceText } from './text';

export function ModelMark(): ReactNode {
  return <Badge tone="warn">Model-written</Badge>;
}

export function ModelQuotes({ quotes }: Pick<NonNullable<Finding['model_written']>, 'quotes'>): ReactNode {
  return quotes.map(({ quote, field, record_ref }, at) => (
    <div key={at}>
      <EvidenceText mono>{quote}</EvidenceText>{' '}
      <small className="muted">
        <EvidenceText>{`in ${field} of`}</EvidenceText>
      </small>
      <RecordLink recordRef={record_ref} />
    </div>
  ));
}

/** Says that a case was run in live mode, what it used, and where the model failed if it did. */
export function ModelUse(): ReactNode {
  const { options, outcome, findings } = useCase().report;
  if (!options.live || !outcome.model) return null;
  const { requests, tokens, failure } = outcome.model;
  const written = findings.filter(({ model_written }) => model_written).length;
  const sentences = [
    `Live mode: ${options.live.model} at ${options.live.base_url}, ${counted(requests, 'request')}, ${counted(tokens.total, 'token')}.`,
    written > 0 && `It wrote ${counted(written, 'finding')}. The story holds only those that you confirm.`,
    failure !== null && `Its ${failure}`,
  ];
  return (
    <Callout tone={failure === null ? 'neutral' : 'warn'}>
      <EvidenceText>{sentences.filter(Boolean).join(' ')}</EvidenceText>
    </Callout>
  );
}
