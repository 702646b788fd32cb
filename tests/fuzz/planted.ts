/** A worker with one of each fault that a cap must catch. */
import { parentPort, workerData } from 'node:worker_threads';

const hoard = [];
const FAULTS = {
  1() {
    for (;;) hoard.length = 0;
  },
  2() {
    for (;;) hoard.push(new Array(100_000).fill(1));
  },
};

parentPort.on('message', ({ first, count }) => {
  for (let index = first; index < count; index++) {
    workerData.progress[0] = index;
    FAULTS[index]?.();
  }
  parentPort.postMessage('done');
});
