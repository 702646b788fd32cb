import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { author, description, version } from '../../package.json';

export const DEBIAN_ARCH = process.arch === 'x64' ? 'amd64' : process.arch;

/** What the runtime links to. Debian 13 and Ubuntu 24.04 renamed some of these with `t64`. */
const DEPENDS = [
  'libc6',
  'libstdc++6',
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libxkbcommon0',
];

const PLACED = {
  'usr/share/applications/probative.desktop': 'probative.desktop',
  'usr/share/icons/hicolor/scalable/apps/probative.svg': '../icons/probative.svg',
  'usr/share/doc/probative/copyright': '../../LICENSE',
  'opt/probative/apparmor-profile': 'apparmor-profile',
  'DEBIAN/postinst': 'postinst',
  'DEBIAN/postrm': 'postrm',
};

function controlFile(kibibytes: number): string {
  const fields = {
    Package: 'probative',
    Version: version,
    Architecture: DEBIAN_ARCH,
    Maintainer: author,
    'Installed-Size': kibibytes,
    Depends: DEPENDS.join(', '),
    Section: 'utils',
    Priority: 'optional',
    Description: `offline forensic workstation\n ${description}`,
  };
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
}

/** Wraps the app's folder as a deb that installs it in /opt/probative. */
export function buildDeb(app: string, out: string, isCompressed: boolean): void {
  const root = `${out}.tree`;
  const placed = (path: string): string => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  rmSync(root, { recursive: true, force: true });
  execFileSync('cp', ['--archive', app, placed('opt/probative')]);
  for (const [path, source] of Object.entries(PLACED)) copyFileSync(join(__dirname, source), placed(path));
  for (const program of ['probative', 'probative-desktop']) {
    symlinkSync(`../../opt/probative/${program}`, placed(`usr/bin/${program}`));
  }
  const kibibytes = parseInt(execFileSync('du', ['-sk', '--apparent-size', root], { encoding: 'utf8' }));
  writeFileSync(placed('DEBIAN/control'), controlFile(kibibytes));
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', root]);
  // Chromium's way to its sandbox on a kernel with no user namespaces.
  chmodSync(placed('opt/probative/chrome-sandbox'), 0o4755);
  execFileSync('dpkg-deb', ['--root-owner-group', isCompressed ? '-Zxz' : '-Znone', '--build', root, out]);
  rmSync(root, { recursive: true });
}
