/** The thread in which `inThread` does one job. */
import { parentPort, workerData } from 'node:worker_threads';
import { type Locked, PasswordNeeded } from '../../evidence/containers/passwords';
import { codeOf, messageOf } from '../../system/errors';
import type { FailureKind } from '../contract';
import type { Controls, Progress } from '../run/controls';
import { investigate, type InvestigateRequest } from '../run/investigate';
import { replay } from '../verify/replay';
import { kindOf } from './failure';

const JOBS = {
  /** Gives the case folder. */
  investigate: async (request: InvestigateRequest, controls: Controls) => (await investigate(request, controls)).case,
  replay,
};

export type ThreadJobs = typeof JOBS;
export interface Failure {
  kind: FailureKind;
  message: string;
  code: unknown;
  locked?: Locked;
}
export type ThreadMessage = { progress: Progress } | { result: unknown } | { failure: Failure };

const port = parentPort!;
const tell = (message: ThreadMessage): void => port.postMessage(message);

function failureOf(error: unknown): Failure {
  const locked = error instanceof PasswordNeeded ? error.archive : undefined;
  return { kind: kindOf(error), message: messageOf(error), code: codeOf(error), locked };
}

const { name, request } = workerData as { name: keyof ThreadJobs; request: never };
const canceller = new AbortController();
port.once('message', () => canceller.abort());
void JOBS[name](request, { signal: canceller.signal, onProgress: (progress) => tell({ progress }) })
  .then((result) => tell({ result }))
  .catch((error: unknown) => tell({ failure: failureOf(error) }))
  .finally(() => port.close());
