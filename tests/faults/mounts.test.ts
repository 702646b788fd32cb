import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLI, DEMO } from '../support/cli';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';
import { run, trialIn } from './trial';

const PRIVATE = ['--map-root-user', '--mount'];
/** Without any capability, so that a file's mode binds it. */
const AS_NOBODY = ['unshare', '--map-user=65534', '--map-group=65534'];
const KILOBYTE = 1024;

/** A file system of 16 MB in a private mount namespace, reached through the root of the process that holds it. */
async function smallDisk() {
  const point = scratch();
  const script = 'mount -t tmpfs -o size=16m small "$0" && echo && read -r _';
  const holder = spawn('unshare', [...PRIVATE, 'sh', '-c', script, point]);
  onTestFinished(() => holder.stdin.end());
  await once(holder.stdout, 'data');
  const root = `/proc/${holder.pid}/root`;
  const place = root + point;
  const enter = ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
  const filler = join(place, 'filler');
  return {
    place,
    run: (args) =>
      run(
        args.map((arg) => arg.replace(root, '')),
        undefined,
        enter,
      ),
    leave(bytes) {
      rmSync(filler, { force: true });
      const { bavail, bsize } = statfsSync(place);
      writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - bytes)));
    },
  };
}

const hasNamespaces = spawnSync('unshare', [...PRIVATE, ...AS_NOBODY, 'true']).status === 0;

describe.skipIf(!hasNamespaces)('in a private mount namespace (needs unshare)', () => {
  it('says that the disk is full, loses nothing, and goes on once there is room', async () => {
    const disk = await smallDisk();
    const trial = trialIn(disk.place, scratch());
    async function failsWith(kilobytes, args) {
      disk.leave(kilobytes * KILOBYTE);
      const { status, stderr } = await disk.run(args);
      expect([status, stderr]).toEqual([2, expect.stringMatching(/probative: The disk is full.*\n$/)]);
      await trial.assertSound();
      disk.leave(Infinity);
    }

    for (const kilobytes of [0, 8, 100, 1500]) await failsWith(kilobytes, trial.investigate);
    expect((await disk.run(trial.investigate)).status).toBe(0);
    expect((await disk.run(trial.note('acknowledged'))).status).toBe(0);
    await failsWith(8, trial.note('long '.repeat(1900)));
    await failsWith(100, trial.add);
    await failsWith(20, trial.bundle('case.zip'));
    expect(readdirSync(trial.exports)).toEqual([]);
    expect((await disk.run(trial.bundle('case.zip'))).status).toBe(0);
    await trial.assertSettled(sharedCase(DEMO).text);
    expect(trial.read('review.json')).toContain('"acknowledged"');
  });

  itWith('strace', 'as an ordinary user on a read-only mount, tries no write there and opens no network socket', () => {
    const [evidence, place] = [scratch({ 'shut.log': 'secret' }), scratch()];
    cpSync(DEMO, evidence, { recursive: true });
    chmodSync(join(evidence, 'shut.log'), 0);
    const [trace, folder] = [join(place, 'trace'), join(place, 'case')];
    // strace stops a new thread at every system call until it makes a traced one, and each starts with the last of these.
    const calls = '%file,%network,fchmod,fchown,ftruncate,fallocate,fsetxattr,fremovexattr,set_robust_list';
    output('unshare', [
      ...[...PRIVATE, 'sh', '-c', 'mount --bind -o ro "$0" "$0" && exec "$@"', evidence, ...AS_NOBODY],
      ...['strace', '-f', '--seccomp-bpf', '-y', '-s', '999', '-o', trace, '-e', `trace=${calls}`],
      ...[process.execPath, CLI, 'investigate', '--evidence', evidence, '--case', folder, '--require-read-only'],
    ]);

    const lines = readFileSync(trace, 'utf8').split('\n');
    const onEvidence = lines.filter((line) => line.includes(evidence) && !/execve\(|resumed>/.test(line));
    expect(onEvidence.some((line) => line.includes('$MFT') && line.includes('O_RDONLY'))).toBe(true);
    const reading = /O_RDONLY(?!.*O_(CREAT|TRUNC))|\b(l?stat|statx|newfstatat|access|readlink)\(/;
    expect(onEvidence.filter((line) => !reading.test(line))).toEqual([]);
    expect(lines.filter((line) => /\bsocket\((?!AF_UNIX)/.test(line))).toEqual([]);

    const read = (name) => readFileSync(join(folder, name), 'utf8');
    expect(JSON.parse(read('custody.json')).evidence).toMatchObject([{ location: evidence, state: 'read-only' }]);
    expect(read('report.html')).toMatch(/shut\.log[^]{0,300}could not be read \(EACCES\)/);
  });
});
