import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { PickRequest } from '../../workstation/contract';

/** Where the last choice for each purpose lay. A key's is its own, so it is never offered a place among the exports. */
const lastFolders = new Map<PickRequest['purpose'], string>();

/** Since Electron 43, a dialog that is given no absolute path opens in Downloads, every time. */
function startOf({ purpose, suggested = '' }: PickRequest): string {
  const last = lastFolders.get(purpose);
  const folder = [last, purpose !== 'key' && app.getPath('documents')].find((path) => path && existsSync(path));
  return resolve(folder || app.getPath('home'), suggested);
}

async function ask(window: BrowserWindow, request: PickRequest): Promise<string | undefined> {
  const { kind, title, extensions } = request;
  const defaultPath = startOf(request);
  const filters = extensions && [
    { name: extensions.map((extension) => `.${extension}`).join(', '), extensions },
    { name: 'All files', extensions: ['*'] },
  ];
  if (kind === 'new-file') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, { title, filters, defaultPath });
    return canceled ? undefined : filePath;
  }
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters,
    defaultPath,
    properties: [kind === 'folder' ? 'openDirectory' : 'openFile', 'dontAddToRecent'],
  });
  return canceled ? undefined : filePaths[0];
}

export async function pick(window: BrowserWindow, request: PickRequest): Promise<string | undefined> {
  const path = await ask(window, request);
  if (path !== undefined) lastFolders.set(request.purpose, dirname(path));
  return path;
}
