import { execFileSync } from 'node:child_process';
import { chmod } from 'node:fs/promises';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { parseAst, Visitor } from 'vite';

/** The notices of the libraries in a bundle, written beside it. */
const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

/** npm marks the command executable only as it links it, and each build writes the file anew. */
const executable = { name: 'executable', writeBundle: () => chmod('out/main/cli.js', 0o755) };

/** Compiles the built-in rules once, with the code that has just been built. */
const builtInRules = {
  name: 'built-in-rules',
  writeBundle() {
    execFileSync(process.execPath, ['--eval', "require('./out/main/worker.js').precompileBuiltInRules()"]);
  },
};

/**
 * The V8 of Node 20 gives each object that is made as `{ ...other, more }` a shape of its own. Making one takes ten times
 * as long, and all code that reads it is slowed too. Stating the usual prototype first means the same, and shares the shape.
 */
const sharedShapes = {
  name: 'shared-shapes',
  enforce: 'post' as const,
  transform(code: string, id: string) {
    if (!id.includes('/src-main/')) return null;
    const starts: number[] = [];
    new Visitor({
      ObjectExpression({ properties: [first, second] }) {
        if (second && first?.type === 'SpreadElement') starts.push(first.start);
      },
    }).visit(parseAst(code));
    const cuts = [0, ...starts.sort((a, b) => a - b)];
    return cuts.map((from, at) => code.slice(from, cuts[at + 1])).join('__proto__: Object.prototype, ');
  },
};

// `dependencies` stay outside the bundles because they load files of their own; `devDependencies` are bundled.
export default defineConfig({
  main: {
    plugins: [sharedShapes, executable, builtInRules],
    build: {
      target: 'node18',
      license,
      rolldownOptions: {
        input: {
          cli: 'src-main/entry/cli/main.ts',
          electron: 'src-main/entry/electron/main.ts',
          job: 'src-main/workstation/session/job-thread.ts',
          worker: 'src-main/ingest/worker.ts',
        },
        // Flat, so that `system/install.ts` finds the package root from any chunk.
        output: { format: 'cjs', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      target: 'node18',
      rolldownOptions: { input: { preload: 'src-preload/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [react()],
    build: {
      target: 'chrome114',
      minify: true,
      license,
      // The page's policy allows no `data:` address.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: 'src-renderer/index.html' },
    },
  },
});
