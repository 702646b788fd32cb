import type { ReactNode } from 'react';
import { useCase } from '../stores/session';
import { Callout } from './layout';
import { EvidenceText } from './text';

export function HashWarning(): ReactNode {
  const warning = useCase().hash_warning;
  if (!warning) return null;
  return (
    <Callout tone="bad">
      <strong>{warning.headline}</strong>
      <ul className="bullets">
        {warning.details.map((detail, at) => (
          <li key={at}>
            <EvidenceText>{detail}</EvidenceText>
          </li>
        ))}
      </ul>
    </Callout>
  );
}
