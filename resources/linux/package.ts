// `npm run package`: the app's folder, a deb and a portable archive, from the build in out/.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Command } from 'commander';
import { build, type Configuration, type FileSet } from 'electron-builder';
import { load } from 'js-yaml';
import { version } from '../../package.json';
import { buildDeb, DEBIAN_ARCH } from './deb';

const ROOT = join(__dirname, '..', '..');
/** The first Electron that has the fuse for `file:` pages. */
const FILE_FUSE_SINCE = 29;
const UNUSED_SQLITE_BUILDS = 'dist/{sql-asm*,*-debug.*,worker.sql-*}';

interface Options {
  out: string;
  runtime?: string;
  compress: boolean;
}

/** From the lock file: electron-builder's own search misses indirect dependencies when node_modules is a link. */
function libraries(): FileSet[] {
  const lock = readFileSync(join(ROOT, 'package-lock.json'), 'utf8');
  const { packages } = JSON.parse(lock) as { packages: Record<string, { dev?: boolean }> };
  return Object.entries(packages)
    .filter(([path, { dev }]) => path !== '' && !dev && !path.endsWith('-musl') && existsSync(join(ROOT, path)))
    .map(([path]) => ({ from: path, to: `app/${path}`, filter: ['**', `!${UNUSED_SQLITE_BUILDS}`] }));
}

function configuration({ out, runtime }: Options): Configuration {
  const config = load(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8')) as Configuration;
  const electronVersion = runtime && readFileSync(join(runtime, 'version'), 'utf8').trim();
  const fuses = { ...config.electronFuses };
  if (electronVersion && parseInt(electronVersion) < FILE_FUSE_SINCE) delete fuses.grantFileProtocolExtraPrivileges;
  return {
    ...config,
    ...(runtime && { electronDist: resolve(runtime), electronVersion }),
    directories: { ...config.directories, output: out },
    extraResources: libraries(),
    electronFuses: fuses,
  };
}

async function buildFolder(options: Options): Promise<string> {
  // As a file, because electron-builder would merge an object with electron-builder.yml, fuses included.
  const config = join(options.out, 'electron-builder.json');
  mkdirSync(options.out, { recursive: true });
  writeFileSync(config, JSON.stringify(configuration(options)));
  await build({ projectDir: ROOT, config, linux: [], publish: 'never' });
  rmSync(config);
  const folder = join(options.out, `probative-${version}`);
  rmSync(folder, { recursive: true, force: true });
  renameSync(join(options.out, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`), folder);
  rmSync(join(folder, 'resources', 'default_app.asar'), { force: true });
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', folder]);
  return folder;
}

async function buildPackages(options: Options): Promise<void> {
  const { out, compress } = options;
  const folder = await buildFolder(options);
  const deb = `probative_${version}_${DEBIAN_ARCH}.deb`;
  const archive = `probative-${version}-linux-${process.arch}.${compress ? 'tar.gz' : 'tar'}`;
  buildDeb(folder, join(out, deb), compress);
  const neutral = ['--owner=0', '--group=0', '--numeric-owner', '--sort=name'];
  execFileSync('tar', ['--create', '--auto-compress', ...neutral, '--file', archive, basename(folder)], { cwd: out });
  const sums = execFileSync('sha256sum', [deb, archive], { cwd: out });
  writeFileSync(join(out, 'SHA256SUMS'), sums);
  process.stdout.write(sums);
}

void new Command('npm run package --')
  .option('--out <dir>', 'where the packages go', (path: string) => resolve(path), join(ROOT, 'dist'))
  .option('--runtime <dir>', 'an unpacked Electron release, in place of downloading one')
  .option('--no-compress', 'quicker, and larger')
  .action(buildPackages)
  .parseAsync();
