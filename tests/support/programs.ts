import { execFileSync, spawnSync } from 'node:child_process';
import { describe, it } from 'vitest';

export function hasProgram(program) {
  return spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0;
}

/** A test that needs an outside program. It skips, and says why, when the program is not on PATH. */
export function itWith(program, name, body) {
  return hasProgram(program) ? it(name, body) : it.skip(`${name} (needs ${program})`);
}

/** Tests that need several outside programs. They skip, and say why, unless all are on PATH. */
export function describeWith(programs, name, body) {
  const missing = programs.filter((program) => !hasProgram(program));
  return describe(name, missing.length === 0 ? body : (test) => test.skip(`needs ${missing.join(', ')}`));
}

export function output(program, args, options = {}) {
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: 'pipe', ...options });
}

/** The Python that has the readers from PyPI which `.ci/run` installs. */
export const READERS_PYTHON = process.env.PROBATIVE_READERS_PYTHON ?? 'python3';

export function itWithModule(module, name, body) {
  const probe = `import importlib.util, sys; sys.exit(not importlib.util.find_spec('${module}'))`;
  return spawnSync(READERS_PYTHON, ['-c', probe]).status === 0
    ? it(name, body)
    : it.skip(`${name} (needs Python's ${module})`);
}
