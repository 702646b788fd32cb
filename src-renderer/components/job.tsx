import type { ReactNode } from 'react';
import { api, type Job } from '../api';
import { counted, formatCount, formatSize } from '../format';
import { attempt } from '../stores/notices';
import { SeverityBadge } from './badge';
import { Button } from './button';
import { EvidenceText } from './text';

/** A rate taken over less than this says little. */
const MIN_SECONDS = 1;

const PHASES: Record<string, string> = {
  hashing: 'Hashing the evidence',
  parsing: 'Parsing and matching rules',
  detecting: 'Joining hosts and correlating',
  investigating: 'Investigating',
  consulting: 'Consulting the model',
  reporting: 'Writing the report',
  exporting: 'Writing',
};

function timeLeft(seconds: number): string {
  return `about ${seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`} left in this phase`;
}

export function describeJob({ progress, files, phase_seconds }: Job): {
  phase: string;
  figures: string[];
  share?: number;
} {
  if (!progress) return { phase: 'Starting', figures: [] };
  const { phase: name, done, total } = progress;
  const phase = PHASES[name] ?? name;
  if (name === 'investigating') return { phase, figures: [`step ${done}, of at most ${total}`] };
  if (name === 'consulting')
    return { phase, figures: [`${counted(done, 'token')} used, of at most ${formatCount(total)}`] };
  if (name === 'exporting') return { phase, figures: [counted(done, 'row')] };
  if (name !== 'hashing' && name !== 'parsing') return { phase, figures: [] };
  const amount = name === 'parsing' ? formatSize : (count: number) => counted(Math.round(count), 'file');
  const figures =
    name === 'parsing'
      ? [counted(files, 'file'), `${amount(done)} of ${amount(total)}`]
      : [`${formatCount(done)} of ${amount(total)}`];
  const rate = done / phase_seconds;
  if (phase_seconds >= MIN_SECONDS && done > 0) figures.push(`${amount(rate)}/s`, timeLeft((total - done) / rate));
  return { phase, figures, share: done / Math.max(1, total) };
}

function EarlyMatches({ matches }: Pick<Job, 'matches'>): ReactNode {
  return (
    <section aria-label="Matched so far">
      <p className="muted">Matched so far. A match is not a finding: the panel has yet to judge these.</p>
      {matches.map(({ title, level, count }, at) => (
        <div key={at} className="row">
          <SeverityBadge level={level} />
          <span className="clip">
            <EvidenceText>{title}</EvidenceText>
          </span>
          <span className="muted numeric push">{counted(count, 'record')}</span>
        </div>
      ))}
    </section>
  );
}

export function JobProgress({ job }: { job: Job }): ReactNode {
  const { phase, figures, share } = describeJob(job);
  return (
    <div className="card job">
      <div className="row">
        <strong>
          <EvidenceText>{job.title}</EvidenceText>
        </strong>
        <span className="push" />
        <Button onClick={() => attempt(api.cancelJob)}>Cancel</Button>
      </div>
      <progress aria-label={phase} value={share} />
      <div className="row">
        <span role="status">{phase}</span>
        <span className="muted numeric push">{figures.join(' · ')}</span>
      </div>
      <div className="clip muted">
        <EvidenceText mono>{job.progress?.path ?? '\u00a0'}</EvidenceText>
      </div>
      {job.is_run && job.matches.length > 0 && <EarlyMatches matches={job.matches} />}
    </div>
  );
}
