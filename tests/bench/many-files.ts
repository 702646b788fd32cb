/**
 * Investigates, signs and verifies folders of many small files, as whole processes, to show how cost grows with the count.
 *
 *   npm run bench:files -- [COUNT]...
 *
 * Half of the files are of formats that are parsed. It needs GNU time, and fails if a command passes the stated memory.
 */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { prefetchFileName, writePrefetch } from '../../resources/demo/generator/prefetch-writer';
import { at, processStart, writeEvtx } from '../support/events';
import { link } from '../support/link';
import { taskXml, utf16File } from '../support/task';

const STATED_MEGABYTES = 2048;
const CLI = join(__dirname, '..', '..', 'out', 'main', 'cli.js');
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [5000, 20_000, 200_000];

const program = (n) => `C:\\Program Files\\Vendor ${n % 97}\\tool${n}.exe`;
const profile = (n) => `C/Users/user${n % 20}`;
const document = (n) => [
  `${profile(n >> 4)}/Documents/project ${n >> 8}/minutes ${n}.txt`,
  `Minutes of meeting ${n}\n`,
];

const KINDS = [
  (n) => [`C/Windows/Prefetch/${prefetchFileName(program(n))}`, writePrefetch({ path: program(n), runs: [at(n)] })],
  (n) => [`${profile(n >> 4)}/AppData/Roaming/Microsoft/Windows/Recent/${n}.lnk`, link({ path: program(n) })],
  (n) => [
    `C/Windows/System32/Tasks/Vendor ${n % 97}/Update ${n}`,
    utf16File(taskXml({ actions: `<Exec><Command>${program(n)}</Command></Exec>` })),
  ],
  (n) => [`C/inetpub/wwwroot/pages ${n >> 8}/page${n}.php`, `<?php echo "Page ${n}"; ?>\n`],
  (n) => [`C/Windows/Temp/cut ${n >> 8}/${n}.pf`, writePrefetch({ path: program(n), runs: [at(n)] }).subarray(0, 300)],
  document,
  document,
  document,
  (n) => [`${profile(n >> 4)}/AppData/Local/Cache/${n >> 8}/${n}`, 'The same bytes in many files\n'],
  (n) => [`${profile(n >> 4)}/AppData/Local/Temp/${n}.tmp`, ''],
];

function writeEvidence(root, count) {
  const log = ['C/Windows/System32/winevt/Logs/Security.evtx', writeEvtx([processStart(0, program(0))])];
  for (let n = 0; n < count; n++) {
    const [path, content] = n === 0 ? log : KINDS[n % KINDS.length](n);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

function measure(place, count, ...args) {
  const figures = join(place, 'figures');
  const { status, stderr, error } = spawnSync(
    'time',
    ['-f', '%e %U %S %M', '-o', figures, process.execPath, CLI, ...args],
    { env: { ...process.env, PROBATIVE_KEY_PASSPHRASE: 'a benchmark key' }, maxBuffer: 2 ** 30 },
  );
  if (status !== 0) throw error ?? new Error(stderr.toString().slice(-2000));
  const [wall, user, system, kilobytes] = readFileSync(figures, 'utf8').split(' ').map(Number);
  const megabytes = Math.round(kilobytes / 1024);
  if (megabytes > STATED_MEGABYTES) process.exitCode = 1;
  return `${count} files, ${args[0]}: ${wall} s, ${(user + system).toFixed(1)} s of CPU, peak memory ${megabytes} MB`;
}

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const count of counts) {
  const place = mkdtempSync(join(tmpdir(), 'probative-bench-'));
  const [evidence, folder, key, bundle] = ['evidence', 'case', 'key', 'bundle.zip'].map((name) => join(place, name));
  try {
    writeEvidence(evidence, count);
    console.log(measure(place, count, 'investigate', '--evidence', evidence, '--case', folder));
    const { sources } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).coverage;
    if (sources.length !== count) throw new Error(`The report lists ${sources.length} of ${count} files.`);
    measure(place, count, 'keygen', '--out', key);
    console.log(measure(place, count, 'export', 'bundle', '--case', folder, '--key', key, '--out', bundle));
    console.log(measure(place, count, 'verify', bundle, '--evidence', evidence));
  } finally {
    rmSync(place, { recursive: true, force: true });
  }
}
