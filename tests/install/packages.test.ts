import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { describeDesktop, ELECTRON, launch, ROOT, SWITCHES, windowEnvironment } from '../desktop/app';
import { hasProgram, output } from '../support/programs';
import { scratch } from '../support/scratch';
import { demoToBundle } from './demo-to-bundle';

const which = (program) => output('which', [program]).trim();

describeDesktop('the packages', () => {
  describe.skipIf(!hasProgram('dpkg'))('on Debian or Ubuntu', () => {
    let dist, root, work, bare;
    const made = (ending) => readdirSync(dist).find((name) => name.endsWith(ending));
    const installed = (path) => join(root, path);
    const dpkg = (...args) =>
      output('dpkg', [`--root=${root}`, '--force-script-chrootless,not-root', `--log=${work}/dpkg.log`, ...args], {
        env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` },
      });

    beforeAll(() => {
      dist = scratch();
      work = scratch();
      // With this machine's list of packages, so that dpkg checks the deb's dependencies.
      root = scratch({ 'var/lib/dpkg/status': readFileSync('/var/lib/dpkg/status'), 'var/lib/dpkg/info/format': '1' });
      bare = { HOME: work, PATH: scratch() };
      for (const program of ['dirname', 'readlink']) symlinkSync(which(program), join(bare.PATH, program));
      const options = ['--out', dist, '--runtime', join(ELECTRON, '..'), '--no-compress'];
      output('npx', ['tsx', 'resources/linux/package.ts', ...options], { cwd: ROOT });
    });

    it('come with sums that stock sha256sum checks', () => {
      const checked = output('sha256sum', ['--check', 'SHA256SUMS'], { cwd: dist });
      expect(checked).toBe(`${made('.deb')}: OK\n${made('.tar')}: OK\n`);
    });

    it('install as a deb, with a desktop entry, its icon and a profile for the program that it names', () => {
      dpkg('--install', join(dist, made('.deb')));
      const entry = readFileSync(installed('usr/share/applications/probative.desktop'), 'utf8');
      const [program, icon] = ['Exec', 'Icon'].map((key) => new RegExp(`^${key}=(.+)`, 'm').exec(entry)[1]);
      expect(statSync(installed(program)).mode & 0o7777).toBe(0o755);
      expect(statSync(installed('opt/probative/chrome-sandbox')).mode & 0o7777).toBe(0o4755);
      expect(existsSync(installed(`usr/share/icons/hicolor/scalable/apps/${icon}.svg`))).toBe(true);
      expect(readFileSync(installed('opt/probative/apparmor-profile'), 'utf8')).toContain(` ${program} `);
    });

    it('run the demo to a verified bundle with no Node, no display and no network', () => {
      demoToBundle([which('unshare'), '--map-root-user', '--net', installed('usr/bin/probative')], work, bare);
    });

    it('open the window under the release fuses, with no inspector on the engine', async () => {
      const switches = [...SWITCHES, '--inspect=127.0.0.1:0', '--remote-debugging-port=0'];
      const app = spawn(installed('usr/bin/probative-desktop'), switches, { env: windowEnvironment(scratch()) });
      const ended = once(app, 'exit');
      let warned = '';
      try {
        const address = await new Promise((resolve, reject) => {
          app.stderr.on('data', (chunk) => {
            const listening = /DevTools listening on (\S+)\n/.exec((warned += chunk));
            if (listening) resolve(listening[1]);
          });
          ended.then(() => reject(new Error(warned)));
        });
        const [context] = (await chromium.connectOverCDP(address, { noDefaults: true, timeout: 0 })).contexts();
        context.setDefaultTimeout(0);
        const page = context.pages()[0] ?? (await context.waitForEvent('page'));
        await page.getByRole('button', { name: 'Run the demo' }).waitFor();
        expect(warned).not.toContain('Debugger listening');
      } finally {
        app.kill();
        await ended;
      }
    });

    it('unpack from the archive, ignore NODE_OPTIONS, and run the demo in the window once unfused', async () => {
      output('tar', ['--extract', '--file', join(dist, made('.tar'))], { cwd: work });
      const folder = join(work, `probative-${version}`);
      const hook = join(scratch({ 'hook.js': 'console.log("hooked")' }), 'hook.js');
      const env = { ...bare, NODE_OPTIONS: `--require ${hook}` };
      expect(output(join(folder, 'probative'), ['--version'], { env })).toBe(`${version}\n`);

      const executablePath = join(folder, 'probative-desktop');
      copyFileSync(ELECTRON, executablePath);
      const { app, page, button, errors } = await launch(scratch(), { executablePath, args: [] });
      const running = app.process();
      const ended = once(running, 'exit');
      try {
        await button('Run the demo').click();
        expect(await page.getByRole('region', { name: 'Verdict' }).getByRole('heading').innerText()).toBe('MALICIOUS');
        expect(errors).toEqual([]);
      } finally {
        // Playwright cannot reach the `electron` module of a packaged app, which its own `close` needs.
        running.kill();
        await ended;
      }
    });

    it('leave nothing behind when the deb is purged', () => {
      dpkg('--purge', 'probative');
      expect(output('find', [root, '-mindepth', '1', '-iname', '*probative*'])).toBe('');
    });
  });
});
