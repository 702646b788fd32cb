import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 spends a fifth of a short run's processor time compiling code that is hardly used again, in each worker anew. */
const COMPILE_LESS = '--interrupt-budget=250000 --max-inlined-bytecode-size-cumulative=250 --no-turbo-loop-peeling';
/** On a large machine it also lets garbage grow to three times what is in use, which is a gigabyte in a case of many files. */
const COLLECT_SOONER = '--heap-growing-percent=60 --min-semi-space-size=8';

/** V8 11, of Node 20 and Electron 25, has one optimising compiler. Later ones have a quicker one too, and other flags. */
const HAS_ONE_COMPILER = process.versions.v8.startsWith('11.');

/** For the command line and the app alike, before any worker starts. The flags change no result. */
export function tuneEngine(): void {
  setFlagsFromString(HAS_ONE_COMPILER ? `${COMPILE_LESS} ${COLLECT_SOONER}` : COLLECT_SOONER);
}
