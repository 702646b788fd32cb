/** What a reader acts on: the way in, what to remove and reset, the data, and how sure the panel was. */
import { Fragment, type ReactNode } from 'react';
import type { ItemLine, ToldIncident } from '../../api';
import { VerdictBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { WhichHosts } from '../../components/host-names';
import { Section } from '../../components/layout';
import { EvidenceText } from '../../components/text';
import { formatCount, words } from '../../format';
import { show } from '../../stores/navigation';
import { useCase } from '../../stores/session';

interface Props {
  incident: ToldIncident;
  onSelect: (step: string) => void;
}

const MOST_SHOWN = 100;
const MOST_STEPS = 3;

function StepLink({ id, incident, onSelect }: Props & { id: string | null }): ReactNode {
  const at = incident.steps.findIndex((step) => step.id === id);
  return (
    at >= 0 && (
      <Link className="step-link" onClick={() => onSelect(id!)}>
        step {at + 1}
      </Link>
    )
  );
}

function Items({
  title,
  items,
  none,
  ...props
}: Props & { title: string; items: ItemLine[]; none: string }): ReactNode {
  return (
    <Section title={title}>
      {items.length === 0 && <p className="muted">{none}</p>}
      <ul className="consequences">
        {items.slice(0, MOST_SHOWN).map(({ text, step_ids, hosts }, at) => (
          <li key={at}>
            <EvidenceText>{text}</EvidenceText>
            <small className="muted">
              {step_ids.slice(0, MOST_STEPS).map((id, place) => (
                <Fragment key={id}>
                  {place > 0 && ', '}
                  <StepLink id={id} {...props} />
                </Fragment>
              ))}
            </small>
            <WhichHosts hosts={hosts} />
          </li>
        ))}
        {items.length > MOST_SHOWN && (
          <li className="muted">{formatCount(items.length - MOST_SHOWN)} more are in the steps.</li>
        )}
      </ul>
    </Section>
  );
}

function Votes({ id }: { id: string }): ReactNode {
  const panel = useCase().report.incidents?.find((incident) => incident.id === id)?.panel;
  if (!panel) return null;
  return (
    <Section title="The panel's votes" aside={<Link onClick={() => show('panel', { subject: id })}>Their claims</Link>}>
      <div className="votes">
        {panel.convergence.analysts.map(({ role, label }) => (
          <Fragment key={role}>
            <span>{words(role)} analyst</span>
            <VerdictBadge label={label} />
          </Fragment>
        ))}
      </div>
      <small className="muted">On the incident as the machine found it, before any review.</small>
    </Section>
  );
}

export function Consequences(props: Props): ReactNode {
  const { id, way_in, folded } = props.incident;
  const { groups, persistence, credentials, data } = folded;
  return (
    <>
      <Section title="The way in">
        <p>
          <EvidenceText>{way_in.statement}</EvidenceText> <StepLink id={way_in.step_id} {...props} />
        </p>
      </Section>
      {groups.length > 0 && (
        <Section title="Hosts treated alike">
          {groups.map(({ lane, hosts }) => (
            <p key={lane}>
              {lane} <WhichHosts hosts={hosts} />
            </p>
          ))}
        </Section>
      )}
      <Items title="What to remove" items={persistence} none="No step shows anything left behind." {...props} />
      {credentials.length > 0 && (
        <Section title="Credentials to reset">
          <ul className="consequences">
            {credentials.map(({ who, why, hosts, step_ids }, at) => (
              <li key={at}>
                <EvidenceText>{who}</EvidenceText>
                <small className="muted">
                  <EvidenceText>{why}</EvidenceText> <StepLink id={step_ids[0]!} {...props} />
                </small>
                <WhichHosts hosts={hosts} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Items
        title="Data touched"
        items={data}
        none="No step shows data being opened, packed or sent. That does not prove that none was."
        {...props}
      />
      <Votes id={id} />
    </>
  );
}
