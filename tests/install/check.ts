// `npm run check:install -- tarball git`: installs the product outside the checkout with npm, and runs the demo to a
// verified bundle. It needs the registry, so it is no part of `npm test`. The git way installs the last commit.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Argument, Command } from 'commander';
import { demoToBundle } from './demo-to-bundle';

const ROOT = join(__dirname, '..', '..');

function npm(cwd, ...args) {
  execFileSync('npm', [...args, '--loglevel', 'error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}

const SOURCES = {
  tarball(folder) {
    npm(ROOT, 'pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  git: () => `git+${pathToFileURL(ROOT)}`,
};

function check(way) {
  const folder = mkdtempSync(join(tmpdir(), 'probative-install-'));
  try {
    const source = SOURCES[way](folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
    demoToBundle([join(folder, 'node_modules/.bin/probative')], folder, process.env);
    process.stdout.write(`${way}: installed, and ran the demo to a verified bundle\n`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

new Command('npm run check:install --')
  .addArgument(new Argument('<ways...>').choices(Object.keys(SOURCES)))
  .action((ways) => ways.forEach(check))
  .parse();
