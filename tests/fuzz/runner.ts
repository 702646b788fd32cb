/** Runs a target's inputs under caps on time and memory, and goes on in a new thread after one that passes a cap. */
import { Worker } from 'node:worker_threads';
import { parserNamed } from '../../src-main/ingest/survey';
import { installed } from '../../src-main/system/install';
import { digestOf } from './checks';

/** For one input. Processor time, so that a busy machine does not trip it; the clock only catches an idle wait. */
export const CAPS = { cpuSeconds: 5, clockSeconds: 120, heapMegabytes: 512, processMegabytes: 1536 };
const POLL_MILLISECONDS = 100;
/** Inputs that damage has made another format's, or none's, do not count. This many tries an input are allowed. */
const TRIES = 10;
const OUTCOMES = ['missed', 'read', 'warned', 'refused', 'faults'];

export const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

export function createRunner(entry = installed('tests', 'fuzz', 'worker.ts'), caps = CAPS) {
  const progress = new Int32Array(new SharedArrayBuffer(4));
  const outcomes = new Int32Array(new SharedArrayBuffer(4 * OUTCOMES.length));
  let worker;

  /** Resolves with nothing when the job is done, or with the reason why its thread was given up. */
  function watched(job, faults) {
    worker ??= new Worker(`require('tsx/cjs'); require(${JSON.stringify(entry)});`, {
      eval: true,
      workerData: { progress, outcomes },
      resourceLimits: { maxOldGenerationSizeMb: caps.heapMegabytes },
    });
    let since = { index: (progress[0] = -1) };
    let timer;
    return new Promise((resolve) => {
      timer = setInterval(() => {
        if (progress[0] !== since.index) since = { index: progress[0], cpu: cpuSeconds(), clock: Date.now() };
        if (cpuSeconds() - since.cpu > caps.cpuSeconds) resolve(`it ran for over ${caps.cpuSeconds} s`);
        if (Date.now() - since.clock > caps.clockSeconds * 1000) resolve('it waits without end');
        if (process.memoryUsage.rss() > caps.processMegabytes * 2 ** 20) resolve('it took too much memory');
      }, POLL_MILLISECONDS);
      worker.on('message', (message) => (message === 'done' ? resolve() : faults.push(message)));
      worker.on('error', (error) => resolve(`its thread died: ${error.message}`));
      worker.postMessage(job);
    }).finally(() => {
      clearInterval(timer);
      worker.removeAllListeners('message').removeAllListeners('error');
    });
  }

  async function close() {
    await worker?.on('error', () => {}).terminate();
    worker = undefined;
  }

  /** Runs until `count` inputs have reached the target, from input `first` of a `series`. */
  async function run({ first = 0, ...job }) {
    const parser = parserNamed(job.name);
    // This thread has met no damaged file.
    const sound = parser && (await digestOf(parser, job.seeds));
    const last = first + job.count * TRIES;
    const faults = [];
    outcomes.fill(0);
    for (let message; (message = await watched({ ...job, first, last, sound }, faults)); first = progress[0] + 1) {
      await close();
      if (progress[0] < 0) throw new Error(`The fuzzer did not start: ${message}`);
      faults.push({ index: progress[0], message });
      outcomes[OUTCOMES.indexOf('faults')]++;
    }
    return { ...Object.fromEntries(OUTCOMES.map((outcome, at) => [outcome, outcomes[at]])), faults };
  }

  return { run, close };
}
