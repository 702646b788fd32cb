/**
 * Times decoding one file on one core against a Rust parser, as whole processes, in turn. Both write every record as text.
 *
 *   npm run bench:decode -- evtx EVTX_DUMP LOG
 *   npm run bench:decode -- mft MFT_DUMP MFT
 *
 * It needs GNU time and taskset.
 */
import { join } from 'node:path';
import { inFreshFolder, MACHINE, measure, medianSeconds } from './measure';

const RUNS = 3;
const PEER_OPTIONS = {
  evtx: ['--threads', '1', '--format', 'jsonl', '--no-confirm-overwrite', '--output'],
  mft: ['--output-format', 'csv', '--no-confirm-overwrite', '--output'],
};

const [kind, peer, file] = process.argv.slice(2);
if (!Object.hasOwn(PEER_OPTIONS, kind) || !file) throw new Error('Usage: npm run bench:decode -- evtx|mft PEER FILE');

const onOneCore = (command) => inFreshFolder((place) => measure(['taskset', '--cpu-list', '0', ...command(place)]));
const rounds = Array.from({ length: RUNS }, () => [
  onOneCore((place) => [peer, ...PEER_OPTIONS[kind], join(place, 'out'), file]),
  onOneCore((place) => [process.execPath, '--import', 'tsx', join(__dirname, 'decode-one.ts'), file, place]),
]);
const [theirs, ours] = [0, 1].map((at) => medianSeconds(rounds.map((round) => round[at])));
console.log(`${MACHINE}; medians of ${RUNS} runs`);
console.log(
  `${kind}, ${rounds[0][1].printed.trim()} records: ${ours} s against ${theirs} s, ratio ${(ours / theirs).toFixed(2)}`,
);
