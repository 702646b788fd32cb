import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { lockCase } from '../../src-main/custody/lock';
import { scratch } from '../support/scratch';

/** Runs a script in a process of its own, with `lockCase` and `folder` at hand. */
function inProcess(folder, script) {
  const start = `const { lockCase } = require('./src-main/custody/lock.ts'), folder = process.argv[1];`;
  return spawn(process.execPath, ['--require', 'tsx/cjs', '--eval', start + script, folder]);
}

it('is free as soon as its holder is killed', async () => {
  const folder = scratch();
  const holder = inProcess(folder, `lockCase(folder); console.log('held'); process.stdin.resume();`);
  await once(holder.stdout, 'data');
  expect(() => lockCase(folder)).toThrow(`in use by process ${holder.pid}`);
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  lockCase(folder)();
});

it('is taken over when another program has the dead holder’s process id', () => {
  const folder = scratch({ 'case.lock': `${process.ppid} ${hostname()}` });
  const unlock = lockCase(folder);
  expect(readFileSync(join(folder, 'case.lock'), 'utf8')).toBe(`${process.pid} ${hostname()}`);
  unlock();
});

it('lets no two processes count at once, however they race', async () => {
  const folder = scratch({ count: '0' });
  const script = `const fs = require('node:fs'), count = folder + '/count';
    for (let done = 0; done < 300; ) {
      let unlock;
      try { unlock = lockCase(folder); } catch (error) { if (/in use/.test(error.message)) continue; throw error; }
      fs.writeFileSync(count, String(Number(fs.readFileSync(count)) + 1));
      unlock();
      done++;
    }`;
  await Promise.all([1, 2, 3].map(() => once(inProcess(folder, script), 'exit')));
  expect(readFileSync(join(folder, 'count'), 'utf8')).toBe('900');
});

it('is not let go by an earlier holder’s second release', () => {
  const folder = scratch();
  const first = lockCase(folder);
  first();
  const second = lockCase(folder);
  first();
  expect(() => lockCase(folder)).toThrow('in use');
  second();
});

it('does not write through a link that a received case has in its place', () => {
  const [folder, victim] = [scratch(), join(scratch(), 'victim')];
  writeFileSync(victim, 'mine');
  symlinkSync(victim, join(folder, 'case.lock'));
  expect(() => lockCase(folder)).toThrow('case.lock');
  expect(readFileSync(victim, 'utf8')).toBe('mine');
});
