/**
 * Times adding one small event log to a case against that case's first run, as whole processes.
 *
 *   npm run bench:add -- EVIDENCE
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { processStart, writeEvtx } from '../support/events';

const RUNS = 3;
const EVENTS = 100;
const CLI = join(__dirname, '..', '..', 'out', 'main', 'cli.js');

const [evidence] = process.argv.slice(2);
if (!evidence) throw new Error('Usage: npm run bench:add -- EVIDENCE');

function timed(command, given, folder) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [CLI, command, '--evidence', given, '--case', folder]);
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr.toString());
  const { sources } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).coverage;
  return { seconds, records: sources.reduce((sum, source) => sum + source.records, 0) };
}

const runs = Array.from({ length: RUNS }, () => {
  const place = mkdtempSync(join(tmpdir(), 'probative-bench-'));
  try {
    const log = join(place, 'Security.evtx');
    writeFileSync(
      log,
      writeEvtx(Array.from({ length: EVENTS }, (_, at) => processStart(at, 'C:\\Windows\\notepad.exe'))),
    );
    const first = timed('investigate', evidence, join(place, 'case'));
    const second = timed('add', log, join(place, 'case'));
    if (second.records !== first.records + EVENTS) throw new Error('The added log is not in the report.');
    return { first: first.seconds, add: second.seconds, records: first.records };
  } finally {
    rmSync(place, { recursive: true, force: true });
  }
});

const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[(RUNS - 1) / 2];
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}; medians of ${RUNS} runs`,
);
console.log(`investigate, ${runs[0].records} records: ${median('first').toFixed(2)} s`);
console.log(`add, ${EVENTS} records: ${median('add').toFixed(2)} s`);
console.log(`ratio: ${(median('add') / median('first')).toFixed(2)}`);
