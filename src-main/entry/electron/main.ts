import { join } from 'node:path';
import { app, type BrowserWindow, dialog, Menu, nativeTheme } from 'electron';
import { tuneEngine } from '../../system/engine';
import { messageOf } from '../../system/errors';
import type { WorkstationEvent } from '../../workstation/contract';
import { CHANNELS } from '../../workstation/names';
import { createWorkstation } from '../../workstation/session/workstation';
import { serveContract } from './ipc';
import { systemKeyStore } from './key-store';
import { applicationMenu } from './menu';
import { confineSession, stayOffline } from './offline';
import { pick } from './pickers';
import { printPdf, showPage } from './print';
import { declareScheme, serveScheme } from './scheme';
import { openWindow } from './window';

const UNSANDBOXED =
  'The window is running without the Chromium sandbox. Run Probative as an ordinary user, and on Ubuntu 24.04 or ' +
  'later install the deb package, which carries the AppArmor profile that the sandbox needs.';

function start(): void {
  confineSession();
  serveScheme();
  const settingsFolder = app.getPath('userData');
  const send = (event: WorkstationEvent): void => {
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.event, event);
  };
  const workstation = createWorkstation({
    settingsFolder,
    casesFolder: join(app.getPath('documents'), 'Probative cases'),
    warnings: app.commandLine.hasSwitch('no-sandbox') ? [UNSANDBOXED] : [],
    pick: (request) => pick(window, request),
    printPdf,
    showPage: (html) => showPage(window, html),
    keyStore: systemKeyStore,
    send,
    showTheme: (theme) => (nativeTheme.themeSource = theme),
  });
  const window: BrowserWindow = openWindow(join(settingsFolder, 'window.json'));
  serveContract(window, workstation, send);
  Menu.setApplicationMenu(applicationMenu((command) => send({ type: 'command', command })));
  app.on('second-instance', () => window.show());
  // A job under way is cancelled and awaited, so that the case's lock is released and its log ends on a whole line.
  window.on('closed', () => void workstation.close().finally(() => app.quit()));
  app.on('will-quit', (event) => {
    event.preventDefault();
    void workstation.close().finally(() => app.exit());
  });
}

if (app.requestSingleInstanceLock()) {
  tuneEngine();
  stayOffline();
  declareScheme();
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      dialog.showErrorBox('Probative could not start', messageOf(error));
      app.exit(1);
    });
} else {
  app.quit();
}
