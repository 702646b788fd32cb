/**
 * Investigates, signs and verifies folders of many small files, as whole processes, to show how cost grows with the count.
 *
 *   npm run bench:files -- [COUNT]...
 *
 * Half of the files are of formats that are parsed. It needs GNU time, and fails if a command passes the stated memory.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { prefetchFileName, writePrefetch } from '../../resources/demo/generator/prefetch-writer';
import { at, processStart, writeEvtx } from '../support/events';
import { link } from '../support/link';
import { taskXml, utf16File } from '../support/task';
import { inFreshFolder, MACHINE, measure, PROBATIVE, STATED_MEGABYTES } from './measure';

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

function timed(count, ...args) {
  const env = { ...process.env, PROBATIVE_KEY_PASSPHRASE: 'a benchmark key' };
  const { seconds, cpu, megabytes } = measure([...PROBATIVE, ...args], { env });
  if (megabytes > STATED_MEGABYTES) process.exitCode = 1;
  return `${count} files, ${args[0]}: ${seconds} s, ${cpu.toFixed(1)} s of CPU, peak memory ${megabytes} MB`;
}

console.log(MACHINE);
for (const count of counts) {
  inFreshFolder((place) => {
    const [evidence, folder, key, bundle] = ['evidence', 'case', 'key', 'bundle.zip'].map((name) => join(place, name));
    writeEvidence(evidence, count);
    console.log(timed(count, 'investigate', '--evidence', evidence, '--case', folder));
    const { sources } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).coverage;
    if (sources.length !== count) throw new Error(`The report lists ${sources.length} of ${count} files.`);
    timed(count, 'keygen', '--out', key);
    console.log(timed(count, 'export', 'bundle', '--case', folder, '--key', key, '--out', bundle));
    console.log(timed(count, 'verify', bundle, '--evidence', evidence));
  });
}
