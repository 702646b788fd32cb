import type { ReactNode } from 'react';
import type { ToldIncident } from '../../api';
import { Span } from '../../components/account';
import { SeverityBadge, VerdictBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { hostsInBrief } from '../../components/host-names';
import { JumpMark } from '../../components/jump-mark';
import { Section } from '../../components/layout';
import { EvidenceText, Time } from '../../components/text';
import { counted } from '../../format';
import { show } from '../../stores/navigation';
import { showStep, useStory } from '../../stores/story';

const FIRST_SHOWN = 15;

function Told({ incident, title }: { incident: ToldIncident; title: string }): ReactNode {
  const { id, label, way_in } = incident;
  const lines = new Map(incident.folded.steps.map((line) => [line.step_ids[0]!, line]));
  const steps = incident.steps.filter((step) => lines.has(step.id));
  const untold = steps.slice(FIRST_SHOWN).flatMap((step) => lines.get(step.id)!.step_ids);
  return (
    <Section title={title} aside={<Link onClick={() => show('incident', { incident: id })}>Open the incident</Link>}>
      <p>
        <VerdictBadge label={label} /> <Span of={incident} />
      </p>
      <p>
        <EvidenceText>{way_in.statement}</EvidenceText>
      </p>
      <ol className="story">
        {steps.slice(0, FIRST_SHOWN).map((step) => (
          <li key={step.id}>
            <div>
              <Link title="Show this step" onClick={() => showStep(step.id)}>
                <Time iso={step.datetime} />
              </Link>
              {step.severity && <SeverityBadge level={step.severity} />}
              <JumpMark host={step.host} time={step.datetime} />
            </div>
            <p>
              <strong>
                <EvidenceText>{hostsInBrief(lines.get(step.id)!.hosts)}</EvidenceText>
              </strong>{' '}
              <EvidenceText>{step.summary}</EvidenceText>{' '}
              <span className="muted">
                <EvidenceText>{lines.get(step.id)!.also ?? ''}</EvidenceText>
              </span>
            </p>
          </li>
        ))}
      </ol>
      {untold.length > 0 && <Link onClick={() => showStep(untold[0]!)}>{counted(untold.length, 'more step')}</Link>}
    </Section>
  );
}

export function Story(): ReactNode {
  const { incidents } = useStory();
  if (incidents.length === 0) {
    return (
      <Section title="The story">
        <p className="muted">No incident stands.</p>
      </Section>
    );
  }
  return incidents.map((incident, at) => (
    <Told
      key={incident.id}
      incident={incident}
      title={incidents.length === 1 ? 'The story' : `Incident ${at + 1} of ${incidents.length}`}
    />
  ));
}
