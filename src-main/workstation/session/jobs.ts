import { forgetRefusals, PasswordNeeded } from '../../evidence/containers/passwords';
import { adviceOn, InputError } from '../../system/errors';
import type { Job } from '../contract';
import type { Controls } from '../run/controls';
import { Obstacle } from './failure';

const REPORT_EVERY_MS = 100;

/** Long work, one piece at a time. */
export interface Jobs {
  current(): Job | null;
  /** Why the last job failed or stopped, if it did. */
  lastFailure(): string | null;
  run<T>(
    title: string,
    work: (controls: Required<Omit<Controls, 'workers'>>) => Promise<T>,
    kind?: Pick<Job, 'is_run'>,
  ): Promise<T>;
  /** Returns once the work has stopped. */
  cancel(): Promise<void>;
}

export function createJobs(report: (job: Job | null) => void): Jobs {
  let job: Job | null = null;
  let failure: string | null = null;
  let controller: AbortController | undefined;
  let ended: Promise<unknown> = Promise.resolve();

  return {
    current: () => job,
    lastFailure: () => failure,
    async run(title, work, { is_run } = { is_run: false }) {
      if (job) throw new InputError(`Another job is under way: ${job.title}. Wait for it, or cancel it.`);
      const { signal } = (controller = new AbortController());
      let phaseStarted = performance.now();
      let reported = 0;
      let files = 0;
      failure = null;
      report((job = { title, is_run, progress: null, files, phase_seconds: 0, matches: [] }));
      const onProgress: Controls['onProgress'] = ({ matches, ...progress }) => {
        if (!job || signal.aborted) return;
        const now = performance.now();
        const isNewPhase = progress.phase !== job.progress?.phase;
        if (isNewPhase) phaseStarted = now;
        if (progress.phase === 'hashing') files = progress.total;
        job = { ...job, progress, files, phase_seconds: (now - phaseStarted) / 1000, matches: matches ?? job.matches };
        // A model may take minutes to answer, so its latest count is never held back.
        if (!isNewPhase && progress.phase !== 'consulting' && now - reported < REPORT_EVERY_MS) return;
        reported = now;
        report(job);
      };
      try {
        const working = work({ signal, onProgress });
        ended = working.then(forgetRefusals, (error) => error instanceof PasswordNeeded || forgetRefusals());
        return await working;
      } catch (error) {
        const thrown = signal.aborted ? new Obstacle('cancelled', `${title} was cancelled.`) : error;
        failure = adviceOn(thrown);
        throw thrown;
      } finally {
        report((job = null));
      }
    },
    async cancel() {
      controller?.abort();
      await ended;
    },
  };
}
