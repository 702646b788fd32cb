import './overview.css';
import type { ReactNode } from 'react';
import type { Verdict } from '../../api';
import { LABEL_TONES } from '../../components/badge';
import { Link } from '../../components/button';
import { HashWarning } from '../../components/hash-warning';
import { Page, Section } from '../../components/layout';
import { ModelUse } from '../../components/model';
import { EvidenceText } from '../../components/text';
import { counted } from '../../format';
import { useFindings } from '../../stores/findings';
import { go } from '../../stores/navigation';
import { useCase } from '../../stores/session';
import { Activity } from './activity';
import { ConcludeButton, Conclusion } from './conclusion';
import { Accounts, Gaps, Hosts, Tactics } from './scope';
import { Story } from './story';

function VerdictBanner({ verdict }: { verdict: Verdict }): ReactNode {
  const { reasons, report } = useCase();
  const decidingId = verdict.decided_by.finding_ids[0];
  const overruled = useFindings().filter(
    ({ id, reviewed }) => reviewed?.decision === 'rejected' && verdict.decided_by.finding_ids.includes(id),
  );
  const unresolved = report.contradictions.filter(({ status }) => status === 'UNRESOLVED');
  return (
    <section className={`verdict tone-${LABEL_TONES[verdict.label]}`} aria-label="Verdict">
      <div>
        <h2>{verdict.label}</h2>
        {verdict.label !== 'UNCERTAIN' && (
          <small className="muted" title="A measure of the analysts' agreement, not a probability">
            agreement {verdict.confidence.toFixed(2)}
          </small>
        )}
      </div>
      <div>
        <p className="verdict-statement">
          <EvidenceText>{verdict.statement}</EvidenceText>
        </p>
        <p className="muted">{verdict.reason_codes.map((code) => reasons[code]).join(' ')}</p>
        {overruled.length > 0 && (
          <strong>
            This is the machine's verdict. An examiner has rejected {overruled.length} of the findings that it rests on.
          </strong>
        )}
        <p className="verdict-links">
          {(decidingId ?? report.panel) && (
            <Link onClick={() => go('panel', { findingId: decidingId })}>How the panel judged it</Link>
          )}
          {unresolved.length > 0 && (
            <Link onClick={() => go('reasoning')}>{counted(unresolved.length, 'unresolved contradiction')}</Link>
          )}
        </p>
      </div>
    </section>
  );
}

export function Overview(): ReactNode {
  const { report, text } = useCase();
  const { collect_next } = report.verdict;
  const collectNext = collect_next.length > 0 && (
    <Section title="Collect next">
      <ul className="bullets">
        {collect_next.map((item) => (
          <li key={item}>
            <EvidenceText>{item}</EvidenceText>
          </li>
        ))}
      </ul>
    </Section>
  );
  return (
    <Page title="Overview" tools={<ConcludeButton />}>
      <HashWarning />
      <Conclusion />
      <VerdictBanner verdict={report.verdict} />
      <ModelUse />
      {text === null ? (
        <>
          <Activity />
          <div className="two-columns">
            <Story />
            <div className="column">
              <Tactics />
              <Hosts />
              <Gaps />
              <Accounts />
              {collectNext}
            </div>
          </div>
        </>
      ) : (
        <div className="two-columns">
          <Section title="Incident text">
            <EvidenceText>{text}</EvidenceText>
          </Section>
          {collectNext}
        </div>
      )}
    </Page>
  );
}
