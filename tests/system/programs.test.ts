import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { findProgram, programOutput } from '../../src-main/system/programs';
import { scratch } from '../support/scratch';

const FOREVER = 'setInterval(() => {}, 1000)';
const run = (code, limits = {}, ...args) =>
  text(programOutput('node', ['-e', code, ...args], { seconds: 600, folder: scratch(), ...limits }, () => undefined));

it('hands over arguments as they are, with no shell between', async () => {
  expect(await run('process.stdout.write(process.argv[1])', {}, '$HOME; *')).toBe('$HOME; *');
});

it('ends a program at its time limit', async () => {
  await expect(run(FOREVER, { seconds: 1 })).rejects.toThrow('ran for over 1 seconds');
});

it('ends a program when the work is cancelled', async () => {
  const cancel = new AbortController();
  const running = run(FOREVER, { signal: cancel.signal });
  cancel.abort(new Error('cancelled'));
  await expect(running).rejects.toThrow('cancelled');
});

it('quotes the last that a failing program said', async () => {
  await expect(run('console.error("a\\nb\\nc\\nd"); process.exit(3)')).rejects.toThrow(
    'node ended with status 3; b; c; d',
  );
});

it('does not take a folder on the PATH for a program', () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('PATH', scratch({ 'yara/README': '' }));
  expect(findProgram('yara')).toBeUndefined();
});
