import { type ReactNode, useState } from 'react';
import type { Artifact, Claim, PanelResult } from '../../api';
import { Badge, type Tone, VerdictBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { Callout } from '../../components/layout';
import { EvidenceText } from '../../components/text';
import { words } from '../../format';
import { useCase } from '../../stores/session';
import { Score } from './metrics';
import { Quote } from './quotes';

const FIRST_QUOTES = 3;
const TONES: Record<Claim['direction'], Tone> = { malicious: 'bad', benign: 'good', neutral: 'neutral' };

function ClaimItem({ claim, evidence }: { claim: Claim } & Pick<Artifact, 'evidence'>): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const cited = evidence.filter(({ id }) => claim.cites.includes(id));
  return (
    <li className="claim">
      <p>
        <Badge tone={TONES[claim.direction]}>{`${claim.direction} ${claim.confidence.toFixed(2)}`}</Badge>{' '}
        <EvidenceText>{claim.statement}</EvidenceText>
      </p>
      {(showsAll ? cited : cited.slice(0, FIRST_QUOTES)).map((item) => (
        <Quote key={item.id} item={item} />
      ))}
      {!showsAll && cited.length > FIRST_QUOTES && (
        <Link onClick={() => setShowsAll(true)}>{cited.length - FIRST_QUOTES} more</Link>
      )}
      {claim.settled_by && (
        <small className="muted">
          <EvidenceText>{`Would settle it: ${claim.settled_by}`}</EvidenceText>
        </small>
      )}
    </li>
  );
}

interface AnalystProps {
  artifact: Artifact;
  standing: PanelResult['convergence']['analysts'][number];
}

export function Analyst({ artifact, standing }: AnalystProps): ReactNode {
  const { reasons } = useCase();
  const { role, claims, evidence, rejections, abstention, failure } = artifact;
  return (
    <section className="card stack">
      <div className="row">
        <h2>{words(role)} analyst</h2>
        <span className="push" />
        <VerdictBadge label={standing.label} />
      </div>
      <Score score={standing.score} />
      {failure && (
        <Callout tone="bad">
          <EvidenceText>{failure}</EvidenceText>
        </Callout>
      )}
      {claims.length === 0 && <p className="muted">{abstention ? reasons[abstention] : 'It made no claim.'}</p>}
      <ul>
        {claims.map((claim, at) => (
          <ClaimItem key={at} claim={claim} evidence={evidence} />
        ))}
      </ul>
      {rejections.map(({ kind, detail }, at) => (
        <small key={at} className="muted">
          <EvidenceText>{`Refused ${kind}, which counts for nothing: ${detail}`}</EvidenceText>
        </small>
      ))}
    </section>
  );
}
