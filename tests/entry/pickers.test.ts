import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { pick } from '../../src-main/entry/electron/pickers';
import { PICKERS } from '../../src-main/workstation/session/places';
import { scratch } from '../support/scratch';

const system = vi.hoisted(() => ({ paths: {}, openedAt: undefined, answer: undefined }));
vi.mock('electron', () => {
  // As Electron does since its release 43.
  async function show(_, { defaultPath }) {
    system.openedAt = defaultPath?.startsWith('/') ? defaultPath : 'Downloads';
    return { canceled: !system.answer, filePath: system.answer, filePaths: [system.answer] };
  }
  return { app: { getPath: (name) => system.paths[name] }, dialog: { showSaveDialog: show, showOpenDialog: show } };
});

async function opensAt(request, answer) {
  system.answer = answer;
  await pick(undefined, request);
  return system.openedAt;
}

it('opens each dialog where the last of its purpose ended, and keeps keys apart from exports', async () => {
  const [home, documents, outbox, vault] = [scratch(), scratch(), scratch(), scratch()];
  system.paths = { home, documents };
  for (const [name, picker] of Object.entries(PICKERS)) {
    expect(await opensAt(picker), name).toBe(name === 'key' ? home : documents);
  }
  const anExport = { kind: 'new-file', title: 'Export', suggested: 'iocs.csv' };
  const newKey = { purpose: 'key', kind: 'new-file', title: 'Save the new key', suggested: 'key.pem' };
  expect(await opensAt(anExport, join(outbox, 'a.csv'))).toBe(join(documents, 'iocs.csv'));
  expect(await opensAt(newKey, join(vault, 'key.pem'))).toBe(join(home, 'key.pem'));
  expect([await opensAt(anExport), await opensAt(PICKERS.key)]).toEqual([join(outbox, 'iocs.csv'), vault]);
});
