import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Takes an installed `probative` from the demo to a verified bundle, in `folder`. */
export function demoToBundle([program, ...before], folder, env) {
  const options = { cwd: folder, env: { ...env, PROBATIVE_KEY_PASSPHRASE: 'a passphrase for this test' } };
  const run = (...args) =>
    JSON.parse(execFileSync(program, [...before, ...args, '--json'], { ...options, stdio: 'pipe' }));
  run('demo', '--case', 'case');
  assert.equal(JSON.parse(readFileSync(join(folder, 'case/report.json'))).verdict.label, 'MALICIOUS');
  run('keygen', '--out', 'key.pem');
  run('export', 'bundle', '--case', 'case', '--key', 'key.pem', '--out', 'demo.zip');
  const { ok, signer } = run('verify', 'demo.zip', '--key', 'key.pem.pub');
  assert.deepEqual([ok, signer.trusted], [true, true]);
}
