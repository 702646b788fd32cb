/**
 * Times a whole `investigate` against libevtx merely printing the same event logs, as whole processes, in turn.
 *
 *   npm run bench:investigate -- EVIDENCE [RULES]...
 *
 * It needs `evtxexport` and GNU time.
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';

const RUNS = 5;
const CLI = join(__dirname, '..', '..', 'out', 'main', 'cli.js');

const [evidence, ...rules] = process.argv.slice(2);
if (!evidence) throw new Error('Usage: npm run bench:investigate -- EVIDENCE [RULES]...');
const logs = readdirSync(evidence, { recursive: true })
  .filter((path) => /\.evtx$/i.test(path))
  .map((path) => join(evidence, path));

function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function printLogs() {
  for (const log of logs) {
    const { error } = spawnSync('evtxexport', ['-f', 'xml', log], { stdio: 'ignore' });
    if (error) throw error;
  }
}

function investigate(place) {
  const packs = rules.flatMap((path) => ['--rules', path]);
  const command = [
    process.execPath,
    CLI,
    'investigate',
    '--evidence',
    evidence,
    '--case',
    join(place, 'case'),
    ...packs,
  ];
  const { status, stderr, error } = spawnSync('time', ['-f', '%M', '-o', join(place, 'peak'), ...command]);
  if (status !== 0) throw error ?? new Error(stderr.toString());
}

const runs = Array.from({ length: RUNS }, () => {
  const place = mkdtempSync(join(tmpdir(), 'probative-bench-'));
  try {
    const peer = seconds(printLogs);
    const own = seconds(() => investigate(place));
    const { sources } = JSON.parse(readFileSync(join(place, 'case', 'report.json'), 'utf8')).coverage;
    const records = sources.reduce((sum, source) => sum + source.records, 0);
    return { peer, own, records, megabytes: Number(readFileSync(join(place, 'peak'), 'utf8')) / 1024 };
  } finally {
    rmSync(place, { recursive: true, force: true });
  }
});

const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[(RUNS - 1) / 2];
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}; medians of ${RUNS} runs`,
);
console.log(`evtxexport, ${logs.length} logs: ${median('peer').toFixed(2)} s`);
console.log(`investigate, ${runs[0].records} records: ${median('own').toFixed(2)} s`);
console.log(`ratio: ${(median('own') / median('peer')).toFixed(2)}`);
console.log(`highest peak memory: ${Math.round(Math.max(...runs.map((run) => run.megabytes)))} MB`);
