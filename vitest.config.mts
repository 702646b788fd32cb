import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const ALL = ['tests/**/*.test.{ts,tsx}'];

/** Tests of the whole program, of many investigations, or of whole hosts of the corpus. Every other file is quick. */
const SLOW = [
  'tests/{deploy,desktop,engagement,entry,faults,fuzz,install}/**/*.test.{ts,tsx}',
  'tests/**/?(*.){slow,corpus}.test.{ts,tsx}',
];

const timeouts = { testTimeout: 900_000, hookTimeout: 900_000 };

export default defineConfig({
  test: {
    globalSetup: ['tests/support/build.ts', 'tests/support/shared-folder.ts'],
    reporters: ['default', './tests/support/tally.ts'],
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      { test: { name: 'quick', include: ALL, exclude: SLOW, ...timeouts } },
      { test: { name: 'slow', include: SLOW, ...timeouts } },
    ],
  },
});
