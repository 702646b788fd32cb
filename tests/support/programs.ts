import { execFileSync, spawnSync } from 'node:child_process';
import { it } from 'vitest';

export function hasProgram(program) {
  return spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0;
}

/** A test that needs an outside program. It skips, and says why, when the program is not on PATH. */
export function itWith(program, name, body) {
  return hasProgram(program) ? it(name, body) : it.skip(`${name} (needs ${program})`);
}

export function output(program, args, options = {}) {
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: 'pipe', ...options });
}
