/**
 * Shows how a whole `investigate` scales: with a second core, with more events, and under a small memory setting.
 *
 *   npm run bench:scale -- SMALLER LARGER [RULES]...
 *
 * It needs GNU time and taskset.
 */
import { inFreshFolder, MACHINE, measureInvestigation, medianSeconds, peakMegabytes } from './measure';

const RUNS = 3;
/** Half of a 4 GB machine, which is what Probative would choose there. */
const SMALL_SETTING = '2048';

const [smaller, larger, ...rules] = process.argv.slice(2);
if (!larger) throw new Error('Usage: npm run bench:scale -- SMALLER LARGER [RULES]...');

const run = (evidence, ...before) => inFreshFolder((place) => measureInvestigation(evidence, rules, place, before));
const onCores = (list) => ['taskset', '--cpu-list', list];

function tell(what, runs) {
  const figures = `${medianSeconds(runs).toFixed(1)} s, peak ${peakMegabytes(runs)} MB`;
  console.log(`${runs[0].events} events, ${what}: ${figures} (${runs.map(({ seconds }) => seconds).join(', ')})`);
}
const ratio = (slow, quick) => (medianSeconds(slow) / medianSeconds(quick)).toFixed(2);

console.log(MACHINE);
const rounds = Array.from({ length: RUNS }, () => [run(smaller, ...onCores('0,1')), run(smaller, ...onCores('0'))]);
const [two, one] = [0, 1].map((at) => rounds.map((round) => round[at]));
tell('two cores', two);
tell('one core', one);
console.log(`speed with a second core: ${ratio(one, two)}`);
const more = [run(larger, ...onCores('0,1'))];
tell('two cores', more);
console.log(`${(more[0].events / two[0].events).toFixed(1)} times the events take ${ratio(more, two)} times as long`);
tell(`--memory ${SMALL_SETTING}`, [run(larger, 'env', `PROBATIVE_MEMORY_MB=${SMALL_SETTING}`, ...onCores('0,1'))]);
