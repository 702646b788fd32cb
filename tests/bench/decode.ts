/**
 * Times decoding one file on one core against a Rust parser that writes it out, as whole processes, in turn. Ours is
 * timed twice: decoding every field of every record, and also writing them as rows for the store.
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

void inFreshFolder(async (outDir) => {
  // Bundled, as the product is.
  const { build } = await import('vite');
  const output = { format: 'cjs', entryFileNames: 'decode.js' };
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: join(__dirname, 'decode-one.ts'), outDir, rolldownOptions: { output } },
  });
  const own = [process.execPath, join(outDir, 'decode.js'), file];
  const rounds = Array.from({ length: RUNS }, () => [
    onOneCore((place) => [peer, ...PEER_OPTIONS[kind], join(place, 'out'), file]),
    onOneCore(() => own),
    onOneCore((place) => [...own, place]),
  ]);
  const [theirs, decoded, written] = [0, 1, 2].map((at) => medianSeconds(rounds.map((round) => round[at])));
  const told = (seconds) => `${seconds} s, ratio ${(seconds / theirs).toFixed(2)}`;
  console.log(`${MACHINE}; medians of ${RUNS} runs; ${rounds[0][1].printed.trim()} records`);
  console.log(`peer: ${theirs} s\ndecoded: ${told(decoded)}\ndecoded and written: ${told(written)}`);
});
