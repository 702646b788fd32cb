import { execFileSync } from 'node:child_process';

/** Workers, the command line and the window run from the build, so the tests start with a fresh one. */
export default function build() {
  execFileSync('npm', ['run', '--silent', 'build'], {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
}
