import nodeFs from 'node:fs';
import { createRequire } from 'node:module';

/** Electron's `fs` shows a file named `*.asar` as a folder. Evidence must be seen as it is. */
export const disk = (process.versions.electron ? createRequire(__filename)('original-fs') : nodeFs) as typeof nodeFs;
