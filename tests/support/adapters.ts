import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { probative } from './cli';
import { scratch } from './scratch';

/** The environment of a machine that has no optional program but these stand-ins, each a script for Node. */
export function onlyPrograms(scripts = {}) {
  const folder = scratch(
    Object.fromEntries(Object.entries(scripts).map(([name, code]) => [name, `#!/usr/bin/env node\n${code}`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  symlinkSync(process.execPath, join(folder, 'node'));
  return { PATH: folder };
}

export function called({ folder }, tool, args = {}, env = {}) {
  return probative(['call', tool, '--case', folder, '--args', JSON.stringify(args)], env);
}

/** What a command that must succeed prints. */
export function succeeded({ status, stderr, stdout, json }) {
  expect(status, stderr + stdout).toBe(0);
  return json();
}

export const added = ({ folder }, args = [], env = {}) =>
  succeeded(probative(['add', '--case', folder, '--json', ...args], env));

export const MEMORY_IMAGE = Buffer.concat([Buffer.from('PAGEDU64'), Buffer.alloc(8192)]);

/** A row of `windows.pslist` or `windows.psscan`. Volatility cuts times to the second. */
export function memoryProcess(PID, ImageFileName, time, more = {}) {
  const CreateTime = `${time.slice(0, 19)}+00:00`;
  return { CreateTime, ExitTime: null, ImageFileName, PID, PPID: 4, Threads: 3, ...more, __children: [] };
}

export const asLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
