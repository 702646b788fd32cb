import './incident.css';
import type { ReactNode } from 'react';
import type { ToldIncident } from '../../api';
import { Span } from '../../components/account';
import { FindingsApart } from '../../components/apart';
import { Badge, LABEL_TONES } from '../../components/badge';
import { Button, Link } from '../../components/button';
import { Choice } from '../../components/filters';
import { HashWarning } from '../../components/hash-warning';
import { Page, Scroller, Section } from '../../components/layout';
import { ModelUse } from '../../components/model';
import { EvidenceText } from '../../components/text';
import { Unknowns } from '../../components/unknowns';
import { VerdictBanner } from '../../components/verdict';
import { counted } from '../../format';
import { go } from '../../stores/navigation';
import { usePlace } from '../../stores/places';
import { useCase } from '../../stores/session';
import { useStory } from '../../stores/story';
import { OpenReportButton } from '../export/full-report';
import { ConcludeButton, Conclusion } from '../overview/conclusion';
import { Chart } from './chart';
import { Consequences } from './consequences';
import { Decisions } from './decisions';
import { Steps } from './steps';

function titleOf({ label, hosts }: ToldIncident, at: number, all: readonly unknown[]): string {
  const where = hosts.length === 1 ? hosts[0]!.name : counted(hosts.length, 'host');
  return `${at + 1} of ${all.length}: ${where} (${label.toLowerCase()})`;
}

function NoIncident({ tools }: { tools: ReactNode }): ReactNode {
  const { left_out } = useStory();
  return (
    <Page title="Incident" tools={tools}>
      <HashWarning />
      <Conclusion />
      <VerdictBanner />
      <ModelUse />
      <div className="two-columns">
        <div className="column">
          <Section title="No incident">
            <p>
              {left_out.length > 0
                ? 'The review leaves no step of an incident standing.'
                : 'No acts are linked into an intrusion.'}{' '}
              If you know of an act that is the intruder's, find it in the{' '}
              <Link onClick={() => go('timeline')}>timeline</Link> and choose "This is the intruder, follow it".
            </p>
          </Section>
          <Decisions />
          <FindingsApart />
        </div>
        <Unknowns />
      </div>
    </Page>
  );
}

export function Incident(): ReactNode {
  const story = useStory();
  const { hash_warning } = useCase();
  const [place, change] = usePlace('incident');
  const machine = place.showsMachines && story.machine?.incidents.length ? story.machine : null;
  const { incidents, label, statement } = machine ?? story;
  const incident =
    incidents.find(({ steps }) => steps.some(({ id }) => id === place.step)) ??
    incidents.find(({ id }) => id === place.incident) ??
    incidents[0];
  const tools = (
    <>
      {incidents.length > 1 && (
        <Choice
          label="Incident"
          value={incident!.id}
          options={incidents.map((one, at) => [one.id, titleOf(one, at, incidents)])}
          onChange={(id) => change({ incident: id, step: undefined })}
        />
      )}
      {incident && (
        <>
          <Span of={incident} />
        </>
      )}
      <span className="push" />
      {incident?.folded.drawn && (
        <Button aria-pressed={!place.isUnfolded} onClick={() => change({ isUnfolded: !place.isUnfolded })}>
          Fold alike hosts
        </Button>
      )}
      {Boolean(story.machine?.incidents.length) && (
        <Button aria-pressed={machine !== null} onClick={() => change({ showsMachines: !machine })}>
          The machine's view
        </Button>
      )}
      <span className="row incident-tools">
        <OpenReportButton label="Full report" />
        <ConcludeButton />
      </span>
    </>
  );
  if (!incident) return <NoIncident tools={tools} />;
  const select = (step: string | undefined): void => change({ incident: incident.id, step });
  return (
    <Page title="Incident" tools={tools} fill>
      <div className="incident">
        {hash_warning && <HashWarning />}
        <section className={`headline tone-${LABEL_TONES[label]}`} aria-label="Verdict">
          <h2>{label}</h2>
          <p>
            {machine ? (
              <Badge tone="warn">The machine's view, before review</Badge>
            ) : (
              story.machine && <Badge tone="accent">As reviewed</Badge>
            )}{' '}
            <EvidenceText>{statement}</EvidenceText>{' '}
            {incident.is_examiners_word && <Badge tone="accent">This incident rests on the examiner's word</Badge>}
          </p>
        </section>
        <Chart incident={incident} selected={place.step} onSelect={select} />
        <div className="incident-body">
          <div className="step-list">
            <Steps
              key={incident.id}
              steps={incident.steps}
              lines={place.isUnfolded ? [] : incident.folded.steps}
              selected={place.step}
              isSteerable={!machine}
              leftOut={new Set(machine && story.left_out.map(({ id }) => id))}
              onSelect={select}
            />
          </div>
          <Scroller label="What follows from it">
            <Conclusion />
            <ModelUse />
            <Decisions />
            <Consequences incident={incident} onSelect={select} />
            <Unknowns />
          </Scroller>
        </div>
      </div>
    </Page>
  );
}
