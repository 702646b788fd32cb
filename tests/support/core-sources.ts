import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { corpus } from './corpus';
import { scratch } from './scratch';

const CORE_LOG = /\/(?:Security|System|Microsoft-Windows-Sysmon%4Operational)\.evtx$/;

/** A copy of a corpus host's Prefetch, Amcache and core logs, which `change` may alter. */
export function coreSources(host, change = (log) => log) {
  const files = readdirSync(corpus('hosts', host), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => CORE_LOG.test(path) || /\.pf$|amcache/i.test(path))
    .map((path) => [
      relative(corpus('hosts', host), path),
      CORE_LOG.test(path) ? change(readFileSync(path)) : readFileSync(path),
    ]);
  return scratch(Object.fromEntries(files));
}
