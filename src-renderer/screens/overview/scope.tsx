import type { ReactNode } from 'react';
import { Span } from '../../components/account';
import { VerdictBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { WhichHosts } from '../../components/host-names';
import { Section } from '../../components/layout';
import { Advice, EvidenceText } from '../../components/text';
import { counted } from '../../format';
import { useFindings } from '../../stores/findings';
import { show, showFindingsWith, showInTimeline } from '../../stores/navigation';
import { useCase } from '../../stores/session';
import { useStory } from '../../stores/story';

export function Tactics(): ReactNode {
  const { tactics } = useCase();
  const standing = useFindings().filter(({ stands }) => stands);
  return (
    <Section title="ATT&CK tactics" aside={<small className="muted">findings that stand</small>}>
      <ul className="tally tactics">
        {tactics.map(({ id, name }) => {
          const count = standing.filter(({ machine }) => machine?.tactics.includes(id)).length;
          return (
            <li key={id} className={count > 0 ? '' : 'muted'}>
              {count > 0 ? <Link onClick={() => showFindingsWith(id)}>{name}</Link> : name}
              <span className="numeric">{count || '–'}</span>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

const MOST_HOSTS = 10;
/** The filters of the Hosts screen. */
const HOST_FILTERS = { MALICIOUS: 'To rebuild', UNCERTAIN: 'Not settled', BENIGN: 'No compromise found' } as const;

function HostCounts(): ReactNode {
  const { hosts, first_host } = useStory();
  return (
    <Section title="Hosts">
      {(['MALICIOUS', 'UNCERTAIN', 'BENIGN'] as const).map((label) => {
        const count = hosts.filter((host) => host.label === label).length;
        return (
          count > 0 && (
            <div key={label} className="row">
              <Link onClick={() => show('hosts', { only: HOST_FILTERS[label] })}>{counted(count, 'host')}</Link>
              {label === 'MALICIOUS' && first_host && (
                <span className="muted">
                  the first is <EvidenceText>{first_host}</EvidenceText>
                </span>
              )}
              <span className="push">
                <VerdictBadge label={label} />
              </span>
            </div>
          )
        );
      })}
    </Section>
  );
}

export function Hosts(): ReactNode {
  const { hosts } = useStory();
  if (hosts.length > MOST_HOSTS) return <HostCounts />;
  return (
    <Section title="Hosts">
      {hosts.map((host) => (
        <div key={host.name}>
          <div className="row">
            <Link onClick={() => show('hosts', { host: host.name })}>
              <EvidenceText>{host.name}</EvidenceText>
            </Link>
            <span className="push" title={host.statement}>
              <VerdictBadge label={host.label} />
            </span>
          </div>
          {host.first_seen && (
            <small className="muted">
              {counted(host.steps, 'step')}, <Span of={host} />
            </small>
          )}
        </div>
      ))}
    </Section>
  );
}

export function Accounts(): ReactNode {
  const accounts = [...new Set(useStory().incidents.flatMap((incident) => incident.accounts))];
  if (accounts.length === 0) return null;
  return (
    <Section title="Accounts in the story">
      <ul className="tally">
        {accounts.map((account) => (
          <li key={account}>
            <Link
              className="clip"
              title="Search the timeline for it"
              onClick={() => showInTimeline({ text: account.split('\\').at(-1) })}
            >
              <EvidenceText>{account}</EvidenceText>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Gaps(): ReactNode {
  const { folded, hosts: all } = useStory();
  const { gaps } = folded;
  return (
    <Section title="What the evidence could not show">
      {gaps.length === 0 && <p className="muted">Every artifact that the playbook expects was there, and was read.</p>}
      <ul className="bullets">
        {gaps.map(({ message, hosts }, at) => (
          <li key={at}>
            <Advice>{message}</Advice> {hosts.length < all.length && <WhichHosts hosts={hosts} />}
          </li>
        ))}
      </ul>
    </Section>
  );
}
