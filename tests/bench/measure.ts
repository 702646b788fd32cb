/** Times whole processes. It needs GNU time. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';

const TIMED_OUT = 124;

/** The most memory that a command may take on the largest evidence. */
export const STATED_MEGABYTES = 2048;
export const PROBATIVE = [process.execPath, join(__dirname, '..', '..', 'out', 'main', 'cli.js')];
export const MACHINE = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`;

export function inFreshFolder(work) {
  const place = mkdtempSync(join(tmpdir(), 'probative-bench-'));
  const remove = () => rmSync(place, { recursive: true, force: true });
  let result;
  try {
    result = work(place);
    return result instanceof Promise ? result.finally(remove) : result;
  } finally {
    if (!(result instanceof Promise)) remove();
  }
}

/** Runs a command to its end, or for `limit` seconds. `megabytes` is the peak of its resident memory. */
export function measure(command, { limit = 0, ...options } = {}) {
  return inFreshFolder((place) => {
    const figures = join(place, 'figures');
    const timed = ['-f', '%e %U %S %M', '-o', figures, 'timeout', '--kill-after=5', String(limit), ...command];
    const { status, stdout, stderr, error } = spawnSync('time', timed, { maxBuffer: 2 ** 30, ...options });
    if (error) throw error;
    const last = readFileSync(figures, 'utf8').trim().split('\n').at(-1);
    const [seconds, user, system, kilobytes] = last.split(' ').map(Number);
    const stopped = status === TIMED_OUT || (limit > 0 && seconds >= limit);
    if (status !== 0 && !stopped) throw new Error(`${command[0]} failed: ${stderr?.toString().slice(-2000)}`);
    const printed = `${stdout ?? ''}${stderr ?? ''}`;
    return { seconds, cpu: user + system, megabytes: Math.round(kilobytes / 1024), stopped, printed };
  });
}

/** Investigates into a fresh case under `place`. `before` is a command that starts it, such as `taskset`. */
export function measureInvestigation(evidence, rules, place, before = []) {
  const folder = join(place, 'case');
  const packs = rules.flatMap((path) => ['--rules', path]);
  const figures = measure([...before, ...PROBATIVE, 'investigate', '--evidence', evidence, '--case', folder, ...packs]);
  const { sources } = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).coverage;
  const logs = sources.filter(({ parser }) => parser === 'evtx');
  return { ...figures, folder, events: logs.reduce((sum, { records }) => sum + records, 0) };
}

export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const medianSeconds = (runs) => median(runs.map(({ seconds }) => seconds));
export const peakMegabytes = (runs) => Math.max(...runs.map(({ megabytes }) => megabytes));
