// `npm start`: builds the app if its source is newer than the build, and opens it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import process from 'node:process';

const SOURCES = ['src-main', 'src-preload', 'src-renderer'];
/** The last file that a build writes. */
const BUILT = 'out/renderer/index.html';

const WITHOUT_A_WINDOW =
  '"npx probative serve" gives the same app in a browser (docs/serve.md). For the command line, try "npm run demo".';

function fail(...lines) {
  process.stderr.write(`${[...lines, WITHOUT_A_WINDOW].join('\n')}\n`);
  process.exit(1);
}

function isBuilt() {
  if (!existsSync(BUILT)) return false;
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const built = statSync(BUILT).mtimeMs;
  return ['package.json', ...files].every((file) => statSync(file).mtimeMs <= built);
}

/** The package downloads its runtime when it is first asked for. */
function runtime() {
  try {
    const path = createRequire(import.meta.url)('electron');
    return existsSync(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** What Chromium says when it may not use namespaces, and its helper for that case is not set up. */
const NO_SANDBOX = /SUID sandbox helper|No usable sandbox/;

function sandboxRemedy(electron) {
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
  return [
    "\nThis system lets no ordinary program make a sandbox, as on Ubuntu 24.04 and later. Chromium's helper can, once it",
    'belongs to root. Run this, and again whenever Electron is installed anew:\n',
    `  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}\n`,
    'Where the disk is mounted "nosuid", install the deb package instead (docs/install.md).',
  ];
}

if (!isBuilt()) {
  process.stderr.write('Building…\n');
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, 'run', '--silent', 'build'], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(1);
}

const electron = runtime();
if (!electron) {
  fail(
    "\nElectron's runtime is not on this machine, and could not be downloaded.",
    'Run this once with a network, or unpack an Electron release and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  );
}
if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  fail('There is no display to open a window on. Run this from a desktop.');
}

// Chromium refuses to start its sandbox as root. The window then says that it has none.
const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
const app = spawn(electron, ['.', ...switches, ...process.argv.slice(2)], { stdio: ['inherit', 'inherit', 'pipe'] });
let lastSaid = '';
app.stderr.on('data', (chunk) => {
  process.stderr.write(chunk);
  lastSaid = (lastSaid + chunk).slice(-65_536);
});
const [status] = await once(app, 'close');
if (status !== 0) fail(...(NO_SANDBOX.test(lastSaid) ? sandboxRemedy(electron) : ['The window ended with an error.']));
