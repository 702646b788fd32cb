import { type ReactNode, useState } from 'react';
import { Badge, SeverityBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { Section } from '../../components/layout';
import { ModelMark } from '../../components/model';
import { EvidenceText, Time } from '../../components/text';
import { compare, counted } from '../../format';
import { type ListedFinding, useFindings } from '../../stores/findings';
import { showFinding } from '../../stores/navigation';
import { useCase } from '../../stores/session';

const FIRST_SHOWN = 60;

/** The findings that make the story, in time order: those that stand, and are of medium or above or an examiner's choice. */
export function useStory(): ListedFinding[] {
  return useFindings()
    .filter(({ stands }) => stands)
    .filter(
      ({ severity, own, reviewed }) =>
        own ?? (reviewed?.decision === 'confirmed' || !['low', 'informational'].includes(severity)),
    )
    .sort((a, b) => compare(a.first_seen ?? '~', b.first_seen ?? '~'));
}

export function Story(): ReactNode {
  const hypothesis = useCase().report.hypotheses.at(-1);
  const all = useFindings();
  const story = useStory();
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Section
      title="The story"
      aside={<small className="muted">{`${story.length} of ${counted(all.length, 'finding')}`}</small>}
    >
      {hypothesis && (
        <p>
          <strong>Leading hypothesis. </strong>
          <EvidenceText>{hypothesis.statement}</EvidenceText>
        </p>
      )}
      {story.length === 0 && <p className="muted">No finding of medium severity or above stands.</p>}
      <ol className="story">
        {(showsAll ? story : story.slice(0, FIRST_SHOWN)).map(
          ({ id, first_seen, severity, title, summary, machine, reviewed, own }) => (
            <li key={id}>
              <div>
                <Time iso={first_seen} />
                <SeverityBadge level={severity} />
              </div>
              <div>
                <Link onClick={() => showFinding(id)}>
                  <EvidenceText>{title}</EvidenceText>
                </Link>{' '}
                {machine?.panel?.convergence.label === 'UNCERTAIN' && <Badge>Uncertain</Badge>}{' '}
                {reviewed?.decision === 'confirmed' && <Badge tone="accent">Confirmed</Badge>}{' '}
                {machine?.model_written && <ModelMark />} {own && <Badge tone="accent">Examiner's</Badge>}
                <p>
                  <EvidenceText>{summary}</EvidenceText>
                </p>
              </div>
            </li>
          ),
        )}
      </ol>
      {!showsAll && story.length > FIRST_SHOWN && (
        <Link onClick={() => setShowsAll(true)}>Show the other {story.length - FIRST_SHOWN}</Link>
      )}
    </Section>
  );
}
