import nodeFs from 'node:fs';
import { createRequire } from 'node:module';

/** Asked for by name, since in a worker thread `process.versions` does not say that this is Electron. */
function unpatchedFs(): typeof nodeFs {
  try {
    return createRequire(__filename)('original-fs') as typeof nodeFs;
  } catch {
    return nodeFs;
  }
}

/** Electron's `fs` shows a file named `*.asar` as a folder. Evidence must be seen as it is. */
export const disk = unpatchedFs();
