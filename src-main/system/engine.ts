import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 spends a fifth of a short run's processor time compiling code that is hardly used again, in each worker anew. */
const COMPILE_LESS = '--interrupt-budget=250000 --max-inlined-bytecode-size-cumulative=250 --no-turbo-loop-peeling';
/** On a large machine it also lets garbage grow to three times what is in use, which is a gigabyte in a case of many files. */
const COLLECT_SOONER = '--heap-growing-percent=60 --min-semi-space-size=8';

/** These flags are those of Node 20's V8, so other versions keep their defaults. They change no result. */
export function tuneEngine(): void {
  if (!process.versions.node.startsWith('20.') || process.versions.electron) return;
  setFlagsFromString(`${COMPILE_LESS} ${COLLECT_SOONER}`);
}
