/** Rewrites `resources/demo/evidence`. Run it with `npm run demo:generate`. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { demoEvidence } from './evidence';

const root = join(__dirname, '..', 'evidence');

void demoEvidence().then((files) => {
  rmSync(root, { recursive: true, force: true });
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
});
