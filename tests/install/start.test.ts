import { spawnSync } from 'node:child_process';
import { chmodSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../support/scratch';

const ABORT =
  '[1:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not configured correctly.';

/** `npm start` with a runtime that says this and aborts. Its folder's name needs quoting. */
function startedWith(said) {
  const root = scratch({ 'dist/electron': `#!/bin/sh\necho '${said}' >&2\nexit 133` });
  const folder = join(root, "ann's dist");
  renameSync(join(root, 'dist'), folder);
  chmodSync(join(folder, 'electron'), 0o755);
  // So that a build which is out of date is not made again under the other tests.
  const npm_execpath = join(scratch({ 'npm.js': '' }), 'npm.js');
  const env = { ...process.env, DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folder, npm_execpath };
  return { folder, ...spawnSync(process.execPath, ['start.mjs'], { env, encoding: 'utf8' }) };
}

it("prints the command that sets up this runtime's sandbox helper", () => {
  const { folder, status, stderr } = startedWith(ABORT);
  expect([status, stderr]).toEqual([1, expect.stringContaining(ABORT)]);
  const command = /^ {2}(sudo .*)$/m.exec(stderr)[1];
  const asked = spawnSync('sh', ['-c', `sudo() { printf '%s\\n' "$@"; }; ${command}`], { encoding: 'utf8' }).stdout;
  const helper = join(folder, 'chrome-sandbox');
  expect(asked.trim().split('\n')).toEqual(['chown', 'root:root', helper, 'chmod', '4755', helper]);
});

it('does not blame the sandbox for another failure', () => {
  expect(startedWith('Missing X server').stderr).not.toContain('chrome-sandbox');
});
