import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './scratch';

export const CLI = join(__dirname, '..', '..', 'out', 'main', 'cli.js');
export const DEMO = join(__dirname, '..', '..', 'resources', 'demo', 'evidence');

/** Runs the built command, as a user would. */
export function probative(args, env = {}) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30, env: { ...process.env, ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export function jsonLinesOf(path) {
  return readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Investigates evidence (a path, or files by relative path) into a new case. */
export function investigated(evidence, args = [], env = {}, folder = join(scratch(), 'case')) {
  const root = typeof evidence === 'string' ? evidence : scratch(evidence);
  // A few made-up files are read sooner than a second worker starts.
  const workers = typeof evidence === 'string' ? [] : ['--workers', '1'];
  const { status, stderr } = probative(['investigate', '--evidence', root, '--case', folder, ...workers, ...args], env);
  if (status !== 0) throw new Error(stderr);
  return investigationIn(folder, root);
}

export function investigationIn(folder, root) {
  const text = readFileSync(join(folder, 'report.json'), 'utf8');
  return { folder, root, text, report: JSON.parse(text), log: () => jsonLinesOf(join(folder, 'audit.jsonl')) };
}
