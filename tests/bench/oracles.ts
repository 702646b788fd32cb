/**
 * Lists each rule whose detections in event logs differ between Probative and a peer. It takes the options of `bench`.
 *
 *   npm run bench:oracles -- --evidence FOLDER --rules FOLDER... --hayabusa PROGRAM --hayabusa-rules FOLDER ...
 */
import { join } from 'node:path';
import { groupBy } from '../../src-main/system/order';
import { inFreshFolder, measure, measureInvestigation } from './measure';
import { ownDetections } from './own-detections';
import { readCommandLine } from './peers';

const { given, present } = readCommandLine();
// Hayabusa writes several spaces as one.
const keyOf = ({ title, file, record }) => JSON.stringify([title, file, record]).replace(/ +/g, ' ');

async function main() {
  const { detections, copies } = await inFreshFolder((place) =>
    ownDetections(measureInvestigation(given.evidence, given.rules, place).folder),
  );
  const peers = present.map((peer) =>
    inFreshFolder((place) => {
      measure(peer.command(given, join(place, 'out'), { naming: true }), { cwd: place });
      return [peer.name, peer.detections(join(place, 'out')).filter(({ file }) => !copies.includes(file))];
    }),
  );
  // The peers read no slack.
  const tools = [['Probative', detections.filter(({ recovered }) => !recovered)], ...peers];
  const finders = new Map();
  for (const [name, found] of tools) {
    for (const key of new Set(found.map(keyOf))) finders.set(key, [...(finders.get(key) ?? []), name]);
  }
  for (const [names, found] of groupBy(finders, ([, who]) => who.join(', '))) {
    console.log(`\nFound by ${names}: ${found.length}`);
    if (found[0][1].length === tools.length) continue;
    const events = found.map(([key]) => JSON.parse(key));
    for (const [title, hits] of groupBy(events, ([rule]) => rule)) {
      console.log(`  ${hits.length} ${title}; such as record ${hits[0][2]} of ${hits[0][1]}`);
    }
  }
}

void main();
