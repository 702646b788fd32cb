/**
 * Times adding one small event log to a case against that case's first run, as whole processes: a log of a new machine,
 * and then one of the case's largest.
 *
 *   npm run bench:add -- EVIDENCE
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { processStart, writeEvtx } from '../support/events';
import { inFreshFolder, MACHINE, measure, medianSeconds, PROBATIVE } from './measure';

const RUNS = 3;
const EVENTS = 100;

const [evidence] = process.argv.slice(2);
if (!evidence) throw new Error('Usage: npm run bench:add -- EVIDENCE');

function timed(command, given, folder) {
  const { seconds } = measure([...PROBATIVE, command, '--evidence', given, '--case', folder]);
  const { hosts } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  return { seconds, hosts, records: hosts.reduce((sum, host) => sum + host.records, 0) };
}

function addLog(place, computer, before) {
  const log = join(place, `${before.records}.evtx`);
  const events = Array.from({ length: EVENTS }, (_, at) => ({
    ...processStart(at, 'C:\\Windows\\notepad.exe'),
    computer,
  }));
  writeFileSync(log, writeEvtx(events));
  const after = timed('add', log, join(place, 'case'));
  if (after.records !== before.records + EVENTS) throw new Error('The added log is not in the report.');
  return after;
}

const runs = Array.from({ length: RUNS }, () =>
  inFreshFolder((place) => {
    const first = timed('investigate', evidence, join(place, 'case'));
    const fresh = addLog(place, 'NEW-MACHINE', first);
    const [largest] = first.hosts.sort((a, b) => b.records - a.records);
    return { first, fresh, known: addLog(place, largest.name, fresh) };
  }),
);

const median = (name) => medianSeconds(runs.map((run) => run[name]));
const told = (name) => `${median(name).toFixed(2)} s, ratio ${(median(name) / median('first')).toFixed(2)}`;
console.log(`${MACHINE}; medians of ${RUNS} runs`);
console.log(`investigate, ${runs[0].first.records} records: ${median('first').toFixed(2)} s`);
console.log(`add ${EVENTS} records of a new machine: ${told('fresh')}`);
console.log(`add ${EVENTS} records of the largest machine: ${told('known')}`);
