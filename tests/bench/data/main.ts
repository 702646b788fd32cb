/**
 * Writes benchmark data from the corpus's real files.
 *
 *   npm run bench:data -- events|mft COUNT FOLDER [SEED]
 */
import { join } from 'node:path';
import { scaleEvents } from './events';
import { scaleMft } from './mft';

const [kind, count, out, seed = '1'] = process.argv.slice(2);
const corpus = process.env.PROBATIVE_CORPUS;
if (!['events', 'mft'].includes(kind) || !(Number(count) > 0) || !out || !corpus) {
  throw new Error('Usage: PROBATIVE_CORPUS=FOLDER npm run bench:data -- events|mft COUNT FOLDER [SEED]');
}
if (kind === 'events') scaleEvents(join(corpus, 'hosts'), out, Number(count), Number(seed));
else scaleMft(join(corpus, 'formats/mft/xp-intrusion/$MFT'), join(out, 'C/$MFT'), Number(count), Number(seed));
