/** Writes a made-up company's triage collections, one folder for each host, with one intrusion on 8% of the hosts. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeEvtx } from '../../../resources/demo/generator/evtx-writer';
import { FILE_SERVER, hostOf } from './fleet-hosts';
import { intrusionOf, sufferIntrusion } from './fleet-intrusion';
import { HostLog } from './fleet-log';
import { liveOrdinarily } from './fleet-routine';

const EVENTS_PER_HOST = 4000;

/** Writes host `number` into a folder of its name under `evidence`, and gives that name. Without `intrusion` it is clean. */
export function writeHost(evidence, number, { seed = 1, events = EVENTS_PER_HOST, intrusion = undefined } = {}) {
  const log = new HostLog(hostOf(number, seed), seed);
  const days = liveOrdinarily(log, events, seed);
  if (intrusion) sufferIntrusion(log, days, intrusion);
  const folder = join(evidence, log.host.name, 'C', 'Windows', 'System32', 'winevt', 'Logs');
  mkdirSync(folder, { recursive: true });
  for (const [channel, logged] of log.channels()) {
    writeFileSync(join(folder, `${channel.replace('/', '%4')}.evtx`), writeEvtx(logged));
  }
  return log.host.name;
}

/** Writes the hosts under `folder/evidence`, and beside it `truth.json`, which it also returns. */
export function writeFleet(folder, hosts, { seed = 1, events = EVENTS_PER_HOST } = {}) {
  if (hosts < FILE_SERVER) throw new Error(`A fleet has at least ${FILE_SERVER} hosts.`);
  const intrusion = intrusionOf(hosts, seed);
  for (let number = 1; number <= hosts; number++)
    writeHost(join(folder, 'evidence'), number, { seed, events, intrusion });
  const truth = {
    hosts,
    first_host: intrusion.first.name,
    compromised: intrusion.victims.map(({ name }) => name).sort(),
  };
  writeFileSync(join(folder, 'truth.json'), `${JSON.stringify(truth, null, 2)}\n`);
  return truth;
}
