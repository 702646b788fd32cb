import './overview.css';
import type { ReactNode } from 'react';
import { FindingsApart } from '../../components/apart';
import { HashWarning } from '../../components/hash-warning';
import { Page, Section } from '../../components/layout';
import { ModelUse } from '../../components/model';
import { Advice, EvidenceText } from '../../components/text';
import { VerdictBanner } from '../../components/verdict';
import { useCase } from '../../stores/session';
import { Activity } from './activity';
import { ConcludeButton, Conclusion } from './conclusion';
import { Accounts, Gaps, Hosts, Tactics } from './scope';
import { Story } from './story';

export function Overview(): ReactNode {
  const { reviewed, text } = useCase();
  const { to_collect } = reviewed;
  const collectNext = to_collect.length > 0 && (
    <Section title="Collect next">
      <ul className="bullets">
        {to_collect.map((item) => (
          <li key={item}>
            <Advice>{item}</Advice>
          </li>
        ))}
      </ul>
    </Section>
  );
  return (
    <Page
      title="Overview"
      tools={
        <>
          <span className="push" />
          <ConcludeButton />
        </>
      }
    >
      <HashWarning />
      <Conclusion />
      <VerdictBanner />
      <ModelUse />
      {text === null ? (
        <>
          <Activity />
          <div className="two-columns">
            <div className="column">
              <Story />
              <FindingsApart />
            </div>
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
