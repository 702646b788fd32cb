import type { ReactNode } from 'react';
import { showFinding } from '../stores/navigation';
import { useCase } from '../stores/session';
import { Link } from './button';
import { EvidenceText } from './text';

export function FindingLink({ id }: { id: string }): ReactNode {
  const finding = useCase().report.findings.find((candidate) => candidate.id === id);
  if (!finding) return <span className="mono muted">{id}</span>;
  return (
    <Link onClick={() => showFinding(id)}>
      <EvidenceText>{finding.model_written ? `${finding.title} (model-written)` : finding.title}</EvidenceText>
    </Link>
  );
}
