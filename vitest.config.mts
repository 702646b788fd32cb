import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'tests/support/build.ts',
    include: ['tests/**/*.test.{ts,tsx}'],
    reporters: ['default', './tests/support/tally.ts'],
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
