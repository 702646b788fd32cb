import type { ReactNode } from 'react';
import type { CallInput } from '../../api';
import { Button } from '../../components/button';
import { Page, Section } from '../../components/layout';
import { ReviewersNotes } from '../../components/reviewers-notes';
import { WayOn } from '../../components/states';
import { exportTable } from '../../stores/exports';
import { useCase, useReview, useSession } from '../../stores/session';
import { BundleExport } from './bundle';
import { ClientReport } from './client-report';
import { FullReport } from './full-report';

type Request = CallInput<'exportTable'>;

const ROW_FORMATS: Request['format'][] = ['.csv', '.jsonl', '.parquet'];
const TABLES: { what: Request['what']; title: string; formats: Request['format'][]; needsStore: boolean }[] = [
  { what: 'timeline', title: 'The whole timeline', formats: ROW_FORMATS, needsStore: true },
  { what: 'timesketch', title: 'The timeline for Timesketch', formats: ['.jsonl'], needsStore: true },
  { what: 'partitions', title: 'The timeline by host and day', formats: ['.parquet'], needsStore: true },
  { what: 'detections', title: 'Every detection', formats: ROW_FORMATS, needsStore: true },
  { what: 'steps', title: 'Every step of the story', formats: ROW_FORMATS, needsStore: false },
  { what: 'hosts', title: 'Every host, with its verdict', formats: ROW_FORMATS, needsStore: false },
  { what: 'rebuild', title: 'The machines to rebuild', formats: ROW_FORMATS, needsStore: false },
  { what: 'iocs', title: 'Indicators from the story', formats: ROW_FORMATS, needsStore: false },
  { what: 'navigator', title: 'ATT&CK Navigator layer', formats: ['.json'], needsStore: false },
];

export function Export(): ReactNode {
  const { has_store, kind, reviewer, text } = useCase();
  const { reviewers_notes } = useReview();
  const isBusy = useSession((session) => session.job !== null);
  return (
    <Page title="Export">
      <div className="two-columns">
        <div className="column">
          <Section title={kind === 'bundle' ? 'Countersign' : 'Signed bundle'}>
            {reviewer && kind === 'folder' ? (
              <p className="muted">The case is open read-only. Only the examiner who holds it can sign it.</p>
            ) : (
              <BundleExport isCountersigning={kind === 'bundle'} />
            )}
          </Section>
          <ReviewersNotes notes={reviewers_notes} withSubjects />
          <Section title="For other tools">
            {TABLES.filter(({ needsStore }) => text === null || !needsStore).map(
              ({ what, title, formats, needsStore }) => (
                <div key={what} className="row">
                  {title}
                  <span className="push" />
                  {formats.map((format) => (
                    <Button
                      key={format}
                      aria-label={`${title} as ${format}`}
                      disabled={isBusy || (needsStore && !has_store)}
                      onClick={() => exportTable({ what, format })}
                    >
                      {format}
                    </Button>
                  ))}
                </div>
              ),
            )}
            {text === null && !has_store && (
              <div className="row">
                <span className="muted">The timeline and detections need the store.</span>
                <WayOn />
              </div>
            )}
          </Section>
        </div>
        <div className="column">
          <Section title="Full report">
            <FullReport />
          </Section>
          <Section title="Report for the client">
            <ClientReport />
          </Section>
        </div>
      </div>
    </Page>
  );
}
