import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { CALL_NAMES } from '../../src-main/workstation/names';
import { newKey, PASSPHRASE } from '../support/cases';
import { processStart, systemLog, writeEvtx } from '../support/events';
import { HOSTILE, RAW, SHOWN } from '../support/hostile';
import { output } from '../support/programs';
import { scratch } from '../support/scratch';
import { describeDesktop, launch, ROOT } from './app';

describeDesktop("the window's confinement", () => {
  const MARKUP = '<img id=planted src=x onerror=window.planted=1><b id=planted>';
  let window;
  let server;
  let address;
  let connections = 0;
  let evidence;

  beforeAll(async () => {
    server = createServer((_request, response) => response.end('reached')).listen(0, '127.0.0.1');
    server.on('connection', () => connections++);
    await once(server, 'listening');
    address = `http://127.0.0.1:${server.address().port}/`;
    const command = `reg.exe save HKLM\\SAM ${MARKUP} \u202egpj.exe ${HOSTILE}`;
    const event = { ...processStart(0, 'C:\\Windows\\System32\\reg.exe', command), computer: MARKUP };
    // Electron's own `fs` would take a file of this ending for a folder.
    evidence = scratch({ [`${MARKUP}.asar`]: writeEvtx([event]), [HOSTILE]: systemLog(0) });
    window = await launch(scratch());
  });
  afterAll(async () => {
    await window?.app.close();
    server?.close();
  });

  it('has no Node, and a bridge with only the calls of the contract', async () => {
    const seen = await window.page.evaluate(() => ({
      globals: ['require', 'process', 'Buffer', 'module', 'global', 'ipcRenderer'].filter((name) => name in globalThis),
      bridge: Object.keys(globalThis.probative).sort(),
    }));
    expect(seen).toEqual({ globals: [], bridge: [...CALL_NAMES, 'onEvent'].sort() });
    const preferences = await window.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
    });
  });

  it('warns exactly when Chromium runs without its sandbox', async () => {
    const isUnsandboxed = await window.app.evaluate(({ app }) => app.commandLine.hasSwitch('no-sandbox'));
    expect(await window.page.getByText('without the Chromium sandbox').count()).toBe(Number(isUnsandboxed));
  });

  it('refuses a path in place of a handle', async () => {
    const reply = await window.page.evaluate(
      (path) => globalThis.probative.investigate({ evidence: path, name: 'x' }),
      evidence,
    );
    expect(reply).toMatchObject({ ok: false, kind: 'refused' });
  });

  it('answers no other window, even one with the same page and bridge', async () => {
    const answer = await window.app.evaluate(
      async ({ BrowserWindow }, preload) => {
        const other = new BrowserWindow({ show: false, webPreferences: { preload, sandbox: true } });
        await other.loadURL('probative://app/');
        const got = await other.webContents.executeJavaScript('probative.getState({}).then(() => "answered", String)');
        other.destroy();
        return got;
      },
      join(ROOT, 'out', 'preload', 'preload.js'),
    );
    expect(answer).toContain('may not call');
  });

  it('is granted no permission, and has no spelling dictionary to fetch', async () => {
    expect(await window.page.evaluate(() => Notification.requestPermission())).toBe('denied');
    const spelling = await window.app.evaluate(({ session: { defaultSession } }) => [
      defaultSession.isSpellCheckerEnabled(),
      defaultSession.getSpellCheckerLanguages(),
    ]);
    expect(spelling).toEqual([false, []]);
  });

  it('serves only the built page from its scheme', async () => {
    const paths = ['index.html', '..%2f..%2fpackage.json', 'assets/..%2f..%2fmain%2fcli.js'];
    const statuses = await window.app.evaluate(
      ({ net }, all) => Promise.all(all.map(async (path) => (await net.fetch(`probative://app/${path}`)).status)),
      paths,
    );
    expect(statuses).toEqual([200, 404, 404]);
  });

  it('takes evidence from a real drop', async () => {
    const { page, button } = window;
    const input = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await input.send('Input.dispatchDragEvent', {
        type,
        x: 400,
        y: 300,
        data: { items: [], files: [evidence], dragOperationsMask: 1 },
      });
    }
    await page.getByText(evidence).waitFor();
    await button('Investigate').click();
    await page.getByRole('region', { name: 'Verdict' }).waitFor();
  });

  it('shows markup and hidden characters in evidence as text, on every screen', async () => {
    const { page, go, screens } = window;
    await go('Findings');
    await page.locator('.record-link').first().click();
    const inspector = page.getByRole('complementary', { name: 'Inspector' });
    await inspector.getByText(`${MARKUP}.asar`).waitFor();
    expect(await inspector.innerText()).toContain(`${MARKUP} U+202Egpj.exe`);
    await page.keyboard.press('Escape');
    const showing = [];
    for (const screen of await screens()) {
      await go(screen);
      await window.settled();
      const shown = await page.getByRole('main').innerText();
      if (shown.includes(MARKUP)) showing.push(screen);
      expect(shown, screen).not.toMatch(RAW);
      expect(await page.locator('#planted').count(), screen).toBe(0);
    }
    expect(showing).toEqual(expect.arrayContaining(['Overview', 'Findings', 'Panel', 'Evidence', 'Timeline']));
    expect(window.errors).toEqual([]);
  });

  it('prints them as text in the PDF', async () => {
    const { page, go, choose } = window;
    const cwd = scratch();
    await go('Export');
    await choose('Choose a key…', newKey().private_key);
    await page.getByLabel('Passphrase').fill(PASSPHRASE);
    await choose('Sign and export…', join(cwd, 'case.zip'));
    await page.getByText('The bundle is signed').waitFor();
    output('unzip', ['case.zip', 'report.pdf'], { cwd });
    const printed = output('pdftotext', ['-raw', '-nopgbrk', 'report.pdf', '-'], { cwd });
    const unwrapped = (text) => text.replace(/\s/g, '');
    expect(unwrapped(printed)).toContain(unwrapped(`${MARKUP} <U+202E>gpj.exe ${SHOWN}`));
    expect(printed).not.toMatch(RAW);
    expect(output('pdfinfo', ['-url', 'report.pdf'], { cwd })).not.toContain('planted');
  });

  it('cannot turn text into markup or script', async () => {
    const outcome = await window.page.evaluate(() => {
      try {
        document.createElement('div').innerHTML = '<b>';
      } catch (error) {
        return error.message;
      }
    });
    expect(outcome).toContain('TrustedHTML');
  });

  it("denies an outside request in the session too, where the page's policy does not reach", async () => {
    const outcome = await window.app.evaluate(({ net }, url) => net.fetch(url).then(() => 'answered', String), address);
    expect(outcome).toContain('ERR_BLOCKED_BY_CLIENT');
  });

  // Last, since Playwright goes on waiting for a navigation that was refused.
  it('cannot fetch, open a window or navigate away', async () => {
    const { app, page } = window;
    const tried = await page.evaluate(
      async (url) => [
        await fetch(url).then(
          () => 'answered',
          () => 'refused',
        ),
        open(url),
      ],
      address,
    );
    expect(tried).toEqual(['refused', null]);
    const after = await app.evaluate(async ({ BrowserWindow }, url) => {
      const [{ webContents }, ...others] = BrowserWindow.getAllWindows();
      const asked = new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
      await webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}; 0`);
      return {
        prevented: await asked,
        url: await webContents.executeJavaScript('location.href'),
        others: others.length,
      };
    }, address);
    expect(after).toEqual({ prevented: true, url: 'probative://app/', others: 0 });
    expect(connections).toBe(0);
    expect(await (await fetch(address)).text()).toBe('reached');
  });
});
