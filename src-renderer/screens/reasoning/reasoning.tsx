import './reasoning.css';
import type { ReactNode } from 'react';
import type { Contradiction, Hypothesis, Report } from '../../api';
import { Badge } from '../../components/badge';
import { AuditLink, RecordLinks, Statements } from '../../components/citation';
import { FindingLink } from '../../components/finding-link';
import { Facts, Page, Section } from '../../components/layout';
import { ModelMark, ModelQuotes } from '../../components/model';
import { EvidenceText } from '../../components/text';
import { counted } from '../../format';
import { rowsOf, useFindings } from '../../stores/findings';
import { useCase } from '../../stores/session';
import { useStory } from '../../stores/story';
import { ConfidenceChart } from './chart';

const STOPS: Record<Report['outcome']['stopped'], string> = {
  exhausted: 'no lead was left to follow',
  confident: 'it was confident enough to stop',
  iteration_cap: 'it was cut short at the iteration cap',
};

function Version({ hypothesis }: { hypothesis: Hypothesis }): ReactNode {
  const { version, iteration, title, statement, confidence, reason, changes, finding_ids, contradiction_ids } =
    hypothesis;
  const cited = new Set(finding_ids);
  const rows = rowsOf(
    useFindings().filter(({ id }) => cited.has(id)),
    useStory().folded.findings,
  );
  return (
    <li className="version">
      <strong className="mono">v{version}</strong>
      <div>
        <div className="row">
          <h3>
            <EvidenceText>{title}</EvidenceText>
          </h3>
          {hypothesis.written_by !== undefined && <ModelMark />}
          {contradiction_ids.length > 0 && <Badge tone="warn">Forced by a contradiction</Badge>}
          <small className="muted numeric push">
            step {iteration} · {confidence.toFixed(2)}
          </small>
        </div>
        <p>
          <EvidenceText>{statement}</EvidenceText>
        </p>
        <p className="muted">
          <EvidenceText>{[reason, ...changes].join(' ')}</EvidenceText>
        </p>
        {finding_ids.length > 0 && (
          <details>
            <summary>Rests on {counted(finding_ids.length, 'finding')}</summary>
            <ul className="bullets">
              {rows.map(({ id, all, hosts }) => (
                <li key={id}>
                  <FindingLink id={id} />{' '}
                  {all.length > 1 && (
                    <span className="muted">{`${counted(all.length, 'time')} on ${counted(hosts.length, 'host')}`}</span>
                  )}
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </li>
  );
}

function ContradictionCard({ contradiction }: { contradiction: Contradiction }): ReactNode {
  const { id, title, summary, status, sides, audit_ids, explanation, context, innocent_explanations, would_settle } =
    contradiction;
  const answer = contradiction.model_answer;
  const revisions = useCase().report.hypotheses.filter(({ contradiction_ids }) => contradiction_ids.includes(id));
  return (
    <article className="card stack">
      <div className="row">
        <h3>
          <EvidenceText>{title}</EvidenceText>
        </h3>
        <Badge tone={status === 'UNRESOLVED' ? 'warn' : 'good'}>{status}</Badge>
        <span className="push" />
        <AuditLink id={audit_ids[0]!} />
      </div>
      <p>
        <EvidenceText>{summary}</EvidenceText>
      </p>
      <div className="sides">
        {sides.map(({ claim, record_refs }, at) => (
          <div key={at} className="stack">
            <p>
              <strong>{at === 0 ? 'One side. ' : 'The other. '}</strong>
              <EvidenceText>{claim}</EvidenceText>
            </p>
            <RecordLinks refs={record_refs} auditId={audit_ids[0]} />
          </div>
        ))}
      </div>
      <Facts>
        {[
          ...revisions.map(
            ({ version, changes }) => [`Forced v${version}`, <EvidenceText>{changes.join(' ')}</EvidenceText>] as const,
          ),
          ['Explained by', explanation && <Statements of={[explanation]} />],
          [
            "A model's answer",
            answer && (
              <>
                <ModelMark />{' '}
                <EvidenceText>{`${answer.position === 'stands' ? 'It stands.' : 'It offers an explanation.'} ${answer.statement}`}</EvidenceText>
                <ModelQuotes quotes={answer.quotes} />
              </>
            ),
          ],
          ['Pivots showed', context.length > 0 && <Statements of={context} />],
          ['Innocent causes', <EvidenceText>{innocent_explanations.join(' ')}</EvidenceText>],
          ['Would settle it', !explanation && <EvidenceText>{would_settle}</EvidenceText>],
        ]}
      </Facts>
    </article>
  );
}

export function Reasoning(): ReactNode {
  const { hypotheses, contradictions, outcome } = useCase().report;
  const left = outcome.pivots_not_run > 0 ? `, with ${counted(outcome.pivots_not_run, 'pivot')} not run` : '';
  const ending = (
    <span className="muted">{`After ${counted(outcome.iterations, 'step')}, ${STOPS[outcome.stopped]}${left}.`}</span>
  );
  return (
    <Page title="Reasoning" tools={ending}>
      <div className={contradictions.length > 0 ? 'two-columns reasoning' : 'two-columns'}>
        <div className="column">
          <Section
            title="Confidence"
            aside={<small className="muted">a share of the weight among rivals, not a probability</small>}
          >
            <ConfidenceChart versions={hypotheses} />
          </Section>
          <Section title="Hypothesis versions">
            <ol>
              {hypotheses.map((hypothesis) => (
                <Version key={hypothesis.version} hypothesis={hypothesis} />
              ))}
            </ol>
          </Section>
        </div>
        <Section title="Contradictions">
          {contradictions.length === 0 && (
            <p className="muted">
              None was raised. The checks can compare only the artifacts that are in the evidence.
            </p>
          )}
          {contradictions.map((contradiction) => (
            <ContradictionCard key={contradiction.id} contradiction={contradiction} />
          ))}
        </Section>
      </div>
    </Page>
  );
}
