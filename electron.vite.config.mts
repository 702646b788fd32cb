import { defineConfig } from 'electron-vite';

// `dependencies` stay outside the bundles because they load files of their own; `devDependencies` are bundled.
export default defineConfig({
  main: {
    build: {
      target: 'node18',
      rolldownOptions: {
        input: {
          cli: 'src-main/hosts/cli/main.ts',
          worker: 'src-main/ingest/worker.ts',
        },
        // Flat, so that `system/install.ts` finds the package root from any chunk.
        output: { format: 'cjs', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
});
