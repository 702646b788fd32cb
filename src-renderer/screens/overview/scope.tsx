import type { ReactNode } from 'react';
import { VerdictBadge } from '../../components/badge';
import { Link } from '../../components/button';
import { Section } from '../../components/layout';
import { EvidenceText, Time } from '../../components/text';
import { counted } from '../../format';
import { useFindings } from '../../stores/findings';
import { showFindingsWith } from '../../stores/navigation';
import { useCase } from '../../stores/session';

const MAX_ACCOUNTS = 12;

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

export function Hosts(): ReactNode {
  return (
    <Section title="Hosts">
      {useCase().report.hosts.map(({ name, aliases, verdict, records, first_event, last_event }) => (
        <div key={name}>
          <div className="row">
            <Link onClick={() => showFindingsWith(name)}>
              <EvidenceText>{name}</EvidenceText>
            </Link>
            {aliases.length > 0 && (
              <small className="muted">
                <EvidenceText>{`also ${aliases.join(', ')}`}</EvidenceText>
              </small>
            )}
            <span className="push" title={verdict.statement}>
              <VerdictBadge label={verdict.label} />
            </span>
          </div>
          <small className="muted">
            {counted(records, 'record')}
            {first_event && (
              <>
                ; logs from <Time iso={first_event} /> to <Time iso={last_event} />
              </>
            )}
          </small>
        </div>
      ))}
    </Section>
  );
}

export function Accounts(): ReactNode {
  const counts = new Map<string, number>();
  for (const { machine } of useFindings().filter(({ stands }) => stands)) {
    for (const { type, value } of machine?.entities ?? []) {
      if (type === 'account') counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  if (counts.size === 0) return null;
  const busiest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_ACCOUNTS);
  return (
    <Section
      title="Accounts in findings"
      aside={counts.size > MAX_ACCOUNTS && <small className="muted">{`${MAX_ACCOUNTS} of ${counts.size}`}</small>}
    >
      <ul className="tally">
        {busiest.map(([account, count]) => (
          <li key={account}>
            <Link className="clip" title={account} onClick={() => showFindingsWith(account)}>
              <EvidenceText>{account}</EvidenceText>
            </Link>
            <span className="numeric">{count}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Gaps(): ReactNode {
  const { gaps } = useCase().report.coverage;
  return (
    <Section title="What the evidence could not show">
      {gaps.length === 0 && <p className="muted">Every artifact that the playbook expects was there, and was read.</p>}
      <ul className="bullets">
        {gaps.map(({ message }, at) => (
          <li key={at}>
            <EvidenceText>{message}</EvidenceText>
          </li>
        ))}
      </ul>
    </Section>
  );
}
