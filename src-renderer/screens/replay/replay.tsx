import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Replay as Outcome } from '../../api';
import { Button } from '../../components/button';
import { JobProgress } from '../../components/job';
import { Callout, Facts, Page, Section } from '../../components/layout';
import { ErrorState } from '../../components/states';
import { EvidenceText, Time } from '../../components/text';
import { capitalised, formatCount, words } from '../../format';
import { startReplay, useChecks } from '../../stores/checks';
import { useCase, useSession } from '../../stores/session';

function Conclusions({ conclusions }: { conclusions: NonNullable<Outcome['conclusions']> }): ReactNode {
  return (
    <Section title="Conclusions">
      <Facts>
        {Object.entries(conclusions).map(([name, { same, changes, change_count }]) => [
          capitalised(name),
          <>
            <strong>{same ? 'The same' : same === null ? 'New in this release' : 'Different'}</strong>
            {changes.map((change, at) => (
              <div key={at}>
                <EvidenceText>{change}</EvidenceText>
              </div>
            ))}
            {change_count > changes.length && (
              <div className="muted">and {formatCount(change_count - changes.length)} more</div>
            )}
          </>,
        ])}
      </Facts>
    </Section>
  );
}

function Result({ outcome }: { outcome: Outcome }): ReactNode {
  const { identical, summary, conclusions, compared, differences, difference_count } = outcome;
  return (
    <>
      <Callout
        tone={
          identical
            ? 'good'
            : compared?.release.recorded === compared?.release.replayed &&
                compared?.build.recorded === compared?.build.replayed
              ? 'bad'
              : 'warn'
        }
      >
        <strong>
          <EvidenceText>{capitalised(summary)}</EvidenceText>
        </strong>
        {compared && (
          <Facts>
            {[
              ['Run', compared.run],
              ['Recorded build', compared.build.recorded && <span className="digest">{compared.build.recorded}</span>],
              ['This build', <span className="digest">{compared.build.replayed}</span>],
              ['Recorded report', <span className="digest">{compared.report_sha256.recorded}</span>],
              ['Replayed report', <span className="digest">{compared.report_sha256.replayed}</span>],
              ['Log entries compared', formatCount(compared.entries)],
              ['Verdicts recomputed', formatCount(compared.verdicts)],
              ["Calls that examiners' findings cite", compared.cited_calls > 0 && formatCount(compared.cited_calls)],
            ]}
          </Facts>
        )}
        {compared?.programs.map(({ message }, at) => (
          <p key={at} className="muted">
            <EvidenceText>{message}</EvidenceText>
          </p>
        ))}
      </Callout>
      {!identical && conclusions && <Conclusions conclusions={conclusions} />}
      {differences.length > 0 && (
        <Section
          title="Differences, causes first"
          aside={<small className="muted">{`${differences.length} of ${formatCount(difference_count)}`}</small>}
        >
          <Facts>
            {differences.map(({ kind, where, row, field, problem }) => [
              words(kind),
              <EvidenceText>{`${[where, row !== null && `row ${row}`, field].filter(Boolean).join(', ')}: ${problem}`}</EvidenceText>,
            ])}
          </Facts>
        </Section>
      )}
    </>
  );
}

export function Replay(): ReactNode {
  const { product, inputs, options, subject } = useCase().report;
  const { value, error, time } = useChecks((checks) => checks.replay);
  const job = useSession((session) => session.job);
  return (
    <Page title="Replay">
      <div className="column narrow">
        <div className="stack">
          <p>
            Replay does the whole run again from the {subject === 'text' ? 'text' : 'evidence'} and the pinned inputs,
            in a temporary folder. It compares every call, result and verdict, and the report byte for byte. The case is
            only read.
          </p>
          <div>
            <Button variant="primary" icon={RotateCw} disabled={job !== null} onClick={() => startReplay()}>
              Replay the case
            </Button>
          </div>
        </div>
        {job && <JobProgress job={job} />}
        {time && (
          <small className="muted">
            Replayed at <Time iso={time} />
          </small>
        )}
        {value && <Result outcome={value} />}
        {error && <ErrorState error={error} onRetry={() => startReplay()} />}
        <Section title="Pinned by the run">
          <Facts>
            {[
              ['Release', <EvidenceText>{product}</EvidenceText>],
              [
                'Mode',
                `${options.mode}, at most ${options.max_iterations} steps${options.iterations_per_host ? `, and ${options.iterations_per_host} more for each further host` : ''}`,
              ],
              ['Zone of local times', options.timezone && <EvidenceText>{options.timezone}</EvidenceText>],
              ['Code page', options.codepage && <EvidenceText>{options.codepage}</EvidenceText>],
              ['Last year of logs that write none', options.year],
              ...Object.entries(inputs).map(
                ([role, { sha256 }]) => [words(role), <span className="digest">{sha256}</span>] as const,
              ),
            ]}
          </Facts>
        </Section>
      </div>
    </Page>
  );
}
