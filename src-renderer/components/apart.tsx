import type { ReactNode } from 'react';
import { counted } from '../format';
import { go, showFinding } from '../stores/navigation';
import { useStory } from '../stores/story';
import { SeverityBadge } from './badge';
import { Link } from './button';
import { hostsInBrief } from './host-names';
import { Section } from './layout';
import { EvidenceText, Time } from './text';

const MOST_SHOWN = 10;

/** The findings that stand and belong to no incident. */
export function FindingsApart(): ReactNode {
  const { apart } = useStory().folded;
  if (apart.length === 0) return null;
  return (
    <Section title="Findings outside any incident">
      {apart.slice(0, MOST_SHOWN).map(({ finding_ids: ids, title, severity, hosts, first_seen }) => (
        <div key={ids[0]}>
          <Link onClick={() => showFinding(ids[0]!)}>
            <EvidenceText>{title}</EvidenceText>
          </Link>
          <div className="muted">
            <SeverityBadge level={severity} /> <EvidenceText>{hostsInBrief(hosts)}</EvidenceText>,{' '}
            {ids.length > 1 && `${counted(ids.length, 'time')} since `}
            <Time iso={first_seen} />
          </div>
        </div>
      ))}
      {apart.length > MOST_SHOWN && (
        <Link onClick={() => go('findings')}>{counted(apart.length - MOST_SHOWN, 'more finding')}</Link>
      )}
    </Section>
  );
}
