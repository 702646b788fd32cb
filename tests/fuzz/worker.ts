/** Runs inputs in a thread of its own, which the runner can stop. `progress` always holds the input under way. */
import { parentPort, workerData } from 'node:worker_threads';
import { parserNamed } from '../../src-main/ingest/survey';
import { digestOf } from './checks';
import { inputAt } from './inputs';
import { targetNamed } from './targets';

/** Sound files are read again this often. A cache that damage had spoiled might not hold it for long. */
const INPUTS_BETWEEN_SOUND_READS = 1000;

/** Buffers arrive from another thread as plain arrays of bytes. */
function revived(value) {
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  if (Array.isArray(value)) return value.map(revived);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, revived(part)]));
}

// Whatever a library prints would reach the analyst's terminal as it is.
let printed;
for (const name of ['log', 'warn', 'error']) console[name] = (text) => (printed = text);

async function run(job) {
  const { progress, outcomes } = workerData;
  const { name, seeds, first, count, sound } = job;
  const reached = () => outcomes[1] + outcomes[2] + outcomes[3] + outcomes[4];
  const isDone = (index) => reached() >= count || index >= job.last;
  for (let index = first; !isDone(index); index++) {
    progress[0] = index;
    printed = undefined;
    try {
      const outcome = await targetNamed(name).attempt(inputAt(job, index), job);
      if (printed !== undefined) throw new Error(`something was printed: ${printed}`);
      const isDue = isDone(index + 1) || (index + 1) % INPUTS_BETWEEN_SOUND_READS === 0 || reached() + 1 === count;
      if (sound && isDue && (await digestOf(parserNamed(name), seeds)) !== sound) {
        throw new Error('a sound file is read differently after the damaged ones');
      }
      outcomes[['missed', 'read', 'warned', 'refused'].indexOf(outcome)]++;
    } catch (error) {
      outcomes[4]++;
      parentPort.postMessage({ index, message: `${error.name}: ${error.message}`, stack: error.stack });
    }
  }
  parentPort.postMessage('done');
}

parentPort.on('message', (job) => void run(revived(job)));
