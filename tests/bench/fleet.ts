/**
 * Investigates a generated fleet of 500 hosts and one of 50, and then adds a host to the 500, as whole processes. It fails
 * if a verdict is wrong or a figure misses its aim. It needs GNU time.
 *
 *   npm run bench:fleet -- [FOLDER]
 *
 * The fleets take a few minutes to generate and 2 GB. With FOLDER they are kept there, and used again.
 */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fleetFaults } from '../support/fleet-score';
import { writeFleet, writeHost } from './data/fleet';
import { inFreshFolder, MACHINE, measure, PROBATIVE } from './measure';

const [FEW, SOME, MANY] = [5, 50, 500];
const MOST = { timeRatio: 11, megabytes: 3072, pageBytes: 3_000_000, addRatio: 0.1 };
const misses = [];

const jsonOf = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

function state(what, holds) {
  console.log(`${holds ? 'met   ' : 'MISSED'}  ${what}`);
  if (!holds) misses.push(what);
}

/** The points of the report's first page. */
function firstPagePoints(page) {
  const [, summary] = /<section id="summary"[^>]*>(.*?)<\/section>/s.exec(page) ?? [];
  if (!summary) throw new Error('The report has no summary.');
  return summary.match(/<(li|p|tr)\b/g).length;
}

function run(command, evidence, folder, truth) {
  const { seconds, cpu, megabytes } = measure([...PROBATIVE, command, '--evidence', evidence, '--case', folder]);
  const report = jsonOf(folder, 'report.json');
  const page = join(folder, 'report.html');
  const figures = `${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU, peak ${megabytes} MB`;
  console.log(`\n${command}, ${report.hosts.length} hosts: ${figures}`);
  const faults = fleetFaults(report, truth);
  state(
    faults.join('; ') || `one incident, on the ${truth.compromised.length} compromised hosts and no other`,
    faults.length === 0,
  );
  return { seconds, megabytes, pageBytes: statSync(page).size, points: firstPagePoints(readFileSync(page, 'utf8')) };
}

function bench(data, cases) {
  const [few, some, many] = [FEW, SOME, MANY].map((hosts) => {
    const fleet = join(data, `fleet${hosts}`);
    const truth = existsSync(join(fleet, 'truth.json')) ? jsonOf(fleet, 'truth.json') : writeFleet(fleet, hosts);
    return { truth, ...run('investigate', join(fleet, 'evidence'), join(cases, `${hosts}`), truth) };
  });
  const ratio = many.seconds / some.seconds;
  state(`${ratio.toFixed(1)} times the time of ${SOME} hosts; at most ${MOST.timeRatio}`, ratio <= MOST.timeRatio);
  state(`a peak of ${many.megabytes} MB; at most ${MOST.megabytes}`, many.megabytes <= MOST.megabytes);
  state(`a page of ${many.pageBytes} bytes; under ${MOST.pageBytes}`, many.pageBytes < MOST.pageBytes);
  state(`a first page of ${many.points} points; ${few.points} for ${FEW} hosts`, many.points <= few.points);

  writeHost(join(cases, 'extra'), MANY + 1);
  const added = run('add', join(cases, 'extra'), join(cases, `${MANY}`), { ...many.truth, hosts: MANY + 1 });
  const share = added.seconds / many.seconds;
  state(`${share.toFixed(2)} of the first run's time; under ${MOST.addRatio}`, share < MOST.addRatio);
}

console.log(MACHINE);
inFreshFolder((place) => bench(process.argv[2] ?? place, place));
process.exitCode = misses.length > 0 ? 1 : 0;
