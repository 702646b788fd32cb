import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { version } from '../../package.json';
import { CLI } from '../support/cli';
import { describeDesktop, ELECTRON } from './app';

describeDesktop("the command line on the app's runtime", () => {
  it('sets no V8 flag that the runtime lacks', () => {
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
    expect(spawnSync(ELECTRON, [CLI, '--version'], { env, encoding: 'utf8' })).toMatchObject({
      stdout: `${version}\n`,
      stderr: '',
    });
  });
});
