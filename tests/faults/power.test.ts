import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { systemLog } from '../support/events';
import { itWith } from '../support/programs';
import { scratch } from '../support/scratch';
import { run, trialIn } from './trial';

const CALLS = 'openat,mkdir,mkdirat,rename,renameat,renameat2,fsync,fdatasync,write,writev';
/** Working files and the cache, which are no part of the record. */
const DISPENSABLE = /\/scratch(\/|$)|\/case\.lock$|\/store\.duckdb|\/next$/;

/**
 * What a power cut could take from under `place` at the moment of the first printed result. By fsync(2), a file's bytes
 * are safe once it is synced, and its name only once its folder is.
 */
function atRisk(trace, place, existed) {
  let [names, bytes] = [new Set(), new Set()];
  for (const line of trace.split('\n')) {
    const [, call, args] = /^\d+ +(\w+)\((.*)/.exec(line) ?? [];
    if (!call || / = -1 /.test(line)) continue;
    const handle = /^\d+<([^>]*)>/.exec(args)?.[1];
    const [path, target] = [...args.matchAll(/"([^"]*)"/g)].map((match) => match[1]);
    if (call.startsWith('write') && args.startsWith('1<')) {
      return [...names, ...bytes].filter((one) => one.startsWith(place) && !DISPENSABLE.test(one));
    }
    if (call.startsWith('write')) bytes.add(handle ?? '');
    if (call.startsWith('mkdir') || (args.includes('O_CREAT') && !existed.has(path))) {
      names.add(path);
      existed.add(path);
    }
    if (call.startsWith('rename')) {
      const moved = (one) => (one === path || one.startsWith(`${path}/`) ? target + one.slice(path.length) : one);
      [names, bytes] = [new Set([...names].map(moved)).add(target), new Set([...bytes].map(moved))];
    }
    if (call.endsWith('sync')) {
      bytes.delete(handle);
      names = new Set([...names].filter((name) => dirname(name) !== handle));
    }
  }
  throw new Error('The command printed no result.');
}

itWith('strace', 'has synced every file and folder that a command wrote by the time that it says so', async () => {
  const place = scratch();
  const trial = trialIn(place, scratch(), scratch({ 'System.evtx': systemLog(0) }));
  const existed = new Set();
  async function traced(args) {
    const file = join(scratch(), 'trace');
    const ended = await run(args, undefined, [
      'strace',
      '-f',
      '--seccomp-bpf',
      '-y',
      '-s0',
      `-etrace=${CALLS}`,
      '-o',
      file,
    ]);
    expect(ended.status, ended.stderr).toBe(0);
    const trace = readFileSync(file, 'utf8');
    expect(trace).toContain(place);
    expect(atRisk(trace, place, existed), args.join(' ')).toEqual([]);
    return trace;
  }

  const outputsSynced = (await traced(trial.investigate)).match(/fsync\(\d+<[^>]*\/outputs>/g);
  expect(outputsSynced).toHaveLength(1);
  await traced(trial.add);
  await traced(trial.bundle('case.zip'));
  await traced(['export', 'partitions', '--case', trial.folder, '--out', join(trial.exports, 'partitions')]);
  await traced(['keygen', '--out', join(place, 'key')]);
});
