/**
 * Writes benchmark data: from the corpus's real files (`events`, `mft`), or made up.
 *
 *   npm run bench:data -- events|mft|audit COUNT FOLDER [SEED]
 *   npm run bench:data -- fleet HOSTS FOLDER [SEED]
 *   npm run bench:data -- fleet-host NUMBER FOLDER [SEED]     one more host of that fleet, a clean one
 */
import { join } from 'node:path';
import { writeAudit } from './audit';
import { scaleEvents } from './events';
import { writeFleet, writeHost } from './fleet';
import { scaleMft } from './mft';

function inCorpus(path) {
  if (!process.env.PROBATIVE_CORPUS) throw new Error('Set PROBATIVE_CORPUS to the folder of the corpus.');
  return join(process.env.PROBATIVE_CORPUS, path);
}

const WRITERS = {
  events: (out, count, seed) => scaleEvents(inCorpus('hosts'), out, count, seed),
  mft: (out, count, seed) => scaleMft(inCorpus('formats/mft/xp-intrusion/$MFT'), join(out, 'C/$MFT'), count, seed),
  audit: writeAudit,
  fleet: (out, hosts, seed) => writeFleet(out, hosts, { seed }),
  'fleet-host': (out, number, seed) => writeHost(join(out, 'evidence'), number, { seed }),
};

const [kind, count, out, seed = '1'] = process.argv.slice(2);
if (!Object.hasOwn(WRITERS, kind) || !(Number(count) > 0) || !out) {
  throw new Error(`Usage: npm run bench:data -- ${Object.keys(WRITERS).join('|')} COUNT FOLDER [SEED]`);
}
WRITERS[kind](out, Number(count), Number(seed));
