import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 spends a fifth of a short run's processor time compiling code that is hardly used again, in each worker anew. */
const COMPILE_LESS = '--max-inlined-bytecode-size-cumulative=250 --no-turbo-loop-peeling';
/** On a large machine it also lets garbage grow to three times what is in use, which is a gigabyte in a case of many files. */
const COLLECT_SOONER = '--heap-growing-percent=100';
/** And it collects a worker's whole heap again and again while that only reads its rules. */
const START_LARGER = '--min-semi-space-size=16 --initial-old-space-size=128';

/** Only the V8 of Node 20 has this flag. */
const COMPILE_LATER = '--interrupt-budget=250000';

/** For the command line and the app alike, before any worker starts. The flags change no result. */
export function tuneEngine(): void {
  const isV8 = (release: string): boolean => process.versions.v8.startsWith(`${release}.`);
  // Releases after 11 have a quicker compiler beside the optimising one.
  const flags = [COLLECT_SOONER, START_LARGER, isV8('11') && COMPILE_LESS, isV8('11.3') && COMPILE_LATER];
  setFlagsFromString(flags.filter(Boolean).join(' '));
}
