/**
 * Times a whole `investigate` against Hayabusa, Chainsaw and Zircolite: in turn, as whole processes, on the same logs,
 * rules and cores. docs/performance.md lists the options.
 *
 *   npm run bench -- --evidence FOLDER --rules FOLDER... --hayabusa PROGRAM --hayabusa-rules FOLDER ...
 */
import { join } from 'node:path';
import { inFreshFolder, MACHINE, measure, measureInvestigation, medianSeconds, peakMegabytes } from './measure';
import { ownDetections } from './own-detections';
import { readCommandLine } from './peers';

const { given, present, absent } = readCommandLine({
  runs: { type: 'string', default: '3' },
  limit: { type: 'string', default: '0' },
});

function runPeer(peer) {
  return inFreshFolder((place) => {
    const out = join(place, 'detections');
    const run = measure(peer.command(given, out, { naming: false }), { cwd: place, limit: Number(given.limit) });
    return { ...run, rules: peer.rules(run.printed), found: run.stopped ? NaN : peer.detections(out).length };
  });
}

function runOwn() {
  return inFreshFolder(async (place) => {
    const run = measureInvestigation(given.evidence, given.rules, place);
    const { rules, detections } = await ownDetections(run.folder);
    return { ...run, rules, found: detections.length };
  });
}

async function main() {
  const runs = new Map(['Probative', ...present.map(({ name }) => name)].map((name) => [name, []]));
  const note = (name, run) => {
    runs.get(name).push(run);
    console.error(`${name}: ${run.stopped ? 'stopped after ' : ''}${run.seconds} s`);
  };
  for (let round = 0; round < Number(given.runs); round++) {
    note('Probative', await runOwn());
    // A peer that passed the limit is known to be slow, and is not run again.
    for (const peer of present) if (!runs.get(peer.name)[0]?.stopped) note(peer.name, runPeer(peer));
  }

  const own = runs.get('Probative');
  const { events } = own[0];
  const shown = (count) => (Number.isNaN(count) ? '' : Math.round(count).toLocaleString('en'));
  console.log(`${MACHINE}; ${shown(events)} events; medians of ${given.runs} runs\n`);
  console.log('| tool | seconds | times ours | events/s | peak MB | rules | detections |');
  console.log('| --- | --- | --- | --- | --- | --- | --- |');
  for (const [name, all] of runs) {
    const seconds = medianSeconds(all);
    const [over, under] = all.some(({ stopped }) => stopped) ? ['over ', 'under '] : ['', ''];
    const times = [seconds.toFixed(1), (seconds / medianSeconds(own)).toFixed(2)].map((figure) => over + figure);
    const counts = [peakMegabytes(all), all[0].rules, all[0].found].map(shown);
    console.log(`| ${[name, ...times, under + shown(events / seconds), ...counts].join(' | ')} |`);
  }
  for (const { name } of absent) console.log(`| ${name} | absent | | | | | |`);
}

void main();
