/**
 * Times a whole `investigate` against libevtx merely printing the same event logs, as whole processes, in turn.
 *
 *   npm run bench:investigate -- EVIDENCE [RULES]...
 *
 * It needs `evtxexport` and GNU time.
 */
import { filesIn, MACHINE, measure, measureInvestigation, medianSeconds, peakMegabytes } from './measure';

const RUNS = 5;

const [evidence, ...rules] = process.argv.slice(2);
if (!evidence) throw new Error('Usage: npm run bench:investigate -- EVIDENCE [RULES]...');
const logs = filesIn(evidence, /\.evtx$/i);

function printLogs() {
  const each = logs.map((log) => measure(['evtxexport', '-f', 'xml', log], { stdio: 'ignore', mayFail: true }));
  return { seconds: each.reduce((sum, { seconds }) => sum + seconds, 0) };
}

const runs = Array.from({ length: RUNS }, () => [printLogs(), measureInvestigation(evidence, rules)]);
const [peer, own] = [0, 1].map((at) => runs.map((run) => run[at]));
console.log(`${MACHINE}; medians of ${RUNS} runs`);
console.log(`evtxexport, ${logs.length} logs: ${medianSeconds(peer).toFixed(2)} s`);
console.log(`investigate, ${own[0].records} records: ${medianSeconds(own).toFixed(2)} s`);
console.log(`ratio: ${(medianSeconds(own) / medianSeconds(peer)).toFixed(2)}`);
console.log(`highest peak memory: ${peakMegabytes(own)} MB`);
