import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { describe } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');
const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH;
export const ELECTRON = runtime && join(runtime, 'electron');
const TIMEOUT = 180_000;
export const SWITCHES = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
export const windowEnvironment = (home) => ({ ...process.env, HOME: home, XDG_CONFIG_HOME: join(home, 'config') });

/** Tests of the real window. They skip, and say why, without an Electron runtime and a display. */
export function describeDesktop(name, body) {
  if (runtime && process.env.DISPLAY) return describe(name, body);
  return describe(name, (test) => test.skip('needs ELECTRON_OVERRIDE_DIST_PATH and a display, such as xvfb-run gives'));
}

/**
 * Starts the built app with `home` as its home folder, so a second start with the same one is a restart.
 * `executablePath` and `args` start another build, or the same one under a tracer.
 */
export async function launch(home, { executablePath = ELECTRON, args = [ROOT] } = {}) {
  const app = await _electron.launch({
    executablePath,
    args: [...args, ...SWITCHES],
    env: windowEnvironment(home),
    colorScheme: null,
    timeout: TIMEOUT,
  });
  const page = await app.firstWindow({ timeout: TIMEOUT });
  page.setDefaultTimeout(TIMEOUT);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.getByRole('navigation').waitFor();

  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    app,
    page,
    /** What the page has thrown or logged as an error, breaches of its policy included. */
    errors,
    button,
    go: (screen) => page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click(),
    screens: () => page.getByRole('navigation').getByRole('listitem').allInnerTexts(),
    /** Waits until no call is under way. */
    settled: () => page.locator('html:not([data-calls])').waitFor(),
    /** Presses a button that opens a native dialog, and answers the dialog with `path`. */
    async choose(name, path) {
      await app.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: chosen });
      }, path);
      await button(name).click();
    },
    async resize(width, height) {
      await app.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
        [width, height],
      );
      await page.waitForFunction((wanted) => innerWidth === wanted, width);
    },
  };
}
